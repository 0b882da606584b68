//! Answering the page's requests, while the folder stays as it was read.

use std::path::Path;

use chomp_classfiles::Result;
use chomp_classfiles::paper::without_controls;
use chomp_course::Course;

use super::answers::Answers;
use super::page::{self, View};
use super::request::{Action, Filter, MarkingRequest};
use crate::grade::grade_again;
use crate::record::Log;

const GONE: &str =
    "That was not saved, because the answer has been withdrawn or its student has changed.";
const REPLACED: &str =
    "This student has handed in a new answer. Your marking stays with the earlier one.";

pub(super) struct Session<'a> {
    pub folder: &'a Path,
    pub course: Option<&'a Course>,
    pub answers: Answers<'a>,
    pub log: Log,
}

impl Session<'_> {
    pub(super) fn answer(&mut self, request: &MarkingRequest) -> Result<String> {
        let found = self.answers.find(&request.at);
        let mut at = found.map(|(index, _)| index).or_else(|| self.answers.first());
        let (mut notice, mut finished) = ("", None);
        match (request.action, found, at) {
            (Action::Finish, ..) => finished = Some(grade_again(self.folder, self.course)?),
            (Action::Mark(change), Some((index, answer)), _) => {
                self.change_mark(index, answer, change, request)?;
                if answer != self.answers.shown(index).marked.print() {
                    notice = REPLACED;
                }
            }
            (Action::Rubric(change), Some((index, _)), _) => {
                self.change_rubric(index, change, request)?
            }
            (Action::Mark(_) | Action::Rubric(_), None, _) => notice = GONE,
            (_, _, Some(from)) => match self.destination(from, request) {
                Ok(to) => at = Some(to),
                Err(why) => notice = why,
            },
            _ => {}
        }
        let (names, filter) = (request.names, request.filter);
        let view = View { answers: &self.answers, at, names, filter, notice, finished };
        Ok(without_controls(page::main(&view)).0)
    }

    /// Where a request leads, or else why it leads nowhere.
    fn destination(&self, from: usize, request: &MarkingRequest) -> Result<usize, &'static str> {
        let (answers, filter) = (&self.answers, request.filter);
        let (before, after) = (0..from, from + 1..answers.items.len());
        let none = "There is no other answer of the kind chosen under Show.";
        match request.action {
            Action::Next => answers.among(after, filter).ok_or("This is the last answer."),
            Action::Previous => {
                answers.among(before.rev(), filter).ok_or("This is the first answer.")
            }
            Action::Onward if matches!(filter, Filter::All | Filter::Unmarked) => {
                let why = match answers.items[from].waits {
                    true => "This is the only answer that is not marked yet.",
                    false => {
                        "Every answer is marked. Press Finish to save the grades and the feedback as files."
                    }
                };
                answers.among(after.chain(before), Filter::Unmarked).ok_or(why)
            }
            Action::Onward => answers.among(after.chain(before), filter).ok_or(none),
            Action::Filter => {
                let all = [from].into_iter().chain(after).chain(before);
                answers
                    .among(all, filter)
                    .ok_or("There is no answer of the kind chosen under Show.")
            }
            Action::Question => {
                let exercise =
                    answers.assignment.exercise_ids().iter().position(|id| *id == request.value);
                let range = exercise.map(|exercise| answers.range(exercise)).unwrap_or_default();
                let wanted = if filter == Filter::All { Filter::Unmarked } else { filter };
                let first =
                    answers.among(range.clone(), wanted).or(answers.among(range, Filter::All));
                first.ok_or("Nobody has answered that question.")
            }
            _ => Ok(from),
        }
    }
}
