//! What each version of each stored format holds still opens whole.

use std::fs::{self, File};

use crate::support::classroom::{Class, assert_says, fixture};

#[test]
fn version_1_of_the_answer_file_and_the_marking_sheet_still_read() {
    let class = Class::new();
    class.write("in/a.json", std::fs::read(fixture("answers-v1.json")).unwrap());
    class.write("out/marking.csv", std::fs::read(fixture("marking-v1.csv")).unwrap());
    let said = class.grade("--overwrite all");
    assert_eq!(class.totals(), ["18", "", ""]);
    assert!(!said.err.contains("00042"), "{}", said.err);
}

/// A class whose `out/` was assigned, graded, marked by hand and graded again by release 08a2a06,
/// and whose `in/` holds the files that it graded.
fn released() -> Class {
    let mut class = Class::new();
    let mut zip = zip::ZipArchive::new(File::open(fixture("folder-v1.zip")).unwrap()).unwrap();
    zip.extract(class.path("")).unwrap();
    class.open_page("out/assignment.html");
    class
}

#[test]
fn a_released_folder_gets_the_same_marks() {
    let class = released();
    let (scores, marks) = (class.read("out/scores.csv"), class.column("out/marking.csv", "mark"));
    assert_eq!(class.totals(), ["18", "7.5", ""]);
    for _ in 0..2 {
        assert_says(&class.grade("").out, &["Nobody's points have changed"]);
        assert_eq!(class.read("out/scores.csv"), scores);
        assert_eq!(class.column("out/marking.csv", "mark"), marks);
    }
    assert!(class.snapshot().keys().all(|path| !path.to_string_lossy().contains("edited")));
}

#[test]
fn a_released_page_is_an_edition_even_once_it_is_replaced() {
    let mut class = released();
    let scores = class.read("out/scores.csv");
    class.edit("homework.yaml", "4x7", "3x3");
    class.edit("homework.yaml", "columns: 3..6", "columns: 7..8");
    class.edit("homework.yaml", "finitely many", "finitly many");
    class.assign("out");
    class.grade("");
    assert_eq!(class.read("out/scores.csv"), scores);

    class.edit("homework.yaml", "Does stealing name", "Does the proof by stealing name");
    class.assign("out");
    class.grade("");
    assert_eq!(class.read("out/scores.csv"), scores, "the first `assign` recorded that key");
}

#[test]
fn a_reworded_choice_waits_where_only_its_released_page_is_known() {
    let class = released();
    class.edit("homework.yaml", "Does stealing name", "Does the proof by stealing name");
    assert_says(&class.grade("").err, &["00042", "stealing", "not have its old right answer"]);
    assert_eq!(class.column("out/scores.csv", "stealing"), ["", "", ""]);
}

#[test]
fn a_released_folder_is_refused_to_another_assignment_even_with_no_page() {
    let class = released();
    fs::remove_file(class.path("out/assignment.html")).unwrap();
    let before = class.snapshot();
    assert_says(&class.chomp("grade first-lesson --out out").err, &["another --out"]);
    assert!(class.snapshot() == before);
}

#[test]
fn late_work_adds_to_a_released_folder() {
    let class = released();
    let feedback = class.read("out/feedback/sample-zoë-00042.html");
    let to_mark = || class.column("out/marking.csv", "answer").pop();
    assert_eq!(to_mark().unwrap(), "Somebody must lose.");
    class.write("late/c.json", class.modest("00044").to_string());
    for _ in 0..2 {
        let said = class.chomp("grade homework.yaml --roster roster --submissions late --out out");
        assert_says(&said.err, &["lacks the files of 2 students"]);
        assert_eq!(class.totals(), ["18", "7.5", "2"]);
        assert_eq!(class.read("out/feedback/sample-zoë-00042.html"), feedback);
        assert_eq!(to_mark().unwrap(), "Somebody must lose.");
    }
    class.mark("00043", "essay", "1", "");
    assert_says(&class.grade("").out, &["00043", "from 7.5 to 8.5"]);
}

#[test]
fn version_1_of_the_record_gives_every_result_again() {
    let class = Class::new();
    class.write("out/instructor-only/record.json", fs::read(fixture("record-v1.json")).unwrap());
    let said = class.chomp("grade homework.yaml --out out");
    assert_says(&said.out, &["Nobody's points have changed"]);
    assert_eq!(class.totals(), ["18", "7.5", "4"]);
    // The roster has another grade for the first, and excuses the last. The second has an answer waiting.
    class.chomp("grade homework.yaml --out out --unfinished --overwrite 00042 --overwrite 00044");
    assert_eq!(class.column("out/grades.csv", "Sample homework (77)"), ["18", "7.5", "4"]);
    assert_says(&class.read("out/report.html"), &["Placeholder, Pat", "you gave them c.json"]);
}

/// In this record the essay is out of 0.75. It was marked 2.5 of 4.5, and replaced one marked 1.
#[test]
fn version_2_of_the_record_keeps_its_options_its_class_list_and_every_mark_as_typed() {
    let class = Class::new();
    class.write("out/instructor-only/record.json", fs::read(fixture("record-v2.json")).unwrap());
    let said = class.chomp("grade homework.yaml --out out");
    assert_says(&said.out, &["essay was 0.42, and is now 2.5 (scaled"]);
    assert_says(&said.out, &["with solutions"]);
    assert_eq!(class.totals(), ["17", ""]);
    class.chomp("grade homework.yaml --out out --withdraw b.json");
    assert_eq!(class.column("out/marking.csv", "comment"), ["", "First"]);
    assert_eq!(class.totals(), ["15.5", ""]);
    assert_says(&class.chomp("assign homework.yaml --out out").out, &["2 students"]);
}

#[test]
fn a_record_with_impossible_numbers_is_damaged() {
    let class = Class::new();
    let path = "out/instructor-only/record.json";
    for (old, new, cause) in [
        ("\"points\":100", "\"points\":18446744073709551615", "too many points"),
        ("\"identity\":[", "\"identity\":[99,", "lacks a column"),
    ] {
        class.write(path, fs::read(fixture("record-v1.json")).unwrap());
        class.edit(path, old, new);
        assert_says(&class.chomp("grade homework.yaml --out out").err, &["damaged", cause]);
    }
}

#[test]
fn a_control_character_in_the_record_leaves_a_sheet_that_reads() {
    let class = Class::new();
    let path = "out/instructor-only/record.json";
    class.write(path, fs::read(fixture("record-v1.json")).unwrap());
    class.edit(path, "squares run out", "squares run\\bout");
    for _ in 0..2 {
        let said = class.chomp("grade homework.yaml --out out");
        assert_eq!(said.status, 0, "{}", said.err);
        assert_says(&class.read("out/marking.csv"), &["squares run out"]);
    }
}

#[test]
fn a_record_that_cannot_be_read_stops_the_run_and_is_kept() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("00042"));
    class.grade("");
    let record = class.read("out/instructor-only/record.json");
    let later = record.replacen("\"version\":2", "\"version\":3", 1);
    for (broken, words) in [(&later[..], "update chomp"), (&record[..200], "--afresh")] {
        class.write("out/instructor-only/record.json", broken);
        let before = class.snapshot();
        for command in ["grade homework.yaml --submissions in", "assign homework.yaml"] {
            let said = class.chomp(&format!("{command} --out out"));
            assert_eq!(said.status, 1);
            assert_says(&said.err, &["record.json", words]);
            assert!(class.snapshot() == before);
        }
    }
    class.grade("--afresh");
    assert_eq!(class.read("out/instructor-only/earlier-1/record.json"), record[..200]);
    assert_eq!(class.totals(), ["2", "", ""]);
}
