//! The marking page's HTML: the bar, the question, the answer and the solution.
//!
//! The script reads three attributes. `data-do` is the action that a control asks for, `data-key`
//! is the key that presses it, and an element whose `data-for` changes is replaced whole.

use chomp_assets::MARK_STYLES;
use chomp_classfiles::Report;
use chomp_classfiles::paper::document;
use chomp_exercises::{Answer, Question};
use chomp_text::words::counted;
use chomp_text::writing::typeset;
use maud::{Markup, PreEscaped, html};

use super::answers::{Answers, Shown};
use super::panel;
use super::request::Filter;
use crate::assignment::markup::{board, items, prompt, solution};
use crate::grade::{NEW_POINTS, Verdict};
use crate::gradebook::NEW_GRADE;

/// The page before it has asked for anything. It holds nothing of the class, and needs
/// `chomp_assets::MARK_SCRIPT` at `mark.js`.
pub fn marking_page() -> String {
    let body = html! {
        body {
            p #failure role="alert" {}
            main { p.opening { "Opening the class folder…" } }
            script type="module" src="mark.js" {}
        }
    };
    document("Marking", html! {}, MARK_STYLES, body).0
}

pub(super) struct View<'a> {
    pub answers: &'a Answers<'a>,
    /// `None` if nobody has answered anything.
    pub at: Option<usize>,
    pub names: bool,
    pub filter: Filter,
    pub notice: &'a str,
    /// What finishing has just written.
    pub finished: Option<Report>,
}

pub(super) fn main(view: &View) -> Markup {
    let shown = view.at.map(|at| (at, view.answers.shown(at)));
    let key = shown.as_ref().map(|(_, shown)| shown.key()).unwrap_or_default();
    html! {
        main data-at=(key) {
            (bar(view))
            p #notice role="status" { (view.notice) }
            @if let Some(report) = &view.finished {
                (finished(view.answers, report))
            } @else if let Some((at, shown)) = &shown {
                .columns data-for="marking" {
                    (asked(view.answers, shown))
                    (answer(view, *at, shown))
                    (panel::panel(view.answers, shown))
                    (model(shown))
                }
            } @else {
                p.opening data-for="nothing" { "Nobody has handed in an answer yet." }
            }
        }
    }
}

/// The hint for a control's key.
pub(super) fn key(key: &str) -> Markup {
    html! { kbd aria-hidden="true" { (key) } }
}

fn bar(view: &View) -> Markup {
    let answers = view.answers;
    let (all, current) = (0..answers.items.len(), view.at.map(|at| answers.items[at].exercise));
    let here = current.map(|exercise| answers.range(exercise)).unwrap_or_default();
    let (left, left_in_all) = (
        answers.count(here.clone(), Filter::Unmarked),
        answers.count(all.clone(), Filter::Unmarked),
    );
    html! {
        header {
            h1 { (answers.assignment.title) }
            label.chomp-field {
                span { "Question" (key("Q")) }
                select #question data-do="question" data-key="q" {
                    @for (exercise, part) in answers.assignment.parts.iter().enumerate() {
                        @let range = answers.range(exercise);
                        @let left = answers.count(range.clone(), Filter::Unmarked);
                        option value=(part.exercise.id) selected[current == Some(exercise)] disabled[range.is_empty()] {
                            (exercise + 1) ". " (part.exercise.title) @if left > 0 { " (" (left) " left)" }
                        }
                    }
                }
            }
            label.chomp-field {
                span { "Show" (key("S")) }
                select #filter data-do="filter" data-key="s" {
                    @for (filter, name, words) in Filter::NAMED {
                        option value=(name) selected[filter == view.filter] {
                            (words) @if filter != Filter::All { " (" (answers.count(all.clone(), filter)) ")" }
                        }
                    }
                }
            }
            p #left {
                progress aria-label="Marked" value=(here.len() - left) max=(here.len().max(1)) {}
                span {
                    b { (here.len() - left) } " of " (here.len()) " marked"
                    @if left_in_all > left { ", and " (left_in_all - left) " to mark in other questions" }
                }
            }
            button #names .chomp-button data-key="n" aria-pressed=(view.names) { "Names" (key("N")) }
            button #finish .chomp-button .primary[left_in_all == 0] data-do="finish" { "Finish" }
        }
    }
}

fn asked(answers: &Answers, shown: &Shown) -> Markup {
    let marked = shown.marked;
    let picked = if let Some(Answer::Choice(ids)) = &marked.answer { &ids[..] } else { &[] };
    html! {
        section #asked aria-label="Question" {
            h2 { (shown.exercise + 1) ". " (marked.part.exercise.title) }
            @if let Some(question) = &marked.question {
                (prompt(question))
                (items(question, picked))
                (board(answers.assignment, question, marked.answer.as_ref()))
            } @else if let Some(saved) = marked.saved {
                p { (saved.in_words().0) }
            }
            @if marked.stale { p.aside { "The exercise was edited after this student was given it." } }
        }
    }
}

fn answer(view: &View, at: usize, shown: &Shown) -> Markup {
    let range = view.answers.range(shown.exercise);
    let is_flagged = shown.mark.is_some_and(|mark| mark.is_flagged);
    html! {
        article #answer tabindex="-1" data-for=(shown.key()) aria-labelledby="whose" {
            .heading {
                h2 #whose {
                    "Answer " (at - range.start + 1) " of " (range.len())
                    @if view.names { " " small { (shown.student.label()) } }
                }
                button #flag .chomp-button data-do="flag" data-key="f" value=(!is_flagged) aria-pressed=(is_flagged) {
                    "Flag" (key("F"))
                }
            }
            .reasons { (panel::reasons(view.answers, shown)) }
            .given { (given(shown)) }
        }
    }
}

/// What the student answered, and what the machine makes of it.
fn given(Shown { marked, row, .. }: &Shown) -> Markup {
    // For work that was graded before the folder had a record, only the sheet has the answer.
    let in_words =
        || marked.saved.map(|saved| saved.in_words().1).or(row.map(|row| row.answer.clone()));
    html! {
        @match (&marked.answer, &marked.question) {
            (Some(Answer::Text(text)), _) => .writing { (PreEscaped(typeset(text))) },
            (Some(Answer::Code(code)), _) => pre { code { (code) } },
            (Some(Answer::Order(ids) | Answer::Choice(ids)), Some(question)) => (steps(question, ids)),
            (Some(answer), Some(question)) => .writing { (question.on_paper(answer)) },
            _ => @match in_words().filter(|said| !said.is_empty()) {
                Some(said) => .writing { (PreEscaped(typeset(&said))) },
                None => p.aside { "This class folder has no answer from this student." },
            },
        }
        @match &marked.verdict {
            Verdict::Marked(mark) => p.aside { (mark.message) },
            Verdict::Ran(ran) => { p.aside { (ran.headline) } @if !ran.detail.is_empty() { pre { (ran.detail) } } },
            _ => {},
        }
    }
}

/// The options or steps that the student used, in their order.
fn steps(question: &Question, ids: &[String]) -> Markup {
    html! {
        ol.items {
            @for id in ids {
                @let item = question.items.iter().find(|item| item.id == *id);
                li {
                    b { (question.letter(id).unwrap_or_default()) }
                    div { @if let Some(item) = item { (PreEscaped(&item.text)) } @else { (id) } }
                }
            }
        }
    }
}

fn model(Shown { marked, .. }: &Shown) -> Markup {
    // The rubric is a part of a proof's key, and is on the page already.
    let model = |question: &Question| match marked.part.exercise.is_marked_by_hand() {
        true => Some(html! { h3 { "Model solution" } (PreEscaped(question.key().ok()?.working)) }),
        false => solution(question).ok(),
    };
    html! {
        section #model aria-label="Model solution" {
            @match marked.question.as_ref().and_then(model) {
                Some(model) => (model),
                None => p.aside { "This class folder has no solution for the question that this student saw." },
            }
        }
    }
}

/// The lines that name students are folded away.
fn finished(answers: &Answers, report: &Report) -> Markup {
    let left = answers.count(0..answers.items.len(), Filter::Unmarked);
    let starting = |start| report.results.iter().filter(|line| line.starts_with(start)).collect();
    let is_change = |line: &&String| line.starts_with(NEW_POINTS) || line.starts_with(NEW_GRADE);
    let results: Vec<_> = report.results.iter().filter(|line| !is_change(line)).collect();
    let folded: [(_, _, Vec<_>); 3] = [
        ("warning", "", report.warnings.iter().collect()),
        ("student", " with new points", starting(NEW_POINTS)),
        ("student", " with a new grade in grades.csv", starting(NEW_GRADE)),
    ];
    let lines = |lines: &[&String]| html! { pre { @for line in lines { (line) "\n" } } };
    html! {
        section #finished tabindex="-1" data-for="finished" aria-labelledby="written" {
            h2 #written { "The grades and the feedback are saved in the class folder" }
            p { "Nothing has been sent to your students or to your learning system." }
            @if left > 0 {
                p.reason { "Not marked yet: " (counted(left, "answer")) ". Finish again when you have marked them." }
            }
            (lines(&results))
            @for (what, with, all) in folded {
                @if !all.is_empty() { details { summary { (counted(all.len(), what)) (with) } (lines(&all)) } }
            }
            p { button.chomp-button data-do="show" data-key="Escape" { "Back to marking" (key("Esc")) } }
        }
    }
}
