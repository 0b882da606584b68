//! Reading a number, and writing it as a chart does.

use std::{cmp::Ordering, fmt};

use super::{Reading, shortened};

/// Past this, the arithmetic of an axis could overflow.
pub(super) const LARGEST: f64 = 1e300;
/// Up to this, an `f64` holds every whole number.
const LARGEST_EXACT: f64 = 9e15;

/// A number that a program printed. A whole number is displayed exactly, and any other to six
/// figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// As nearly as an `f64` can hold it.
    pub value: f64,
    /// The size of a whole number that `value` may have rounded.
    digits: Option<u128>,
}

impl Number {
    pub(super) fn read(field: &str) -> Reading<Number> {
        let wrong = |_| format!("“{}” is not a number", shortened(field, 20));
        let value: f64 = field.parse().map_err(wrong)?;
        let digits = || field.trim_start_matches('-').parse().ok();
        Ok(Number { value, digits: (value.abs() > LARGEST_EXACT).then(digits).flatten() })
    }

    /// Whether an axis can hold it.
    pub(super) fn fits(self) -> bool {
        self.value.abs() <= LARGEST
    }

    pub(super) fn order(&self, other: &Number) -> Ordering {
        let by_size = self.digits.cmp(&other.digits);
        let by_size = if self.value < 0.0 { by_size.reverse() } else { by_size };
        self.value.total_cmp(&other.value).then(by_size)
    }

    /// With all of its figures.
    pub(super) fn in_full(self) -> String {
        written(self.value, (1e-4..LARGEST_EXACT).contains(&self.value.abs()))
    }
}

impl From<f64> for Number {
    fn from(value: f64) -> Number {
        Number { value, digits: None }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Number { value, digits } = *self;
        let sign = if value < 0.0 { "-" } else { "" };
        f.write_str(&match digits {
            Some(digits) if digits % 10_000_000 == 0 => typeset(&format!("{sign}{digits:e}")),
            Some(digits) => typeset(&format!("{sign}{digits}")),
            None if value.fract() == 0.0 => written(value, value.abs() <= LARGEST_EXACT),
            None => {
                // A fraction gets as many figures as it needs not to pass for a whole number.
                let mut roundings = (6..17).map(|figures| rounded(value, figures));
                let near = roundings.find(|near| near.fract() != 0.0).unwrap_or(value);
                written(near, near.abs() >= 1e-4)
            }
        })
    }
}

pub(super) fn rounded(value: f64, figures: usize) -> f64 {
    format!("{value:.*e}", figures - 1).parse().unwrap_or(value)
}

/// `0.25` if it `is_plain`, and otherwise `2.5×10^-1`.
pub(super) fn written(value: f64, is_plain: bool) -> String {
    // Adding 0 turns −0 into 0.
    let value = value + 0.0;
    typeset(&if is_plain || value == 0.0 { value.to_string() } else { format!("{value:e}") })
}

fn typeset(number: &str) -> String {
    let text = number.replace('e', "×10^");
    text.strip_prefix('-').map_or(text.clone(), |rest| format!("−{rest}"))
}

/// The sentence on the points or cells that have no place on the scale, if there are any.
pub(super) fn left_out_note(what: &str, left_out: &[String], log: bool) -> Option<String> {
    let (count, listed) = (left_out.len(), left_out[..left_out.len().min(5)].join(", "));
    let subject = if count == 1 { format!("1 {what} is") } else { format!("{count} {what}s are") };
    let more = if count > 5 { format!(" and {} more", count - 5) } else { String::new() };
    (count > 0).then(|| format!("{subject} left out, because {}: {listed}{more}.", scale_rule(log)))
}

pub(super) fn scale_rule(log: bool) -> &'static str {
    match log {
        true => "a log scale holds only positive numbers, from 1e-300 to 1e300",
        false => "the scale holds only finite numbers, from −1e300 to 1e300",
    }
}
