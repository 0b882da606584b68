//! Holding each picture once, while a whole class's questions are in memory.
//!
//! A question's HTML has its pictures inside it. Here each is swapped for a short stand-in, and is
//! put back only as a page is written.

use std::collections::BTreeMap;
use std::convert::Infallible;

use chomp_classfiles::text::fingerprint;
use chomp_text::pictures::addresses;

use super::{Assignment, Part};

/// An empty picture. A stand-in is this and the real picture's fingerprint.
const EMPTY: &str = "data:image/svg+xml,%3Csvg%20xmlns=%22http://www.w3.org/2000/svg%22/%3E#";

/// The address of each picture, by its stand-in.
#[derive(Default)]
pub(crate) struct HeldPictures(BTreeMap<String, String>);

/// With its quotes, it cannot be mistaken for a student's text, in which quotes are escaped.
fn attribute(address: &str) -> String {
    format!(" src=\"{address}\"")
}

impl HeldPictures {
    /// A copy of the assignment with stand-ins for its pictures.
    pub(crate) fn take_from(&mut self, assignment: &Assignment) -> Assignment {
        let part = |part: &Part| {
            let Ok(mut exercise) =
                part.exercise.map_text(|html| Ok::<_, Infallible>(self.take(html)));
            // The lines of a rubric are stored with the marks, so they must stay whole.
            if exercise.is_marked_by_hand() {
                exercise.task = part.exercise.task.clone();
            }
            Part { exercise, points: part.points }
        };
        let parts = assignment.parts.iter().map(part).collect();
        let instructions = self.take(&assignment.instructions);
        Assignment { parts, instructions, ..assignment.clone() }
    }

    fn take(&mut self, html: &str) -> String {
        let mut light = html.to_owned();
        for address in addresses(html).filter(|address| address.contains(";base64,")) {
            let stand_in = format!("{EMPTY}{}", fingerprint(address));
            light = light.replace(&attribute(address), &attribute(&stand_in));
            self.0.insert(stand_in, address.into());
        }
        light
    }

    /// The HTML with its pictures.
    pub(crate) fn put_back(&self, html: &str) -> String {
        self.put_back_where(html, |_| true)
    }

    /// The same for a whole page about many students. A picture that it repeats is written once, in
    /// a style that draws it over each stand-in.
    pub(crate) fn put_back_once(&self, page: &str) -> String {
        let is_repeated = |stand_in: &str| page.matches(&attribute(stand_in)).nth(1).is_some();
        let style = |(stand_in, address)| {
            format!(r#"<style>img[src="{stand_in}"] {{ content: url("{address}"); }}</style>"#)
        };
        let repeated = self.0.iter().filter(|(stand_in, _)| is_repeated(stand_in));
        let head = repeated.map(style).collect::<String>() + "</head>";
        self.put_back_where(page, |stand_in| !is_repeated(stand_in)).replacen("</head>", &head, 1)
    }

    fn put_back_where(&self, html: &str, is_wanted: impl Fn(&str) -> bool) -> String {
        let wanted: BTreeMap<_, _> = self.0.iter().filter(|(key, _)| is_wanted(key)).collect();
        let mut pieces = html.split(" src=\"");
        let mut whole = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (address, rest) = piece.split_at(piece.find('"').unwrap_or(0));
            let real = wanted.get(&address.to_owned()).map_or(address, |real| real.as_str());
            whole.extend([" src=\"", real, rest]);
        }
        whole
    }
}
