//! A new roster gives the students other ids, and every mark stays with its student.

use chomp_classroom::Marking;
use serde_json::{Value, json};

use crate::support::classroom::{Class, assert_says, named, saved_on};

const NUMBERS: &str = "id,name,email\n1,Ann Ash,ann@example.edu\n2,Bo Birch,bo@example.edu\n\
                       3,Cy Cedar,cy@example.edu\n";
const MOODLE: &str = "First name,Last name,ID number,Email address,Last downloaded from this course\n\
                      Ann,Ash,,ann@example.edu,1798900000\nBo,Birch,,bo@example.edu,1798900000\n\
                      Cy,Cedar,,cy@example.edu,1798900000\n";
const SHUFFLED: &str = "id,name\n2,Ann Ash\n3,Bo Birch\n1,Cy Cedar\n";
const UNCHANGED: &str = "Nobody's points have changed";

fn essay(class: &Class, id: &str, name: &str, text: &str) -> Value {
    named(name, class.file(id, json!({ "essay": { "text": text } })))
}

fn graded_with(class: &Class, roster: &str) -> String {
    class.write("roster", roster);
    class.grade("").out
}

/// The key of the first answer that waits on the marking page.
fn first_waiting(marking: &Marking) -> String {
    let page = marking.answer(Default::default()).unwrap();
    page.split_once("data-at=\"").unwrap().1.split_once('"').unwrap().0.into()
}

fn act(marking: &Marking, at: &str, action: &str, value: &str) {
    let request = json!({ "at": at, "action": action, "value": value });
    marking.answer(serde_json::from_value(request).unwrap()).unwrap();
}

fn mark_on_page(class: &Class, points: &str) {
    let marking = Marking::open(&class.path("out"), None).unwrap();
    let at = first_waiting(&marking);
    act(&marking, &at, "adjust", points);
    act(&marking, &at, "comment", &format!("Worth {points}."));
}

fn essays(class: &Class) -> Vec<String> {
    class.column("out/scores.csv", "essay")
}

/// Ann and Bo give the same answer, so that only who they are can tell their marks apart. Ann has
/// 1 from the page, Bo has 2 from the sheet, and Cy has 3 for work on paper.
fn marked_class([ann, bo]: [&str; 2]) -> Class {
    let class = Class::new();
    class.hand_in("a.json", &essay(&class, "1", ann, "It ends."));
    class.hand_in("b.json", &essay(&class, "2", bo, "It ends."));
    graded_with(&class, NUMBERS);
    mark_on_page(&class, "1");
    class.mark("2", "essay", "2", "For Bo.");
    class.mark("3", "essay", "3", "");
    class.grade("");
    assert_eq!(essays(&class), ["1", "2", "3"]);
    class
}

#[test]
fn marks_follow_their_students_through_every_roster_and_back() {
    let class = marked_class(["Ann Ash", "Bo Birch"]);
    let first_sheet = class.read("out/marking.csv");
    let new_addresses = MOODLE.replace("example.edu", "example.org");
    for roster in [MOODLE, &new_addresses, SHUFFLED, NUMBERS, SHUFFLED] {
        let said = graded_with(&class, roster);
        assert_says(&said, &["ids have changed", "Ann Ash"]);
        assert!(said.contains(UNCHANGED) && !said.contains("\nNew grade"), "{said}");
        assert_eq!(essays(&class), ["1", "2", "3"], "{roster}");
        let comments = class.read("out/comments.csv");
        assert_says(&comments, &["Ann", "Worth 1."]);
        assert_says(&comments, &["Bo", "For Bo."]);
    }
    // A spreadsheet that was open all along saves the sheet with the first ids.
    class.write("out/marking.csv", first_sheet.replace("For Bo.", "Still for Bo."));
    assert_says(&class.grade("").out, &[UNCHANGED]);
    assert_says(&class.read("out/comments.csv"), &["Bo", "Still for Bo."]);
}

#[test]
fn a_file_with_no_name_follows_its_id_unless_somebody_else_has_had_that_id() {
    let class = marked_class(["", ""]);
    assert_says(&graded_with(&class, MOODLE), &[UNCHANGED]);
    class.write("roster", SHUFFLED);
    assert_says(&class.grade("").err, &["a.json", "a different student", "--give"]);
    assert_eq!(essays(&class), ["", "", "3"]);
    class.grade("--give a.json=2 --give b.json=3");
    assert_eq!(essays(&class), ["1", "2", "3"]);
    for roster in [NUMBERS, MOODLE] {
        assert_says(&graded_with(&class, roster), &[UNCHANGED]);
    }
}

#[test]
fn a_newcomer_gets_nothing_of_a_student_who_had_their_id() {
    let class = marked_class(["Ann Ash", "Bo Birch"]);
    class.hand_in("d.json", &essay(&class, "1", "Di Date", "It ends."));
    let said = graded_with(&class, "id,name\n1,Di Date\n2,Bo Birch\n3,Ed Elm\n");
    assert_says(&said, &["Ann Ash", "your marks are kept"]);
    assert_eq!(essays(&class), ["", "2", ""]);
    graded_with(&class, NUMBERS);
    assert_eq!(essays(&class), ["1", "2", "3"]);
}

#[test]
fn marks_given_with_no_roster_count_once_there_is_one() {
    let class = Class::new();
    class.hand_in("a.json", &essay(&class, "annie", "Ann Ash", "It ends."));
    class.hand_in("b.json", &essay(&class, "bobo", "Bo Birch", "It ends."));
    class.chomp("grade homework.yaml --submissions in --out out");
    mark_on_page(&class, "1");
    class.mark("bobo", "essay", "2", "");
    graded_with(&class, NUMBERS);
    assert_eq!(essays(&class), ["1", "2", ""]);
    class.chomp("grade homework.yaml --out out --forget roster");
    assert_eq!(essays(&class), ["1", "2"]);
}

#[test]
fn a_mark_goes_with_a_file_that_is_given_to_its_author() {
    for on_page in [true, false] {
        let class = Class::new();
        class.hand_in("slip.json", &saved_on(2, essay(&class, "1", "", "Bo's second try.")));
        class.hand_in("b.json", &saved_on(1, essay(&class, "2", "", "Bo's first try.")));
        graded_with(&class, NUMBERS);
        if on_page {
            mark_on_page(&class, "4");
        } else {
            class.mark("1", "essay", "4", "");
        }
        class.mark("2", "essay", "2", "");
        class.grade("--give slip.json=2");
        assert_eq!(essays(&class), ["", "4", ""]);
        class.grade("--withdraw slip.json");
        assert_eq!(essays(&class), ["", "2", ""]);
        class.grade("--give slip.json=2");
        assert_eq!(essays(&class), ["", "4", ""]);
    }
}

#[test]
fn a_tab_that_was_opened_under_the_old_roster_marks_the_answer_that_it_shows() {
    let class = Class::new();
    class.hand_in("a.json", &essay(&class, "1", "Ann Ash", "It ends."));
    class.hand_in("c.json", &essay(&class, "3", "Cy Cedar", "It ends."));
    graded_with(&class, NUMBERS);
    let marking = Marking::open(&class.path("out"), None).unwrap();
    let anns = first_waiting(&marking);
    graded_with(&class, SHUFFLED);
    act(&marking, &anns, "adjust", "1");
    class.grade("");
    assert_eq!(essays(&class), ["1", "", ""]);
}

#[test]
fn a_record_that_lacks_its_earlier_roster_finds_marks_by_their_answers() {
    const RECORD: &str = "out/instructor-only/record.json";
    let class = marked_class(["Ann Ash", "Bo Birch"]);
    let sheet = class.read("out/marking.csv");
    graded_with(&class, MOODLE);
    let mut record: Value = serde_json::from_str(&class.read(RECORD)).unwrap();
    record.as_object_mut().unwrap().remove("earlier_rosters").unwrap();
    class.write(RECORD, record.to_string());
    class.edit("out/instructor-only/marks.jsonl", r#""name":"Ann Ash","#, "");
    class.write("out/marking.csv", sheet);
    class.grade("");
    assert_eq!(essays(&class)[..2], ["1", "2"]);
}
