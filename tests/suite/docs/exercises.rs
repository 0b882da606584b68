//! The authors' three pages on exercises say what the program does.

use std::collections::BTreeSet;

use chomp_exercises::{Answer, Belief, Exercise, Kind, load};

const FIRST: &str = include_str!("../../../docs/authors/exercises.md");
const KINDS: &str = include_str!("../../../docs/authors/exercise-kinds.md");
const REFERENCE: &str = include_str!("../../../docs/authors/exercise-reference.md");

fn examples(page: &str) -> Vec<Exercise> {
    let example = |block: &str| {
        let yaml = block.split("\n```").next().unwrap();
        load("docs", yaml.as_bytes()).unwrap_or_else(|faults| panic!("{faults}"))
    };
    page.replace("\r\n", "\n").split("```yaml\n").skip(1).flat_map(example).collect()
}

#[test]
fn the_first_exercise_is_marked_as_the_page_says() {
    let first = examples(FIRST).remove(0);
    let question = first.draw(0).unwrap();
    for (bite, wins) in [("b2", false), ("c2", true)] {
        assert!(FIRST.contains(&format!("`{bite}`")));
        let answer = Answer::Bites(vec![bite.parse().unwrap()]);
        assert_eq!(question.mark(&answer).unwrap().is_right(), wins, "{bite}");
    }
}

#[test]
fn every_kind_has_an_example_that_loads_and_marks() {
    let kinds: BTreeSet<_> = examples(KINDS).iter().map(Exercise::kind).collect();
    assert_eq!(kinds, Kind::ALL.into());
    for exercise in [FIRST, KINDS, REFERENCE].into_iter().flat_map(examples) {
        let question = exercise.draw(1).unwrap();
        let mark = question.mark(&question.right_answer().unwrap()).unwrap();
        let by_machine = exercise.rust().is_none() && !exercise.is_marked_by_hand();
        assert_eq!(mark.score, by_machine.then_some(1.0), "{}", exercise.id);
    }
}

#[test]
fn the_table_of_placeholders_shows_their_values() {
    let rows: Vec<_> = REFERENCE.lines().filter(|line| line.starts_with("| `{{")).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let yaml = format!("{{id: a, kind: win, position: 4x7, hint: '{}'}}", cells[1]);
        let exercises = load("docs", yaml.as_bytes()).unwrap();
        assert_eq!(exercises[0].draw(0).unwrap().hints, [cells[2]]);
    }
}

#[test]
fn the_largest_boards_are_as_stated() {
    let loads = |rows, columns| {
        let yaml = format!(
            "{{id: a, kind: written, prompt: P, rubric: R, solution: S, position: {rows}x{columns}}}"
        );
        load("docs", yaml.as_bytes()).is_ok()
    };
    for (rows, columns) in [(10, 10), (9, 11), (8, 12), (7, 15), (6, 19), (5, 26), (4, 30)] {
        assert!(REFERENCE.contains(&format!("{rows}×{columns}")));
        assert!(loads(rows, columns) && loads(columns, rows), "{rows}x{columns}");
        assert!(!loads(rows, columns + 1), "{rows}x{columns}");
    }
}

#[test]
fn the_published_schema_is_current() {
    let published = include_str!("../../../docs/exercise.schema.json").replace("\r\n", "\n");
    let is_current = published == chomp_exercises::schema();
    assert!(is_current, "run `cargo run -- schema > docs/exercise.schema.json`");
}

#[test]
fn the_table_of_beliefs_is_complete() {
    for belief in Belief::ALL {
        assert!(REFERENCE.contains(&format!("| `{}` | {} |", belief.name(), belief.statement())));
        assert_eq!(serde_json::to_value(belief).unwrap(), belief.name());
    }
}
