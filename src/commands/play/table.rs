//! The conversation between the players and the board.

use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use chomp_core::{PoisonCorner, Position, Square};
use chomp_exercises::Line;
use chomp_runner::players::{Failure, PlayerProcess};
use chomp_solver::Solver;

use super::command::{self, Command, HELP};
use super::game::{Game, Seat};
use super::picture::picture;
use crate::commands::check::printable;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Opponent {
    /// The computer, which never misses a win
    Perfect,
    /// The computer, biting at random
    Random,
    /// Another person at this keyboard
    #[value(alias = "friend")]
    Human,
}

/// How the player to move comes to lose.
enum Loss {
    LeftWithPoison,
    AtePoison,
    Quit,
    InputEnded,
    Failed(Failure),
}

/// A player that takes the computer's seat, and its name.
pub(super) type Guest<'a> = (&'a str, PlayerProcess<'a>);

pub(super) struct Table<'a, Input, Output> {
    pub input: Input,
    pub output: Output,
    pub opponent: Opponent,
    pub guest: Option<Guest<'a>>,
    pub poison: PoisonCorner,
    pub dice: fastrand::Rng,
    pub solver: Solver,
}

impl<'a, Input: BufRead, Output: Write> Table<'a, Input, Output> {
    pub(super) fn play(mut self, start: Position, second: bool) -> Result<()> {
        let mut game =
            Game { line: Line::new(start), first: if second { Seat::Two } else { Seat::One } };
        writeln!(self.output, "Whoever eats the poison, X, loses.")?;
        writeln!(
            self.output,
            "Type a square, such as b2, to bite it. Or type hint, undo, help or quit."
        )?;
        let loss = loop {
            let position = game.line.end();
            let drawing = position.drawing().on(&game.line.start).poison(self.poison);
            writeln!(self.output, "{}", picture(drawing))?;
            if position.is_over() {
                break Loss::LeftWithPoison;
            } else if game.to_move() == Seat::Two && self.opponent != Opponent::Human {
                if let Some(loss) = self.computers_turn(&mut game)? {
                    break loss;
                }
            } else if let Some(loss) = self.humans_turn(&mut game)? {
                break loss;
            }
        };
        self.give_verdict(&game, loss)
    }

    fn computers_turn(&mut self, game: &mut Game) -> Result<Option<Loss>> {
        let position = game.line.end();
        let bite = match (&mut self.guest, self.opponent) {
            (Some((_, process)), _) => {
                let answer = process.bite(&position)?;
                write!(anstream::stderr(), "{}", printable(&process.errors()))?;
                match answer {
                    Ok(bite) => Some(bite),
                    Err(failure) => return Ok(Some(Loss::Failed(failure))),
                }
            }
            (None, Opponent::Random) => self.dice.choice(position.bites().collect::<Vec<_>>()),
            (None, _) => self.solver.best_bite(&position)?,
        };
        let bite = bite.context("the computer found no bite")?;
        game.line.bite(bite)?;
        writeln!(self.output, "{} bites {bite}.", self.name(Seat::Two))?;
        Ok(None)
    }

    /// Asks until the board changes or the game ends.
    fn humans_turn(&mut self, game: &mut Game) -> Result<Option<Loss>> {
        loop {
            match self.opponent {
                Opponent::Human => write!(self.output, "{}'s bite: ", self.name(game.to_move()))?,
                _ => write!(self.output, "Your bite: ")?,
            }
            self.output.flush()?;
            let answer = match command::read(&mut self.input)? {
                None => return Ok(Some(Loss::InputEnded)),
                Some(Command::Quit) => return Ok(Some(Loss::Quit)),
                Some(Command::Bite(Square::POISON)) => return Ok(Some(Loss::AtePoison)),
                Some(Command::Bite(bite)) if game.line.bite(bite).is_ok() => return Ok(None),
                Some(Command::Bite(bite)) if game.line.start.contains(bite) => {
                    format!("{bite} is already eaten.")
                }
                Some(Command::Bite(bite)) => format!("{bite} is off the board."),
                Some(Command::Undo) if self.undo(game)? => return Ok(None),
                Some(Command::Undo) => "There is nothing to undo.".to_owned(),
                Some(Command::Hint) => self.hint(&game.line.end())?,
                Some(Command::Help) => HELP.to_owned(),
                Some(Command::NotUnderstood(why)) => format!("Not understood: {why}."),
            };
            writeln!(self.output, "{answer}")?;
        }
    }

    /// Against the computer, its reply is taken back too.
    fn undo(&mut self, game: &mut Game) -> Result<bool> {
        let seat =
            if self.opponent == Opponent::Human { game.to_move().other() } else { Seat::One };
        let Some(bite) = game.undo(seat) else { return Ok(false) };
        self.guest.iter_mut().for_each(|(_, process)| process.end());
        writeln!(self.output, "Took back {bite}.")?;
        Ok(true)
    }

    fn hint(&mut self, position: &Position) -> Result<String> {
        let bites: Vec<_> =
            self.solver.winning_bites(position)?.iter().map(Square::to_string).collect();
        Ok(match bites.len() {
            0 => "No bite wins against perfect play. Take a small one, and hope for a mistake."
                .into(),
            _ => format!("Bite {} to win.", bites.join(" or ")),
        })
    }

    fn give_verdict(&mut self, game: &Game, loss: Loss) -> Result<()> {
        let (loser, winner) = (self.name(game.to_move()), self.name(game.to_move().other()));
        let verb = |name, plain, with_s| if name == "You" { plain } else { with_s };
        let how = match &loss {
            Loss::LeftWithPoison => format!("Only the poison is left. {loser}"),
            Loss::AtePoison => format!("{loser} ate the poison and"),
            Loss::Quit => format!("The game is forfeited. {loser}"),
            Loss::InputEnded => format!("\nThe input ended, so the game is forfeited. {loser}"),
            Loss::Failed(Failure { what, detail, .. }) => {
                let why = format!("In {}, {loser} {what}.\n{detail}", game.line.end());
                format!("{}\nThe game is forfeited. {loser}", printable(why.trim_end()))
            }
        };
        let (loses, wins) = (verb(loser, "lose", "loses"), verb(winner, "win", "wins"));
        writeln!(self.output, "{how} {loses}. {winner} {wins}.")?;

        if loser == "You" && matches!(loss, Loss::LeftWithPoison) {
            self.name_the_slip(game)?;
        }
        Ok(())
    }

    /// The last time that the human held a winning position, their bite threw it away.
    fn name_the_slip(&mut self, game: &Game) -> Result<()> {
        let turns: Vec<_> = game.line.positions().zip(&game.line.bites).enumerate().collect();
        for (_, (position, bite)) in
            turns.iter().rev().filter(|(turn, _)| game.seat(*turn) == Seat::One)
        {
            if let Some(better) = self.solver.winning_bites(position)?.first() {
                writeln!(self.output, "In {position} you bit {bite}; {better} would have won.")?;
                break;
            }
        }
        Ok(())
    }

    fn name(&self, seat: Seat) -> &'a str {
        match (self.opponent, seat) {
            (Opponent::Human, Seat::One) => "Player 1",
            (Opponent::Human, Seat::Two) => "Player 2",
            (_, Seat::One) => "You",
            (_, Seat::Two) => self.guest.as_ref().map_or("The computer", |guest| guest.0),
        }
    }
}
