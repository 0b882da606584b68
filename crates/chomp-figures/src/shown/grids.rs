//! A reader's heat map or map of positions.

use std::collections::BTreeMap;

use chomp_show::read::{self, Grid, GridLayout, Number};

use super::{first_few, introduce};
use crate::chart::{Axis, Chart, Ink, Shape, Side};
use crate::figures::{Figure, Mark, lattices};

/// The eye tells no more apart, and each is a layer of its own.
const SHADES: f64 = 32.0;

fn empty<T>(grid: &Grid<T>, layout: &GridLayout) -> Chart {
    let (x, y) = (layout.x.clone(), layout.y.clone());
    let chart = Chart::with_square_cells(Axis::of(&grid.words.x, x), Axis::of(&grid.words.y, y));
    let mut chart = chart.cells_of_at_most(layout.cell);
    for (point, text) in &layout.inner_ticks {
        chart.inner_tick(*point, text);
    }
    chart
}

fn fill(chart: &mut Chart, ink: Ink, places: impl IntoIterator<Item = (usize, usize)>) {
    let mut places = Vec::from_iter(places);
    places.sort_unstable_by_key(|&(column, row)| (row, column));
    chart.cells(ink, places);
}

pub(super) fn heat_map(grid: &Grid<Number>) -> Figure {
    let widest = grid.widest_value();
    let layout = grid.layout(widest);
    let (mut chart, mut levels) = (empty(grid, &layout), BTreeMap::<u8, Vec<_>>::new());
    let is_labelled = layout.phone_cell >= (widest + 0.5).max(2.0);
    for (at, value, shade) in grid.shades() {
        let level = (shade * SHADES).round();
        levels.entry(level as u8).or_default().push(at);
        if is_labelled {
            chart.label(
                Ink::OnShade(level / SHADES),
                layout.point(at),
                Side::Centre,
                &value.to_string(),
            );
        }
    }
    for (level, cells) in levels {
        let (ink, cells) = (Ink::Shade(f64::from(level) / SHADES), cells.into_iter());
        if is_labelled {
            let tile = |(x, y): (f64, f64)| [(x - 0.47, y - 0.47), (x + 0.47, y + 0.47)];
            chart.boxes(ink, cells.map(|at| tile(layout.point(at))));
        } else {
            fill(&mut chart, ink, cells.map(|at| layout.place(at)));
        }
    }
    chart.shade_key(&grid.key());
    let cells = first_few(grid.cells.iter(), |((x, y), value)| format!("{value} at {x} and {y}"));
    let description = format!("{} {cells}.", introduce("A heat map", &grid.words));
    Figure { chart, caption: grid.note().unwrap_or_default(), description, marks: Vec::new() }
}

pub(super) fn map(grid: &Grid<read::Mark>) -> Figure {
    let layout = grid.layout(0.0);
    let marks = grid.cells.iter().map(|(&at, (position, bites))| Mark {
        point: layout.point(at),
        position: position.clone(),
        winning_bites: bites.clone(),
        note: None,
    });
    Figure { marks: marks.collect(), ..outcomes(&grid.outcomes()) }
}

pub(super) fn outcomes(grid: &Grid<bool>) -> Figure {
    let layout = grid.layout(0.0);
    let mut chart = empty(grid, &layout);
    if layout.is_dense() {
        for (is_p, ink, key) in
            [(true, Ink::P, lattices::P_KEY), (false, Ink::Shade(0.0), lattices::N_KEY)]
        {
            fill(&mut chart, ink, grid.places(is_p).map(|at| layout.place(at)));
            chart.key(ink, Shape::Block, key);
        }
    } else {
        let points = |is_p| grid.places(is_p).map(|at| layout.point(at));
        lattices::p_and_n(&mut chart, points(true), points(false));
    }
    let lost = first_few(grid.places(true), |(x, y)| format!("{x} and {y}"));
    let found =
        if lost.is_empty() { "None is P".into() } else { format!("The P-positions are at {lost}") };
    let description = format!("{} {found}.", introduce("A map of positions", &grid.words));
    Figure { chart, caption: String::new(), description, marks: Vec::new() }
}
