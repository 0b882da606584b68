//! Answers, ids and marks, as phones and clipboards write them.

use serde_json::json;

use crate::support::classroom::{AUTOMATIC, Class, assert_says, named, saved_on};

fn class_of(roster: &str) -> Class {
    let class = Class::new();
    class.write("roster", roster);
    class
}

#[test]
fn an_id_in_other_digits_finds_its_student_and_keeps_its_own_variants() {
    let class = class_of("Name,ID\nOne,101\nTwo,102\nThree,103\nFour,१०४\nFive,a-5\n");
    for (number, id) in ["１０１", "\u{200f}١٠٢", "103.", "104", "Ａ–５"].into_iter().enumerate()
    {
        class.hand_in(&format!("file{number}.json"), &class.perfect(id));
    }
    let said = class.grade("");
    assert_eq!(class.totals(), [AUTOMATIC; 5]);
    assert!(!said.err.contains("roster;"), "{}", said.err);
}

#[test]
fn a_typed_list_has_ids_in_any_digits() {
    let class = class_of("١. Pat Sample ١٢٣٤\n٢. Sam Sample ５６７８\n");
    class.chomp("assign homework.yaml --roster roster --out out");
    assert_eq!(class.column("out/students.csv", "id"), ["١٢٣٤", "５６７８"]);
    assert_eq!(class.column("out/students.csv", "name"), ["Pat Sample", "Sam Sample"]);
}

#[test]
fn an_answer_or_a_mark_is_read_in_any_digits_or_else_waits() {
    let class = class_of("Name,ID\nOne,1\nTwo,2\nThree,3\nFour,4\n");
    for (id, typed) in
        ["1", "2", "3", "4"].into_iter().zip(["９。", "\u{202b}٩\u{202c}", "3²", "⑨"])
    {
        let answers = json!({ "count": { "number": typed }, "open": { "bites": ["Ｄ３"] } });
        class.hand_in(&format!("{id}.json"), &class.file(id, answers));
    }
    class.grade("");
    assert_eq!(class.column("out/scores.csv", "open"), ["2"; 4]);
    assert_eq!(class.column("out/scores.csv", "count"), ["0.5", "0.5", "", ""]);

    class.mark("1", "open", "１．５ ／ ２", "");
    class.mark("٢", "open", "١٫٢٥", "");
    class.mark("3", "open", "\u{a0}0,5.", "");
    class.mark("4", "open", "1½", "");
    class.grade("");
    assert_eq!(class.column("out/scores.csv", "open"), ["1.5", "1.25", "0.5", ""]);
}

#[test]
fn rust_that_a_paste_has_spoilt_waits() {
    let mut class = class_of("Name,ID\nOne,1\nTwo,2\n");
    class.write("homework.yaml", "id: sample\ntitle: T\nexercises: [rust-mirror]");
    class.assign("out");
    for (id, code) in [("1", "pub\u{a0}fn bite() {}"), ("2", "// It’s wrong.\npub fn bite( {}")] {
        let file = class.file(id, json!({ "rust-mirror": { "code": code } }));
        class.hand_in(&format!("{id}.json"), &file);
    }
    class.grade("--run-rust --no-sandbox");
    assert_eq!(class.column("out/scores.csv", "rust-mirror"), ["", "0"]);
    assert_says(&class.read("out/marking.csv"), &["no-break spaces"]);
}

#[test]
fn a_position_on_the_command_line_is_read_in_any_digits() {
    let class = Class::new();
    for (typed, plain) in [
        ("solve ４×７。", "solve 4x7"),
        ("solve “٣،٢،١”", "solve 3,2,1"),
        ("solve ३\u{a0}२\u{200b} --json", "solve 3,2 --json"),
        ("positions ２ ٣", "positions 2 3"),
        ("２ ３", "2 3"),
    ] {
        let (said, expected) = (class.chomp(typed), class.chomp(plain));
        assert!(!expected.out.is_empty() && said.out == expected.out, "{typed}: {said:?}");
    }
    assert_eq!(class.chomp("solve 2²").status, 2);
}

#[test]
fn a_first_name_that_starts_a_shared_surname_does_not_pass_for_a_classmates() {
    let class = class_of("Name,ID\nSam Sample,1002\nKim Sample,1003\n");
    class.hand_in("own.json", &named("S. Sample", class.perfect("1002")));
    let wrong = class.file("1002", json!({ "open": { "bites": ["b2"] } }));
    class.hand_in("later.json", &saved_on(2, named("Kim Sample", wrong)));
    assert_says(&class.grade("").err, &["later.json", "the name of Kim Sample"]);
    assert_eq!(class.totals()[0], AUTOMATIC);
}

#[test]
fn a_slip_in_the_latex_stops_handing_out_but_not_grading() {
    for slip in [r"It is \frac{14}{2}.", "It is $7%$."] {
        let mut class = class_of("Name,ID\nPat Sample,s1\n");
        let exercise = "{ id: n, kind: number, answer: 7, prompt: How many?, solution: 'Seven.' }";
        class.write("homework.yaml", format!("id: sample\ntitle: T\nexercises: [{exercise}]"));
        class.assign("out");
        class.hand_in("a.json", &class.file("s1", json!({ "n": { "number": "7" } })));

        class.edit("homework.yaml", "Seven.", slip);
        let refused = class.chomp("assign homework.yaml --out again");
        assert_eq!(refused.status, 1, "{slip}");
        assert_says(&refused.err, &["homework.yaml:3"]);
        class.grade("");
        assert_eq!(class.totals(), ["1"], "{slip}");
    }
}
