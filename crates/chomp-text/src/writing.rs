//! What a student or a marker types: plain text with formulas. It is not Markdown, so `a*b*c` and
//! `1.` stay as they were typed.

use maud::html;

use crate::math::{self, Typesetter};

/// The signs that open and close a formula, and whether it stands on its own line.
const FENCES: [(&str, &str, bool); 4] =
    [("$$", "$$", true), (r"\[", r"\]", true), (r"\(", r"\)", false), ("$", "$", false)];

/// The rest of a text with more stays as it was typed, so that no file can hold up a class.
const MOST_FORMULAS: usize = 1000;

/// How many bytes to search for a formula's end.
const LONGEST: usize = 4000;

/// HTML in which the formulas are typeset and nothing else is markup. Show it with `white-space:
/// pre-wrap`. A faulty formula stays as it was typed, with its fault as its `title`.
///
/// ```
/// let html = chomp_text::writing::typeset("<b> *and* $n$");
/// assert_eq!(html, "&lt;b&gt; *and* <math><mi>n</mi></math>");
/// ```
pub fn typeset(text: &str) -> String {
    let (mut page, mut rest) = (String::new(), text);
    let mut typesetter = Typesetter::default();
    for _ in 0..MOST_FORMULAS {
        let Some(Formula { before, typed, latex, on_own_line, after }) = first_formula(rest) else {
            break;
        };
        rest = after;
        match typesetter.typeset(&[(latex, on_own_line)]).remove(0) {
            Err(why) => {
                page += &html! { (plain(before)) code.chomp-bad-formula title=(why) { (typed) } }.0;
            }
            // It breaks the line by itself.
            Ok(mathml) if on_own_line => {
                page += &(html! { (plain(before.trim_end())) }.0 + &mathml);
                rest = after.trim_start();
            }
            Ok(mathml) => {
                let (opening, closing) = math::punctuation(before, after).unwrap_or_default();
                let [start, end] =
                    if opening == closing && closing.is_empty() { [""; 2] } else { math::TIE };
                page += &html! { (plain(&before[..before.len() - opening.len()])) }.0;
                page +=
                    &[start, &html! { (opening) }.0, &mathml, &html! { (closing) }.0, end].concat();
                rest = &after[closing.len()..];
            }
        }
    }
    page + &html! { (plain(rest)) }.0
}

/// The text with each formula between `\(` and `\)` or `\[` and `\]`, which is how MathJax finds it.
pub fn for_mathjax(text: &str) -> String {
    let (mut written, mut rest) = (String::new(), text);
    while let Some(Formula { before, latex, on_own_line, after, .. }) = first_formula(rest) {
        let (open, close) = if on_own_line { (r"\[", r"\]") } else { (r"\(", r"\)") };
        written += &[&plain(before), open, latex, close].concat();
        rest = after;
    }
    written + &plain(rest)
}

fn plain(text: &str) -> String {
    text.replace(r"\$", "$")
}

struct Formula<'a> {
    before: &'a str,
    /// With its fences.
    typed: &'a str,
    latex: &'a str,
    on_own_line: bool,
    after: &'a str,
}

fn first_formula(text: &str) -> Option<Formula<'_>> {
    unescaped(text).find_map(|start| {
        let (before, from) = text.split_at(start);
        let (open, close, on_own_line) =
            FENCES.into_iter().find(|(open, ..)| from.starts_with(open))?;
        let inside = &from[open.len()..];
        let near = &inside[..inside.floor_char_boundary(LONGEST)];
        let end = unescaped(near).find(|&at| near[at..].starts_with(close))?;
        let (latex, after) = (&inside[..end], &inside[end + close.len()..]);
        // In `$5 or $6`, and after a formula that was never closed, the second sign opens one.
        let opens_another = close == "$"
            && latex.ends_with(char::is_whitespace)
            && !latex.starts_with(char::is_whitespace)
            && after.starts_with(|sign: char| sign.is_alphanumeric() || sign == '\\');
        let is_formula = !latex.trim().is_empty() && !latex.contains("\n\n") && !opens_another;
        let typed = &from[..from.len() - after.len()];
        is_formula.then_some(Formula { before, typed, latex, on_own_line, after })
    })
}

/// The places of the dollar signs and backslashes that no backslash escapes.
fn unescaped(text: &str) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        let counts = !is_escaped && matches!(byte, b'$' | b'\\');
        is_escaped = counts && byte == b'\\';
        counts.then_some(at)
    })
}
