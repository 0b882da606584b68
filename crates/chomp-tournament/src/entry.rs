//! Telling the file to start from its helpers and its tests.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use chomp_classfiles::read_file;
use chomp_classfiles::submissions::Item;

use crate::player_files::{File, stem};

/// The file to start, or a project's manifest. An error lists those that could not be told apart.
/// `None` if nothing here could play.
pub(crate) fn entry(files: &[File]) -> Option<Result<&File, String>> {
    let mut found: Vec<_> = files.iter().filter(|file| file.name() == "Cargo.toml").collect();
    if found.is_empty() {
        found = files.iter().filter(|file| file.could_play()).collect();
    }
    narrow(&mut found, |file| !is_test(&file.path));
    let depth = |file: &File| file.path.matches('/').count();
    let least = found.iter().map(|file| depth(file)).min()?;
    let rivals = found.clone();
    // Java's folders are packages, so depth says nothing there.
    narrow(&mut found, |file| depth(file) == least || file.extension() == "java");
    narrow(&mut found, is_named);
    narrow(&mut found, |file| ["player", "main"].iter().any(|end| title(file).ends_with(end)));
    let used = used_names(&rivals);
    narrow(&mut found, |file| !used.contains(stem(file.name())));
    narrow(&mut found, |file| words(file).any(|word| ["stdin", "System", "input"].contains(&word)));
    narrow(&mut found, |file| file.extension() != "java" || words(file).any(|word| word == "main"));
    narrow(&mut found, |file| title(file) == "main");
    narrow(&mut found, |file| file.is_source());
    Some(match found[..] {
        [only] => Ok(only),
        _ => Err(found.iter().map(|file| &*file.path).collect::<Vec<_>>().join("\n")),
    })
}

/// Keeps those that pass the test, if any do.
fn narrow(files: &mut Vec<&File>, test: impl Fn(&File) -> bool) {
    if files.iter().any(|file| test(file)) {
        files.retain(|file| test(file));
    }
}

/// Whether these are one player's files, and not a class's: one is named `player` or `main`, and
/// all else that could play is a test or is used by another file.
pub(crate) fn are_one_player(files: &[File]) -> bool {
    let code: Vec<_> = files.iter().filter(|file| file.could_play()).collect();
    let used = used_names(&code);
    let is_java = |file: &File| file.extension() == "java";
    let is_in_package = |file: &File| is_java(file) && words(file).any(|word| word == "package");
    let is_alone = code.iter().filter(|file| is_named(file)).count() == 1;
    let is_start = |file: &&File| {
        is_named(file) && (!file.path.contains('/') || is_alone && is_in_package(file))
    };
    let has_java_start = code.iter().any(|file| is_start(file) && is_java(file));
    let belongs = |file: &&File| {
        let top = file.path.split('/').next().unwrap_or_default();
        let is_library = file.extension() == "jar" && (top == file.path || top.starts_with("lib"));
        let is_used_class = is_in_package(file) && used.contains(stem(file.name()));
        is_start(file)
            || is_test(&file.path)
            || used.contains(stem(top))
            || has_java_start && (is_library || is_used_class)
    };
    code.iter().any(is_start) && code.iter().all(belongs)
}

/// The files beside and below a user's own file that it names, and those that they name.
pub(crate) fn neighbours(path: &Path, file: &File) -> Vec<File> {
    let folder = path.parent().unwrap_or(path);
    let inside = |under: &Path| {
        let entries = fs::read_dir(Path::new(".").join(folder).join(under)).into_iter().flatten();
        entries.flatten().map(|entry| under.join(entry.file_name())).collect::<Vec<_>>()
    };
    let mut named: BTreeSet<String> = words(file).map(str::to_owned).collect();
    let (mut waiting, mut found) = (inside("".as_ref()), Vec::new());
    let is_in = |named: &BTreeSet<String>, path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        named.contains(stem(&name)) && !File::is_unwanted(&name) && *path != Path::new(&file.path)
    };
    while let Some(next) = waiting.iter().position(|path| is_in(&named, path)) {
        let next = waiting.swap_remove(next);
        let whole = folder.join(&next);
        if whole.is_dir() && !whole.is_symlink() {
            waiting.extend(inside(&next));
        } else if whole.is_file() {
            let bytes = read_file(&whole, File::LIMIT.0, File::LIMIT.1);
            let other = File { path: next.to_string_lossy().replace('\\', "/"), bytes };
            named.extend(words(&other).map(str::to_owned));
            found.push(other);
        }
    }
    found
}

fn title(file: &File) -> String {
    stem(file.name()).to_lowercase()
}

fn is_named(file: &File) -> bool {
    // A file that is handed in or downloaded again gets a number: `player-1`, `player (2)`.
    let is_number = |sign: char| sign.is_ascii_digit() || "- ()".contains(sign);
    ["player", "main"].contains(&title(file).trim_end_matches(is_number))
}

/// Such as `test_player.py`, `player.test.js`, `PlayerTest.java`, and whatever is in `tests/`.
fn is_test(path: &str) -> bool {
    path.split(['/', '.', '_', '-']).any(|word| {
        ["test", "tests", "spec", "conftest"].contains(&&*word.to_lowercase())
            || word.starts_with("Test")
            || word.trim_end_matches('s').ends_with("Test")
    })
}

/// The words of a source file. Any other file has none.
fn words(file: &File) -> impl Iterator<Item = &str> {
    let bytes = file.bytes.as_deref().ok().filter(|_| file.is_source()).unwrap_or_default();
    let texts = bytes.utf8_chunks().map(|chunk| chunk.valid());
    texts.flat_map(|text| text.split(|sign: char| !sign.is_alphanumeric() && sign != '_'))
}

/// The words of these files, but for each file's own name. A helper's name is among them.
fn used_names<'a>(files: &[&'a File]) -> BTreeSet<&'a str> {
    let of = |&file: &&'a File| words(file).filter(move |word| *word != stem(file.name()));
    files.iter().flat_map(of).collect()
}
