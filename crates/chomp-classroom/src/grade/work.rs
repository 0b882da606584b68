//! One student's work, and what each answer has earned.

use chomp_classfiles::submissions::Saved;
use chomp_classfiles::text::{fingerprint, plain};
use chomp_classfiles::{Points, Student};
use chomp_exercises::{Answer, Mark, Question};

use crate::Assignment;
use crate::assignment::Part;
use crate::record::{Given, Handed, RustVerdict, Score};

pub(crate) enum Verdict {
    Unanswered,
    Marked(Mark),
    Ran(RustVerdict),
    /// The share that it earned before the folder had a record.
    Carried(f64),
    /// Written, or Rust that was not run.
    Waiting,
    /// The machine is not sure, for this reason, so the answer waits too.
    Doubt(String),
}

pub(crate) struct Marked<'a> {
    /// The exercise as it is now, with its points.
    pub part: &'a Part,
    /// What the student was asked, where that is known.
    pub question: Option<Question<'a>>,
    /// The file that the answer, or the blank, comes from.
    pub file: Option<&'a Handed>,
    /// The answer as the file has it.
    pub saved: Option<&'a Saved>,
    /// The answer, naming options and steps as `question` does.
    pub answer: Option<Answer>,
    pub verdict: Verdict,
    /// Whether the question has changed since it was asked.
    pub stale: bool,
    /// From the marking sheet or the marking page. It overrules the verdict.
    pub by_hand: Option<Points>,
    pub comment: String,
    /// Every line, ticked or not. It is empty unless the mark is from the marking page.
    pub rubric: Vec<RubricLine>,
    /// The points that were added to those of the ticked lines, or taken from them.
    pub adjustment: f64,
    /// Which row of the marking sheet is for this answer.
    pub row: Option<usize>,
}

/// A line of the rubric, as it stands for one answer.
#[derive(Clone)]
pub(crate) struct RubricLine {
    /// The same for every answer to one exercise.
    pub id: usize,
    /// HTML.
    pub text: String,
    /// To two decimal places, and negative for a deduction.
    pub points: f64,
    pub is_ticked: bool,
}

impl<'a> Marked<'a> {
    pub(super) fn new(part: &'a Part, verdict: Verdict) -> Marked<'a> {
        let (question, saved, answer, comment) = (None, None, None, String::new());
        Marked {
            part,
            question,
            file: None,
            saved,
            answer,
            verdict,
            stale: false,
            by_hand: None,
            comment,
            rubric: Vec::new(),
            adjustment: 0.0,
            row: None,
        }
    }

    /// What the machine gives, from 0 to 1, if it can say.
    pub(crate) fn by_machine(&self) -> Option<f64> {
        match &self.verdict {
            Verdict::Unanswered => Some(0.0),
            Verdict::Marked(mark) => mark.score,
            Verdict::Ran(ran) => Some(f64::from(ran.passed)),
            Verdict::Carried(share) => Some(*share),
            Verdict::Waiting | Verdict::Doubt(_) => None,
        }
    }

    /// From 0 to 1, once it is marked.
    pub(crate) fn share(&self) -> Option<f64> {
        self.by_hand.map(|points| points.over(self.part.points)).or(self.by_machine())
    }

    pub(crate) fn points(&self) -> Option<Points> {
        self.by_hand.or(self.share().map(|share| self.part.points.share(share)))
    }

    /// The answer and, where the machine is in doubt, the question.
    pub(crate) fn in_words(&self) -> String {
        let Some(saved) = self.saved else { return String::new() };
        let (asked, said) = match (&self.question, &self.answer) {
            (Some(question), Some(answer)) => {
                let board = question.subject().map(|board| format!(" (position {board})"));
                let said = match answer {
                    Answer::Choice(ids) | Answer::Order(ids) => {
                        let items = ids
                            .iter()
                            .flat_map(|id| question.items.iter().find(|item| item.id == *id));
                        items.map(|item| plain(&item.text)).collect::<Vec<_>>().join(" / ")
                    }
                    other => other.to_string(),
                };
                (plain(&question.prompt) + &board.unwrap_or_default(), said)
            }
            _ => saved.in_words(),
        };
        match self.verdict {
            Verdict::Doubt(_) if !asked.is_empty() => format!("Asked: {asked}\nAnswered: {said}"),
            _ => said,
        }
    }

    /// Whether the student gave an answer. Starter code that they did not touch is none.
    pub(crate) fn is_answered(&self) -> bool {
        let starter = self.question.as_ref().and_then(|question| question.starter.as_deref());
        let is_starter = |code: &str| starter.is_some_and(|starter| starter.trim() == code.trim());
        self.saved.is_some()
            && !matches!(&self.answer, Some(Answer::Code(code)) if is_starter(code))
    }

    /// Changes with the question that was answered, which is drawn from the id as it was typed.
    pub(super) fn variant(&self) -> Option<String> {
        let Saved { revision, damage, .. } = self.saved?;
        let subject = self.question.as_ref()?.subject().unwrap_or_default();
        Some(fingerprint(format!("{revision} {subject} {}", damage.is_some())))
    }

    /// Changes when the student answers something else. It is empty for a blank.
    pub(crate) fn print(&self) -> String {
        self.saved.map(print_of).unwrap_or_default()
    }
}

/// The fingerprint by which a mark names the answer that it is for.
pub(super) fn print_of(saved: &Saved) -> String {
    match &saved.answer {
        Some(Answer::Text(text) | Answer::Code(text)) => fingerprint(text),
        Some(answer) => fingerprint(format!("{} {answer}", saved.revision)),
        None => String::new(),
    }
}

pub(crate) struct Work<'a> {
    pub source: Source<'a>,
    /// One for each exercise, in order.
    pub answers: Vec<Marked<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    File(&'a Handed),
    /// Marks that the instructor entered for a student with no file.
    Paper,
    /// A file that was graded before the folder had a record, and so was not kept.
    Carried(&'a Score),
}

impl<'a> Work<'a> {
    pub(super) fn carried(assignment: &'a Assignment, score: &'a Score) -> Work<'a> {
        let carried = |part: &'a Part| {
            let given = score.marks.iter().find(|given| given.exercise == part.exercise.id);
            let share = given.and_then(|given| Some(given.points?.over(given.out_of)));
            Marked::new(part, share.map_or(Verdict::Waiting, Verdict::Carried))
        };
        let answers = assignment.parts.iter().map(carried).collect();
        Work { source: Source::Carried(score), answers }
    }

    pub(crate) fn total(&self) -> Points {
        self.answers.iter().filter_map(Marked::points).sum()
    }

    /// How many answers are not marked yet.
    pub(crate) fn waiting(&self) -> usize {
        self.answers.iter().filter(|marked| marked.points().is_none()).count()
    }

    pub(super) fn score(&self, student: &Student) -> Score {
        let given = |marked: &Marked| Given {
            exercise: marked.part.exercise.id.clone(),
            points: marked.points(),
            out_of: marked.part.points,
            answer: (!matches!(self.source, Source::Carried(_))).then(|| marked.print()),
            variant: marked.variant(),
            by_hand: marked.by_hand.is_some(),
        };
        let marks = self.answers.iter().map(given).collect();
        Score { id: student.id.clone(), name: student.name.clone(), marks }
    }
}
