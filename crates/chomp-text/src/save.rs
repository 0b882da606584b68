//! Writing a file in one step, so that a full disk or an interruption never leaves half of one.

use std::io::{self, Write};
use std::{fs, path::Path};

use tempfile::NamedTempFile;

/// Writes or replaces a file, and makes its folder. A replaced file keeps its permissions. A file
/// that is already right is left alone, so that nothing which watches it starts again.
pub fn replace(file: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let present = fs::metadata(file).ok();
    // A rename would replace the pipe or the device itself, as with `--out /dev/stdout`.
    if present.as_ref().is_some_and(|present| !present.is_file()) {
        return fs::write(file, contents);
    }
    if fs::read(file).is_ok_and(|present| present == contents.as_ref()) {
        return Ok(());
    }
    let file = &file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let draft = draft_beside(file, contents.as_ref())?;
    if let Some(present) = present {
        draft.as_file().set_permissions(present.permissions())?;
        // Otherwise a power cut could lose the old contents and the new.
        draft.as_file().sync_all()?;
    }
    Ok(draft.persist(file).map(drop)?)
}

/// As [`replace`], but fails with [`io::ErrorKind::AlreadyExists`] if there is such a file.
pub fn create(file: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    if file.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(draft_beside(file, contents.as_ref())?.persist_noclobber(file).map(drop)?)
}

/// What the name of a draft starts with. Only a killed program leaves one behind.
pub const DRAFT: &str = ".chomp-draft-";

fn draft_beside(file: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    // `File::create_new` gives the permissions of any new file, and a temporary file's are narrower.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder, |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}
