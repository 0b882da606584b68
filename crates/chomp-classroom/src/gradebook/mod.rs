//! `grades.csv` and `comments.csv`, laid out for the system that the roster came from. Importing
//! them brings only final grades, on that system's scale, and overwrites nothing of the instructor's.

mod advice;
mod column;
mod comments;
mod draft;
mod history;
mod holds;

use chomp_classfiles::{Error, Points, Result, Roster, Student, System};
use chomp_text::words::counted;
use serde::{Deserialize, Serialize};

pub(crate) use history::Written;
pub use holds::Include;

use crate::Assignment;
use column::Column;

const GRADES: &str = "grades.csv";
const COMMENTS: &str = "comments.csv";
/// How a line of the reply starts that tells of a changed grade.
pub(crate) const NEW_GRADE: &str = "New grade  ";

/// The place in the roster of the student for whom an id and a name were stored.
pub(crate) type Whose<'a> = &'a dyn Fn(&str, &str) -> Option<usize>;

/// What the gradebook needs to know of one student's work.
pub(crate) struct Total {
    /// What has been earned so far.
    pub points: Points,
    /// Whether the last run had a total for them.
    pub had_score: bool,
    /// How many answers are not marked yet.
    pub waiting: usize,
    /// The ticked rubrics and the instructor's comments, on one line.
    pub comment: String,
    /// The latest first.
    pub attempts: Vec<Attempt>,
}

/// What stands beside a total with this many answers waiting, or beside no total.
pub(crate) fn remark(waiting: Option<usize>) -> String {
    match waiting {
        None => "no submission".into(),
        Some(0) => String::new(),
        Some(waiting) => format!("{} not marked yet", counted(waiting, "answer")),
    }
}

/// An attempt at a SCORM package.
#[derive(Clone)]
pub(crate) struct Attempt {
    /// The scores that it has left in the system.
    pub percents: Vec<Points>,
    /// The most that the package could rightly have given its answers.
    pub earned: Points,
    /// When it was handed in, in ISO 8601.
    pub saved: String,
}

/// What `grade` has been told of the gradebook. The record keeps it, so that a run on late work
/// writes the same column.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Gradebook {
    roster: Option<KeptRoster>,
    title: Option<String>,
    out_of: Option<Points>,
    /// `None` until a run has kept it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<Vec<Written>>,
}

#[derive(Serialize, Deserialize)]
struct KeptRoster {
    system: System,
    headings: Vec<String>,
    identity: Vec<usize>,
    maxima: Vec<Option<Points>>,
    /// Each with their row.
    students: Vec<(Student, Vec<String>)>,
}

impl Gradebook {
    /// Whether its roster has the columns that it names, as any has that was read from a table.
    pub(crate) fn is_whole(&self) -> bool {
        let mut kept = self.roster.iter();
        kept.all(|roster| roster.identity.iter().all(|&column| column < roster.headings.len()))
    }

    pub(crate) fn update(
        &mut self,
        roster: Option<Roster>,
        title: Option<&str>,
        out_of: Option<f64>,
        assignment: &Assignment,
    ) -> Result<()> {
        if let Some(Roster { system, students, headings, identity, maxima, .. }) = roster {
            let students = students.into_iter().map(|one| (one.clone(), one.cells)).collect();
            self.roster = Some(KeptRoster { system, headings, identity, maxima, students });
        }
        self.title = title.map(str::to_owned).or(self.title.take());
        let Some(out_of) = out_of else { return Ok(()) };
        let out_of = Points::new(out_of).filter(|&out_of| out_of > Points::default());
        let out_of =
            out_of.ok_or(Error::refusal("--out-of takes a number from 0.01 to 1000000"))?;
        self.out_of = Some(out_of);
        match self.roster().and_then(|roster| self.column(&roster, assignment).stated) {
            Some(stated) if stated != out_of => Err(Error::refusal(format!(
                "your gradebook says that the column is out of {stated}; leave out --out-of, or \
                 change the column there and download the gradebook again"
            ))),
            _ => Ok(()),
        }
    }

    /// Drops each of these that is true.
    pub(crate) fn forget(&mut self, roster: bool, title: bool, out_of: bool) {
        self.roster.take_if(|_| roster);
        self.title.take_if(|_| title);
        self.out_of.take_if(|_| out_of);
    }

    pub(crate) fn roster(&self) -> Option<Roster> {
        let KeptRoster { system, headings, identity, maxima, students } = self.roster.as_ref()?;
        let whole =
            |(one, cells): &(Student, Vec<_>)| Student { cells: cells.clone(), ..one.clone() };
        Some(Roster {
            system: *system,
            headings: headings.clone(),
            identity: identity.clone(),
            maxima: maxima.clone(),
            ..Roster::of(students.iter().map(whole).collect())
        })
    }

    fn column<'a>(&'a self, roster: &'a Roster, assignment: &'a Assignment) -> Column<'a> {
        let title = self.title.as_ref().unwrap_or(&assignment.title);
        Column::new(roster, title, assignment.total(), self.out_of)
    }
}
