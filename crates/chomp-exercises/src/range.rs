//! Ranges of whole numbers, as an author types them.

use std::fmt;

use crate::notation::Word;
use crate::words::counted;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub least: usize,
    pub most: Option<usize>,
}

impl Range {
    pub const ANY: Range = Range { least: 0, most: None };

    pub fn contains(self, number: usize) -> bool {
        self.least <= number && self.most.is_none_or(|most| number <= most)
    }

    /// `exactly 3 rows`, `at least 2 rows`.
    pub fn of(self, noun: &str) -> String {
        match (self.least, self.most) {
            (least, None) => format!("at least {}", counted(least, noun)),
            (least, Some(most)) if least == most => format!("exactly {}", counted(most, noun)),
            (0, Some(most)) => format!("at most {}", counted(most, noun)),
            (least, Some(most)) => format!("{least} to {}", counted(most, noun)),
        }
    }
}

impl Word for Range {
    fn read(text: &str) -> Result<Range, String> {
        let text = &*chomp_text::normal(text);
        // A hyphen needs both ends, since `-5` is not "up to 5".
        let dashed =
            text.split_once(['-', '–', ',']).filter(|(a, b)| !a.is_empty() && !b.is_empty());
        let ends = ["..=", "...", "..", "…", "to"].iter().find_map(|dots| text.split_once(dots));
        let (least, most) = ends.or(dashed).unwrap_or((text, text));
        let end = |text: &str| match text.trim() {
            "" => Ok(None),
            // 16 bits, so that a file means the same where `usize` is narrow.
            digits => digits.parse::<u16>().map(|number| Some(usize::from(number))),
        };
        match (end(least), end(most)) {
            (Ok(Some(least)), Ok(Some(most))) if least > most => {
                Err(format!("this range runs backwards; write {most}..{least}"))
            }
            (Ok(least), Ok(most)) if least.or(most).is_some() => {
                Ok(Range { least: least.unwrap_or(0), most })
            }
            _ => Err("this is not a whole number or a range, like 3, 2..5, 2.. or ..5".into()),
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.most {
            Some(most) => write!(f, "{}..{most}", self.least),
            None => write!(f, "{}..", self.least),
        }
    }
}
