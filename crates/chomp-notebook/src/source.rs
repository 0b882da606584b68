//! A cell's code, with the small changes that let it stand in the program.

use std::ops::Range;

use chomp_runner::{Scan, Statement};

use crate::layout::Layout;
use crate::outline::{Outline, Test, attributes};
use crate::places::Place;

pub(crate) struct Source<'a> {
    cell: usize,
    scan: &'a Scan<'a>,
    /// Each change here keeps every other byte in its place.
    text: String,
    /// What to insert, in order. Only these changes may add text.
    insertions: Vec<(usize, Insertion)>,
    line_starts: Vec<usize>,
}

enum Insertion {
    InLine(&'static str),
    Lines(Layout),
}

impl<'a> Source<'a> {
    pub(crate) fn new(
        cell: usize,
        text: &str,
        outline: &Outline<'a>,
        has_tests: bool,
    ) -> Source<'a> {
        let (scan, mask) = (outline.scan, &outline.scan.mask);
        let line_starts = text.match_indices('\n').map(|(end, _)| end + 1).collect();
        let mut source = Source { cell, scan, text: text.into(), insertions: vec![], line_starts };
        for statement in &outline.statements {
            // Inside a function, `//!` would be an error.
            let code = statement.attributes.first().map_or(statement.start, |first| first.start);
            for at in (statement.span.start..code).filter(|&at| text.as_bytes()[at] == b'!') {
                source.text.replace_range(at..=at, " ");
            }
            // The program returns a `Result`, but a function or a closure in it may not.
            let is_in_function = |at| {
                let before = &mask[statement.start..at];
                before.contains('|') || before.contains("fn ") || before.contains("macro_rules")
            };
            let stretch = Scan::of(&mask[statement.span.clone()]);
            for end in stretch.find("return").map(|at| statement.span.start + at + "return".len()) {
                let next = mask[end..].trim_start().chars().next();
                if next.is_none_or(|next| ";,}".contains(next)) && !is_in_function(end) {
                    source.insertions.push((end, Insertion::InLine(" Ok(())")));
                }
            }
        }
        // A notebook with tests is compiled as `cargo test` would compile it.
        for at in scan.find("test").filter(|_| has_tests) {
            let attribute = mask[..at].rsplit(['[', ']', ';', '{']).next().unwrap_or_default();
            if attribute.starts_with("cfg(") || attribute.starts_with("cfg_attr(") {
                source.text.replace_range(at..at + "test".len(), "true");
            }
        }
        source.expose(&outline.tests, "");
        source.insertions.sort_by_key(|(at, _)| *at);
        source
    }

    /// Makes ordinary functions of tests. A module's are private, so it gets one that calls them.
    fn expose(&mut self, tests: &[Test], path: &str) {
        for Test { item, name, inside } in tests {
            if let Some((inner, end)) = inside {
                let (path, mut caller) = (format!("{path}{name}::"), Layout::default());
                self.expose(inner, &path);
                caller.hide(self.place(*end), "pub fn chomp_tests() {");
                self.call_tests(inner, &path, &mut caller);
                caller.hide(self.place(*end), "}");
                self.insertions.push((*end, Insertion::Lines(caller)));
            }
            for span in attributes(self.scan, item, "test") {
                let blank =
                    self.text[span.clone()].bytes().map(|it| if it == b'\n' { '\n' } else { ' ' });
                self.text.replace_range(span, &String::from_iter(blank));
            }
        }
    }

    pub(crate) fn call_tests(&self, tests: &[Test], path: &str, into: &mut Layout) {
        for Test { item, name, inside } in tests {
            let attribute = |name| attributes(self.scan, item, name).pop();
            let should_panic = attribute("should_panic").map_or("None".into(), |span| {
                let expected = self.text[span].split_once('=').map(|(_, words)| words);
                let words =
                    expected.map(|words| words.trim_end_matches([']', ')', ',', ' ', '\n']));
                format!("Some({})", words.unwrap_or("\"\""))
            });
            let call = match inside {
                Some(_) => format!("{name}::chomp_tests();"),
                None if attribute("ignore").is_some() => {
                    format!("chomp_cells::ignore(\"{path}{name}\");")
                }
                None => format!("chomp_cells::test(\"{path}{name}\", {name}, {should_panic});"),
            };
            self.call(item, &call, into);
        }
    }

    /// Adds a call of an item, under the same `#[cfg]` as the item.
    pub(crate) fn call(&self, item: &Statement, call: &str, into: &mut Layout) {
        let conditions = attributes(self.scan, item, "cfg");
        let conditions: String = conditions.into_iter().map(|span| &self.text[span]).collect();
        into.hide(self.place(item.start), &(conditions + call));
    }

    /// Adds a stretch of the code, on lines of its own.
    pub(crate) fn copy(&self, stretch: Range<usize>, into: &mut Layout) {
        let (mut from, mut text) = (stretch.start, String::new());
        let mut first = stretch.start;
        let flush = |text: &mut String, first: usize, into: &mut Layout| {
            if !text.trim().is_empty() {
                // A statement that starts its line keeps its indent.
                let line = self.line(first);
                let before =
                    &self.text[line.checked_sub(2).map_or(0, |at| self.line_starts[at])..first];
                into.code += if before.trim_start().is_empty() { before } else { "" };
                into.code += &format!("{text}\n");
                into.places.extend(
                    (line..).zip(text.split('\n')).map(|(line, _)| Some((self.cell, line))),
                );
            }
            text.clear();
        };
        for (at, insertion) in &self.insertions {
            if stretch.start < *at && *at <= stretch.end {
                text += &self.text[from..*at];
                from = *at;
                match insertion {
                    Insertion::InLine(more) => text += more,
                    Insertion::Lines(lines) => {
                        flush(&mut text, first, into);
                        into.code += &lines.code;
                        into.places.extend(&lines.places);
                        first = *at;
                    }
                }
            }
        }
        text += &self.text[from..stretch.end];
        flush(&mut text, first, into);
    }

    fn line(&self, at: usize) -> usize {
        1 + self.line_starts.partition_point(|&start| start <= at)
    }

    pub(crate) fn place(&self, at: usize) -> Option<Place> {
        Some((self.cell, self.line(at)))
    }
}
