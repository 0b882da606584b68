//! `chomp update`, on the courses that earlier releases wrote.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use chomp_text::words::hex;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::fixtures::{succeed, unpacked};
use crate::support::{Said, chomp, run};

const RECORD: &str = ".chomp/edition.json";

fn files(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap);
    let file = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

fn edit(root: &Path, path: &str, change: impl Fn(String) -> String) {
    fs::write(root.join(path), change(fs::read_to_string(root.join(path)).unwrap())).unwrap();
}

#[track_caller]
fn fail(root: &Path, line: &str) -> Said {
    let said = run(chomp(&line.split(' ').collect::<Vec<_>>()).current_dir(root));
    assert_eq!(said.status, 1, "{said:?}");
    said
}

#[test]
fn the_hashes_are_those_of_what_release_bbd703c_wrote() {
    let written = files(unpacked("course.tar.gz").path());
    let written = written.iter().filter(|(path, _)| !path.starts_with(".chomp/"));
    let line = |(path, bytes)| format!("{}  {path}\n", hex(&Sha256::digest(bytes)));
    let listed = include_str!("../../../src/commands/update/bbd703c.sha256");
    assert_eq!(written.map(line).collect::<String>(), listed);
}

#[test]
fn an_untouched_course_from_windows_becomes_this_edition_and_needs_no_compiler() {
    let (course, fresh) = (unpacked("course.tar.gz"), tempfile::tempdir().unwrap());
    let root = course.path();
    for path in files(root).keys().filter(|path| !path.ends_with(".png")) {
        edit(root, path, |text| text.replace('\n', "\r\n"));
    }
    let before = files(root);
    let listed = succeed(root, "update --yes --dry-run").out;
    assert!(files(root) == before);
    let said = succeed(root, "update --yes").out;
    assert!(listed.contains(said.rsplit_once("Updated").unwrap().0), "{listed}");
    assert!(said.contains("after sums.md:  - [Many games at once](grundy.md)"), "{said}");

    succeed(fresh.path(), "new .");
    let plain = |(path, bytes): (String, Vec<u8>)| {
        (path, String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
    };
    let [ours, theirs] = [root, fresh.path()]
        .map(|root| files(root).into_iter().map(plain).collect::<BTreeMap<_, _>>());
    let differs = |path: &&String| ours.get(*path) != theirs.get(*path);
    let different: Vec<_> = theirs.keys().filter(differs).collect();
    assert_eq!(different, ["book.toml", "book/chapters/SUMMARY.md"]);
    assert!(ours.keys().all(|path| theirs.contains_key(path) || path.starts_with(".chomp/")));
    assert!(chomp_course::Course::at(root).unwrap().unwrap().settings.id.is_none());

    let mut build = chomp(&["build", "--out", "site"]);
    let built = run(build.current_dir(root).env("PATH", "").env("RUSTC", "no-such-compiler"));
    assert!(built.status == 0 && !built.err.contains("warning"), "{built:?}");
    assert!(!files(&root.join("site")).keys().any(|path| path.contains("edition.json")));
}

#[test]
fn an_edited_course_builds_before_and_after_its_conflicts_are_resolved() {
    let course = unpacked("course.tar.gz");
    let (root, sums) = (course.path(), "book/chapters/sums.md");
    let exercise = "book/exercises/sums/40-two-winning-bars.yaml";
    edit(root, sums, |text| text + "\nMy note.\n");
    edit(root, exercise, |text| text + "# My note.\n");
    fs::remove_file(root.join("book/exercises/sums/30-a-grundy-value.yaml")).unwrap();
    let own = fs::read(root.join(sums)).unwrap();

    let said = fail(root, "update");
    let copy = format!("chomp-update/{}/{sums}", env!("CARGO_PKG_VERSION"));
    assert!(said.out.contains(&copy) && said.err.contains(&format!("--resolved {sums}")));
    assert_eq!(fs::read(root.join(sums)).unwrap(), own);
    succeed(root, "build --out site");

    fs::copy(root.join(copy), root.join(sums)).unwrap();
    edit(root, sums, |text| text + "\nMy note.\n");
    succeed(root, &format!("update --yes --resolved {sums}"));
    edit(root, "book/chapters/SUMMARY.md", |text| {
        text.replace("(sums.md)\n", "(sums.md)\n- [More](grundy.md)\n- [Which](which-method.md)\n")
    });
    succeed(root, "build --out site");
    succeed(root, "lint");
    assert!(root.join(exercise).exists() && !root.join("chomp-update").exists());
    assert!(!files(root).keys().any(|path| path.ends_with("a-grundy-value.yaml")));
}

#[test]
fn the_kept_text_survives_git_and_is_merged_in_a_clone() {
    let course = unpacked("../course-0.2.0.tar.xz");
    let (root, thin) = (course.path(), "book/chapters/thin.md");
    // As though the edition that it was made from had had a slip in this chapter.
    edit(root, thin, |text| text.replacen("\n", " (a slip)\n", 1));
    let text = fs::read_to_string(root.join(thin)).unwrap();
    edit(root, RECORD, |record| {
        let mut record: serde_json::Value = serde_json::from_str(&record).unwrap();
        record["files"][thin] = json!({ "sha256": hex(&Sha256::digest(&text)), "text": text });
        format!("{record:#}")
    });
    edit(root, thin, |text| text + "\nMy note.\n");
    let who = ["-c", "user.name=Pat Sample", "-c", "user.email=pat@example.org"];
    for line in
        ["init", "add -A", "commit --no-gpg-sign -m Start", "clone -c core.autocrlf=true . clone"]
    {
        let said = run(Command::new("git").args(who).args(line.split(' ')).current_dir(root));
        assert_eq!(said.status, 0, "{said:?}");
    }
    let said = succeed(root, "update clone --yes");
    assert!(said.out.contains(&format!("merged    {thin}")), "{said:?}");
    let merged = fs::read_to_string(root.join("clone").join(thin)).unwrap();
    assert!(merged.ends_with("My note.\r\n") && !merged.contains("a slip"));
    let id = |root: &Path| chomp_course::Course::at(root).unwrap().unwrap().settings.id.unwrap();
    assert_eq!(id(root), id(&root.join("clone")));
    succeed(&root.join("clone"), "build --out site");
}

#[test]
fn a_copy_of_release_08a2a06_is_refused_and_still_builds() {
    let course = unpacked("../../browser/fixtures/course-0.1.0.tar.gz");
    let (root, before) = (course.path(), files(course.path()));
    assert!(fail(root, "update").err.contains("was not made by `chomp new`"));
    assert!(files(root) == before);
    succeed(root, "build --out site");
}

#[test]
fn a_newer_or_damaged_record_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    assert!(fail(root, "update").err.contains("there is no course"));
    succeed(root, "new .");
    assert!(succeed(root, "update").out.starts_with("The course is up to date"));
    let outside = json!({ "../outside": { "sha256": "0" } });
    for (record, why) in [
        (
            json!({ "version": 1, "program": "0.100.0", "files": {} }),
            "chomp 0.100.0, which is newer",
        ),
        (json!({ "version": 2, "program": "9.0.0", "files": [] }), "which is newer"),
        (json!({ "version": 1, "program": "0.2.0", "files": outside }), "not a file of the course"),
        (json!({ "version": 1, "program": "soon", "files": {} }), "is damaged"),
        (json!([]), "is damaged"),
    ] {
        fs::write(root.join(RECORD), record.to_string()).unwrap();
        let (before, said) = (files(root), fail(root, "update"));
        assert!(said.err.contains(why) && files(root) == before, "{said:?}");
    }
    assert!(fail(root, "new .").err.contains("run `chomp update`"));
}
