//! Finding LaTeX that is in no formula, and so would be published as it was typed.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::formulas::{is_escaped, last_line};
use crate::math::Typesetter;

/// The place of the first such piece among these events of `markdown`, and what to do about it.
/// Only the first is given, since one missing dollar sign leaves many.
pub fn raw_latex(
    markdown: &str,
    events: &[(Event, Range<usize>)],
    typesetter: &Typesetter,
) -> Option<(usize, String)> {
    let mut in_code = false;
    events.iter().find_map(|(event, range)| {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::InlineHtml(tag) => {
                let is = |start| {
                    ["code", "kbd", "pre", "samp"]
                        .iter()
                        .any(|name| tag.starts_with(&format!("{start}{name}")))
                };
                in_code = is("<") || in_code && !is("</");
            }
            Event::Text(_) if !in_code => {
                let signs = markdown[range.clone()].match_indices(['$', '\\']);
                let places = signs.map(|(offset, _)| range.start + offset);
                let mut places = places.filter(|&place| !is_escaped(markdown, place));
                return places
                    .find_map(|place| Some((place, mistake(markdown, place, typesetter)?)));
            }
            _ => {}
        }
        None
    })
}

fn mistake(markdown: &str, place: usize, typesetter: &Typesetter) -> Option<String> {
    let (before, rest) = markdown.split_at(place);
    let word = rest.split(char::is_whitespace).next()?;
    if rest.starts_with("$$") && !rest.starts_with("$$$") {
        let why =
            r"this `$$` is not closed before the next blank line; write `\$` for a dollar sign";
        return last_line(before).replace('>', "").trim().is_empty().then(|| why.into());
    }
    let shown = if rest.starts_with('$') {
        (word.contains('^') || word.contains("_{")).then_some(word)?
    } else {
        let (command, after) =
            rest.split_at(1 + rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count());
        let start = before.rsplit(char::is_whitespace).next()?;
        // As in `C:\log` and `notes\sum`.
        let is_path = start.contains([':', '.', '%'])
            || start.chars().take_while(|sign| sign.is_alphabetic()).count() > 2;
        let is_latex = after.starts_with('{') || !is_path && typesetter.knows(command);
        (command.len() > 2 && is_latex).then_some(command)?
    };
    Some(format!(
        "`{shown:.60}` is LaTeX outside a formula; put a `$` on each side of the formula, with no \
         blank line between them, or put it in backticks to show it as code"
    ))
}
