//! Values for the chapters on three rows, the sieve and other games.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use chomp_core::{Position, Square};
use chomp_figures::three_rows;
use chomp_solver::{Opening, grundy};
use maud::{Markup, html};

use super::Value;
use crate::{directives::openings, html, page::Page};

pub(super) const VALUES: &[Value] = &[
    ("atlas-bites", atlas_bites),
    ("atlas-boards", atlas_boards),
    ("atlas-corner-wins", atlas_corner_wins),
    ("divisor-openings", divisor_openings),
    ("first-period", first_period),
    ("grundy", grundy),
    ("opening-width", opening_width),
    ("opening-widths", opening_widths),
    ("overhang", overhang),
    ("repeating-overhangs", repeating_overhangs),
    ("ruled-out", ruled_out),
    ("shorter-rows", shorter_rows),
    ("third-row", third_row),
];

/// Exactly so many whole numbers, with spaces between.
fn numbers<const N: usize>(text: &str) -> Result<[usize; N]> {
    let numbers: Option<Vec<_>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.with_context(|| format!("expected {N} whole numbers, with spaces between"))
}

fn list(third: usize) -> Result<&'static three_rows::List> {
    let longest = three_rows::LONGEST_THIRD;
    three_rows::lists()
        .get(third)
        .with_context(|| format!("the third row can have at most {longest} squares"))
}

fn p_position(list: &three_rows::List, (second, overhang): (usize, usize)) -> Result<Markup> {
    Ok(html::code(Position::new([second + overhang, second, list.third])?))
}

/// `chomp:shorter-rows 4 2`: the P-position with this second and third row.
fn shorter_rows(rows: &str, _: &mut Page) -> Result<Markup> {
    let [second, third] = numbers(rows)?;
    p_position(list(third)?, entry(second, third)?)
}

fn entry(second: usize, third: usize) -> Result<(usize, usize)> {
    let mark = list(third)?.marks().find(|mark| mark.0 == second);
    mark.context("no listed P-position has these shorter rows")
}

/// `chomp:overhang 4 2`: the overhang of that P-position.
fn overhang(rows: &str, _: &mut Page) -> Result<Markup> {
    let [second, third] = numbers(rows)?;
    Ok(html::number(entry(second, third)?.1))
}

/// `chomp:ruled-out 8 5 2`: with this second and third row, the overhangs whose lengths are taken
/// in the second of the three ways.
fn ruled_out(argument: &str, _: &mut Page) -> Result<Markup> {
    let [second, third, way] = numbers(argument)?;
    entry(second, third)?;
    let smaller: Vec<_> = match way {
        1 => (0..third).map(|s| (second, s)).collect(),
        2 => (third..second).map(|s| (s, third)).collect(),
        3 => (0..third).map(|s| (s, s)).collect(),
        _ => bail!("the last number chooses one of the three kinds of bite, so give 1, 2 or 3"),
    };
    let entries = smaller.into_iter().filter_map(|(second, third)| entry(second, third).ok());
    let overhangs: BTreeSet<_> = entries.filter_map(|(q, d)| (q + d).checked_sub(second)).collect();
    Ok(html! { @if overhangs.is_empty() { "none" } (html::join(overhangs, ", ")) })
}

/// `chomp:third-row 3`: the P-positions with this third row; the first four if they never stop.
fn third_row(third: &str, _: &mut Page) -> Result<Markup> {
    let list = list(numbers::<1>(third)?[0])?;
    let (shown, ending) = if list.stops_at().is_some() { (usize::MAX, "") } else { (4, " …") };
    let positions = list.marks().take(shown).map(|mark| p_position(list, mark));
    Ok(html! { (html::join(positions.collect::<Result<Vec<_>>>()?, "\u{2002}")) (ending) })
}

/// `chomp:repeating-overhangs 120`: the overhangs that this third row settles on.
fn repeating_overhangs(third: &str, _: &mut Page) -> Result<Markup> {
    let mut cycle = list(numbers::<1>(third)?[0])?.cycle().context("this list stops")?.to_vec();
    cycle.sort_unstable();
    Ok(html::list(cycle.iter().map(html::number)))
}

/// `chomp:first-period`: the shortest third row whose overhangs neither stop nor become constant.
fn first_period(argument: &str, _: &mut Page) -> Result<Markup> {
    ensure!(argument.is_empty(), "this value takes no argument");
    let wavers = |list: &&three_rows::List| list.cycle().is_some_and(|cycle| cycle.len() > 1);
    Ok(html::number(three_rows::lists().iter().find(wavers).context("none is listed")?.third))
}

fn widths(argument: &str) -> Result<Vec<usize>> {
    let [row, count] = numbers(argument)?;
    ensure!((2..=3).contains(&row), "the first number is a row, so give 2 or 3");
    ensure!((1..=100).contains(&count), "the second number is a count, so give one from 1 to 100");
    Ok(three_rows::openings_in(row).iter().take(count).map(|(width, _)| *width).collect())
}

/// `chomp:opening-widths 2 8`: the first 8 widths n for which 3×n is won in row 2.
fn opening_widths(argument: &str, _: &mut Page) -> Result<Markup> {
    Ok(html::join(widths(argument)?.iter().map(html::number), ", "))
}

/// `chomp:opening-width 2 100`: only the 100th of those.
fn opening_width(argument: &str, _: &mut Page) -> Result<Markup> {
    Ok(widths(argument)?.last().map(html::number).unwrap_or_default())
}

/// A table of openings, and the rest of the argument.
fn table<'a>(argument: &'a str, page: &Page) -> Result<(Vec<Opening>, &'a str)> {
    let (largest, rest) = argument.split_once(char::is_whitespace).unwrap_or((argument, ""));
    Ok((openings(&largest.parse()?, page)?, rest.trim()))
}

/// `chomp:atlas-boards 20x20 2`: how many boards of a table have two winning openings. Without
/// the last number, how many boards it has.
fn atlas_boards(argument: &str, page: &mut Page) -> Result<Markup> {
    let (boards, count) = table(argument, page)?;
    let count = if count.is_empty() { None } else { Some(numbers::<1>(count)?[0]) };
    let counts = |board: &&Opening| count.is_none_or(|count| board.bites.len() == count);
    Ok(html::number(boards.iter().filter(counts).count()))
}

/// `chomp:atlas-bites 10x42`: the winning openings of a table's largest board.
fn atlas_bites(largest: &str, page: &mut Page) -> Result<Markup> {
    let boards = openings(&largest.parse()?, page)?;
    Ok(html::list(boards.last().into_iter().flat_map(|board| &board.bites).map(html::code)))
}

/// `chomp:atlas-corner-wins 20x20`: the boards of a table that the far corner wins, leaving out
/// thin ones and those taller than they are wide.
fn atlas_corner_wins(largest: &str, page: &mut Page) -> Result<Markup> {
    let name_if_won = |Opening { rows, columns, bites }| {
        let is_won = bites.contains(&Square { row: rows, column: columns });
        (is_won && (3..=columns).contains(&rows)).then(|| format!("{rows}×{columns}"))
    };
    let boards: Vec<_> =
        openings(&largest.parse()?, page)?.into_iter().filter_map(name_if_won).collect();
    ensure!(!boards.is_empty(), "the far corner wins no such board in this table");
    Ok(html::list(boards))
}

/// `chomp:divisor-openings 72`: the winning first moves on a number of the form 2ᵃ3ᵇ.
fn divisor_openings(number: &str, page: &mut Page) -> Result<Markup> {
    let [number] = numbers(number)?;
    ensure!((2..=1_000_000).contains(&number), "give a number from 2 to 1,000,000");
    let side = |prime: usize| (0..).take_while(|&n| number.is_multiple_of(prime.pow(n))).count();
    let divisor = |s: Square| 2usize.pow(s.column as u32 - 1) * 3usize.pow(s.row as u32 - 1);
    let (row, column) = (side(3), side(2));
    if divisor(Square { row, column }) != number {
        bail!("{number} has a prime factor other than 2 and 3");
    }
    let bites = page.solver.winning_bites(&Position::rectangle(row, column))?;
    Ok(html::list(bites.into_iter().map(divisor).map(html::number)))
}

/// `chomp:grundy 3x4`: the Grundy value of a whole board.
fn grundy(board: &str, _: &mut Page) -> Result<Markup> {
    let board: Position = board.parse()?;
    ensure!(
        board.is_rectangle() && board.size() <= 100,
        "give a whole board of at most 100 squares"
    );
    let (rows, columns) = (board.height(), board.width());
    Ok(html::number(grundy::of_boards(rows, columns)[rows - 1][columns - 1]))
}
