//! A list with no header: on each line a name, an id, an email address, or several of them.

use chomp_text::normal;

use super::{Entry, Student, is_email};
use crate::error::{Error, Result};
use crate::table::Row;
use crate::text::{quoted, tidy};

#[derive(Default)]
struct Line {
    name: String,
    emails: Vec<String>,
    /// With their columns, counted from 1.
    ids: Vec<(usize, String)>,
}

impl Line {
    fn read(row: &Row) -> Line {
        let (mut line, mut names) = (Line::default(), Vec::new());
        for (index, cell) in row.cells.iter().enumerate() {
            let cell = tidy(cell);
            let words: Vec<&str> = cell.split(' ').collect();
            let mut name = Vec::new();
            for (place, &word) in words.iter().enumerate() {
                let bare = word.trim_matches(['<', '>', '(', ')', ',', ';', '"']);
                let bullet = place == 0 && words.len() > 1 && is_bullet(word);
                // The 3 of "period 3" is no id.
                let id_like = words.len() == 1 || bare.len() > 3;
                if is_email(bare) {
                    line.emails.push(bare.trim_start_matches("mailto:").to_owned());
                } else if !bullet && id_like && has_digit(bare) {
                    line.ids.push((index + 1, bare.to_owned()));
                } else if !bullet && word.contains(char::is_alphanumeric) {
                    name.push(word);
                }
            }
            names.extend((!name.is_empty()).then(|| name.join(" ")));
        }
        Line { name: names.join(", "), ..line }
    }
}

fn has_digit(word: &str) -> bool {
    normal(word).contains(|c: char| c.is_ascii_digit())
}

fn is_bullet(word: &str) -> bool {
    let word = &*normal(word);
    let number =
        word.strip_suffix(['.', ')']).is_some_and(|n| n.len() < 4 && n.parse::<u32>().is_ok());
    number || ["-", "*", "•"].contains(&word)
}

pub(super) fn entries(rows: &[Row], id_column: Option<&str>) -> Result<Vec<Result<Entry>>> {
    let no_header = |name| {
        let name = quoted(name);
        Error::refusal(format!("no column is headed {name}; give --id-column a column's number"))
    };
    let number = |name| str::parse::<usize>(name).ok().filter(|&n| n > 0).ok_or(no_header(name));
    let chosen = id_column.map(number).transpose()?;
    let lines: Vec<Line> = rows.iter().map(Line::read).collect();
    let first = first_student(rows, &lines);
    let entry = |(index, (row, line)): (usize, (&Row, Line))| {
        if index < first || row.cell(0).starts_with('#') {
            return Ok(Entry::Skipped("a title"));
        }
        if line.emails.len() > 1 && chosen.is_none() {
            return Err(Error::new(
                "this line has several email addresses; give each student a line",
            ));
        }
        if let (None, [(a, one), (b, other), ..]) = (chosen, &line.ids[..]) {
            return Err(Error::new(format!(
                "the student's id could be {} (column {a}) or {} (column {b}); choose with \
                 --id-column and a number",
                quoted(one),
                quoted(other)
            )));
        }
        let email = line.emails.first().cloned().unwrap_or_default();
        let id = match chosen {
            Some(column) => Some(tidy(row.cell(column - 1))),
            None => line.ids.into_iter().next().map(|(_, id)| id),
        };
        let ids: Vec<_> =
            id.into_iter().chain([email.clone()]).filter(|id| !id.is_empty()).collect();
        if ids.is_empty() && line.name.is_empty() {
            return Ok(Entry::Skipped("no student's id"));
        }
        Student::new(line.name, email, ids, Vec::new()).map(Entry::Student)
    };
    Ok(rows.iter().zip(lines).enumerate().map(entry).collect())
}

/// Titles stand apart from the list below them: by a gap, or by lacking what its lines have.
fn first_student(rows: &[Row], lines: &[Line]) -> usize {
    let gaps: Vec<usize> =
        (1..rows.len()).filter(|&i| rows[i].line > rows[i - 1].line + 1).collect();
    let most_have = |has: fn(&Line) -> bool| {
        let most = 2 * lines.iter().filter(|line| has(line)).count() >= lines.len();
        lines.iter().position(has).filter(|_| most)
    };
    let by_contents = most_have(|line| !line.emails.is_empty());
    let by_contents = by_contents.or(most_have(|line| !line.ids.is_empty()));
    let has_email = |end: usize| lines[..end].iter().any(|line| !line.emails.is_empty());
    let by_gap = match gaps[..] {
        [gap] if gap <= 3 && 2 * gap < rows.len() && !has_email(gap) => gap,
        _ => usize::from(rows.first().is_some_and(|row| row.cell(0).ends_with(':'))),
    };
    by_contents.filter(|&first| first > 0).unwrap_or(by_gap)
}
