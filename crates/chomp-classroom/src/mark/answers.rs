//! The class's answers in the order of marking, and which of them wait.

use std::collections::HashMap;
use std::ops::Range;

use chomp_classfiles::text::fingerprint;
use chomp_classfiles::{Result, Student};

use super::request::Filter;
use crate::Assignment;
use crate::grade::{Class, Marked, PageMarks, Sheet, Standing};
use crate::record::{CHANGED, Editions, Entry, Line, PageMark, Record};

pub(super) struct Answers<'a> {
    pub assignment: &'a Assignment,
    pub marks: PageMarks,
    /// By exercise, and then in the roster's order.
    pub items: Vec<Item>,
    editions: Editions<'a>,
    class: Class<'a>,
    sheet: Sheet,
    by_print: HashMap<String, usize>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Item {
    pub exercise: usize,
    pub student: usize,
    pub waits: bool,
    is_flagged: bool,
    is_changed: bool,
}

/// All that is known of one answer.
pub(super) struct Shown<'a> {
    pub exercise: usize,
    pub student: &'a Student,
    /// As the machine and the marking sheet have it.
    pub marked: &'a Marked<'a>,
    pub row: Option<&'a Line>,
    pub mark: Option<&'a PageMark>,
    pub standing: Standing<'a>,
}

impl Item {
    pub(super) fn place(&self) -> (usize, usize) {
        (self.exercise, self.student)
    }

    pub(super) fn passes(&self, filter: Filter) -> bool {
        match filter {
            Filter::All => true,
            Filter::Unmarked => self.waits,
            Filter::Flagged => self.is_flagged,
            Filter::Changed => self.is_changed,
        }
    }
}

fn print(student: &Student) -> String {
    fingerprint(format!("{} {}", student.id, student.name))
}

impl Shown<'_> {
    /// Names the answer in a request, and names no student.
    pub(super) fn key(&self) -> String {
        let student = print(self.student);
        format!("{}/{student}/{}", self.marked.part.exercise.id, self.marked.print())
    }

    /// The sheet's note, if an earlier answer was marked there and this one is not marked.
    pub(super) fn changed_on_sheet(&self) -> Option<&str> {
        let row = self.row.filter(|row| row.mark.is_empty() && row.note.starts_with(CHANGED))?;
        matches!(self.standing, Standing::Unmarked).then_some(&row.note)
    }
}

impl<'a> Answers<'a> {
    pub(super) fn new(
        assignment: &'a Assignment,
        record: &'a Record,
        mut sheet: Sheet,
        log: Vec<Entry>,
    ) -> Result<Answers<'a>> {
        let class = Class::without_page_marks(assignment, record, &mut sheet, None, &|_, _, _| ())?;
        let editions = record.editions_to_mark();
        let marks = PageMarks::new(log, &editions, &class.authors);
        // A tab may have been opened under an earlier roster.
        let students = class.authors.register.all();
        let by_print = students.filter_map(|(one, place)| Some((print(one), (*place)?))).collect();
        let mut items = Vec::new();
        for exercise in 0..assignment.parts.len() {
            for (student, work) in class.works.iter().enumerate() {
                let Some(marked) = work.as_ref().map(|work| &work.answers[exercise]) else {
                    continue;
                };
                // A blank that nobody has marked has nothing to show.
                let is_on_page = !marks.at((exercise, student)).is_empty();
                if marked.is_answered() || marked.row.is_some() || is_on_page {
                    items.push(Item { exercise, student, ..Item::default() });
                }
            }
        }
        let mut answers = Answers { assignment, marks, items, editions, class, sheet, by_print };
        answers.update(0..answers.items.len());
        Ok(answers)
    }

    pub(super) fn shown(&self, index: usize) -> Shown<'_> {
        let item @ Item { exercise, student, .. } = self.items[index];
        let work = self.class.works[student].as_ref().expect("an item is part of somebody's work");
        let marked = &work.answers[exercise];
        let row = marked.row.map(|row| &self.sheet.lines[row]);
        let (mark, standing) =
            (self.marks.on(item.place(), marked), self.marks.standing(item.place(), marked, row));
        Shown {
            exercise,
            student: &self.class.roster.students[student],
            marked,
            row,
            mark,
            standing,
        }
    }

    /// Works out again how these items stand.
    pub(super) fn update(&mut self, range: Range<usize>) {
        for index in range {
            let shown = self.shown(index);
            let waits = match shown.standing {
                Standing::Unmarked => shown.marked.points().is_none(),
                Standing::Given(_) => false,
                Standing::Disputed(_) | Standing::Changed(_) => true,
            };
            let is_changed = matches!(shown.standing, Standing::Changed(_))
                || shown.changed_on_sheet().is_some();
            let is_flagged = shown.mark.is_some_and(|mark| mark.is_flagged);
            self.items[index] = Item { waits, is_flagged, is_changed, ..self.items[index] };
        }
    }

    /// The items of one exercise.
    pub(super) fn range(&self, exercise: usize) -> Range<usize> {
        let before = |exercise| self.items.partition_point(|item| item.exercise < exercise);
        before(exercise)..before(exercise + 1)
    }

    /// The item with this [key](Shown::key), and the fingerprint of the answer that it had then.
    pub(super) fn find<'k>(&self, key: &'k str) -> Option<(usize, &'k str)> {
        let [exercise, student, answer] = key.split('/').collect::<Vec<_>>()[..] else {
            return None;
        };
        let place = (self.editions.place(exercise)?, *self.by_print.get(student)?);
        Some((self.items.binary_search_by_key(&place, Item::place).ok()?, answer))
    }

    /// Where the page opens: a written answer if there is one, and one that waits if it can.
    pub(super) fn first(&self) -> Option<usize> {
        let rank = |&index: &usize| {
            let item = &self.items[index];
            (!self.assignment.parts[item.exercise].exercise.is_marked_by_hand(), !item.waits)
        };
        (0..self.items.len()).min_by_key(rank)
    }

    /// The first of these items that the filter lets through.
    pub(super) fn among(
        &self,
        mut items: impl Iterator<Item = usize>,
        filter: Filter,
    ) -> Option<usize> {
        items.find(|&index| self.items[index].passes(filter))
    }

    pub(super) fn comments_on_sheet(&self, exercise: usize) -> impl Iterator<Item = &str> {
        self.class.works.iter().flatten().map(move |work| work.answers[exercise].comment.as_str())
    }

    pub(super) fn count(&self, range: Range<usize>, filter: Filter) -> usize {
        self.items[range].iter().filter(|item| item.passes(filter)).count()
    }
}
