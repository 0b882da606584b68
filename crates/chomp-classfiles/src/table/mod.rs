//! Tables as spreadsheets save them: delimited text or a workbook in, CSV out.

mod delimited;
mod ods;
mod parts;
mod workbook;
mod write;
mod zeros;

use chomp_text::{Encoding, NotText};

pub use workbook::MOST_COLUMNS;
pub use write::Csv;

use crate::error::{Error, Result};

/// A row that is not blank.
pub struct Row {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub line: usize,
    /// Up to the last one that is filled.
    pub cells: Vec<String>,
}

impl Row {
    /// `None` for a blank row.
    fn new(line: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Option<Row> {
        let mut cells: Vec<String> = cells.map(|cell| plain(cell.as_ref())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Row { line, cells })
    }

    /// A cell, or nothing if the row is shorter.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Undoes the two ways to tell a spreadsheet that a cell is text: `="007"` and `'007`.
fn plain(cell: &str) -> String {
    let cell = cell.trim();
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let number =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    write::unguarded(formula.filter(|text| !text.contains('"')).or(number).unwrap_or(cell))
}

/// Whether a file that holds this is taken for no text.
fn is_binary(sign: char) -> bool {
    sign < '\t'
}

/// What the caller knows about the table that it is looking for.
pub struct Expected {
    /// The encoding of text that is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Chooses among separators, and among the sheets of a workbook.
    pub is_heading: fn(&str) -> bool,
    /// A longer table is refused.
    pub most_rows: usize,
}

impl Expected {
    /// The most headings that one of the first rows holds.
    fn headings_in(&self, rows: &[Row]) -> usize {
        let headings = |row: &Row| row.filled().filter(|cell| (self.is_heading)(cell)).count();
        rows.iter().take(HEADER_WITHIN).map(headings).max().unwrap_or(0)
    }

    fn too_many_rows(&self) -> Error {
        Error::refusal(format!("it has more than {} rows, which is the limit", self.most_rows))
    }
}

/// A header is looked for in this many rows.
pub const HEADER_WITHIN: usize = 30;

/// The rows that are not blank. It goes by the contents, not the name: Blackboard calls its text files `.xls`.
pub fn read(bytes: &[u8], expected: &Expected) -> Result<Vec<Row>> {
    let save_again = |what| Err(Error::new(format!("this is {what}; save it as .xlsx or CSV")));
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::read(bytes, expected);
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return save_again("an Excel 97 workbook, or one with a password");
    } else if bytes.starts_with(b"%PDF") {
        return save_again("a PDF");
    }
    let text = chomp_text::decode(bytes, expected.encoding).map_err(|why| match why {
        NotText::Damaged { line, .. } => Error::new(format!(
            "line {line} has a character that chomp cannot read, such as a letter with an accent. \
             In your spreadsheet, save the file again as .xlsx or as CSV UTF-8. Or, if you know \
             its encoding, add an option such as --encoding windows-1252"
        )),
        why => Error::new(format!("{why}. From a spreadsheet, save it as CSV UTF-8 or .xlsx")),
    })?;
    let start = text.trim_start().chars().take(9).collect::<String>().to_lowercase();
    if text.contains(is_binary) {
        save_again("not a table")
    } else if ["<!doctype", "<html", "<?xml", "<table"].iter().any(|tag| start.starts_with(tag)) {
        save_again("a web page")
    } else if start.starts_with("{\\rtf") {
        save_again("rich text")
    } else if ["{\"", "[{", "{\n", "[\n"].iter().any(|json| start.starts_with(json)) {
        save_again("JSON")
    } else {
        delimited::read(&text, expected)
    }
}
