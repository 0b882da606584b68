//! The map or list on which a reader paints a guess at the P-positions.

use std::collections::HashSet;
use std::rc::Rc;

use chomp_games::{OtherGame, game_table::GameTable};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::Scene;

/// What the widget `guess-map` needs.
pub struct GuessMap {
    /// Its `data-config`.
    pub config: Value,
    /// The positions, with none painted.
    pub still: Markup,
}

type Point = (usize, usize);

/// How many piles stand in a line. Four would give the pattern away.
const LINE: usize = 7;
/// A larger game is cut down to these, so that each position is large enough to press.
const LARGEST_PILE: usize = 15 * LINE - 1;
const LARGEST_PAIR: usize = 20;
const MOST_LISTED: usize = 60;

impl GuessMap {
    /// All that play can reach from a position, if two numbers describe the game.
    pub fn of_built_in(game: &OtherGame) -> Option<GuessMap> {
        let cells: Vec<_> = game.map()?.into_iter().map(|(at, game)| (at, at, game)).collect();
        let titles = game.axes();
        let still = map(&cells, titles, titles[1].is_empty());
        Some(GuessMap { config: json!({ "game": game.to_string() }), still })
    }

    /// A map if each name is one number or a pair, and otherwise a list. Of a large game it has the
    /// smallest positions. Every move from one of those stays among them.
    pub fn of_table(name: &str, table: &Rc<GameTable>) -> GuessMap {
        let points = points(table);
        let on_map = points.as_ref().map(|(points, is_pile)| within_map(table, points, *is_pile));
        let on_map = on_map.filter(|chosen| chosen.len() > 1);
        let points = points.filter(|_| on_map.is_some());
        let chosen = on_map.unwrap_or_else(|| nearest_the_end(table));

        // The page knows a position by its index in the smaller table, which keeps their order.
        let game = |index| OtherGame::in_table(name, table, index);
        let place = |index| (chosen.iter().filter(|&&other| other < index).count(), 0);
        let still = match points {
            Some((points, is_pile)) => {
                let mut cells: Vec<_> = chosen
                    .iter()
                    .map(|&index| (place(index), points[index], game(index)))
                    .collect();
                cells.sort_by_key(|&(_, (x, y), _)| (x + y, y));
                map(&cells, [&table.axes[0], if is_pile { "" } else { &table.axes[1] }], is_pile)
            }
            None => list(chosen.iter().map(|&index| (place(index), game(index)))),
        };
        let (shown, all) = (chosen.len(), table.entries.len());
        let still = html! {
            (still)
            @if shown < all {
                p.chomp-caption { "These are the smallest " (shown) " of the game’s " (all) " positions." }
            }
        };
        let config = json!({ "game": name, "table": table.part(&chosen).to_string() });
        GuessMap { config, still }
    }
}

/// The one or two numbers in each position's name, and whether it is one. No two may be the same.
fn points(table: &GameTable) -> Option<(Vec<Point>, bool)> {
    let numbers = |name: &str| {
        let runs = name.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty());
        // `0110` is a row of things, and `-1` has no place on a map.
        let is_negative = name.starts_with('-') || name.contains(",-") || name.contains(" -");
        let is_number = |run: &str| !is_negative && (run == "0" || !run.starts_with('0'));
        runs.map(|run| run.parse().ok().filter(|_| is_number(run))).collect::<Option<Vec<usize>>>()
    };
    let is_pile = numbers(&table.entries[table.start].name)?.len() == 1;
    let point = |name: &str| match numbers(name)?[..] {
        [x] if is_pile => Some((x, 0)),
        [x, y] if !is_pile => Some((x, y)),
        _ => None,
    };
    let points: Vec<_> = table.entries.iter().map(|it| point(&it.name)).collect::<Option<_>>()?;
    (points.iter().collect::<HashSet<_>>().len() == points.len()).then_some((points, is_pile))
}

/// The positions from which play never leaves the largest map.
fn within_map(table: &GameTable, points: &[Point], is_pile: bool) -> Vec<usize> {
    let (largest, mut stays) = (if is_pile { LARGEST_PILE } else { LARGEST_PAIR }, Vec::new());
    for (entry, &(x, y)) in table.entries.iter().zip(points) {
        stays.push(x.max(y) <= largest && entry.moves.iter().all(|&left| stays[left]));
    }
    (0..stays.len()).filter(|&index| stays[index]).collect()
}

/// The positions whose longest games are shortest, in that order.
fn nearest_the_end(table: &GameTable) -> Vec<usize> {
    let mut longest: Vec<usize> = Vec::new();
    for entry in &table.entries {
        longest.push(entry.moves.iter().map(|&left| longest[left] + 1).max().unwrap_or(0));
    }
    let mut indices: Vec<_> = (0..longest.len()).collect();
    indices.sort_by_key(|&index| longest[index]);
    indices.truncate(MOST_LISTED);
    indices
}

/// Each cell has the place by which the page knows it, its point on the map, and its position.
fn map(cells: &[(Point, Point, OtherGame)], titles: [&str; 2], is_line: bool) -> Markup {
    let (xs, ys) = (cells.iter().map(|cell| cell.1.0), cells.iter().map(|cell| cell.1.1));
    let [left, right, top] = [xs.clone().min(), xs.max(), ys.max()].map(Option::unwrap_or_default);
    html! {
        .chomp-paint data-x=(titles[0]) data-y=(titles[1]) style={ "--across:" (if is_line { LINE } else { right - left + 2 }) } {
            div {
                @for (place, (x, y), game) in cells {
                    @let (row, column) = if is_line { (x / LINE - left / LINE + 1, x % LINE + 1) } else { (top - y + 1, x - left + 2) };
                    i data-place={ (place.0) "," (place.1) } data-name=(game.in_words()) data-text=[is_line.then_some(x)]
                        style={ "grid-area:" (row) "/" (column) } {}
                }
                @if !is_line {
                    @for y in 0..=top { b data-text=(y) style={ "grid-area:" (top - y + 1) "/1" } {} }
                    @for x in left..=right { b data-text=(x) style={ "grid-area:" (top + 2) "/" (x - left + 2) } {} }
                }
            }
        }
    }
}

fn list(cells: impl Iterator<Item = (Point, OtherGame)>) -> Markup {
    html! {
        .chomp-paint-list {
            @for (place, game) in cells {
                div data-place={ (place.0) "," (place.1) } data-name=(game.in_words()) {
                    @if game.picture().is_some() { (Scene::new(&game)) }
                    code { (game.position()) }
                }
            }
        }
    }
}
