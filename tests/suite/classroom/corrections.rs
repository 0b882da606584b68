//! Editing an assignment that is out: a right answer keeps its mark or waits.

use crate::support::classroom::{AUTOMATIC, Class, assert_says};
use serde_json::json;

const HOMEWORK: &str = "homework.yaml";

/// Zoë has everything right, and Renée has picked the far corner.
fn answered() -> Class {
    let mut class = Class::new();
    class.assign("out");
    class.hand_in("a.json", &class.perfect("00042"));
    let picked = class.items("stealing", &["far corner"]);
    class.hand_in("b.json", &class.file("00043", json!({ "stealing": { "choice": picked } })));
    class
}

fn move_the_key(class: &Class) {
    class.edit(HOMEWORK, "        right: true\n", "");
    class.edit(HOMEWORK, "        belief: far-corner\n", "        right: true\n");
}

#[test]
fn marks_stand_after_an_edit_whatever_was_run_in_between() {
    for (old, new) in [
        ("text: No\n", "text: It does not\n"),
        ("finitely many", "finitly many"),
        ("So every game ends.", "Hence no game goes on for ever."),
        ("columns: 3..6", "columns: 7..8"),
        ("position: 2x2", "position: 3x3"),
        ("all: true", "all: false"),
        ("symmetric: true, rect", "rows: 2, rect"),
        ("kind: bite\n    position: 4x7", "kind: classify\n    position: 4x7"),
        ("id: win\n", "id: beat-it\n"),
        ("id: sample", "id: week-1"),
    ] {
        for between in [None, Some("assign"), Some("grade")] {
            let mut class = answered();
            if between == Some("grade") {
                class.grade("");
            }
            class.edit(HOMEWORK, old, new);
            if between == Some("assign") {
                class.assign("out");
            }
            let said = class.grade("");
            assert_eq!(class.totals(), [AUTOMATIC, "0", ""], "{new}: {}", said.err);
            assert!(
                !said.out.contains("New points") && !said.out.contains("waiting"),
                "{new}: {}",
                said.out
            );
        }
    }
}

#[test]
fn feedback_shows_the_board_that_the_student_saw() {
    let class = answered();
    class.edit(HOMEWORK, "position: 4x7", "position: 5x6");
    class.grade("--solutions");
    for student in ["sample-zoë-00042", "o-example-renée-00043"] {
        let page = class.read(&format!("out/feedback/{student}.html"));
        assert!(page.contains(r#"data-position="7,7,7,7""#) && !page.contains("6,6,6,6,6"));
    }
}

#[test]
fn a_corrected_key_reaches_an_edition_that_differs_only_in_spelling_and_is_listed() {
    let class = answered();
    class.grade("");
    class.edit(HOMEWORK, "the far corner", "the far cornor");
    move_the_key(&class);
    let said = class.grade("");
    assert_eq!(class.totals(), ["11.5", "1", ""]);
    for told in [&said.out, &class.read("out/report.html")] {
        assert_says(
            told,
            &[
                "Zoë (00042)",
                "12.5",
                "11.5",
                "stealing was 1, and is now 0",
                "answer was corrected",
            ],
        );
        assert_says(told, &["Renée (00043)", "stealing was 0, and is now 1"]);
    }
}

#[test]
fn a_new_key_for_a_reworded_question_costs_nobody_a_mark() {
    let class = answered();
    class.edit(HOMEWORK, "Does stealing name", "Does stealing fail to name");
    move_the_key(&class);
    assert_says(&class.grade("").err, &["waiting", "00043", "stealing", "reworded"]);
    assert_eq!(class.column("out/scores.csv", "stealing"), ["1", "", ""]);
    let shown = ["Does stealing name a bite?", "Yes, the far corner"];
    assert!(shown.iter().all(|words| class.column("out/marking.csv", "answer")[0].contains(words)));
    assert!(shown.iter().all(|words| class.read("out/report.html").contains(words)));
}

#[test]
fn an_exercise_that_a_student_was_never_given_waits_and_one_that_has_gone_is_listed() {
    let class = answered();
    class.grade("");
    class.edit(
        HOMEWORK,
        "id: win\n    kind: win\n    position: 2x2",
        "id: other\n    kind: win\n    position: 3x3",
    );
    let said = class.grade("");
    assert_says(&said.out, &["00042", "other is new (not marked)", "win (1) was removed"]);
    assert_says(&said.err, &["00042", "other", "not on the page"]);
    assert_eq!(class.column("out/scores.csv", "other"), ["", "", ""]);
}

#[test]
fn an_answer_to_an_edition_that_the_record_lacks_waits_until_its_page_is_found() {
    let class = Class::new();
    let mut file = class.perfect("00042");
    file["answers"]["open"]["asked"] = json!("Win <b>4×7</b>.");
    class.hand_in("a.json", &file);
    class.edit(HOMEWORK, "position: 4x7", "position: 5x6");
    let said = class.grade("");
    assert_says(&said.err, &["waiting", "00042", "open", "a version of the question"]);
    assert_says(&said.err, &["put that version's assignment.html or SCORM zip in out"]);
    assert_eq!(class.column("out/marking.csv", "answer"), ["Asked: Win <b>4×7</b>.\nAnswered: d3"]);
    let page = class.read("out/feedback/sample-zoë-00042.html");
    assert!(page.contains("Win &lt;b&gt;4×7") && !page.contains("6,6,6,6,6"));

    class.write("out/assignment.html", class.read("page/assignment.html"));
    assert_says(&class.grade("").out, &["from 10.5 to 12.5", "open was not marked, and is now 2"]);
    std::fs::remove_file(class.path("out/assignment.html")).unwrap();
    assert_says(&class.grade("").out, &["Nobody's points have changed"]);
}

#[test]
fn another_assignment_is_refused_the_folder() {
    let class = answered();
    for commands in [&["grade"][..], &["assign", "grade"]] {
        let before = class.snapshot();
        for command in commands {
            let said = class.chomp(&format!("{command} first-lesson --out out"));
            assert_eq!(said.status, 2);
            assert_says(&said.err, &["“Sample homework”", "another --out"]);
            assert!(class.snapshot() == before);
        }
        class.grade("");
    }
}

#[test]
fn a_second_right_option_earns_its_whole_mark_at_once_and_the_first_keeps_its_own() {
    let mut class = answered();
    class.grade("");
    class.edit(HOMEWORK, "        belief: far-corner\n", "        right: true\n");
    assert_says(
        &class.grade("").out,
        &["00043", "stealing was 0, and is now 1 (the right answer was corrected)"],
    );
    assert_eq!(class.totals(), [AUTOMATIC, "1", ""]);

    // The new page asks for all that apply, so one of the two is half the answer.
    class.assign("out");
    let picked = class.items("stealing", &["far corner"]);
    class.hand_in("c.json", &class.file("00044", json!({ "stealing": { "choice": picked } })));
    class.grade("");
    assert_eq!(class.totals(), [AUTOMATIC, "1", "0.5"]);
}

#[test]
fn a_change_of_points_is_called_that_whatever_the_rounding() {
    let class = answered();
    let third = class.file("00044", json!({ "every-bite": { "bites": ["b2"] } }));
    class.hand_in("c.json", &third);
    class.edit(HOMEWORK, "all: true\n    points: 3", "all: true\n    points: 2");
    class.grade("");
    class.edit(HOMEWORK, "all: true\n    points: 2", "all: true\n    points: 4");
    let said = class.grade("");
    assert_says(
        &said.out,
        &["00044", "0.67, and is now 1.33 (scaled, as it is now out of 4 and not 2)"],
    );
    assert!(!said.out.contains("corrected"));
}
