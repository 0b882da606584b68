//! The compiler's errors, dealt out to the cells that they are about.

use crate::Problem;
use crate::places::Places;
use crate::run::start_of;

/// A cell's later errors mostly follow from its first few.
const MAX_ERRORS: usize = 5;

/// One problem for each cell that has errors, from the top.
pub(crate) fn compile_errors(places: &Places, said: &str) -> Vec<Problem> {
    const SUMMARIES: [&str; 2] = ["error: aborting due to", "error: could not compile"];
    let mut errors: Vec<_> = (said.trim().split("\n\n"))
        .filter(|block| block.starts_with("error"))
        .filter(|block| !SUMMARIES.iter().any(|summary| block.starts_with(summary)))
        .map(|error| (places.named_in(error), error))
        .collect();
    // An error with no place in a cell mostly follows from one that has.
    if errors.iter().any(|(place, _)| place.is_some()) {
        errors.retain(|(place, _)| place.is_some());
    }
    if errors.is_empty() {
        errors.push((None, said.trim()));
    }
    errors.sort_by_key(|(place, _)| place.map(|(cell, _)| cell));
    let cells = errors.chunk_by(|one, next| one.0.map(|at| at.0) == next.0.map(|at| at.0));
    let problems = cells.map(|errors| {
        let errors = &errors[..errors.len().min(MAX_ERRORS)];
        let (cell, first) = (errors[0].0.map(|(cell, _)| cell), errors[0].1);
        let mut lines: Vec<_> =
            errors.iter().filter_map(|(place, _)| Some(place.as_ref()?.1)).collect();
        lines.dedup();
        if let Some(advice) = unfinished(places, first) {
            let headline = "This statement is not finished.".into();
            lines.truncate(1);
            return Problem { cell, lines, headline, advice: advice.into(), detail: String::new() };
        }
        let mut shown: Vec<_> = errors.iter().map(|(_, error)| places.of_error(error)).collect();
        shown.dedup();
        let subject = if cell.is_some() { "This cell" } else { "The notebook" };
        let (headline, advice) =
            (format!("{subject} does not compile."), advice(places, first).into());
        Problem { cell, lines, headline, advice, detail: start_of(&shown.join("\n\n")) }
    });
    problems.collect()
}

/// Advice for an error of syntax that speaks of a line which the reader cannot see.
fn unfinished(places: &Places, error: &str) -> Option<&'static str> {
    let message = error.lines().next()?;
    let guards = ["chomp_cells::end()", "chomp_cells::last(", ")).show();", "const _: () = ();"];
    let is_at_end = places.names_hidden_line(error) || guards.iter().any(|it| error.contains(it));
    let expected = message.strip_prefix("error: expected")?.split(", found").next()?;
    is_at_end.then(|| match expected.contains("`;`") {
        true => "End it with `;`.",
        false => "Finish it here: a statement cannot go on in the next cell.",
    })
}

fn advice(places: &Places, error: &str) -> &'static str {
    let says = |words| error.lines().next().is_some_and(|line| line.contains(words));
    let is_in_cell = error.contains("fn chomp_notebook");
    match error.get(6..11).unwrap_or_default() {
        "E0428" | "E0252" => {
            "A cell can define a name only once. A later cell can define it again."
        }
        "E0119" | "E0592" => {
            "A later cell cannot replace an `impl`. Edit the first one, or define the type again \
             in this cell."
        }
        "E0434" => "A `fn` cannot see the cells' variables. Pass the value as an argument.",
        "E0435" => "A `const` or a `static` cannot use the cells' variables. Use `let`.",
        "E0382" => "An earlier line took the value away. Lend it with `&`, or `.clone()` it.",
        "E0308" if error.contains("chomp_cells::test(") => "A test cannot take arguments.",
        _ if says("cannot find")
            && places.named_in(error).is_some_and(|(cell, _)| places.has_closed_module(cell)) =>
        {
            "Code inside a `mod` sees the notebook's names only if it starts with `use super::*;`."
        }
        "E0425" if says("find value") => {
            "A cell sees only the variables that are above it, and a `fn` sees none of them."
        }
        "E0432" | "E0433" if error.contains("unlinked crate") => {
            "A cell can use the standard library and the book's names, but no other crate."
        }
        "E0659" if error.contains("chomp_cells::names") => {
            "The book has this name too. Import the one that you mean by name, without a `*`."
        }
        "E0069" if is_in_cell => "To end the run here, write `return Ok(());`.",
        "E0728" if is_in_cell => "A cell cannot use `.await`, since it has no async runtime.",
        "E0277" if says("`?`") && says("not `Option`s") && is_in_cell => {
            "In a cell, `?` takes a `Result`. For an `Option`, write `.ok_or(\"why not\")?`."
        }
        "E0277" if says("Display`") && error.contains("to implement `From<") => {
            "In a cell, `?` needs an error that can be printed with `{}`. Use `.unwrap()` here."
        }
        "E0605" if says("Count` as") => "Turn an exact count into a number with `.to_f64()`.",
        "E0277" if says("Board: From<") && says("Square>") => {
            "To show bites, mark them on a board: `Board::new(&position).star(bites)`."
        }
        "E0277" if says("`show` cannot draw") && says("closure@") => {
            "Make a list of it first, with `.collect::<Vec<_>>()`."
        }
        _ => "",
    }
}
