//! `chomp mark`: what is done on the page counts in `grade`, and is never lost.

use std::fs;

use chomp_classroom::Marking;
use serde_json::{Value, json};

use crate::support::classroom::{Class, assert_says, fixture, saved_on};

const LOG: &str = "out/instructor-only/marks.jsonl";
const RUBRIC: &str = "rubric: [SECRET point of the rubric.]";

/// A tab, which knows only the page that it was last sent.
struct Tab {
    marking: Marking,
    html: String,
}

impl Tab {
    fn open(class: &Class) -> Tab {
        Tab::on(&Marking::open(&class.path("out"), None).unwrap())
    }

    fn on(marking: &Marking) -> Tab {
        Tab { marking: marking.clone(), html: marking.answer(Default::default()).unwrap() }
    }

    fn between(&self, start: &str, end: &str) -> &str {
        self.html.split_once(start).expect(start).1.split_once(end).unwrap().0
    }

    fn try_to(&mut self, mut request: Value) -> Result<&mut Tab, String> {
        request["at"] = json!(self.between("data-at=\"", "\""));
        let page = self.marking.answer(serde_json::from_value(request).unwrap());
        self.html = page.map_err(|why| why.to_string())?;
        Ok(self)
    }

    fn ask(&mut self, request: Value) -> &mut Tab {
        self.try_to(request).unwrap()
    }

    fn act(&mut self, action: &str, value: &str) -> &mut Tab {
        self.ask(json!({ "action": action, "value": value }))
    }

    fn tick(&mut self, line: usize) -> &mut Tab {
        self.ask(json!({ "action": "tick", "line": line, "value": "true" }))
    }

    fn next(&mut self) -> &mut Tab {
        self.act("onward", "")
    }

    fn score(&self) -> &str {
        self.between("id=\"score\"", "</b>").rsplit('>').next().unwrap()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Tab {
        assert!(self.html.contains(words), "no {words} in {}", self.html);
        self
    }
}

fn write_essay(class: &Class, student: &str, day: u8, text: &str) {
    let file = class.file(student, json!({ "essay": { "text": text } }));
    class.hand_in(&format!("{student}-{day}.json"), &saved_on(day, file));
}

/// Two essays out of 4.5, graded once, with a rubric of three lines.
fn class() -> Class {
    let class = Class::new();
    class.edit(
        "homework.yaml",
        RUBRIC,
        "rubric: [Says that it ends., Names the loser., Concludes.]",
    );
    ["00042", "00043"].iter().for_each(|id| write_essay(&class, id, 1, &format!("Proof by {id}.")));
    class.grade("");
    class
}

fn essays(class: &Class) -> Vec<String> {
    class.column("out/scores.csv", "essay")[..2].to_vec()
}

#[test]
fn finishing_writes_what_grade_would_and_needs_only_the_folder() {
    let class = class();
    let homework = class.read("homework.yaml");
    fs::remove_file(class.path("homework.yaml")).unwrap();
    let mut tab = Tab::open(&class);
    assert!(!tab.html.contains("Zoë"));
    tab.ask(json!({ "names": true })).shows("Zoë").shows("Proof by 00042").shows("SECRET model");
    assert_eq!(tab.tick(0).tick(2).act("comment", "Who loses?").score(), "3");
    assert_eq!(tab.next().shows("Proof by 00043").act("comment", "Hm.").score(), "–");
    tab.act("finish", "").shows("Not marked yet: 1 answer");
    assert_eq!(essays(&class), ["3", ""]);
    tab.act("no-points", "").next().shows("Every answer is marked").act("finish", "");
    assert_eq!(essays(&class), ["3", "0"]);
    assert!(class.read("out/feedback/sample-zoë-00042.html").contains("Who loses?"));

    let written = || {
        ["grades.csv", "scores.csv", "marking.csv", "feedback/sample-zoë-00042.html"]
            .map(|name| class.read(&format!("out/{name}")))
    };
    let by_page = written();
    class.write("homework.yaml", homework);
    assert_says(&class.grade("").out, &["Nobody's points have changed"]);
    assert_eq!(written(), by_page);
}

#[test]
fn a_line_rescores_everybody_who_has_it_and_a_mark_stays_within_the_points() {
    let class = class();
    let mut tab = Tab::open(&class);
    tab.tick(0).tick(1).next().tick(1);
    tab.ask(json!({ "action": "points", "line": 1, "value": "2,25" }));
    tab.ask(json!({ "action": "add", "value": "Assumes <b>it</b>", "points": "-3" }))
        .shows("Assumes &lt;b&gt;");
    assert_eq!(tab.tick(3).score(), "0");
    assert_eq!(tab.act("adjust", "1").score(), "0.25");
    for (request, why) in [
        (json!({ "action": "remove", "line": 3 }), "untick it"),
        (json!({ "action": "remove", "line": 2 }), "exercise's rubric"),
        (json!({ "action": "tick", "line": 9 }), "removed"),
        (json!({ "action": "adjust", "value": "NaN" }), "from −4.5 to 4.5"),
        (json!({ "action": "points", "value": "5" }), "from −4.5 to 4.5"),
        (json!({ "action": "add", "value": " ", "points": "1" }), "needs from 1"),
        (json!({ "action": "comment", "value": "x".repeat(10_001) }), "at most"),
    ] {
        assert_says(&tab.try_to(request).err().unwrap(), &[why]);
    }
    class.grade("");
    assert_eq!(essays(&class), ["3.75", "0.25"]);
    assert_eq!(tab.act("previous", "").tick(2).score(), "4.5");
}

#[test]
fn an_edit_of_the_exercise_scales_the_marks_and_its_rubric_moves_none() {
    let class = class();
    Tab::open(&class).tick(0).tick(1).next().tick(0).act("adjust", "-0.5");
    class.edit("homework.yaml", "points: 4.5", "points: 9");
    class.edit(
        "homework.yaml",
        "[Says that it ends., Names the loser., Concludes.]",
        "[Is tidy., Says that it ennds.]",
    );
    class.grade("");
    assert_eq!(essays(&class), ["6", "2"]);
    let mut tab = Tab::open(&class);
    assert!(!tab.html.contains("Concludes") && !tab.html.contains("it ends"));
    assert_eq!(tab.shows("Names the loser").shows("ennds").shows("Is tidy").tick(3).score(), "9");
}

#[test]
fn each_answer_has_its_own_board_in_the_question_and_the_rubric() {
    let mut class = Class::new();
    let varied = "rubric: [\"Uses {{position}}.\"]\n    positions: [2x2, 2x3, 2x4, 2x5, 2x6, 2x7]";
    class.edit("homework.yaml", RUBRIC, varied);
    class.assign("page");
    let students = ["00042", "00043", "00044"];
    students.iter().for_each(|id| write_essay(&class, id, 1, "A proof."));
    class.grade("");
    let boards = students.map(|id| class.question(id, "essay").position.unwrap());
    assert!(boards.iter().any(|board| *board != boards[0]));
    let mut tab = Tab::open(&class);
    for board in boards {
        tab.shows(&format!("Uses {board}.")).shows(&format!("data-position=\"{board}\""));
        tab.tick(0).next();
    }
}

#[test]
fn where_the_sheet_disagrees_the_answer_waits_until_the_page_is_told() {
    let class = class();
    let mut tab = Tab::open(&class);
    tab.tick(0).act("comment", "Mine.");
    class.mark("00042", "essay", "2", "Theirs.");
    class.mark("00043", "essay", "4", "");
    assert_says(&class.grade("").err, &["00042", "gives “2”", "gives 1.5", "chomp mark"]);
    assert_eq!(essays(&class), ["", "4"]);

    let asked = tab
        .act("show", "")
        .shows("Which counts?")
        .between("data-key=\"p\" value=\"", "\"")
        .to_owned();
    assert_eq!(tab.act("keep-mine", &asked).score(), "1.5");
    for _ in 0..2 {
        class.grade("");
        assert_eq!(essays(&class), ["1.5", "4"]);
    }
    assert_says(&class.read("out/marking.csv"), &["00042", "Theirs.", "marked 1.5"]);
    assert!(!class.read("out/feedback/sample-zoë-00042.html").contains("Theirs."));

    class.mark("00042", "essay", "2.5", "Theirs.");
    assert_eq!(tab.act("show", "").shows("Which counts?").act("unmark", "").score(), "2.5");
    class.grade("");
    assert_eq!(essays(&class), ["2.5", "4"]);
    assert!(!class.read("out/marking.csv").contains("chomp mark"));
    let feedback = class.read("out/feedback/sample-zoë-00042.html");
    assert!(feedback.contains("Mine.") && feedback.contains("Theirs."));
}

#[test]
fn a_new_answer_waits_and_the_mark_stays_with_the_one_that_was_read() {
    let class = class();
    let mut tab = Tab::open(&class);
    write_essay(&class, "00042", 2, "A second try.");
    class.grade("");
    assert_eq!(tab.tick(0).shows("stays with the earlier").shows("second try").score(), "–");
    assert_says(&class.grade("").err, &["00042", "changed since it was marked"]);
    assert_eq!(essays(&class), ["", ""]);

    tab.next().ask(json!({ "action": "filter", "filter": "changed" })).shows("second try");
    assert_eq!(tab.act("keep-earlier", "").tick(1).score(), "3");
    class.grade("");
    assert_eq!(essays(&class), ["3", ""]);
    class.grade("--withdraw 00042-2.json");
    assert_eq!(essays(&class), ["1.5", ""]);
    class.grade("--withdraw 00042-1.json");
    tab.tick(2).shows("not saved");
}

#[test]
fn two_tabs_and_two_programs_undo_nothing_of_each_others() {
    let class = class();
    let mut first = Tab::open(&class);
    let (mut second, mut other) = (Tab::on(&first.marking), Tab::open(&class));
    first.tick(0).act("comment", "One.");
    second.tick(1).act("comment", "Two.");
    other.tick(2).act("flag", "true");
    assert_eq!(first.act("show", "").shows("One.\n\nTwo.").shows("Flagged (1)").score(), "4.5");
}

#[test]
fn other_answers_are_settled_with_their_reason_and_the_machine_can_be_overruled() {
    let class = Class::new();
    let answers = json!({ "one-row": { "code": "fn bite() {}" }, "open": { "bites": ["z9"] }, "count": { "number": "8" } });
    class.hand_in("a.json", &class.file("00042", answers));
    class.grade("");
    let mut tab = Tab::open(&class);
    tab.shows("this answer, because the answer could not be read").act("adjust", "0.5").next();
    tab.shows("has not been run").shows("fn bite() {}").act("all-points", "");
    tab.act("question", "count")
        .shows("Marked automatically")
        .act("adjust", "0.25")
        .act("finish", "");
    assert_eq!(class.totals(), ["2.75", "", ""]);
}

#[test]
fn half_a_line_is_dropped_and_a_damaged_line_stops_the_run() {
    let class = class();
    Tab::open(&class).tick(0);
    class.write(LOG, class.read(LOG) + r#"{"mark":{"student":"000"#);
    class.grade("");
    Tab::open(&class).tick(0).tick(1);
    class.write(LOG, class.read(LOG).trim_end());
    Tab::open(&class).tick(2);
    class.grade("");
    assert_eq!(essays(&class), ["3", "3"]);

    class.write(LOG, class.read(LOG).replacen("ticked", "tic", 1));
    for command in ["mark out", "grade homework.yaml --out out"] {
        assert_says(&class.chomp(command).err, &["marks.jsonl", "line 2", "damaged"]);
    }
    let no_next_id = json!({ "id": usize::MAX, "text": "", "is_added": true, "share": 0 });
    class.write(
        LOG,
        format!("{}\n", json!({ "rubric": { "exercise": "essay", "lines": [no_next_id] } })),
    );
    assert_says(&class.chomp("grade homework.yaml --out out").err, &["line 1", "damaged"]);
    let log = class.read(LOG);
    for _ in 0..2 {
        class.grade(if class.path(LOG).exists() { "--afresh" } else { "" });
        assert_eq!(essays(&class), ["", ""]);
    }
    assert_eq!(class.read("out/instructor-only/earlier-1/marks.jsonl"), log);
}

#[test]
fn a_folder_with_nothing_graded_is_refused() {
    let class = Class::new();
    for folder in ["page", "nowhere"] {
        let said = class.chomp(&format!("mark {folder}"));
        assert_eq!(said.status, 1);
        assert_says(&said.err, &[folder, "no graded work", "chomp grade"]);
    }
    assert!(!class.path("nowhere").exists());
}

#[test]
fn version_1_of_the_record_can_be_marked() {
    let class = Class::new();
    class.write("out/instructor-only/record.json", fs::read(fixture("record-v1.json")).unwrap());
    Tab::open(&class).act("all-points", "").act("finish", "");
    assert_eq!(class.totals(), ["18", "12", "4"]);
    assert_says(
        &class.chomp("grade homework.yaml --out out").out,
        &["Nobody's points have changed"],
    );
}

#[test]
fn version_2_of_the_marks_still_reads() {
    let class = Class::new();
    write_essay(&class, "00042", 1, "Proof by 00042.");
    class.write(LOG, fs::read(fixture("marks-v2.jsonl")).unwrap());
    class.grade("");
    assert_eq!(class.totals(), ["2.5", "", ""]);
    Tab::open(&class).shows("Nearly.").shows("Flagged (1)");
}
