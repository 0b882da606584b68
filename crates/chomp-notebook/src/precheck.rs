//! Mistakes that are found before the compiler is asked.
//!
//! The cells are one program, so the compiler would look for a missing brace in a later cell. It
//! would also drop, in silence, a test that nothing can call.

use chomp_runner::Scan;

use crate::outline::Outline;
use crate::{Cell, Notebook, Problem, Run};

/// The run of a notebook that has such mistakes.
pub(crate) fn refusal(notebook: &Notebook) -> Option<Run> {
    let problems = notebook.code().filter_map(|(index, cell)| {
        let (line, headline, advice) = mistake(cell)?;
        let (cell, lines, detail) = (Some(index), vec![line], String::new());
        Some(Problem { cell, lines, headline: headline.into(), advice, detail })
    });
    let problems: Vec<_> = problems.collect();
    (!problems.is_empty()).then(|| Run::refused(notebook, problems))
}

/// Its line, what is wrong, and what to do.
fn mistake(cell: &Cell) -> Option<(usize, &'static str, String)> {
    let scan = Scan::of(&cell.text);
    let code = scan.mask.trim_start();
    if code.starts_with([':', '%']) && code[1..].starts_with(char::is_alphabetic) {
        let advice = "A cell holds only Rust. It can use the standard library and the book's \
                      names, but no other crate.";
        let line = scan.line(scan.mask.len() - code.len());
        return Some((line, "Commands such as `:dep` do not work here.", advice.into()));
    }
    if let Some(mistake) = scan.unbalanced(cell.lines_before) {
        return Some((mistake.line, "This cell does not compile.", mistake.message));
    }
    let advice = "A test must be a function at the top level of a cell or of a `mod`, and not \
                  inside a function, a block or a macro.";
    let stray = Outline::of(&scan).stray_test()?;
    Some((scan.line(stray), "This test cannot run.", advice.into()))
}
