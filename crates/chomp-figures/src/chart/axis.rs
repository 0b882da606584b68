//! An axis: its title, its range and its ticks.

use std::ops::{Range, RangeInclusive};

use chomp_show::read::Scale;
use plotters::coord::{ranged1d::Ranged, types::RangedCoordf64};

/// No more ticks than fit side by side on a phone.
const MOST_TICKS: usize = 11;

/// One side of a [`Chart`](super::Chart).
#[derive(Clone, Debug)]
pub struct Axis {
    pub(super) title: String,
    pub(super) scale: Scale,
    /// Whether its ticks are turned to read upwards.
    pub(crate) is_turned: bool,
}

impl Axis {
    /// Whole numbers, each in the middle of a cell of its own.
    pub fn cells(title: &str, numbers: RangeInclusive<usize>) -> Axis {
        let (first, last) = (*numbers.start() as f64, *numbers.end() as f64);
        let most = if last < 100.0 { MOST_TICKS } else { 7 };
        Axis::new(title, first - 0.5..last + 0.5, whole_ticks(first..last, most))
    }

    /// Amounts from zero to at least `most`.
    pub fn amounts(title: &str, most: f64) -> Axis {
        let end = if most.is_finite() { most.max(1.0) } else { 1.0 };
        Axis::new(title, 0.0..end * 1.04, whole_ticks(0.0..end, 7))
    }

    /// A log scale from 1 to at least `most`.
    pub fn powers_of_ten(title: &str, most: f64) -> Axis {
        let end = most.log10().ceil().clamp(1.0, 300.0);
        let ticks = whole_ticks(0.0..end, 7)
            .into_iter()
            .map(|(power, digits)| match power as i32 {
                0 => (1.0, "1".to_owned()),
                power => (10f64.powi(power), format!("10^{digits}")),
            })
            .collect();
        Axis::of(title, Scale { range: -0.03 * end..1.03 * end, log: true, ticks })
    }

    /// One named cell after another, at 0, 1, 2 and so on.
    pub fn names(title: &str, names: impl IntoIterator<Item = impl ToString>) -> Axis {
        Axis::of(title, Scale::names(names.into_iter().map(|name| name.to_string())))
    }

    /// The same axis, running the other way.
    pub fn reversed(mut self) -> Axis {
        self.scale.range = self.scale.range.end..self.scale.range.start;
        self
    }

    pub(crate) fn of(title: &str, scale: Scale) -> Axis {
        Axis { title: title.to_owned(), scale, is_turned: false }
    }

    fn new(title: &str, range: Range<f64>, ticks: Vec<(f64, String)>) -> Axis {
        Axis::of(title, Scale { range, log: false, ticks })
    }

    pub(super) fn length(&self) -> f64 {
        (self.scale.range.end - self.scale.range.start).abs()
    }
}

fn whole_ticks(range: Range<f64>, most: usize) -> Vec<(f64, String)> {
    RangedCoordf64::from(range)
        .key_points(most)
        .into_iter()
        .filter(|tick| (tick - tick.round()).abs() < 1e-9)
        .map(|tick| (tick.round(), format!("{}", tick.round().abs())))
        .collect()
}
