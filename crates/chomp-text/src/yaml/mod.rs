//! YAML as people type it, with limits, and with faults that point at the line.
//!
//! A value stays as it was typed until a field asks for it, so `No` is a word in a text and `0x5`
//! is never five. For the same reason `serde`'s `untagged` and `flatten` see only text: to tell
//! two shapes apart, look at the [`Node`].
//!
//! ```
//! #[derive(Debug, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Lesson { title: String, points: u32 }
//!
//! let read = |text| chomp_text::yaml::parse("a.yaml", text)?.read::<Lesson>();
//! assert_eq!(read("title: 1.50\npoints: 3").unwrap().title, "1.50");
//!
//! let fault = read("title: Chomp\npionts: 3").unwrap_err();
//! assert_eq!(fault.line, 2);
//! assert!(fault.message.contains("did you mean `points`?"));
//! ```

mod advice;
mod commas;
mod files;
mod fit;
mod node;
mod places;
mod values;

use std::{fmt, sync::Arc};

pub use advice::unknown_key;
pub use files::{MAX_BYTES, files, read};
pub use node::Node;

use crate::{Fault, line_at};

/// A line and a column, counted from 1.
type Place = (usize, usize);

#[derive(Debug)]
struct Source {
    name: String,
    text: String,
}

impl Source {
    fn fault(&self, (line, column): Place, message: impl fmt::Display) -> Fault {
        let message = message.to_string();
        Fault::new(&self.name, &self.text, line, format_args!("{message:.1000}")).in_column(column)
    }
}

/// The value in a text whose lines end in `\n`. [`Reader::yaml`](crate::Reader::yaml) takes bytes.
pub fn parse(name: &str, text: &str) -> Result<Node, Fault> {
    // YAML counts these as line ends too, so they must be ours.
    let text = text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let is_banned =
        |c: char| c.is_control() && !"\n\t".contains(c) || "\u{fffe}\u{ffff}".contains(c);
    if let Some((index, sign)) = text.char_indices().find(|&(_, sign)| is_banned(sign)) {
        let message = format!("delete the control character U+{:04X} here", u32::from(sign));
        let column = text[..index].chars().rev().take_while(|&sign| sign != '\n').count() + 1;
        return Err(Fault::new(name, &text, line_at(&text, index), message).in_column(column));
    }
    let source = Arc::new(Source { name: name.into(), text });
    values::read(&source, &places::survey(&source)?)
}
