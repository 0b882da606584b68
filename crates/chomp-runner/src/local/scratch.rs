//! Temporary folders that no other user can look into.

use std::path::Path;
use std::{env, io};

use tempfile::TempDir;

use super::cleanup::Cleanup;

/// A private temporary folder, which is cleared away even if this program is killed.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    _cleanup: Cleanup,
}

impl Scratch {
    /// A new one in the system's temporary folder.
    pub fn new() -> io::Result<Scratch> {
        Scratch::inside(&env::temp_dir())
    }

    /// A new one in this folder.
    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("chomp-").tempdir_in(parent)?;
        Ok(Scratch { _cleanup: Cleanup::of_folder(folder.path()), folder })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Leaves it in place for good.
    pub fn keep(self) {
        _ = self.folder.keep();
    }
}
