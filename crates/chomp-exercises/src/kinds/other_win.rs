//! Beating the perfect opponent at another game, which `ask: win` asks for.

use chomp_games::{Move, OtherGame};

use crate::{Answer, Error, Mark, Solution};

/// A game against the opponent. Unless it is over, the learner is to move.
pub(super) struct Match {
    pub now: OtherGame,
    /// The opponent moves first from a P-position, so that the learner can always win.
    #[cfg(feature = "authoring")]
    pub opening: Option<Move>,
    own: Vec<String>,
    /// What to say of the learner's first losing move.
    mistake: Option<String>,
}

impl Match {
    pub(super) fn begin(start: OtherGame) -> Match {
        let opening = start.is_p().then(|| best_move(&start)).flatten();
        Match {
            now: opening.as_ref().map_or(start, |it| it.after.clone()),
            #[cfg(feature = "authoring")]
            opening,
            own: Vec::new(),
            mistake: None,
        }
    }

    /// Plays the learner's moves again, each with its reply.
    pub(super) fn replay(start: OtherGame, answer: &Answer) -> Result<Match, Error> {
        let Answer::Moves(names) = answer else { return Err(Error::wrong_kind()) };
        let mut game = Match::begin(start);
        for name in names {
            let it = game.now.read_move(name);
            game.turn(it.ok_or(Error::refused("one of these moves cannot be made"))?);
        }
        Ok(game)
    }

    /// A whole game, in which the learner makes a losing move whenever there is one, or never.
    pub(super) fn played_out(start: OtherGame, to_win: bool) -> Answer {
        let mut game = Match::begin(start);
        let losing = |now: &OtherGame| now.named_moves().into_iter().find(|it| !it.after.is_p());
        while let Some(best) = best_move(&game.now) {
            game.turn(if to_win { best } else { losing(&game.now).unwrap_or(best) });
        }
        Answer::Moves(game.own)
    }

    fn turn(&mut self, Move { name, after }: Move) {
        if self.mistake.is_none() && !after.is_p() {
            let (now, ways) = (self.now.in_words(), self.now.ways_to_win().unwrap_or_default());
            let past = name.past;
            self.mistake =
                Some(format!("You could still win from {now}, but you {past}. To win, {ways}."));
        }
        self.own.push(name.typed);
        self.now = best_move(&after).map_or(after, |reply| reply.after);
    }

    pub(super) fn mark(self) -> Mark {
        match self.mistake {
            Some(mistake) => Mark::wrong(mistake),
            None if self.now.is_over() => {
                Mark::right("You won: each of your moves left a P-position.")
            }
            None => Mark::wrong("The game is not finished."),
        }
    }
}

pub(super) fn solution(start: OtherGame) -> Solution {
    let answer = Match::played_out(start, true);
    let summary =
        format!("Leave a P-position each time. These moves beat this opponent: {answer}.");
    Solution { summary, ..Solution::of(answer) }
}

/// A page plays one game, so it need remember nothing.
#[cfg(not(feature = "authoring"))]
fn best_move(game: &OtherGame) -> Option<Move> {
    game.best_move()
}

/// Choosing looks two moves ahead, and a class's games pass through the same positions.
#[cfg(feature = "authoring")]
fn best_move(game: &OtherGame) -> Option<Move> {
    use std::{cell::RefCell, collections::HashMap};

    const MOST_KNOWN: usize = 20_000;
    thread_local! {
        static KNOWN: RefCell<HashMap<OtherGame, Option<Move>>> = RefCell::default();
    }
    // A table has its outcomes already, so choosing there is quick.
    if game.table().is_some() {
        return game.best_move();
    }
    KNOWN.with_borrow_mut(|known| {
        if known.len() == MOST_KNOWN {
            known.clear();
        }
        known.entry(game.clone()).or_insert_with(|| game.best_move()).clone()
    })
}
