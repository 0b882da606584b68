//! An assignment: a title, some exercises and their points.

mod file;
mod held_pictures;
pub(crate) mod markup;
pub(crate) mod page;
pub(crate) mod pictures;
mod prose;

pub(crate) use held_pictures::HeldPictures;
pub use prose::Value;

use chomp_classfiles::text::fingerprint;
use chomp_classfiles::{Error, Points, Result};
use chomp_core::{PoisonCorner, Position};
use chomp_exercises::{Exercise, Question, seed_for};
use chomp_figures::board::Board;
use serde::{Deserialize, Serialize};

/// An assignment, checked, with its exercises in place and its prose as HTML.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assignment {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) instructions: String,
    pub(crate) poison: Poison,
    pub(crate) parts: Vec<Part>,
    /// What is likely to be a slip in its exercises.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Part {
    #[serde(deserialize_with = "Exercise::from_stored")]
    pub exercise: Exercise,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Poison {
    TopLeft,
    BottomLeft,
}

impl Part {
    /// Whether the engine can mark it, with no person and no compiler.
    pub(crate) fn is_marked_in_page(&self) -> bool {
        !self.exercise.is_marked_by_hand() && self.exercise.rust().is_none()
    }
}

impl Assignment {
    /// Whether some of its answers are Rust.
    pub fn has_rust(&self) -> bool {
        self.parts.iter().any(|part| part.exercise.rust().is_some())
    }

    pub(crate) fn total(&self) -> Points {
        self.parts.iter().map(|part| part.points).sum()
    }

    pub(crate) fn part(&self, id: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.exercise.id == id)
    }

    /// The ids of its exercises, in order.
    pub fn exercise_ids(&self) -> Vec<&str> {
        self.parts.iter().map(|part| part.exercise.id.as_str()).collect()
    }

    /// Whether an assignment of these exercises is this one, give or take an edit.
    pub(crate) fn has_most_of(&self, ids: &[&str]) -> bool {
        2 * ids.iter().filter(|id| self.part(id).is_some()).count() > ids.len()
    }

    /// Whether this is `other` after an edit: they agree in two of id, title and exercises.
    pub(crate) fn is_edition_of(&self, other: &Assignment) -> bool {
        let exercises =
            self.has_most_of(&other.exercise_ids()) || other.has_most_of(&self.exercise_ids());
        [self.id == other.id, self.title == other.title, exercises]
            .iter()
            .filter(|&&same| same)
            .count()
            >= 2
    }

    /// Changes when what students see does. It leaves out the keys, which it would betray.
    pub(crate) fn revision(&self) -> String {
        let line = |Part { exercise, points }: &Part| {
            format!("{} {} {points}\n", exercise.id, exercise.fingerprint)
        };
        let parts: String = self.parts.iter().map(line).collect();
        fingerprint(format!("{}\n{parts}", self.title))
    }

    /// One student's variant of one exercise.
    pub(crate) fn question<'a>(
        &self,
        part: &'a Part,
        student: &str,
        generator: u32,
    ) -> Result<Question<'a>> {
        let seed = seed_for(&self.id, student, &part.exercise.id);
        part.exercise
            .redraw(generator, seed)
            .map_err(|error| Error::new(error).at(&part.exercise.id))
    }

    pub(crate) fn board(&self, position: &Position) -> Board {
        Board::new(position).poison(self.corner())
    }

    pub(crate) fn corner(&self) -> PoisonCorner {
        match self.poison {
            Poison::TopLeft => PoisonCorner::TopLeft,
            Poison::BottomLeft => PoisonCorner::BottomLeft,
        }
    }
}
