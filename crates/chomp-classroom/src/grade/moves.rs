//! Which scores have moved since the last run, and why.

use chomp_classfiles::{Points, Student};

use super::work::{Marked, Source, Verdict, Work};
use super::{Authors, Class};
use crate::record::{Editions, Given, Move, Score};

/// The scores of the last run, in the roster's order, and those of students who have left it.
pub(super) struct Before<'a> {
    scores: Vec<Option<&'a Score>>,
    left: Vec<&'a Score>,
    editions: &'a Editions<'a>,
}

impl<'a> Before<'a> {
    pub(super) fn new(
        scores: &'a [Score],
        students: usize,
        authors: &Authors,
        editions: &'a Editions<'a>,
    ) -> Before<'a> {
        let mut before = Before { scores: vec![None; students], left: vec![], editions };
        for score in scores {
            match authors
                .student(&score.id, &score.name)
                .filter(|&student| before.scores[student].is_none())
            {
                Some(student) => before.scores[student] = Some(score),
                None => before.left.push(score),
            }
        }
        before
    }

    pub(super) fn given(&self, student: usize, place: usize) -> Option<&'a Given> {
        let marks = &self.scores[student]?.marks;
        marks.iter().find(|given| self.editions.place(&given.exercise) == Some(place))
    }

    pub(super) fn moves(&self, class: &Class) -> Vec<Move> {
        let moved = |(index, (student, work)): (usize, (&Student, &Option<Work>))| {
            let why = match (self.scores[index], work) {
                (None, None) => vec![],
                (None, Some(work)) => vec![arrival(work)],
                (Some(_), None) => vec!["none of their files or marks is counted any more".into()],
                (Some(old), Some(work)) => self.differences(index, old, work),
            };
            let (from, to) = (self.scores[index].map(Score::total), work.as_ref().map(Work::total));
            (!why.is_empty()).then(|| Move { who: student.label(), from, to, why })
        };
        let left = self.left.iter().map(|score| Move {
            who: Student::known_as(&score.id, &score.name).label(),
            from: Some(score.total()),
            to: None,
            why: vec![
                "they are not in the class any more, but their files and your marks are kept"
                    .into(),
            ],
        });
        let class = class.roster.students.iter().zip(&class.works);
        class.enumerate().filter_map(moved).chain(left).collect()
    }

    fn differences(&self, student: usize, old: &Score, work: &Work) -> Vec<String> {
        let shown = |points: Option<Points>| points.map_or("not marked".into(), |p| p.to_string());
        let changed = work.answers.iter().enumerate().filter_map(|(place, marked)| {
            let (id, now) = (&marked.part.exercise.id, shown(marked.points()));
            match self.given(student, place) {
                None => Some(format!("{id} is new ({now})")),
                Some(old) if old.points == marked.points() => None,
                Some(old) => {
                    let (before, why) = (shown(old.points), causes(old, marked, work));
                    Some(format!("{id} was {before}, and is now {now} ({why})"))
                }
            }
        });
        let gone = old.marks.iter().filter(|given| self.editions.place(&given.exercise).is_none());
        let gone = gone.map(|given| {
            format!("{} ({}) was removed from the assignment", given.exercise, shown(given.points))
        });
        changed.chain(gone).collect()
    }
}

fn arrival(work: &Work) -> String {
    match work.source {
        Source::File(file) if file.given_to.is_some() => format!("you gave them {}", file.name()),
        Source::File(file) => format!("{} counts now", file.name()),
        Source::Paper => "you marked their work by hand".into(),
        Source::Carried(_) => "graded by an earlier version of chomp".into(),
    }
}

/// Why an answer's points are not what they were. There may be two reasons at once.
fn causes(old: &Given, now: &Marked, work: &Work) -> String {
    let out_of = now.part.points;
    let both = old.points.zip(now.points()).filter(|_| old.out_of != out_of);
    let scaled =
        both.map(|_| format!("scaled, as it is now out of {out_of} and not {}", old.out_of));
    // Each of the two was rounded to a hundredth of a point.
    let is_same_share = |(before, after): (Points, Points)| {
        let (then, now) = (old.out_of.get(), out_of.get());
        (before.get() * now - after.get() * then).abs() <= 0.00501 * (then + now)
    };
    let other = (!both.is_some_and(is_same_share)).then(|| cause(old, now, work));
    other.into_iter().chain(scaled).collect::<Vec<_>>().join(", and ")
}

/// Why it has earned another share of its points.
fn cause(old: &Given, now: &Marked, work: &Work) -> String {
    let is_other_question = old.variant.as_ref().zip(now.variant()).is_some_and(|(a, b)| *a != b);
    let is_other_answer = old.answer.as_ref().is_some_and(|old| *old != now.print());
    let new_file = now.file.filter(|_| is_other_answer || is_other_question);
    match (&now.verdict, new_file) {
        (_, Some(file)) if now.by_hand.is_some() => {
            format!("{} counts now, with your mark for it", file.name())
        }
        _ if now.by_hand.is_some() => "you marked it".into(),
        (Verdict::Doubt(why), _) => why.clone(),
        (_, Some(file)) => format!("{} counts now", file.name()),
        _ if old.by_hand => "your mark was taken off".into(),
        _ if matches!(work.source, Source::Paper) => {
            "none of their files is counted any more".into()
        }
        _ if old.answer.is_none() => "marked again, from the file".into(),
        (Verdict::Ran(_), _) if old.points.is_none() => "the code was run".into(),
        (Verdict::Ran(_), _) => "the code was judged again".into(),
        (Verdict::Waiting, _) => "the exercise has changed, so its code must be run again".into(),
        _ if old.points.is_none() => "the answer can now be marked automatically".into(),
        _ => "the right answer was corrected".into(),
    }
}
