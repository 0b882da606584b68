//! The part of the record that the marking page writes: a line of JSON for each change.
//!
//! A change is appended, so saving takes no longer in a large class. `grade` only reads the file,
//! so it can run at the same time.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use chomp_classfiles::{Error, Result};
use serde::{Deserialize, Serialize};

pub(super) const PATH: &str = "instructor-only/marks.jsonl";

/// It replaces any earlier entry for the same rubric or the same answer.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    Rubric(Rubric),
    Mark(PageMark),
}

impl Entry {
    /// Whether there is room to number a rubric's next line.
    fn is_sound(&self) -> bool {
        !matches!(self, Entry::Rubric(rubric) if rubric.lines.iter().any(|line| line.id > 1 << 30))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rubric {
    pub exercise: String,
    pub lines: Vec<Criterion>,
}

/// A line of a rubric.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Criterion {
    pub id: usize,
    /// The author's HTML, or the plain text of a line that the marker added.
    pub text: String,
    pub is_added: bool,
    /// Of the exercise's points, so that marks follow when those change. A deduction is negative.
    pub share: f64,
}

/// What the marker has said about one answer.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PageMark {
    pub student: String,
    /// The student's, since a later roster may give their id to somebody else.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub exercise: String,
    /// The fingerprint of the answer.
    pub answer: String,
    /// The ids of the rubric's lines.
    pub ticked: Vec<usize>,
    /// A share of the exercise's points. With no ticks, `Some(0.0)` is a mark of 0.
    pub adjustment: Option<f64>,
    pub comment: String,
    pub is_flagged: bool,
    /// The fingerprint of what the marking sheet said, if the marker chose this mark over it.
    pub overrules: Option<String>,
}

impl PageMark {
    /// Whether it gives points. A comment or a flag alone leaves the answer waiting.
    pub(crate) fn is_given(&self) -> bool {
        !self.ticked.is_empty() || self.adjustment.is_some()
    }
}

pub(crate) struct Log {
    path: PathBuf,
    /// How long the file is, unless another program has written to it.
    length: u64,
}

impl Log {
    /// The entries come oldest first.
    pub(crate) fn read(folder: &Path) -> Result<(Log, Vec<Entry>)> {
        let (path, mut bytes) = (folder.join(PATH), Vec::new());
        let read = File::open(&path).and_then(|mut file| {
            // Some network drives have no locks, and a half-written line is ignored anyway.
            let _ = file.lock_shared();
            file.read_to_end(&mut bytes)
        });
        match read {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(Error::io("read", &path, cause));
            }
            _ => {}
        }
        let entry = |(number, line): (usize, &[u8])| {
            serde_json::from_slice(line).ok().filter(Entry::is_sound).ok_or_else(|| {
                Error::new(format!(
                    "{}: line {number} is damaged; restore the file from a backup, or delete that line",
                    path.display()
                ))
            })
        };
        let lines = (1..).zip(whole_lines(&bytes).split(|&byte| byte == b'\n'));
        let lines = lines.filter(|(_, line)| !line.trim_ascii().is_empty());
        let entries = lines.map(entry).collect::<Result<_>>()?;
        Ok((Log { path, length: bytes.len() as u64 }, entries))
    }

    pub(crate) fn has_changed(&self) -> bool {
        fs::metadata(&self.path).map_or(0, |file| file.len()) != self.length
    }

    /// The entry is on the disk when this returns.
    pub(crate) fn append(&mut self, entry: &Entry) -> Result<()> {
        let mut bytes = serde_json::to_vec(entry).map_err(Error::new)?;
        bytes.push(b'\n');
        self.write(&bytes).map_err(|cause| Error::io("write", &self.path, cause))?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.read(true).write(true).create(true).open(&self.path)?;
        let _ = file.lock();
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        if last != [b'\n'] {
            let mut all = Vec::new();
            file.rewind()?;
            file.read_to_end(&mut all)?;
            file.set_len(whole_lines(&all).len() as u64)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(b"\n")?;
        }
        file.write_all(bytes)?;
        file.sync_data()
    }

    /// Moves the file, if there is one, into the folder `kept`.
    pub(crate) fn set_aside(folder: &Path, kept: &Path) -> Result<()> {
        let path = folder.join(PATH);
        match fs::rename(&path, kept.join(path.file_name().unwrap_or_default())) {
            Err(cause) if path.exists() => Err(Error::io("move", &path, cause)),
            _ => Ok(()),
        }
    }
}

/// Without the half of a line that a killed program or a full disk has left at the end.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    let last = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    // An editor may have saved the file with no line end after its last entry.
    if serde_json::from_slice::<Entry>(&bytes[last..]).is_ok() { bytes } else { &bytes[..last] }
}
