//! Arranging a chart so that its names fit on a phone, and saying what it cannot show.

use super::number::left_out_note;
use super::scale::span;
use super::{Number, PHONE_WIDTH, Plot, Scale, Series, Style, shortened, text_width};

/// How many names fit side by side on a phone when they are turned to read upwards.
const MOST_TURNED: usize = 16;
/// The widest name that is turned, in digits.
const WIDEST_TURNED: f64 = 16.0;
/// How many names may each have a row of their own.
const MOST_ROWS: usize = 200;
/// More upright bars than this are each thinner than a pixel on a phone.
const MOST_BARS: usize = 300;
/// Among more points than this, a mark for each would only thicken a line.
const MOST_MARKS_ON_A_LINE: usize = 60;

/// How the ticks of `x` are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Side by side under the plot.
    Upright,
    /// Under the plot, turned to read upwards.
    Turned,
    /// The chart lies on its side. Each name has a row, and `y` runs across.
    Rows,
}

/// What a renderer needs in order to draw a [`Plot`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlotLayout {
    /// How the ticks of `x` are written.
    pub arrangement: Arrangement,
    /// The scale of `x`.
    pub x: Scale,
    /// The scale of `y`.
    pub y: Scale,
    /// Whether each upright bar has room for its value above it.
    pub has_values: bool,
    /// Sentences on whatever the picture does not show.
    pub notes: Vec<String>,
}

impl Plot {
    /// Its scales, and how its names are written.
    pub fn layout(&self) -> PlotLayout {
        let mut notes = Vec::from_iter(left_out_note("point", &self.left_out, self.log));
        notes.extend(self.covered());
        let mut y = self.y_scale();
        let room = PHONE_WIDTH - 1.0 - y.widest_tick();
        let (mut x, count) = (Scale::names(self.names.iter().cloned()), self.names.len());
        let is_turnable = self.style == Style::Line && x.widest_tick() <= WIDEST_TURNED;
        let arrangement = if count == 0 {
            x = self.x_scale().thinned(room);
            Arrangement::Upright
        } else if count as f64 * (x.widest_tick().max(1.0) + 0.6) <= room {
            Arrangement::Upright
        } else if count <= MOST_ROWS && !is_turnable {
            y = y.thinned(PHONE_WIDTH - 4.0);
            Arrangement::Rows
        } else {
            let every = count.div_ceil((room / 35.0 * MOST_TURNED as f64) as usize);
            let kept = x.ticks.iter().step_by(every);
            x.ticks = kept.map(|(at, name)| (*at, shortened(name, 24))).collect();
            if every > 1 {
                notes
                    .push(format!("The axis has room for only 1 in {every} of the {count} names."));
            }
            Arrangement::Turned
        };

        let bars = if self.style == Style::Bar { self.points().count() } else { 0 };
        let bar_width = room * (x.fraction(self.bar(0, 0.0).1) - x.fraction(self.bar(0, 0.0).0));
        let is_upright = bars > 0 && arrangement != Arrangement::Rows;
        let has_values =
            is_upright && self.points().all(|(_, y)| text_width(&y.to_string()) + 0.3 <= bar_width);
        if has_values {
            y.range.end += (y.range.end - y.range.start) * 0.08;
        }
        if is_upright && bars > MOST_BARS {
            notes.push(format!("With {bars} bars, some are hidden by their neighbours."));
        }
        PlotLayout { arrangement, x, y, has_values, notes }
    }

    /// Where a bar begins and ends, among the bars of the same `x`.
    pub fn bar(&self, series: usize, x: f64) -> (f64, f64) {
        let width = self.bar_room * 0.84 / self.series.len() as f64;
        let left = x - self.bar_room * 0.42 + width * series as f64;
        (left, left + width)
    }

    /// The title of the `y` axis.
    pub fn y_title(&self) -> String {
        format!("{} {}", self.words.y, if self.log { "(log scale)" } else { "" }).trim().into()
    }

    /// For each name, the values that each series has there.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let row = |name| Row { name, values: vec![Vec::new(); self.series.len()] };
        let mut rows: Vec<_> = self.names.iter().map(String::as_str).map(row).collect();
        for (index, series) in self.series.iter().enumerate() {
            series.points.iter().for_each(|&(x, y)| rows[x.value as usize].values[index].push(y));
        }
        rows
    }

    fn points(&self) -> impl Iterator<Item = (Number, Number)> {
        self.series.iter().flat_map(|series| series.points.iter().copied())
    }

    fn x_scale(&self) -> Scale {
        let xs = || self.points().map(|(x, _)| x.value);
        let half = if self.style == Style::Bar { self.bar_room / 2.0 } else { 0.0 };
        let ends = xs().flat_map(|x| [x - half, x + half]);
        Scale::spanning(span(ends), xs().all(|x| x.fract() == 0.0))
    }

    fn y_scale(&self) -> Scale {
        let ys = || self.points().map(|(_, y)| y.value);
        if self.log {
            return Scale::spanning_powers(span(ys()));
        }
        let floor = (self.style == Style::Bar).then_some(0.0);
        Scale::spanning(span(ys().chain(floor)), ys().all(|y| y.fract() == 0.0))
    }

    /// Sentences on the series and the points that cannot be seen.
    fn covered(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (index, Series { name, points }) in self.series.iter().enumerate() {
            let twin = self.series[index + 1..].iter().find(|later| later.points == *points);
            if points.is_empty() {
                notes.push(format!("“{name}” has no points to draw."));
            } else if let (Some(twin), Style::Line) = (twin, self.style) {
                notes.push(format!("“{name}” lies exactly under “{}”.", twin.name));
            }
        }
        if self.style == Style::Scatter {
            let bits = |number: Number| (number.value + 0.0).to_bits();
            let mut places: Vec<_> = self.points().map(|(x, y)| (bits(x), bits(y))).collect();
            places.sort_unstable();
            match places.windows(2).filter(|pair| pair[0] == pair[1]).count() {
                0 => {}
                1 => notes.push("1 point lies exactly under another.".into()),
                count => notes.push(format!("{count} points lie exactly under others.")),
            }
        }
        notes
    }
}

impl Series {
    /// Where its points are.
    pub fn places(&self) -> impl Iterator<Item = (f64, f64)> {
        self.points.iter().map(|(x, y)| (x.value, y.value))
    }

    /// Whether a line through it needs a mark at each point.
    pub fn has_marks(&self) -> bool {
        self.points.chunk_by(|a, b| a == b).count() <= MOST_MARKS_ON_A_LINE
    }
}

/// One name of a chart that lies on its side.
#[derive(Clone, Debug, PartialEq)]
pub struct Row<'a> {
    /// The name.
    pub name: &'a str,
    /// The values that each series has there.
    pub values: Vec<Vec<Number>>,
}

impl Row<'_> {
    /// The values to write beside the name: one for each series, with a dash where it has none.
    /// It is empty if a series has several.
    pub fn summary(&self) -> String {
        let one = |values: &Vec<Number>| match values[..] {
            [] => Some("–".to_owned()),
            [value] => Some(value.to_string()),
            _ => None,
        };
        self.values.iter().map(one).collect::<Option<Vec<_>>>().unwrap_or_default().join(", ")
    }
}
