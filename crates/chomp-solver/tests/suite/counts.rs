//! Exact counts, against figures found by brute force from the rules.

use chomp_core::Position;
use chomp_solver::{count_p_positions, counts};

/// Rows, columns, positions, P-positions, games and tree nodes.
const BOARDS: &str = "\
1 1 1 1 1 1
1 5 5 1 8 16
2 2 5 2 4 10
2 3 9 3 24 58
3 3 19 5 516 1232
3 4 34 7 13972 33096
4 4 69 10 1871536 4418360
4 5 125 16 326336096 768194656
4 7 329 30 16546001141340 38790483305658
5 5 251 23 357478934520 840254670736
6 6 923 48 5699468347921488784 13367266491668337972
8 8 12869 322 3508630159474653535452841626934789734840 8212034460743870929963911348360791316316
";

#[test]
fn boards_have_their_known_counts_either_way_round() {
    for line in BOARDS.lines() {
        let fields: Vec<_> = line.split(' ').collect();
        let (a, b) = (fields[0].parse().unwrap(), fields[1].parse().unwrap());
        for (rows, columns) in [(a, b), (b, a)] {
            let board = Position::rectangle(rows, columns);
            let ours = [
                counts::positions(&board).to_string(),
                count_p_positions(rows, columns).unwrap().to_string(),
                counts::games(&board).to_string(),
                counts::tree_nodes(&board).to_string(),
            ];
            assert_eq!(ours, fields[2..], "{rows}x{columns}");
        }
    }
}

/// Games and nodes, by walking the whole tree.
fn walk(position: &Position) -> (u64, u64) {
    let children = position.bites().map(|bite| walk(&position.after(bite)));
    children.fold((position.is_over().into(), 1), |sum, child| (sum.0 + child.0, sum.1 + child.1))
}

#[test]
fn staircases_agree_with_a_walk_of_the_tree() {
    for position in Position::new([5, 4, 2, 1]).unwrap().reachable() {
        let (games, nodes) = walk(&position);
        assert_eq!(counts::games(&position), games.into(), "{position}");
        assert_eq!(counts::tree_nodes(&position), nodes.into(), "{position}");
        assert_eq!(counts::positions(&position), position.reachable().count().into());
    }
}

#[test]
fn one_counter_answers_for_every_position_inside_its_board_in_any_order() {
    let board = Position::rectangle(4, 3);
    let (mut counter, mut memo) = (counts::Counter::of_games(&board), chomp_core::Memo::new());
    let mut positions: Vec<_> = board.reachable().collect();
    positions.sort_by_key(|position| position.size() * 7 % 5);
    for position in positions {
        let lost = position.reachable().filter(|it| memo.winning_bite(it).is_none()).count();
        assert_eq!(counter.p_positions(&position), lost, "{position}");
        assert_eq!(counter.total(&position), walk(&position).0.into(), "{position}");
    }
    assert!(!counter.covers(&Position::rectangle(4, 4)));
}
