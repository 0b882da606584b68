//! A notebook as HTML with no script: in a chapter, or as a page of its own.

use chomp_core::PoisonCorner;
use chomp_figures::shown;
use chomp_text::markdown::{self, For};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{CellKind, Notebook, Problem, Run, highlight};

/// The page can fetch nothing and run nothing, whatever it holds.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/// A note. It may be a stranger's, so its HTML stays text and it fetches nothing.
pub fn note(text: &str) -> Markup {
    markdown::render(text, For::Notebook, |_| None).map_or_else(|why| html! { (why) }, PreEscaped)
}

/// Code, with the classes that colour the book's own.
pub fn code(text: &str) -> Markup {
    html! {
        pre.chomp-snippet tabindex="0" {
            code.nohighlight {
                @for (class, piece) in highlight::pieces(text) {
                    @if let Some(class) = class { span class={ "hljs-" (class) } { (piece) } }
                    @else { (piece) }
                }
            }
        }
    }
}

/// The notes, the code, and what the run made of each cell.
pub fn cells(notebook: &Notebook, run: &Run, poison: PoisonCorner) -> Markup {
    let stopped_at = |cell| run.problems.iter().find(|found| found.cell == cell).map(problem);
    html! {
        @for (index, cell) in notebook.cells.iter().enumerate() {
            @if cell.kind == CellKind::Note {
                .chomp-still-note { (note(&cell.text)) }
            } @else {
                @let output = run.outputs.get(index).and_then(Option::as_deref);
                .chomp-cell-box {
                    .chomp-file { span { "Cell " (notebook.number(index)) } @if output.is_none() { "not run" } }
                    (code(&cell.text))
                    .chomp-result {
                        @if let Some(output) = output.filter(|output| !output.is_empty()) {
                            .chomp-output tabindex="0" { (shown::html(output, poison)) }
                        }
                        @if let Some(ender) = run.ended_by.filter(|&ender| ender < index) {
                            p.chomp-verdict { "Not run, because cell " (notebook.number(ender)) " ended the program." }
                        }
                        (stopped_at(Some(index)).unwrap_or_default())
                    }
                }
            }
        }
        @if let Some(problem) = stopped_at(None) { .chomp-cell-box { (problem) } }
    }
}

fn problem(problem: &Problem) -> Markup {
    html! {
        p.chomp-verdict data-passed="false" {
            strong { @if let Some(line) = problem.lines.first() { "Line " (line) ": " } (problem.headline) }
            " " (problem.advice)
        }
        @if !problem.detail.is_empty() { pre.chomp-output tabindex="0" { (problem.detail) } }
    }
}

/// One page that needs nothing else. `styles` is the engine's `saved-notebook.css`.
pub fn page(notebook: &Notebook, run: &Run, styles: &str, poison: PoisonCorner) -> String {
    let bottom_left = poison == PoisonCorner::BottomLeft;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (notebook.title()) }
                style { (PreEscaped(styles.replace("</", "<\\/"))) }
            }
            body {
                main.chomp-still-notebook data-poison=[bottom_left.then_some("bottom-left")] {
                    (cells(notebook, run, poison))
                }
            }
        }
    };
    page.into()
}
