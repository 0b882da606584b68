//! Checking that each link inside the book leads somewhere.

use std::collections::{BTreeSet, HashMap};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use chomp_text::{markdown::SYNTAX, words::unknown};
use mdbook_markdown::pulldown_cmark::{Event, Parser, Tag, TagEnd};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::{class_folders, html};

/// Where a link leads, inside the book.
pub(crate) struct Target<'a> {
    /// From the source folder.
    pub path: PathBuf,
    /// The link from its `?` or `#` on.
    pub suffix: &'a str,
}

impl Target<'_> {
    /// `None` for a link to another host.
    pub(crate) fn of<'a>(from: &Path, link: &'a str) -> Option<Target<'a>> {
        let (file, suffix) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
        if file.split('/').next()?.contains(':') || file.starts_with("//") {
            return None;
        }
        let file = decoded(&file.replace("&amp;", "&").replace("&#x27;", "'"));
        let path = if file.is_empty() { from.into() } else { from.with_file_name(file) };
        Some(Target { path: plain(&path), suffix })
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The address of a chapter's page, from another's.
pub(crate) fn address(from: &Path, chapter: &Path) -> String {
    const KEPT_OUT: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'?');
    let page = chapter.with_extension("html").to_string_lossy().replace('\\', "/");
    let up = "../".repeat(from.iter().count().saturating_sub(1));
    format!("{up}{}", utf8_percent_encode(&page, KEPT_OUT))
}

/// Every page of the book, and the anchors on each.
pub(crate) struct Destinations {
    source: PathBuf,
    anchors: HashMap<PathBuf, Option<BTreeSet<String>>>,
    class_folders: Vec<PathBuf>,
}

impl Destinations {
    /// For a book whose chapters and other files are in `source`.
    pub(crate) fn new(source: PathBuf) -> Destinations {
        Destinations {
            class_folders: class_folders::find(&source),
            source,
            anchors: HashMap::new(),
        }
    }

    /// Notes a chapter, already expanded. `None` is one with a mistake, which may have cost it
    /// anchors, so that no link into it is called broken.
    pub(crate) fn add(&mut self, chapter: &Path, markdown: Option<&str>) {
        self.anchors.insert(plain(chapter).with_extension("md"), markdown.map(anchors));
    }

    /// Checks a link on one chapter. Links to other hosts pass.
    pub(crate) fn check(&self, chapter: &Path, link: &str) -> Result<()> {
        let Some(Target { path, suffix }) = Target::of(chapter, link) else { return Ok(()) };
        let file = &link[..link.len() - suffix.len()];
        let anchor = &*decoded(suffix.split_once('#').unwrap_or_default().1);
        if path == Path::new("print.html") {
            return Ok(());
        }
        if file.starts_with('/') {
            return Err(anyhow!(
                "the link `{link}` starts with `/`, so it breaks when the site is hosted in a folder; give the path from this chapter"
            ));
        }
        if self.class_folders.iter().any(|folder| path.starts_with(folder)) {
            let advice = class_folders::HOW_TO_LINK;
            return Err(anyhow!(
                "`{link}` is in a class folder, which is never published; {advice}"
            ));
        }
        let is_page =
            file.is_empty() || path.extension().is_some_and(|end| end == "md" || end == "html");
        match self.anchors.get(&path.with_extension("md")).filter(|_| is_page) {
            // A fragment with `=` in it is a widget's state, as in a shared position.
            Some(_) if anchor.is_empty() || anchor.contains('=') => Ok(()),
            Some(None) => Ok(()),
            Some(Some(anchors)) if anchors.contains(anchor) => Ok(()),
            Some(Some(anchors)) => {
                let why = unknown("anchor", anchor, anchors.iter().map(String::as_str));
                Err(anyhow!("broken link `{link}`: {why}"))
            }
            None if !file.ends_with(".md") && self.source.join(&path).is_file() => Ok(()),
            None => {
                let pages: BTreeSet<_> = self.anchors.keys().filter_map(|p| p.to_str()).collect();
                Err(anyhow!("broken link `{link}`: {}", unknown("page", file, pages)))
            }
        }
    }
}

/// A path without its `.` and inner `..` parts.
pub(crate) fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}

/// The ids that mdBook will put on a page.
fn anchors(markdown: &str) -> BTreeSet<String> {
    let mut anchors = BTreeSet::new();
    let mut title = None;
    for event in Parser::new_ext(markdown, SYNTAX) {
        match event {
            Event::Start(Tag::Heading { id: Some(id), .. }) => drop(anchors.insert(id.to_string())),
            Event::Start(Tag::Heading { .. } | Tag::DefinitionListTitle) => {
                title = Some(String::new());
            }
            Event::Text(text) | Event::Code(text) => title.iter_mut().for_each(|t| *t += &text),
            Event::End(TagEnd::Heading(_) | TagEnd::DefinitionListTitle) => {
                let Some(slug) = title.take().map(|title| slug(&title)) else { continue };
                let repeats = (1..).map(|count| format!("{slug}-{count}"));
                let mut names = std::iter::once(slug.clone()).chain(repeats);
                anchors.extend(names.find(|name| !anchors.contains(name)));
            }
            Event::Html(tags) | Event::InlineHtml(tags) => {
                anchors.extend(html::attribute_values(&tags, "id").into_iter().map(String::from));
            }
            _ => {}
        }
    }
    anchors
}

fn slug(title: &str) -> String {
    let title = title.trim().to_lowercase().replace(char::is_whitespace, "-");
    title.replace(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign), "")
}
