//! Bar charts, ready made.

use super::{Axis, Chart, Ink, Side, Track};

/// Upright bars with short names, such as bands of marks, each with its count above it.
///
/// ```
/// let html = chomp_figures::chart::histogram("mark", "students", &[("0–4", 2), ("5–9", 7)]);
/// assert!(html.contains("students by mark. 0–4: 2; 5–9: 7."));
/// ```
pub fn histogram(names_title: &str, counts_title: &str, bars: &[(&str, usize)]) -> String {
    let most = bars.iter().map(|(_, count)| *count).max().unwrap_or(0) as f64;
    let names = Axis::names(names_title, bars.iter().map(|(name, _)| name));
    let mut chart = Chart::new(names, Axis::amounts(counts_title, most * 1.08));
    chart.proportion = 0.5;
    let tops = || (0..).zip(bars).map(|(x, (_, count))| (f64::from(x), *count as f64));
    chart.grid().boxes(Ink::P, tops().map(|(x, y)| [(x - 0.42, 0.0), (x + 0.42, y)]));
    for top in tops().filter(|&(_, count)| count > 0.0) {
        chart.label(Ink::Text, top, Side::Above, &top.1.to_string());
    }
    let listed: Vec<_> = bars.iter().map(|(name, count)| format!("{name}: {count}")).collect();
    chart.html(&format!("{counts_title} by {names_title}. {}.", listed.join("; ")))
}

/// Lying bars with long names, such as questions, on a scale from 0 to at least `most`.
///
/// ```
/// let html = chomp_figures::chart::bar_chart("mean mark, %", 100.0, &[("Two rows", 62.4)]);
/// assert!(html.contains("mean mark, %. Two rows: 62."));
/// ```
pub fn bar_chart(title: &str, most: f64, bars: &[(&str, f64)]) -> String {
    let most = bars.iter().fold(most, |most, &(_, length)| most.max(length));
    let mut chart = Chart::in_rows("", Axis::amounts(title, most));
    for &(name, length) in bars {
        chart.row(name, &format!("{length:.0}"), [(Ink::P, Track::Bar(length.max(0.0)))]);
    }
    let listed: Vec<_> = bars.iter().map(|(name, length)| format!("{name}: {length:.0}")).collect();
    chart.html(&format!("{title}. {}.", listed.join("; ")))
}
