//! A cell takes what a notebook's user types, and the Playground's route gives the same result.

use chomp_notebook::Run;
use serde_json::json;

use crate::errors::problem;
use crate::{notebook, run};

/// The run here, once it is known to equal the run of the one file that the Playground is sent.
fn on_both_routes(cells: &[&str]) -> Run {
    let notebook = notebook(cells);
    let request = json!(notebook.playground_request().unwrap());
    let folder = chomp_runner::Scratch::new().unwrap();
    let file = folder.path().join("main.rs");
    std::fs::write(&file, request["code"].as_str().unwrap()).unwrap();
    let rustc = ["main.rs", "--edition=2024", "--color=never"];
    let built = std::process::Command::new("rustc").args(rustc).current_dir(folder.path()).output();
    let built = built.unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let ran = std::process::Command::new(folder.path().join("main")).output().unwrap();
    let reply = json!({
        "success": ran.status.success(),
        "stdout": String::from_utf8_lossy(&ran.stdout),
        "stderr": format!("     Running `playground`\n{}", String::from_utf8_lossy(&ran.stderr)),
    });
    let here = run(&notebook);
    assert_eq!(notebook.playground_run(serde_json::from_value(reply).unwrap()).unwrap(), here);
    here
}

#[track_caller]
fn check(cells: &[(&str, &str)], run: impl Fn(&[&str]) -> Run) {
    let codes: Vec<_> = cells.iter().map(|(code, _)| *code).collect();
    let run = run(&codes);
    assert_eq!(run.errors(&notebook(&codes)), None);
    for ((code, expected), output) in cells.iter().zip(&run.outputs[1..]) {
        let output = chomp_show::as_text(output.as_deref().expect(code));
        assert_eq!(output.trim_end(), *expected, "{code}");
    }
}

fn here(cells: &[&str]) -> Run {
    run(&notebook(cells))
}

#[test]
fn a_last_value_is_shown_and_stays_for_later_cells() {
    let opaque = "This value of type Vec<Mine> cannot be printed. If the type is your own, put \
                  #[derive(Debug)] above it.";
    let long = "é".repeat(5000) + "…\nThe value goes on. To see all of it, use println!.";
    let cells = [
        ("let n = 6; n * 7 // a comment", "42"),
        ("let board = Position::rectangle(2, 2);\n/// Doc.\nboard", "  a b\n1 X #\n2 # #"),
        ("board.size();", ""),
        ("winning_bites(&board)", "[b2]"),
        ("best_bite(&board)", "Some(b2)"),
        ("board.to_string()", "2,2"),
        ("(n, \"a\")", "(6, \"a\")"),
        ("let list = vec![1, 2];\nlist.iter().max().unwrap() * 2", "4"),
        ("list.iter().map(|n| n * 2).collect::<Vec<_>>()", "[2, 4]"),
        ("winning_bites(&board)\n.first()", "Some(b2)"),
        ("list[1..]", "[2]"),
        ("*std::sync::Mutex::new(1.0).lock()?", "1.0"),
        ("if n > 1 { \"big\" } else { \"small\" }", "big"),
        ("for Square { row, .. } in board.bites() { print!(\"{row}\") }", "122"),
        ("println!(\"once\")", "once"),
        ("struct Mine;\nvec![Mine]", opaque),
        ("\"é\".repeat(6000)", &long),
        ("Table::new([\"n\"], [[n]])", "n\n6"),
        ("macro_rules! make { ($name:ident) => { let $name = n; } }\nmake! { made }", ""),
        ("made", "6"),
        ("Ok(())", ""),
        ("if made > 0 { return } else { panic!() }", ""),
    ];
    check(&cells, here);
}

/// It is run with and without a path into the top of the file, which lifts the items out.
const WHOLE_FILES: [(&str, &str); 11] = [
    ("#!/usr/bin/env x\n//! Mine.\n#![forbid(unsafe_code)]\n#![recursion_limit = \"256\"]", ""),
    ("use std::fmt::{self, Write};\nconst N: u8 = 1;\nfn f() -> u8 { N + below() }\nf()", "1"),
    ("let f2 = 5;\nmacro_rules! seen { () => { f2 } }\nfn below() -> u8 { 0 }\nseen!()", "5"),
    ("macro_rules! types { ($($t:ident),*) => { $(#[derive(Debug)] struct $t;)* }; }", ""),
    (
        "types!(A, B);\nthread_local!(static C: u8 = 3);\nfn c() -> (A, u8) { (A, C.with(|c| *c)) }",
        "",
    ),
    ("use std::fmt;\nfn f() -> u8 { 2 }\nlet outcome = 7;\n(f(), c())", "(2, (A, 3))"),
    ("const N: u8 = 9;\nstruct B(u8);\nimpl B { fn n(&self) -> u8 { self.0 + N } }", ""),
    ("fn f() -> u8 { B(1).n() }\n(f(), outcome)", "(10, 7)"),
    ("fn main() { println!(\"first\") }", "first"),
    ("fn main() -> Result<(), Box<dyn std::error::Error>> { Ok(println!(\"{}\", f())) }", "10"),
    ("fn main() { println!(\"called\") }\nmain();", "called"),
];

#[test]
fn what_is_valid_at_the_top_of_a_file_works_in_a_cell() {
    check(&WHOLE_FILES, here);
    let module = "mod m {\n//! Doc.\nuse super::*;\nuse chomp_core::Square;\n\
                  pub fn g() -> u8 { f() + crate::below() }\n}\nm::g()";
    let tests = "#[cfg(test)]\nmod tests {\nuse super::*;\n#[test] fn ten() { assert_eq!(f(), 10) }\n\
                 mod inner { #[test] #[should_panic(expected = \"by zero\")] fn zero() { 1 / crate::below(); } }\n\
                 #[test] #[ignore] fn slow() { loop {} }\n#[cfg(false)] #[test] fn absent() {}\n}";
    let said =
        "test tests::ten ... ok\ntest tests::inner::zero ... ok\ntest tests::slow ... ignored";
    check(&[&WHOLE_FILES[..], &[(module, "10"), (tests, said)]].concat(), on_both_routes);
}

#[test]
fn a_cells_own_import_wins_over_the_books_names() {
    let own = "use std::fmt::*;\nfn fine() -> Result { Err(Error) }\ncrate::fine()";
    check(&[(own, "Err(Error)")], here);
}

#[test]
fn a_failed_test_is_shown_at_its_line() {
    let tests = "#[test]\nfn wrong() {\n    assert_eq!(half(2), 2);\n}\n#[test] fn right() {}\n\
                 #[test] fn odd() { half(1); }\n#[test]\n#[should_panic]\nfn calm() {}\n\
                 #[test] fn parses() -> Result {\n\"?\".parse::<u8>()?; Ok(()) }";
    let run = on_both_routes(&["fn half(n: u8) -> u8 {\nassert!(n % 2 == 0); n / 2 }", tests, "1"]);
    let [problem] = &run.problems[..] else { panic!("{run:?}") };
    assert_eq!((problem.cell, &*problem.lines), (Some(2), &[3, 6, 9, 11][..]));
    assert_eq!(problem.headline, "4 tests failed.");
    for words in ["wrong failed at cell 2, line 3:\n", "left: 1", "odd failed at cell 1, line 2"] {
        assert!(problem.detail.contains(words), "{}", problem.detail);
    }
    assert!(run.outputs[2].as_ref().unwrap().contains("test right ... ok\ntest odd ... FAILED\n"));
}

#[test]
fn the_error_of_a_cells_own_main_is_shown() {
    problem(&["fn main() -> Result {\n\"?\".parse::<u8>()?; Ok(()) }"], 1, 2, "invalid digit");
}

#[test]
fn a_cell_that_ends_the_program_is_named() {
    for end in ["return;", "return Ok(());", "std::process::exit(0)"] {
        let notebook = notebook(&["", end, "1"]);
        let run = run(&notebook);
        assert_eq!((run.ended_by, &*run.problems), (Some(2), &[][..]), "{end}");
        assert_eq!(notebook.saved_output(notebook.save_output(&run).as_bytes()), Some(run));
    }
}

#[test]
fn each_built_in_game_can_be_played() {
    let games = "play(Queen(3, 2)); play(Kayles(vec![3])); play(Counters::new(5, [1, 2]));\n\
                 play(Hex::new(2)); play(Heap(2)); play(misere(Sum(vec![Heap(1), Heap(2)])))";
    let output = crate::printed(&notebook(&[games]));
    let pieces = chomp_show::read::pieces(&output);
    let is_game = |piece| matches!(piece, &chomp_show::read::Piece::Game(_));
    assert!(pieces.len() == 6 && pieces.iter().all(is_game), "{pieces:?}");
}
