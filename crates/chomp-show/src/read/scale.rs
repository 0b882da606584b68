//! The range and the ticks of an axis. The page's charts and the SVG files both use them.

use std::ops::{Range, RangeInclusive};

use super::Number;
use super::number::{rounded, written};

/// How many digits fit across a phone, for a plot and the ticks on its left together.
pub const PHONE_WIDTH: f64 = 39.0;

/// About how wide a text is, counted in digits. The font is the reader's, so nothing can measure it.
pub fn text_width(text: &str) -> f64 {
    let width = |sign: char| match sign {
        '.' | ',' | ' ' | '^' | 'i' | 'j' | 'l' => 0.5,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.6,
        // Chinese, Japanese, Korean and emoji.
        '\u{2e80}'.. => 2.0,
        _ if sign.is_uppercase() => 1.25,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// How numbers are laid along an axis.
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    /// The values at its two ends, or their powers of ten on a log scale.
    pub range: Range<f64>,
    /// Whether it is a log scale.
    pub log: bool,
    /// The values that are marked, each with its text.
    pub ticks: Vec<(f64, String)>,
}

impl Scale {
    /// One named place after another, at 0, 1, 2 and so on.
    pub fn names(names: impl IntoIterator<Item = String>) -> Scale {
        let ticks: Vec<_> = (0..).map(f64::from).zip(names).collect();
        Scale { range: -0.5..ticks.len().max(1) as f64 - 0.5, log: false, ticks }
    }

    /// Any numbers at all. If they are `whole`, so are the ticks.
    pub(super) fn spanning(span: RangeInclusive<f64>, whole: bool) -> Scale {
        let (least, most) = span.into_inner();
        // An axis that nearly reaches zero misleads if it stops short.
        let least = if least > 0.0 && least < most / 4.0 { 0.0 } else { least };
        let size = least.abs().max(most.abs());
        let is_flat = most - least <= (size * 1e-12).max(1e-305);
        let pad = if is_flat { (size * 0.1).max(if whole { 1.0 } else { 1e-300 }) } else { 0.0 };
        let (least, most) = (least - pad, most + pad);
        let rough = ((most - least) / 7.0).max(if whole { 1.0 } else { 0.0 });
        let unit = 10f64.powf(rough.log10().floor());
        let step = unit * [1.0, 2.0, 5.0].into_iter().find(|n| n * unit >= rough).unwrap_or(10.0);
        let is_plain = step > 5e-6 && (size < 1e7 || step < 1e6);
        let steps = (least / step - 1e-9).ceil() as i64..=(most / step + 1e-9).floor() as i64;
        let ticks = steps.map(|n| rounded(n as f64 * step, 14));
        let ticks = ticks.map(|tick| (tick, written(tick, is_plain))).collect();
        let margin = (most - least) * 0.03;
        let start = if least == 0.0 { 0.0 } else { least - margin };
        Scale { range: start..most + margin, log: false, ticks }
    }

    /// A log scale that holds any numbers above zero.
    pub(super) fn spanning_powers(span: RangeInclusive<f64>) -> Scale {
        let least = span.start().log10().floor();
        let most = span.end().log10().ceil().max(least + 1.0);
        let every = ((most - least) / 7.0).ceil() as i32;
        let powers = (least as i32..=most as i32).filter(|power| power % every == 0);
        let is_plain = least >= -3.0 && most <= 5.0;
        let ticks = powers.map(|power| match 10f64.powi(power) {
            tick if is_plain || power == 0 => (tick, Number::from(tick).to_string()),
            tick => (tick, format!("10^{power}")),
        });
        let margin = (most - least) * 0.03;
        Scale { range: least - margin..most + margin, log: true, ticks: ticks.collect() }
    }

    /// With only as many ticks as fit in this many digits. Two stay, or they would give no scale.
    pub(super) fn thinned(mut self, room: f64) -> Scale {
        let count = self.ticks.len();
        if let [(first, _), (second, _), ..] = self.ticks[..] {
            let gap = room * (self.fraction(second) - self.fraction(first));
            let every = ((self.widest_tick() + 1.0) / gap).ceil() as usize;
            self.ticks = self.ticks.into_iter().step_by(every.clamp(1, count - 1)).collect();
        }
        self
    }

    /// The [width](text_width) of its widest tick.
    pub fn widest_tick(&self) -> f64 {
        self.ticks.iter().map(|(_, text)| text_width(text)).fold(0.0, f64::max)
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn fraction(&self, value: f64) -> f64 {
        let value = if self.log { value.log10() } else { value };
        (value - self.range.start) / (self.range.end - self.range.start)
    }

    /// The value that a bar starts from.
    pub fn floor(&self) -> f64 {
        if self.log { 10f64.powf(self.range.start) } else { 0.0 }
    }
}

/// From the least of the values to the greatest.
pub(super) fn span(values: impl Iterator<Item = f64>) -> RangeInclusive<f64> {
    let (least, most) = values.fold((f64::MAX, f64::MIN), |(a, b), x| (a.min(x), b.max(x)));
    least..=most
}
