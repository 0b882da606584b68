//! Deciding whether a student's grade goes into the gradebook, or is held back.

use std::time::{Duration, SystemTime};

use chomp_classfiles::text::{fold, quoted};
use chomp_classfiles::{Error, Lookup, Points, Result, Student, System};

use super::column::{Column, last_downloaded};
use super::history::Written;
use super::{Attempt, Total};

/// The held-back rows that the instructor asks for, for one run.
#[derive(Clone, Copy, Default)]
pub struct Include<'a> {
    /// Totals with answers that are not marked yet.
    pub unfinished: bool,
    /// Grades that are lower than a score that an earlier SCORM attempt earned.
    pub allow_lower: bool,
    /// Students whose grade in the roster is to be replaced, or `all`.
    pub overwrite: &'a [String],
}

const ALL: &str = "all";

impl Include<'_> {
    /// The places in the roster of the students whom `overwrite` names.
    pub(super) fn named(&self, lookup: &Lookup) -> Result<Vec<usize>> {
        let find = |typed: &String| {
            lookup.find(typed).ok_or_else(|| {
                let typed = quoted(typed);
                Error::refusal(format!(
                    "--overwrite {typed} does not match exactly one student in the class list"
                ))
            })
        };
        self.overwrite.iter().filter(|typed| *typed != ALL).map(find).collect()
    }
}

/// Why a student has no row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hold {
    Excused,
    /// The system would refuse the whole file for this row.
    OldRoster,
    Unfinished,
    /// The roster has a different grade, which neither `grade` nor the package wrote.
    Entered,
    /// The system has this higher score, which an earlier attempt earned.
    EarlierAttempt(Points),
}

impl Column<'_> {
    /// The grade to import. `is_named` is whether `--overwrite` names this student.
    pub(super) fn decide(
        &self,
        (student, total, written): (&Student, &Total, &Written),
        include: Include,
        is_named: bool,
    ) -> Result<Points, Hold> {
        let (grade, listed) = (self.scaled(total), self.listed(student));
        let is_excused = ["ex", "excused", "exempt"].contains(&&*fold(listed.unwrap_or_default()));
        if is_excused && !is_named {
            return Err(Hold::Excused);
        }
        if self.is_older_than_a_hand_in(student, total) && !is_named {
            return Err(Hold::OldRoster);
        }
        let earned = total.attempts.iter().flat_map(|attempt| self.earned_score(attempt));
        let higher: Vec<_> = earned.filter(|&score| self.exceeds(score, grade)).collect();
        // While answers wait, a total of 0 is doubt, and so is one that would lower a score.
        let is_fair_so_far = total.points > Points::default() && higher.is_empty();
        if total.waiting > 0 && !(include.unfinished && is_fair_so_far) {
            return Err(Hold::Unfinished);
        }
        if is_named || include.overwrite.iter().any(|typed| typed == ALL) {
            return Ok(grade);
        }
        let reported = total.attempts.iter().flat_map(|attempt| self.scores(attempt));
        let mut ours = written.grades.iter().copied().chain([grade]).chain(reported);
        if listed.is_some() && !ours.any(|ours| self.lists(student, ours)) {
            return Err(Hold::Entered);
        }
        // The activity's settings choose the attempt that counts there, and the roster shows which.
        let stands = |&score: &Points| listed.is_none() || self.lists(student, score);
        let earlier = total.attempts.iter().skip(1).flat_map(|attempt| self.earned_score(attempt));
        match earlier.filter(|score| higher.contains(score)).filter(stands).max() {
            Some(score) if !include.allow_lower => Err(Hold::EarlierAttempt(score)),
            _ => Ok(grade),
        }
    }

    /// What an attempt has left in the system, on the column's scale.
    pub(super) fn scores(&self, attempt: &Attempt) -> impl Iterator<Item = Points> {
        attempt.percents.iter().map(|percent| self.out_of().share(percent.get() / 100.0))
    }

    /// What its answers earn, on the column's scale.
    pub(super) fn earned(&self, attempt: &Attempt) -> Points {
        self.out_of().share(attempt.earned.over(self.total))
    }

    /// The highest of its scores that its own answers earn.
    fn earned_score(&self, attempt: &Attempt) -> Option<Points> {
        self.scores(attempt).filter(|&score| !self.exceeds(score, self.earned(attempt))).max()
    }

    /// By more than the rounding of a percentage.
    pub(super) fn exceeds(&self, one: Points, other: Points) -> bool {
        let rounding = if self.is_scorm { 0.011 + self.out_of().get() / 1e4 } else { 0.0 };
        one.get() > other.get() + rounding
    }

    /// Whether the roster gives them this grade.
    pub(super) fn lists(&self, student: &Student, grade: Points) -> bool {
        let listed = self.listed(student).and_then(Points::in_table);
        listed.is_some_and(|listed| !self.exceeds(listed, grade) && !self.exceeds(grade, listed))
    }

    /// Moodle refuses a file if any grade in it has changed since the roster was downloaded.
    fn is_older_than_a_hand_in(&self, student: &Student, total: &Total) -> bool {
        let column = last_downloaded(self.roster).filter(|_| self.roster.system == System::Moodle);
        let Some(column) = column else { return false };
        // A spreadsheet rounds the time to `1.80E+09`, which Moodle refuses too.
        let Ok(seconds) = student.cell(column).parse::<u32>() else { return true };
        let downloaded = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds.into());
        // The time is by the student's clock. One in the future is wrong, and no roster would do.
        let is_later = |attempt: &Attempt| {
            let saved = humantime::parse_rfc3339(&attempt.saved);
            saved.is_ok_and(|saved| (downloaded..SystemTime::now()).contains(&saved))
        };
        let is_activity = self.existing.is_some() && fold(&self.heading()).contains("scorm");
        let has_scored = |attempt: &Attempt| attempt.percents.iter().any(|score| score.get() > 0.0);
        let lacks_a_score = is_activity && self.listed(student).is_none();
        total.attempts.iter().any(|one| is_later(one) || lacks_a_score && has_scored(one))
    }
}
