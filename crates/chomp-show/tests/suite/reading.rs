use std::collections::BTreeSet;

use chomp_core::{Position, Square, checker, mirror};
use chomp_show::read::{Piece, Plot, pieces};
use chomp_show::{Board, Chart, Game, HeatMap, Map, Table, as_text};

use crate::{printed, refusal};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn plot(chart: Chart) -> Plot {
    let output = printed(chart);
    let [Piece::Chart(plot)] = &pieces(&output)[..] else { panic!("{output}") };
    plot.clone()
}

#[test]
fn version_one_is_printed_and_read_as_notebooks_store_it() {
    let stored = "before\u{1e}show 1 boards\nboard\t3,1\non\t3,3\nstar\tc1\nlabel\tan L\n\u{1e}end\n\
                  \u{1e}show 1 table\n\tn\tcube\n\t10\t1000\n\u{1e}end\nafter\n";
    let board = Board::new(&"3,1".parse().unwrap()).on(&Position::rectangle(2, 3));
    let board = printed(board.star([square("c1")]).label("an L"));
    let table = printed(Table::new(["n", "cube"], [(10, 1000)]));
    assert_eq!(format!("before{board}{table}after\n"), stored);
    let text = "before\n  a b c\n1 X # #\n2 # . .\nan L\nstars: c1\nn   cube\n10  1000\nafter\n";
    assert_eq!(as_text(stored), text);
}

#[test]
fn a_game_is_a_board_for_each_bite_and_stops_at_an_illegal_one() {
    let labels = |output: String| match &pieces(&output)[..] {
        [Piece::Boards(row)] => row.iter().map(|picture| picture.label.clone()).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    let lost = checker::going_first(&mirror::bite, &Position::rectangle(3, 4)).unwrap_err();
    assert_eq!(labels(printed(&lost)), ["1. First: b2", "2. Second: d1", "Left: 3,1,1"]);
    let game = |bites: [&str; 2]| printed(Game::new(&Position::rectangle(1, 3), bites.map(square)));
    assert_eq!(labels(game(["c1", "b1"]))[2], "First: the poison");
    let stopped = labels(game(["b1", "c1"]));
    assert!(stopped.len() == 2 && stopped[1].contains("c1"), "{stopped:?}");
}

#[test]
fn names_keep_their_order_across_sets_of_points() {
    let plot = plot(Chart::line([("b", 1), ("a", 2)]).named("one").and("two", [("a", 0.5)]));
    assert_eq!(plot.names, ["b", "a"]);
    let points: Vec<_> =
        plot.series.iter().map(|set| (&*set.name, set.places().collect())).collect();
    assert_eq!(points, [("one", vec![(0.0, 1.0), (1.0, 2.0)]), ("two", vec![(1.0, 0.5)])]);
}

#[test]
fn points_that_a_scale_cannot_hold_are_counted() {
    let points = [(1, 10.0), (2, 0.0), (3, -1.0), (4, f64::NAN), (5, f64::INFINITY)];
    assert_eq!(plot(Chart::line(points)).left_out, ["(4, NaN)", "(5, inf)"]);
    let note = "4 points are left out, because a log scale holds only positive numbers, from 1e-300 \
                to 1e300: (2, 0), (3, -1), (4, NaN), (5, inf).";
    assert_eq!(plot(Chart::line(points).log()).layout().notes, [note]);
}

#[test]
fn what_lies_under_something_else_is_said() {
    let notes = |chart| plot(chart).layout().notes.join(" ");
    let twice = [(1, 1), (2, 2), (1, 1)];
    assert_eq!(notes(Chart::scatter(twice)), "1 point lies exactly under another.");
    assert_eq!(notes(Chart::line(twice).and("b", twice)), "“set 1” lies exactly under “b”.");
    assert_eq!(notes(Chart::bar(twice).and("b", &twice[..0])), "“b” has no points to draw.");
}

#[test]
fn a_repeated_bar_gets_a_place_of_its_own() {
    let plot = plot(Chart::bar([("a", 5), ("b", 1), ("a", 2)]).and("more", [("a", 3)]));
    assert_eq!(plot.names, ["a", "b", "a"]);
    assert_eq!(
        plot.rows().iter().map(|row| row.summary()).collect::<Vec<_>>(),
        ["5, 3", "1, –", "2, –"]
    );
}

#[test]
fn many_bars_at_numbers_stand_on_an_axis_of_numbers_and_keep_their_gaps() {
    let plot = plot(Chart::bar((0..40).filter(|n| n % 5 > 0).map(|n| (n * 10, n))));
    assert!(plot.names.is_empty() && plot.bar_room == 10.0 && plot.layout().notes.is_empty());
}

#[test]
fn a_long_low_map_wraps_and_no_two_cells_share_a_place() {
    for (first, across, rows) in [(0, 121, 1), (7, 200, 3), (0, 33, 1), (4_294_967_000, 200, 30)] {
        let cells = (0..rows).flat_map(|y| (first..first + across).map(move |x| (x, y, true)));
        let output = printed(Map::outcomes(cells));
        let [Piece::Outcomes(grid)] = &pieces(&output)[..] else { panic!("{output}") };
        let layout = grid.layout(0.0);
        let places: BTreeSet<_> = grid.cells.keys().map(|&at| layout.place(at)).collect();
        assert!(places.len() == across * rows && places.last().unwrap().0 < across * 2 / 3);
        assert!(!layout.is_dense() || rows > 3);
    }
}

#[test]
fn a_field_cannot_end_its_line_or_its_chart() {
    let plot = plot(Chart::bar([("a\tb\n\u{1e}end\n", 1)]).title("x\r\nlog\ty"));
    assert_eq!((&*plot.names[0], &*plot.words.title, plot.log), ("a b  end ", "x  log y", false));
}

#[test]
fn bars_at_numbers_are_put_in_order() {
    let plot = plot(Chart::bar([(10, 1), (9, 2)]).and("more", [(9, 3), (-1, 4)]));
    assert_eq!(plot.names, ["-1", "9", "10"]);
    assert_eq!(plot.series[1].places().collect::<Vec<_>>(), [(1.0, 3.0), (0.0, 4.0)]);
}

#[test]
fn a_slip_is_named() {
    let two = Position::rectangle(1, 2);
    for (output, words) in [
        (printed(Chart::line([(1, "many")])), "“many” is not a number"),
        (printed(Chart::line([(1, 2, 3)])), "a pair"),
        (printed(Chart::line(Vec::<(u8, u8)>::new())), "no points"),
        (printed(Chart::line([(1, 0)]).log()), "none of its points"),
        (printed(Table::new(["a", "b"], [(1, 2, 3)])), "row 1 has 3 and not 2"),
        (printed(HeatMap::new([(0.5, 1, 1)])), "from 0 to 4294967295, not 0.5"),
        (printed(HeatMap::new([(1, 1, 1), (1, 1, 2)])), "two cells at (1, 1)"),
        (printed(Map::new([(0, 0, two.clone(), vec![square("c1")])])), "c1 is not a bite in 2"),
        (printed(Board::new(&two).bite(square("z9"))), "z9 is marked"),
        (printed(Vec::<Position>::new()), "empty"),
        ("\u{1e}show 2 boards\n\u{1e}end\n".into(), "another version"),
        ("\u{1e}show 1 boards\nboard\t2".into(), "ends in the middle"),
    ] {
        assert!(refusal(&output).contains(words), "{words}: {}", refusal(&output));
    }
}
