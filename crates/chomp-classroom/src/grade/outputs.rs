//! What a run of `grade` writes and says: the gradebook, the scores, the report and the feedback.

use chomp_classfiles::output::{Output, student_pages};
use chomp_classfiles::paper::Paper;
use chomp_classfiles::table::Csv;
use chomp_classfiles::text::{first_few, id_as_read};
use chomp_classfiles::{Progress, Report, Result, parallel};
use chomp_course::Course;
use chomp_text::words::counted;

use super::feedback::Upload;
use super::{Class, Marked, Source, Work, feedback, report};
use crate::Assignment;
use crate::gradebook::{Include, Written};
use crate::record::{Move, Record, SHEET, Score};

const SCORES: &str = "scores.csv";
const UPLOAD: &str = "feedback.zip";
const REPORT: &str = "report.html";
/// How a line of the reply starts that tells of a student's changed points.
pub(crate) const NEW_POINTS: &str = "New points ";

pub(super) struct Outputs<'a> {
    pub assignment: &'a Assignment,
    pub class: &'a Class<'a>,
    pub record: &'a Record,
    pub include: Include<'a>,
    /// `None` where the marking page finishes a folder whose course cannot be found.
    pub course: Option<&'a Course>,
}

impl Outputs<'_> {
    pub(super) fn draft(
        &self,
        output: &Output,
        solutions: bool,
        progress: Progress,
    ) -> Result<(Report, Vec<Written>)> {
        let Outputs { assignment, class, record, include, course } = *self;
        let moves = class.moves.as_deref();
        let (paper, title, students) =
            (Paper::default(), &assignment.title, &class.roster.students);
        let totals = class.for_gradebook(record);
        let whose = |id: &str, name: &str| class.authors.student(id, name);
        let gradebook = record.gradebook.draft(
            output,
            assignment,
            (&class.roster, &totals),
            include,
            &whose,
        )?;
        output.draft(SCORES, self.scores())?;
        let pages = student_pages("feedback", students);
        let runs = moves.into_iter().chain(record.moves.iter().rev().map(Vec::as_slice));
        let runs: Vec<_> = runs.filter(|moves| !moves.is_empty()).collect();
        let report = report::report(assignment, course, class, &pages, &runs, &record.files.0);
        let report = paper.page(&format!("Class report: {title}"), report).0;
        output.draft(REPORT, record.pictures().put_back_once(&report))?;
        let upload = Upload::of(class, &record.files.0);
        let to_upload = parallel::map("Writing feedback", students.len(), progress, |index| {
            let Some(work) = &class.works[index] else { return Ok(None) };
            // That page shows answers that the record lacks.
            let stands = matches!(work.source, Source::Carried(old) if old.total() == work.total());
            if stands && output.keep(&pages[index]) {
                return Ok(None);
            }
            let feedback = feedback::feedback(assignment, &students[index], work, solutions);
            let page = paper.page(&format!("Feedback: {title}"), feedback).0;
            output.draft(&pages[index], record.pictures().put_back(&page))?;
            Ok(upload.has(index).then_some(page))
        })?;

        let mut results = self.what_changed();
        results.extend(gradebook.changes);
        results.extend(["".into(), "What to do next:".into()]);
        let shown = |path| output.folder().join(path).display().to_string();
        let waiting = class.waiting();
        if waiting > 0 {
            let (answers, folder) =
                (counted(waiting, "answer"), output.folder().display().to_string());
            let quote = if folder.contains(' ') { "\"" } else { "" };
            results.extend([
                format!("Mark       {answers} by hand, with the command: chomp mark {quote}{folder}{quote}"),
                format!("           Or type the marks into {}, and grade again.", shown(SHEET)),
            ]);
        }
        results.push(format!("Read       {} to see how the class did.", shown(REPORT)));
        results.extend(gradebook.report.results);
        let upload = self.upload(output, &upload, &to_upload)?;
        let (pages, solutions) = (shown("feedback"), if solutions { "with" } else { "without" });
        if waiting > 0 {
            results.push(format!(
                "The pages in {pages} ({solutions} solutions) are ready to hand back once you have marked every answer."
            ));
        } else if class.works.iter().any(Option::is_some) {
            results.push(format!(
                "Hand back  {pages} (a page for each student, {solutions} solutions)"
            ));
            results.extend(upload);
        }
        let mut warnings: Vec<_> = class.troubles.iter().map(ToString::to_string).collect();
        warnings.extend(gradebook.report.warnings);
        Ok((Report { results, warnings }, gradebook.written))
    }

    /// How many have work, and whose ids or points are not those of the last run.
    fn what_changed(&self) -> Vec<String> {
        let Outputs { assignment, class, record, .. } = *self;
        let (students, moves) = (&class.roster.students, class.moves.as_deref());
        let (found, all) =
            (class.works.iter().flatten().count(), counted(students.len(), "student"));
        let mut lines = vec![format!("{}: found work from {found} of {all}.", assignment.title)];
        let renamed = class.last_scores(record).filter_map(|(place, Score { id, .. })| {
            let student = &students[place];
            (id_as_read(&student.id) != id_as_read(id))
                .then(|| format!("{} was {id}", student.label()))
        });
        let renamed: Vec<_> = renamed.collect();
        if !renamed.is_empty() {
            lines.push(format!(
                "Some ids have changed, and your marks are kept: {}.",
                first_few(renamed)
            ));
        }
        if moves.is_some_and(<[Move]>::is_empty) {
            lines.push("Nobody's points have changed since the last run.".into());
        }
        lines.extend(moves.into_iter().flatten().map(|moved| format!("{NEW_POINTS}{moved}")));
        lines
    }

    /// Drafts the zip of these pages, if there are any, and says where it goes.
    fn upload(
        &self,
        output: &Output,
        upload: &Upload,
        pages: &[Option<String>],
    ) -> Result<Vec<String>> {
        let count @ 1.. = pages.iter().flatten().count() else { return Ok(vec![]) };
        output.draft_large(UPLOAD, |file| upload.zip(pages, self.record.pictures(), file))?;
        let mut steps: Vec<_> = upload.how_to_upload().iter().map(ToString::to_string).collect();
        let students = self.class.roster.students.iter().zip(&self.class.works).zip(pages);
        let left = students.filter(|((_, work), page)| work.is_some() && page.is_none());
        let left: Vec<_> = left.map(|((student, _), _)| student.label()).collect();
        if !left.is_empty() {
            steps.push(format!(
                "It leaves out {}, who could not be matched to one account in the download; hand those pages back yourself.",
                first_few(left)
            ));
        }
        let (zip, students) = (output.folder().join(UPLOAD), counted(count, "student"));
        let first = format!("Upload     {} (the pages of {students})", zip.display());
        Ok([first]
            .into_iter()
            .chain(steps.iter().map(|step| format!("           {step}")))
            .collect())
    }

    /// Every student's points for every exercise.
    fn scores(&self) -> Vec<u8> {
        let mut csv = Csv::for_spreadsheets();
        csv.row(["id", "name", "total"].into_iter().chain(self.assignment.exercise_ids()));
        for (student, work) in self.class.roster.students.iter().zip(&self.class.works) {
            let points = work.iter().flat_map(|work: &Work| {
                [Some(work.total())].into_iter().chain(work.answers.iter().map(Marked::points))
            });
            let mut row = vec![student.id.clone(), student.name.clone()];
            row.extend(
                points.map(|points| points.map(|points| points.to_string()).unwrap_or_default()),
            );
            row.resize(3 + self.assignment.parts.len(), String::new());
            csv.row(row);
        }
        csv.finish()
    }
}
