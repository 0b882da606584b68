//! The class's record: each edition handed out, each file read and each mark given. Everything
//! else that `grade` writes is made from it.

mod class_list;
mod course;
mod editions;
mod files;
mod handed_out;
mod log;
mod released;
mod remembered;
mod scores;
mod sheet_line;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;
use std::{fmt, fs, io};

use chomp_classfiles::output::Output;
use chomp_classfiles::text::quoted;
use chomp_classfiles::{Error, Result, Roster, Student};
use chomp_course::Course;
use serde::{Deserialize, Serialize};

pub(crate) use chomp_classfiles::output::SHEET;
pub(crate) use class_list::{ClassList, STUDENTS};
pub(crate) use course::path_from;
pub use course::{KnownCourse, course_name};
pub(crate) use editions::Editions;
pub(crate) use files::{Files, Handed};
pub(crate) use log::{Criterion, Entry, Log, PageMark, Rubric};
pub use remembered::{Forget, Remembered};
pub use scores::RustVerdict;
pub(crate) use scores::{Given, Move, Score};
pub(crate) use sheet_line::{CHANGED, Line, student_print};

use crate::Assignment;
use crate::assignment::HeldPictures;
use crate::gradebook::Gradebook;

pub(crate) const PATH: &str = "instructor-only/record.json";
const VERSION: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Command {
    Assign,
    Grade,
}

/// What `assign` and `grade` are both given.
pub struct Setup<'a> {
    /// As it is now.
    pub assignment: &'a Assignment,
    /// The course that it was read with.
    pub course: &'a Course,
    /// The class folder, which holds the record.
    pub out: &'a Path,
    /// A roster to take the place of the one that the folder remembers.
    pub roster: Option<&'a Roster>,
    /// What the folder remembers, with the options of this run.
    pub remembered: Remembered,
    /// What the folder is to forget.
    pub forget: &'a [Forget],
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    #[serde(default)]
    pub remembered: Remembered,
    #[serde(default)]
    pub class_list: Option<ClassList>,
    /// Oldest first. The last is the assignment as it is now.
    pub editions: Vec<Assignment>,
    pub files: Files,
    /// On students' Rust, by the fingerprint of the judge and the code.
    pub verdicts: BTreeMap<String, RustVerdict>,
    pub gradebook: Gradebook,
    /// The students of each roster that the gradebook had before, oldest first. Marks and files
    /// may still have those ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_rosters: Vec<Vec<Student>>,
    /// The rows of the marking sheet that the instructor has typed in.
    pub by_hand: Vec<Line>,
    /// Marks for answers that others have replaced, in case those answers count again.
    #[serde(default)]
    pub replaced: Vec<Line>,
    /// The scores of students who were graded before the folder had a record.
    pub carried: Vec<Score>,
    /// As of the last run of `grade` that came to its end.
    pub scores: Option<Vec<Score>>,
    /// For each run that moved a score, oldest first.
    pub moves: Vec<Vec<Move>>,
    /// The editions with stand-ins for their pictures, and those pictures.
    #[serde(skip)]
    held: OnceLock<(Vec<Assignment>, HeldPictures)>,
}

impl Record {
    /// The editions to mark by. HTML that is made from them needs its [`pictures`](Self::pictures).
    pub(crate) fn editions_to_mark(&self) -> Editions<'_> {
        let editions = &self.held().0;
        Editions::new(editions.last().expect("an open record has an edition"), editions)
    }

    pub(crate) fn pictures(&self) -> &HeldPictures {
        &self.held().1
    }

    fn held(&self) -> &(Vec<Assignment>, HeldPictures) {
        self.held.get_or_init(|| {
            let mut pictures = HeldPictures::default();
            (self.editions.iter().map(|edition| pictures.take_from(edition)).collect(), pictures)
        })
    }

    /// The folder's record, with this assignment as its latest edition. Fails if the folder is for
    /// another assignment or another course.
    pub(crate) fn open(setup: &Setup, command: Command) -> Result<Record> {
        Record::stored(setup)?.updated(setup, command)
    }

    fn stored(&Setup { out, assignment, .. }: &Setup) -> Result<Record> {
        let path = out.join(PATH);
        match fs::read(&path) {
            Ok(json) => Record::read(&json).map_err(|error| error.at(path.display())),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                let scores = released::scores(out, assignment)?;
                Ok(Record {
                    carried: scores.clone().unwrap_or_default(),
                    scores,
                    ..Record::default()
                })
            }
            Err(cause) => Err(Error::io("read", &path, cause)),
        }
    }

    fn updated(mut self, setup: &Setup, command: Command) -> Result<Record> {
        let &Setup { assignment, course, out, forget, .. } = setup;
        // Until anything is graded, a folder may be used for one draft after another.
        if command == Command::Grade || self.scores.is_some() {
            self.check_assignment(assignment, out)?;
        }
        let json = |edition: &Assignment| serde_json::to_string(edition).ok();
        let (latest, last) = (json(assignment), self.editions.last());
        match (&setup.remembered.course, last) {
            (Some(known), _) => known.check(course, out, last.and_then(json) == latest)?,
            (None, Some(last)) if !forget.contains(&Forget::Course) => {
                course::check_unrecorded(last, assignment, course, out)?;
            }
            _ => {}
        }
        self.editions.retain(|edition| json(edition) != latest);
        self.editions.push(assignment.clone());
        self.upgrade(out);
        let old_roster = self.gradebook.roster();
        self.remember(setup, command)?;
        self.keep_if_replaced(old_roster);
        Ok(self)
    }

    fn keep_if_replaced(&mut self, old: Option<Roster>) {
        let (Some(old), new) = (old, self.gradebook.roster()) else { return };
        let who = |roster: &Roster| serde_json::to_string(&roster.students).ok();
        // A roster that is corrected before any work has come in was only a draft.
        let is_corrected = new.as_ref().is_none_or(|new| new.system == old.system);
        let is_draft = is_corrected && self.scores.is_none() && self.files.0.is_empty();
        if !is_draft && new.is_none_or(|new| who(&new) != who(&old)) {
            self.earlier_rosters.push(old.students);
        }
    }

    /// The record of a folder that has been graded, and its latest edition. This needs neither the
    /// assignment's file nor its course.
    pub(crate) fn as_it_stands(folder: &Path) -> Result<(Record, Assignment)> {
        let path = folder.join(PATH);
        let ungraded = || {
            let folder = folder.display();
            Error::new(format!(
                "{folder} holds no graded work; run `chomp grade` with --out {folder} first"
            ))
        };
        let json = fs::read(&path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => ungraded(),
            _ => Error::io("read", &path, cause),
        })?;
        let mut record = Record::read(&json).map_err(|error| error.at(path.display()))?;
        let is_graded = record.scores.is_some() || !record.files.0.is_empty();
        let latest = record.editions.last().filter(|_| is_graded).cloned().ok_or_else(ungraded)?;
        record.upgrade(folder);
        Ok((record, latest))
    }

    /// Adds what the folder's other files know, and an earlier version of the record lacks.
    fn upgrade(&mut self, out: &Path) {
        let name = |edition: &Assignment| (edition.id.clone(), edition.revision());
        for page in handed_out::all(out) {
            if self.editions.iter().all(|old| name(old) != name(&page)) {
                // As the oldest, so that an edition with all its keys is found first.
                self.editions.insert(0, page);
            }
        }
        if self.version < 2 {
            self.class_list = ClassList::left_in(out);
            self.verdicts.values_mut().for_each(RustVerdict::doubt_if_not_compiled);
        }
        self.version = VERSION;
    }

    fn check_assignment(&self, assignment: &Assignment, folder: &Path) -> Result<()> {
        let page = self.editions.is_empty().then(|| handed_out::page(folder)).flatten();
        let Some(last) = self.editions.last().or(page.as_ref()) else { return Ok(()) };
        // An earlier release let a folder serve several assignments.
        let was_graded = |edition: &&Assignment| {
            self.scores.is_none()
                || self.files.0.iter().any(|file| file.submission.assignment == edition.id)
        };
        if self
            .editions
            .iter()
            .filter(was_graded)
            .chain([last])
            .any(|old| assignment.is_edition_of(old))
        {
            return Ok(());
        }
        Err(Error::refusal(format!(
            "{} is the class folder of {}, not of {}; give this assignment another --out. If they \
             are the same assignment, change its id, its title and its exercises in separate runs",
            folder.display(),
            quoted(&last.title),
            quoted(&assignment.title)
        )))
    }

    fn remember(&mut self, setup: &Setup, command: Command) -> Result<()> {
        let course = Some(KnownCourse::of(setup.course, setup.out));
        self.remembered = Remembered { course, ..setup.remembered.clone() };
        let forgets = |option| setup.forget.contains(&option);
        self.gradebook.forget(
            forgets(Forget::Roster),
            forgets(Forget::Column),
            forgets(Forget::OutOf),
        );
        self.class_list.take_if(|_| forgets(Forget::Roster));
        let Some(roster) = setup.roster else { return Ok(()) };
        // A roster serves both commands, unless the other has one from another system.
        let suits = |known: Option<_>| known.is_none_or(|system| system == roster.system);
        if command == Command::Assign || suits(self.class_list.as_ref().map(|list| list.system)) {
            self.class_list = Some(ClassList::of(roster));
        }
        if command == Command::Grade || suits(self.gradebook.roster().map(|known| known.system)) {
            self.gradebook.update(Some(roster.clone()), None, None, setup.assignment)?;
        }
        Ok(())
    }

    fn read(json: &[u8]) -> Result<Record> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let damaged = |cause: &dyn fmt::Display| {
            Error::new(format!(
                "the class's record is damaged ({cause}); restore it from a backup, or grade every \
                 file again with --afresh"
            ))
        };
        let Header { version } = serde_json::from_slice(json).map_err(|why| damaged(&why))?;
        if version > VERSION {
            return Err(Error::new(format!(
                "a newer chomp wrote it, in version {version} of the format; update chomp"
            )));
        }
        let record: Record = serde_json::from_slice(json).map_err(|why| damaged(&why))?;
        let is_whole = record.gradebook.is_whole();
        is_whole.then_some(record).ok_or_else(|| damaged(&"its class list lacks a column"))
    }

    /// Copies the record and the marking sheet into a folder of their own, which it names, and
    /// starts with no files and no marks. Editions stay, since their pages are still out, and so do
    /// the roster and the options.
    pub(crate) fn afresh(output: &Output, setup: &Setup) -> Result<(Record, String)> {
        let old = Record::stored(setup).unwrap_or_default().updated(setup, Command::Grade)?;
        let folder = output.folder();
        let mut names = (1..).map(|number| format!("instructor-only/earlier-{number}"));
        let kept = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        for path in [PATH, log::PATH, SHEET, released::SCORES] {
            if let Ok(contents) = fs::read(folder.join(path)) {
                let name = path.rsplit('/').next().unwrap_or(path);
                output.replace(&format!("{kept}/{name}"), &contents)?;
            }
        }
        let (files, verdicts, by_hand, replaced, carried, moves) = Default::default();
        Ok((Record { files, verdicts, by_hand, replaced, carried, moves, ..old }, kept))
    }

    pub(crate) fn save(&self, output: &Output) -> Result<()> {
        output.replace(PATH, &serde_json::to_vec(self).map_err(Error::new)?)
    }
}
