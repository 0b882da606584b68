//! What `grade` has written for each student. It is how a grade in the roster is told from one
//! that the instructor entered.

use chomp_classfiles::output::Output;
use chomp_classfiles::{Points, Roster, RosterHints, Student};
use serde::{Deserialize, Serialize};

use super::column::Column;
use super::{GRADES, Total, Whose};

/// For one student.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Written {
    id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    email: String,
    /// Every grade that the system may have from us, oldest first. Nothing says which was imported.
    pub(super) grades: Vec<Points>,
    /// Their grade in the last gradebook.
    pub(super) last: Option<Points>,
    /// Every comment that it may have from us.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) comments: Vec<String>,
}

impl Written {
    fn of(student: &Student) -> Written {
        let Student { id, name, email, .. } = student.clone();
        Written { id, name, email, ..Written::default() }
    }

    /// Adds what this run writes. `listed` is their grade in the roster.
    pub(super) fn add(&mut self, grade: Option<Points>, comment: String, listed: Option<Points>) {
        // Once a later grade has been imported, only the instructor can put an earlier one back.
        let imported = self.grades.iter().position(|&grade| Some(grade) == listed);
        self.grades.drain(..imported.unwrap_or(0));
        self.grades.retain(|&old| Some(old) != grade);
        self.grades.extend(grade);
        self.last = grade;
        if !comment.is_empty() && !self.comments.contains(&comment) {
            self.comments.push(comment);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.grades.is_empty() && self.comments.is_empty()
    }
}

/// An entry for each student, in the roster's order, and then those of students who have left it.
pub(super) fn in_order(kept: Vec<Written>, roster: &Roster, whose: Whose) -> Vec<Written> {
    let mut all: Vec<_> = roster.students.iter().map(Written::of).collect();
    for old in kept {
        let place = whose(&old.id, &old.name).or_else(|| whose(&old.email, &old.name));
        match place.filter(|&place| all[place].is_empty()) {
            Some(place) => all[place] = old,
            None => all.push(old),
        }
    }
    all
}

/// Where the record does not say what was written, the folder's `grades.csv` does.
pub(super) fn from_last_gradebook(
    output: &Output,
    column: &Column,
    totals: &[Option<Total>],
    whose: Whose,
) -> Option<Vec<Written>> {
    let file = Roster::read(&output.unedited(GRADES)?, &RosterHints::default()).ok()?;
    let place = column.place_in(&file)?;
    let written = |student: &Student| {
        // For a student with no score, that file repeats the grade that the roster had.
        let Student { id, name, email, .. } = student;
        totals[whose(id, name).or_else(|| whose(email, name))?]
            .as_ref()
            .filter(|total| total.had_score)?;
        let grade = Points::in_table(student.cell(place))?;
        Some(Written { grades: vec![grade], last: Some(grade), ..Written::of(student) })
    };
    Some(file.students.iter().filter_map(written).collect())
}
