//! What the instructor must know before importing a column of grades.

use chomp_classfiles::text::{first_few, fold, quoted};
use chomp_classfiles::{Points, System};
use chomp_text::words::counted;

use super::column::{Column, last_downloaded};
use super::draft::Row;
use super::holds::Hold;

/// A sentence on the students who have no grade because their answers wait.
pub(super) fn unfinished(rows: &[Row]) -> Option<String> {
    let count = rows.iter().filter(|row| row.hold == Some(Hold::Unfinished)).count();
    (count > 0).then(|| {
        format!(
            "It leaves out {} whose answers are not all marked. To give them their points so far, \
             grade again with --unfinished.",
            counted(count, "student")
        )
    })
}

impl Column<'_> {
    /// A sentence to a line.
    pub(super) fn how_to_import(&self, rows: &[Row]) -> Vec<String> {
        let (system, heading) = (self.roster.system, quoted(&self.heading()));
        let (out_of, total) = (self.out_of(), self.total);
        let graded = rows.iter().filter(|row| row.grade.is_some()).count();
        let mut steps = vec![format!("It has a grade for {}.", counted(graded, "student"))];
        steps.extend(unfinished(rows));
        if out_of != total {
            steps.push(format!("Its grades are scaled from {total} points to {out_of}, which is the maximum for this column."));
        }
        if system == System::List {
            return steps;
        }
        if self.is_scorm {
            steps.push(
                "Import it after the deadline, because work that is handed in later may not replace an imported grade."
                    .into(),
            );
        }
        let sets_maximum = matches!(system, System::Canvas | System::Blackboard);
        if !sets_maximum && self.stated.or(self.told).is_none() {
            let place = match system {
                System::Moodle | System::MoodleWorksheet => "Moodle's settings for this column",
                _ => "your gradebook",
            };
            steps.push(format!(
                "The grades are out of {total}. In {place}, set the maximum grade to {total}. If it \
                 has to be another number, such as 100, grade again with --out-of 100."
            ));
        }
        if self.existing.is_none() && (sets_maximum || system == System::Moodle) {
            steps.push(format!(
                "{heading} will be a new column in your gradebook. To fill a column that you \
                 already have, grade again with --column and its name in quotes."
            ));
        }
        match system {
            System::Canvas => {
                steps.push("In Canvas: Grades, Import, and check the changes that it lists.".into())
            }
            System::Blackboard => {
                steps.push("In Blackboard: Grade Center, Work Offline, Upload.".into())
            }
            System::MoodleWorksheet => steps
                .push("In Moodle: the assignment's submissions, Upload grading worksheet.".into()),
            System::Moodle => {
                steps.push(self.moodles_import());
                let item = match self.existing {
                    Some(_) => "the grade item of that name",
                    None => "“New grade item”",
                };
                steps.push(format!("Then, under Grade item mappings, set {heading} to {item}."));
            }
            _ => steps.push(format!("{system} has no import for it, so copy the grades by hand.")),
        }
        steps.push(
            "Before you grade again, download your gradebook again and give it as --roster, so that grades you entered there are kept.".into(),
        );
        steps
    }

    fn moodles_import(&self) -> String {
        let lacks_email = self.roster.students.iter().any(|one| one.email.is_empty());
        let by = if lacks_email { "ID number" } else { "Email address" };
        format!("In Moodle: Grades, Import, CSV file. Map from {by} to {by}.")
    }

    pub(super) fn how_to_import_comments(&self) -> Vec<String> {
        match self.roster.system {
            System::Moodle => {
                let then = "Then set Feedback to the feedback for this assignment's grade item.";
                let mut steps = vec![self.moodles_import(), then.into()];
                if self.existing.is_some() && self.comments_column().is_none() {
                    let keep = "To keep comments that you typed there, download the gradebook with \
                                “Include feedback in export”.";
                    steps.push(keep.into());
                }
                steps
            }
            System::MoodleWorksheet => {
                vec!["The worksheet of grades has them too, so upload only that.".into()]
            }
            _ => {
                vec!["You can ignore it, because the feedback pages have the same comments.".into()]
            }
        }
    }

    pub(super) fn cautions(&self, rows: &[Row]) -> Vec<String> {
        let (system, title, mut cautions) = (self.roster.system, fold(self.title), Vec::new());
        let totals = ["current", "final", "override"]
            .map(|a| ["score", "points", "grade"].map(|b| format!("{a}{b}")));
        if system == System::Canvas
            && totals.as_flattened().iter().any(|total| title.contains(total))
        {
            let title = quoted(self.title);
            cautions.push(format!(
                "Canvas ignores a column headed {title}; choose another with --column"
            ));
        }
        cautions.extend(self.old_roster(rows));
        cautions.extend(rows.iter().filter_map(|row| self.held_back(row)));
        cautions.extend(rows.iter().filter_map(|row| self.unearned(row)));
        cautions
    }

    fn old_roster(&self, rows: &[Row]) -> Option<String> {
        let held: Vec<_> = rows.iter().filter(|row| row.hold == Some(Hold::OldRoster)).collect();
        let names: Vec<_> = held.iter().map(|row| row.student.label()).collect();
        let time = held.first()?.student.cell(last_downloaded(self.roster)?);
        let why = match time.parse::<u32>() {
            Ok(_) => "you downloaded the gradebook before they handed in".into(),
            Err(_) => format!("a spreadsheet has changed the time of download to {}", quoted(time)),
        };
        Some(format!(
            "held back: {}: {why}, so Moodle would refuse the import; download the gradebook again, \
             and grade with it as --roster",
            first_few(names)
        ))
    }

    fn held_back(&self, row: &Row) -> Option<String> {
        let (who, grade) = (row.student.label(), self.scaled(row.total?));
        let listed = quoted(self.listed(row.student).unwrap_or_default());
        let overwrite = format!("to import {grade}, add --overwrite with their id");
        let why = match row.hold? {
            Hold::Excused => format!("your gradebook has them excused, as {listed}; {overwrite}"),
            Hold::Entered if self.is_scorm => format!(
                "your gradebook has {listed}, which is not from chomp or from this report; if they \
                 have handed in again, download the report again, or else, {overwrite}"
            ),
            Hold::Entered => {
                format!("your gradebook has {listed}, which chomp did not write; {overwrite}")
            }
            Hold::EarlierAttempt(score) => format!(
                "an earlier attempt earned {score}, and their last earns {grade}; to import \
                 {grade}, add --allow-lower"
            ),
            Hold::OldRoster | Hold::Unfinished => return None,
        };
        Some(format!("held back: {who}: {why}"))
    }

    /// A score that an attempt's own answers do not earn, unless the roster shows that it is gone.
    fn unearned(&self, row: &Row) -> Option<String> {
        let (student, total) = (row.student, row.total?);
        let stands = |score: Points| self.listed(student).is_none() || self.lists(student, score);
        let scores = total
            .attempts
            .iter()
            .flat_map(|attempt| self.scores(attempt).map(|score| (score, self.earned(attempt))));
        let (score, earned) =
            scores.filter(|&(score, earned)| self.exceeds(score, earned) && stands(score)).max()?;
        let next = match row.grade {
            Some(grade) => format!("grades.csv corrects it to {grade}"),
            None => "it stays until grades.csv has a grade for them".into(),
        };
        Some(format!(
            "score not earned: {}: the SCORM package reported {score}, but the answers that it marks \
             earn {earned}; {next}",
            student.label()
        ))
    }
}
