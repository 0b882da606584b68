//! The user's private folder of compiled code.
//!
//! An entry is a folder that holds the checksum of its other files. One that is missing or damaged
//! is made again.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use chomp_text::words::hex;
use sha2::{Digest, Sha256};

use super::Scratch;

/// What has not been made within this time is cleared away, and made again if it is wanted.
const KEEP: Duration = Duration::from_secs(60 * 24 * 60 * 60);

const CHECKSUM: &str = ".checksum";

pub(super) struct Cache {
    folder: PathBuf,
    /// The compiler's version and options, since one compiler cannot read another's libraries.
    compiler: String,
    #[cfg_attr(not(unix), expect(dead_code, reason = "a user's folders are private already"))]
    is_private: bool,
    /// Stands in where the user has no folder to write to.
    _temporary: Option<Scratch>,
}

impl Cache {
    /// Never a fixed place in the shared temporary folder, where another user could plant code.
    pub(super) fn open(compiler: String, is_private: bool) -> io::Result<Cache> {
        let at = |folder, _temporary| {
            let cache = Cache { folder, compiler: compiler.clone(), is_private, _temporary };
            cache.draft()?;
            cache.clear_old_entries().map(|()| cache)
        };
        let own = users_folder().filter(|_| is_private).and_then(|folder| at(folder, None).ok());
        own.map_or_else(|| Scratch::new().and_then(|temp| at(temp.path().into(), Some(temp))), Ok)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The place for what is made from these texts.
    pub(super) fn entry<'a>(
        &self,
        kind: &str,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> PathBuf {
        let mut hash = Sha256::new_with_prefix(&self.compiler);
        for text in texts {
            hash.update(text.len().to_le_bytes());
            hash.update(text);
        }
        self.folder.join(format!("{kind}-{}", hex(&hash.finalize()[..12])))
    }

    /// An empty folder to make an entry in. The cache is put back if it has been deleted.
    pub(super) fn draft(&self) -> io::Result<Scratch> {
        fs::create_dir_all(&self.folder)?;
        self.set_permissions(&self.folder)?;
        Scratch::inside(&self.folder)
    }

    /// Makes the draft the entry, which appears whole or not at all.
    pub(super) fn store(&self, draft: &Scratch, entry: &Path) -> io::Result<()> {
        fs::write(draft.path().join(CHECKSUM), checksum(draft.path())?)?;
        self.set_permissions(draft.path())?;
        // Another process may have been first, and be using it.
        if !is_whole(entry) {
            let _ = fs::remove_dir_all(entry);
        }
        fs::rename(draft.path(), entry).or_else(|why| is_whole(entry).then_some(()).ok_or(why))
    }

    #[cfg(unix)]
    fn set_permissions(&self, folder: &Path) -> io::Result<()> {
        let mode = if self.is_private { 0o700 } else { 0o755 };
        fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(mode))
    }

    #[cfg(not(unix))]
    fn set_permissions(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn clear_old_entries(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let made = entry.metadata().and_then(|about| about.modified());
            if made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > KEEP)) {
                let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
            }
        }
        Ok(())
    }
}

/// Whether an entry is there, just as it was stored.
pub(super) fn is_whole(entry: &Path) -> bool {
    let stored = fs::read(entry.join(CHECKSUM));
    stored.is_ok_and(|stored| checksum(entry).is_ok_and(|found| found == stored))
}

/// Copies an entry, and fails unless the copy is whole.
pub(super) fn copy(entry: &Path, to: &Path) -> io::Result<()> {
    for file in files(entry)? {
        let copy = to.join(file.strip_prefix(entry).map_err(io::Error::other)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    is_whole(to).then_some(()).ok_or_else(changed)
}

pub(super) fn changed() -> io::Error {
    io::Error::other("another program changed the cache of compiled code; try again")
}

fn checksum(folder: &Path) -> io::Result<Vec<u8>> {
    let mut hash = Sha256::new();
    for file in files(folder)?.iter().filter(|file| !file.ends_with(CHECKSUM)) {
        hash.update(fs::read(file)?);
    }
    Ok(hash.finalize().to_vec())
}

/// Those in its subfolders too, in order.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for found in fs::read_dir(folder)? {
        let found = found?;
        match found.file_type()?.is_dir() {
            true => all.extend(files(&found.path())?),
            false => all.push(found.path()),
        }
    }
    all.sort();
    Ok(all)
}

fn users_folder() -> Option<PathBuf> {
    let named = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = named("XDG_CACHE_HOME").or_else(|| named("LOCALAPPDATA")).or_else(|| {
        Some(env::home_dir()?.join(if cfg!(target_os = "macos") {
            "Library/Caches"
        } else {
            ".cache"
        }))
    });
    Some(caches?.join("chomp").join("runner"))
}
