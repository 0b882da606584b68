//! The core's strategies, as files that a reader can rewrite, have checked, and play against.

use chomp_core::stealing::{Theft, steal};
use chomp_core::{Position, Square, mirror, negamax, source, thin};
use chomp_exercises::{Judge, JudgeTask};

use crate::Verdict;
use crate::judge::{MAX_QUESTIONS, Trial};

include!("../harness/thief.rs");

/// The most squares on a board to play on.
const MAX_SQUARES: usize = 50;

/// A module of the core that holds a function from a position to a bite.
#[derive(Debug)]
pub struct Strategy {
    /// The module's name.
    pub name: &'static str,
    /// The part of it that the book shows.
    pub anchor: &'static str,
    /// Code that follows the module's own.
    more: &'static str,
    function: (&'static str, fn(&Position) -> Option<Square>),
    task: JudgeTask,
    /// The most squares on which it answers at once, unedited.
    squares: usize,
}

const MIRROR: Strategy = Strategy {
    name: "mirror",
    anchor: "bite",
    more: "",
    function: ("bite", mirror::bite),
    task: JudgeTask::PlayFirst,
    squares: MAX_SQUARES,
};

/// Each of them.
pub const ALL: [Strategy; 4] = [
    MIRROR,
    Strategy { name: "thin", function: ("bite", thin::bite), ..MIRROR },
    Strategy {
        name: "stealing",
        anchor: "steal",
        more: include_str!("../harness/thief.rs"),
        function: ("thief", thief),
        squares: 30,
        ..MIRROR
    },
    Strategy {
        name: "negamax",
        anchor: "winning_bite",
        function: ("winning_bite", negamax::winning_bite),
        task: JudgeTask::WinningBite,
        squares: 20,
        ..MIRROR
    },
];

impl Strategy {
    /// The one with this name.
    pub fn named(name: &str) -> Option<Strategy> {
        ALL.into_iter().find(|strategy| strategy.name == name)
    }

    /// The module's text, as a file that stands outside the core.
    pub fn code(&self) -> String {
        let modules = source::MODULES.into_iter().filter(|(name, _)| *name == self.name);
        let text: String = modules.map(|(_, text)| text).chain([self.more]).collect();
        text.replace("use super::", "use chomp_core::")
    }

    /// What judges a rewriting of it on this board, in a [`Job`](crate::Job) with `play`.
    pub fn judge(&self, board: &Position) -> Result<Judge, String> {
        if board.is_over() {
            return Err("a board with only the poison leaves nothing to play".into());
        }
        if board.size() > MAX_SQUARES || board.reachable().nth(MAX_QUESTIONS).is_some() {
            return Err(format!(
                "that board is too large: it may have {MAX_SQUARES} squares and hold \
                 {MAX_QUESTIONS} positions, as 7x7 and 2x25 do"
            ));
        }
        Ok(Judge { task: self.task, function: self.function.0.into(), boards: vec![board.clone()] })
    }

    /// The verdict that such a job would give on the unedited code, without a compiler.
    pub fn run(&self, board: &Position) -> Result<Verdict, String> {
        if board.size() > self.squares && self.squares < MAX_SQUARES {
            let (name, squares) = (self.function.0, self.squares);
            return Err(format!(
                "that board is too large: `{name}` is slow past {squares} squares"
            ));
        }
        let judge = self.judge(board)?;
        let trial = Trial::new(&judge, true)?;
        Ok(trial.verdict(&trial.rehearse(self.function.1)))
    }
}
