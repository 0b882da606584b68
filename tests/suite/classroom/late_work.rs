//! A run adds to the last; and withdrawing a file, giving it to its author, and starting afresh.

use std::fs;

use crate::support::classroom::{AUTOMATIC, Class, assert_says, named, saved_on};
use serde_json::json;

fn graded() -> Class {
    let class = Class::new();
    class.hand_in("a.json", &class.perfect("00042"));
    assert!(!class.grade("").out.contains("New points"));
    class
}

#[test]
fn late_work_is_one_more_run_on_the_late_files_alone() {
    let class = graded();
    fs::remove_dir_all(class.path("in")).unwrap();
    class.write("late/b.json", class.modest("ro").to_string());
    let said = class.chomp("grade homework.yaml --submissions late --out out");
    assert_says(&said.out, &["Renée (00043)", "from none to 2", "b.json"]);
    class.chomp("grade homework.yaml --out out --overwrite all");
    assert_eq!(class.column("out/grades.csv", "Sample homework (77)"), [AUTOMATIC, "2"]);
    assert!(class.path("out/feedback/sample-zoë-00042.html").exists());
}

#[test]
fn a_file_saved_over_an_earlier_one_is_listed_and_can_be_withdrawn() {
    let class = graded();
    let worse = class.file("00042", json!({ "open": { "bites": ["g4"] } }));
    class.hand_in("a.json", &saved_on(1, worse));
    let said = class.grade("");
    assert_says(
        &said.out,
        &["00042", "from 12.5 to 10.5", "open was 2, and is now 0 (a.json#2 counts now)"],
    );

    let said = class.chomp("grade homework.yaml --out out --withdraw in/a.json");
    assert_eq!(said.status, 2);
    assert_says(&said.err, &["a.json#1", "a.json#2", "2030-02-01"]);
    assert_says(&class.grade("--withdraw a.json#2").out, &["from 10.5 to 12.5"]);
    fs::rename(class.path("in/a.json"), class.path("in/moved.json")).unwrap();
    assert_says(&class.grade("").out, &["Nobody's points have changed"]);
}

#[test]
fn a_wrong_name_for_a_file_or_a_student_changes_nothing() {
    let class = graded();
    let before = class.snapshot();
    for (flags, words) in [
        ("--withdraw b.json", "no submitted file is named “b.json”"),
        ("--withdraw a.json --give a.json=99", "“99” does not match"),
        ("--give a.json", "answers.json=00042"),
        ("--out-of 0", "--out-of takes"),
    ] {
        let said = class.chomp(&format!("grade homework.yaml --out out {flags}"));
        assert_eq!(said.status, 2, "{flags}");
        assert_says(&said.err, &[words]);
        assert!(class.snapshot() == before);
    }
    assert_says(
        &class.chomp("grade homework.yaml --out other").err,
        &["no graded work", "--submissions"],
    );
}

#[test]
fn a_classmates_id_is_a_clash_that_one_step_settles() {
    for step in ["give", "rename"] {
        let class = Class::new();
        class.hand_in("a.json", &named("Zoe S.", class.modest("00042")));
        class.hand_in("b.json", &saved_on(1, named("Pat Placeholder", class.perfect("00042"))));
        assert_says(&class.grade("").err, &["b.json", "Zoë (00042)", "--give \"b.json=00044\""]);
        assert_eq!(class.totals(), ["2", "", ""]);
        if step == "give" {
            class.grade("--give b.json=00044");
        } else {
            fs::rename(class.path("in/b.json"), class.path("in/00044.json")).unwrap();
        }
        assert!(!class.grade("").err.contains("does not match"), "{step}");
        assert_eq!(class.totals(), ["2", "", AUTOMATIC], "{step}");
    }
}

#[test]
fn two_names_behind_one_id_clash_with_no_roster_too() {
    let class = Class::new();
    class.hand_in("a.json", &named("Ann Sample", class.modest("7")));
    class.hand_in("b $(x).json", &saved_on(1, named("Bo Sample", class.perfect("7"))));
    let said = class.chomp("grade homework.yaml --submissions in --out out");
    assert_says(&said.err, &["Ann Sample (7)", "“Bo Sample”", "--give FILE=ID"]);
    assert_eq!(class.totals(), ["2"]);
    fs::rename(class.path("in/b $(x).json"), class.path("in/b.json")).unwrap();
    class.chomp("grade homework.yaml --submissions in --out out --give b.json=8");
    assert_eq!(class.totals(), ["2", AUTOMATIC]);
}

#[test]
fn a_later_file_that_is_renamed_for_its_student_counts() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("00042"));
    class.hand_in("b.json", &saved_on(1, class.perfect("a slip")));
    class.grade("");
    fs::rename(class.path("in/b.json"), class.path("in/00042.json")).unwrap();
    assert!(!class.grade("").err.contains("b.json"));
    assert_eq!(class.totals()[0], AUTOMATIC);
}

#[test]
fn starting_afresh_keeps_the_old_record_and_the_editions() {
    let class = graded();
    class.mark("00042", "essay", "3", "On paper");
    class.grade("");
    let (record, sheet) =
        (class.read("out/instructor-only/record.json"), class.read("out/marking.csv"));
    fs::remove_file(class.path("in/a.json")).unwrap();
    class.hand_in("b.json", &class.modest("00043"));
    class.edit("homework.yaml", "4x7", "3x3");
    let said = class.grade("--afresh");
    assert_says(&said.out, &["00042", "from 15.5 to none"]);
    assert_says(&said.out, &["Kept", "earlier-1"]);
    assert_eq!(class.totals(), ["", "2", ""]);
    assert_eq!(class.read("out/instructor-only/earlier-1/record.json"), record);
    assert_eq!(class.read("out/instructor-only/earlier-1/marking.csv"), sheet);
    assert!(!class.read("out/marking.csv").contains("On paper"));
}

#[test]
fn a_blank_from_a_second_device_never_replaces_an_answer() {
    let class = Class::new();
    let mut first = class.perfect("00042");
    first["answers"]["one-row"] =
        class.file("42", json!({ "one-row": { "code": "mine" } }))["answers"]["one-row"].take();
    let blanks = json!({
        "open": { "bites": ["d3"] }, "every-bite": { "bites": [] }, "count": { "number": " " },
        "stealing": { "choice": [] }, "proof": { "order": [] }, "win": { "game": [] }, "symmetric": null,
        "one-row": { "code": class.question("zs", "one-row").starter },
    });
    class.hand_in("a.json", &first);
    class.hand_in("b.json", &saved_on(1, class.file("zs", blanks)));
    assert_says(&class.grade("").err, &["b.json counts", "is taken from a.json"]);
    assert_eq!(class.totals()[0], AUTOMATIC);
    assert_eq!(class.column("out/marking.csv", "answer"), ["mine"]);
}

#[test]
fn a_later_file_with_no_name_takes_nothing_from_the_student_whose_id_it_has() {
    for (name, roster) in
        [("Zoë Sample", "--roster roster "), ("Zuzu", "--roster roster "), ("Zoë", "")]
    {
        let class = Class::new();
        let other = json!({ "open": { "bites": ["g4"] }, "essay": { "text": "Not hers." } });
        class.hand_in("a.json", &named(name, class.perfect("00042")));
        class.hand_in("b.json", &saved_on(1, class.file("00042", other)));
        let grade = |more| {
            class.chomp(&format!("grade homework.yaml {roster}--submissions in --out out{more}"))
        };
        assert_says(&grade("").err, &["b.json", "00042", "no name", "counts for nobody"]);
        assert_eq!(class.totals()[0], AUTOMATIC);
        assert_eq!(class.column("out/scores.csv", "essay")[0], "0");
        assert_says(&grade(" --give b.json=00042").out, &["from 12.5 to 10.5"]);
    }
}

#[test]
fn a_file_with_no_name_counts_if_the_learning_system_says_that_it_is_theirs() {
    let class = Class::new();
    class.hand_in("samplezoë_501_1_a.json", &named("Zoë Sample", class.modest("00042")));
    class.hand_in("samplezoë_501_2_a.json", &saved_on(1, class.perfect("00042")));
    assert!(!class.grade("").err.contains("no name"));
    assert_eq!(class.totals()[0], AUTOMATIC);
}

#[test]
fn an_answer_from_an_earlier_file_with_no_name_waits() {
    let class = Class::new();
    class.hand_in("a.json", &class.perfect("00042"));
    class.hand_in("b.json", &saved_on(1, named("Zoë Sample", class.modest("00042"))));
    assert_says(&class.grade("").err, &["waiting", "a.json", "every-bite", "no name", "worth 3"]);
    assert_eq!(class.column("out/scores.csv", "every-bite")[0], "");
    class.grade("--give a.json=00042");
    assert_eq!(class.totals()[0], AUTOMATIC);
}

#[test]
fn a_second_scorm_attempt_with_one_answer_keeps_the_answers_of_the_first() {
    let class = Class::new();
    let attempts = [class.perfect("zs"), saved_on(1, class.modest("zs"))].map(|file| {
        let cell = format!("chomp1 a 1/1 [{file}]").replace('"', "&quot;");
        format!("Zoë Sample\t1\t-\t{cell}\n")
    });
    class
        .write("in/report.txt", format!("Name\tAttempt\tScore\tResponse 0\n{}", attempts.concat()));
    assert_says(&class.grade("").err, &["report.txt/Zoë Sample#2 counts", "leaves blank"]);
    assert_eq!(class.totals()[0], AUTOMATIC);
}
