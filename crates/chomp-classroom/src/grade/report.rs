//! How the class did as a whole, and what is left for the instructor to do.

mod needs_help;
mod sections;

use chomp_classfiles::Points;
use chomp_course::Course;
use chomp_figures::chart::{bar_chart, histogram};
use chomp_text::words::counted;
use maud::{Markup, PreEscaped, html};

use super::feedback::answered;
use super::{Class, Marked, Verdict, Work};
use crate::Assignment;
use crate::assignment::markup::{prompt, solution};
use crate::gradebook::remark;
use crate::record::{Handed, Move};
use needs_help::NeedsHelp;
use sections::Sections;

/// `pages` are the students' feedback pages, in the roster's order. `runs` are those that moved a
/// score, the latest first.
pub(super) fn report(
    assignment: &Assignment,
    course: Option<&Course>,
    class: &Class,
    pages: &[String],
    runs: &[&[Move]],
    files: &[Handed],
) -> Markup {
    let works: Vec<&Work> = class.works.iter().flatten().collect();
    let needs_help = NeedsHelp { class, pages, sections: course.map(Sections::of) };
    let section = |title: &str, body: Markup| html! { section { h2 { (title) } (body) } "\n" };
    html! {
        header {
            p.private { "Class report · for the instructor only" }
            h1 { (assignment.title) }
            (figures(assignment, class, &works))
        }
        @if !class.troubles.is_empty() { (section("To look at", troubles(class))) }
        @if let [latest, earlier @ ..] = runs { (section("Points that changed", moved(latest, earlier))) }
        @if !works.is_empty() {
            (section("Scores", scores(assignment, &works)))
            (section("Exercises, hardest first", exercises(assignment, &works)))
            (section("Commonest wrong beliefs", needs_help.beliefs()))
            @if let Some(lines) = needs_help.rubric_lines(assignment) { (section("Rubric lines that were missed", lines)) }
        }
        @if class.waiting() > 0 { (section("To mark, with chomp mark or in marking.csv", to_mark(assignment, class))) }
        (section("Students", html! { (students(class, pages)) (files_read(files)) }))
    }
}

fn figures(assignment: &Assignment, class: &Class, works: &[&Work]) -> Markup {
    let mut totals: Vec<f64> = works.iter().map(|work| work.total().get()).collect();
    totals.sort_by(f64::total_cmp);
    let shown = |points: f64| {
        format!("{} of {}", Points::new(points).unwrap_or_default(), assignment.total())
    };
    let mut figures = vec![("Graded", format!("{} of {}", works.len(), class.works.len()))];
    if let size @ 1.. = totals.len() {
        figures.push(("Mean", shown(totals.iter().sum::<f64>() / size as f64)));
        figures.push(("Median", shown((totals[(size - 1) / 2] + totals[size / 2]) / 2.0)));
    }
    figures.push(("Answers to mark", class.waiting().to_string()));
    html! { dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } } }
}

fn troubles(class: &Class) -> Markup {
    html! {
        table.troubles {
            @for trouble in &class.troubles {
                tr { th scope="row" { (trouble.kind) } td { (trouble.message) } }
            }
        }
    }
}

fn moved(latest: &[Move], earlier: &[&[Move]]) -> Markup {
    let table = |moves: &[Move]| {
        html! {
            table.moves {
                tr { th { "Student" } th { "From" } th { "To" } th { "Why" } }
                @for moved in moves {
                    tr {
                        td { (moved.who) }
                        @for total in moved.totals() { td { (total) } }
                        td { @for why in &moved.why { div { (why) } } }
                    }
                }
            }
        }
    };
    html! {
        p.aside { "From the last run in which somebody's points changed." }
        (table(latest))
        @if !earlier.is_empty() {
            details {
                summary { (counted(earlier.len(), "earlier run")) ", the latest first" }
                @for moves in earlier { (table(moves)) }
            }
        }
    }
}

fn chart(svg: String) -> Markup {
    html! { figure.chomp-figure { (PreEscaped(svg)) } }
}

fn scores(assignment: &Assignment, works: &[&Work]) -> Markup {
    let mut counts = [0; 10];
    for work in works {
        counts[work.total().tenths_of(assignment.total()).min(9)] += 1;
    }
    let names: Vec<String> = (0..10).map(|tenth| format!("{}+", tenth * 10)).collect();
    let bars: Vec<_> = names.iter().map(String::as_str).zip(counts).collect();
    chart(histogram("score, %", "students", &bars))
}

fn exercises(assignment: &Assignment, works: &[&Work]) -> Markup {
    let (mut means, mut unmarked) = (Vec::new(), Vec::new());
    for (index, part) in assignment.parts.iter().enumerate() {
        let name = format!("{} (no. {})", part.exercise.title, index + 1);
        let shares: Vec<f64> =
            works.iter().filter_map(|work| work.answers[index].share()).collect();
        // Until it is marked, only its blank answers have scores, and they would make it hardest.
        match works.len() - shares.len() {
            0 => means.push((name, 100.0 * shares.iter().sum::<f64>() / shares.len() as f64)),
            _ => unmarked.push(name),
        }
    }
    means.sort_by(|a, b| a.1.total_cmp(&b.1));
    let bars: Vec<_> = means.iter().map(|(name, mean)| (name.as_str(), *mean)).collect();
    html! {
        @if !bars.is_empty() { (chart(bar_chart("mean mark, %", 100.0, &bars))) }
        @if !unmarked.is_empty() { p.aside { "Left out until marked: " (unmarked.join("; ")) "." } }
    }
}

/// For each exercise that waits: its rubric or model answer, and each answer that is in doubt.
fn to_mark(assignment: &Assignment, class: &Class) -> Markup {
    let waiting = |index: usize| -> Vec<(String, &Marked)> {
        let works = class.roster.students.iter().zip(&class.works);
        let answers = works.filter_map(|(who, work)| Some((who, &work.as_ref()?.answers[index])));
        answers
            .filter(|(_, marked)| marked.share().is_none())
            .map(|(who, marked)| (who.label(), marked))
            .collect()
    };
    html! {
        @for (index, part) in assignment.parts.iter().enumerate() {
            @let waiting = waiting(index);
            @let plain = waiting.iter().filter(|(_, marked)| matches!(marked.verdict, Verdict::Waiting) || part.exercise.is_marked_by_hand());
            @if !waiting.is_empty() { h3 { (part.exercise.title) " (" code { (part.exercise.id) } ")" } }
            @if let Some(question) = plain.filter_map(|(_, marked)| marked.question.as_ref()).min_by_key(|question| question.fingerprint != part.exercise.fingerprint) {
                (prompt(question))
                (solution(question).unwrap_or_default())
            }
            @for (who, marked) in &waiting {
                @if let Verdict::Doubt(why) = &marked.verdict {
                    .doubt {
                        p { b { (who) } ": " (why) "." }
                        (answered(assignment, marked, "Their answer"))
                    }
                }
            }
        }
    }
}

fn students(class: &Class, pages: &[String]) -> Markup {
    html! {
        table.students {
            tr { th { "Student" } th { "Score" } th { "Remark" } }
            @for ((student, work), page) in class.roster.students.iter().zip(&class.works).zip(pages) {
                tr {
                    @if let Some(work) = work {
                        td { a href=(page) { (student.label()) } } td { (work.total()) } td { (remark(Some(work.waiting()))) }
                    } @else {
                        td { (student.label()) } td { "–" } td { (remark(None)) }
                    }
                }
            }
        }
    }
}

fn files_read(files: &[Handed]) -> Markup {
    html! {
        details {
            summary { (counted(files.len(), "file")) " handed in" }
            table.files {
                tr { th { "File" } th { "Id in it" } th { "Remark" } }
                @for file in files {
                    tr {
                        td { (file.name()) }
                        td { (file.submission.student) }
                        td {
                            @if file.withdrawn && file.is_draft() { "a draft, not handed in" }
                            @else if file.withdrawn { "withdrawn" }
                            @else if let Some(author) = &file.given_to { "given to " (author) }
                        }
                    }
                }
            }
        }
    }
}
