//! A notebook as a Markdown file.
//!
//! This is version 1. A later one would name itself in its first line: `<!-- notebook 2 -->`.

use chomp_text::{Fault, line_at, markdown::SYNTAX};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::{Cell, CellKind, Notebook};

/// Stands between two notes, and shows as nothing elsewhere.
const BREAK: &str = "<!-- note -->";

/// The most bytes that are worth decoding: far more than a full notebook has, even as UTF-16.
const MAX_FILE: usize = 1_000_000;

impl Notebook {
    /// Refuses a file of this many bytes, if it is far too large.
    pub fn check_file(file: &str, bytes: usize) -> Result<(), Fault> {
        let limit = crate::MAX_BYTES / 1000;
        let why = format!("this file is too large: a notebook has at most {limit} KB of text");
        if bytes > MAX_FILE { Err(Fault::new(file, "", 1, why)) } else { Ok(()) }
    }

    /// Reads the text of the file with this name, as [`chomp_text::decode`] gives it. A Rust file
    /// becomes one cell.
    pub fn read(file: &str, text: &str) -> Result<Notebook, Fault> {
        let cells = match file.to_ascii_lowercase().ends_with(".rs") {
            true => rust_file(file, text),
            false => cells(text).map_err(|(line, why)| Fault::new(file, text, line, why))?,
        };
        let notebook = Notebook { cells, file: Some(file.to_owned()) };
        notebook.check().map_err(|why| Fault::new(file, "", 1, why))?;
        Ok(notebook)
    }

    /// The text of its file. Only the blank lines around a note are lost.
    pub fn write(&self) -> String {
        let mut blocks = Vec::new();
        let mut follows_a_note = false;
        for cell in &self.cells {
            let text = cell.text.replace("\r\n", "\n").replace('\r', "\n");
            let text = text.replace('\0', "\u{fffd}");
            let is_plain = cell.kind == CellKind::Note && reads_as_one_note(trimmed(&text));
            if is_plain && follows_a_note {
                blocks.push(BREAK.to_owned());
            }
            blocks.push(match cell.kind {
                CellKind::Rust => fenced("rust", &text),
                CellKind::Note if is_plain => trimmed(&text).to_owned(),
                CellKind::Note => fenced("note", trimmed(&text)),
            });
            follows_a_note = is_plain;
        }
        blocks.join("\n\n") + "\n"
    }
}

fn rust_file(file: &str, text: &str) -> Vec<Cell> {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file).replace('`', "");
    vec![
        Cell::new(CellKind::Note, format!("# `{name}`")),
        Cell::new(CellKind::Rust, text.trim_end()),
    ]
}

/// The cells, or else a line and what is wrong there.
fn cells(text: &str) -> Result<Vec<Cell>, (usize, &'static str)> {
    let version = text.strip_prefix("<!-- notebook ").and_then(|rest| rest.split_once(" -->"));
    if version.is_some_and(|(version, _)| version.parse::<u32>().is_ok_and(|number| number > 1)) {
        return Err((1, "this notebook was saved by a later version of the book"));
    } else if text.trim_start().starts_with('{') && text.contains("\"cell_type\"") {
        return Err((
            1,
            "this is a Jupyter notebook; export it from Jupyter as Markdown, and open that",
        ));
    }
    let note = |between: &str| {
        let note = trimmed(between);
        (!note.is_empty()).then(|| Cell::new(CellKind::Note, note))
    };

    let (mut cells, mut taken) = (Vec::new(), 0);
    let mut events = Parser::new_ext(text, SYNTAX).into_offset_iter();
    while let Some((event, block)) = events.next() {
        let mut inside = Vec::new();
        if let Event::Start(_) = event {
            let mut depth = 1;
            inside.extend(events.by_ref().take_while(|(event, _)| {
                depth += i32::from(matches!(event, Event::Start(_)));
                depth -= i32::from(matches!(event, Event::End(_)));
                depth > 0
            }));
        }
        let source = &text[block.clone()];
        let kind = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => match kind(&label) {
                None => continue,
                kind => kind,
            },
            Event::Start(Tag::HtmlBlock) if source.trim() == BREAK => None,
            _ => continue,
        };
        cells.extend(note(&text[taken..block.start]));
        taken = block.end;
        let Some(kind) = kind else { continue };

        let fence = line_at(text, block.start);
        let label_end = block.start + source.find('\n').unwrap_or(source.len());
        let body_end = inside.last().map_or(label_end, |(_, last)| last.end.min(block.end));
        if text[body_end..block.end].trim().is_empty() {
            return Err((
                fence,
                "this cell has no closing fence; the file may have been cut short",
            ));
        }
        let lines = inside.iter().filter_map(|(event, _)| match event {
            Event::Text(line) => Some(&**line),
            _ => None,
        });
        let mut body: String = lines.collect();
        body.pop();
        cells.push(Cell { kind, text: body, lines_before: fence });
        if cells.len() > 10 * crate::MAX_CELLS {
            return Err((fence, "this file has far more cells than a notebook may have"));
        }
    }
    cells.extend(note(&text[taken..]));
    Ok(cells)
}

/// What a fence with this label holds, unless it is only a part of a note.
fn kind(label: &str) -> Option<CellKind> {
    let language = label.split([',', ' ', '\t']).next()?;
    match label {
        "note" => Some(CellKind::Note),
        _ => language.eq_ignore_ascii_case("rust").then_some(CellKind::Rust),
    }
}

/// An empty note does not, nor one that holds a cell's fence or would swallow the next.
fn reads_as_one_note(note: &str) -> bool {
    let is_note = |cell: &Cell| cell.kind == CellKind::Note && cell.text == note;
    let before = |next: &str| cells(&format!("{note}\n\n{next}\n\nx\n"));
    before("```rust\n```").is_ok_and(|cells| cells.len() == 3 && is_note(&cells[0]))
        && before(BREAK).is_ok_and(|cells| cells.len() == 2 && is_note(&cells[0]))
}

fn fenced(label: &str, text: &str) -> String {
    let longest = text.split(|sign| sign != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{label}\n{text}{}{fence}", if text.is_empty() { "" } else { "\n" })
}

/// Without the blank lines around it. The first line keeps its indent, which may mean something.
fn trimmed(note: &str) -> &str {
    let note = note.trim_end();
    let blank = &note[..note.len() - note.trim_start().len()];
    &note[blank.rfind('\n').map_or(0, |end| end + 1)..]
}
