//! Writing `grades.csv` and `comments.csv`, and saying what has changed in them.

use chomp_classfiles::output::Output;
use chomp_classfiles::{Lookup, Points, Report, Result, Roster, Student, System};
use chomp_text::words::counted;

use super::advice::unfinished;
use super::column::Column;
use super::history::{self, Written};
use super::holds::{Hold, Include};
use super::{COMMENTS, GRADES, Gradebook, NEW_GRADE, Total, Whose};
use crate::Assignment;

/// One student, and what the gradebook has for them.
pub(super) struct Row<'a> {
    pub student: &'a Student,
    /// `None` if they have no submission.
    pub total: Option<&'a Total>,
    pub grade: Option<Points>,
    pub hold: Option<Hold>,
    /// For the system's feedback, if their work has any.
    pub comment: Option<String>,
}

/// What drafting the gradebook gives back.
pub(crate) struct Drafted {
    /// The grades that differ from those in the last gradebook, a line each.
    pub changes: Vec<String>,
    /// How to import the files, and who is held back.
    pub report: Report,
    /// For the record, once the files are in place.
    pub written: Vec<Written>,
}

impl Gradebook {
    /// `totals` are in the roster's order.
    pub(crate) fn draft(
        &self,
        output: &Output,
        assignment: &Assignment,
        (roster, totals): (&Roster, &[Option<Total>]),
        include: Include,
        whose: Whose,
    ) -> Result<Drafted> {
        let mut column = self.column(roster, assignment);
        if totals.iter().flatten().any(|total| !total.attempts.is_empty()) {
            column = column.of_scorm_activity();
        }
        let named = include.named(&Lookup::new(roster))?;
        let kept = self.written.clone();
        let kept = kept.or_else(|| history::from_last_gradebook(output, &column, totals, whose));
        let is_first = kept.is_none();
        let mut written = history::in_order(kept.unwrap_or_default(), roster, whose);

        let mut rows = Vec::new();
        for (place, (student, total)) in roster.students.iter().zip(totals).enumerate() {
            let decided = total.as_ref().map(|total| {
                column.decide((student, total, &written[place]), include, named.contains(&place))
            });
            let (grade, hold) = (decided.and_then(Result::ok), decided.and_then(Result::err));
            let comment = total.iter().map(|total| &total.comment).find(|text| !text.is_empty());
            let comment = comment.map(|text| column.after_own(student, text, &written[place]));
            rows.push(Row { student, total: total.as_ref(), grade, hold, comment });
        }
        output.draft(GRADES, column.write(&rows))?;
        output.draft(COMMENTS, column.comments(&rows))?;

        let mut changes = Vec::new();
        for (row, written) in rows.iter().zip(&mut written) {
            changes.extend(change(row, written.last).filter(|_| !is_first));
            let comment =
                row.total.map(|total| column.as_comment(&total.comment)).unwrap_or_default();
            written.add(row.grade, comment, column.listed(row.student).and_then(Points::in_table));
        }
        written.retain(|written| !written.is_empty());
        let report =
            Report { results: results(output, &column, &rows), warnings: column.cautions(&rows) };
        Ok(Drafted { changes, report, written })
    }
}

/// `last` is their grade in the last gradebook.
fn change(row: &Row, last: Option<Points>) -> Option<String> {
    let [from, to] =
        [last, row.grade].map(|grade| grade.map_or("no grade".into(), |g| g.to_string()));
    (last != row.grade)
        .then(|| format!("{NEW_GRADE}{}: from {from} to {to} in {GRADES}", row.student.label()))
}

fn results(output: &Output, column: &Column, rows: &[Row]) -> Vec<String> {
    let shown = |path| output.folder().join(path).display().to_string();
    let indented = |step| format!("           {step}");
    if rows.iter().all(|row| row.grade.is_none()) {
        let none = format!("There is nothing to import yet: {} has no grades.", shown(GRADES));
        return [none].into_iter().chain(unfinished(rows)).collect();
    }
    let mut results = vec![match column.roster.system {
        System::List => format!("Open       {} in a spreadsheet.", shown(GRADES)),
        system => format!("Import     {} (for {system})", shown(GRADES)),
    }];
    results.extend(column.how_to_import(rows).into_iter().map(indented));
    let totals = rows.iter().filter_map(|row| row.total);
    if let commented @ 1.. = totals.filter(|total| !total.comment.is_empty()).count() {
        let students = counted(commented, "student");
        results.push(format!("Comments   {} has your comments for {students}.", shown(COMMENTS)));
        results.extend(column.how_to_import_comments().into_iter().map(indented));
    }
    results
}
