//! The book's chapters, and how a link or a value names one.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use chomp_course::Settings;
use chomp_text::markdown::{self, For};
use chomp_text::words;
use mdbook_preprocessor::book::Book;

use crate::chapter_numbers::Named;
use crate::links::{self, Target};
use crate::plain;

/// A page of the book, as the table of contents lists it.
#[derive(Debug)]
pub(crate) struct Chapter {
    /// Its file, from the source folder.
    pub file: PathBuf,
    /// What mdBook calls it, which for a `README.md` is `index.md`.
    pub path: PathBuf,
    name: String,
    number: Option<String>,
}

/// A path without its extension: `unit/thin`.
pub(crate) fn key(path: &Path) -> String {
    path.with_extension("").to_string_lossy().replace('\\', "/")
}

/// The page that mdBook makes of a file, before it is given `.html`.
pub(crate) fn page_of(file: &Path) -> PathBuf {
    let is_readme = file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    if is_readme { file.with_file_name("index.md") } else { file.to_owned() }
}

impl Chapter {
    /// With its number: "3. Square boards".
    pub(crate) fn title(&self) -> String {
        self.number.iter().fold(self.name.clone(), |name, number| format!("{number}. {name}"))
    }
}

/// What a link to a chapter becomes.
#[derive(Default)]
pub(crate) struct Mention {
    /// The part of its text that names the chapter by number, and what replaces it.
    pub name: (Range<usize>, String),
    /// None for a chapter that is left out.
    pub address: Option<String>,
    /// A warning that its text may have a stale number.
    pub doubt: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// The folder of the chapters.
    pub source: PathBuf,
    /// In the book's order.
    pub chapters: Vec<Chapter>,
    /// The files that are mentioned, but that `SUMMARY.md` does not list.
    pub left_out: BTreeSet<String>,
    settings: Settings,
}

impl Contents {
    /// `renames` is whether mdBook will publish a `README.md` as `index.html`.
    pub(crate) fn of(book: &Book, source: PathBuf, renames: bool, settings: &Settings) -> Contents {
        let chapters = book.chapters().filter_map(|chapter| {
            let path = chapter.path.as_ref()?;
            let number = chapter.number.as_ref().map(ToString::to_string);
            Some(Chapter {
                file: links::plain(chapter.source_path.as_ref()?),
                path: links::plain(&if renames { page_of(path) } else { path.clone() }),
                name: chapter.name.clone(),
                number: number.map(|number| number.trim_end_matches('.').to_owned()),
            })
        });
        Contents {
            source,
            chapters: chapters.collect(),
            left_out: BTreeSet::new(),
            settings: settings.clone(),
        }
    }

    /// The chapter that is made from this file, or published as it.
    pub(crate) fn find(&self, path: &Path) -> Option<&Chapter> {
        let is = |chapter: &&Chapter| {
            [&chapter.file, &chapter.path, &chapter.path.with_extension("html")]
                .iter()
                .any(|known| *known == path)
        };
        self.chapters.iter().find(is)
    }

    /// The title of a chapter that is on disk and not in the book.
    fn unlisted(&self, path: &Path) -> Option<String> {
        let file = path.with_extension("md");
        let is_page =
            file == path || path.extension()? == "html" && !self.source.join(path).exists();
        if !is_page || self.find(&file).is_some() || file.starts_with("..") {
            return None;
        }
        let text = fs::read_to_string(self.source.join(&file)).ok()?;
        let heading =
            text.trim_start_matches('\u{feff}').lines().find(|line| line.starts_with("# "));
        let html = heading.and_then(|line| {
            markdown::render_with(line, For::Book, &mut self.settings.typesetter(), |_| None).ok()
        });
        Some(html.map_or_else(|| key(&file), |html| plain::text(&html)))
    }

    fn leave_out(&mut self, path: &Path) -> Option<String> {
        let title = self.unlisted(path)?;
        self.left_out.insert(format!("{}.md", key(path)));
        Some(title)
    }

    /// The key of the chapter, listed or not, whose exercises are in this folder or above it.
    pub(crate) fn owner(&self, folder: &Path) -> Option<String> {
        let mut folders = folder.ancestors().filter_map(Path::to_str).filter(|f| !f.is_empty());
        let by_path = folders.find_map(|folder| {
            let files =
                ["", "/index", "/README"].map(|end| PathBuf::from(format!("{folder}{end}.md")));
            let listed = files.iter().find_map(|file| {
                let is = |path: &PathBuf| key(path) == key(file);
                self.chapters.iter().find(|known| is(&known.file) || is(&known.path))
            });
            let unlisted = || files.iter().find(|file| self.unlisted(file).is_some());
            listed.map(|known| &known.path).or_else(unlisted).map(|path| key(path))
        });
        // A chapter in a folder may go by its name alone, where no other has that name.
        by_path.or_else(|| {
            let name = folder.iter().next();
            let mut named = self.chapters.iter().filter(|known| known.file.file_stem() == name);
            named.next().filter(|_| named.next().is_none()).map(|known| key(&known.path))
        })
    }

    /// "chapter 4", or its title where it has no number.
    pub(crate) fn name(&mut self, file: &Path) -> Option<String> {
        let own_word = self.settings.chapter_word.clone();
        let title = match self.find(file) {
            Some(Chapter { number: Some(number), .. }) => {
                return Some(format!("{} {number}", own_word.as_deref().unwrap_or("chapter")));
            }
            Some(chapter) => chapter.name.clone(),
            None => self.leave_out(file)?,
        };
        Some(format!("{} “{title}”", own_word.as_deref().unwrap_or("the chapter")))
    }

    /// What becomes of a link on the page `from`. `None` if it leads to no chapter.
    pub(crate) fn mention(&mut self, from: &Path, link: &str, text: &str) -> Option<Mention> {
        let target = Target::of(from, link)?;
        let (number, title, address) = match self.find(&target.path) {
            Some(chapter) => {
                // mdBook finds the page only where `.md` becomes `.html`.
                let is_found = key(&target.path) == key(&chapter.path)
                    && target.path.extension().is_some_and(|end| end == "md" || end == "html");
                let address = match is_found {
                    true => link.to_owned(),
                    false => links::address(from, &chapter.path) + target.suffix,
                };
                (chapter.number.clone(), chapter.name.clone(), Some(address))
            }
            None => (None, self.leave_out(&target.path)?, None),
        };

        let named = Named {
            number: number.as_deref(),
            title: &title,
            is_listed: address.is_some(),
            has_anchor: !target.suffix.is_empty(),
            own_word: self.settings.chapter_word.as_deref(),
        };
        let name = named.renumber(text);
        let doubt = named.doubt(text).filter(|_| name.is_none());
        Some(Mention { name: name.unwrap_or_default(), address, doubt })
    }

    /// HTML in which each link to a chapter is as [`mention`](Self::mention) has it.
    pub(crate) fn relink(&mut self, from: &Path, html: &str) -> String {
        const OPEN: &str = "<a href=\"";
        let mut pieces = html.split(OPEN);
        let mut relinked = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let mut changed = || {
                let (link, rest) = piece.split_once('"')?;
                let (attributes, rest) = rest.split_once('>')?;
                let (text, after) = rest.split_once("</a>")?;
                let Mention { name: (number, name), address, .. } =
                    self.mention(from, link, text)?;
                let text = [&text[..number.start], &maud::html! { (name) }.0, &text[number.end..]]
                    .concat();
                Some(match address {
                    Some(address) => format!("{OPEN}{address}\"{attributes}>{text}</a>{after}"),
                    None => text + after,
                })
            };
            relinked += &changed().unwrap_or_else(|| format!("{OPEN}{piece}"));
        }
        relinked
    }

    /// What the author should know of the chapters that are left out.
    pub(crate) fn note(&self) -> Option<String> {
        let them = if self.left_out.len() == 1 { "it" } else { "them" };
        let files = words::list(self.left_out.iter().cloned());
        let note = format!("SUMMARY.md leaves out {files}, so links to {them} are plain text");
        (!self.left_out.is_empty()).then_some(note)
    }
}
