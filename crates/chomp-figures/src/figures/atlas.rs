//! The atlas of openings: each board in miniature, with its winning bites taken out.

use chomp_core::{PoisonCorner, Position};
use chomp_solver::Opening;

use super::{Figure, Mark};
use crate::chart::{Axis, Chart, Ink, Point, Shape};

/// The side of a miniature, as a part of its cell.
const SIDE: f64 = 0.8;

/// A map of these boards, by columns and rows, the same way up as the boards themselves.
pub fn draw(openings: &[Opening], poison: PoisonCorner) -> Figure {
    let rows = openings.iter().map(|board| board.rows).max().unwrap_or(2);
    let columns = openings.iter().map(|board| board.columns).max().unwrap_or(2);
    let up = Axis::cells("rows", 2..=rows);
    let up = if poison == PoisonCorner::TopLeft { up.reversed() } else { up };
    let mut chart = Chart::map(Axis::cells("columns", 2..=columns), up);
    if rows > columns {
        // A tall atlas grows downwards, so that its boards and its ticks keep their room.
        chart = chart.cells_of_at_most((46.0 / (rows - 1) as f64).max(3.0));
    }

    let mut description = format!("A map of the boards from 2 by 2 to {rows} by {columns}.");
    let kinds = [
        (1..=1, Ink::Shade(0.4), "one winning opening"),
        (2..=2, Ink::P, "two winning openings"),
        (3..=usize::MAX, Ink::N, "three or more"),
    ];
    for (rings, (counts, ink, name)) in kinds.into_iter().enumerate() {
        let boards: Vec<_> = openings.iter().filter(|b| counts.contains(&b.bites.len())).collect();
        if boards.is_empty() {
            continue;
        }
        chart.areas(ink, boards.iter().map(|board| miniature(board)));
        description += &format!(" Boards with {name}: {}.", boards.len());
        if rings == 0 {
            chart.key(ink, Shape::Block, name);
            continue;
        }
        let shape = if rings == 1 { Shape::Ring } else { Shape::Frame };
        let radius = chart.step() * if rings == 1 { 0.62 } else { 0.7 };
        chart.marks(ink, shape, radius, boards.iter().map(|board| centre(board)));
        chart.key(ink, shape, name);
        let names: Vec<_> = boards.iter().map(|b| format!("{} by {}", b.rows, b.columns)).collect();
        description += &format!(" They are {}.", names.join(", "));
    }

    let mark = |board: &Opening| Mark {
        point: centre(board),
        position: Position::rectangle(board.rows, board.columns),
        winning_bites: board.bites.clone(),
        note: None,
    };
    let caption = format!("Every board up to {rows}×{columns}, with its winning openings cut out.");
    Figure { chart, caption, description, marks: openings.iter().map(mark).collect() }
}

fn centre(board: &Opening) -> Point {
    (board.columns as f64, board.rows as f64)
}

/// The outline of the board, squeezed into a square. Winning bites climb in row as they fall in
/// column, so each cuts one step.
fn miniature(board: &Opening) -> Vec<Point> {
    let (width, height) = centre(board);
    let mut corners = vec![(0.0, 0.0), (width, 0.0)];
    let mut edge = width;
    for bite in &board.bites {
        let (x, y) = ((bite.column - 1) as f64, (bite.row - 1) as f64);
        corners.extend([(edge, y), (x, y)]);
        edge = x;
    }
    corners.extend([(edge, height), (0.0, height)]);
    let squeeze = |at: f64, length: f64| length + SIDE * (at / length - 0.5);
    corners.into_iter().map(|(x, y)| (squeeze(x, width), squeeze(y, height))).collect()
}
