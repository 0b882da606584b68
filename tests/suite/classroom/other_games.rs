//! An exercise on another game goes wherever one on Chomp does.

use serde_json::json;

use crate::support::classroom::{Class, assert_says};

const HOMEWORK: &str = "id: sample\ntitle: T\nexercises:\n  - \
    { id: pile, kind: other-game, game: counters, ask: move, from: ['9', '14', '19'] }";

#[test]
fn it_is_dealt_printed_marked_and_exported_and_a_later_edit_loses_no_mark() {
    let mut class = Class::new();
    class.write("homework.yaml", HOMEWORK);
    class.chomp("assign homework.yaml --roster roster --out out");
    class.open_page("out/assignment.html");
    assert_says(&class.read("out/worksheets.html"), &[r#"data-game="counters""#, "Give how many"]);

    let students = class.column("out/students.csv", "id");
    for (student, slip) in students.iter().zip([0, 1]) {
        let subject = class.question(student, "pile").subject().unwrap();
        let pile: usize = subject.strip_prefix("counters ").unwrap().parse().unwrap();
        let taken = (pile % 4 + slip - 1) % 3 + 1;
        let file = class.file(student, json!({ "pile": { "text": taken.to_string() } }));
        class.hand_in(&format!("{slip}.json"), &file);
    }
    class.grade("");
    assert_eq!(class.totals()[..2], ["1", "0"]);

    class.chomp("export homework.yaml --format moodle --out gift");
    for (pile, taken) in [(9, 1), (14, 2), (19, 3)] {
        assert_says(
            &class.read("gift").replace("{\n=", "{="),
            &[&format!("a pile of {pile}."), &format!("{{={taken}")],
        );
    }

    class.edit("homework.yaml", "'9', '14', '19'", "'10', '15', '17'");
    class.grade("");
    assert_eq!(class.totals()[..2], ["1", "0"]);
}

/// A move takes one or two. Each name would be markup, if it were let.
const GAME: &str = r#"
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pile(usize);
impl chomp_games::Moves for Pile {
    fn moves(&self) -> Vec<Pile> { (self.0.saturating_sub(2)..self.0).map(Pile).collect() }
}
impl std::fmt::Display for Pile {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "<q>{}", self.0) }
}
fn main() { chomp_show::play(Pile(9)) }
"#;

const OWN_HOMEWORK: &str = "id: sample\ntitle: T\nexercises:
  - { id: move, kind: other-game, game: mine, ask: move, from: ['<q>7'], solution: '{{answer}}' }
  - { id: win, kind: other-game, game: mine, ask: win, from: ['<q>7'], points: 2 }";

#[test]
fn a_courses_own_game_is_marked_by_the_rules_that_were_handed_out() {
    let mut class = Class::new();
    class.write("book.toml", "[preprocessor.chomp]");
    class.write("examples/mine.rs", GAME);
    class.write("homework.yaml", OWN_HOMEWORK);
    let said = class.chomp("assign homework.yaml --roster roster --out out");
    assert_eq!(said.status, 0, "{}", said.err);
    class.open_page("out/assignment.html");

    let students = class.column("out/students.csv", "id");
    let answers = [
        ("<q>6", json!(["<q>6", "<q>3", "<q>0"])),
        ("<q>5", json!(["<q>5", "<q>2"])),
        ("<q>6", json!(["<q>6", "<q>3"])),
    ];
    for (student, (one, game)) in students.iter().zip(answers) {
        let file =
            class.file(student, json!({ "move": { "text": one }, "win": { "moves": game } }));
        class.hand_in(&format!("{student}.json"), &file);
    }
    class.grade("--solutions");
    assert_eq!(class.totals()[..3], ["3", "0", "1"]);
    for format in
        ["moodle --out out/quiz.gift", "scorm --out out/scorm.zip", "qti --out out/qti.zip"]
    {
        let said = class.chomp(&format!("export homework.yaml --format {format}"));
        assert_eq!(said.status, 0, "{}", said.err);
    }
    assert_says(&class.read("out/quiz.gift"), &["=", "move to &lt;q&gt;6"]);
    let written =
        class.snapshot().into_iter().map(|(path, bytes)| (path, String::from_utf8(bytes)));
    let mut all = String::new();
    for (path, text) in
        written.filter(|(path, _)| path.extension().is_some_and(|end| end == "html"))
    {
        all += &text.unwrap();
        assert!(!all.contains("<q>"), "{}", path.display());
    }
    assert!(all.contains("You could still win from the position &lt;q&gt;7, but you moved to"));

    // By these rules the move to 5 would win, and the move to 6 would lose.
    class.edit("examples/mine.rs", "saturating_sub(2)", "saturating_sub(4)");
    class.grade("");
    assert_eq!(class.totals()[..3], ["3", "0", "1"]);

    // Nor does an edit after which the exercises could not be set.
    for (old, new, fault) in [
        ("saturating_sub(4)", "saturating_sub(6)", "this is a P-position"),
        ("Pile(9)", "Pile(3)", "cannot reach the position \"<q>7\""),
    ] {
        class.edit("examples/mine.rs", old, new);
        assert_says(&class.chomp("assign homework.yaml --out out").err, &[fault]);
        assert_says(&class.grade("").err, &["graded as it was handed out"]);
        assert_eq!(class.totals()[..3], ["3", "0", "1"]);
    }
    std::fs::remove_file(class.path("examples/mine.rs")).unwrap();
    class.grade("");
    assert_eq!(class.totals()[..3], ["3", "0", "1"]);
}

#[test]
fn a_value_that_an_edit_of_the_game_made_false_does_not_stop_grading() {
    let mut class = Class::new();
    class.write("book.toml", "[preprocessor.chomp]");
    class.write("examples/mine.rs", GAME.replace("<q>", ""));
    class.write(
        "homework.yaml",
        "id: sample\ntitle: T\ninstructions: 'Recall `chomp:other-p mine 3`.'\nexercises:
  - { id: n, kind: number, answer: 7, hint: 'See `chomp:other-p mine 3`.',
      prompt: 'You lose from `chomp:other-p mine 6`. Add one.', solution: 'Mind `chomp:other-p mine 9`.' }",
    );
    class.assign("out");
    class.hand_in("a.json", &class.file("s1", json!({ "n": { "number": "8" } })));
    class.write("roster", "Name,ID\nPat Sample,s1");

    class.edit("examples/mine.rs", "saturating_sub(2)", "saturating_sub(3)");
    class.edit("homework.yaml", "answer: 7", "answer: 8");
    assert_eq!(class.chomp("assign homework.yaml --out out").status, 1);
    for _ in 0..2 {
        assert_says(&class.grade("--solutions").err, &["n: ", "kept as the class was given it"]);
        assert_eq!(class.totals(), ["1"]);
    }
    let feedback = class.read("out/feedback/pat-sample-s1.html");
    assert!(feedback.contains("You lose from") && !feedback.contains("chomp:other"));

    // A text that the class never saw is the author's to correct.
    class.edit("homework.yaml", "Add one", "Add two");
    assert_eq!(class.chomp("grade homework.yaml --out out").status, 1);
}
