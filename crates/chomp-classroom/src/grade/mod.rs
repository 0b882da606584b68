//! From a pile of answer files, by way of the class's record, to everybody's marks. There are four
//! steps: load the record, take in files, mark, and write the outputs.

mod authors;
mod class;
mod feedback;
mod folder;
mod hand_marks;
mod marker;
mod moves;
mod outputs;
pub(crate) mod owners;
mod page_marks;
mod register;
mod report;
mod rubric;
mod rust;
mod same_question;
mod scorm_attempts;
mod sheet;
pub(crate) mod trouble;
mod work;

use std::path::Path;

use chomp_classfiles::submissions::{self, Delivery};
use chomp_classfiles::{Error, Progress, Report, Result};
use chomp_course::Course;

pub(crate) use authors::Authors;
pub(crate) use class::Class;
pub(crate) use marker::Marker;
pub(crate) use outputs::NEW_POINTS;
pub(crate) use page_marks::{PageMarks, Standing};
use register::Register;
pub(crate) use rubric::points_of;
pub use rust::RunRust;
pub(crate) use rust::Verdicts;
pub(crate) use sheet::Sheet;
pub(crate) use work::{Marked, RubricLine, Verdict};

use crate::Assignment;
use crate::gradebook::Include;
use crate::record::{self, SHEET, Setup, course_name};
use folder::ClassFolder;
use outputs::Outputs;
use trouble::Trouble;
use work::{Source, Work};

/// What to grade, and how.
#[derive(Default)]
pub struct Grading<'a> {
    /// A folder or a zip of files to add to the record.
    pub submissions: Option<&'a Path>,
    /// The gradebook's name for the assignment, where that is not its title.
    pub column: Option<&'a str>,
    /// The most that the gradebook's column holds, where the roster does not say.
    pub out_of: Option<f64>,
    /// The held-back rows to put in the gradebook.
    pub include: Include<'a>,
    /// Whether to count the SCORM drafts of students who have handed nothing in.
    pub count_drafts: bool,
    /// Files that are to count for nobody.
    pub withdraw: &'a [String],
    /// Files, each with its author.
    pub give: &'a [(String, String)],
    /// Whether to set the record aside, and start with no files and no marks.
    pub afresh: bool,
    /// Without this, Rust that has no verdict in the record goes on the marking sheet.
    pub run_rust: Option<RunRust<'a>>,
}

/// Adds the submissions to the class's record, marks all that it holds, and writes the
/// results. A trouble with one file stops no other.
pub fn grade(setup: &Setup, grading: Grading, progress: Progress) -> Result<Report> {
    let &Setup { assignment, course, out, .. } = setup;
    let mut deliveries = deliveries(grading.submissions, out, course)?;
    let started = scorm_attempts::take_empty(&mut deliveries);
    let mut folder = ClassFolder::load(setup, grading.afresh)?;
    folder.record.gradebook.update(None, grading.column, grading.out_of, assignment)?;

    let troubles = folder.take_in(assignment, deliveries);
    if grading.count_drafts {
        scorm_attempts::count_drafts(&mut folder.record.files.0);
    }
    folder.amend(grading.withdraw, grading.give)?;

    let left_out = LeftOut { troubles, started };
    let mut report = mark_and_write(folder, assignment, Some(course), grading, left_out, progress)?;
    report.results.insert(1, format!("The right answers come from {}.", course_name(course)));
    Ok(report)
}

/// [`grade`] with no new files and no options, by the record's latest edition of the assignment.
pub(crate) fn grade_again(out: &Path, course: Option<&Course>) -> Result<Report> {
    let (folder, assignment) = ClassFolder::reopen(out)?;
    mark_and_write(
        folder,
        &assignment,
        course,
        Grading::default(),
        LeftOut::default(),
        &|_, _, _| (),
    )
}

/// What a run has read, and could not add to the record.
#[derive(Default)]
struct LeftOut {
    troubles: Vec<Trouble>,
    /// SCORM attempts that have no answers.
    started: Vec<Delivery>,
}

fn mark_and_write(
    mut folder: ClassFolder,
    assignment: &Assignment,
    course: Option<&Course>,
    Grading { run_rust, include, .. }: Grading,
    LeftOut { troubles, started }: LeftOut,
    progress: Progress,
) -> Result<Report> {
    let ClassFolder { record, sheet, log, output, .. } = &mut folder;
    let by_hand = (sheet, std::mem::take(log));
    let mut class = Class::mark(assignment, record, by_hand, run_rust, progress)?;
    class.add_troubles(troubles, output.folder());
    scorm_attempts::name_unfinished(&mut class, &record.files.0, &started);

    let outputs = Outputs { assignment, class: &class, record, include, course };
    let (report, written) = outputs.draft(output, record.remembered.solutions, progress)?;
    let marks = class.into_marks();
    folder.save(marks, written, report)
}

fn deliveries(path: Option<&Path>, out: &Path, course: &Course) -> Result<Vec<Delivery>> {
    let is_out = |path: std::path::PathBuf| out.canonicalize().is_ok_and(|out| out == path);
    match path {
        None if out.join(record::PATH).exists() || out.join(SHEET).exists() => Ok(Vec::new()),
        None => Err(Error::refusal(format!(
            "{} holds no graded work yet; add --submissions and the folder of students' files",
            out.display()
        ))),
        Some(path) if path.canonicalize().is_ok_and(is_out) => Err(Error::refusal(
            "--out and --submissions name the same folder; choose another for --out",
        )),
        Some(path) => submissions::read(path, out, course.settings.encoding),
    }
}
