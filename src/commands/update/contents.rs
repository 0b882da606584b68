//! The table of contents, in which the author alone chooses the chapters.

use super::record::{Files, Record};

pub(super) const SUMMARY: &str = "book/chapters/SUMMARY.md";

/// The file that a line of the contents lists.
fn chapter(line: &str) -> Option<&str> {
    let file = line.rsplit_once("](")?.1.split([')', '#']).next()?;
    Some(file.trim_matches([' ', '<', '>']).trim_start_matches("./"))
}

fn lists(summary: &str, file: &str) -> bool {
    summary.lines().any(|line| chapter(line) == Some(file))
}

/// An edition's contents, without the chapters that the author's contents leave out.
pub(super) fn with_chapters_of(edition: &str, own: &str) -> String {
    let is_kept = |line: &&str| chapter(line).is_none_or(|file| lists(own, file));
    edition.split_inclusive('\n').filter(is_kept).collect()
}

/// For each chapter that is new to the course: its path, and the line that would list it.
pub(super) fn offers(edition: &Files, record: &Record, own: &str) -> Vec<(String, String)> {
    let summary = String::from_utf8_lossy(edition.get(SUMMARY).map_or(&[], Vec::as_slice));
    let (mut offers, mut previous) = (Vec::new(), None);
    for (line, file) in summary.lines().filter_map(|line| Some((line, chapter(line)?))) {
        let path = format!("book/chapters/{file}");
        if !lists(own, file) {
            if record.files.contains_key(&path) {
                continue;
            }
            let place = previous.map_or("at the start".into(), |file| format!("after {file}"));
            offers.push((path, format!("{place}:  {}", line.trim())));
        }
        previous = Some(file);
    }
    offers
}
