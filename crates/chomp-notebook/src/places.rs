//! From the lines of a notebook's program to the reader's own.

use chomp_runner::Scan;

use crate::Notebook;
use crate::layout::{HIDDEN, Layout};

const FILE: &str = "main.rs:";

/// A cell's index, and a line of it counted from 1.
pub(crate) type Place = (usize, usize);

pub(crate) struct Places<'a> {
    notebook: &'a Notebook,
    layout: Layout,
}

impl<'a> Places<'a> {
    pub(crate) fn new(notebook: &'a Notebook) -> Places<'a> {
        Places { notebook, layout: Layout::of(notebook) }
    }

    /// The reader's line that a line of the program is, or stands for.
    fn of_line(&self, line: usize) -> Option<Place> {
        *self.layout.places.get(line.checked_sub(1)?)?
    }

    /// The first place that some text names: `main.rs:12:5`.
    pub(crate) fn named_in(&self, text: &str) -> Option<Place> {
        text.split(FILE).skip(1).find_map(|rest| self.of_line(leading_number(rest)?))
    }

    /// The text, with each place that it names in the reader's numbering.
    pub(crate) fn renamed(&self, text: &str) -> String {
        let mut parts = text.split(FILE);
        let mut renamed = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let Some(line) = leading_number(part) else {
                renamed += &format!("{FILE}{part}");
                continue;
            };
            renamed.truncate(renamed.strip_suffix("src/").unwrap_or(&renamed).len());
            renamed += &match self.of_line(line) {
                Some(place) => self.notebook.place(place),
                None => "the course's own code".into(),
            };
            let numbers = part.find(|sign: char| !sign.is_ascii_digit() && sign != ':');
            let numbers = part[..numbers.unwrap_or(part.len())].trim_end_matches(':');
            renamed += &part[numbers.len()..];
        }
        renamed
    }

    /// One of the compiler's errors, with the reader's numbers and without the lines that they
    /// did not write.
    pub(crate) fn of_error(&self, error: &str) -> String {
        let arrow = error.lines().find_map(|line| Some(line.split_once("--> ")?.0));
        let gutter = arrow.map_or(0, str::len);
        // Each line has its new number or an empty one, unless it starts at the left edge.
        let mut shown: Vec<(Option<String>, String)> = Vec::new();
        let (mut is_ours, mut is_hidden, mut last_cell) = (true, false, None);
        for line in without_asides(self, error) {
            let start = line.trim_start();
            if start.starts_with("--> ") || start.starts_with("::: ") {
                last_cell = self.named_in(line).map(|(cell, _)| cell);
                is_ours = last_cell.is_some();
            } else if line.starts_with("help: ") {
                is_ours = true;
            }
            let split = line.split_at_checked(gutter);
            let Some((margin, rest)) = split.filter(|(margin, _)| {
                gutter > 0 && margin.chars().all(|sign| sign == ' ' || sign.is_ascii_digit())
            }) else {
                is_hidden = false;
                shown.push((None, self.renamed(line)));
                continue;
            };
            let Some(number) = leading_number(margin.trim_start()) else {
                is_hidden &= start.starts_with('|') && start.len() > 1;
                if !is_hidden {
                    shown.push((Some(String::new()), self.renamed(rest)));
                }
                continue;
            };
            is_hidden = rest.contains(HIDDEN) || rest.contains("chomp_cells::");
            match self.of_line(number).filter(|_| is_ours && !rest.starts_with(" +")) {
                _ if is_hidden => {}
                None => shown.push((Some(String::new()), rest.into())),
                Some((cell, line)) => {
                    let is_new = last_cell.replace(cell).is_some_and(|last| last != cell);
                    if is_new && self.notebook.file.is_none() {
                        shown
                            .push((Some(String::new()), format!("::: cell {}", self.number(cell))));
                    }
                    let line = self.notebook.cells[cell].lines_before + line;
                    shown.push((Some(line.to_string()), rest.into()));
                }
            }
        }
        shown.dedup_by(|next, last| last.1.trim() == "|" && matches!(next.1.trim(), "|" | "..."));
        while shown.pop_if(|(_, rest)| matches!(rest.trim(), "" | "|" | "...")).is_some() {}
        let width =
            shown.iter().flat_map(|(number, _)| number).fold(1, |most, it| most.max(it.len()));
        let lines = shown.into_iter().map(|(number, rest)| match number {
            Some(number) => format!("{number:>width$}{rest}"),
            None => rest,
        });
        lines
            .collect::<Vec<_>>()
            .join("\n")
            .replace("chomp_cells::names::", "")
            .replace("chomp_cells::result::", "")
    }

    pub(crate) fn number(&self, cell: usize) -> usize {
        self.notebook.number(cell)
    }

    /// Whether a cell has a `mod` that does not import the names around it.
    pub(crate) fn has_closed_module(&self, cell: usize) -> bool {
        let scan = Scan::of(&self.notebook.cells[cell].text);
        scan.find("mod").next().is_some() && !scan.mask.contains("use super::*")
    }

    /// Whether the first place that some text names is in a line that the reader did not write.
    pub(crate) fn names_hidden_line(&self, text: &str) -> bool {
        let line = text.split(FILE).nth(1).and_then(leading_number);
        let code = line.and_then(|line| self.layout.code.lines().nth(line.checked_sub(1)?));
        code.is_some_and(|code| code.starts_with(HIDDEN))
    }
}

impl Notebook {
    /// `mine.md:12` in a file, and elsewhere `cell 2, line 3`.
    pub(crate) fn place(&self, (cell, line): Place) -> String {
        match &self.file {
            Some(file) => format!("{file}:{}", self.cells[cell].lines_before + line),
            None => format!("cell {}, line {line}", self.number(cell)),
        }
    }
}

/// An error's lines, less the notes that point into our libraries, list their types, or speak of
/// cargo.
fn without_asides<'a>(places: &Places, error: &'a str) -> Vec<&'a str> {
    let lines: Vec<_> = error.lines().collect();
    let starts_part = |line: &str| {
        ["note: ", "help: ", "= "].iter().any(|start| line.trim_start().starts_with(start))
    };
    let is_aside = |part: &[&str]| {
        let place = part.iter().find(|line| line.contains("--> ") || line.contains("::: "));
        // On the Playground the libraries follow the reader's lines, in the same file.
        let points_away = place.is_some_and(|line| {
            line.contains(" chomp_") || line.contains(FILE) && places.named_in(line).is_none()
        });
        let is_misleading = ["other types implement", "cargo add"];
        starts_part(part[0]) && (points_away || is_misleading.iter().any(|it| part[0].contains(it)))
    };
    let parts = lines.chunk_by(|_, next| !starts_part(next));
    parts.filter(|part| !is_aside(part)).flatten().copied().collect()
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}
