//! The errors of the parser and of `serde`, in words that say what to do.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

use super::{Place, Source, places::place};
use crate::{Fault, words};

pub(super) const TWO_DOCUMENTS: &str =
    "`---` starts a second document; write one list instead, each entry after `- `";
const NO_BREAK: &str = "a no-break space follows this colon; YAML needs a plain one";
const QUOTE: &str = "put the text in quotes, or on its own lines under `|`";

pub(super) fn syntax(source: &Source, error: &libyaml_safer::Error) -> Fault {
    let here = error.problem_mark().map_or((1, 1), place);
    // The parser often stumbles a line after the cause, and never names it.
    for (number, line) in (1..=here.0).zip(source.text.lines()).skip(here.0.saturating_sub(2)) {
        let no_break = line.split_once(":\u{a0}").filter(|(key, _)| !key.contains(": "));
        let mut margin = (1..).zip(line.chars().take_while(|&c| c.is_whitespace() || c == '-'));
        if line.starts_with("```") {
            return source.fault((number, 1), "this is a Markdown fence, not YAML; delete it");
        } else if let Some((key, _)) = no_break {
            return source.fault((number, key.chars().count() + 2), NO_BREAK);
        } else if let Some((column, odd)) = margin.find(|&(_, sign)| sign != ' ' && sign != '-') {
            let name = if odd == '\t' { "a tab" } else { "a no-break space" };
            let message = format!("this line is indented with {name}; YAML needs plain spaces");
            return source.fault((number, column), message);
        }
    }

    let (start, problem) = (error.context_mark().map_or(here, place), error.problem());
    let has = |words: &str| problem.contains(words);
    let message = if has("mapping values are not allowed") {
        format!(
            "YAML gives a colon and a space a special meaning. If this colon is part of your \
             text, {QUOTE}. If it is not, check the indentation"
        )
    } else if has("unknown escape") || has("hexdecimal") {
        "in double quotes a backslash starts an escape; use single quotes for LaTeX".into()
    } else if has("cannot start any token") || has("alphabetic or numeric") {
        return first_sign(source, here);
    } else if has("did not find expected key") || has("expected '-'") {
        format!("check the indentation; or, if text here starts with a quote or a bracket, {QUOTE}")
    } else if has("could not find expected ':'") {
        let message = "this line needs a key, a colon and a space; or else more indentation";
        return source.fault(start, message);
    } else if has("end of stream") || has("expected ',' or") {
        return source.fault(start, format!("this quote or bracket is not closed; {QUOTE}"));
    } else {
        format!("this is not YAML: {problem} {}", error.context().unwrap_or_default())
    };
    source.fault(here, message.trim_end())
}

pub(super) fn first_sign(source: &Source, place: Place) -> Fault {
    source.fault(place, format!("YAML gives the first sign of this text a meaning; {QUOTE}"))
}

/// The message for a key that is none of these. Often it was never meant as a key.
pub fn unknown_key(typed: &str, keys: &[&str]) -> String {
    let advice = if typed.starts_with(['\u{a0}', '\u{2007}', '\u{202f}', '\u{3000}']) {
        "it is indented with a no-break space, and YAML needs plain spaces"
    } else if typed.starts_with(|sign: char| sign.is_ascii_digit()) {
        "inside braces a comma ends the value, so put a position in quotes"
    } else if typed == "<<" {
        "merging is not supported, so write the keys out"
    } else if typed.contains(':') {
        "put a space after the colon"
    } else if typed.contains(' ') && words::nearest(typed, keys.iter().copied()).is_none() {
        "if this is text with a colon or a comma in it, put it all in quotes"
    } else {
        return words::unknown("key", typed, keys.iter().copied());
    };
    format!("unknown key `{typed:.60}`; {advice}")
}

/// Why a value does not fit its type, and the value's place once that is known.
#[derive(Debug)]
pub(super) struct Misfit(pub String, pub Option<Place>);

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Misfit {
        Misfit(message.to_string(), None)
    }

    fn unknown_field(key: &str, keys: &'static [&'static str]) -> Misfit {
        Misfit::custom(unknown_key(key, keys))
    }

    fn unknown_variant(value: &str, values: &'static [&'static str]) -> Misfit {
        Misfit::custom(words::unknown("value", value, values.iter().copied()))
    }

    fn missing_field(key: &'static str) -> Misfit {
        Misfit::custom(format!("the key `{key}` is missing"))
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Misfit {
        let found = match found {
            Unexpected::Seq => "a list",
            Unexpected::Map => "keys and values",
            Unexpected::Unit => "nothing",
            _ => "a single value",
        };
        Misfit::custom(format!("expected {wanted}, but found {found}"))
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Misfit {}
