//! Class folders among the chapters. mdBook publishes every file there, and theirs are private.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::WalkDir;

/// Only `chomp assign`, `grade` and `tournament` write these.
const SIGNS: [&str; 5] = [
    ".chomp-assign.json",
    ".chomp-grade.json",
    ".chomp-tournament.json",
    ".chomp-drafts",
    "instructor-only/record.json",
];

/// How to put an assignment on the site.
pub(crate) const HOW_TO_LINK: &str = "to link to its page, run `chomp assign` again with an option \
                                      such as `--publish book/chapters/week-1.html`";

/// Whether this folder holds a class's keys or marks.
pub fn is_class_folder(folder: &Path) -> bool {
    SIGNS.iter().any(|sign| folder.join(sign).exists())
}

/// Each class folder in `source`, as a path from there.
pub(crate) fn find(source: &Path) -> Vec<PathBuf> {
    let (mut entries, mut found) = (WalkDir::new(source).follow_links(true).into_iter(), vec![]);
    while let Some(entry) = entries.next() {
        let Some(folder) = entry.ok().filter(|entry| entry.file_type().is_dir()) else { continue };
        if is_class_folder(folder.path()) {
            found.extend(folder.path().strip_prefix(source).map(Path::to_owned));
            entries.skip_current_dir();
        }
    }
    found
}

/// Fails for the first of these folders, which cannot be left out of the site for this reason.
pub(crate) fn refuse<'a>(
    source: &Path,
    mut folders: impl Iterator<Item = &'a PathBuf>,
    why: &str,
) -> Result<()> {
    if let Some(folder) = folders.next() {
        bail!(
            "{} holds a class's keys or marks, and {why}. Move the class's files, the hidden ones \
             too, to a folder outside {}; {HOW_TO_LINK}",
            source.join(folder).display(),
            source.display()
        );
    }
    Ok(())
}
