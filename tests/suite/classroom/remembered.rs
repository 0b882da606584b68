//! What a class folder remembers: its course, its roster and its options.

use std::fs;

use serde_json::json;

use crate::support::classroom::{Class, assert_says};

const RECORD: &str = "out/instructor-only/record.json";

/// A course with one assignment, `quiz`, of one exercise.
fn write_course(class: &Class, folder: &str, id: Option<&str>, right: &str) {
    let id = id.map(|id| format!("id = \"{id}\"")).unwrap_or_default();
    class.write(&format!("{folder}/book.toml"), format!("[preprocessor.chomp]\n{id}"));
    let options = ["Alpha", "Bravo"].map(|text| json!({ "text": text, "right": text == right }));
    let pick = json!({ "id": "pick", "kind": "choice", "prompt": "Which?", "options": options });
    class.write(&format!("{folder}/book/exercises/pick.yaml"), pick.to_string());
    class.write(
        &format!("{folder}/book/assignments/quiz.yaml"),
        "{id: sample, title: Quiz, exercises: [pick]}",
    );
}

/// Zoë has picked Alpha, which is right in `course`. `out` is from the top folder.
fn graded_in_a_course(id: Option<&str>, out: &str) -> Class {
    let mut class = Class::new();
    write_course(&class, "course", id, "Alpha");
    let said = class.chomp(&format!("assign course/book/assignments/quiz.yaml --out {out}"));
    assert_says(&said.out, &["the course in", "course"]);
    class.open_page(&format!("{out}/assignment.html"));
    let picked = class.items("pick", &["Alpha"]);
    class.hand_in("a.json", &class.file("00042", json!({ "pick": { "choice": picked } })));
    let said = class.chomp(&format!("grade quiz --submissions in --out {out}"));
    assert_says(&said.out, &["right answers come from", "the course in", "course"]);
    assert_eq!(class.column(&format!("{out}/scores.csv"), "total"), ["1"]);
    class
}

#[test]
fn another_course_is_refused_until_the_first_is_forgotten() {
    for ids in [[None, None], [Some("one"), Some("two")], [Some("copy"), Some("copy")]] {
        let class = graded_in_a_course(ids[0], "out");
        write_course(&class, "other", ids[1], "Bravo");
        let before = class.snapshot();
        for said in [
            class.chomp_in("other", "grade quiz --out ../out"),
            class.chomp("assign other/book/assignments/quiz.yaml --out out"),
        ] {
            assert_eq!(said.status, 2);
            assert_says(&said.err, &["course", "other", "--forget course"]);
        }
        assert!(class.snapshot() == before);
        assert_says(
            &class.chomp_in("other", "grade quiz --out ../out --forget course").out,
            &["1 to 0"],
        );
        assert_says(
            &class.chomp("grade quiz --out out").out,
            &["right answers come from", "other"],
        );
    }
}

#[test]
fn a_course_that_has_moved_is_known_again() {
    for id in [None, Some("one")] {
        let class = graded_in_a_course(id, "out");
        fs::rename(class.path("course"), class.path("moved")).unwrap();
        assert_says(&class.chomp("grade quiz --out out").err, &["not there any more", "new place"]);
        write_course(&class, "other", id.map(|_| "two"), "Bravo");
        assert_eq!(class.chomp_in("other", "grade quiz --out ../out").status, 2);
        assert_says(
            &class.chomp_in("moved", "grade quiz --out ../out").out,
            &["Nobody's points have changed"],
        );
        assert_says(
            &class.chomp("grade quiz --out out").out,
            &["right answers come from", "moved"],
        );

        let class = graded_in_a_course(id, "course/class");
        fs::rename(class.path("course"), class.path("moved")).unwrap();
        write_course(&class, "moved", id, "Bravo");
        assert_says(
            &class.chomp("grade quiz --out moved/class").out,
            &["the right answer was corrected"],
        );
    }
}

#[test]
fn a_record_that_names_no_course_does_not_get_the_programs_key_back() {
    let class = Class::new();
    assert_eq!(class.chomp("assign three-proofs --out out").status, 0);
    // As if an earlier release had used a course in which another option is the right one.
    let mut record: serde_json::Value = serde_json::from_str(&class.read(RECORD)).unwrap();
    (record["version"], record["remembered"]) = (json!(1), json!({}));
    let other_key = record.to_string().replace("\"right\":true", "\"right\":false");
    assert_ne!(other_key, record.to_string());
    class.write(RECORD, other_key);
    let said = class.chomp("grade three-proofs --out out");
    assert_eq!(said.status, 2);
    assert_says(&said.err, &["another right answer", "in that course", "--forget course"]);
    assert_eq!(class.chomp("grade three-proofs --out out --forget course").status, 0);
}

#[test]
fn the_roster_serves_later_runs_of_both_commands_until_it_is_forgotten() {
    let class = Class::new();
    class.chomp("assign homework.yaml --roster roster --out out");
    let before = class.snapshot();
    assert_says(
        &class.chomp("assign homework.yaml --out out").out,
        &["3 students", "you gave before"],
    );
    assert!(class.snapshot() == before);
    class.hand_in("a.json", &class.modest("zs"));
    class.chomp("grade homework.yaml --submissions in --out out");
    assert_eq!(class.totals(), ["2", "", ""]);

    // A gradebook from another system has other ids, which would change the printed questions.
    let key = class.read("out/instructor-only/key.html");
    class.write("roster", "Name,Email\nZoë Sample,zs@example.edu\n");
    class.grade("");
    class.chomp("assign homework.yaml --out out");
    assert_eq!(class.read("out/instructor-only/key.html"), key);

    let said = class.chomp("assign homework.yaml --out out --forget roster");
    assert_says(&said.out, &["Removed", "worksheets"]);
    assert!(!class.path("out/instructor-only/key.html").exists());
}

#[test]
fn the_worksheets_of_an_earlier_release_stay_although_its_record_has_no_roster() {
    let class = Class::new();
    class.chomp("assign homework.yaml --roster roster --out out");
    let kept = || {
        ["students.csv", "worksheets.html", "instructor-only/key.html"]
            .map(|name| class.read(&format!("out/{name}")))
    };
    let before = kept();
    fs::remove_file(class.path(RECORD)).unwrap();
    class.chomp("assign homework.yaml --out out");
    assert!(kept() == before);
}

#[test]
fn the_encoding_and_the_column_of_ids_serve_a_new_roster() {
    let class = Class::new();
    class.write("roster", b"Name,ID,Desk\nAna\xefs Sample,1,7\n");
    class
        .chomp("assign homework.yaml --roster roster --id-column Desk --encoding latin1 --out out");
    assert_says(&class.grade("").err, &["--id-column Desk", "--forget id-column"]);
    assert_eq!(class.table("out/scores.csv")[1][..2], ["7", "Anaïs Sample"]);
    class.grade("--forget id-column");
    assert_eq!(class.column("out/scores.csv", "id"), ["1"]);
    let said = class.chomp("grade homework.yaml --roster roster --out out --forget encoding");
    assert_says(&said.err, &["line 2", "--encoding"]);
}

#[test]
fn the_gradebooks_column_and_its_maximum_can_be_forgotten() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("7"));
    class.chomp("grade homework.yaml --submissions in --out out --column Quiz --out-of 38");
    class.chomp("grade homework.yaml --out out");
    assert_eq!(class.column("out/grades.csv", "Quiz"), ["4"]);
    class.chomp("grade homework.yaml --out out --forget column,out-of");
    assert_eq!(class.column("out/grades.csv", "Sample homework"), ["2"]);
}
