//! Maps of the positions that two numbers describe.

use chomp_core::Position;
use chomp_solver::{Solver, TooLarge};

use super::{Figure, Mark};
use crate::chart::{Axis, Chart, Ink, Point, Shape};

pub(crate) const P_KEY: &str = "P: the mover loses";
pub(crate) const N_KEY: &str = "N: the mover wins";

/// L-shaped positions, by how far each arm reaches beyond the poison.
pub(super) fn arms(size: usize) -> Result<Figure, TooLarge> {
    let chart = Chart::map(
        Axis::cells("arm along the poison’s row", 0..=size),
        Axis::cells("arm along the poison’s column", 0..=size),
    );
    let pairs = (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column)));
    let rows = |row: usize, column| [vec![row + 1], vec![1; column]].concat();
    let (chart, marks) = lattice(chart, pairs, rows)?;
    Ok(Figure {
        caption: format!("Every L with arms of up to {size} squares, not counting the poison."),
        description: describe("L-shaped positions by the lengths of their two arms", &marks),
        chart,
        marks,
    })
}

/// Positions of one or two rows, by the lengths of the rows.
pub(super) fn two_rows(size: usize) -> Result<Figure, TooLarge> {
    let chart = Chart::map(
        Axis::cells("length of the poison’s row", 1..=size),
        Axis::cells("length of the other row", 0..=size),
    );
    let pairs = (1..=size).flat_map(|first| (0..=first).map(move |second| (first, second)));
    let (chart, marks) = lattice(chart, pairs, |first, second| vec![first, second])?;
    Ok(Figure {
        caption: format!("Every position that fits in 2×{size}."),
        description: describe("two-row positions by the lengths of their rows", &marks),
        chart,
        marks,
    })
}

/// Solves the position at each pair of numbers, and marks it P or N.
fn lattice(
    mut chart: Chart,
    pairs: impl Iterator<Item = (usize, usize)>,
    rows: impl Fn(usize, usize) -> Vec<usize>,
) -> Result<(Chart, Vec<Mark>), TooLarge> {
    let mut solver = Solver::new();
    let mut marks = Vec::new();
    for (x, y) in pairs {
        let position = Position::new(rows(x, y)).expect("the pairs describe staircases");
        let winning_bites = solver.winning_bites(&position)?;
        marks.push(Mark { point: (x as f64, y as f64), position, winning_bites, note: None });
    }
    let points = |lost| marks.iter().filter(move |m| is_p(m) == lost).map(|mark| mark.point);
    p_and_n(&mut chart, points(true), points(false));
    Ok((chart, marks))
}

pub(crate) fn p_and_n(
    chart: &mut Chart,
    p: impl Iterator<Item = Point>,
    n: impl Iterator<Item = Point>,
) {
    let step = chart.step();
    chart
        .marks(Ink::N, Shape::Cross, step * 0.09, n)
        .marks(Ink::P, Shape::Dot, step * 0.3, p)
        .key(Ink::P, Shape::Dot, P_KEY)
        .key(Ink::N, Shape::Cross, N_KEY);
}

fn is_p(mark: &Mark) -> bool {
    mark.winning_bites.is_empty()
}

fn describe(subject: &str, marks: &[Mark]) -> String {
    let pair = |mark: &Mark| format!("{} and {}", mark.point.0, mark.point.1);
    let lost: Vec<_> = marks.iter().filter(|mark| is_p(mark)).map(pair).collect();
    format!(
        "A map of {} {subject}. The P-positions are at {}. All the others are N-positions.",
        marks.len(),
        lost.join("; ")
    )
}
