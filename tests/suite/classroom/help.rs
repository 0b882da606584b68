//! Hints in steps and outlines, in all that a class is given.

use std::io::Read;

use crate::support::classroom::{AUTOMATIC, Class};
use serde_json::json;

const HOMEWORK: &str = "homework.yaml";
const HINT: &str = "hint: Look for a bite that leaves a step.";
const STEPS: &str = "hints: [Nudge., Push., Shove.]";
const PROMPT: &str = "prompt: Prove that no game is drawn.";

fn add_outline(class: &Class, second: &str) {
    class.edit(HOMEWORK, PROMPT, &format!("{PROMPT}\n    outline: [It ends as, {second}]"));
}

/// The page, the worksheets, the GIFT text and the QTI questions.
fn handed_out(class: &Class) -> [String; 4] {
    class.chomp("assign homework.yaml --roster roster --out out");
    class.chomp("export homework.yaml --format moodle --out gift");
    class.chomp("export homework.yaml --format qti --out qti");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(class.path("qti")).unwrap()).unwrap();
    let mut qti = String::new();
    for index in 0..zip.len() {
        zip.by_index(index).unwrap().read_to_string(&mut qti).unwrap();
    }
    [class.read("out/assignment.html"), class.read("out/worksheets.html"), class.read("gift"), qti]
}

#[test]
fn each_form_has_the_outline_and_has_the_hints_only_if_asked() {
    let class = Class::new();
    class.edit(HOMEWORK, HINT, STEPS);
    add_outline(&class, "Then somebody");
    for text in handed_out(&class) {
        let places = ["Nudge.", "Push.", "Shove."].map(|hint| text.find(hint).expect(hint));
        assert!(places.is_sorted() && text.contains("Then somebody"));
    }
    let sheet = class.read("out/worksheets.html");
    assert!(sheet.find("Push.") > sheet.find("Then somebody"), "later hints come last");

    class.edit(HOMEWORK, "hints: true", "hints: false");
    for text in handed_out(&class) {
        assert!(
            !text.contains("Nudge.") && !text.contains("Shove.") && text.contains("It ends as")
        );
    }
}

#[test]
fn adding_hints_moves_no_mark() {
    let mut class = Class::new();
    class.assign("out");
    class.hand_in("a.json", &class.perfect("00042"));
    class.grade("");
    let before = class.read("out/scores.csv");
    class.edit(HOMEWORK, HINT, STEPS);
    class.assign("out");
    let said = class.grade("");
    assert_eq!((class.read("out/scores.csv"), &*class.totals()[0]), (before, AUTOMATIC));
    assert!(!said.out.contains("New points"), "{}", said.out);
    assert!(!class.read("out/feedback/sample-zoë-00042.html").contains("was edited"));
}

#[test]
fn an_answer_is_shown_with_the_outline_that_its_student_saw() {
    let mut class = Class::new();
    add_outline(&class, "Then somebody");
    class.assign("out");
    class.hand_in("a.json", &class.file("00042", json!({ "essay": { "text": "2. loses" } })));
    class.edit(HOMEWORK, "Then somebody", "So nobody");
    class.grade("");
    for page in ["out/feedback/sample-zoë-00042.html", "out/report.html"] {
        assert!(class.read(page).contains("Then somebody"), "{page}");
    }
}
