//! A reader's line, scatter or bar chart.

use std::cmp::Reverse;

use chomp_show::read::{Arrangement, Number, Plot, PlotLayout, Series, Style};

use super::{first_few, introduce};
use crate::chart::{Axis, Chart, Ink, Shape, Side, Track};
use crate::figures::Figure;

const PENS: [(Ink, Shape); 6] = [
    (Ink::P, Shape::Dot),
    (Ink::N, Shape::Triangle),
    (Ink::Muted, Shape::Ring),
    (Ink::Text, Shape::Cross),
    (Ink::Shade(0.35), Shape::Block),
    (Ink::Shade(0.8), Shape::Frame),
];

pub(super) fn draw(plot: &Plot) -> Figure {
    let layout = plot.layout();
    let is_in_rows = layout.arrangement == Arrangement::Rows;
    let mut chart = if is_in_rows { in_rows(plot, &layout) } else { upright(plot, &layout) };

    let (kind, mut words) = (format!("{:?}", plot.style).to_lowercase(), plot.words.clone());
    if is_in_rows {
        (words.x, words.y) = (words.y, words.x);
    }
    let mut description = introduce(&format!("A {kind} chart"), &words);
    for (series, (ink, shape)) in plot.series.iter().zip(PENS) {
        if !series.name.is_empty() {
            let shape = match plot.style {
                Style::Bar => Shape::Block,
                _ if is_in_rows || is_crowd(plot, series) => Shape::Dot,
                _ => shape,
            };
            chart.key(ink, shape, &series.name);
            description += &format!(" For {}:", series.name);
        }
        let name = |x: Number| plot.names.get(x.value as usize).cloned().unwrap_or(x.to_string());
        let pairs = first_few(series.points.iter(), |&(x, y)| format!("{}, {y}", name(x)));
        description += &format!(" {}.", if pairs.is_empty() { "no points" } else { &pairs });
    }
    Figure { chart, caption: layout.notes.join(" "), description, marks: Vec::new() }
}

fn upright(plot: &Plot, layout: &PlotLayout) -> Chart {
    let mut x = Axis::of(&plot.words.x, layout.x.clone());
    x.is_turned = layout.arrangement == Arrangement::Turned;
    let mut chart = Chart::new(x, Axis::of(&plot.y_title(), layout.y.clone())).low();
    chart.grid();
    let mut all: Vec<_> = plot.series.iter().zip(PENS).enumerate().collect();
    // A crowd is drawn first, or it would bury the few.
    all.sort_by_key(|(_, (series, _))| {
        Reverse(is_crowd(plot, series).then_some(series.points.len()))
    });
    for (index, (series, (ink, shape))) in all {
        let radius = (6.0 / (series.points.len() as f64).sqrt()).clamp(0.6, 1.0);
        match plot.style {
            Style::Bar => bars(&mut chart, plot, layout, index),
            Style::Line if !series.has_marks() => chart.line(ink, series.places()),
            Style::Line => {
                chart.line(ink, series.places()).marks(ink, shape, radius, series.places())
            }
            Style::Scatter if is_crowd(plot, series) => chart.specks(ink, series.places()),
            Style::Scatter => chart.marks(ink, shape, radius, series.places()),
        };
    }
    chart
}

fn bars<'a>(chart: &'a mut Chart, plot: &Plot, layout: &PlotLayout, index: usize) -> &'a mut Chart {
    let (floor, mut corners) = (layout.y.floor(), Vec::new());
    for &(x, y) in &plot.series[index].points {
        let (left, right) = plot.bar(index, x.value);
        corners.push([(left, floor), (right, y.value)]);
        if layout.has_values {
            let top = ((left + right) / 2.0, y.value.max(floor));
            chart.label(Ink::Text, top, Side::Above, &y.to_string());
        }
    }
    chart.bars(PENS[index].0, corners)
}

fn in_rows(plot: &Plot, layout: &PlotLayout) -> Chart {
    let mut chart = Chart::in_rows(&plot.words.x, Axis::of(&plot.y_title(), layout.y.clone()));
    for row in plot.rows() {
        let tracks = row.values.iter().zip(PENS).map(|(values, (ink, _))| match values[..] {
            [end] if plot.style == Style::Bar => (ink, Track::Bar(end.value)),
            _ => (ink, Track::Dots(values.iter().map(|number| number.value).collect())),
        });
        chart.row(row.name, &row.summary(), tracks);
    }
    chart
}

fn count(plot: &Plot) -> usize {
    plot.series.iter().map(|series| series.points.len()).sum()
}

/// Whether its marks must be so small that they have no shape that the eye can tell.
fn is_crowd(plot: &Plot, series: &Series) -> bool {
    plot.style == Style::Scatter && count(plot) > 1000 && series.points.len() > 150
}
