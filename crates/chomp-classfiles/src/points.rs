//! Points, kept in hundredths so that sums are exact and every page shows the same total.

use std::{fmt, iter::Sum};

use chomp_text::typed_value;
use serde::{Deserialize, Serialize};

/// A number of points, to two decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Points(u64);

/// Far more than any total, and far less than could overflow a sum.
const MOST_STORED: u64 = 1 << 40;

impl TryFrom<u64> for Points {
    type Error = &'static str;

    fn try_from(hundredths: u64) -> Result<Points, Self::Error> {
        (hundredths <= MOST_STORED).then_some(Points(hundredths)).ok_or("too many points")
    }
}

impl Points {
    /// The nearest hundredth. `None` for what is negative, huge or no number.
    pub fn new(points: f64) -> Option<Points> {
        (0.0..=1e6).contains(&points).then(|| Points((points * 100.0).round() as u64))
    }

    /// As a number.
    pub fn get(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// This share of the points, from 0 to 1.
    pub fn share(self, share: f64) -> Points {
        Points((self.0 as f64 * share.clamp(0.0, 1.0)).round() as u64)
    }

    /// What share of `whole` this is. All of nothing is all.
    pub fn over(self, whole: Points) -> f64 {
        if self >= whole { 1.0 } else { self.0 as f64 / whole.0 as f64 }
    }

    /// How many whole tenths of `whole` this is.
    pub fn tenths_of(self, whole: Points) -> usize {
        (10 * self.0).checked_div(whole.0).unwrap_or(0) as usize
    }

    /// Reads `2.5` or `2,5`, in any script's digits.
    pub fn parse(text: &str) -> Option<Points> {
        Points::new(typed_value(text).replace(',', ".").parse().ok()?)
    }

    /// As a learning system writes it, which may be `1,000.00`, `1.000,00` or `1 000,00`.
    pub fn in_table(cell: &str) -> Option<Points> {
        let cell = typed_value(cell).replace(char::is_whitespace, "");
        Points::parse(&cell).or_else(|| Points::parse(&cell.replacen([',', '.'], "", 1)))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        Points(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.get())
    }
}
