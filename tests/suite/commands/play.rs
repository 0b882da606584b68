//! The terminal game, played through its input.

use crate::support::{Said, chomp, run, run_typing};
use chomp_core::{Memo, Position, Square};

fn play(args: &[&str], typed: &str) -> String {
    let said = run_typing(&mut chomp(args), typed.as_bytes());
    assert_eq!((said.status, said.err.as_str()), (0, ""), "{said:?}");
    said.out
}

fn computers_bites(out: &str) -> Vec<Square> {
    let named = out.lines().filter_map(|line| line.strip_prefix("The computer bites "));
    named.map(|bite| bite.trim_end_matches('.').parse().unwrap()).collect()
}

#[test]
fn the_end_of_input_forfeits() {
    let out = play(&["4", "5"], "");
    assert!(out.ends_with("forfeited. You lose. The computer wins.\n"), "{out}");
}

#[test]
fn nonsense_is_named_and_costs_no_turn() {
    let long = format!("d2{}junk", " ".repeat(5000));
    for (typed, answer) in [
        ("", "no square named"),
        ("chmop d 2", "\"chmop d 2\" is not a square"),
        ("chomp", "\"chomp\" is not a square"),
        ("2 4", "they mean d2 if the row comes first, and b4 if the column does"),
        ("a0", "count from 1"),
        ("d-2", "not a square"),
        ("f2", "f2 is off the board"),
        ("a5", "a5 is off the board"),
        (&long, "not a square"),
    ] {
        let out = play(&["4", "5"], &format!("{typed}\n"));
        assert!(out.contains(answer), "{typed}: {out}");
        assert_eq!(out.matches("Your bite:").count(), 2);
        assert_eq!(computers_bites(&out), []);
    }
    assert!(run_typing(&mut chomp(&["4", "5"]), b"\xff\xfe\n").out.contains("Not understood"));
}

#[test]
fn every_spelling_is_the_same_bite() {
    let expected = play(&["4", "5"], "d2\n");
    assert!(expected.contains("  2 # # # . .\n"));
    for typed in ["CHOMP D 2\n", "chomp d 2\r\n", "2 d\n", "2d\n", "(d, 2)\n", "\u{feff}D2"] {
        assert_eq!(play(&["4", "5"], typed), expected, "{typed}");
    }
    for board in [&["play", "4", "5"][..], &["4x5"], &["play", "4", "x", "5"], &["5,5,5,5"]] {
        assert_eq!(play(board, "d2\n"), expected, "{board:?}");
    }
}

#[test]
fn row_ten_is_not_row_one() {
    let out = play(&["10", "2", "--opponent", "human"], "chomp b 10\n");
    assert!(out.contains("   1 X #\n") && out.contains("   9 # #\n  10 # .\n"), "{out}");
}

#[test]
fn an_eaten_square_is_no_pass() {
    let out = play(&["4", "5"], "d2\ne3\n");
    assert!(out.contains("e3 is already eaten"));
    assert_eq!(computers_bites(&out).len(), 1);
}

#[test]
fn a_wrong_call_gets_the_limit_or_the_usage() {
    for args in [&["0", "0"][..], &["300", "300"], &["15", "15"], &["-1", "5"], &["play", "x", "y"]]
    {
        let Said { status, out, err } = run(&mut chomp(args));
        assert_eq!((status, out.as_str()), (2, ""), "{args:?}");
        assert!(err.contains("from 1x1 to 14x14"), "{args:?}: {err}");
    }
    for args in [&["x", "y"][..], &[], &["play"]] {
        let said = run(&mut chomp(args));
        assert!(said.status == 2 && said.err.contains("Usage:"), "{said:?}");
    }
}

#[test]
fn the_boards_named_in_the_limit_are_allowed() {
    for board in ["14x14", "6x50", "50x2"] {
        assert!(play(&[board], "quit\n").contains("forfeited"));
    }
}

#[test]
fn on_the_lone_poison_the_first_player_loses() {
    assert!(play(&["1", "1"], "").ends_with("You lose. The computer wins.\n"));
    assert!(play(&["1", "1", "--second"], "").ends_with("The computer loses. You win.\n"));
}

#[test]
fn the_computers_bite_is_followed_by_the_new_board() {
    let out = play(&["3", "3", "--second"], "");
    assert!(out.contains("The computer bites b2.\n\n    a b c\n  1 X # #\n  2 # . .\n  3 # . .\n"));
}

#[test]
fn the_computer_answers_every_opening_perfectly_or_stalls() {
    let (board, mut memo) = (Position::rectangle(4, 5), Memo::new());
    for opening in board.bites() {
        let left = board.after(opening);
        let reply = computers_bites(&play(&["4", "5"], &format!("{opening}\n")))[0];
        match memo.winning_bites(&left).as_slice() {
            [] => assert_eq!(left.after(reply).size(), left.size() - 1),
            winning => assert!(winning.contains(&reply), "{opening} {reply}"),
        }
    }
}

#[test]
fn a_game_can_be_won_and_a_loss_names_the_slip() {
    assert!(play(&["2", "2"], "b2\nb1\n").ends_with("The computer loses. You win.\n"));
    assert!(play(&["2", "2"], "b1\n").ends_with("In 2,2 you bit b1; b2 would have won.\n"));
    assert!(play(&["2", "2"], "a1\n").contains("You ate the poison and lose."));
}

#[test]
fn hint_help_and_undo() {
    assert!(play(&["4", "7"], "HINT\n").contains("Bite d3 to win."));
    assert!(play(&["8", "10"], "hint\n").contains("Bite i4 or f5 to win."));
    assert!(play(&["2,1"], "hint\n").contains("No bite wins"));
    assert!(play(&["4", "7"], "help\n").contains("take back your last bite"));
    assert!(play(&["4", "7", "--second"], "undo\n").contains("nothing to undo"));
    let out = play(&["4", "7"], "b2\nundo\nhint\n");
    assert!(out.contains("Took back b2.") && out.contains("Bite d3 to win."), "{out}");
}

#[test]
fn two_humans_take_turns() {
    let out = play(&["--opponent", "human", "2", "2"], "b1\nundo\nb2\na2\nb1\n");
    assert!(out.contains("Player 2's bite: Took back b1."));
    assert!(out.ends_with("Player 2 loses. Player 1 wins.\n"), "{out}");
}

#[test]
fn the_random_opponent_varies_with_its_seed() {
    let opening = |seed: u32| {
        let args = ["5", "5", "--second", "--opponent", "random", "--seed", &seed.to_string()];
        computers_bites(&play(&args, ""))[0]
    };
    assert_eq!(opening(1), opening(1));
    assert!((2..8).any(|seed| opening(seed) != opening(1)));
}

#[test]
fn the_board_flips_and_colour_is_asked_for() {
    let out = play(&["3,1", "--poison", "bottom-left"], "");
    assert!(out.contains("  2 # . .\n  1 X # #\n    a b c\n") && !out.contains('\x1b'));
    let forced = || {
        let mut command = chomp(&["2", "2"]);
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        command
    };
    assert!(run(&mut forced()).out.contains('\x1b'));
    assert!(!run(forced().env("NO_COLOR", "1")).out.contains('\x1b'));
}
