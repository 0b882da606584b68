//! A SCORM activity's interactions report: a row for each attempt, in which the page has left its
//! answer file in pieces. The other side is `web/scorm/hand-in.ts`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use chomp_text::Encoding;
use quick_xml::escape::unescape;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Delivery, Saved, Submission};
use crate::error::{Error, MB, Result};
use crate::points::Points;
use crate::roster::is_email;
use crate::table::{self, Expected, HEADER_WITHIN, MOST_COLUMNS, Row};
use crate::text::{fold, shorten, tidy};

pub(super) const MOST_BYTES: u64 = 100 * MB;
const VERSION: u32 = 1;
/// What the pieces of a draft have in place of a stamp.
const DRAFT: &str = "started, not handed in";

/// What the report says beside an answer file.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    /// The system's own word for whose it is. The file has their login, which a roster may lack.
    pub email: Option<String>,
    /// The score that the page left in the system.
    pub percent: Option<Points>,
    /// The score that the system has. A student can send it one that the page did not work out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Points>,
    /// Whether the student started and did not hand in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_draft: bool,
}

/// `chomp1 STAMP 2/9 [text]`. The pieces of one handing in share a stamp.
struct Piece<'a> {
    version: u32,
    stamp: &'a str,
    number: usize,
    of: usize,
    /// `None` if it is cut short.
    text: Option<&'a str>,
}

impl Piece<'_> {
    fn read(cell: &str) -> Option<Piece<'_>> {
        let (version, rest) = cell.strip_prefix("chomp")?.split_once(' ')?;
        let draft = rest.strip_prefix(DRAFT).map(|rest| (DRAFT, rest.trim_start()));
        let (stamp, rest) = draft.or_else(|| rest.split_once(' '))?;
        let (place, text) = rest.split_once(" [")?;
        let (number, of) = place.split_once('/')?;
        let (version, number, of) = (version.parse().ok()?, number.parse().ok()?, of.parse().ok()?);
        Some(Piece { version, stamp, number, of, text: text.strip_suffix(']') })
    }
}

pub(super) fn could_be_named(name: &str) -> bool {
    let extension = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    ["txt", "csv", "tsv", "ods", "xlsx", "xls"].contains(&&*extension)
}

fn is_response(heading: &str) -> bool {
    fold(heading).strip_prefix("response").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Headings come in the site's language, so the pieces count too.
fn is_heading(cell: &str) -> bool {
    Piece::read(cell).is_some_and(|piece| piece.text.is_some())
        || cell.len() < 40
            && (is_response(cell) || ["name", "attempt", "score"].contains(&&*fold(cell)))
}

/// A file for each attempt, or an error with a draft's [`Attempt`] for one that left no answers.
/// `None` if this is no such report.
pub(super) fn read(
    name: &str,
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> Option<Result<Vec<Delivery>>> {
    let rows = match table::read(bytes, &Expected { encoding, is_heading, most_rows: 50_000 }) {
        Ok(rows) => rows,
        Err(why) => {
            let has_pieces = bytes.windows(7).any(|start| start == b"chomp1 ");
            return has_pieces.then(|| Err(Error::new(why)));
        }
    };
    let has = |row: &Row, heading| row.filled().any(|cell| fold(cell) == heading);
    let header =
        rows.iter().take(HEADER_WITHIN).find(|row| has(row, "attempt") && has(row, "score"));
    let responses: Vec<usize> = header.map_or(vec![], |header| {
        (0..header.cells.len()).filter(|&column| is_response(header.cell(column))).collect()
    });
    let [named, numbered, scored] = ["name", "attempt", "score"]
        .map(|heading| header?.cells.iter().position(|cell| fold(cell) == heading));
    let mut found = Vec::new();
    for row in rows.iter().filter(|row| header.is_none_or(|header| header.line != row.line)) {
        let mut cells = named.map(|column| row.cell(column)).into_iter().chain(row.filled());
        let who = cells.find(|cell| cell.contains(char::is_alphabetic)).unwrap_or_default();
        let path = tidy(&format!("{name}/{}", shorten(&who.replace('/', " "), 60)));
        // Under translated headings, the package's own score is the cell before its responses.
        let before_pieces = || {
            let first = row.cells.iter().position(|cell| Piece::read(cell).is_some());
            first?.checked_sub(1)
        };
        let score = scored.or_else(before_pieces).and_then(|at| Points::in_table(row.cell(at)));
        let email = row.filled().map(unescaped).find(|cell| is_email(cell));
        let email = email.map(|cell| tidy(&cell));
        let started = Attempt { email, percent: None, score, is_draft: true };
        let mut attempts = attempts(row, &started);
        if attempts.is_empty() && responses.iter().any(|&column| !row.cell(column).is_empty()) {
            attempts.push(Err(Error::new("its responses are not from a package that chomp wrote")));
        }
        if bytes.starts_with(b"PK") && row.cells.len() + 4 > MOST_COLUMNS as usize {
            attempts.push(Err(Error::new(
                "this workbook has too many columns to be read; download the report as text",
            )));
        }
        let is_attempt = numbered.is_some_and(|column| row.cell(column).parse::<u32>().is_ok());
        // A row of totals has a label and numbers. An attempt has a status as well as a name.
        let is_attempt = is_attempt
            && row.filled().filter(|cell| cell.contains(char::is_alphabetic)).count() > 1;
        if attempts.is_empty() && is_attempt && !responses.is_empty() {
            let empty = Delivery::new(&path, Err(Error::new(DRAFT)));
            found.push(Delivery { attempt: Some(started), ..empty });
        }
        found.extend(attempts.into_iter().map(|read| match read {
            Ok((file, attempt)) => {
                Delivery { attempt: Some(attempt), ..Delivery::new(&path, Ok(file)) }
            }
            Err(why) => Delivery::new(&path, Err(why.at(format_args!("line {}", row.line)))),
        }));
    }
    if !found.is_empty() {
        return Some(Ok(found));
    }
    header.map(|_| {
        Err(Error::new(
            "it is a SCORM report with no responses; once students have handed in, download the \
             interactions report with “Summary of responses” ticked",
        ))
    })
}

/// Moodle escapes its cells. The page writes nothing that would read as an entity if it did not.
fn unescaped(cell: &str) -> Cow<'_, str> {
    unescape(cell).unwrap_or(cell.into())
}

/// The last whole handing in of a row, after what is wrong with any later one. Failing any, its
/// draft.
fn attempts(row: &Row, started: &Attempt) -> Vec<Result<(Submission, Attempt)>> {
    let cells: Vec<_> = row.filled().map(unescaped).collect();
    let mut by_stamp = BTreeMap::<_, Vec<_>>::new();
    for piece in cells.iter().filter_map(|cell| Piece::read(cell)) {
        by_stamp.entry(piece.stamp).or_default().push(piece);
    }
    if by_stamp.len() > 1 {
        by_stamp.remove(DRAFT);
    }
    let is_draft = by_stamp.contains_key(DRAFT);
    let mut latest_first = by_stamp.values().rev().map(|pieces| {
        serde_json::from_str::<Value>(&joined(pieces)?)
            .map_err(|_| Error::new("what they handed in is damaged; download the report again"))
    });
    let mut read = Vec::new();
    while let Some(file) = latest_first.next() {
        read.push(file.and_then(|mut file| {
            latest_first.by_ref().flatten().for_each(|earlier| keep_answers(&mut file, &earlier));
            let percent = file["percent"].as_f64().and_then(Points::new);
            let file = Submission::read(file.to_string().as_bytes(), None)?;
            Ok((file, Attempt { percent, is_draft, ..started.clone() }))
        }));
    }
    read
}

/// A blank never replaces an answer. And the system may have had no room to save a long answer, so
/// that handing in again from another browser sends an older draft of it.
fn keep_answers(file: &mut Value, earlier: &Value) {
    let Some(answers) = file.get_mut("answers").and_then(Value::as_object_mut) else { return };
    let is_blank = |saved: &Value| Saved::from(saved.clone()).is_blank();
    for (id, saved) in earlier["answers"].as_object().into_iter().flatten() {
        let is_writing = ["text", "code"].iter().any(|key| saved["answer"][key].is_string());
        let is_older = |now: &Value| now["changed"].as_str() < saved["changed"].as_str();
        let gives_way = |now: &Value| is_blank(now) || is_writing && is_older(now);
        if !is_blank(saved) && answers.get(id).is_none_or(gives_way) {
            answers.insert(id.clone(), saved.clone());
        }
    }
}

fn joined(pieces: &[Piece]) -> Result<String> {
    let Piece { version, of, .. } = pieces[0];
    if version > VERSION {
        return Err(Error::new(format!("its format is version {version}; update chomp")));
    }
    let texts: BTreeMap<_, _> =
        pieces.iter().filter_map(|piece| Some((piece.number, piece.text?))).collect();
    let text = |number| {
        texts.get(&number).copied().ok_or_else(|| {
            Error::new(format!(
                "part {number} of {of} of what they handed in is missing or cut short; download \
                 the report again, or ask for their answer file"
            ))
        })
    };
    (1..=of).map(text).collect()
}
