//! `SUMMARY.md`: the slips that mdBook passes over or panics at, and formulas in its titles.

use std::ops::Range;
use std::path::{Path, PathBuf};

use chomp_text::{Fault, Faults, line_at};
use mdbook_markdown::pulldown_cmark::{Event, Parser, Tag, TextMergeWithOffset};
use mdbook_preprocessor::book::{Book, BookItem};

use crate::page::Page;
use crate::{links, plain};

pub(crate) struct Summary {
    /// Its path from the course's folder.
    name: String,
    text: String,
}

impl Summary {
    /// mdBook reports one that cannot be read.
    pub(crate) fn read(root: &Path, source: &Path) -> Summary {
        let path = source.join("SUMMARY.md");
        let text = std::fs::read_to_string(root.join(&path)).unwrap_or_default();
        Summary { name: path.to_string_lossy().replace('\\', "/"), text }
    }

    fn fault(&self, offset: usize, message: impl std::fmt::Display) -> Fault {
        Fault::new(&self.name, &self.text, line_at(&self.text, offset), message)
    }

    /// Each link's place and file. That of a draft is empty.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Range<usize>, PathBuf)> {
        Parser::new(&self.text).into_offset_iter().filter_map(|(event, range)| match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                Some((range, dest_url.replace("%20", " ").into()))
            }
            _ => None,
        })
    }

    /// The lines that give no chapter, for a book whose chapters are in `folder`.
    pub(crate) fn faults(&self, folder: &Path, creates_missing: bool) -> Faults {
        let (mut faults, mut pages) = (Faults::default(), Vec::new());
        for (place, file) in self.entries().filter(|(_, file)| file.iter().next().is_some()) {
            let (shown, page) = (file.display(), crate::contents::page_of(&links::plain(&file)));
            let page = page.with_extension("html");
            let unread = std::fs::read_to_string(folder.join(&file)).err();
            let is_made = creates_missing && !folder.join(&file).exists();
            let why = if file.has_root()
                || page.starts_with("..")
                || shown.to_string().contains("://")
            {
                format!(
                    "`{shown}` is outside the chapters' folder; move the file beside SUMMARY.md or into a folder there"
                )
            } else if shown.to_string().contains(['#', '?']) {
                format!("`{shown}` must be a file's name alone, with no `#` or `?`")
            } else if let Some(why) = unread.filter(|_| !is_made) {
                format!("cannot read the chapter `{shown}`: {why}")
            } else if pages.contains(&page) {
                format!("an earlier line already makes the page {}", page.display())
            } else {
                pages.push(page);
                continue;
            };
            faults.extend([self.fault(place.start, why)]);
        }
        for (event, place) in TextMergeWithOffset::new(Parser::new(&self.text).into_offset_iter()) {
            if matches!(event, Event::Text(text) if text.contains("](")) {
                let why = "this line is not a link; if the file's name has spaces, put it between `<` and `>`";
                faults.extend([self.fault(place.start, why)]);
            }
        }
        faults
    }

    /// Writes out the formulas and values in titles, which mdBook shows only as text.
    pub(crate) fn spell_titles(&self, book: &mut Book, page: &mut Page) -> Faults {
        let mut faults = Faults::default();
        book.for_each_mut(|item| {
            let (title, file) = match item {
                BookItem::Chapter(chapter) => (&mut chapter.name, chapter.source_path.as_deref()),
                BookItem::PartTitle(title) => (title, None),
                BookItem::Separator => return,
            };
            if !title.contains('$') && !title.contains("chomp:") {
                return;
            }
            // mdBook has taken the backticks and some backslashes out of its copy.
            let is_its = |path: &Path| Some(links::plain(path)) == file.map(links::plain);
            let entry = self.entries().find(|(_, path)| is_its(path)).and_then(|(place, _)| {
                Some((place.start, self.text[place][1..].rsplit_once("](")?.0))
            });
            let (offset, typed) = entry.unwrap_or((self.text.find(&**title).unwrap_or(0), title));
            // A letter in front keeps `1. ` from starting a list.
            match page.inline(&format!("x {typed}")) {
                Ok(html) => *title = plain::text(&html.0)[1..].trim_start().to_owned(),
                Err(why) => faults.extend([self.fault(offset, format!("{why:#}"))]),
            }
        });
        faults
    }
}
