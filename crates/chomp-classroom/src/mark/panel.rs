//! The marking page's controls for one answer: its score, its rubric and its comment.

use chomp_exercises::Answer;
use chomp_text::writing::typeset;
use maud::{Markup, PreEscaped, html};

use super::answers::{Answers, Shown};
use super::changes::LONGEST_LINE;
use super::comments;
use super::page::key;
use crate::grade::{Standing, Verdict, points_of};
use crate::record::SHEET;

pub(super) fn panel(answers: &Answers, shown: &Shown) -> Markup {
    let (rubric, out_of) = (&answers.marks.rubrics[shown.exercise], shown.marked.part.points);
    let adjustment = shown.mark.and_then(|mark| mark.adjustment);
    let adjustment = adjustment.map(|share| points_of(share, out_of).to_string());
    let is_given = shown.mark.is_some_and(|mark| mark.is_given());
    html! {
        section #panel aria-label="Mark" {
            (score(shown))
            (lines(answers, shown))
            .row data-for=(shown.key()) {
                label.chomp-field {
                    (if rubric.lines.is_empty() { "Mark" } else { "Adjust" }) (key("A"))
                    input #adjust .points data-do="adjust" data-key="a" autocomplete="off" value=(adjustment.unwrap_or_default());
                }
                .row {
                    button.chomp-button data-do="no-points" data-key="0" { "None" (key("0")) }
                    button.chomp-button data-do="all-points" data-key="=" { "Full" (key("=")) }
                    button.chomp-button data-do="unmark" data-key="u" aria-disabled=(!is_given) { "Unmark" (key("U")) }
                }
            }
            (comment(answers, shown))
            nav.row aria-label="Answers" {
                button #back .chomp-button data-do="previous" data-key="ArrowLeft" { "Back" (key("←")) }
                button.chomp-button data-do="next" data-key="ArrowRight" { "Forward" (key("→")) }
                button #onward .chomp-button .primary data-do="onward" data-key="Enter" { "Next to mark" (key("↵")) }
            }
        }
    }
}

fn score(shown: &Shown) -> Markup {
    let marked = shown.marked;
    let (points, source) = match (&shown.standing, marked.points()) {
        (Standing::Given(points), _) => (Some(*points), "Saved".to_owned()),
        (Standing::Disputed(_), _) => (None, "Two marks disagree".to_owned()),
        (Standing::Changed(_), _) | (_, None) => (None, "Not marked yet".to_owned()),
        (_, points) if marked.by_hand.is_some() => (points, format!("From {SHEET}")),
        (_, points) => (points, "Marked automatically".to_owned()),
    };
    html! {
        p #score role="status" .settled[points.is_some()] {
            span { b { (points.map_or("–".into(), |points| points.to_string())) } " of " (marked.part.points) }
            " " small { (source) }
        }
    }
}

fn lines(answers: &Answers, shown: &Shown) -> Markup {
    let (rubric, out_of) = (&answers.marks.rubrics[shown.exercise], shown.marked.part.points);
    let lines = rubric.lines_for(shown.marked, shown.mark.map_or(&[], |mark| &mark.ticked));
    let own = rubric.lines.iter().filter(|line| !line.is_added);
    let sum = points_of(own.clone().map(|line| line.share).sum(), out_of);
    let is_rounded = rubric
        .lines
        .iter()
        .any(|line| (points_of(line.share, out_of) - line.share * out_of.get()).abs() > 1e-6);
    html! {
        div data-for=(rubric.exercise) {
            ol #rubric aria-label="Rubric" {
                @for (number, (line, saved)) in (1..).zip(lines.iter().zip(&rubric.lines)) {
                    li data-for=(line.id) data-line=(line.id) {
                        label {
                            input type="checkbox" data-do="tick" data-key=[(number < 10).then_some(number)] checked[line.is_ticked];
                            span.number aria-hidden="true" { (number) }
                            span.text { (PreEscaped(&line.text)) }
                        }
                        input.points data-do="points" autocomplete="off" value=(line.points)
                            aria-label={ "Points of line " (number) } title="Changing this rescores every answer that has the line";
                        @if saved.is_added {
                            details {
                                summary { "Edit" span.chomp-hidden { " line " (number) } }
                                .row {
                                    input.wide data-do="reword" value=(saved.text) maxlength=(LONGEST_LINE) aria-label={ "Words of line " (number) };
                                    button.chomp-button data-do="remove" { "Remove" }
                                }
                            }
                        }
                    }
                }
            }
            details #adding {
                summary data-key="l" { "Add a line" (key("L")) }
                form.row data-do="add" {
                    input.wide name="value" required autocomplete="off" maxlength=(LONGEST_LINE) aria-label="Words of the new line" placeholder="What the answer does";
                    input.points name="points" required autocomplete="off" aria-label="Points of the new line" placeholder="−1";
                    button.chomp-button { "Add" }
                }
            }
            @if is_rounded {
                p.aside { "These points are shown rounded, and are added up exactly. You can type other points over them." }
            }
            @if own.count() > 0 && sum != out_of.get() {
                p.aside { "The lines from the exercise's rubric add up to " (sum) ", but the exercise is out of " (out_of) "." }
            }
        }
    }
}

fn comment(answers: &Answers, shown: &Shown) -> Markup {
    let own = shown.mark.map_or("", |mark| &mark.comment);
    let all = answers.marks.for_exercise(shown.exercise).map(|mark| mark.comment.as_str());
    let earlier = comments::to_reuse(all.chain(answers.comments_on_sheet(shown.exercise)), own);
    let is_overruled = shown.mark.zip(shown.row).is_some_and(|(mark, row)| mark.is_over(row));
    let on_sheet = &shown.marked.comment;
    html! {
        .comment data-for=(shown.key()) {
            label for="comment" { "Comment" (key("C")) }
            textarea #comment data-key="c" rows="3" maxlength=(comments::LONGEST) placeholder="Formulas go between dollar signs: $n + 1$" { (own) }
            #preview { @if own.contains(['$', '\\']) { .writing { (PreEscaped(typeset(own))) } } }
            div {
                @if !is_overruled && !own.contains(on_sheet) {
                    h3 { "The student also gets this, from " (SHEET) }
                    .writing { (PreEscaped(typeset(on_sheet))) }
                }
            }
            @if !earlier.is_empty() {
                h3 { "Reuse a comment" (key("R")) }
                ul #earlier {
                    @for (index, text) in earlier.into_iter().enumerate() {
                        li { button value=(text) data-key=[(index == 0).then_some("r")] { (PreEscaped(typeset(text))) } }
                    }
                }
            }
        }
    }
}

/// Why the answer waits, with the choices that settle it.
pub(super) fn reasons(answers: &Answers, shown: &Shown) -> Markup {
    let marked = shown.marked;
    let sentence =
        |why: &str| html! { p.reason { "You need to mark this answer, because " (why) "." } };
    match (&shown.standing, shown.row, &marked.verdict) {
        (Standing::Disputed(points), Some(row), _) => html! {
            .reason {
                p { (SHEET) " gives this answer " b { (row.mark) } ", and this page gives it " b { (points) } ". Which counts?" }
                .row {
                    button.chomp-button data-do="keep-mine" data-key="p" value=(row.typed_print()) { "This page's " (points) (key("P")) }
                    button.chomp-button data-do="unmark" data-key="m" { (SHEET) "'s " (row.mark) (key("M")) }
                }
            }
        },
        (Standing::Changed(earlier), ..) => html! {
            .reason {
                @let points = answers.marks.rubrics[shown.exercise].score(earlier, marked.part.points);
                p {
                    "This answer has changed since it was marked."
                    @if earlier.is_given() { " The earlier one had " b { (points) } "." }
                }
                @if !earlier.comment.is_empty() { .writing { (PreEscaped(typeset(&earlier.comment))) } }
                button.chomp-button data-do="keep-earlier" data-key="p" { "Mark it the same" (key("P")) }
            }
        },
        (Standing::Given(_), ..) => html! {},
        _ if marked.points().is_some() => html! {},
        (_, _, Verdict::Doubt(why)) => sentence(shown.changed_on_sheet().unwrap_or(why)),
        _ if matches!(marked.answer, Some(Answer::Code(_))) => {
            sentence("its code has not been run. Mark it here, or run chomp grade with --run-rust")
        }
        _ => html! {},
    }
}
