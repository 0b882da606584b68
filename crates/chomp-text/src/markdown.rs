//! An author's Markdown as HTML, with its mathematics and computed values.

use pulldown_cmark::{Event, LinkType, Options, Tag, TagEnd, TextMergeStream, html};

pub use crate::formulas::events;
use crate::math::{self, Typesetter};
use crate::plain;
pub use crate::raw_latex::raw_latex;

/// What mdBook reads, and mathematics.
pub const SYNTAX: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_MATH);

/// Where the HTML is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum For {
    /// The author's HTML is kept, as in a chapter, and formulas are [tied](math::TIE).
    Book,
    /// The author's HTML stays text, and a link cannot run a script.
    Class,
    /// As for a class, but the text may be a stranger's: it fetches no picture and sets no id.
    /// It is shown as it is typed, so a faulty formula stands in place with its fault.
    Notebook,
}

/// Whether a code span asks for a computed value, as `chomp:games 4x7` does.
pub fn is_value(code: &str) -> bool {
    code.strip_prefix("chomp:").is_some_and(|name| name.starts_with(char::is_alphabetic))
}

/// The HTML, or else what is wrong. `value` meets each code span, and gives the HTML of those
/// that it computes.
///
/// ```
/// use chomp_text::markdown::{For, render};
///
/// let value = |code: &str| (code == "chomp:two").then(|| Ok("2".into()));
/// let html = render("*a* <b> `chomp:two` $n$", For::Class, value)?;
/// assert_eq!(html, "<p><em>a</em> &lt;b&gt; 2 <math><mi>n</mi></math></p>");
/// # Ok::<(), String>(())
/// ```
pub fn render(
    markdown: &str,
    audience: For,
    value: impl FnMut(&str) -> Option<Result<String, String>>,
) -> Result<String, String> {
    render_with(markdown, audience, &mut Typesetter::default(), value)
}

/// The LaTeX of an event that is a formula, and whether it stands on a line of its own.
fn formula<'a>(event: &'a Event) -> Option<(&'a str, bool)> {
    match event {
        Event::InlineMath(latex) => Some((latex, false)),
        Event::DisplayMath(latex) => Some((latex, true)),
        _ => None,
    }
}

/// As [`render`], with a course's macros and the equations that came before.
pub fn render_with(
    markdown: &str,
    audience: For,
    typesetter: &mut Typesetter,
    mut value: impl FnMut(&str) -> Option<Result<String, String>>,
) -> Result<String, String> {
    let mut syntax = SYNTAX;
    // A heading's attributes are HTML too, and may hold a script.
    syntax.set(Options::ENABLE_HEADING_ATTRIBUTES, audience == For::Book);
    syntax.set(Options::ENABLE_FOOTNOTES, audience != For::Notebook);
    let parsed = events(markdown, syntax, |_| ());
    if audience != For::Notebook
        && !typesetter.forgives_slips()
        && let Some((_, why)) = raw_latex(markdown, &parsed, typesetter)
    {
        return Err(why);
    }
    let formulas: Vec<_> = parsed.iter().filter_map(|(event, _)| formula(event)).collect();
    let mut typeset = typesetter.typeset(&formulas).into_iter();
    let parsed = TextMergeStream::new(parsed.into_iter().map(|(event, _)| event));
    let mut pictures = Vec::new();
    let safe = |event| match audience {
        For::Book => event,
        For::Class => made_safe(event),
        For::Notebook => made_safe(unfetched(event, &mut pictures)),
    };
    let (mut parsed, mut events) = (parsed.map(safe).peekable(), Vec::new());
    while let Some(event) = parsed.next() {
        let computed = match &event {
            Event::Code(code) => value(code),
            Event::InlineMath(_) | Event::DisplayMath(_) => typeset.next(),
            _ => None,
        };
        match computed {
            None => events.push(event),
            Some(Err(why)) if audience == For::Notebook => events.extend([
                Event::InlineHtml(r#"<code class="chomp-bad-formula">"#.into()),
                Event::Text(why.into()),
                Event::InlineHtml("</code>".into()),
            ]),
            Some(html) if matches!(event, Event::InlineMath(_)) && audience != For::Class => {
                let tied = tied(html?, events.last_mut(), parsed.peek_mut());
                events.push(Event::InlineHtml(tied.into()));
            }
            Some(html) => events.push(Event::InlineHtml(html?.into())),
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    Ok(page.trim_end().into())
}

/// A formula with its punctuation, which is taken out of the text on either side.
fn tied(formula: String, before: Option<&mut Event>, after: Option<&mut Event>) -> String {
    let text = |event: &Option<&mut Event>| match event {
        Some(Event::Text(text)) => text.to_string(),
        _ => String::new(),
    };
    let (head, tail) = (text(&before), text(&after));
    let Some((opening, closing)) = math::punctuation(&head, &tail) else { return formula };
    if let Some(Event::Text(text)) = before {
        *text = head[..head.len() - opening.len()].to_owned().into();
    }
    if let Some(Event::Text(text)) = after {
        *text = tail[closing.len()..].to_owned().into();
    }
    [math::TIE[0], opening, &formula, closing, math::TIE[1]].concat()
}

/// A lone paragraph without its `<p>`, to stand in a label or a caption. Other HTML stays whole.
pub fn inline(html: &str) -> &str {
    let inside = html.trim_end().strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>"));
    inside.filter(|inside| !inside.contains("<p>")).unwrap_or(html)
}

/// An author's HTML, marked with its language where that is not the program's own English.
pub fn in_language(html: String, language: Option<&str>) -> String {
    let Some(language) = language.map(|language| maud::html! { (language) }.0) else { return html };
    if html.starts_with("<p><span lang=") {
        return html;
    }
    // A paragraph may yet lose its own tags, in `inline`.
    let html = html.replace("<p>", &format!("<p><span lang=\"{language}\">"));
    ["ul", "ol", "dl", "table"].iter().fold(html.replace("</p>", "</span></p>"), |html, tag| {
        html.replace(&format!("<{tag}>"), &format!("<{tag} lang=\"{language}\">"))
    })
}

/// A title as plain text, with each formula written on one line: `n²`.
pub fn spell_title(title: &str, typesetter: &mut Typesetter) -> Result<String, String> {
    let mut spelled = title.to_owned();
    for (event, range) in events(title, SYNTAX, |_| ()).into_iter().rev() {
        if let Some(formula) = formula(&event) {
            spelled.replace_range(range, &plain::text(&typesetter.typeset(&[formula]).remove(0)?));
        }
    }
    Ok(spelled)
}

/// A picture that is not in the text itself becomes a link to it. `kept` has the pictures that
/// are open, and whether each stayed one.
fn unfetched<'a>(event: Event<'a>, kept: &mut Vec<bool>) -> Event<'a> {
    match event {
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            let is_inline = dest_url.starts_with("data:") && is_harmless(&dest_url);
            kept.push(is_inline);
            Event::Start(match is_inline {
                true => Tag::Image { link_type, dest_url, title, id },
                false => Tag::Link { link_type, dest_url, title, id },
            })
        }
        Event::End(TagEnd::Image) if kept.pop() == Some(false) => Event::End(TagEnd::Link),
        other => other,
    }
}

fn made_safe(mut event: Event) -> Event {
    if let Event::Start(
        Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
    ) = &mut event
        && *link_type != LinkType::Email
        && !is_harmless(dest_url)
    {
        *dest_url = "#".into();
    }
    match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        other => other,
    }
}

fn is_harmless(address: &str) -> bool {
    let has_scheme = address.split(['/', '?', '#']).next().is_some_and(|start| start.contains(':'));
    let allowed = ["https:", "http:", "mailto:", "data:image/png", "data:image/jpeg"];
    !has_scheme || allowed.iter().any(|start| address.to_ascii_lowercase().starts_with(start))
}
