//! Finding the Rust exercise that the learner means.

use std::path::Path;

use anyhow::Context;
use chomp_exercises::{Exercise, Library, Rust};
use chomp_text::{Reader, yaml};

use crate::{classroom::warn, course, exit};

/// Its id and its task.
pub(super) fn one(
    name: &str,
    from: Option<&Path>,
    reader: &Reader,
) -> anyhow::Result<(String, Rust)> {
    let is_file = from.is_none() && has_extension(Path::new(name), &["yaml", "yml", "html", "htm"]);
    let exercises = if is_file { in_file(Path::new(name), reader)? } else { all(from, reader)? };
    let tasks: Vec<_> =
        exercises.iter().filter_map(|found| Some((found.id.as_str(), found.rust()?))).collect();
    // Completing a file's name in the shell gives `rust-mirror.rs`.
    let wanted = name.trim().to_lowercase().replace('_', "-");
    let wanted = wanted.trim_start_matches("./").trim_end_matches(".rs");
    let found = tasks.iter().find(|(id, _)| *id == wanted || (is_file && tasks.len() == 1));
    if let Some(&(id, task)) = found {
        return Ok((id.to_owned(), task.clone()));
    }

    let ids: Vec<&str> = tasks.iter().map(|&(id, _)| id).collect();
    let problem = if is_file && !ids.is_empty() {
        format!("{name} holds several Rust exercises, so run `chomp check ID --from {name}`")
    } else if ids.is_empty() {
        return Err(exit::refused("found no Rust exercise there"));
    } else {
        format!("there is no Rust exercise `{name}`")
    };
    Err(exit::refused(format!("{problem}; the Rust exercises are {}", ids.join(", "))))
}

/// The exercises of a file, or else of the course.
pub(super) fn all(from: Option<&Path>, reader: &Reader) -> anyhow::Result<Vec<Exercise>> {
    if let Some(path) = from {
        return in_file(path, reader);
    }
    let (course, mut library) = (course::find(None, *reader)?, Library::new());
    for file in course.exercise_files() {
        // Checking the other kinds takes the solver, and their faults are no concern here.
        let is_rust = |node: &yaml::Node| kind_of(node) == Some("rust");
        let node = match file {
            Ok(node) => node,
            Err(fault) => {
                warn("skipped", &fault.to_string())?;
                continue;
            }
        };
        for entry in node.each().iter().filter(|entry| is_rust(entry)) {
            library.read(entry)?;
        }
    }
    Ok(library.exercises().to_vec())
}

fn in_file(path: &Path, reader: &Reader) -> anyhow::Result<Vec<Exercise>> {
    let name = path.display().to_string();
    if has_extension(path, &["html", "htm"]) {
        return chomp_classroom::exercises_in_page(&super::file::read(path, reader)?).context(name);
    }
    let node =
        reader.yaml(&name, &yaml::read(path).with_context(|| format!("cannot read {name}"))?)?;
    let mut library = Library::new();
    // Another game may be a file of a course that the learner does not have.
    let is_game = |entry: &yaml::Node| kind_of(entry) == Some("other-game");
    match node.get("exercises") {
        // An assignment also names exercises that are kept elsewhere.
        Some(list) => {
            for entry in list.each().iter().filter(|it| it.get("kind").is_some() && !is_game(it)) {
                library.read(&entry.without("points"))?;
            }
        }
        None if node.each().iter().any(is_game) => {
            for entry in node.each().iter().filter(|entry| !is_game(entry)) {
                library.read(entry)?;
            }
        }
        None => _ = library.read(&node)?,
    }
    Ok(library.exercises().to_vec())
}

fn kind_of(entry: &yaml::Node) -> Option<&str> {
    entry.get("kind").and_then(yaml::Node::text)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}
