//! Asking before a change to a question that students may already have been given.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chomp_course::{Course, EXERCISES, normalised};
use chomp_text::words;
use chomp_text::yaml::{self, Node};

use super::plan::{Action, Change, Hold};
use super::record::hash;
use crate::commands::lint::is_assignment;

/// Each YAML file among `files` that can be read.
fn yaml_files<'a>(
    course: &'a Course,
    files: &'a [PathBuf],
) -> impl Iterator<Item = (&'a PathBuf, Node)> {
    let is_yaml = |file: &&PathBuf| {
        file.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
    };
    files.iter().filter(is_yaml).filter_map(|file| {
        let bytes = yaml::read(&course.root.join(file)).ok()?;
        Some((file, course.reader().yaml(&shown(file), &bytes).ok()?))
    })
}

fn shown(file: &Path) -> String {
    file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The assignments anywhere in the course.
pub(super) fn assignments(course: &Course, files: &[PathBuf]) -> Vec<(String, Node)> {
    let found = yaml_files(course, files).filter(|(_, root)| is_assignment(root));
    found.map(|(file, root)| (shown(file), root)).collect()
}

/// For each file that an assignment's questions come from, the assignments that use it. It goes by
/// names alone, so that an assignment with a mistake in it is protected too.
fn users(course: &Course, files: &[PathBuf]) -> BTreeMap<PathBuf, Vec<String>> {
    let exercises: Vec<_> = yaml_files(course, files).collect();
    let value = |node: &Node, key| Some(node.get(key)?.text()?.trim().to_owned());
    let mut users = BTreeMap::<_, Vec<_>>::new();
    for (name, root) in assignments(course, files) {
        let assignment = course.root.join(&name);
        let mut used = vec![assignment.clone()];
        for entry in root.at("exercises").each() {
            let bare = entry.text().map(str::to_owned);
            let (id, file) = (value(entry, "id").or(bare.clone()), value(entry, "file").or(bare));
            let file = file.map(|file| assignment.with_file_name(file.replace('\\', "/")));
            let file = file.and_then(|file| dunce::canonicalize(file).ok());
            let mut questions = vec![entry];
            for (path, found) in &exercises {
                let has_id = |one: &Node| id.is_some() && value(one, "id") == id;
                let is_used = match &file {
                    Some(file) => *file == course.root.join(path),
                    None => path.starts_with(EXERCISES) && found.each().iter().any(has_id),
                };
                if is_used {
                    used.push(course.root.join(path));
                    questions.extend(found.each());
                }
            }
            let games = questions.into_iter().filter_map(|question| value(question, "game"));
            let games = games.filter(|game| !chomp_games::NAMES.contains(&game.as_str()));
            used.extend(games.map(|game| course.root.join(format!("examples/{game}.rs"))));
        }
        used.sort();
        used.dedup();
        for file in used.iter().filter_map(|file| file.strip_prefix(&course.root).ok()) {
            users.entry(file.to_owned()).or_default().push(name.clone());
        }
    }
    users
}

/// Holds back each change to an assignment's questions, unless the author agrees to it.
pub(super) fn hold(
    course: &Course,
    files: &[PathBuf],
    changes: &mut [Change],
    agrees: impl Fn(&Change, &[String]) -> io::Result<bool>,
) -> io::Result<()> {
    let users = users(course, files);
    for change in changes.iter_mut().filter(|change| change.is_made()) {
        let Some(assignments) = users.get(Path::new(&change.path)) else { continue };
        let is_same = change.present.as_deref().map(hash) == change.result.as_deref().map(hash);
        if !is_same && change.action != Action::Add && !agrees(change, assignments)? {
            change.hold = Some(Hold::Question(assignments.clone()));
        }
    }
    Ok(())
}

/// Shows the change, and asks at the terminal. Anything but yes is no.
pub(super) fn ask(change: &Change, assignments: &[String]) -> io::Result<bool> {
    let text = |file: &Option<Vec<u8>>| {
        normalised(&String::from_utf8_lossy(file.as_deref().unwrap_or_default()))
    };
    let (before, after) = (text(&change.present), text(&change.result));
    write!(
        io::stderr(),
        "\nThe new edition changes {}, which affects the questions of {}:\n\n{}\n\
         Students may already have these questions. Make this change? [y/N] ",
        change.path,
        words::list(assignments),
        diffy::create_patch(&before, &after)
    )?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
