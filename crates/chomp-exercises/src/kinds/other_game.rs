//! Ask about a position of another game.

use chomp_core::Outcome;
use chomp_games::OtherGame as Game;
use chomp_text::typed_value;
use serde::{Deserialize, Serialize};

use super::Rules;
use super::other_win::{self, Match};
#[cfg(feature = "authoring")]
use crate::authoring::for_kinds::*;
use crate::dice::Dice;
use crate::{Answer, Error, Mark, Question, Solution};

/// The learner solves a position of another game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "authoring", derive(schemars::JsonSchema))]
pub struct OtherGame {
    /// The name of the game, such as `kayles`, or of the file in `examples/` that plays it.
    game: String,
    /// What to find.
    ask: Ask,
    /// The positions to draw from, each in quotes.
    from: Vec<String>,
    /// All that play can reach from them, unless the game is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "authoring", schemars(skip))]
    table: Option<String>,
}

/// What an exercise on another game asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "authoring", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "OtherAsk"))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    /// P or N.
    Outcome,
    /// Any winning move.
    Move,
    /// The Grundy value.
    Grundy,
    /// A whole game, won against an opponent who makes no mistakes.
    Win,
}

fn game(question: &Question) -> Result<Game, Error> {
    question.other_game().ok_or(Error::Broken("this exercise has no position"))
}

impl Rules for OtherGame {
    fn deal(&self, id: &str, seed: u32) -> Option<String> {
        Dice::new(id, "board", seed)
            .pick(&self.from)
            .map(|position| format!("{} {position}", self.game))
    }

    fn table(&self) -> Option<&str> {
        self.table.as_deref()
    }

    fn deals_several(&self) -> bool {
        self.from.len() > 1
    }

    fn pose(&self, question: &mut Question) {
        question.ask = Some(self.ask);
        if self.ask == Ask::Win {
            question.opponent_starts = question.other_game().map(|game| game.is_p());
        }
    }

    fn mark(&self, question: &Question, answer: &Answer) -> Result<Mark, Error> {
        if self.ask == Ask::Win {
            return Ok(Match::replay(game(question)?, answer)?.mark());
        }
        let (game, solution) = (game(question)?, self.solve(question)?);
        let is_right = match (self.ask, answer) {
            (Ask::Outcome, Answer::Outcome(_)) => *answer == solution.answer,
            (Ask::Grundy, Answer::Number(typed)) => {
                let given = super::number::digits(typed)
                    .ok_or(Error::refused("give a whole number, in digits"))?;
                if Answer::Number(given) != solution.answer {
                    return Ok(Mark::wrong("That is not its value."));
                }
                true
            }
            (Ask::Move, Answer::Text(typed)) => {
                let it = game.read_move(typed).or_else(|| game.read_move(&typed_value(typed)));
                let it = it.ok_or(Error::refused("that is not a move here"))?;
                let lead = format!("If you {}", it.name.words);
                return Ok(match it.after.winning_moves().first() {
                    None if !it.after.is_p() => {
                        Mark::wrong(format!("{lead}, you have made the last move, so you lose."))
                    }
                    None => Mark::right(format!(
                        "{lead}, your opponent faces a P-position, so you win."
                    )),
                    Some(reply) => Mark::wrong(format!(
                        "{lead}, your opponent can still win. They {}.",
                        reply.name.words
                    )),
                });
            }
            _ => return Err(Error::wrong_kind()),
        };
        Ok(if is_right { Mark::right(solution.summary) } else { Mark::wrong(solution.summary) })
    }

    fn check_finished(&self, question: &Question, answer: &Answer) -> Result<(), Error> {
        match self.ask != Ask::Win || Match::replay(game(question)?, answer)?.now.is_over() {
            true => Ok(()),
            false => Err(Error::refused("the game is not finished")),
        }
    }

    fn solve(&self, question: &Question) -> Result<Solution, Error> {
        let game = game(question)?;
        let winning = game.winning_moves();
        let (answer, summary) = match (self.ask, winning.first()) {
            (Ask::Win, _) => return Ok(other_win::solution(game)),
            (Ask::Grundy, _) => {
                let value = game.grundy_or_why().map_err(Error::Broken)?;
                (Answer::Number(value.to_string()), format!("Its Grundy value is {value}."))
            }
            (Ask::Outcome, None) if !game.is_p() => (
                Answer::Outcome(Outcome::N),
                "This is an N-position: your opponent made the last move, and so lost.".into(),
            ),
            (Ask::Outcome, None) => {
                (Answer::Outcome(Outcome::P), "This is a P-position: no move wins.".into())
            }
            (Ask::Outcome, Some(it)) => (
                Answer::Outcome(Outcome::N),
                format!("This is an N-position. To win, {}.", it.name.words),
            ),
            (Ask::Move, it) => {
                let it = it.ok_or(Error::Broken("no move wins"))?;
                let lead = if winning.len() == 1 { "The only way to win is to" } else { "To win," };
                let ways = game.ways_to_win().unwrap_or_default();
                (Answer::Text(it.name.typed.clone()), format!("{lead} {ways}."))
            }
        };
        Ok(Solution { summary, ..Solution::of(answer) })
    }

    fn wrong_answer(&self, question: &Question) -> Result<Answer, Error> {
        let game = game(question)?;
        Ok(match self.ask {
            Ask::Outcome => Answer::Outcome(if game.is_p() { Outcome::N } else { Outcome::P }),
            Ask::Win => Match::played_out(game, false),
            Ask::Grundy => Answer::Number((game.grundy().unwrap_or(0) + 1).to_string()),
            Ask::Move => {
                let losing = game.named_moves().into_iter().find(|it| !it.after.is_p());
                Answer::Text(losing.ok_or(Error::Broken("every move wins"))?.name.typed)
            }
        })
    }
}

#[cfg(feature = "authoring")]
impl Description for OtherGame {
    fn traits(&self) -> Traits {
        Traits { short_answer: true, ..Traits::default() }
    }

    fn check_games(&mut self, node: &Node, games: &Games) -> Result<(), Fault> {
        if let Some(board) = check_boards::given(node).first() {
            return Err(
                board.fault("that key is for Chomp; list this game's positions under `from`")
            );
        }
        let names = chomp_games::NAMES;
        if !names.contains(&self.game.as_str()) {
            let fault = |why| node.at("game").fault(why);
            if names.iter().any(|name| name.eq_ignore_ascii_case(self.game.trim())) {
                return Err(fault(chomp_text::words::unknown("game", &self.game, names)));
            }
            games(&self.game, "").map_err(fault)?;
        }
        // YAML reads `[3,4,5]` as three positions, where one heap of each was surely meant.
        if self.game == "nim"
            && self.from.len() > 1
            && self.from.iter().all(|heaps| heaps.parse::<u8>().is_ok())
        {
            return Err(node
                .at("from")
                .fault("lone heaps are ambiguous; put each position in quotes"));
        }
        if !(1..=50).contains(&self.from.len()) {
            return Err(node.at("from").fault("list from 1 to 50 positions"));
        }
        let mut starts = Vec::new();
        for (position, place) in self.from.iter_mut().zip(node.at("from").each()) {
            let game = games(&self.game, position).map_err(|why| place.fault(why))?;
            let (winning, all) = (game.winning_moves().len(), game.named_moves().len());
            match self.ask {
                Ask::Move if game.is_p() => {
                    return Err(place.fault("this is a P-position, so no move wins"));
                }
                Ask::Move if all == 0 => return Err(place.fault("there is no move here")),
                Ask::Move if winning == all => return Err(place.fault("every move wins here")),
                Ask::Grundy => _ = game.grundy_or_why().map_err(|why| place.fault(why))?,
                Ask::Win if Match::begin(game.clone()).now.is_over() => {
                    return Err(place.fault("the learner would have no move to make here"));
                }
                _ => {}
            }
            *position = game.position();
            starts.push(game);
        }
        self.table = Game::table_from(&starts);
        Ok(())
    }

    fn prompt(&self) -> Option<String> {
        let ask = match self.ask {
            Ask::Outcome => "Is this a P-position or an N-position?",
            Ask::Move => "Find a winning move.",
            Ask::Grundy => "What is its Grundy value?",
            Ask::Win => {
                let ask = "Win it against an opponent who makes no mistakes.";
                return Some(format!(
                    "{{{{rules}}}}\n\nThe game starts from {{{{position}}}}. {ask}"
                ));
            }
        };
        Some(format!("{{{{rules}}}}\n\nYou face {{{{position}}}}. {ask}"))
    }

    fn form(&self, question: &Question) -> Form {
        let how = question.other_game().map_or("", |game| game.how_to_write());
        match self.ask {
            Ask::Outcome => super::classify::Classify {}.form(question),
            Ask::Move => Form { guide: how, ask: how.into(), lines: 1, ..Form::default() },
            Ask::Grundy => Form { blank: "Value", ..Form::default() },
            Ask::Win => {
                let opening = question.other_game().and_then(|game| Match::begin(game).opening);
                let opening =
                    opening.map(|it| format!("Your opponent began, and {}. ", it.name.past));
                let ask = "On paper, give your first move and say how you would go on.";
                let guide = "On paper, play the winning side against a friend.";
                Form { guide, ask: opening.unwrap_or_default() + ask, lines: 3, ..Form::default() }
            }
        }
    }

    fn quiz(&self, question: &Question) -> Result<Quiz, Error> {
        let game = game(question)?;
        let spellings = |it: chomp_games::Move| {
            crate::authoring::spellings::of_move(&it.name.typed, &it.name.words)
        };
        Ok(match self.ask {
            Ask::Outcome => super::classify::Classify {}.quiz(question)?,
            Ask::Grundy => Quiz::of(Field::Number(question.right_answer()?.to_string())),
            Ask::Win => return Err(Error::refused("it is a game against the solver")),
            Ask::Move if self.table.is_some() => Quiz::options(offers(&game), false, false),
            Ask::Move => {
                let typed: std::collections::BTreeSet<_> =
                    game.winning_moves().into_iter().flat_map(spellings).collect();
                Quiz {
                    ask: game.how_to_write(),
                    ..Quiz::of(Field::Typed(typed.into_iter().collect()))
                }
            }
        })
    }
}

/// A learning system compares typed text loosely, and a course's game may tell its moves apart by
/// any sign. So it offers one winning move among losing ones, in the game's own order.
#[cfg(feature = "authoring")]
fn offers(game: &Game) -> Vec<Offer> {
    const MOST_LOSING: usize = 11;
    let (mut moves, mut counts) = (game.named_moves(), [0, 0]);
    moves.retain(|it| {
        let is_right = usize::from(it.after.is_p());
        counts[is_right] += 1;
        counts[is_right] <= [MOST_LOSING, 1][is_right]
    });
    let offer = |it: &chomp_games::Move| {
        Offer::new(crate::placeholders::as_prose(&it.name.words), it.after.is_p())
    };
    moves.iter().map(offer).collect()
}
