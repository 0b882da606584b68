//! `chomp export`. The tests under `exports/` read QTI and GIFT back with other people's parsers.

use std::fs::{self, File};
use std::path::Path;

use chomp_course::Course;

use crate::support::ROOT;
use crate::support::classroom::{Class, assert_says};

fn unpack(class: &Class, options: &str) -> String {
    let said = class.chomp(&format!("export homework.yaml --out x.zip --format {options}"));
    assert_eq!(said.status, 0, "{}", said.err);
    let mut zip = zip::ZipArchive::new(File::open(class.path("x.zip")).unwrap()).unwrap();
    zip.extract(class.path("source")).unwrap();
    said.err
}

#[test]
fn what_a_format_cannot_carry_is_listed() {
    let class = Class::new();
    class.edit("homework.yaml", "within: 3x3", "within: 9x9");
    for format in ["qti", "moodle"] {
        let said = class.chomp(&format!("export homework.yaml --format {format} --out x"));
        assert_says(&said.out, &["8 of 10 exercises"]);
        assert_says(&said.err, &["note:", "win: left out", "1 point"]);
        assert_says(&said.err, &["note:", "symmetric: left out"]);
        assert_says(&said.err, &["note:", "one-row", "not run"]);
        assert_says(&said.err, &["note:", "proof", "no partial credit"]);
    }
}

#[test]
fn gift_warns_of_moodles_defaults_and_repeats_no_board() {
    let class = Class::new();
    let said = class.chomp("export homework.yaml --format moodle --out x");
    assert_says(&said.out, &["shows the right answers", "Attempts allowed"]);
    assert_says(&said.out, &["right answers to symmetric, stealing and proof"]);
    let copies = |id: &str| class.read("x").matches(&format!("::{id}, variant")).count();
    assert_eq!(["who-wins", "open", "stealing", "proof"].map(copies), [10, 1, 1, 1]);
}

#[test]
fn the_books_solutions_stand_without_the_book() {
    let mut read = 0;
    let (library, faults) = Course::at(Path::new(ROOT)).unwrap().unwrap().exercises();
    for exercise in faults.or(library).unwrap().exercises() {
        let solution = exercise.draw(0).unwrap().solution().unwrap();
        for text in solution.notes.iter().map(|note| &note.text).chain(&solution.text) {
            for place in ["chapter", "gallery", "the table", "atlas"] {
                assert!(!text.to_lowercase().contains(place), "{}: {text}", exercise.id);
            }
            read += 1;
        }
    }
    assert!(read > 70);
}

#[test]
fn a_short_answer_accepts_a_move_as_the_question_writes_it() {
    let class = Class::new();
    // Each position has one winning move, by the known strategy for its game.
    for (game, position, typed, losing) in [
        ("wythoff", "5,9", &["(5, 3)", "(5,3)", "5, 3", "5,3"][..], "(3, 5)"),
        ("nim", "1,4,7", &["C = 5", "C=5", "C to 5", "C5"], "C = 4"),
        ("counters", "14 take 1,2,3", &["take 2", "2"], "take 3"),
        ("kayles", "2", &["1 - 2", "1-2", "1 and 2", "pins 1 and 2"], "1"),
    ] {
        let exercise = format!("id: x, kind: other-game, game: {game}, ask: move");
        let yaml = format!("title: T\nexercises: [{{ {exercise}, from: ['{position}'] }}]");
        class.write("homework.yaml", yaml);
        class.chomp("export homework.yaml --format moodle --out gift");
        unpack(&class, "qti");
        let files = walkdir::WalkDir::new(class.path("source")).into_iter().flatten();
        let qti: String = files.flat_map(|file| fs::read_to_string(file.path())).collect();
        let accepts = |text: &str| {
            let line = format!("\n={}\n", text.replace('=', "\\="));
            [class.read("gift").contains(&line), qti.contains(&format!(">{text}</varequal>"))]
        };
        typed.iter().for_each(|text| assert_eq!(accepts(text), [true; 2], "{text}"));
        assert_eq!(accepts(losing), [false; 2], "{losing}");
    }
}

#[test]
fn the_qti_manifest_names_files_that_are_there() {
    let class = Class::new();
    unpack(&class, "qti");
    let manifest = class.read("source/imsmanifest.xml");
    let files =
        manifest.split(r#"<file href=""#).skip(1).map(|rest| rest.split('"').next().unwrap());
    let files: Vec<_> = files.map(|file| class.read(&format!("source/{file}"))).collect();
    assert!(files[0].contains("<questestinterop") && files[1].contains("<points_possible>18<"));
}

#[test]
fn an_export_does_not_replace_its_own_input() {
    let class = Class::new();
    let before = fs::read(class.path("homework.yaml")).unwrap();
    assert_eq!(class.chomp("export homework.yaml --format moodle --out ./homework.yaml").status, 2);
    assert_eq!(fs::read(class.path("homework.yaml")).unwrap(), before);
}

#[test]
fn the_autograder_carries_a_whole_workspace_and_no_grades() {
    let class = Class::new();
    assert_says(&unpack(&class, "gradescope --roster roster"), &["essay", "mark it by hand"]);
    assert!(!class.read("source/assignment.json").contains("63.16"));
    assert!(!class.read("source/setup.sh").contains('\r'));
    // Cargo finds every member and every target, or fails.
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    let said = crate::support::run(cargo.current_dir(class.path("source/chomp")));
    assert!(said.status == 0 && said.out.contains("chomp-classroom"), "{}", said.err);
}

#[cfg(target_os = "linux")]
mod gradescope {
    use std::process::Command;

    use serde_json::{Value, json};

    use super::*;

    fn run_script(class: &Class, name: &str) {
        let mut script = Command::new(class.path("source").join(name));
        let said = crate::support::run(script.env("AUTOGRADER_ROOT", class.path("")));
        assert_eq!(said.status, 0, "{name}: {}", said.err);
    }

    /// The total, if there is one, and the message for this file, handed in from this account.
    fn submit(class: &Class, file: &Value, email: &str) -> (Option<f64>, String) {
        class.write("submission/answers.json", file.to_string());
        class.write(
            "submission_metadata.json",
            json!({ "users": [{ "email": email }] }).to_string(),
        );
        run_script(class, "run_autograder");
        results(class)
    }

    fn results(class: &Class) -> (Option<f64>, String) {
        let results: Value = serde_json::from_str(&class.read("results/results.json")).unwrap();
        let sum = |tests: &Vec<Value>| {
            assert!(tests.iter().all(|test| test["visibility"] == "after_due_date"));
            tests.iter().map(|test| test["score"].as_f64().unwrap()).sum()
        };
        let total = results["score"].as_f64().or(results["tests"].as_array().map(sum));
        assert!(!results.to_string().contains("SECRET"));
        (total, results["output"].as_str().unwrap().to_owned())
    }

    #[test]
    fn the_autograder_marks_a_students_own_file_and_any_other_waits() {
        let class = Class::new();
        class.use_roster("moodle.csv");
        for options in ["gradescope --roster roster", "gradescope"] {
            unpack(&class, options);
            run_script(&class, "setup.sh");
            for (typed, account, is_marked) in [
                ("42", "zs@example.edu", options.contains("roster")),
                ("ZS@example.edu", "zs@example.edu", true),
                ("zs", "zs@example.edu", true),
                ("nickname", "zs@example.edu", false),
                ("42", "pp@example.edu", false),
                ("other@example.edu", "pp@example.edu", false),
                ("new@example.org", "new@example.edu", false),
            ] {
                let (total, output) = submit(&class, &class.perfect(typed), account);
                assert_eq!(total, is_marked.then_some(12.5), "{options}, {typed}: {output}");
                let words = if is_marked { "8 of 10" } else { "waits for your instructor" };
                assert_says(&output, &[words]);
            }
        }
        let (total, output) = submit(&class, &json!({}), "zs@example.edu");
        assert!(total == Some(0.0) && output.contains("Upload the answer file"), "{output}");
    }

    #[test]
    fn a_fault_of_the_machine_gives_no_score() {
        let class = Class::new();
        unpack(&class, "gradescope");
        let file = fs::read(crate::support::classroom::fixture("answers-v1.json")).unwrap();
        let file = serde_json::from_slice(&file).unwrap();
        assert_eq!(submit(&class, &file, "00042@example.edu").0, Some(12.5));

        let no_linker = |_: &chomp_exercises::Judge, _: &str| Err("there is no linker".to_owned());
        let for_staff = chomp_classroom::export::autograde(&class.path(""), Some(&no_linker));
        assert_says(&for_staff.unwrap().concat(), &["no linker", "other answers earn 12.5"]);
        assert_eq!(results(&class).0, None);

        for broken in ["submission_metadata.json", "source/assignment.json", "source/bin/chomp"] {
            class.write(broken, "exit 1");
            let mut script = Command::new(class.path("source/run_autograder"));
            let said = crate::support::run(script.env("AUTOGRADER_ROOT", class.path("")));
            assert!(said.status != 0 && results(&class).0.is_none(), "{broken}");
        }
    }

    #[test]
    fn the_autograder_runs_rust_when_asked() {
        let class = Class::new();
        unpack(&class, "gradescope --run-rust");
        let confined = [chomp_runner::Confinement::Sandbox, chomp_runner::Confinement::Nobody];
        if confined.into_iter().any(|how| chomp_runner::Runner::new(how).is_ok()) {
            run_script(&class, "setup.sh");
            let file = fs::read(crate::support::classroom::fixture("answers-v1.json")).unwrap();
            let file = serde_json::from_slice(&file).unwrap();
            assert_eq!(submit(&class, &file, "00042@example.edu").0, Some(14.5));
        } else {
            let said = crate::support::run(&mut Command::new(class.path("source/setup.sh")));
            assert!(said.status != 0 && said.err.contains("nobody"), "{}", said.err);
        }
    }

    #[test]
    #[ignore = "builds chomp from nothing, as a zip made on macOS or Windows does"]
    fn the_set_up_builds_chomp_where_the_zip_has_none() {
        let class = Class::new();
        unpack(&class, "gradescope");
        fs::remove_dir_all(class.path("source/bin")).unwrap();
        run_script(&class, "setup.sh");
        assert_eq!(submit(&class, &class.perfect("zs"), "zs@example.edu").0, Some(12.5));
    }
}
