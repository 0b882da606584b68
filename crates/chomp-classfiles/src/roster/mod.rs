//! The students of a class, read from whatever list the instructor has.

mod columns;
mod headed;
mod headings;
mod lookup;
mod typed;

use std::collections::HashMap;
use std::path::Path;

use chomp_exercises::student_key;
use serde::{Deserialize, Serialize};

pub use headings::System;
pub use lookup::Lookup;

use crate::error::{Error, MB, Result, read_file};
use crate::points::Points;
use crate::table::{self, Csv, Expected, Row};
use crate::text::{fold, quoted};
use columns::Columns;

const MOST_BYTES: u64 = 20 * MB;
const MOST_ROWS: usize = 20_000;
const LONGEST_NAME: usize = 300;
const OTHER_IDS: &str = "other ids";

/// What an instructor can say where a roster is ambiguous.
#[derive(Clone, Debug, Default)]
pub struct RosterHints {
    /// The heading of the column of ids, or its number from 1.
    pub id_column: Option<String>,
    /// An encoding's name, such as `windows-1250`.
    pub encoding: Option<String>,
}

/// One member of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// As the roster spells it, leading zeros and all.
    pub id: String,
    /// Empty if the roster has none.
    pub name: String,
    /// Empty if the roster has none.
    pub email: String,
    /// Everything else that the roster knows them by.
    pub other_ids: Vec<String>,
    /// Their row, for the gradebook to repeat. It may hold grades, so no export carries it.
    #[serde(skip)]
    pub cells: Vec<String>,
}

impl Student {
    pub(crate) fn new(
        name: String,
        email: String,
        ids: Vec<String>,
        cells: Vec<String>,
    ) -> Result<Student> {
        if let Some(long) = ids.iter().chain([&name]).find(|text| text.len() > LONGEST_NAME) {
            return Err(Error::new(format!("{} is too long for a name or an id", quoted(long))));
        }
        // A column of numbers that has been through a data frame comes back as `123.0`.
        let whole = |id: String| match id.strip_suffix(".0") {
            Some(digits) if digits.parse::<u64>().is_ok() => digits.to_owned(),
            _ => id,
        };
        let mut ids = ids.into_iter().map(whole);
        let id = ids.next().unwrap_or_else(|| name.clone());
        if id.to_lowercase().contains("e+") && id.replace(',', ".").parse::<f64>().is_ok() {
            return Err(Error::new(format!(
                "a spreadsheet has rounded the id {}; download the class list again, and do not save \
                 it from Excel",
                quoted(&id)
            )));
        }
        let other_ids = ids.filter(|other| *other != email).collect();
        Ok(Student { id, name, email, other_ids, cells })
    }

    /// A student of whom nothing else is known.
    pub fn known_as(id: &str, name: &str) -> Student {
        Student {
            id: id.into(),
            name: name.into(),
            email: String::new(),
            other_ids: vec![],
            cells: vec![],
        }
    }

    /// A cell of their row, or nothing if the row is shorter.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The name and the id, for a message or a heading.
    pub fn label(&self) -> String {
        match &self.name {
            name if name.is_empty() || *name == self.id => self.id.clone(),
            name => format!("{name} ({})", self.id),
        }
    }
}

/// What one row turned out to be.
enum Entry {
    Student(Student),
    Skipped(&'static str),
}

/// A class.
#[derive(Clone, Debug)]
pub struct Roster {
    /// Where it came from.
    pub system: System,
    /// In the roster's order.
    pub students: Vec<Student>,
    /// Every row that was left out, and every guess.
    pub notes: Vec<String>,
    /// Empty for a list with no header.
    pub headings: Vec<String>,
    /// The columns that say who a student is. Empty for a list with no header.
    pub identity: Vec<usize>,
    /// The most that each column holds, where a row of the roster says.
    pub maxima: Vec<Option<Points>>,
}

impl Roster {
    /// Reads a roster file, whatever its name ends in.
    pub fn open(path: &Path, hints: &RosterHints) -> Result<Roster> {
        let bytes = read_file(path, "a roster", MOST_BYTES)?;
        Roster::read(&bytes, hints).map_err(|error| error.at(path.display()))
    }

    /// Reads the contents of a roster file.
    ///
    /// ```
    /// # use chomp_classfiles::Roster;
    /// let roster = Roster::read(b"NAME; Student ID\nSample One; 007", &Default::default())?;
    /// assert_eq!(roster.students[0].label(), "Sample One (007)");
    /// # Ok::<(), chomp_classfiles::Error>(())
    /// ```
    pub fn read(bytes: &[u8], hints: &RosterHints) -> Result<Roster> {
        let encoding = hints.encoding.as_deref().map(chomp_text::encoding).transpose();
        let (encoding, id_column) = (encoding.map_err(Error::refusal)?, hints.id_column.as_deref());
        let expected =
            Expected { encoding, is_heading: headings::is_heading, most_rows: MOST_ROWS };
        let mut rows = table::read(bytes, &expected)?;
        // A rule under the header, as in a Markdown table.
        rows.retain(|row| row.filled().any(|cell| cell.contains(char::is_alphanumeric)));

        let mut roster = Roster::of(Vec::new());
        if let Some(at) = columns::find_header(&rows, id_column) {
            let (titles, body) = (&rows[..at], &rows[at + 1..]);
            let columns = Columns::new(&rows[at], body, id_column)?;
            roster.enrol(titles, titles.iter().map(|_| Ok(Entry::Skipped("a title"))))?;
            roster.enrol(body, body.iter().map(|row| headed::entry(row, &columns)))?;
            (roster.system, roster.identity) = (columns.system, columns.identity());
            roster.headings = columns.headings;
            let is_maxima =
                |row: &&Row| ["pointspossible", "points"].contains(&&*fold(row.cell(0)));
            let maxima = body.iter().find(is_maxima).into_iter().flat_map(|row| &row.cells);
            roster.maxima = maxima.map(|cell| Points::in_table(cell)).collect();
        } else {
            roster.enrol(&rows, typed::entries(&rows, id_column)?.into_iter())?;
        }
        if roster.students.is_empty() {
            Err(Error::new("it lists no students"))
        } else {
            Ok(roster)
        }
    }

    /// A plain list of these students.
    pub fn of(students: Vec<Student>) -> Roster {
        let (notes, headings, identity, maxima) = Default::default();
        Roster { system: System::List, students, notes, headings, identity, maxima }
    }

    /// The column whose heading folds to this.
    pub fn column(&self, folded: &str) -> Option<usize> {
        self.headings.iter().position(|heading| fold(heading) == folded)
    }

    fn enrol(&mut self, rows: &[Row], entries: impl Iterator<Item = Result<Entry>>) -> Result<()> {
        let mut seen = HashMap::new();
        for (row, entry) in rows.iter().zip(entries) {
            let line = row.line;
            let why = match entry.map_err(|error| error.at(format!("line {line}")))? {
                Entry::Skipped(why) => why.to_owned(),
                Entry::Student(student) => {
                    let here = (line, self.students.len());
                    let (first_line, index) = *seen.entry(student_key(&student.id)).or_insert(here);
                    let Some(first) = self.students.get(index) else {
                        self.students.push(student);
                        continue;
                    };
                    if fold(&first.name) != fold(&student.name)
                        || fold(&first.email) != fold(&student.email)
                    {
                        return Err(Error::new(format!(
                            "lines {first_line} and {line}: {} and {} have the same id; correct \
                             one, or choose another column with --id-column",
                            first.label(),
                            student.label()
                        )));
                    }
                    format!("already listed on line {first_line}")
                }
            };
            let start = quoted(&row.filled().take(2).collect::<Vec<_>>().join(", "));
            self.notes.push(format!("left out line {line}, {start}: {why}"));
        }
        Ok(())
    }

    /// The students as understood, one a row under a header.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut csv = Csv::for_spreadsheets();
        csv.row(["id", "name", "email", OTHER_IDS]);
        for Student { id, name, email, other_ids, .. } in &self.students {
            csv.row([id, name, email, &other_ids.join(" ")]);
        }
        csv.finish()
    }
}

pub(crate) fn is_email(text: &str) -> bool {
    let parts = text.split_once('@').filter(|_| !text.contains([' ', ',', ';']));
    parts.is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !host.contains('@'))
}
