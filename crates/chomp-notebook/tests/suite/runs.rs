//! Notebooks that run to their end.

use chomp_core::Position;
use chomp_notebook::Notebook;
use chomp_runner::strategies;
use chomp_solver::counts;

use crate::{notebook, printed, run};

#[test]
fn cells_share_their_names_and_keep_their_own_output() {
    let cells = [
        "use std::fmt::Write;\nstruct Pair(usize);\nlet board: Position = \"4x7\".parse()?;",
        "fn twice(n: usize) -> Pair { Pair(2 * n) }\nprint!(\"{}\", twice(board.width()).0);",
        "",
        "let mut s = String::new();\nwrite!(s, \"{}\", Memo::new().outcome(&board))?;\ndbg!(s);",
    ];
    let run = run(&notebook(&cells));
    assert_eq!(run.problems, []);
    let outputs: Vec<_> = run.outputs.iter().map(Option::as_deref).collect();
    assert_eq!(
        outputs,
        [None, Some(""), Some("14"), Some(""), Some("[cell 4, line 3] s = \"N\"\n")]
    );
}

#[test]
fn cells_get_the_solvers_own_answers() {
    let code = r#"
        let board = Position::rectangle(9, 9);
        let (games, nodes) = (count_games(&board), count_nodes(&board));
        println!("{games} {} {}", &nodes - &games, &games * &nodes + 7);
        println!("{} {}", count_positions(&Position::rectangle(70, 70)), &games - &games);
        println!("{} {}", count_p_positions(14, 14), games.to_f64() > 1e50 && games < nodes);
        for position in Position::rectangle(4, 5).reachable() {
            assert_eq!(winning_bites(&position), Memo::new().winning_bites(&position));
        }
        println!("{}", outcome(&Position::new([&[41, 2][..], &[1; 38]].concat())?));
    "#;
    let board = Position::rectangle(9, 9);
    let (games, nodes) = (counts::games(&board), counts::tree_nodes(&board));
    let expected = format!(
        "{games} {} {}\n{} 0\n256366 true\nP\n",
        &nodes - &games,
        &games * &nodes + 7u8,
        counts::positions(&Position::rectangle(70, 70))
    );
    assert_eq!(printed(&notebook(&[code])), expected);
}

#[test]
fn random_numbers_are_splitmix64s() {
    // Its first output from the seed 0 is 0xe220a8397b1dcdaf.
    let code = r#"
        let mut random = Random::new(0);
        println!("{:x}", random.below(1 << 31));
        let board = Position::rectangle(2, 2);
        let bites: BTreeSet<_> = (0..50).map(|_| random.bite(&board).unwrap().to_string()).collect();
        println!("{bites:?} {:?}", random.bite(&Position::rectangle(1, 1)));
    "#;
    let expected = format!("{:x}\n{{\"a2\", \"b1\", \"b2\"}} None\n", 0xe220_a839_u32 >> 1);
    assert_eq!(printed(&notebook(&[code])), expected);
}

#[test]
fn every_example_prints_the_same_as_a_notebook() {
    // All in one run, each in a block of its own.
    let (mut blocks, mut expected) = (Vec::new(), Vec::new());
    for (name, code) in chomp_examples::source::EXAMPLES {
        let args = match *name {
            "rules" => vec!["5, 5, 2".to_owned(), "b2".to_owned()],
            "divisors" => vec!["36".to_owned()],
            _ => Vec::new(),
        };
        let made = Notebook::from_example(name, code, &args);
        let cells: String = made.cells[1..].iter().map(|cell| cell.text.clone() + "\n").collect();
        assert!(made.title() == *name && !cells.contains("Inputs"), "{cells}");
        blocks.push(format!("(|| -> Result {{\n{cells}Ok(()) }})()?;"));
        expected.push(chomp_examples::run_to_draw(name, &args));
    }
    let run = run(&notebook(&blocks.iter().map(String::as_str).collect::<Vec<_>>()));
    assert_eq!(run.problems, []);
    for (output, expected) in run.outputs.into_iter().skip(1).zip(expected) {
        assert_eq!(output, expected.map(|run| run.output));
    }
}

#[test]
fn every_strategy_is_checked_in_its_notebook() {
    let block = |name, code: &str, board| {
        let made = Notebook::from_strategy(name, code, name, board).unwrap();
        let cells: String = made.cells[1..].iter().map(|cell| cell.text.clone() + "\n").collect();
        format!("{{\n{cells}}}")
    };
    let boards = ["4x4", "2x5", "3x4", "3x3"];
    let all = strategies::ALL.iter().zip(boards);
    let mut blocks: Vec<_> = all.map(|(one, board)| block(one.name, &one.code(), board)).collect();
    blocks.push(block("mirror", "fn bite(p: &Position) -> Option<Square> { None }", "2x2"));
    let said = printed(&notebook(&[&blocks.concat()]));
    let expected = "Going first, it wins every game.\n".repeat(4) + "It loses this game:\n";
    assert!(said.starts_with(&expected), "{said}");
}

#[test]
fn saved_output_lasts_until_the_code_changes() {
    let read = |text: &str| Notebook::read("n.md", text).unwrap();
    let json = include_bytes!("../fixtures/version-1.output.json");
    let text = include_str!("../fixtures/version-1.md");
    assert_eq!(read(text).save_output(&run(&read(text))).as_bytes(), json);

    let noted = read(&format!("More.\n\n<!-- note -->\n\n{text}")).saved_output(json).unwrap();
    assert_eq!(noted.outputs[4].as_deref(), Some("3,3\n"));
    assert_eq!(read(&text.replace("(2, 3)", "(2, 4)")).saved_output(json), None);
    assert_eq!(read(text).saved_output(&json[..40]), None);
}
