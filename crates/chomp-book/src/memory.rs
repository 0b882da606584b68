//! What `chomp serve` keeps from one build for the next, so that an edit of a chapter expands
//! only that chapter. A change to anything that chapters share forgets it all.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{fs, mem};

use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use crate::chapter::{self, Expanded};
use crate::directives::Shelf;
use crate::page::Page;

/// Where directives read, besides the folder of the chapters. One that reads anywhere else must
/// set [`Page::reads_anywhere`].
pub(crate) const FOLDERS: [&str; 4] = ["examples", "book/exercises", "book/data", "book/notebooks"];

static LAST: Mutex<Option<Memory>> = Mutex::new(None);

#[derive(Default)]
pub(crate) struct Memory {
    /// A hash of all that a chapter's expansion depends on, but for its text and the ids before it.
    surroundings: Vec<u8>,
    shelf: Option<Arc<Shelf>>,
    chapters: HashMap<PathBuf, Kept>,
}

struct Kept {
    text: String,
    /// How many ids the book had given before it, and after.
    ids: (usize, usize),
    expanded: Expanded,
}

impl Memory {
    /// What the last build kept, if that still holds.
    pub(crate) fn recall(page: &mut Page) -> Memory {
        let surroundings = surroundings(page);
        let last = LAST.lock().ok().and_then(|mut last| last.take());
        let last = last.filter(|last| last.surroundings == surroundings).unwrap_or_default();
        page.shelf = last.shelf.clone();
        Memory { surroundings, ..last }
    }

    /// As [`chapter::expand`].
    pub(crate) fn expand(&mut self, text: &str, page: &mut Page) -> Expanded {
        let before = page.ids_given;
        let holds = |kept: &&Kept| kept.text == text && kept.ids.0 == before;
        if let Some(kept) = self.chapters.get(&page.chapter).filter(holds) {
            page.ids_given = kept.ids.1;
            return kept.expanded.clone();
        }
        let expanded = chapter::expand(text, page);
        // A fault may pass by itself, as when a compiler runs out of time.
        if !mem::take(&mut page.reads_anywhere) && expanded.is_sound() {
            let (text, ids) = (text.to_owned(), (before, page.ids_given));
            let kept = Kept { text, ids, expanded: expanded.clone() };
            self.chapters.insert(page.chapter.clone(), kept);
        }
        expanded
    }

    /// Leaves it for the next build.
    pub(crate) fn keep(self, page: &Page) {
        if let Ok(mut last) = LAST.lock() {
            *last = Some(Memory { shelf: page.shelf.clone(), ..self });
        }
    }
}

fn surroundings(page: &Page) -> Vec<u8> {
    let Page { course, contents, .. } = page;
    let walk = |folder| WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    // A link to one of these shows its title.
    let is_unlisted_page = |entry: &DirEntry| {
        let path = entry.path().strip_prefix(&contents.source).unwrap_or(entry.path());
        path.extension().is_some_and(|end| end == "md" || end == "html")
            && !contents.chapters.iter().any(|chapter| chapter.file == path)
    };
    let pages = walk(contents.source.clone()).flatten().filter(is_unlisted_page);
    let others = FOLDERS.iter().flat_map(|folder| walk(course.root.join(folder))).flatten();

    let mut hash = Sha256::new();
    hash.update(format!("{:?}", (course, contents)));
    for file in pages.chain(others).filter(|entry| entry.file_type().is_file()) {
        // The time tells of a file that changed during the last build, and then changed back.
        let time = file.metadata().ok().and_then(|about| about.modified().ok());
        let bytes = fs::read(file.path()).ok();
        hash.update(format!("{:?}", (file.path(), time, bytes.as_ref().map(Vec::len))));
        hash.update(bytes.unwrap_or_default());
    }
    hash.finalize().to_vec()
}
