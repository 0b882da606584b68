//! The writes of an update, in an order that can be interrupted anywhere.
//!
//! The record is written first with what is about to change, and last with what did.

use std::collections::BTreeSet;
use std::{fs, io, path::Path};

use anyhow::{Context, Result, bail};
use chomp_text::save;

use super::plan::{Action, Change, Hold};
use super::record::{self, Files, PROGRAM, Pending, Record, hash};
use super::{COPIES, folder};
use crate::commands::new::libraries;

/// Writes one file, or removes it.
pub(super) struct Step {
    path: String,
    /// What the file held when the step was planned.
    before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
}

impl Step {
    pub(super) fn take(&self, root: &Path) -> Result<()> {
        let (Step { path, before, after }, file) = (self, root.join(&self.path));
        if folder::obstacle(root, path).is_some() || folder::read(root, path)? != *before {
            bail!("{path} was changed during the update. Run `chomp update` again");
        }
        let taken = match after {
            Some(contents) => save::replace(&file, contents),
            None => remove(root, &file),
        };
        taken.with_context(|| {
            format!("cannot change {path}. When that is fixed, run `chomp update` again to finish")
        })
    }
}

/// Removes a file, and the folders that this leaves empty.
fn remove(root: &Path, file: &Path) -> io::Result<()> {
    fs::remove_file(file)?;
    let mut folders = file.ancestors().skip(1).take_while(|folder| *folder != root);
    folders.all(|folder| fs::remove_dir(folder).is_ok());
    Ok(())
}

/// Where the new text of a file that is held back is put, and the same with both texts in it.
pub(super) fn copies_of(path: &str) -> [String; 2] {
    let copy = format!("{COPIES}/{PROGRAM}/{path}");
    [copy.clone(), copy + ".merged"]
}

fn copies(changes: &[Change]) -> Files {
    let mut copies = Files::new();
    for change in changes {
        let [new, merged] = copies_of(&change.path);
        match &change.hold {
            None | Some(Hold::Chapter(_)) => continue,
            Some(Hold::Conflict(Some(marked))) => drop(copies.insert(merged, marked.clone())),
            Some(_) => {}
        }
        copies.extend(change.new.clone().map(|text| (new, text)));
    }
    copies
}

pub(super) fn steps(root: &Path, record: &Record, changes: &[Change]) -> Result<Vec<Step>> {
    let (mut during, mut after) = (record.clone(), Record::default());
    let (mut steps, mut removals) = (Vec::new(), Vec::new());
    for change in changes {
        let (path, before) = (change.path.clone(), change.present.clone());
        if change.hold.is_some() {
            let old = record.base(&path, before.as_deref());
            after.files.extend(old.map(|old| (path.clone(), old.clone())));
            after.unresolved.insert(path);
            continue;
        }
        let target = change.target().to_owned();
        after.files.extend(change.base.clone().map(|base| (target.clone(), base)));
        if matches!(change.action, Action::Move(_) | Action::Remove) {
            removals.push(Step { path: path.clone(), before: before.clone(), after: None });
        }
        if let (true, Some(result), Some(base)) = (change.is_made(), &change.result, &change.base) {
            let pending = Pending { result: hash(result), base: base.clone() };
            during.pending.insert(target.clone(), pending);
            let before = if target == path { before } else { folder::read(root, &target)? };
            steps.push(Step { path: target, before, after: Some(result.clone()) });
        }
    }
    for (path, text) in libraries::stale(root) {
        if folder::obstacle(root, &path).is_none() {
            steps.push(Step { before: folder::read(root, &path)?, path, after: Some(text.into()) });
        }
    }

    let mut wanted = copies(changes);
    let paths: BTreeSet<_> = wanted.keys().chain(record.copies.keys()).cloned().collect();
    for path in paths {
        let (before, text) = (folder::read(root, &path)?, wanted.remove(&path));
        if let Some(why) = folder::obstacle(root, &path).filter(|_| text.is_some()) {
            bail!("cannot put the new text in {path}, because {why}");
        }
        let (present, written) = (before.as_deref().map(hash), text.as_deref().map(hash));
        if let Some(written) = &written {
            during.copies.entry(path.clone()).or_insert(written.clone());
            after.copies.insert(path.clone(), written.clone());
        }
        // A copy that the author has edited holds their work, so it stays as it is.
        if present != written && present.is_none_or(|it| record.copies.get(&path) == Some(&it)) {
            steps.push(Step { path, before, after: text });
        }
    }

    // Only a killed update leaves a draft, and one among the chapters would be published.
    let pending = record.pending.keys().chain(record.copies.keys()).map(String::as_str);
    let folders = pending.chain([record::PATH]).filter(|p| folder::obstacle(root, p).is_none());
    let folders = folders.map(|path| path.rfind('/').map_or("", |end| &path[..=end]));
    for folder in folders.collect::<BTreeSet<_>>() {
        for entry in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(save::DRAFT) {
                let path = format!("{folder}{name}");
                let before = folder::read(root, &path)?;
                removals.extend(before.map(|text| Step { path, before: Some(text), after: None }));
            }
        }
    }
    steps.extend(removals);

    let (path, mut before) = (record::PATH.to_owned(), folder::read(root, record::PATH)?);
    if !steps.is_empty() {
        let after = Some(during.to_json());
        steps.insert(0, Step { path: path.clone(), before, after: after.clone() });
        before = after;
    }
    let after = Some(after.to_json());
    if before.as_deref().map(hash) != after.as_deref().map(hash) {
        steps.push(Step { path, before, after });
    }
    Ok(steps)
}
