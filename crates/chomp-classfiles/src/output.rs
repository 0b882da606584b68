//! A folder of results. A command keeps a list of the files that it wrote there, and replaces or
//! removes only those, and only while they are as it left them.
//!
//! What is written is private. A folder that holds nothing else is private as a whole. In one that
//! holds the user's other files, such as `.`, only chomp's own files are.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use crate::error::{Error, Result};
use crate::private;
use crate::roster::Student;
use crate::text::{file_fingerprint, fingerprint, slug};

/// What a command has to say once it has written its files.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What was written where, a line each.
    pub results: Vec<String>,
    /// What the instructor should look at.
    pub warnings: Vec<String>,
}

/// Where files wait until all are made. What a killed run left there is cleared by the next.
const DRAFTS: &str = ".chomp-drafts";
const LOCK: &str = "lock";
const COMMANDS: [&str; 3] = ["assign", "grade", "tournament"];
/// The one file that is meant for everybody, so a copy of it must be fit for a web server.
pub const PAGE: &str = "assignment.html";
/// The marking sheet, which the instructor types in.
pub const SHEET: &str = "marking.csv";

/// Paths in the folder, and the fingerprints of their contents. While files are being replaced, a
/// path has the old fingerprint and the new one.
type Written = BTreeMap<String, String>;

/// A folder that one command is writing to.
pub struct Output {
    folder: PathBuf,
    command: &'static str,
    before: Written,
    now: Mutex<Written>,
    /// Whether it holds only what chomp wrote, or did when chomp first made it private.
    is_own: bool,
    lock: Option<File>,
}

impl Output {
    /// Holds the folder against other runs.
    pub fn open(folder: &Path, command: &'static str) -> Result<Output> {
        let drafts = folder.join(DRAFTS);
        let cannot_write = |cause| Error::io("write", folder, cause);
        let is_own = private::is_all_ignored(folder) || holds_nothing_else(folder);
        private::create_folder(&drafts).map_err(cannot_write)?;
        let lock = File::create(drafts.join(LOCK)).map_err(cannot_write)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            let folder = folder.display();
            return Err(Error::new(format!(
                "another chomp is writing to {folder}; wait for it to finish"
            )));
        }
        for left in fs::read_dir(&drafts).map_err(cannot_write)?.flatten() {
            if left.file_name() != LOCK {
                fs::remove_file(left.path()).map_err(cannot_write)?;
            }
        }
        private::ignore_in_git(&drafts, &["*".into()]).map_err(cannot_write)?;
        let (before, now) = (written_by(command, folder), Mutex::default());
        Ok(Output { folder: folder.into(), command, before, now, is_own, lock: Some(lock) })
    }

    /// Its path, as the user gave it.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Fails if somebody else's file has this path.
    pub fn check_room(&self, path: &str) -> Result<()> {
        let file = self.folder.join(path);
        if !self.before.contains_key(path) && file.symlink_metadata().is_ok() {
            return Err(Error::new(format!(
                "{} is in the way, and `chomp {}` did not write it; move it, or choose another --out",
                file.display(),
                self.command
            )));
        }
        Ok(())
    }

    /// Makes a file ready for [`publish`](Self::publish).
    pub fn draft(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        self.check_room(path)?;
        let (file, contents) = (self.folder.join(path), contents.as_ref());
        if fs::read(&file).ok().as_deref() != Some(contents) {
            self.write_draft(path, contents).map_err(|cause| Error::io("write", &file, cause))?;
        }
        let print = fingerprint(contents);
        self.now().insert(path.into(), print);
        Ok(())
    }

    /// The same for a file that may be too large for memory.
    pub fn draft_large(
        &self,
        path: &str,
        write: impl FnOnce(&File) -> io::Result<()>,
    ) -> Result<()> {
        self.check_room(path)?;
        let (file, draft) = (self.folder.join(path), self.draft_of(path));
        let written = self.write_draft(path, &[]).and_then(|draft| write(&draft));
        let print = written.and_then(|()| file_fingerprint(&draft));
        self.now().insert(path.into(), print.map_err(|cause| Error::io("write", &file, cause))?);
        Ok(())
    }

    /// The contents of a file of an earlier run, if it is as that run left it.
    pub fn unedited(&self, path: &str) -> Option<Vec<u8>> {
        let (known, contents) = (self.before.get(path)?, fs::read(self.folder.join(path)).ok()?);
        known.contains(&fingerprint(&contents)).then_some(contents)
    }

    /// Leaves a file of an earlier run as it is, if it is there.
    pub fn keep(&self, path: &str) -> bool {
        let print = self.before.get(path).filter(|_| self.folder.join(path).is_file());
        print.map(|print| self.now().insert(path.into(), print.clone())).is_some()
    }

    /// Writes a file that is on no list, at once, and whole even if the power fails.
    pub fn replace(&self, path: &str, contents: &[u8]) -> Result<()> {
        let (file, draft) = (self.folder.join(path), self.draft_of(path));
        if fs::read(&file).ok().as_deref() == Some(contents) {
            return Ok(());
        }
        self.ignore_in_git([path])?;
        self.write_draft(path, contents)
            .and_then(|draft| draft.sync_all())
            .and_then(|()| put(&draft, &file))
            .map_err(|cause| Error::io("write", &file, cause))
    }

    /// Puts the drafts in place, and removes what an earlier run wrote and this one did not, such
    /// as a leaver's worksheet. It says which edited files it moved out of the way.
    pub fn publish(&self) -> Result<Vec<String>> {
        let (now, mut both, mut notes) = (self.now(), self.before.clone(), Vec::new());
        for (path, new) in now.iter() {
            let known = both.entry(path.clone()).or_insert(new.clone());
            if !known.is_empty() && !known.contains(new) {
                *known += &format!(" {new}");
            }
        }
        self.save_list(&both)?;
        let names = names_in(&self.folder);
        self.ignore_in_git(names.iter().map(String::as_str))?;
        notes.extend(self.restrict(&names));
        for (path, known) in &both {
            let (file, draft) = (self.folder.join(path), self.draft_of(path));
            let is_edited = || {
                file_fingerprint(&file).map(|found| !known.is_empty() && !known.contains(&found))
            };
            let done = if draft.exists() {
                if is_edited().unwrap_or(false) {
                    let kept = free_name(&file, "edited");
                    fs::rename(&file, &kept).map_err(|cause| Error::io("replace", &file, cause))?;
                    notes.push(format!(
                        "{path} had been edited, so your copy is kept as {}",
                        kept.display()
                    ));
                }
                put(&draft, &file)
            } else if !now.contains_key(path) && is_edited().is_ok_and(|edited| !edited) {
                fs::remove_file(&file)
            } else {
                Ok(())
            };
            done.map_err(|cause| Error::io("replace", &file, cause))?;
        }
        self.save_list(&now)?;
        Ok(notes)
    }

    /// Comes before the files at these paths are put in place.
    fn ignore_in_git<'a>(&self, paths: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let tops = paths.into_iter().map(top_of);
        // An edited copy, and the workbook that a spreadsheet saves, are as private as the file.
        let patterns = tops.flat_map(|top| match top.rsplit_once('.') {
            Some((stem, "csv")) if top == SHEET => vec![format!("/{stem}.*")],
            Some((stem, "csv" | "html")) => vec![format!("/{top}"), format!("/{stem}.edited-*")],
            _ => vec![format!("/{top}")],
        });
        let patterns = if self.is_own { vec!["*".into()] } else { patterns.collect() };
        private::ignore_in_git(&self.folder, &patterns)
            .map_err(|cause| Error::io("write", &self.folder.join(".gitignore"), cause))
    }

    /// Closes the folder to other users, or else these names in it, and says if it could not.
    fn restrict(&self, names: &BTreeSet<String>) -> Option<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let found = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let ours = found.filter(|name| name != PAGE && is_among(name, names));
        let mut paths: Vec<_> = ours.map(|name| self.folder.join(name)).collect();
        // With the dot, a link to the folder leads to the folder itself.
        paths.extend(self.is_own.then(|| self.folder.join(".")));
        let failures = paths.iter().filter_map(|path| Some((path, private::restrict(path).err()?)));
        let (path, cause) = failures.collect::<Vec<_>>().pop()?;
        Some(format!("other users may be able to read {}: {cause}", path.display()))
    }

    fn write_draft(&self, path: &str, contents: &[u8]) -> io::Result<File> {
        let mut options = File::options();
        #[cfg(unix)]
        if path != PAGE {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut draft =
            options.write(true).create(true).truncate(true).open(self.draft_of(path))?;
        draft.write_all(contents).map(|()| draft)
    }

    fn save_list(&self, written: &Written) -> Result<()> {
        let json = serde_json::to_vec_pretty(written).map_err(Error::new)?;
        self.replace(&list_of(self.command), &json)
    }

    fn draft_of(&self, path: &str) -> PathBuf {
        self.folder.join(DRAFTS).join(fingerprint(path))
    }

    fn now(&self) -> MutexGuard<'_, Written> {
        self.now.lock().expect("nothing that holds the lock panics")
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // The next run clears whatever stays.
        let drafts = self.folder.join(DRAFTS);
        let _ = fs::remove_dir_all(&drafts);
        // Windows may keep an open file, and so its folder, until the file is closed.
        if cfg!(windows) {
            drop(self.lock.take());
            let _ = fs::remove_dir(drafts);
        }
    }
}

fn list_of(command: &str) -> String {
    format!(".chomp-{command}.json")
}

fn written_by(command: &str, folder: &Path) -> Written {
    let list = fs::read(folder.join(list_of(command))).unwrap_or_default();
    let mut written: Written = serde_json::from_slice(&list).unwrap_or_default();
    written
        .retain(|path, _| Path::new(path).components().all(|c| matches!(c, Component::Normal(_))));
    written
}

fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// The files and folders at the top of `folder` that any command has written there.
fn names_in(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for command in COMMANDS.into_iter().filter(|command| folder.join(list_of(command)).exists()) {
        names.insert(list_of(command));
        names.extend(written_by(command, folder).keys().map(|path| top_of(path).to_owned()));
        // These outlive a run, so they are on no list.
        let unlisted: &[&str] = match command {
            "assign" => &["instructor-only"],
            "grade" => &["instructor-only", SHEET, "marking-backups"],
            _ => &[],
        };
        names.extend(unlisted.iter().map(|&name| name.to_owned()));
    }
    names
}

/// Whether this is one of the names, or a copy of such a file.
fn is_among(name: &str, names: &BTreeSet<String>) -> bool {
    let is_sheet = name.starts_with("marking.") && names.contains(SHEET);
    let edited = name.split_once(".edited-").zip(name.rsplit_once('.'));
    let is_edited =
        edited.is_some_and(|((stem, _), (_, end))| names.contains(&format!("{stem}.{end}")));
    names.contains(name) || is_sheet || is_edited
}

/// The current folder never counts, since that is where the user will put other things.
fn holds_nothing_else(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder) else { return true };
    let names = names_in(folder);
    let is_ours = |name: &str| is_among(name, &names) || [DRAFTS, ".DS_Store"].contains(&name);
    let is_current = folder.canonicalize().ok() == Path::new(".").canonicalize().ok();
    !is_current && entries.flatten().all(|entry| is_ours(&entry.file_name().to_string_lossy()))
}

fn put(draft: &Path, file: &Path) -> io::Result<()> {
    private::create_folder(file.parent().unwrap_or(file)).and_then(|()| fs::rename(draft, file))
}

/// Writes a file whole or not at all, and makes its folder.
pub fn save(file: &Path, contents: &[u8]) -> Result<()> {
    chomp_text::save::replace(file, contents).map_err(|cause| Error::io("write", file, cause))
}

/// `grades.edited-1.csv`, or the first such name that is not taken.
pub fn free_name(file: &Path, word: &str) -> PathBuf {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let names = (1..).map(|number| file.with_extension(format!("{word}-{number}.{extension}")));
    names.into_iter().find(|name| !name.exists()).unwrap_or_default()
}

/// A page in `folder` for each student, named so that every file system takes it and none takes
/// two for the same.
pub fn student_pages(folder: &str, students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::new();
    let page = |student: &Student| {
        let stem = slug(&student.label());
        let mut stem = stem[..stem.floor_char_boundary(80)].to_owned();
        // Windows keeps short names such as `con` and `lpt1` for devices.
        let device = ["con", "prn", "aux", "nul", "com", "lpt"].iter().any(|d| stem.starts_with(d));
        if stem.is_empty() || device && stem.len() <= 5 || !taken.insert(stem.clone()) {
            stem = format!("{stem}_{}", fingerprint(&student.id));
        }
        format!("{folder}/{stem}.html")
    };
    students.iter().map(page).collect()
}
