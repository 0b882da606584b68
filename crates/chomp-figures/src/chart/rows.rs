//! A chart that lies on its side. Each name has a row, which grows to hold the whole name.

use std::collections::BTreeSet;

use maud::html;

use super::{Axis, Chart, Ink};

/// What one series draws in a row.
pub(crate) enum Track {
    /// A bar that ends at this value.
    Bar(f64),
    /// A dot at each of these values.
    Dots(Vec<f64>),
}

impl Chart {
    /// An empty chart whose values run across.
    pub(crate) fn in_rows(names_title: &str, values: Axis) -> Chart {
        let mut chart = Chart::new(values, Axis::names(names_title, [""; 0])).low();
        chart.grid_of_rows();
        chart
    }

    /// A name with its values in words, and under them a track for each series.
    pub(crate) fn row(
        &mut self,
        name: &str,
        values: &str,
        tracks: impl IntoIterator<Item = (Ink, Track)>,
    ) {
        let scale = &self.x.scale;
        let thousandths = |value: f64| (scale.fraction(value) * 1000.0).round() as i32;
        let percent = |thousandths: i32| format!("{}%", f64::from(thousandths) / 10.0);
        self.rows.push(html! {
            .chomp-chart-row {
                div { span data-text=(name) {} b data-text=(values) {} }
                @for (ink, track) in tracks {
                    svg style={ "color:" (ink.css()) } {
                        @match track {
                            Track::Bar(value) => {
                                @let (from, to) = (thousandths(scale.floor()), thousandths(value));
                                // Even the shortest bar shows.
                                rect x=(percent(from.min(to))) width=(percent((to - from).abs().max(2)))
                                    height="100%" {}
                            }
                            Track::Dots(values) => {
                                @for at in values.into_iter().map(thousandths).collect::<BTreeSet<_>>() {
                                    circle cx=(percent(at)) cy="50%" r="4" {}
                                }
                            }
                        }
                    }
                }
            }
        });
    }
}
