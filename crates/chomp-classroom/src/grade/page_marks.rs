//! The marks from the marking page, and how each stands with the answer and the marking sheet.

use std::collections::HashMap;

use chomp_classfiles::Points;
use chomp_classfiles::text::{fingerprint, quoted};

use super::hand_marks::Place;
use super::{Authors, Class, Marked, Sheet, Verdict, points_of};
use crate::record::{CHANGED, Editions, Entry, Line, PageMark, Rubric, SHEET};

/// How a note on the sheet starts that tells of the page.
const NOTE: &str = "chomp mark: ";

pub(crate) struct PageMarks {
    /// One for each exercise.
    pub rubrics: Vec<Rubric>,
    /// What the log has of each of those.
    saved: Vec<Option<Rubric>>,
    /// One for each answer that the student has given, with the last to be changed at the end.
    marks: HashMap<Place, Vec<PageMark>>,
}

pub(crate) enum Standing<'a> {
    /// The page gives no mark, so the sheet's or the machine's counts.
    Unmarked,
    Given(Points),
    /// The page gives this, and the sheet gives something else.
    Disputed(Points),
    /// Only an earlier answer has been marked.
    Changed(&'a PageMark),
}

impl PageMarks {
    pub(crate) fn new(log: Vec<Entry>, editions: &Editions, authors: &Authors) -> PageMarks {
        let parts = &editions.current.parts;
        let (saved, marks) = (vec![None; parts.len()], HashMap::new());
        let mut all = PageMarks { rubrics: Vec::new(), saved, marks };
        for entry in log {
            match entry {
                Entry::Rubric(rubric) => {
                    let Some(exercise) = editions.place(&rubric.exercise) else { continue };
                    all.saved[exercise] = Some(rubric);
                }
                Entry::Mark(mark) => {
                    let Some(exercise) = editions.place(&mark.exercise) else { continue };
                    let author =
                        authors.of_mark((&mark.student, &mark.name), exercise, &mark.answer);
                    let Some(student) = author else { continue };
                    all.put((exercise, student), mark);
                }
            }
        }
        let rubric = |(exercise, part)| {
            let saved: &Option<Rubric> = &all.saved[exercise];
            let lines = saved.as_ref().map_or(&[][..], |rubric| &rubric.lines);
            Rubric::of(part, lines, |line| all.ticks(exercise, line) > 0)
        };
        all.rubrics = parts.iter().enumerate().map(rubric).collect();
        all
    }

    pub(crate) fn put(&mut self, place: Place, mark: PageMark) {
        let marks = self.marks.entry(place).or_default();
        marks.retain(|old| old.answer != mark.answer);
        marks.push(mark);
    }

    /// Whether the log has the exercise's rubric like this.
    pub(crate) fn is_saved(&self, exercise: usize, rubric: &Rubric) -> bool {
        self.saved[exercise].as_ref() == Some(rubric)
    }

    pub(crate) fn put_saved(&mut self, exercise: usize, rubric: Rubric) {
        (self.saved[exercise], self.rubrics[exercise]) = (Some(rubric.clone()), rubric);
    }

    /// For any of the student's answers to the exercise.
    pub(crate) fn at(&self, place: Place) -> &[PageMark] {
        self.marks.get(&place).map_or(&[], Vec::as_slice)
    }

    /// For the answer that counts now.
    pub(crate) fn on(&self, place: Place, marked: &Marked) -> Option<&PageMark> {
        self.at(place).iter().find(|mark| mark.answer == marked.print())
    }

    pub(crate) fn for_exercise(&self, exercise: usize) -> impl Iterator<Item = &PageMark> {
        self.marks.iter().filter(move |(place, _)| place.0 == exercise).flat_map(|(_, marks)| marks)
    }

    /// How many answers have this line.
    pub(crate) fn ticks(&self, exercise: usize, line: usize) -> usize {
        self.for_exercise(exercise).filter(|mark| mark.ticked.contains(&line)).count()
    }

    /// `marked` has the marks of the machine and of `row`, its row on the sheet.
    pub(crate) fn standing(
        &self,
        place: Place,
        marked: &Marked,
        row: Option<&Line>,
    ) -> Standing<'_> {
        let Some(mark) = self.on(place, marked).filter(|mark| mark.is_given()) else {
            let was_marked = |old: &&PageMark| {
                (old.is_given() || !old.comment.is_empty()) && old.answer != marked.print()
            };
            let earlier = self.at(place).iter().rfind(was_marked);
            return earlier
                .filter(|_| marked.by_hand.is_none())
                .map_or(Standing::Unmarked, Standing::Changed);
        };
        let points = self.rubrics[place.0].score(mark, marked.part.points);
        let differs = |row: &Line| {
            !row.mark.is_empty() && marked.by_hand != Some(points) && !mark.is_over(row)
        };
        if row.is_some_and(differs) { Standing::Disputed(points) } else { Standing::Given(points) }
    }

    /// Gives the marks and the comments, and notes them on the sheet for whoever marks there.
    pub(super) fn give(&self, class: &mut Class, sheet: &mut Sheet) {
        for line in sheet.lines.iter_mut().filter(|line| line.note.starts_with(NOTE)) {
            line.note.clear();
        }
        for &place in self.marks.keys() {
            let Some(work) = &mut class.works[place.1] else { continue };
            let marked = &mut work.answers[place.0];
            let row = marked.row.map(|row| &mut sheet.lines[row]);
            let note = self.give_one(place, marked, row.as_deref());
            if let Some((row, note)) = row.zip(note) {
                row.note = format!("{NOTE}{note}");
            }
        }
    }

    /// Returns the note for the answer's row.
    fn give_one(&self, place: Place, marked: &mut Marked, row: Option<&Line>) -> Option<String> {
        let (standing, mark) = (self.standing(place, marked, row), self.on(place, marked));
        let is_overruled =
            mark.zip(row).is_some_and(|(mark, row)| mark.is_given() && mark.is_over(row));
        let own = mark.map_or("", |mark| &mark.comment);
        if is_overruled || own.contains(&marked.comment) {
            marked.comment = own.to_owned();
        } else if !marked.comment.contains(own) {
            marked.comment = format!("{own}\n\n{}", marked.comment);
        }
        let why = match standing {
            Standing::Unmarked => return None,
            Standing::Given(points) => {
                let (mark, rubric) = (mark?, &self.rubrics[place.0]);
                marked.by_hand = Some(points);
                marked.rubric = rubric.lines_for(marked, &mark.ticked);
                let adjustment = mark.adjustment.filter(|_| !rubric.lines.is_empty());
                marked.adjustment = points_of(adjustment.unwrap_or(0.0), marked.part.points);
                let instead =
                    if is_overruled { ", which was chosen over this row's mark" } else { "" };
                return Some(format!("marked {points}{instead}"));
            }
            Standing::Disputed(points) => format!(
                "{SHEET} gives {} and the marking page gives {points}; choose with `chomp mark`",
                quoted(&row?.mark)
            ),
            Standing::Changed(_) => CHANGED.to_owned(),
        };
        (marked.by_hand, marked.verdict) = (None, Verdict::Doubt(why.clone()));
        Some(why)
    }
}

impl PageMark {
    /// Whether the marker has chosen this mark over the row, as the row is now.
    pub(crate) fn is_over(&self, row: &Line) -> bool {
        self.overrules.as_ref().is_some_and(|print| *print == row.typed_print())
    }
}

impl Line {
    /// Changes when another mark or comment is typed, but not when the mark is scaled.
    pub(crate) fn typed_print(&self) -> String {
        let typed = self.as_typed.map(|(mark, _)| mark).or(Points::parse(&self.mark));
        let mark = typed.map_or(self.mark.clone(), |mark| mark.to_string());
        fingerprint(format!("{mark} {}", self.comment))
    }
}
