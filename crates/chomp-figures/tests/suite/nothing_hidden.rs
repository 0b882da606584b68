//! A chart never hides data or drops a name in silence. Both renderers are judged by their markup.

use std::{fs, path::Path};

use chomp_core::PoisonCorner;
use chomp_figures::games::GuessMap;
use chomp_games::game_table::GameTable;
use chomp_show::Terminal;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// The page's markup without its styles, and the SVG file.
fn drawn(kind: &str, lines: &str) -> [String; 2] {
    let output = format!("\u{1e}show 1 {kind}\n{lines}\u{1e}end\n");
    let html = chomp_figures::shown::html(&output, PoisonCorner::TopLeft).0;
    let stem = format!("{}-{:?}", std::process::id(), std::thread::current().id());
    let said = Terminal::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join(stem)).text(&output);
    let path = said.lines().next().unwrap().strip_prefix("Chart: ").expect(&said);
    let svg = fs::read_to_string(path).unwrap();
    fs::remove_file(path).unwrap();
    let (before, rest) = html.split_once("<style>").unwrap();
    [before.to_owned() + rest.split_once("</style>").unwrap().1, svg]
}

/// The value of each attribute with this name.
fn all<'a>(markup: &'a str, name: &str) -> Vec<&'a str> {
    markup.split(&format!(" {name}=\"")).skip(1).map(|it| it.split('"').next().unwrap()).collect()
}

/// The words of an SVG file, joined across its lines, with no spaces.
fn words(svg: &str) -> String {
    let texts = svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect()
}

fn numbers(text: &str) -> Vec<f64> {
    let parts = text.split(|sign: char| !sign.is_ascii_digit() && !"-.".contains(sign));
    parts.filter_map(|part| part.parse().ok()).collect()
}

fn assert_all_is_inside([html, svg]: &[String; 2]) {
    let plot = html.split("chomp-plot-marks").nth(1).unwrap().split("</svg>").next().unwrap();
    for (markup, size) in
        [(plot, numbers(all(plot, "viewBox")[0])), (svg, numbers(all(svg, "viewBox")[0]))]
    {
        for (names, most) in [(["x", "cx"], size[2]), (["y", "cy"], size[3])] {
            for at in names.iter().flat_map(|name| all(markup, name)) {
                // A square mark is given by its corner, which may lie just outside.
                assert!((-20.0..=most).contains(&at.parse().unwrap()), "{at} in {markup}");
            }
        }
    }
    let height = numbers(all(plot, "viewBox")[0])[3];
    for path in plot.split("<path").skip(1).filter(|path| !path.contains("matrix")) {
        for mark in all(path, "d")[0].split('M').skip(1).map(numbers) {
            assert!((0.0..=2000.0).contains(&mark[0]), "{path}");
            assert!(mark[1..3].iter().all(|y| (0.0..=height).contains(y)), "{path}");
        }
    }
    for percent in
        html.split('%').filter_map(|it| it.rsplit([':', '"']).next()?.parse::<f64>().ok())
    {
        assert!((0.0..=100.0).contains(&percent), "{percent}% in {html}");
    }
}

fn value() -> impl Strategy<Value = String> {
    let odd = ["0", "-0", "1e-320", "1e-200", "-1e300", "1e300", "1e305", "NaN", "inf", "-inf"];
    prop_oneof![
        (-9..9i32).prop_map(|n| n.to_string()),
        any::<i64>().prop_map(|n| n.to_string()),
        (-1e3..1e3f64).prop_map(|n: f64| n.to_string()),
        select(odd.to_vec()).prop_map(String::from),
    ]
}

fn has_a_place(value: &str, log: bool) -> bool {
    (if log { 1e-300 } else { -1e300 }..=1e300).contains(&value.parse::<f64>().unwrap())
}

/// The number in front of "points are left out" or "cell is left out".
fn said_to_be_left_out(text: &str) -> usize {
    let before = text.split_once("leftout").map(|it| it.0.trim_end_matches(char::is_alphabetic));
    before.map_or(0, |it| {
        it.rsplit(|sign: char| !sign.is_ascii_digit()).next().unwrap().parse().unwrap()
    })
}

/// How many marks the file has in the first series' blue.
fn blue(svg: &str, tag: &str) -> usize {
    svg.lines().filter(|line| line.starts_with(tag) && line.contains("#0B62A4")).count()
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_point_is_inside_the_plot_or_said_to_be_left_out(
        kind in "scatter|line",
        log: bool,
        points in prop::collection::vec((value(), value()), 0..12),
    ) {
        let mut lines: String = points.iter().map(|(x, y)| format!("\t{x}\t{y}\n")).collect();
        lines += if log { "\t1\t1\nlog\ty\n" } else { "\t1\t1\n" };
        let kept = 1 + points.iter().filter(|(x, y)| has_a_place(x, false) && has_a_place(y, log)).count();
        let both @ [html, svg] = &drawn(&kind, &lines);
        assert_all_is_inside(both);
        prop_assert_eq!([html.matches("<circle").count(), blue(svg, "<circle")], [kept; 2]);
        prop_assert_eq!(said_to_be_left_out(&html.replace(' ', "")), points.len() + 1 - kept);
        prop_assert_eq!(svg.contains("left out"), kept <= points.len());
        prop_assert!(all(html, "data-axis").iter().filter(|&&axis| axis == "x").count() > 2);
    }

    #[test]
    fn every_bar_is_drawn_and_named(
        log: bool,
        bars in prop::collection::vec(("a|b|[a-zW]{1,9}|[a-z]{60}|[石取遊戲]{1,30}", value()), 0..25),
    ) {
        let mut lines: String = bars.iter().map(|(name, y)| format!("\t{name}\t{y}\n")).collect();
        lines += if log { "\tone\t1\nlog\ty\n" } else { "\tone\t1\n" };
        let kept = 1 + bars.iter().filter(|(_, y)| has_a_place(y, log)).count();
        let both @ [html, svg] = &drawn("bar", &lines);
        assert_all_is_inside(both);
        let upright: usize = all(html, "d").iter().map(|path| path.matches('z').count()).sum();
        prop_assert_eq!([upright + html.matches("<rect").count(), blue(svg, "<rect")], [kept; 2]);
        for (name, _) in &bars {
            let times = bars.iter().filter(|bar| bar.0 == *name).count();
            prop_assert!(all(html, "data-text").iter().filter(|&text| text == name).count() >= times);
            prop_assert!(words(svg).contains(name), "{name} in {svg}");
        }
    }

    #[test]
    fn every_cell_is_inside_the_map_or_said_to_be_left_out(
        corner in select(vec![0, 7, 4_000_000_000u32]),
        cells in (1..200u32, 1..200u32, 0..8u32).prop_flat_map(|(across, up, shift)| {
            prop::collection::btree_map((0..across, 0..(up >> shift).max(1)), value(), 0..20)
        }),
    ) {
        let line = |((x, y), value): (&(u32, u32), _)| format!("\t{}\t{y}\t{value}\n", corner + x + 1);
        let lines = cells.iter().map(line).collect::<String>() + &format!("\t{corner}\t0\t1\n");
        let left_out = cells.values().filter(|value| !has_a_place(value, false)).count();
        let both @ [html, svg] = &drawn("heat", &lines);
        assert_all_is_inside(both);
        let runs = all(html, "d").into_iter().flat_map(|path| path.split('M').skip(1));
        let filled = runs.map(|run| numbers(run)[2] as usize).sum::<usize>() + html.matches("<polygon").count();
        // The file also has a background, and six shades in its key.
        prop_assert_eq!([filled, svg.matches("<rect").count() - 7], [cells.len() + 1 - left_out; 2]);
        prop_assert_eq!(said_to_be_left_out(&html.replace(' ', "")), left_out);
    }

    #[test]
    fn whole_numbers_are_exact(number: i128, shift in 0..120u32) {
        let digits = (number >> shift).to_string();
        let written = digits.replace('-', "−");
        for (kind, line) in [("bar", format!("\ta\t{digits}\n")), ("heat", format!("\t0\t0\t{digits}\n"))] {
            let [html, svg] = drawn(kind, &line);
            prop_assert!(all(&html, "aria-label")[0].contains(&format!(" {written}")), "{html}");
            prop_assert!(digits.len() > 20 || words(&svg).contains(&written), "{svg}");
        }
    }
}

#[test]
fn a_fraction_never_passes_for_a_whole_number() {
    let [html, _] = drawn("line", "\t1\t1871536.25\n\t2\t0.9999999\n\t3\t0.333333333\n");
    assert_eq!(
        all(&html, "aria-label"),
        ["A line chart. 1, 1871536.2; 2, 0.9999999; 3, 0.333333."]
    );
}

#[test]
fn names_that_an_axis_has_no_room_for_are_counted() {
    let lines: String = (0..365).map(|day| format!("\tday {day}\t{}\n", day % 7)).collect();
    for markup in drawn("line", &lines) {
        assert!(markup.contains("room for only 1 in 23 of the 365 names"), "{markup}");
    }
}

#[test]
fn a_guess_map_says_when_it_has_only_part_of_the_game() {
    let still = |piles: usize| {
        let mut table = GameTable { start: piles - 1, ..GameTable::default() };
        for pile in 0..piles {
            table.push(pile.to_string(), Vec::from_iter(pile.checked_sub(1)), String::new());
        }
        GuessMap::of_table("pile", &table.into()).still.0
    };
    assert!(still(121).contains("the smallest 105 of the game’s 121 positions"));
    assert!(!still(105).contains("smallest"));
}
