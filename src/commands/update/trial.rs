//! Trying the changes on a copy of the course, and holding back those that would break it.
//!
//! Each file can merge cleanly and the whole still fail: new text may link to a heading that the
//! author renamed, or use an exercise that they deleted.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chomp_book::Site;
use chomp_classroom::Assignment;
use chomp_course::Course;
use chomp_runner::Scratch;
use chomp_text::{Fault, Faults};

use super::plan::{self, Change, Hold};
use super::questions;

/// A larger file, such as a video, is only linked to, so an empty one can stand in for it.
const LARGEST_COPIED: u64 = 8 << 20;

/// An error, without its line, which an update moves.
#[derive(PartialEq)]
struct Error {
    file: String,
    message: String,
}

pub(super) fn hold_what_breaks(
    course: &Course,
    files: &[PathBuf],
    changes: &mut [Change],
) -> Result<()> {
    let errors_with = |changes: &[&Change]| {
        errors(course, files, changes).context("cannot try the update in a temporary folder")
    };
    let mut earlier = None;
    loop {
        plan::hold_exercises_of_held_chapters(changes);
        let made: Vec<_> = changes.iter().filter(|change| change.is_made()).collect();
        let mut errors = if made.is_empty() { Vec::new() } else { errors_with(&made)? };
        if !errors.is_empty() {
            let earlier = match &mut earlier {
                Some(earlier) => earlier,
                none => none.insert(errors_with(&[])?),
            };
            // An error that the course already has is no reason to hold anything back.
            errors.retain(|error| !earlier.contains(error));
        }
        let Some(first) = errors.first() else { return Ok(()) };

        let changing = |file: &str| made.iter().find(|change| change.target() == file);
        // One bad exercise makes errors in other files too, so exercises are settled first.
        let is_exercise = |error: &Error| error.file.starts_with(chomp_course::EXERCISES);
        let settled = errors.iter().filter(|error| is_exercise(error) || !is_exercise(first));
        let mut culprits: Vec<_> = settled
            .filter_map(|error| Some((changing(&error.file)?.path.clone(), error)))
            .collect();
        if culprits.is_empty() {
            // The error is in a file that is not changing. Find the change that brings it.
            let (mut without, mut with) = (0, made.len());
            while with - without > 1 {
                let middle = without.midpoint(with);
                match errors_with(&made[..middle])?.contains(first) {
                    true => with = middle,
                    false => without = middle,
                }
            }
            culprits.push((made[without].path.clone(), first));
        }
        for (path, Error { file, message }) in culprits {
            let why = if file.is_empty() { message.clone() } else { format!("{file}: {message}") };
            for change in changes.iter_mut().filter(|change| change.path == path) {
                change.hold.get_or_insert(Hold::Breaks(why.clone()));
            }
        }
    }
}

/// The errors of the exercises, the book and the assignments, once these changes are made.
fn errors(course: &Course, files: &[PathBuf], changes: &[&Change]) -> Result<Vec<Error>> {
    let scratch = Scratch::new()?;
    let root = scratch.path();
    let place = |path: &Path| {
        let place = root.join(path);
        fs::create_dir_all(place.parent().unwrap_or(root)).map(|()| place)
    };
    let mut files = files.to_vec();
    files.retain(|file| !changes.iter().any(|change| file == Path::new(&change.path)));
    for file in &files {
        let (original, copy) = (course.root.join(file), place(file)?);
        match original.metadata() {
            Ok(about) if about.len() > LARGEST_COPIED => fs::write(copy, "")?,
            // If the book needs a file that cannot be read, it has that error before and after.
            _ if fs::File::open(&original).is_err() => {}
            _ => drop(fs::copy(original, copy)?),
        }
    }
    for change in changes {
        if let Some(result) = &change.result {
            files.push(change.target().into());
            fs::write(place(change.target().as_ref())?, result)?;
        }
    }

    let plain = |text: &str| {
        let inside = format!("{}{}", root.display(), std::path::MAIN_SEPARATOR);
        // The advice after a semicolon lists whatever else the course has, which an update changes.
        text.split("; ").next().unwrap_or(text).replace(&inside, "")
    };
    let error = |fault: &Fault| Error {
        file: plain(&fault.file).replace('\\', "/"),
        message: plain(&fault.message),
    };
    let elsewhere = |message: &str| Error { file: String::new(), message: plain(message) };
    let copy = match Course::at(root) {
        Ok(Some(copy)) if copy.settings.id == course.settings.id => copy,
        Ok(_) => return Ok(vec![elsewhere("the course's id in book.toml would change")]),
        Err(fault) => return Ok(vec![error(&fault)]),
    };
    let mut errors: Vec<_> = copy.exercises().1.iter().map(error).collect();
    if let Err(why) = Site::load(&copy).and_then(Site::check) {
        match why.downcast_ref::<Faults>() {
            Some(faults) => errors.extend(faults.iter().map(error)),
            None => errors.push(elsewhere(&format!("{why:#}"))),
        }
    }
    for (name, yaml) in questions::assignments(&copy, &files) {
        let read = Assignment::from_yaml(&root.join(name), &yaml, &copy, crate::course::value);
        errors.extend(read.err().unwrap_or_default().iter().map(error));
    }
    Ok(errors)
}
