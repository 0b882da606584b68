//! The marks given, kept so that the next run can say which have moved.

use std::fmt;

use chomp_classfiles::Points;
use serde::{Deserialize, Serialize};

/// One student's marks.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Score {
    pub id: String,
    pub name: String,
    pub marks: Vec<Given>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Given {
    pub exercise: String,
    /// `None` while it waits.
    pub points: Option<Points>,
    pub out_of: Points,
    /// The fingerprint of the answer, if that is known. It is empty for a blank.
    pub answer: Option<String>,
    /// The fingerprint of the question that was answered, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    pub by_hand: bool,
}

impl Score {
    pub(crate) fn total(&self) -> Points {
        self.marks.iter().filter_map(|given| given.points).sum()
    }
}

/// A score that one run changed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Move {
    pub who: String,
    pub from: Option<Points>,
    pub to: Option<Points>,
    pub why: Vec<String>,
}

impl Move {
    pub(crate) fn totals(&self) -> [String; 2] {
        [self.from, self.to].map(|total| total.map_or("none".into(), |total| total.to_string()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [from, to] = self.totals();
        let (who, why) = (&self.who, self.why.join("; "));
        match self.from == self.to {
            true => write!(f, "{who}: total still {to}; {why}"),
            false => write!(f, "{who}: total from {from} to {to}; {why}"),
        }
    }
}

/// What came of running a student's Rust.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RustVerdict {
    /// Whether it earns the points.
    pub passed: bool,
    /// One sentence.
    pub headline: String,
    /// The compiler's message, or the game that beat it.
    pub detail: String,
    /// Whether it may blame the code for a fault of the machine, and so is to be judged again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_doubtful: bool,
}

impl RustVerdict {
    /// The releases that wrote version 1 said this of a missing linker or a full disk too.
    pub(super) fn doubt_if_not_compiled(&mut self) {
        self.is_doubtful = !self.passed && self.headline.contains("does not compile");
    }
}
