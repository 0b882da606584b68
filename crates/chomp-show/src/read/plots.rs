//! Reading a line, scatter or bar chart.

use std::collections::HashMap;

use super::number::{LARGEST, scale_rule};
use super::{LONGEST_TEXT, Line, Number, Reading, Room, shortened};

/// Each has a shape of its own.
const MOST_SERIES: usize = 6;
/// More bars at numbers than this stand on an axis of numbers, as in a histogram.
const MOST_NUMBERED_BARS: usize = 12;

/// The words around a chart. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    /// The line above it.
    pub title: String,
    /// The name of the horizontal axis.
    pub x: String,
    /// The name of the vertical axis.
    pub y: String,
}

/// How a chart draws its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Joined.
    Line,
    /// Apart.
    Scatter,
    /// As bars.
    Bar,
}

/// A chart, with at least one point.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// How it is drawn.
    pub style: Style,
    /// Its title and axes.
    pub words: Words,
    /// Whether `y` is on a log scale. Every `y` is then above 0.
    pub log: bool,
    /// If there are any, each `x` is an index of these.
    pub names: Vec<String>,
    /// How much of the `x` axis the bars of one `x` share.
    pub bar_room: f64,
    /// Its points.
    pub series: Vec<Series>,
    /// The points that have no place on the scale, as the program printed them.
    pub left_out: Vec<String>,
}

/// Points of one colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    /// Its name in the key. It is empty only if the chart has no other series.
    pub name: String,
    /// All finite.
    pub points: Vec<(Number, Number)>,
}

/// A point as it was printed.
struct Printed<'a> {
    series: usize,
    x: &'a str,
    y: &'a str,
}

pub(super) fn chart(style: Style, lines: &[Line], room: &mut Room) -> Reading<Plot> {
    let (words, _) = words(lines, room)?;
    let log = lines.iter().any(|line| line[0] == "log");
    let (mut series, printed) = series(lines)?;
    let numbers: Option<Vec<_>> = printed.iter().map(|point| Number::read(point.x).ok()).collect();
    let spacing = match (&numbers, style) {
        (Some(numbers), Style::Bar) => spacing(&printed, numbers),
        _ => None,
    };
    let (names, xs) = match numbers {
        Some(numbers) if style != Style::Bar || spacing.is_some() => (Vec::new(), numbers),
        numbers => named(style, &printed, numbers.as_deref()),
    };
    let mut left_out = Vec::new();
    for (point, x) in printed.iter().zip(xs) {
        let y = Number::read(point.y)?;
        if x.fits() && y.fits() && (!log || y.value >= 1.0 / LARGEST) {
            series[point.series].points.push((x, y));
        } else {
            left_out.push(format!("({}, {})", shortened(point.x, 20), shortened(point.y, 20)));
        }
    }
    if left_out.len() == printed.len() {
        return Err(format!("none of its points can be drawn, because {}", scale_rule(log)));
    }
    Ok(Plot { style, words, log, names, bar_room: spacing.unwrap_or(1.0), series, left_out })
}

/// The series, still empty, and the points that belong in them.
fn series<'a>(lines: &[Line<'a>]) -> Reading<(Vec<Series>, Vec<Printed<'a>>)> {
    let (mut names, mut printed) = (vec![""], Vec::new());
    for line in lines {
        let series = names.len() - 1;
        match line[..] {
            ["name", name] => names[series] = name,
            ["and", name] => names.push(name),
            ["", x, y] => printed.push(Printed { series, x, y }),
            ["", ..] => return Err("each point of a chart must be a pair, (x, y)".into()),
            _ => {}
        }
    }
    if names.len() > MOST_SERIES {
        return Err(format!("a chart may have at most {MOST_SERIES} sets of points"));
    }
    let series = names.iter().enumerate().map(|(index, name)| match name.trim() {
        "" if names.len() > 1 => format!("set {}", index + 1),
        name => shortened(name, LONGEST_TEXT),
    });
    Ok((series.map(|name| Series { name, points: Vec::new() }).collect(), printed))
}

/// The least distance between bars at these numbers, if they suit an axis of numbers. They must be
/// many, close together, and not on top of each other.
fn spacing(printed: &[Printed], numbers: &[Number]) -> Option<f64> {
    let mut bars: Vec<_> =
        numbers.iter().zip(printed).map(|(x, point)| (x.value + 0.0, point.series)).collect();
    bars.sort_by(|a, b| a.0.total_cmp(&b.0));
    if bars.windows(2).any(|pair| pair[0] == pair[1]) || !numbers.iter().all(|x| x.fits()) {
        return None;
    }
    bars.dedup_by_key(|bar| bar.0);
    let gap = bars.windows(2).map(|pair| pair[1].0 - pair[0].0).fold(LARGEST, f64::min);
    let (first, last) = (bars[0].0, bars[bars.len() - 1].0);
    let is_close = (last - first) / gap <= 4.0 * bars.len() as f64;
    let is_apart = gap > first.abs().max(1e-280) * 1e-12;
    (bars.len() > MOST_NUMBERED_BARS && is_close && is_apart).then_some(gap)
}

/// The names along the axis, and the index of each point's name.
fn named(
    style: Style,
    printed: &[Printed],
    numbers: Option<&[Number]>,
) -> (Vec<String>, Vec<Number>) {
    let mut order: Vec<_> = (0..printed.len()).collect();
    // Bars at numbers stand in their order, even when they come from a `HashMap`.
    if let Some(numbers) = numbers {
        order.sort_by(|&a, &b| numbers[a].order(&numbers[b]));
    }
    let (mut names, mut xs) = (Vec::new(), vec![Number::from(0.0); printed.len()]);
    let mut places = HashMap::<&str, (Vec<usize>, [usize; MOST_SERIES])>::new();
    for index in order {
        let Printed { series, x, .. } = printed[index];
        let (places, taken) = places.entry(x).or_default();
        if taken[series] == places.len() {
            places.push(names.len());
            names.push(shortened(x, LONGEST_TEXT));
        }
        xs[index] = Number::from(places[taken[series]] as f64);
        // A second bar of the same name needs a place of its own, or it would cover the first.
        taken[series] += usize::from(style == Style::Bar);
    }
    (names, xs)
}

/// The words, and the lines that are points.
pub(super) fn words<'a>(lines: &'a [Line], room: &mut Room) -> Reading<(Words, Vec<&'a Line<'a>>)> {
    let (mut words, mut rows) = (Words::default(), Vec::new());
    let short = |text| shortened(text, LONGEST_TEXT);
    for line in lines {
        match line[..] {
            ["title", title] => words.title = short(title),
            ["axes", x, y] => (words.x, words.y) = (short(x), short(y)),
            ["", ..] => rows.push(line),
            _ => {}
        }
    }
    if rows.is_empty() {
        return Err("the chart has no points".into());
    }
    room.points.take(rows.len())?;
    room.charts.take(1)?;
    Ok((words, rows))
}
