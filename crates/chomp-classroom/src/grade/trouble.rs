//! What went wrong with one file or one student, and stops nobody else's grade.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use chomp_exercises::Answer;
use chomp_text::words::{counted, list};

use super::work::{Marked, Source, Verdict, Work};
use super::{Class, marker};

const DOUBTFUL: &str = "an earlier version of chomp said that the code does not compile, which may have been \
                        your computer's fault; add --run-rust to judge it once more";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Damaged,
    OtherAssignment,
    Unknown,
    Mismatch,
    Duplicate,
    Waiting,
    NotHandedIn,
    Missing,
    Marking,
}

impl Kind {
    pub(crate) fn of(self, message: impl ToString) -> Trouble {
        Trouble { kind: self, message: message.to_string() }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Kind::Damaged => "damaged",
            Kind::OtherAssignment => "another assignment",
            Kind::Unknown => "unknown student",
            Kind::Mismatch => "id does not match",
            Kind::Duplicate => "duplicate",
            Kind::Waiting => "waiting for your mark",
            Kind::NotHandedIn => "started, not handed in",
            Kind::Missing => "missing",
            Kind::Marking => "marking",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trouble {
    pub kind: Kind,
    /// Plain text that names the file, the student or both.
    pub message: String,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.message)
    }
}

/// Adds what the marks show, and sorts the troubles by kind.
pub(super) fn gather(class: &mut Class, folder: &Path) {
    let troubles = &mut class.troubles;
    for (student, work) in class.roster.students.iter().zip(&class.works) {
        let who = student.label();
        match work {
            Some(work) => troubles.extend(in_work(work, &who)),
            None => troubles.push(missing(&who)),
        }
    }
    if troubles.iter().any(|trouble| trouble.message.ends_with(marker::UNKNOWN)) {
        troubles.push(Kind::Waiting.of(format!(
            "to mark answers to an earlier version, put that version's assignment.html or SCORM zip in {} and grade again",
            folder.display()
        )));
    }
    let works = class.works.iter().flatten();
    let is_unjudged = |marked: &Marked| {
        matches!(
            (&marked.verdict, &marked.answer, marked.by_hand),
            (Verdict::Waiting, Some(Answer::Code(_)), None)
        )
    };
    if works.clone().any(|work| work.answers.iter().any(is_unjudged)) {
        troubles.push(
            Kind::Waiting
                .of("students' Rust code has not been run; add --run-rust, or mark it yourself"),
        );
    }
    if let carried @ 1.. = works.filter(|work| matches!(work.source, Source::Carried(_))).count() {
        troubles.push(Kind::Marking.of(format!(
            "this class folder lacks the files of {} graded earlier, so their marks and feedback are \
             unchanged; to apply a correction to them, grade those files again",
            counted(carried, "student")
        )));
    }
    troubles.sort_by_key(|trouble| trouble.kind);
}

pub(super) fn missing(who: &str) -> Trouble {
    Kind::Missing.of(format!("{who} has no submission that could be marked"))
}

pub(crate) fn in_work(work: &Work, who: &str) -> Vec<Trouble> {
    let mut doubts = BTreeMap::<_, Vec<_>>::new();
    for marked in work.answers.iter().filter(|marked| marked.by_hand.is_none()) {
        let why = match &marked.verdict {
            Verdict::Doubt(why) => (Kind::Waiting, why.as_str()),
            Verdict::Ran(ran) if ran.is_doubtful => (Kind::Marking, DOUBTFUL),
            _ => continue,
        };
        let file = marked.file.map(|file| format!(", {}", file.name())).unwrap_or_default();
        doubts.entry((why, file)).or_default().push(&marked.part.exercise.id);
    }
    let trouble = |(((kind, why), file), ids): (((Kind, _), _), _)| {
        kind.of(format!("{who}{file}, {}: {why}", list(ids)))
    };
    doubts.into_iter().map(trouble).collect()
}
