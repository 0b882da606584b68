//! Finding formulas before Markdown can mistake a part of one for a list, a heading or a column.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{BrokenLink, CowStr, Event, Options, Parser, Tag, TagEnd};

/// Stands in for a dollar sign that opens no formula.
const PRICE: &str = "\u{1}";

/// Signs that are common in LaTeX, and rare in prose.
const SIGNS: [char; 5] = ['\\', '^', '_', '=', '{'];

/// How many characters to search for a formula's end.
const LONGEST: usize = 50_000;

/// The parser's events and their places, with every formula whole and every price as typed.
/// `undefined` meets each reference that leads nowhere.
pub fn events(
    markdown: &str,
    syntax: Options,
    mut undefined: impl FnMut(BrokenLink),
) -> Vec<(Event<'static>, Range<usize>)> {
    let (masked, hidden) = mask(markdown, syntax);
    let note = |link: BrokenLink| {
        undefined(link);
        None
    };
    let restore = |(event, range): (Event, Range<usize>)| {
        let latex = hidden.get(&range.start).cloned().map(CowStr::from);
        let event = match (event, latex) {
            (Event::InlineMath(_), Some(latex)) => Event::InlineMath(latex),
            (Event::DisplayMath(_), Some(latex)) => Event::DisplayMath(latex),
            // Hiding a line break can join two blocks, and so pair up their backticks.
            (Event::Code(_), _) if masked[range.clone()] != markdown[range.clone()] => {
                Event::Code(markdown[range.clone()].trim_matches('`').to_owned().into())
            }
            (Event::Text(text), _) => Event::Text(text.replace(PRICE, "$").into()),
            (event, _) => event.into_static(),
        };
        (event, range)
    };
    let parser = Parser::new_with_broken_link_callback(&masked, syntax, Some(note));
    parser.into_offset_iter().map(restore).collect()
}

/// Text of the same length in which each formula at risk is a run of letters between dollar signs,
/// and the LaTeX of each by where it starts.
fn mask(markdown: &str, syntax: Options) -> (String, HashMap<usize, String>) {
    let (mut masked, mut hidden, mut done) = (markdown.to_owned(), HashMap::new(), 0);
    let mut is_unclosed = false;
    for start in openings(markdown, syntax) {
        if start < done {
            continue;
        }
        let (before, rest) = markdown.split_at(start);
        let dollars = if rest.starts_with("$$") { 2 } else { usize::from(rest.starts_with('$')) };
        let found = if dollars > 0 { between_dollars(before, rest) } else { as_in_latex(rest) };
        // After a blank line in a formula, its closing `$$` would take in the prose that follows.
        let is_prose = |found: &Formula| found.latex.contains('$') || has_words(found.latex);
        let found = found.filter(|found| !(is_unclosed && dollars == 2 && is_prose(found)));
        if dollars == 2 {
            is_unclosed = found.is_none() && !is_unclosed && last_line(before).trim().is_empty();
        }
        let Some(Formula { latex, length, fence }) = found else {
            done = start + dollars;
            masked.replace_range(start..done, &PRICE.repeat(dollars));
            continue;
        };
        done = start + length;
        let is_at_risk = dollars == 0
            || latex.trim() != latex
            || latex.replace("\\|", "").contains(['\n', '|', '$'])
            || latex.matches('{').count() != latex.matches('}').count();
        if is_at_risk {
            let letters = "x".repeat(length - 2 * fence.len());
            masked.replace_range(start..done, &[fence, &letters, fence].concat());
            hidden.insert(start, unquoted(latex, before));
        }
    }
    (masked, hidden)
}

struct Formula<'a> {
    latex: &'a str,
    /// In bytes, with its fences.
    length: usize,
    /// `$$` if it stands on a line of its own, or else `$`.
    fence: &'static str,
}

fn between_dollars<'a>(before: &str, rest: &'a str) -> Option<Formula<'a>> {
    let fence = if rest.starts_with("$$") { "$$" } else { "$" };
    let latex = up_to(&rest[fence.len()..], fence).filter(|latex| !latex.trim().is_empty())?;
    let length = latex.len() + 2 * fence.len();
    let after = &rest[length..];
    let is_text = || {
        latex.starts_with(is_digit) && after.starts_with(is_digit)
            || leaves_its_block(before, latex)
            // A table's row of prices, `|5$|6$|`.
            || latex.starts_with('|') && latex.matches('|').count() == 1
            || latex.trim() != latex && !is_padded_formula(before, latex, after)
    };
    (fence == "$$" || !is_text()).then_some(Formula { latex, length, fence })
}

/// Tells `$ n + 1 $` from `5 $ or 6 $`, from `$5 for $n$ bars` and from a shell's prompts.
fn is_padded_formula(before: &str, latex: &str, after: &str) -> bool {
    let [starts, ends] = [latex.trim_start(), latex.trim_end()].map(|rest| rest != latex);
    let is_closing = |sign: char| sign.is_whitespace() || ".,;:!?)]*_|<\"'”’".contains(sign);
    let opens_another =
        ends && !after.chars().next().is_none_or(|next| is_closing(next) || starts && next == '-');
    let is_price = before.trim_end_matches([' ', '\u{a0}']).ends_with(is_digit)
        || latex.trim().starts_with(is_digit)
            && (starts != ends || after.trim_start().starts_with(is_digit));
    let is_mathematics = latex.contains(SIGNS)
        || !is_price && !has_words(latex) && latex.contains(char::is_alphanumeric);
    let crosses_cells = last_line(before).trim_start().starts_with('|') && latex.contains(" | ");
    let is_prompt = latex.ends_with('\n') && !latex.starts_with('\n') && !latex.contains('\\');
    is_mathematics && !opens_another && !crosses_cells && !is_prompt
}

/// A formula that needs no dollar signs. Markdown also reads `\[1\]` as plain brackets.
fn as_in_latex(rest: &str) -> Option<Formula<'_>> {
    let whole = |length, fence| Formula { latex: &rest[..length], length, fence };
    let fenced = |latex, fence| Formula { latex, length: str::len(latex) + 4, fence };
    if let Some(inside) = rest.strip_prefix(r"\(") {
        let latex = up_to(inside, r"\)").filter(|latex| !latex.trim().is_empty())?;
        (latex.contains(SIGNS) || !has_words(latex)).then(|| fenced(latex, "$"))
    } else if let Some(inside) = rest.strip_prefix(r"\[") {
        let latex = up_to(inside, r"\]")?;
        let is_padded = latex.starts_with(char::is_whitespace) && !latex.trim().is_empty();
        let has_command =
            latex.split('\\').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
        (is_padded || has_command || latex.contains(['^', '='])).then(|| fenced(latex, "$$"))
    } else if let Some(inside) = rest.strip_prefix(r"\begin{") {
        let end = format!(r"\end{{{}}}", up_to(inside, "}")?);
        Some(whole(up_to(rest, &end)?.len() + end.len(), "$$"))
    } else if rest.starts_with(r"\eqref{") || rest.starts_with(r"\ref{") {
        let name = rest.find('{')? + 1;
        Some(whole(name + up_to(&rest[name..], "}")?.len() + 1, "$"))
    } else {
        None
    }
}

fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}

/// Whether it has a word of two letters or more between spaces.
fn has_words(text: &str) -> bool {
    let mut words = text.split_whitespace().map(|word| word.trim_end_matches([',', '.']));
    words.any(|word| word.chars().count() > 1 && word.chars().all(char::is_alphabetic))
}

pub(crate) fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

/// The dollar signs and backslashes in running text: not those in code, in addresses or after a
/// backslash.
fn openings(markdown: &str, syntax: Options) -> Vec<usize> {
    let (mut found, mut in_code) = (Vec::new(), false);
    if !markdown.contains(['$', '\\']) {
        return found;
    }
    // A table would cut a row short, where a formula's bars make too many columns.
    let syntax = syntax - Options::ENABLE_MATH - Options::ENABLE_TABLES;
    for (event, range) in Parser::new_ext(markdown, syntax).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Text(_) if !in_code => {
                // The parser leaves the backslash of `\(` out of the text.
                let start = range.start - usize::from(markdown[..range.start].ends_with('\\'));
                let signs = markdown[start..range.end].match_indices(['$', '\\']);
                found.extend(signs.map(|(offset, _)| start + offset));
            }
            _ => {}
        }
    }
    found.retain(|&offset| !is_escaped(markdown, offset));
    found
}

/// Whether it would run on from a heading, a table's row or a list's item into the next.
fn leaves_its_block(before: &str, latex: &str) -> bool {
    let line = last_line(before).trim_start_matches(['>', ' ']);
    let mark = line.split(' ').next().unwrap_or_default();
    let starts_with_it = |next: &str| next.trim_start_matches(['>', ' ']).starts_with(mark);
    let is_item = ["-", "+", "*"].contains(&mark) && latex.lines().skip(1).any(starts_with_it);
    let is_numbered = mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    let is_next_number = |next: &str| next.starts_with(|sign: char| sign.is_ascii_digit());
    is_item
        || is_numbered && latex.lines().skip(1).any(is_next_number)
        || line.starts_with(['#', '|']) && latex.contains('\n')
}

pub(crate) fn is_escaped(text: &str, offset: usize) -> bool {
    text[..offset].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// The text before the closing fence, if no blank line or code comes first. A fence inside braces,
/// as in `\text{$n$}`, counts only if those are never closed.
fn up_to<'a>(text: &'a str, fence: &str) -> Option<&'a str> {
    let (mut depth, mut inner, mut is_escaped) = (0, None, false);
    for (offset, sign) in text.char_indices().take(LONGEST) {
        let (latex, rest) = text.split_at(offset);
        let is_blank = || rest[1..].trim_start_matches(['>', ' ', '\t']).starts_with('\n');
        match sign {
            '\n' if is_blank() => break,
            _ if is_escaped => {}
            _ if rest.starts_with(fence) && depth <= 0 => return Some(latex),
            _ if rest.starts_with(fence) => inner = inner.or(Some(latex)),
            '`' if depth <= 0 => break,
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        is_escaped = sign == '\\' && !is_escaped;
    }
    inner.filter(|latex| depth > 0 && !latex.contains('`'))
}

/// A formula without the marks of the quotations that its first line stands in.
fn unquoted(latex: &str, before: &str) -> String {
    let line = last_line(before);
    let margin = line.chars().take_while(|sign| "> \t-+*.):0123456789".contains(*sign));
    let depth = margin.filter(|&sign| sign == '>').count();
    let lines = latex.split('\n').enumerate().map(|(index, line)| {
        let marks = if index == 0 { 0 } else { depth };
        (0..marks).fold(line, |line, _| line.trim_start().strip_prefix('>').unwrap_or(line))
    });
    lines.collect::<Vec<_>>().join("\n")
}
