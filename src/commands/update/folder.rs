//! Reading a course's folder, without following a link out of it or entering a class folder.

use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};

use anyhow::{Context, Result};
use chomp_book::is_class_folder;
use walkdir::{DirEntry, WalkDir};

/// Why the file at this path must be neither read nor written.
pub(super) fn obstacle(root: &Path, path: &str) -> Option<String> {
    let ends = path.match_indices('/').map(|(end, _)| end).chain([path.len()]);
    ends.map(|end| &path[..end]).find_map(|part| {
        let kind = root.join(part).symlink_metadata().ok()?.file_type();
        let is = match part == path {
            _ if kind.is_symlink() => "a link",
            true if !kind.is_file() => "not a file",
            false if !kind.is_dir() => "not a folder",
            false if is_class_folder(&root.join(part)) => "a class folder",
            _ => return None,
        };
        Some(format!("{part} is {is}"))
    })
}

/// `None` if there is no such file, or if there is an [`obstacle`].
pub(super) fn read(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    if obstacle(root, path).is_some() {
        return Ok(None);
    }
    match fs::read(root.join(path)) {
        Err(why) if why.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {path}")),
    }
}

/// The author's files, as paths from `root`, which is canonical. What programs wrote is left out.
pub(super) fn files(root: &Path) -> Vec<PathBuf> {
    let stays_inside = |link: &Path| {
        dunce::canonicalize(link).is_ok_and(|end| {
            let mut folders = end.ancestors().take_while(|folder| *folder != root);
            end.starts_with(root) && !folders.any(is_class_folder)
        })
    };
    let is_wanted = |entry: &DirEntry| {
        let (path, name) = (entry.path(), entry.file_name());
        let is_output = || {
            [".git", ".chomp", "target", "node_modules", super::COPIES].iter().any(|n| name == *n)
                || path.join(".chomp-site").exists()
                || is_class_folder(path)
        };
        entry.depth() == 0
            || (!entry.path_is_symlink() || stays_inside(path))
                && !(entry.file_type().is_dir() && is_output())
    };
    let entries = WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted);
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|file| Some(file.path().strip_prefix(root).ok()?.to_owned())).collect()
}
