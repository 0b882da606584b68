//! Updates between two small editions, which differ in every way that two editions can.

use std::fs;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::*;

const SETTINGS: &str = "[book]\nsrc = \"book/chapters\"\n\n[preprocessor.chomp]\n";
const ONE: &str = "book/chapters/one.md";
const TWO: &str = "book/chapters/two.md";
const ASKED: &str = "book/exercises/one/asked.yaml";
const MOVED: &str = "book/exercises/one/moved.yaml";
const SPARE: &str = "book/exercises/one/spare.yaml";

fn exercise(id: &str, board: &str) -> String {
    format!("id: {id}\nkind: bite\n\nposition: {board}\n")
}

fn edition(files: &[(&str, &str)]) -> Files {
    files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

fn old() -> Files {
    edition(&[
        ("book.toml", SETTINGS),
        (contents::SUMMARY, "- [One](one.md)\n- [Two](two.md)\n"),
        (ONE, "# One\n\nA tpyo.\n\nThe end.\n"),
        (TWO, "# Two\n\n## Proof\n"),
        (ASKED, &exercise("asked", "2x3")),
        (MOVED, &exercise("moved", "2x4")),
        (SPARE, &exercise("spare", "2x5")),
        ("book/assignments/week.yaml", "title: Week\nexercises: [asked, moved]\n"),
        ("README.md", "Old.\n"),
        ("docs/dropped.md", "Dropped.\n"),
    ])
}

fn new() -> Files {
    let mut files = old();
    files.retain(|path, _| ![MOVED, "docs/dropped.md"].contains(&path.as_str()));
    files.extend(edition(&[
        ("book.toml", &format!("{SETTINGS}poison = \"top-left\"\n")),
        (contents::SUMMARY, "- [First](one.md)\n- [Two](two.md)\n- [Three](three.md)\n"),
        (ONE, "# One\n\nA typo. See [it](two.md#proof) and [more](three.md).\n\nThe end.\n"),
        (TWO, "# Two\n\n## Proof\n\n```chomp-exercise\nid: spare\n```\n"),
        ("book/chapters/three.md", "# Three\n"),
        (ASKED, &exercise("asked", "3x3")),
        ("book/exercises/three/moved.yaml", &exercise("moved", "2x4")),
        ("book/exercises/two/added.yaml", &exercise("added", "2x6")),
        ("README.md", "New.\n"),
    ]));
    files
}

/// A course of the old edition.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        old().iter().for_each(|(path, text)| folder.write(path, text));
        folder.write(record::PATH, Record::of(&old()).to_json());
        folder
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        chomp_text::save::replace(&self.path(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn edit(&self, path: &str, from: &str, to: &str) {
        assert!(self.read(path).contains(from));
        self.write(path, self.read(path).replace(from, to));
    }

    fn course(&self) -> Course {
        Course::around(self.0.path()).unwrap().unwrap()
    }

    fn plan(&self, agrees: bool, resolved: &[&str]) -> Result<Update> {
        let resolved: Vec<_> = resolved.iter().map(PathBuf::from).collect();
        Update::plan(&self.course(), &new(), &resolved, |_, _| Ok(agrees))
    }

    /// Updates the course, checks that it builds, and returns the report.
    fn update(&self, agrees: bool, resolved: &[&str]) -> String {
        let (update, mut report) = (self.plan(agrees, resolved).unwrap(), Vec::new());
        update.steps.iter().for_each(|step| step.take(&self.course().root).unwrap());
        let course = self.course();
        assert_eq!(course.exercises().1.to_string(), "");
        chomp_book::Site::load(&course).unwrap().check().unwrap();
        report::write(&mut report, &update, false).unwrap();
        String::from_utf8(report).unwrap()
    }

    fn snapshot(&self) -> Vec<(PathBuf, String)> {
        let entries = WalkDir::new(&self.0).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file()).map(|it| it.into_path());
        let read = |file: PathBuf| {
            (file.strip_prefix(&self.0).unwrap().into(), fs::read_to_string(&file).unwrap())
        };
        files.map(read).collect()
    }
}

#[track_caller]
fn assert_says(report: &str, lines: &[&str]) {
    lines.iter().for_each(|line| assert!(report.contains(line), "no {line:?} in\n{report}"));
}

#[test]
fn an_untouched_course_becomes_the_new_edition_but_for_its_contents() {
    let folder = Folder::new();
    let report = folder.update(true, &[]);
    assert_says(&report, &["removed   docs/dropped.md", "after two.md:  - [Three](three.md)"]);
    for (path, text) in new().iter().filter(|(path, _)| *path != contents::SUMMARY) {
        assert_eq!(folder.read(path).as_bytes(), text, "{path}");
    }
    assert_eq!(folder.read(contents::SUMMARY), "- [First](one.md)\n- [Two](two.md)\n");
    assert!(!folder.path(MOVED).exists() && !folder.path("docs").exists());
    assert!(folder.plan(true, &[]).unwrap().steps.is_empty());
    assert!(!folder.update(true, &[]).contains("Three"));
}

#[test]
fn edits_deletions_line_ends_and_the_id_are_kept() {
    let folder = Folder::new();
    folder.write(ONE, folder.read(ONE).replace("The end", "My end").replace('\n', "\r\n"));
    folder.write("book.toml", crate::commands::new::with_id(SETTINGS, "mine"));
    folder.write(contents::SUMMARY, "- [One](one.md)\n");
    folder.edit(MOVED, "2x4", "2x9");
    folder.write("docs/dropped.md", "Mine.\n");
    for path in ["README.md", TWO] {
        fs::remove_file(folder.path(path)).unwrap();
    }
    folder.write(TWO, "# Mine\n");
    let report = folder.update(true, &[]);
    assert_says(&report, &["merged    book/chapters/one.md", "kept      docs/dropped.md"]);
    assert_says(&folder.read(ONE), &["# One\r\n\r\nA typo.", "My end.\r\n"]);
    assert_says(&folder.read("book.toml"), &["id = \"mine\"\npoison"]);
    assert_eq!(folder.read(contents::SUMMARY), "- [First](one.md)\n");
    assert_eq!(folder.read("docs/dropped.md"), "Mine.\n");
    folder.update(true, &[]);
    assert_eq!(folder.read(MOVED), exercise("moved", "2x9"));
    assert!(!folder.path("README.md").exists() && !folder.path("book/exercises/three").exists());
}

#[test]
fn a_deleted_exercise_or_chapter_does_not_come_back_in_another_folder() {
    let folder = Folder::new();
    folder.write(contents::SUMMARY, "- [One](one.md)\n");
    [MOVED, TWO].iter().for_each(|path| fs::remove_file(folder.path(path)).unwrap());
    let report = folder.update(true, &[]);
    assert_says(&report, &["conflict  book/chapters/one.md", "broken link `two.md#proof`"]);
    assert!(!folder.path("book/exercises/two").exists());
    folder.update(true, &[ONE]);
    assert!(!folder.path("book/exercises/three").exists() && !folder.path(TWO).exists());
}

#[test]
fn chapters_in_another_folder_are_not_taken_for_deleted() {
    let folder = Folder::new();
    folder.edit("book.toml", "book/chapters", "./book/chapters/");
    assert!(folder.plan(true, &[]).is_ok());
    fs::rename(folder.path("book/chapters"), folder.path("text")).unwrap();
    folder.edit("book.toml", "./book/chapters/", "text");
    assert_says(&folder.plan(true, &[]).err().unwrap().to_string(), &["`src` in book.toml"]);
}

#[test]
fn a_conflict_waits_until_it_is_resolved() {
    let folder = Folder::new();
    folder.edit(ONE, "A tpyo.", "My words.");
    assert!(folder.plan(true, &[ONE]).is_err(), "the author has not seen the new text yet");
    let (own, [copy, merged]) = (folder.read(ONE), steps::copies_of(ONE));
    assert_says(&folder.update(true, &[]), &[&copy, &merged, &format!("waiting   {MOVED}")]);
    assert_eq!((folder.read(ONE), folder.read(&copy).as_bytes()), (own, &*new()[ONE]));
    assert_says(&folder.read(&merged), &["<<<<<<< ours\nMy words.", "A typo."]);
    assert!(folder.plan(true, &[]).unwrap().steps.is_empty());

    folder.write(ONE, folder.read(&merged));
    let refusal = folder.plan(true, &[ONE]).err().unwrap().to_string();
    assert_says(&refusal, &["one.md:3 still has the marks"]);
    folder.write(ONE, "# One\n\nBoth.\n");
    folder.write(&merged, "Work in progress.");
    folder.update(true, &[]);
    assert_says(&folder.update(true, &[ONE]), &[&format!("moved     {MOVED}")]);
    assert_says(&folder.update(true, &[ONE]), &["up to date"]);
    assert_eq!(folder.read(ONE), "# One\n\nBoth.\n");
    assert_eq!(folder.read(&merged), "Work in progress.");
    assert!(!folder.path(&copy).exists());
}

#[test]
fn a_change_that_would_break_the_build_is_held_back_and_the_rest_are_made() {
    let check = |edit: &dyn Fn(&Folder), held: &str, why: &str| {
        let folder = Folder::new();
        edit(&folder);
        assert_says(&folder.update(true, &[]), &[&format!("conflict  {held}"), why]);
        assert_eq!(folder.read("README.md"), "New.\n");
    };
    check(&|folder| fs::remove_file(folder.path(SPARE)).unwrap(), TWO, "spare");
    check(&|folder| folder.edit(TWO, "Proof", "Argument"), ONE, "unknown anchor");
    let doubled = |it: &Folder| it.write("book/exercises/two/my.yaml", exercise("added", "3x4"));
    check(&doubled, "book/exercises/two/added.yaml", "duplicate id");
    let by_path = |it: &Folder| it.write("mine.yaml", format!("title: Mine\nexercises: [{MOVED}]"));
    check(&by_path, MOVED, "mine.yaml: cannot read");
}

#[test]
fn an_error_that_the_course_already_has_holds_nothing_back() {
    let folder = Folder::new();
    folder.edit(ONE, "The end.", "[Gone](gone.md)");
    assert!(folder.plan(true, &[]).unwrap().changes.iter().all(|change| change.hold.is_none()));
}

#[test]
fn a_question_in_use_changes_only_with_consent() {
    let folder = Folder::new();
    fs::remove_file(folder.path("book/assignments/week.yaml")).unwrap();
    folder.write("term/mine.yaml", "title: Mine\nexercises:\n- {id: asked, pionts: 2}\n- moved");
    let report = folder.update(false, &[]);
    assert_says(&report, &[&format!("skipped   {ASKED}"), "term/mine.yaml", "moved     "]);
    assert_eq!(folder.read(ASKED), exercise("asked", "2x3"));
    folder.update(true, &[]);
    assert_eq!(folder.read(ASKED), exercise("asked", "3x3"));
    assert!(!folder.path(COPIES).exists());
}

#[test]
fn an_update_that_stops_after_any_step_is_finished_by_the_next() {
    let edited = || {
        let folder = Folder::new();
        folder.edit(ONE, "The end.", "My end.");
        folder.write("README.md", "Mine.\n");
        folder
    };
    let whole = edited();
    let count = whole.plan(true, &[]).unwrap().steps.len();
    whole.update(true, &[]);
    assert!(count > 12, "{count}");
    for taken in 0..count {
        let folder = edited();
        let steps = folder.plan(true, &[]).unwrap().steps;
        steps[..taken].iter().for_each(|step| step.take(&folder.course().root).unwrap());
        let writing = if taken == 0 { ".chomp" } else { "book/chapters" };
        folder.write(&format!("{writing}/{}left", chomp_text::save::DRAFT), "Half a fi");
        // Consent that the first run recorded is not asked for again.
        assert_says(&folder.update(taken == 0, &[]), &["conflict  README.md", "[Three]"]);
        assert_eq!(folder.snapshot(), whole.snapshot(), "after {taken} steps");
    }
}

#[test]
fn a_file_that_is_saved_during_the_update_is_not_written_over() {
    let folder = Folder::new();
    let steps = folder.plan(true, &[]).unwrap().steps;
    folder.edit(ONE, "The end.", "My end.");
    let stopped = steps.iter().try_for_each(|step| step.take(&folder.course().root));
    assert_says(&stopped.unwrap_err().to_string(), &["one.md was changed during the update"]);
    folder.update(true, &[]);
    assert_says(&folder.read(ONE), &["A typo.", "My end."]);
}

#[test]
fn a_search_and_replace_that_reached_the_record_does_not_undo_itself() {
    let folder = Folder::new();
    [ONE, record::PATH].iter().for_each(|path| folder.edit(path, "The end", "My end"));
    assert_says(&folder.update(true, &[]), &["conflict  book/chapters/one.md"]);
    assert_says(&folder.read(ONE), &["My end."]);
}

#[test]
fn a_class_folder_is_left_alone() {
    let folder = Folder::new();
    folder.write("book/exercises/two/.chomp-grade.json", "{}");
    assert_says(&folder.update(true, &[]), &["book/exercises/two is a class folder"]);
    assert!(!folder.path("book/exercises/two/added.yaml").exists());
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let (folder, outside) = (Folder::new(), Folder::new());
    let before = outside.snapshot();
    fs::remove_dir_all(folder.path("docs")).unwrap();
    fs::remove_file(folder.path("README.md")).unwrap();
    let link = |path| std::os::unix::fs::symlink(outside.path(path), folder.path(path)).unwrap();
    ["docs", "README.md"].into_iter().for_each(link);
    assert_says(&folder.update(true, &[]), &["docs is a link", "README.md is a link"]);
    folder.update(true, &["README.md", "docs/dropped.md"]);
    assert_says(&folder.update(true, &[]), &["up to date"]);
    fs::remove_dir_all(folder.path(".chomp")).unwrap();
    link(".chomp");
    assert!(folder.plan(true, &[]).is_err());
    assert_eq!(outside.snapshot(), before);
}
