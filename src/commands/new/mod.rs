//! `chomp new`: writing a course to edit, or a player.

pub(crate) mod libraries;

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use chomp_course::Course;

use super::update::record::{self, Files, Record};
use crate::course;

/// Make your own copy of the course to edit and publish, or start a player program
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  chomp new my-course\n  chomp new my-player --player")]
pub(crate) struct Args {
    /// The folder to write it in. Files that are already there are never overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write a Rust project that plays Chomp, instead of a course
    #[arg(long)]
    player: bool,
}

/// The manual, which the course's README and its page for instructors refer to.
#[derive(rust_embed::Embed)]
#[folder = "docs"]
#[prefix = "docs/"]
#[allow_missing = true]
struct Manual;

const OWN: [(&str, &str); 5] = [
    ("README.md", include_str!("course/README.md")),
    ("LICENSE", include_str!("../../../LICENSE")),
    // Cargo packages no folder that holds a manifest, so these two have other names here.
    ("Cargo.toml", include_str!("course/manifest.toml")),
    (".gitignore", include_str!("course/ignored")),
    (".github/workflows/pages.yml", include_str!("course/pages.yml")),
];

const PLAYER: [(&str, &str); 5] = [
    ("README.md", include_str!("player/README.md")),
    ("Cargo.toml", include_str!("player/manifest.toml")),
    (".gitignore", "/target\n"),
    ("src/lib.rs", include_str!("player/lib.rs")),
    ("src/main.rs", include_str!("player/main.rs")),
];

pub(crate) fn run(Args { folder, player }: Args) -> anyhow::Result<()> {
    let (shown, mut missing) = (folder.display(), Vec::new());
    // A file that is already right is passed over, so that a second run finishes a first.
    for (name, contents) in if player { players_files() } else { files(&course_id(&folder)) } {
        let path = folder.join(&name);
        match path.symlink_metadata() {
            Err(why) if why.kind() == ErrorKind::NotFound => missing.push((path, contents)),
            Err(why) => return Err(why).with_context(|| format!("cannot write to {shown}")),
            Ok(_) if fs::read(&path).is_ok_and(|present| present == contents) => {}
            Ok(_) if !player && Course::at(&folder).is_ok_and(|found| found.is_some()) => bail!(
                "{shown} already holds a course, so nothing was changed. To bring that course up \
                 to date, run `chomp update` in it"
            ),
            Ok(_) => bail!(
                "{shown} already has its own {name}, so nothing was changed. \
                 Move that file away, or choose another folder"
            ),
        }
    }
    for (path, contents) in missing {
        chomp_text::save::create(&path, contents)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let (what, command) =
        if player { ("a player", "4 7 --against .") } else { ("the course", "serve --open") };
    let next = format!("In that folder, run `chomp {command}`, and see README.md.");
    Ok(writeln!(std::io::stdout(), "Wrote {what} to {shown}. {next}")?)
}

fn players_files() -> Vec<(String, Vec<u8>)> {
    let own = PLAYER.map(|(name, text)| (name.to_owned(), text.to_owned()));
    own.into_iter().chain(libraries::core()).map(|(name, text)| (name, text.into())).collect()
}

/// A fresh id, unless an earlier run has already given this folder one.
fn course_id(folder: &Path) -> String {
    let earlier = Course::at(folder).ok().flatten().and_then(|course| course.settings.id);
    earlier.unwrap_or_else(|| format!("course-{:016x}", fastrand::u64(..)))
}

/// The program's own `book.toml` has no id, since each site built from it is a course of its own.
pub(crate) fn with_id(settings: &str, id: &str) -> String {
    let table = "[preprocessor.chomp]";
    let why =
        "# Readers' browsers save their work under this id, so keep it once you have published.";
    settings.replacen(table, &format!("{table}\n{why}\nid = \"{id}\""), 1)
}

/// This program's edition of the files that an author may edit.
pub(crate) fn edition() -> Files {
    let examples = chomp_examples::source::EXAMPLES.iter();
    let examples = examples.map(|&(name, text)| (format!("examples/{name}.rs"), text.into()));
    let own = OWN.map(|(name, text)| (name.to_owned(), text.into()));
    let manual = crate::sources::of::<Manual>();
    course::packed().into_iter().chain(examples).chain(own).chain(manual).collect()
}

fn files(id: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = edition();
    let record = (record::PATH.to_owned(), Record::of(&files).to_json());
    if let Some(settings) = files.get_mut("book.toml") {
        *settings = with_id(&String::from_utf8_lossy(settings), id).into();
    }
    let libraries = libraries::files().into_iter().map(|(name, text)| (name, text.into_bytes()));
    // The record comes last: with it, `update` takes a missing file for one that was deleted.
    files.into_iter().chain(libraries).chain([record]).collect()
}
