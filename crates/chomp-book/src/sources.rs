//! The files that a book is made from.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_driver::config::Config;
use walkdir::WalkDir;

use crate::summary::Summary;
use crate::{includes, links, memory};

/// Every file and folder that the site is made from, or would be if it were there.
pub fn sources(root: &Path) -> Result<Vec<PathBuf>> {
    let config = Config::from_disk(root.join("book.toml"))?;
    let html = config.html_config().unwrap_or_default();
    let mut paths: BTreeSet<PathBuf> = memory::FOLDERS.map(PathBuf::from).into();
    paths.insert("book.toml".into());
    paths.extend([config.book.src.clone(), html.theme.unwrap_or("theme".into())]);
    paths.extend([html.additional_css, html.additional_js, config.build.extra_watch_dirs].concat());

    let summary = Summary::read(root, &config.book.src);
    let mut unread: Vec<_> =
        summary.entries().map(|(_, file)| config.book.src.join(file)).collect();
    while let Some(file) = unread.pop() {
        let text = fs::read_to_string(root.join(&file)).unwrap_or_default();
        let included = includes::all(&text).map(|(_, name, _)| file.with_file_name(name));
        unread.extend(included.map(|file| links::plain(&file)).filter(|f| paths.insert(f.clone())));
    }

    let mut paths: BTreeSet<_> = paths.iter().map(|path| links::plain(&root.join(path))).collect();
    // A file that is reached by a link changes at the link's far end.
    let entries = paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true)).flatten();
    let ends = entries
        .filter(|entry| entry.path_is_symlink())
        .map(|link| dunce::canonicalize(link.path()));
    paths.extend(ends.flatten().collect::<Vec<_>>());
    Ok(paths.into_iter().collect())
}
