//! Expanding one chapter.

use std::collections::BTreeSet;
use std::mem::take;
use std::ops::Range;

use chomp_text::math::{self, Typesetter};
use chomp_text::{Fault, Faults, line_at};

use crate::block::Block;
use crate::contents::Mention;
use crate::page::Page;
use crate::scan::{self, Part};
use crate::{directives, html, plain, values};

/// A chapter with its parts replaced by HTML.
#[derive(Clone, Default)]
pub(crate) struct Expanded {
    pub markdown: String,
    /// Each link's line and target.
    pub links: Vec<(usize, String)>,
    /// Each fault's line and message.
    pub faults: Vec<(usize, String)>,
    /// Those in the other files that it draws on.
    pub elsewhere: Faults,
    /// The links that were typed in those files, each with the place to blame.
    pub links_elsewhere: Vec<(String, Fault)>,
    pub warnings: Vec<String>,
    /// The files that it mentions, but that `SUMMARY.md` does not list.
    pub left_out: BTreeSet<String>,
}

impl Expanded {
    pub(crate) fn is_sound(&self) -> bool {
        self.faults.is_empty() && self.elsewhere.is_empty()
    }
}

/// Expands Markdown whose lines end in `\n` alone. One fault does not hide the next.
pub(crate) fn expand(text: &str, page: &mut Page) -> Expanded {
    let mut expanded = Expanded::default();
    let mut edits = Vec::new();
    page.exercises_shown.clear();
    let parts = scan::parts(text, &page.typesetter);
    let formulas: Vec<_> = parts.iter().filter_map(|(_, part)| part.formula()).collect();
    let (typesetter, typeset) = Typesetter::chapter(&page.course.settings.macros, &formulas);
    page.typesetter = typesetter;
    let (mut typeset, mut dropped) = (typeset.into_iter(), Vec::new());
    for (mut range, part) in parts {
        let mut line = line_at(text, range.start);
        let formula = part.formula().and_then(|_| typeset.next()).unwrap_or(Ok(String::new()));
        if let Err(why) = &formula {
            let within = math::quoted(why).find_map(|words| text[range.clone()].find(words));
            line = line_at(text, range.start + within.unwrap_or(0));
        }
        let replacement = match part {
            Part::Address(target) => {
                let (tag, href) = (&text[range.clone()], format!(" href=\"{target}\""));
                let inside = text[range.end..].split('<').next().unwrap_or_default();
                let mention = page.contents.mention(&page.chapter, &target, inside);
                let Some(Mention { name, address, .. }) = mention.filter(|_| tag.contains(&href))
                else {
                    expanded.links.push((line, target));
                    continue;
                };
                range.end += name.0.end;
                let kept = address.map_or(String::new(), |address| format!(" href=\"{address}\""));
                Ok(tag.replace(&href, &kept) + &inside[..name.0.start] + &html::as_text(&name.1))
            }
            Part::Link { target, text: inside } => {
                let mention = page.contents.mention(&page.chapter, &target, &text[inside.clone()]);
                let as_typed = Mention { address: Some(target.clone()), ..Mention::default() };
                let Mention { name: (number, name), address, doubt } = mention.unwrap_or(as_typed);
                page.warnings.extend(doubt.map(|why| format!("{}: {why}", page.chapter.display())));
                if address.is_none() && !number.is_empty() {
                    dropped.extend(row_headed_by(text, &range));
                }
                let name = text[inside.start..][..number.start].to_owned() + &html::as_text(&name);
                let (open, close) = match &address {
                    Some(address) if *address == target => {
                        ("[".into(), &text[inside.end..range.end])
                    }
                    Some(address) => (format!("<a href=\"{address}\">"), "</a>"),
                    None => (String::new(), ""),
                };
                edits.push((range.start..inside.start + number.end, open + &name));
                edits.push((inside.end..range.end, close.to_owned()));
                expanded.links.extend(address.map(|address| (line, address)));
                continue;
            }
            Part::Described(_) => formula
                .map(|formula| html::as_text(&plain::text(&formula)))
                .map_err(anyhow::Error::msg),
            Part::Mistake(message) => Err(anyhow::anyhow!(message)),
            Part::Value(code) => values::render(&code, page).map(|value| html::as_inline(&value)),
            Part::Math { on_own_line, .. } => {
                let signs = math::punctuation(&text[..range.start], &text[range.end..]);
                // The signs stay Markdown, so that mdBook curls the quotation marks.
                if let Some((opening, closing)) = signs.filter(|_| !on_own_line) {
                    let ends = [range.start - opening.len(), range.end + closing.len()];
                    edits.extend(
                        ends.into_iter().zip(math::TIE).map(|(at, tag)| (at..at, tag.into())),
                    );
                }
                formula.map(|formula| html::as_inline(&formula)).map_err(anyhow::Error::msg)
            }
            Part::Directive { name, body } => directives::render(&name, &Block::new(&body), page)
                .map(|block| in_english(block, page))
                .map(|block| format!("{}\n{}", html::as_block(&block), margin(text, range.start))),
        };
        expanded.links.extend(page.links.drain(..).map(|target| (line, target)));
        match replacement {
            Ok(html) => {
                let targets = html::attribute_values(&html, "href");
                expanded.links.extend(targets.into_iter().map(|target| (line, target.to_owned())));
                edits.push((range, html));
            }
            Err(error) => match (error.downcast_ref::<Faults>(), error.downcast_ref::<Fault>()) {
                (Some(faults), _) => expanded.elsewhere.extend(faults.iter().cloned()),
                (_, Some(in_body)) => {
                    let message = format!("{error}: {}", in_body.message);
                    expanded.faults.push((line + in_body.line, message));
                }
                _ => expanded.faults.push((line, format!("{error:#}"))),
            },
        }
    }
    crate::pointing::mark(text, &mut edits, page);
    for row in dropped {
        edits.retain(|(range, _)| !row.contains(&range.start));
        edits.push((row, String::new()));
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut copied = 0;
    for (range, new) in edits {
        expanded.markdown.extend([&text[copied..range.start.max(copied)], &new]);
        copied = range.end;
    }
    expanded.markdown += &text[copied..];
    expanded.links_elsewhere = take(&mut page.links_elsewhere);
    expanded.warnings = take(&mut page.warnings);
    expanded.left_out = take(&mut page.contents.left_out);
    expanded
}

/// The line of a table's row whose first cell is this link alone, unless it is the header.
fn row_headed_by(text: &str, link: &Range<usize>) -> Option<Range<usize>> {
    let start = text[..link.start].rfind('\n')? + 1;
    let end = text[link.end..].find('\n').map_or(text.len(), |end| link.end + end + 1);
    let is_header = text[end..].trim_start_matches(['|', ' ', ':']).starts_with('-')
        && text[end..].starts_with('|');
    let is_alone =
        text[start..link.start].trim() == "|" && text[link.end..].trim_start().starts_with('|');
    (is_alone && !is_header).then_some(start..end)
}

/// A directive's HTML, with the program's own words marked as English if the book is not.
fn in_english(html: String, page: &Page) -> String {
    let classes = page
        .course
        .settings
        .other_language()
        .map(|_| ["chomp-widget", "chomp-kicker", "chomp-state"]);
    classes.into_iter().flatten().fold(html, |html, class| {
        html.replace(&format!(" class=\"{class}\""), &format!(" class=\"{class}\" lang=\"en\""))
    })
}

/// The blank line that ends a block of HTML without ending the quotation or list around it.
fn margin(text: &str, offset: usize) -> String {
    let before = text[..offset].rsplit('\n').next().unwrap_or_default();
    before.chars().map(|sign| if sign == '>' { sign } else { ' ' }).collect()
}
