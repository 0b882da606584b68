//! What came of running a notebook, cell by cell.

use chomp_runner::{Ending, Ran};
use serde::{Deserialize, Serialize};

use crate::Notebook;
use crate::compile_errors::compile_errors;
use crate::places::Places;

/// What each cell printed, and what stopped the run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "NotebookRun"))]
pub struct Run {
    /// One for each cell. A note has none, nor has a cell that was not reached.
    pub outputs: Vec<Option<String>>,
    /// At most one for each cell, from the top. There is none if the run succeeded.
    pub problems: Vec<Problem>,
    /// The cell whose `return` or `exit(0)` kept the later cells from running.
    #[serde(default, rename = "endedBy")]
    pub ended_by: Option<usize>,
}

/// What stopped a run. All of it is plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "NotebookProblem"))]
pub struct Problem {
    /// The index of the cell at fault, among all the cells.
    pub cell: Option<usize>,
    /// Its lines at fault, counted from 1. The first matters most.
    pub lines: Vec<usize>,
    /// What happened, in a sentence.
    pub headline: String,
    /// What to do about it. It may be empty.
    pub advice: String,
    /// The compiler's errors or a panic's message, to show as they are. It may be empty.
    pub detail: String,
}

/// Starts each failure that `cells/testing.rs` prints.
const FAILED_TEST: &str = "\u{1d}test ";

impl Run {
    pub(crate) fn refused(notebook: &Notebook, problems: Vec<Problem>) -> Run {
        Run { outputs: vec![None; notebook.cells.len()], problems, ended_by: None }
    }

    pub(crate) fn of(notebook: &Notebook, ran: &Ran) -> Run {
        let places = Places::new(notebook);
        if ran.ending == Ending::DidNotCompile {
            return Run::refused(notebook, compile_errors(&places, &ran.errors));
        }
        let mut outputs = vec![None; notebook.cells.len()];
        let printed = by_cell(notebook, &ran.output);
        let last = printed.last().map(|&(cell, _)| cell);
        for (cell, text) in printed {
            // An endless stream would only bury the message about it.
            let is_endless = ran.ending == Ending::TooMuchOutput && Some(cell) == last;
            outputs[cell] = Some(if is_endless { start_of(text) } else { text.to_owned() });
        }
        let (said, last_words) = last_words(ran);
        for (cell, text) in by_cell(notebook, said) {
            if let Some(output) = &mut outputs[cell]
                && !text.is_empty()
            {
                *output += if output.is_empty() || output.ends_with('\n') { "" } else { "\n" };
                *output += &places.renamed(&start_of(text));
            }
        }
        let problems = match ran.ending {
            Ending::Finished => Vec::new(),
            _ if last_words.starts_with(FAILED_TEST) => {
                vec![failed_tests(&places, last_words, last)]
            }
            ending => vec![failure(&places, ending, last_words, last)],
        };
        let is_cut_short = problems.is_empty() && notebook.code().any(|it| Some(it.0) > last);
        Run { outputs, problems, ended_by: last.filter(|_| is_cut_short) }
    }

    /// For a terminal: each problem with its place, if there is any.
    pub fn errors(&self, notebook: &Notebook) -> Option<String> {
        let all: Vec<_> = self.problems.iter().map(|problem| problem.in_words(notebook)).collect();
        (!all.is_empty()).then(|| all.join("\n\n"))
    }

    /// For a terminal: why the later cells did not run, if no error is the reason.
    pub fn early_end(&self, notebook: &Notebook) -> Option<String> {
        Some(format!(
            "{}: this cell ended the program with `return` or `exit`, so the cells below it did \
             not run",
            notebook.place((self.ended_by?, 1))
        ))
    }
}

impl Problem {
    fn in_words(&self, notebook: &Notebook) -> String {
        let place = match self.cell.filter(|&cell| cell < notebook.cells.len()) {
            Some(cell) => notebook.place((cell, self.lines.first().copied().unwrap_or(1))),
            None => format!("{}:1", notebook.file.as_deref().unwrap_or("the notebook")),
        };
        let first = format!("{place}: {} {}", self.headline, self.advice);
        format!("{}\n{}", first.trim_end(), self.detail).trim_end().to_owned()
    }
}

/// A stream, cut at the marks that `begin` in `cells/root.rs` prints.
fn by_cell<'a>(notebook: &Notebook, mut stream: &'a str) -> Vec<(usize, &'a str)> {
    let mut parts: Vec<(usize, &str)> = Vec::new();
    for (cell, _) in notebook.code() {
        let Some((before, after)) = stream.split_once(&format!("\u{1d}cell {cell}\n")) else {
            break;
        };
        if let Some((_, earlier)) = parts.last_mut() {
            *earlier = before;
        }
        parts.push((cell, after));
        stream = after;
    }
    parts
}

pub(crate) fn start_of(text: &str) -> String {
    let start: String =
        text.split_inclusive('\n').take(200).flat_map(str::chars).take(20_000).collect();
    if start.len() < text.len() { format!("{}\n…\n", start.trim_end()) } else { start }
}

/// Standard error in two parts: what the cells said, and what Rust said as the program ended.
fn last_words(ran: &Ran) -> (&str, &str) {
    let start = match ran.ending {
        Ending::Panicked | Ending::OverflowedStack => ran.errors.rfind("\nthread '"),
        Ending::Failed => ran.errors.rfind("Error: \u{1d}"),
        Ending::TooMuchMemory => ran.errors.rfind("memory allocation of "),
        _ => None,
    };
    ran.errors.split_at(ran.errors.find(FAILED_TEST).or(start).unwrap_or(ran.errors.len()))
}

/// `running` is the last cell that began.
fn failure(places: &Places, ending: Ending, words: &str, running: Option<usize>) -> Problem {
    let (place, message) = words.trim().split_once('\n').unwrap_or_default();
    let message = message.lines().filter(|line| !line.starts_with("note: run with `RUST_BACK"));
    let (cell, lines) = match places.named_in(place) {
        Some((cell, line)) => (Some(cell), vec![line]),
        None => (running, Vec::new()),
    };
    let subject = if cell.is_some() { "This cell" } else { "The notebook" };
    let advice = match running.filter(|&running| Some(running) != cell) {
        Some(caller) => format!("It was called from cell {}.", places.number(caller)),
        None if ending == Ending::Failed && words.is_empty() => {
            "Look for a call of `exit` with a number other than 0, or of `abort`.".into()
        }
        None => ending.advice().to_owned(),
    };
    let detail = match ending {
        Ending::OverflowedStack | Ending::TooMuchMemory => String::new(),
        _ => start_of(&message.collect::<Vec<_>>().join("\n")),
    };
    Problem { cell, lines, headline: format!("{subject} {}.", ending.in_words()), advice, detail }
}

/// The failed tests of a cell, from what `after_tests` in `cells/testing.rs` prints.
fn failed_tests(places: &Places, words: &str, cell: Option<usize>) -> Problem {
    let (mut names, mut lines, mut details) = (Vec::new(), Vec::new(), Vec::new());
    for failure in words.split(FAILED_TEST).skip(1) {
        let mut parts = failure.splitn(4, '\n');
        let [name, test, panic, message] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let found = [panic, test].map(|place| places.named_in(place));
        // A test may fail inside a function of another cell, and is then marked at its own line.
        lines.extend(found.iter().flatten().find(|at| Some(at.0) == cell).map(|at| at.1));
        let place = places.renamed(if found[0].is_some() { panic } else { test });
        details.push(format!("{name} failed at {place}:\n{}", message.trim_end()));
        names.push(name);
    }
    let headline = match names[..] {
        [name] => format!("The test `{name}` failed."),
        _ => format!("{} tests failed.", names.len()),
    };
    Problem {
        cell,
        lines,
        headline,
        advice: String::new(),
        detail: start_of(&details.join("\n\n")),
    }
}
