//! Rebuilding the book when its files change.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Context;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};
use tokio::sync::watch::Sender;

use super::last_build::LastBuild;
use crate::encoding::Told;

/// An editor saves in several steps; this much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(40);

/// The changes to a course's files.
pub(super) struct Edits {
    root: PathBuf,
    sources: Vec<PathBuf>,
    changed: mpsc::Sender<()>,
    changes: mpsc::Receiver<()>,
    watcher: RecommendedWatcher,
}

impl Edits {
    pub(super) fn start(root: &Path) -> anyhow::Result<Edits> {
        // macOS reports paths with their links resolved.
        let root = dunce::canonicalize(root)?;
        let sources = chomp_book::sources(&root)?;
        let (changed, changes) = mpsc::channel();
        let watcher = watch(&root, &sources, changed.clone())?;
        Ok(Edits { root, sources, changed, changes, watcher })
    }

    /// An edit may bring in another file, and a folder that is removed takes its watch with it.
    fn renew(&mut self) -> anyhow::Result<()> {
        // The build reports a broken `book.toml`.
        if let Ok(sources) = chomp_book::sources(&self.root) {
            self.sources = sources;
        }
        self.watcher = watch(&self.root, &self.sources, self.changed.clone())?;
        Ok(())
    }

    pub(super) fn rebuild_on_each(mut self, builds: &Sender<LastBuild>, told: Told) {
        while self.changes.recv().is_ok() {
            while self.changes.recv_timeout(QUIET).is_ok() {}
            let started = Instant::now();
            self.renew().unwrap_or_else(|error| crate::exit::report(&error));
            let newer = LastBuild::build(&self.root, told);
            match &newer {
                Ok(_) => eprintln!("Rebuilt in {:.2} s.", started.elapsed().as_secs_f64()),
                Err(error) => {
                    crate::exit::report(error);
                    eprintln!("The book is still served as it was before this edit.");
                }
            }
            builds.send_modify(|build| build.update(newer));
        }
    }
}

fn watch(
    root: &Path,
    sources: &[PathBuf],
    changed: mpsc::Sender<()>,
) -> anyhow::Result<RecommendedWatcher> {
    let watched = sources.to_vec();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        // The build reads these files, which must not start another.
        let only_read =
            matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)));
        let matters = |path: &PathBuf| {
            let is_inside = |source| path.starts_with(source) && !is_scratch(path);
            watched.iter().any(|source| source.starts_with(path) || is_inside(source))
        };
        if !only_read && event.paths.iter().any(matters) {
            let _ = changed.send(());
        }
    })?;

    let folders: Vec<&Path> = sources.iter().map(PathBuf::as_path).filter(|p| p.is_dir()).collect();
    // Only the folder above sees a file or a folder come, go or be replaced.
    let above = sources.iter().flat_map(|source| {
        let folders = source.ancestors().skip(1).filter(|folder| folder.is_dir()).enumerate();
        folders.take_while(|(n, folder)| *n == 0 || folder.starts_with(root)).map(|(_, f)| f)
    });
    let above: BTreeSet<_> =
        above.filter(|f| !folders.iter().any(|known| f.starts_with(known))).collect();
    let shallow = above.into_iter().map(|folder| (folder, RecursiveMode::NonRecursive));
    for (folder, depth) in shallow.chain(folders.iter().map(|&f| (f, RecursiveMode::Recursive))) {
        match watcher.watch(folder, depth) {
            // It has just gone, which the folder above has seen.
            Err(_) if !folder.exists() => {}
            result => {
                result.with_context(|| format!("cannot watch {} for edits", folder.display()))?
            }
        }
    }
    Ok(watcher)
}

/// Editors' swap and backup files.
fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}
