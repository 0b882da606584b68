//! Marking everything that the record holds. This step writes no file.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use chomp_classfiles::{Progress, Result, Roster, parallel};

use super::moves::Before;
use super::owners::{self, Pile, Sorter};
use super::sheet::Sheet;
use super::trouble::{self, Trouble};
use super::{
    Authors, Marker, PageMarks, Register, RunRust, Verdicts, Work, hand_marks, scorm_attempts,
};
use crate::Assignment;
use crate::gradebook::{Attempt, Total};
use crate::record::{Entry, Handed, Line, Move, Record, RustVerdict, Score};

pub(crate) struct Class<'a> {
    pub roster: Roster,
    /// Shared, so that it can be asked while the works are changed.
    pub authors: Arc<Authors<'a>>,
    /// In the roster's order.
    pub works: Vec<Option<Work<'a>>>,
    pub troubles: Vec<Trouble>,
    /// The scores that have moved since the last run. `None` on the first.
    pub moves: Option<Vec<Move>>,
    /// Each student's attempts at a SCORM package.
    attempts: Vec<Vec<Attempt>>,
    verdicts: BTreeMap<String, RustVerdict>,
    carried: Vec<Score>,
    replaced: Vec<Line>,
}

/// What marking adds to the record.
pub(super) struct Marks {
    pub verdicts: BTreeMap<String, RustVerdict>,
    pub carried: Vec<Score>,
    pub replaced: Vec<Line>,
    pub scores: Vec<Score>,
    pub moves: Option<Vec<Move>>,
}

impl<'a> Class<'a> {
    /// Also brings the rows of the sheet up to date with the answers.
    pub(super) fn mark(
        assignment: &'a Assignment,
        record: &'a Record,
        (sheet, log): (&mut Sheet, Vec<Entry>),
        run_rust: Option<RunRust>,
        progress: Progress,
    ) -> Result<Class<'a>> {
        let mut class = Class::without_page_marks(assignment, record, sheet, run_rust, progress)?;
        let editions = record.editions_to_mark();
        PageMarks::new(log, &editions, &class.authors).give(&mut class, sheet);
        let before = |scores: &Vec<Score>| {
            Before::new(scores, class.works.len(), &class.authors, &editions).moves(&class)
        };
        class.moves = record.scores.as_ref().map(before);
        Ok(class)
    }

    /// The marks of the machine and the sheet, which are what the marking page starts from.
    pub(crate) fn without_page_marks(
        assignment: &'a Assignment,
        record: &'a Record,
        sheet: &mut Sheet,
        run_rust: Option<RunRust>,
        progress: Progress,
    ) -> Result<Class<'a>> {
        let editions = record.editions_to_mark();
        let counts = |file: &&Handed| !file.withdrawn && editions.answered_by(&file.submission);
        let mut files: Vec<_> = record.files.0.iter().filter(counts).collect();
        files.sort_by_key(|file| &file.submission.saved);
        let roster = record.gradebook.roster();
        let has_roster = roster.is_some();
        let roster = roster.unwrap_or_else(|| owners::class_of(&files, &record.carried));
        let register = Register::new(&roster, &record.earlier_rosters);
        // With no roster, a file counts for the id in it, whoever had that id before.
        let as_typed = (!has_roster).then(|| Register::new(&roster, &[]));
        let (recorded, mut troubles) = (&record.files.0, Vec::new());
        let mut sorter = Sorter {
            roster: &roster,
            register: as_typed.as_ref().unwrap_or(&register),
            recorded,
            troubles: &mut troubles,
        };
        let piles = sorter.share_out(&files);
        let authors = Arc::new(Authors::new(register, record, &piles, &editions));

        let rust = Verdicts::new(record.verdicts.clone(), run_rust.map(|run| run as RunRust));
        let marker = Marker { editions: &editions, rust };
        let mark = |index: usize| {
            let Pile { own, unsigned } = &piles[index];
            let (latest, earlier) = own.split_first()?;
            let work = marker.work(latest, earlier);
            Some(work.and_then(|mut work| marker.offer(&mut work, unsigned).map(|()| work)))
        };
        let mut works =
            parallel::map("Marking", piles.len(), progress, |index| mark(index).transpose())?;
        let whose = |score: &Score| authors.student(&score.id, &score.name);
        let has_file =
            |score: &Score| whose(score).is_some_and(|student| !piles[student].own.is_empty());
        let mut carried = Vec::new();
        for score in record.carried.iter().filter(|score| !has_file(score)) {
            let ids: Vec<_> = score.marks.iter().map(|given| given.exercise.as_str()).collect();
            if let Some(student) = whose(score).filter(|_| assignment.has_most_of(&ids)) {
                works[student] = Some(Work::carried(assignment, score));
            }
            carried.push(score.clone());
        }

        let attempts = parallel::map("Checking scores", piles.len(), progress, |index| {
            scorm_attempts::marked(&piles[index].own, &editions)
        })?;
        let verdicts = marker.rust.all();
        let mut class = Class {
            roster,
            authors: authors.clone(),
            works,
            troubles,
            moves: None,
            attempts,
            verdicts,
            carried,
            replaced: vec![],
        };
        let last_scores = record.scores.as_deref().unwrap_or_default();
        let before = Before::new(last_scores, piles.len(), &authors, &editions);
        class.replaced =
            hand_marks::merge(sheet, record, &mut class, &editions, &authors, &before)?;
        Ok(class)
    }

    /// Adds those of the files that could not be taken in, and those that the marks show.
    pub(super) fn add_troubles(&mut self, of_files: Vec<Trouble>, folder: &Path) {
        self.troubles.splice(..0, of_files);
        trouble::gather(self, folder);
    }

    pub(super) fn waiting(&self) -> usize {
        self.works.iter().flatten().map(Work::waiting).sum()
    }

    /// The scores of the last run, each with its student's place.
    pub(super) fn last_scores<'r>(
        &self,
        record: &'r Record,
    ) -> impl Iterator<Item = (usize, &'r Score)> {
        let last = record.scores.iter().flatten();
        last.filter_map(|score| Some((self.authors.student(&score.id, &score.name)?, score)))
    }

    pub(super) fn for_gradebook(&self, record: &Record) -> Vec<Option<Total>> {
        let before: BTreeMap<_, _> = self.last_scores(record).collect();
        let total = |(index, work): (usize, &Option<Work>)| {
            work.as_ref().map(|work| Total {
                points: work.total(),
                had_score: before.contains_key(&index),
                waiting: work.waiting(),
                comment: work.comments(),
                attempts: self.attempts[index].clone(),
            })
        };
        self.works.iter().enumerate().map(total).collect()
    }

    pub(super) fn into_marks(self) -> Marks {
        let graded = self.roster.students.iter().zip(&self.works);
        let scores =
            graded.filter_map(|(student, work)| Some(work.as_ref()?.score(student))).collect();
        Marks {
            verdicts: self.verdicts,
            carried: self.carried,
            replaced: self.replaced,
            scores,
            moves: self.moves,
        }
    }
}
