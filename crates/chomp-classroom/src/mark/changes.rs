//! Changing a mark or a rubric. A change is made to the mark as it is saved, so two tabs that
//! change different parts of it undo nothing of each other's.

use chomp_classfiles::text::{quoted, tidy};
use chomp_classfiles::{Error, Points, Result};

use super::comments;
use super::request::{MarkChange, MarkingRequest, RubricChange};
use super::session::Session;
use crate::grade::Standing;
use crate::record::{Criterion, Entry, PageMark, Rubric};

pub(super) const LONGEST_LINE: usize = 500;

impl Session<'_> {
    /// `answer` is the fingerprint of the answer that the marker was reading.
    pub(super) fn change_mark(
        &mut self,
        index: usize,
        answer: &str,
        change: MarkChange,
        request: &MarkingRequest,
    ) -> Result<()> {
        let (shown, place) = (self.answers.shown(index), self.answers.items[index].place());
        let (rubric, part) = (&self.answers.marks.rubrics[shown.exercise], shown.marked.part);
        let old = self.answers.marks.at(place).iter().find(|mark| mark.answer == answer);
        let mut mark = PageMark {
            student: shown.student.id.clone(),
            name: shown.student.name.clone(),
            exercise: part.exercise.id.clone(),
            answer: answer.to_owned(),
            ..old.cloned().unwrap_or_default()
        };
        let MarkingRequest { line, value, was, .. } = request;
        match change {
            MarkChange::Tick => {
                position(rubric, *line)?;
                mark.ticked.retain(|id| id != line);
                mark.ticked.extend((value == "true").then_some(line));
            }
            MarkChange::Adjust if value.trim().is_empty() => mark.adjustment = None,
            MarkChange::Adjust => mark.adjustment = Some(share(value, part.points)?),
            MarkChange::NoPoints => (mark.ticked, mark.adjustment) = (Vec::new(), Some(0.0)),
            MarkChange::AllPoints => {
                // An added line is often another way to the same points.
                let wanted = rubric.lines.iter().filter(|line| !line.is_added && line.share > 0.0);
                mark.ticked = wanted.map(|line| line.id).collect();
                let short = 1.0 - rubric.share_of(&mark.ticked);
                mark.adjustment = (short > 1e-9).then_some(short);
            }
            MarkChange::Unmark => {
                (mark.ticked, mark.adjustment, mark.overrules) = Default::default()
            }
            MarkChange::Comment => mark.comment = comments::merged(&mark.comment, was, value)?,
            MarkChange::Flag => mark.is_flagged = value == "true",
            MarkChange::KeepMine => mark.overrules = Some(value.clone()),
            MarkChange::KeepEarlier => {
                if let Standing::Changed(earlier) = shown.standing {
                    (mark.ticked, mark.adjustment) = (earlier.ticked.clone(), earlier.adjustment);
                    mark.comment = comments::merged(&mark.comment, "", &earlier.comment)?;
                }
            }
        }
        // A tick means nothing without the rubric that it was made in.
        self.save_rubric(shown.exercise, rubric.clone())?;
        self.log.append(&Entry::Mark(mark.clone()))?;
        self.answers.marks.put(place, mark);
        self.answers.update(index..index + 1);
        Ok(())
    }

    pub(super) fn change_rubric(
        &mut self,
        index: usize,
        change: RubricChange,
        request: &MarkingRequest,
    ) -> Result<()> {
        let exercise = self.answers.items[index].exercise;
        let out_of = self.answers.assignment.parts[exercise].points;
        let mut rubric = self.answers.marks.rubrics[exercise].clone();
        let MarkingRequest { line, value, points, .. } = request;
        let added = |rubric: &Rubric| {
            let at = position(rubric, *line)?;
            let why = "that line comes from the exercise's rubric; to change it, edit the exercise's file";
            rubric.lines[at].is_added.then_some(at).ok_or(Error::refusal(why))
        };
        match change {
            RubricChange::Points => {
                let at = position(&rubric, *line)?;
                rubric.lines[at].share = share(value, out_of)?;
            }
            RubricChange::Add => {
                let id = rubric.lines.iter().map(|line| line.id + 1).max().unwrap_or(0);
                let (text, share) = (wording(value)?, share(points, out_of)?);
                rubric.lines.push(Criterion { id, text, is_added: true, share });
            }
            RubricChange::Reword => {
                let at = added(&rubric)?;
                rubric.lines[at].text = wording(value)?;
            }
            RubricChange::Remove if self.answers.marks.ticks(exercise, *line) > 0 => {
                return Err(Error::refusal(
                    "that line is ticked on some answers; untick it on those answers first",
                ));
            }
            RubricChange::Remove => drop(rubric.lines.remove(added(&rubric)?)),
        }
        self.save_rubric(exercise, rubric)?;
        self.answers.update(self.answers.range(exercise));
        Ok(())
    }

    fn save_rubric(&mut self, exercise: usize, rubric: Rubric) -> Result<()> {
        if !self.answers.marks.is_saved(exercise, &rubric) {
            self.log.append(&Entry::Rubric(rubric.clone()))?;
            self.answers.marks.put_saved(exercise, rubric);
        }
        Ok(())
    }
}

fn position(rubric: &Rubric, id: usize) -> Result<usize> {
    let found = rubric.lines.iter().position(|line| line.id == id);
    found.ok_or(Error::refusal("that line has been removed from the rubric"))
}

/// Typed points, which may be negative, as a share of `out_of`.
fn share(typed: &str, out_of: Points) -> Result<f64> {
    let plain = chomp_text::typed_value(typed);
    let deduction = plain.strip_prefix('-');
    let size = Points::parse(deduction.unwrap_or(typed)).filter(|&size| size <= out_of);
    let size = size.ok_or_else(|| {
        Error::refusal(format!("{} is not a number from −{out_of} to {out_of}", quoted(typed)))
    })?;
    let share = if size == Points::default() { 0.0 } else { size.over(out_of) };
    Ok(if deduction.is_some() { -share } else { share })
}

fn wording(typed: &str) -> Result<String> {
    let text = tidy(typed);
    let fits = (1..=LONGEST_LINE).contains(&text.chars().count());
    let why = format!("a line of the rubric needs from 1 to {LONGEST_LINE} characters");
    fits.then_some(text).ok_or(Error::refusal(why))
}
