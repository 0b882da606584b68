//! Comparing each file with the text that it was made from, and with the new edition.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use chomp_course::{Course, EXERCISES, normalised};

use super::contents::{self, SUMMARY};
use super::folder;
use super::record::{Base, Files, Record, hash};
use crate::commands::new::with_id;

#[derive(Clone, PartialEq)]
pub(super) enum Action {
    /// The file is up to date, or the author deleted it.
    Nothing,
    Add,
    Replace,
    Merge,
    /// The new edition has the file at this path.
    Move(String),
    Remove,
    /// The new edition dropped the file, but the author has edited it.
    Keep,
}

/// Why a change is not made.
#[derive(Clone, PartialEq)]
pub(super) enum Hold {
    /// With both texts and marks where they clash, if the old text is known.
    Conflict(Option<Vec<u8>>),
    /// These assignments use the file, and the author has not agreed.
    Question(Vec<String>),
    /// The course would have this error.
    Breaks(String),
    /// It is an exercise of this chapter, which is itself held back.
    Chapter(String),
    Obstacle(String),
}

/// What becomes of one file.
pub(super) struct Change {
    pub path: String,
    pub action: Action,
    pub hold: Option<Hold>,
    /// What the file holds now.
    pub present: Option<Vec<u8>>,
    /// What it is to hold.
    pub result: Option<Vec<u8>>,
    /// The new edition's text, fitted to this course.
    pub new: Option<Vec<u8>>,
    /// What the record is to keep once the change is made.
    pub base: Option<Base>,
}

impl Change {
    /// Where the result goes.
    pub(super) fn target(&self) -> &str {
        if let Action::Move(to) = &self.action { to } else { &self.path }
    }

    /// Whether a file is to be written or removed.
    pub(super) fn is_made(&self) -> bool {
        self.hold.is_none() && !matches!(self.action, Action::Nothing | Action::Keep)
    }

    /// The chapter in whose folder of exercises the file lies.
    fn chapter(&self) -> Option<String> {
        let (folder, _) = self.path.strip_prefix(EXERCISES)?.rsplit_once('/')?;
        Some(format!("book/chapters{folder}.md"))
    }
}

/// A change for each file of the old edition or the new one.
pub(super) fn changes(course: &Course, record: &Record, edition: &Files) -> Result<Vec<Change>> {
    let root = &course.root;
    let summary = folder::read(root, SUMMARY)?.unwrap_or_default();
    // The id and the choice of chapters are the author's, so both editions are given them.
    let fit = |path: &str, text: &str| match (path, &course.settings.id) {
        ("book.toml", Some(id)) => with_id(text, id),
        (SUMMARY, _) => contents::with_chapters_of(text, &String::from_utf8_lossy(&summary)),
        _ => text.to_owned(),
    };
    let moves = moves(root, record, edition);
    let known = record.files.keys().chain(record.pending.keys());
    let mut paths: BTreeSet<&String> = known.chain(edition.keys()).collect();
    paths.retain(|path| !moves.values().any(|to| to == path));

    let mut changes = Vec::new();
    for path in paths {
        let (moved, present) = (moves.get(path), folder::read(root, path)?);
        let newest = edition.get(moved.copied().unwrap_or(path));
        let mut change = compare(path, record, present, newest, |text| fit(path, text));
        if let Some(&to) = moved {
            follow(&mut change, to, record);
        }
        let obstacle = folder::obstacle(root, path).or(folder::obstacle(root, change.target()));
        let is_news =
            record.files.get(path).map(|old| old.sha256.clone()) != newest.map(|new| hash(new));
        if let Some(why) = obstacle.filter(|_| is_news || moved.is_some()) {
            change.hold = Some(Hold::Obstacle(why));
        }
        changes.push(change);
    }

    // A chapter that the author deleted gets no new exercises.
    let is_deleted = |file: &Change| file.present.is_none() && file.action == Action::Nothing;
    let deleted: Vec<_> =
        changes.iter().filter(|file| is_deleted(file)).map(|file| file.path.clone()).collect();
    for change in changes.iter_mut().filter(|change| change.action == Action::Add) {
        if change.chapter().is_some_and(|chapter| deleted.contains(&chapter)) {
            change.action = Action::Nothing;
        }
    }
    Ok(changes)
}

fn compare(
    path: &str,
    record: &Record,
    present: Option<Vec<u8>>,
    newest: Option<&Vec<u8>>,
    fit: impl Fn(&str) -> String,
) -> Change {
    let (old, base) = (record.base(path, present.as_deref()), newest.map(|new| Base::of(new)));
    let old_text = old.and_then(Base::text).map(&fit);
    let new_text = base.as_ref().and_then(Base::text).map(&fit);
    let new = new_text.clone().map(String::into_bytes).or(newest.cloned());
    let (mut result, mut hold) = (new.clone(), None);
    let old_hash = old.map(|old| old.sha256.clone());
    let is_untouched = |present: &[u8]| {
        let fitted = old_text.as_ref().map(|text| hash(text.as_bytes()));
        Some(hash(present)) == fitted.or(old_hash.clone())
    };
    let action = match (&present, &new) {
        (None, Some(_)) if old.is_none() => Action::Add,
        (None, _) => Action::Nothing,
        (Some(_), None) if old.is_none() => Action::Nothing,
        (Some(present), None) if is_untouched(present) => Action::Remove,
        (Some(_), None) => Action::Keep,
        (Some(present), Some(new)) if hash(present) == hash(new) => Action::Nothing,
        _ if old_hash == newest.map(|new| hash(new)) => Action::Nothing,
        (Some(present), _) if is_untouched(present) => Action::Replace,
        (Some(present), _) => match (&old_text, str::from_utf8(present), &new_text) {
            (Some(old), Ok(own), Some(new)) => match diffy::merge(old, &normalised(own), new) {
                Ok(merged) if merged == normalised(own) => Action::Nothing,
                Ok(merged) => {
                    result = Some(merged.into());
                    Action::Merge
                }
                Err(marked) => {
                    hold = Some(Hold::Conflict(Some(marked.into())));
                    Action::Merge
                }
            },
            _ => {
                hold = Some(Hold::Conflict(None));
                Action::Merge
            }
        },
    };
    let result = result.map(|result| with_line_ends_of(result, present.as_deref()));
    Change { path: path.into(), action, hold, present, result, new, base }
}

fn with_line_ends_of(result: Vec<u8>, present: Option<&[u8]>) -> Vec<u8> {
    let present = present.and_then(|present| str::from_utf8(present).ok());
    match str::from_utf8(&result) {
        Ok(text) if present.is_some_and(|present| present.contains("\r\n")) => {
            text.replace('\n', "\r\n").into()
        }
        _ => result,
    }
}

/// An untouched file moves. An edited one stays where it is, and is merged there. Either way the
/// course has it once, so that no exercise's id is doubled.
fn follow(change: &mut Change, to: &str, record: &Record) {
    match &change.present {
        None => change.path = to.into(),
        Some(present) => {
            let old = record.base(&change.path, Some(present));
            if old.is_some_and(|old| old.sha256 == hash(present)) {
                change.action = Action::Move(to.into());
            }
        }
    }
}

/// Where the new edition has put each file that it moved. It keeps its name or its text.
fn moves<'a>(root: &Path, record: &Record, edition: &'a Files) -> BTreeMap<String, &'a String> {
    // An interrupted update may have written the new file, and not yet removed the old one.
    let is_free = |path: &str| match folder::read(root, path) {
        Ok(Some(present)) => record.is_pending(path, &present),
        _ => true,
    };
    let is_new = |path: &&String| !record.files.contains_key(*path) && is_free(path);
    let mut arrivals: Vec<_> = edition.keys().filter(is_new).collect();
    let exercise = |path: &str| Some(path.strip_prefix(EXERCISES)?.rsplit('/').next()?.to_owned());
    let mut moves = BTreeMap::new();
    for (from, old) in record.files.iter().filter(|(path, _)| !edition.contains_key(*path)) {
        let same_text = arrivals.iter().position(|to| hash(&edition[*to]) == old.sha256);
        let same_name = || arrivals.iter().position(|to| exercise(to) == exercise(from));
        if let Some(found) = exercise(from).and(same_text.or_else(same_name)) {
            moves.insert(from.clone(), arrivals.remove(found));
        }
    }
    moves
}

/// A chapter shows every exercise in its folder, so while its text stays old, none comes or goes.
pub(super) fn hold_exercises_of_held_chapters(changes: &mut [Change]) {
    let held = changes.iter().filter(|change| change.hold.is_some());
    let held: Vec<_> = held.map(|change| change.path.clone()).collect();
    for change in changes.iter_mut().filter(|change| change.hold.is_none()) {
        if matches!(change.action, Action::Add | Action::Move(_) | Action::Remove) {
            change.hold = change.chapter().filter(|file| held.contains(file)).map(Hold::Chapter);
        }
    }
}
