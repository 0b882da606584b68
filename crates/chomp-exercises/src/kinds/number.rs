//! Count something.

use std::cell::RefCell;

use chomp_core::Position;
use chomp_solver::counts::{self, Counter};
use chomp_text::typed_value;
use serde::{Deserialize, Serialize};

use super::Rules;
#[cfg(feature = "authoring")]
use crate::authoring::for_kinds::*;
use crate::{Answer, Error, Mark, Question, Solution, arithmetic, oracle};

/// The learner gives a whole number.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "authoring", derive(schemars::JsonSchema))]
pub struct Number {
    /// What to count on the board.
    pub count: Option<Count>,
    /// Instead of `count`: a whole number, or arithmetic on the board, like `rows * columns - 1`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

/// Something that the solver can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "authoring", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    /// The positions that play can reach, the board itself and the lone poison included.
    Positions,
    /// The P-positions among those.
    PPositions,
    /// The N-positions among those.
    NPositions,
    /// The different games, each ending when only the poison is left.
    Games,
    /// The nodes of the game tree, its root included.
    TreeNodes,
    /// The squares other than the poison.
    Bites,
    /// The bites that leave a P-position.
    WinningBites,
}

thread_local! {
    /// The counters of games, and then those of nodes. The boards of a family share a few.
    static COUNTERS: RefCell<[Vec<Counter>; 2]> = const { RefCell::new([Vec::new(), Vec::new()]) };
}

/// Each takes up to 15 MB.
const MOST_COUNTERS: usize = 4;

impl Count {
    /// In decimal digits.
    pub(crate) fn of(self, board: &Position) -> Result<String, Error> {
        oracle::check_size(board)?;
        let p_positions = || self.with_counter(board, |counter| counter.p_positions(board));
        Ok(match self {
            Count::Positions => counts::positions(board).to_string(),
            Count::PPositions => p_positions().to_string(),
            Count::NPositions => (counts::positions(board) - p_positions()).to_string(),
            Count::Games | Count::TreeNodes => {
                self.with_counter(board, |counter| counter.total(board)).to_string()
            }
            Count::Bites => board.bites().count().to_string(),
            Count::WinningBites => oracle::winning_bites(board)?.len().to_string(),
        })
    }

    fn with_counter<T>(self, board: &Position, ask: impl FnOnce(&mut Counter) -> T) -> T {
        let of_nodes = self == Count::TreeNodes;
        let new = if of_nodes { Counter::of_tree_nodes } else { Counter::of_games };
        // An L has few positions, but the rectangle around it may have too many.
        if oracle::is_l_shape(board) {
            return ask(&mut new(board));
        }
        COUNTERS.with_borrow_mut(|counters| {
            let counters = &mut counters[usize::from(of_nodes)];
            let mut counter = match counters.iter().position(|counter| counter.covers(board)) {
                Some(index) => counters.remove(index),
                None => new(&Position::rectangle(board.height(), board.width())),
            };
            let answer = ask(&mut counter);
            counters.insert(0, counter);
            counters.truncate(MOST_COUNTERS);
            answer
        })
    }
}

/// The digits of a whole number. It may be typed in groups, as `1,234,567`, `1 234 567` or India's
/// `12,34,567`.
pub(super) fn digits(typed: &str) -> Option<String> {
    let typed = typed_value(typed);
    let typed = typed.strip_prefix('+').unwrap_or(&typed);
    let typed = [".0", ".00"].iter().find_map(|end| typed.strip_suffix(end)).unwrap_or(typed);
    let is_separator = |sign: char| sign.is_whitespace() || ",._'’".contains(sign);
    let groups: Vec<&str> = typed.split(is_separator).collect();
    let first = groups[0];
    let grouped = match &groups[1..] {
        [] => true,
        [middle @ .., last] => {
            let fits = |size| first.len() <= size && middle.iter().all(|it| it.len() == size);
            !first.starts_with('0') && last.len() == 3 && (fits(3) || fits(2))
        }
    };
    let digits = groups.concat();
    let is_number = grouped && !first.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    let zeros = digits.bytes().take_while(|&byte| byte == b'0').count();
    is_number.then(|| digits[zeros.min(digits.len() - 1)..].into())
}

impl Number {
    fn value(&self, question: &Question) -> Result<String, Error> {
        match (self.count, self.arithmetic()) {
            (Some(count), _) => count.of(question.board()?),
            (_, Some(text)) => {
                arithmetic::evaluate(text, question.position.as_ref()).map_err(Error::Broken)
            }
            _ => self.answer.clone().ok_or(Error::NoKey),
        }
    }

    /// The answer, where it depends on the board. Any other has been made digits.
    fn arithmetic(&self) -> Option<&str> {
        self.answer.as_deref().filter(|text| !text.bytes().all(|byte| byte.is_ascii_digit()))
    }
}

impl Rules for Number {
    fn mark(&self, question: &Question, answer: &Answer) -> Result<Mark, Error> {
        let Answer::Number(typed) = answer else { return Err(Error::wrong_kind()) };
        super::check_length(typed)?;
        let given = digits(typed).ok_or(Error::refused("give a whole number, in digits"))?;
        let right = self.value(question)?;
        Ok(match (given.len(), &given).cmp(&(right.len(), &right)) {
            std::cmp::Ordering::Equal => Mark::right(format!("The answer is {right}.")),
            std::cmp::Ordering::Less => Mark::wrong("That is too small."),
            std::cmp::Ordering::Greater => Mark::wrong("That is too large."),
        })
    }

    fn solve(&self, question: &Question) -> Result<Solution, Error> {
        let number = self.value(question)?;
        let summary = format!("The answer is {number}.");
        Ok(Solution { summary, ..Solution::of(Answer::Number(number)) })
    }

    fn wrong_answer(&self, question: &Question) -> Result<Answer, Error> {
        let mut number = self.value(question)?;
        let last = number.pop();
        number.push(if last == Some('1') { '2' } else { '1' });
        Ok(Answer::Number(number))
    }

    fn hide_key(&mut self) {
        self.answer = None;
    }
}

#[cfg(feature = "authoring")]
impl Description for Number {
    fn traits(&self) -> Traits {
        let needs_board = self.count.is_some() || self.arithmetic().is_some();
        Traits { needs_board, short_answer: true, ..Traits::default() }
    }

    fn check(&mut self, node: &Node) -> Result<(), Fault> {
        let place = node.at("answer");
        match (self.count, &self.answer) {
            (Some(_), None) => {}
            (None, Some(typed)) => {
                // A learner's `1.414` can only be a whole number, but an author may mean a fraction.
                let whole = digits(typed).filter(|_| !chomp_text::normal(typed).contains('.'));
                if let Some(message) = arithmetic::unknown_name(typed) {
                    return Err(place.fault(message));
                }
                match whole.map_or_else(|| arithmetic::evaluate(typed, None), Ok) {
                    Ok(digits) => self.answer = Some(digits),
                    Err(arithmetic::NO_BOARD) if !check_boards::given(node).is_empty() => {}
                    Err(why) => return Err(place.fault(format!("the answer {why}"))),
                }
            }
            (Some(_), Some(_)) => {
                return Err(place.fault("give `count` or `answer`, but not both"));
            }
            (None, None) => return Err(place.fault("say what to `count`, or give the `answer`")),
        }
        Ok(())
    }

    fn check_key(&self, board: &Position, node: &Node) -> Result<(), Fault> {
        let value = self.arithmetic().map(|text| arithmetic::evaluate(text, Some(board)));
        let fault =
            |why| node.at("answer").fault(format!("on the board {board}, the answer {why}"));
        value.transpose().map(drop).map_err(fault)
    }

    fn warning(&self, exercise: &crate::Exercise, node: &Node) -> Option<Fault> {
        let is_fixed = self.answer.is_some() && self.arithmetic().is_none();
        (is_fixed && exercise.varies()).then(|| {
            node.at("answer").fault(
                "the board varies, but this answer does not; if it should, write it as arithmetic \
                 on the board, such as `rows * columns - 1`",
            )
        })
    }

    fn prompt(&self) -> Option<String> {
        let prompt = match self.count? {
            Count::Positions => {
                "How many positions can arise from `{{position}}`? Count it, and the lone poison."
            }
            Count::PPositions => {
                "How many P-positions can arise from `{{position}}`? Count the lone poison, and the \
                 position itself if it is one."
            }
            Count::NPositions => {
                "How many N-positions can arise from `{{position}}`? Count the position itself if it \
                 is one."
            }
            Count::Games => {
                "How many different games start from `{{position}}`? A game ends when only the poison \
                 is left."
            }
            Count::TreeNodes => {
                "How many nodes has the game tree of `{{position}}`? Count its root. A game ends when \
                 only the poison is left."
            }
            Count::Bites => {
                "How many bites are on offer in `{{position}}`? Do not count the poison."
            }
            Count::WinningBites => "How many winning bites are there in `{{position}}`?",
        };
        Some(prompt.into())
    }

    fn form(&self, _: &Question) -> Form {
        Form { blank: "Number", ..Form::default() }
    }

    fn quiz(&self, question: &Question) -> Result<Quiz, Error> {
        let digits = question.right_answer()?.to_string();
        // Both systems compare numbers as floating point, which would accept a near miss.
        Ok(match digits.len() {
            ..=12 => Quiz::of(Field::Number(digits)),
            _ => Quiz { ask: "Type digits only.", ..Quiz::of(Field::Typed(vec![digits])) },
        })
    }
}
