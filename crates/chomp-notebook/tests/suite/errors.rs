//! An error is told at the reader's own cell and line.

use chomp_notebook::{Notebook, Problem};

use crate::{notebook, run};

#[track_caller]
pub(crate) fn problem(cells: &[&str], cell: usize, line: usize, words: &str) -> Problem {
    let problem = run(&notebook(cells)).problems.into_iter().next().expect("it should fail");
    let all = format!("{} {}\n{}", problem.headline, problem.advice, problem.detail);
    assert_eq!((problem.cell, problem.lines.first()), (Some(cell), Some(&line)), "{all}");
    assert!(all.contains(words), "{all}");
    assert!(
        !all.contains("main.rs") && !all.contains("chomp_cells") && !all.contains("§"),
        "{all}"
    );
    problem
}

#[test]
fn a_bracket_is_missed_in_its_own_cell() {
    let inner = "for n in 0..3 {\n    if n > 1 {\n        println!(\"}\");\n}";
    problem(
        &["let a = '{'; // {", inner, "}"],
        2,
        2,
        "The `{` on line 2 seems never to be closed.",
    );
    problem(&["let a = 1;\nprintln!(\"{}\", (a + 1);"], 1, 2, "The `(` on line 2 seems never");
    problem(&["let a = r#\"\"{\"#;\n/* { /* */ { */\n}"], 1, 3, "nothing to close");
    problem(&["\nprintln!(\"a);\nprintln!(\"b\");"], 1, 2, "The string on line 2");
}

#[test]
fn each_cell_gets_its_own_errors() {
    let places = |cells: &[&str]| {
        let problems = run(&notebook(cells)).problems.into_iter();
        problems.map(|it| (it.cell.unwrap(), it.lines)).collect::<Vec<_>>()
    };
    // The compiler reports the second of these first.
    let cells = ["let a = 1;\nlet b: bool = a;", "fine();", "fn fine() {}\n\nunknown"];
    assert_eq!(places(&cells), [(1, vec![2]), (3, vec![3])]);
    assert_eq!(places(&["(", "", "\n["]), [(1, vec![1]), (3, vec![2])]);
}

#[test]
fn the_hidden_main_is_explained() {
    problem(&["let n = Some(1)?;"], 1, 1, ".ok_or(");
    problem(&["let n = Err::<u8, ()>(())?;"], 1, 1, "Use `.unwrap()`");
    problem(&["let n = 1;", "fn f() -> u8 { n }"], 2, 1, "Pass the value as an argument");
    problem(&["fn f() {}", "mod m { fn g() { f() } }"], 2, 1, "`use super::*;`");
    problem(&["\nuse rand::Rng;"], 1, 2, "no other crate");
    problem(&[":dep rand = \"0.8\""], 1, 1, "no other crate");
    problem(&["let mut all = Vec::new();\nall", "all.push(\"a\");"], 1, 2, "write the type");
    problem(&["{\n#[test] fn hidden() {}\n}"], 1, 2, "This test cannot run");
}

#[test]
fn a_last_statement_must_be_finished() {
    for last in ["let b = a + 1 // so\n\n", "use std::fmt", "use self::Position as P"] {
        problem(&[&format!("let a = 1;\n{last}"), "let c = 2;"], 1, 2, "End it with `;`");
    }
    problem(&["let a = 1;", "let b =", "a;"], 2, 1, "Finish it here");
    problem(&["let a = 1;\na +", "1;"], 1, 2, "Finish it here");
    problem(&["print!(\"a\")\nprint!(\"b\")\nprint!(\"c\")"], 1, 1, "expected `;`");
    problem(&["let mut a = 1;\na += 1\na"], 1, 2, "End it with `;`");
}

#[test]
fn the_compiler_speaks_of_the_readers_lines() {
    let cells = ["let a = Position::rectangle(2, 2);\nlet b = a;", "\n\nprintln!(\"{a}\");"];
    let detail = problem(&cells, 2, 3, "Lend it with `&`").detail;
    for words in ["--> cell 2, line 3\n", "2 | let b = a;", "3 | println!"] {
        assert!(detail.contains(words), "{detail}");
    }
    problem(&["fn f() {}\nfn f() {}"], 1, 2, "only once");
}

#[test]
fn what_cannot_be_shown_gets_advice_and_no_tour_of_our_libraries() {
    let board = "let board = Position::rectangle(2, 2);";
    for (code, advice) in [
        ("show(board.reachable().filter(|p| is_p(p)));", ".collect::<Vec<_>>()"),
        ("show(winning_bites(&board));", ".star(bites)"),
        ("count_games(&board) as f64;", ".to_f64()"),
    ] {
        let detail = problem(&[board, code], 2, 1, advice).detail;
        assert!(!detail.contains("chomp_show.rs") && !detail.contains("other types"), "{detail}");
    }
}

#[test]
fn a_panic_is_placed_and_keeps_what_was_printed() {
    let cells = ["fn f(n: usize) -> usize {\n    n - 1\n}", "print!(\"so far\");\nf(0);", "f(1);"];
    let run = run(&notebook(&cells));
    assert_eq!(run.outputs, [None, Some("".into()), Some("so far".into()), None]);
    let problem = run.problems[0].clone();
    assert_eq!((problem.cell, problem.lines), (Some(1), vec![2]));
    assert_eq!(problem.advice, "It was called from cell 2.");
    assert_eq!(problem.detail, "attempt to subtract with overflow");
}

#[test]
fn what_the_course_refuses_is_placed_at_the_call() {
    problem(&["", "\nlet p: Position = \"1,3\".parse()?;"], 2, 2, "row 2 is longer");
    problem(&["\n\nis_p(&Position::rectangle(30, 40));"], 1, 3, "30x40 is too large");
    problem(&["count_p_positions(18, 18)"], 1, 1, "572 MB of memory, and a notebook has 512 MiB");
    problem(&["let p = Position::rectangle(2, 2);\np.after(Square::POISON);"], 1, 2, "is no bite");
}

#[test]
fn a_limit_names_its_cell_and_keeps_earlier_output() {
    let run = run(&notebook(&["println!(\"kept\");", "loop { println!(\"again and again\"); }"]));
    assert_eq!(run.outputs[1].as_deref(), Some("kept\n"));
    assert!(run.outputs[2].as_ref().is_some_and(|start| start.ends_with("again\n…\n")));
    let problem = run.problems[0].clone();
    assert_eq!((problem.cell, &*problem.headline), (Some(2), "This cell printed too much."));
}

#[test]
fn in_a_file_the_lines_are_the_files() {
    let text =
        "```rust\n```\n```rust\nlet a = 1;\n```\n\nA note.\n\n```rust\n\nlet b: bool = a;\n```";
    let notebook = Notebook::read("n.md", text).unwrap();
    let words = run(&notebook).errors(&notebook).unwrap();
    assert!(words.starts_with("n.md:11: This cell does not compile."), "{words}");
    assert!(words.contains("--> n.md:11\n") && words.contains("11 | let b: bool = a;"), "{words}");

    let notebook = Notebook::read("n.md", &text.replace("= a;", "= (a;")).unwrap();
    let words = run(&notebook).errors(&notebook).unwrap();
    assert!(words.starts_with("n.md:11: ") && words.contains("`(` on line 11"), "{words}");
}
