//! `chomp lint` and `chomp schema`.

use std::fs;

use crate::support::{Said, chomp, run};

const GOOD: &str = "id: mine\nkind: bite\nposition: 3x3\n";

/// Runs `chomp lint` in a folder that holds these files, and no course.
fn lint(files: &[(&str, &str)], paths: &[&str]) -> Said {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    run(chomp(&["lint"]).args(paths).current_dir(folder.path()))
}

#[test]
fn the_course_has_no_faults_wherever_it_is_checked_from() {
    let said = run(&mut chomp(&["lint"]));
    assert_eq!((said.status, said.err.as_str()), (0, ""));
    assert!(said.out.starts_with("No faults") && !said.out.contains(" 0 "), "{}", said.out);
    assert_eq!(lint(&[], &[]).out, said.out);
}

#[test]
fn a_folder_is_searched_for_yaml_and_each_file_counts_once() {
    let files = [("a/b/ONE.YML", GOOD), ("a/notes.txt", "{"), ("a/._one.yaml", "\0")];
    assert_eq!(
        lint(&files, &["a", "./a/b/ONE.YML"]).out,
        "No faults in 1 exercise and 0 assignments.\n"
    );
}

#[test]
fn every_file_s_faults_are_shown_with_their_lines() {
    let typo = "id: other\nkind: bite\npositon: 3x3\n";
    let value = "id: third\nkind: bite\nposition: 3x3\nhint: See `chomp:gmaes 2x2`.\n";
    let said =
        lint(&[("1.yaml", GOOD), ("2.yaml", typo), ("3.yaml", GOOD), ("4.yaml", value)], &["."]);
    assert_eq!((said.status, said.out.as_str()), (1, ""));
    for words in [
        "2.yaml:3:1: unknown key `positon`; did you mean `position`?",
        "3 | positon: 3x3",
        "3.yaml:1:5: duplicate id `mine`",
        "4.yaml:4:7: ",
        "found 3 faults",
    ] {
        assert!(said.err.contains(words), "no {words:?} in {}", said.err);
    }
}

#[test]
fn a_comma_that_seems_to_cut_a_text_in_two_is_pointed_at() {
    let warnings = |list: &str| {
        let text =
            format!("id: mine\nkind: written\nprompt: Why?\nsolution: So.\nrubric: {list}\n");
        let said = lint(&[("a.yaml", &text)], &["a.yaml"]);
        assert_eq!(said.status, 0, "{}", said.err);
        said.err
    };
    let said = warnings("[Says that a bite takes a square, so the number falls.]");
    assert!(said.contains("a.yaml:5:43: ") && said.contains("two entries"), "{said}");
    for cut in [
        "[Says that it ends, and why]",
        "[First, It ends.]",
        "[Says that it ends,\n  and\n  why]",
        "[Tries 3,2,1]",
        "[A.]\nhints: [Count the squares, then the bites.]",
    ] {
        assert!(warnings(cut).contains("two entries"), "{cut}");
    }
    for plain in [
        "[Counts the squares., Concludes.]",
        "[first player, second player]",
        "[1,2,3]",
        "[\"Says that it ends, and why.\"]",
        "['Says that it ends', 'and why.']",
        "\n- Says that it ends\n- and why.",
    ] {
        assert_eq!(warnings(plain), "", "{plain}");
    }
}

#[test]
fn an_assignment_is_checked_as_one() {
    let check = |text: &str| lint(&[("mine.yaml", GOOD), ("week.yaml", text)], &["week.yaml"]);
    assert_eq!(
        check("title: T\nexercises: [mine.yaml]").out,
        "No faults in 1 exercise and 1 assignment.\n"
    );
    assert!(check("title: T\nexercise: [mine.yaml]").err.contains("did you mean `exercises`?"));
    assert!(check("title: T\nexercises:\n- gone.yaml").err.contains("week.yaml:3:3: "));
}

#[test]
fn nothing_to_check_is_a_failure() {
    for (path, words) in [("gone.yaml", "cannot read gone.yaml"), (".", "no .yaml")] {
        let said = lint(&[], &[path]);
        assert!(said.status == 1 && said.err.contains(words), "{said:?}");
    }
}

#[test]
fn the_schema_is_printed() {
    assert_eq!(run(&mut chomp(&["schema"])).out, chomp_exercises::schema());
}

#[test]
fn a_fixed_answer_to_boards_that_vary_is_a_warning() {
    let number = |answer| {
        format!(
            "id: n\nkind: number\nprompt: P\nfamily: {{ rows: 2, columns: 3 }}\nanswer: {answer}\n"
        )
    };
    let week = ("week.yaml", "title: T\nexercises: [n.yaml]");
    for path in ["n.yaml", "week.yaml"] {
        let said = lint(&[("n.yaml", &number("5")), week], &[path]);
        assert_eq!(said.status, 0);
        assert!(said.err.contains("warning: n.yaml:5:9: the board varies"), "{}", said.err);
        assert_eq!(lint(&[("n.yaml", &number("size - 1")), week], &[path]).err, "");
    }
}
