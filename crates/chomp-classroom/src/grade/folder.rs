//! A class's folder while a command holds it: loading its record, adding to it, and saving it.

use std::path::{Path, PathBuf};

use chomp_classfiles::output::Output;
use chomp_classfiles::submissions::Delivery;
use chomp_classfiles::text::quoted;
use chomp_classfiles::{Error, Lookup, Report, Result, Student};

use super::class::Marks;
use super::owners;
use super::sheet::Sheet;
use super::trouble::Trouble;
use crate::Assignment;
use crate::gradebook::Written;
use crate::record::{Command, Editions, Entry, Log, Record, Setup};

pub(super) struct ClassFolder {
    pub output: Output,
    pub record: Record,
    pub sheet: Sheet,
    /// What was done on the marking page.
    pub log: Vec<Entry>,
    /// Where the old record went, if this run started afresh.
    set_aside: Option<PathBuf>,
}

impl ClassFolder {
    pub(super) fn load(setup: &Setup, afresh: bool) -> Result<ClassFolder> {
        let output = Output::open(setup.out, "grade")?;
        let (record, set_aside) = match afresh {
            true => Record::afresh(&output, setup).map(|(record, kept)| (record, Some(kept)))?,
            false => (Record::open(setup, Command::Grade)?, None),
        };
        let set_aside = set_aside.map(|kept| setup.out.join(kept)).filter(|kept| kept.exists());
        let sheet = Sheet::open(setup.out, setup.course.settings.encoding, afresh)?;
        let log = if afresh { Vec::new() } else { Log::read(setup.out)?.1 };
        Ok(ClassFolder { output, record, sheet, log, set_aside })
    }

    /// The folder as it stands, with its latest edition of the assignment.
    pub(super) fn reopen(out: &Path) -> Result<(ClassFolder, Assignment)> {
        let output = Output::open(out, "grade")?;
        let (record, assignment) = Record::as_it_stands(out)?;
        let sheet = Sheet::open(out, record.remembered.encoding_in(out), false)?;
        let log = Log::read(out)?.1;
        Ok((ClassFolder { output, record, sheet, log, set_aside: None }, assignment))
    }

    /// Adds the answer files to the record, and says what is wrong with the other files.
    pub(super) fn take_in(
        &mut self,
        assignment: &Assignment,
        deliveries: Vec<Delivery>,
    ) -> Vec<Trouble> {
        let (editions, mut troubles) = (Editions::new(assignment, &self.record.editions), vec![]);
        self.record.files.add(owners::readable(&editions, deliveries, &mut troubles));
        troubles
    }

    /// Records which files count for nobody, and whose the others are.
    pub(super) fn amend(&mut self, withdraw: &[String], give: &[(String, String)]) -> Result<()> {
        let (files, roster) = (&mut self.record.files, self.record.gradebook.roster());
        for name in withdraw {
            files.named(name)?.withdrawn = true;
        }
        for (name, author) in give {
            let student = match &roster {
                Some(roster) => {
                    Lookup::new(roster).find(author).map(|at| roster.students[at].clone())
                }
                None => Some(Student::known_as(author, ""))
                    .filter(|_| !chomp_exercises::student_key(author).is_empty()),
            };
            let nobody = || {
                Error::refusal(format!(
                    "--give: {} does not match exactly one student in the class list",
                    quoted(author)
                ))
            };
            let file = files.named(name)?;
            let Student { id, name, .. } = student.ok_or_else(nobody)?;
            (file.given_to, file.given_name, file.withdrawn) = (Some(id), name, false);
        }
        Ok(())
    }

    /// Saves the record and the marking sheet, and puts the drafted outputs in place.
    pub(super) fn save(
        self,
        marks: Marks,
        written: Vec<Written>,
        mut report: Report,
    ) -> Result<Report> {
        let ClassFolder { output, mut record, mut sheet, set_aside, .. } = self;
        let kept = set_aside
            .as_ref()
            .map(|kept| format!("Kept       {} (the earlier answers and marks)", kept.display()));
        report.results.extend(kept);
        // What was read goes in first and the scores last, so that a run that is cut short loses no
        // file, and the next one still tells what moved.
        record.verdicts = marks.verdicts;
        record.by_hand = sheet.lines.iter().filter(|line| line.is_kept()).cloned().collect();
        (record.carried, record.replaced) = (marks.carried, marks.replaced);
        record.save(&output)?;
        if let Some(kept) = set_aside {
            Log::set_aside(output.folder(), &kept)?;
        }
        report.warnings.extend(sheet.save(&output)?);
        report.warnings.extend(output.publish()?);
        sheet.check_untouched()?;
        record.scores = Some(marks.scores);
        record.gradebook.written = Some(written);
        record.moves.extend(marks.moves.filter(|moves| !moves.is_empty()));
        record.save(&output)?;
        Ok(report)
    }
}
