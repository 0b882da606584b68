//! The course's record of the text that it was made from.
//!
//! It is one JSON file, so it is replaced in one step, and git cannot change the line ends in it.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io::ErrorKind, path::Path};

use anyhow::{Context, Result, bail};
use chomp_course::normalised;
use chomp_text::{Reader, words::hex};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::folder;

pub(crate) const PATH: &str = ".chomp/edition.json";
pub(super) const PROGRAM: &str = env!("CARGO_PKG_VERSION");
const VERSION: u32 = 1;

/// Release bbd703c kept no record. This is the output of the following command in a course that
/// it wrote, `tests/fixtures/bbd703c/course.tar.gz`. A test computes it again.
///
/// `find . -type f ! -path './.chomp/*' -printf '%P\n' | LC_ALL=C sort | xargs sha256sum`
const BBD703C: &str = include_str!("bbd703c.sha256");

/// Files that `chomp new` wrote, and that a copy of the repository has with other contents.
const SIGNS_OF_NEW: [&str; 4] =
    ["Cargo.toml", "README.md", ".gitignore", ".github/workflows/pages.yml"];

/// Contents, by the path from the course's root with `/` between its parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The same for a text whatever its line ends, which git on Windows changes.
pub(super) fn hash(contents: &[u8]) -> String {
    let text = str::from_utf8(contents).map(normalised);
    hex(&Sha256::digest(text.as_ref().map_or(contents, String::as_bytes)))
}

/// A file as an edition had it.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Base {
    pub sha256: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl Base {
    pub(super) fn of(contents: &[u8]) -> Base {
        Base { sha256: hash(contents), text: str::from_utf8(contents).ok().map(normalised) }
    }

    /// `None` if it was not kept, or if a search and replace across the course has changed it.
    pub(super) fn text(&self) -> Option<&str> {
        self.text.as_deref().filter(|text| hash(text.as_bytes()) == self.sha256)
    }
}

/// A write that an update was about to make. It was made if the file has the hash `result`.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Pending {
    pub result: String,
    pub base: Base,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Record {
    version: u32,
    /// The version that wrote the course or last updated it. The course's workflow installs it.
    pub(super) program: String,
    /// The files whose update was left for the author.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) unresolved: BTreeSet<String>,
    /// The hash of each copy of new text that was written for the author to read.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) copies: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) pending: BTreeMap<String, Pending>,
    pub(super) files: BTreeMap<String, Base>,
}

impl Record {
    pub(crate) fn of(edition: &Files) -> Record {
        let files = edition.iter().map(|(path, contents)| (path.clone(), Base::of(contents)));
        Record { files: files.collect(), ..Record::default() }
    }

    /// With this program's version in it.
    pub(crate) fn to_json(&self) -> Vec<u8> {
        let record = Record { version: VERSION, program: PROGRAM.into(), ..self.clone() };
        let json = serde_json::to_string_pretty(&record).expect("its keys are strings");
        (json + "\n").into()
    }

    pub(super) fn read(root: &Path) -> Result<Record> {
        if let Some(why) = folder::obstacle(root, PATH) {
            bail!("cannot keep the course's record in {PATH}, because {why}");
        }
        match fs::read(root.join(PATH)) {
            Err(why) if why.kind() == ErrorKind::NotFound => Record::of_bbd703c(root),
            read => Record::parse(&read.with_context(|| format!("cannot read {PATH}"))?),
        }
    }

    fn parse(bytes: &[u8]) -> Result<Record> {
        #[derive(Deserialize)]
        struct Writer {
            version: u32,
            program: String,
        }
        let damaged = || format!("{PATH} is damaged. Restore it from git or from a backup");
        let text = Reader::default().text(PATH, bytes).with_context(damaged)?;
        // The rest may have another shape in a later version.
        let Writer { version, program } = serde_json::from_str(&text).with_context(damaged)?;
        let written_by = numbers(&program).with_context(damaged)?;
        if version > VERSION || Some(written_by) > numbers(PROGRAM) {
            bail!(
                "this course was written by chomp {program}, which is newer than this program \
                 ({PROGRAM}). Install the newer chomp to update it"
            );
        }
        let record: Record = serde_json::from_str(&text).with_context(damaged)?;
        let paths = record.files.keys().chain(record.pending.keys()).chain(record.copies.keys());
        let is_inside = |path: &str| {
            !path.contains(|sign: char| "\\:".contains(sign) || sign.is_control())
                && path.split('/').all(|part| !["", ".", "..", ".git"].contains(&part))
        };
        if let Some(path) = paths.chain(&record.unresolved).find(|path| !is_inside(path)) {
            bail!("{}: {path:?} is not a file of the course", damaged());
        }
        Ok(record)
    }

    fn of_bbd703c(root: &Path) -> Result<Record> {
        let lines = BBD703C.lines().filter_map(|line| line.split_once("  "));
        let files: BTreeMap<String, Base> = lines
            .map(|(sha256, path)| (path.into(), Base { sha256: sha256.into(), text: None }))
            .collect();
        let is_untouched = |path: &str| {
            fs::read(root.join(path)).is_ok_and(|present| hash(&present) == files[path].sha256)
        };
        if !root.join(".chomp/chomp-core").is_dir() && !SIGNS_OF_NEW.into_iter().any(is_untouched) {
            bail!(
                "this course was not made by `chomp new`, so there is no way to tell your edits \
                 from the original text. You can still build and serve it. To get the new edition, \
                 run `chomp new` with another folder, and copy your edits there"
            );
        }
        Ok(Record { files, ..Record::default() })
    }

    /// What a file with these contents was made from.
    pub(super) fn base(&self, path: &str, present: Option<&[u8]>) -> Option<&Base> {
        match present.is_some_and(|present| self.is_pending(path, present)) {
            true => Some(&self.pending[path].base),
            false => self.files.get(path),
        }
    }

    /// Whether an update that was interrupted had set out to write these contents.
    pub(super) fn is_pending(&self, path: &str, contents: &[u8]) -> bool {
        self.pending.get(path).is_some_and(|pending| pending.result == hash(contents))
    }
}

/// `0.10.1` as numbers, which compare in the order of the releases.
fn numbers(version: &str) -> Option<Vec<u64>> {
    version.split(['-', '+']).next()?.split('.').map(|part| part.parse().ok()).collect()
}
