//! Finding the parts of a chapter that the preprocessor acts on.

use std::ops::Range;

use chomp_text::markdown::{self, SYNTAX};
use chomp_text::math::Typesetter;
use mdbook_markdown::pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Tag, TagEnd};

use crate::{directives, html, values};

/// One such part.
pub(crate) enum Part {
    Directive {
        name: String,
        body: String,
    },
    Value(String),
    Math {
        latex: String,
        on_own_line: bool,
    },
    /// The address of a picture, or of a link in HTML.
    Address(String),
    /// A link in Markdown, and where its text stands.
    Link {
        target: String,
        text: Range<usize>,
    },
    /// A formula in a picture's description, which can hold no markup.
    Described(String),
    Mistake(String),
}

/// The parts of some Markdown and where they stand, in order.
pub(crate) fn parts(text: &str, typesetter: &Typesetter) -> Vec<(Range<usize>, Part)> {
    let mut undefined = Vec::new();
    let note_undefined = |link: BrokenLink| {
        // A lone `[x]` is ordinary text.
        if link.link_type != LinkType::Shortcut {
            let message = format!("the link `[{}]` is not defined", link.reference);
            undefined.push((link.span, Part::Mistake(message)));
        }
    };
    let events = markdown::events(text, SYNTAX, note_undefined);

    let mut parts = undefined;
    let raw = markdown::raw_latex(text, &events, typesetter);
    parts.extend(raw.map(|(place, why)| (place..place, Part::Mistake(why))));
    let (mut events, mut picture) = (events.into_iter(), 0..0);
    while let Some((event, range)) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name)))
                if directives::is_meant(&name) =>
            {
                let inside = events.by_ref().map_while(|(event, _)| match event {
                    Event::End(TagEnd::CodeBlock) => None,
                    Event::Text(line) => Some(line.into_string()),
                    _ => Some(String::new()),
                });
                let body = inside.collect();
                parts.push((range, Part::Directive { name: name.trim().to_owned(), body }));
            }
            Event::Start(Tag::HtmlBlock) => parts.extend(parts_in_html(text, range, typesetter)),
            Event::Start(Tag::CodeBlock(_)) => {
                events.find(|(event, _)| matches!(event, Event::End(TagEnd::CodeBlock)));
            }
            Event::Start(Tag::Link { link_type, dest_url, .. })
                if !matches!(link_type, LinkType::Email | LinkType::Autolink) =>
            {
                let inside = events.as_slice().iter();
                let inside = inside.take_while(|(event, _)| *event != Event::End(TagEnd::Link));
                let start = range.start + "[".len();
                let text = start..inside.last().map_or(start, |(_, last)| last.end);
                // The parser leaves out the `[]` of `[text][]`.
                let end = range.end + if link_type == LinkType::Collapsed { 2 } else { 0 };
                parts.push((range.start..end, Part::Link { target: dest_url.into_string(), text }));
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                picture = range.clone();
                parts.push((range, Part::Address(dest_url.into_string())));
            }
            Event::InlineMath(latex) if picture.contains(&range.start) => {
                parts.push((range, Part::Described(latex.into_string())));
            }
            event => parts.extend(inline_part(event).map(|part| (range, part))),
        }
    }
    parts.sort_by_key(|(range, _)| range.start);
    parts
}

impl Part {
    /// Its LaTeX and whether it stands on a line of its own, if it is a formula.
    pub(crate) fn formula(&self) -> Option<(&str, bool)> {
        match self {
            Part::Math { latex, on_own_line } => Some((latex, *on_own_line)),
            Part::Described(latex) => Some((latex, false)),
            _ => None,
        }
    }
}

/// The part that an event in running text stands for, if any.
fn inline_part(event: Event) -> Option<Part> {
    Some(match event {
        Event::Code(code) if values::is_meant(&code) => Part::Value(code.into_string()),
        Event::InlineMath(latex) => Part::Math { latex: latex.into_string(), on_own_line: false },
        Event::DisplayMath(latex) => Part::Math { latex: latex.into_string(), on_own_line: true },
        Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => return None,
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Part::Address(dest_url.into_string())
        }
        Event::InlineHtml(tag) => {
            let targets = ["href", "src"].map(|name| html::attribute_values(&tag, name)).concat();
            Part::Address(targets.first()?.to_string())
        }
        _ => return None,
    })
}

/// Markdown leaves a block of HTML alone, but a `<summary>` needs values and mathematics too.
fn parts_in_html(
    text: &str,
    block: Range<usize>,
    typesetter: &Typesetter,
) -> Vec<(Range<usize>, Part)> {
    let source = &text[block.clone()];
    if ["<!--", "<script", "<style", "<pre"].iter().any(|tag| source.trim_start().starts_with(tag))
    {
        return Vec::new();
    }
    // On one line, with a letter in front, the block is a paragraph.
    let (mut parts, mut paragraph) = (Vec::new(), String::from("x"));
    let is_quoted = text[..block.start].trim_end_matches(' ').ends_with('>');
    for line in source.split_inclusive('\n') {
        if line.trim().strip_prefix("```").is_some_and(directives::is_meant) {
            let message = "leave a blank line between HTML and a directive".to_owned();
            let start = block.start + paragraph.len() - 1;
            parts.push((start..start, Part::Mistake(message)));
        }
        let inside = if is_quoted { line.trim_start_matches(['>', ' ']) } else { line };
        paragraph += &(" ".repeat(line.len() - inside.len()) + &inside.replace('\n', " "));
    }
    let events = markdown::events(&paragraph, SYNTAX, |_| ());
    if let Some((place, why)) = markdown::raw_latex(&paragraph, &events, typesetter) {
        let place = block.start + place - 1;
        parts.push((place..place, Part::Mistake(why)));
    }
    for (event, range) in events {
        let place = || block.start + range.start - 1..block.start + range.end - 1;
        parts.extend(inline_part(event).map(|part| (place(), part)));
    }
    parts
}
