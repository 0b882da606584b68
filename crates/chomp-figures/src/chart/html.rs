//! The words of a chart, and the markup that holds it together.
//!
//! Ticks, labels and keys stand in attributes, which mdBook's search does not index.

use chomp_show::read::text_width;
use maud::{Markup, PreEscaped, html};

use super::{
    Axis, Chart, Ink, Point, Shape,
    layers::{BOLD, DASHED, draw, group, path},
};

const STYLE: &str = include_str!("chart.css");
/// The height of a chart where there is plenty of room, as `chart.css` has it, in digits.
const HEIGHT: f64 = 51.0;
/// Even around a narrow plot, the titles and the key get this many digits.
const NARROWEST: f64 = 24.0;

/// Where a label stands in relation to its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// On the point.
    Centre,
    /// Ending at the point.
    Left,
    /// Starting at the point.
    Right,
    /// Over the point.
    Above,
    /// Under the point.
    Below,
}

impl Chart {
    /// A few words inside the plot. They may end in a power of ten, written `10^19`.
    pub fn label(&mut self, ink: Ink, point: Point, side: Side, text: &str) -> &mut Chart {
        let (x, y) = self.place(point);
        let (text, power) = raised(text);
        let style = format!("left:{:.2}%;top:{:.2}%;color:{}", x * 100.0, y * 100.0, ink.css());
        self.labels.push(html! {
            span.chomp-chart-label data-side=(format!("{side:?}").to_lowercase())
                data-text=(text) data-power=[power] style=(style) {}
        });
        self
    }

    /// A tick that hangs from a point inside the plot.
    pub(crate) fn inner_tick(&mut self, point: Point, text: &str) {
        let (x, y) = self.place(point);
        let style = format!("left:{:.2}%;top:{:.2}%", x * 100.0, y * 100.0);
        self.labels
            .push(html! { span.chomp-tick data-axis="inner" data-text=(text) style=(style) {} });
    }

    /// An entry in the key, for marks of this ink and shape.
    pub fn key(&mut self, ink: Ink, shape: Shape, text: &str) -> &mut Chart {
        let radius = if shape == Shape::Cross { 25 } else { 38 };
        let sample = group((100, 100), ink, BOLD, |sheet| draw(sheet, shape.at((50, 50), radius)));
        self.add_key(sample, text)
    }

    /// An entry in the key, for a [guide](Chart::guide).
    pub fn guide_key(&mut self, ink: Ink, text: &str) -> &mut Chart {
        let sample =
            group((100, 100), ink, DASHED, |sheet| draw(sheet, path(vec![(0, 50), (100, 50)])));
        self.add_key(sample, text)
    }

    /// An entry in the key, for the whole range of [`Ink::Shade`].
    pub fn shade_key(&mut self, text: &str) -> &mut Chart {
        let (faint, strong) = (Ink::Shade(0.0).css(), Ink::Shade(1.0).css());
        let style = format!("background:linear-gradient(to right in oklch,{faint},{strong})");
        self.keys.push(html! { span data-text=(text) { i style=(style) {} } });
        self
    }

    fn add_key(&mut self, sample: Markup, text: &str) -> &mut Chart {
        self.keys.push(html! { span data-text=(text) { svg viewBox="0 0 100 100" { (sample) } } });
        self
    }

    /// The finished chart, on one line. `description` says what it shows to whoever cannot see it.
    pub fn html(&self, description: &str) -> String {
        let (width, height) = self.size();
        let [left, right] = self.margins();
        let mut style = format!("--chart-left:{left:.1}ch;--chart-right:{right:.1}ch");
        let mut proportion = self.proportion;
        if let Some(widest) = self.widest {
            let whole = widest + left + right;
            let spare = (NARROWEST - whole).max(0.0) / 2.0;
            style =
                format!("--chart-left:{:.1}ch;--chart-right:{:.1}ch", left + spare, right + spare);
            proportion = HEIGHT / whole.max(NARROWEST);
        }
        if self.x.is_turned {
            style += &format!(";--chart-under:{:.1}ch", self.x.scale.widest_tick() + 2.0);
        }
        let shape = self.rows.is_empty().then(|| format!("aspect-ratio:{width}/{height}"));
        let chart = html! {
            div.chomp-chart role="img" aria-label=(description.replace(['\n', '\r'], " "))
                style=(format!("--chomp-proportion:{proportion:.3};{style}")) {
                style { (PreEscaped(STYLE.split_whitespace().collect::<Vec<_>>().join(" "))) }
                div.chomp-axis-title data-axis="y" { (self.y.title) }
                div.chomp-plot style=[shape] {
                    svg.chomp-plot-marks viewBox={ "0 0 " (width) " " (height) }
                        preserveAspectRatio="none" {
                        @for layer in &self.layers { (layer) }
                    }
                    @for row in &self.rows { (row) }
                    (ticks(&self.x, "x", "left"))
                    (ticks(&self.y, "y", "bottom"))
                    @for label in &self.labels { (label) }
                }
                div.chomp-axis-title data-axis="x" { (self.x.title) }
                div.chomp-chart-key { @for key in &self.keys { (key) } }
            }
        };
        chart.into()
    }

    /// The room that the ticks need on the left and the right of the plot, in digits.
    fn margins(&self) -> [f64; 2] {
        let mut margins = [self.y.scale.widest_tick().ceil() + 1.0, 1.0];
        let narrow = self.widest.unwrap_or(f64::MAX).min(NARROWEST);
        for (value, text) in self.x.scale.ticks.iter().filter(|_| !self.x.is_turned) {
            let (half, at) = (text_width(text) / 2.0, self.x.scale.fraction(*value));
            margins[0] = margins[0].max(half - at * narrow);
            margins[1] = margins[1].max(half - (1.0 - at) * narrow);
        }
        margins
    }
}

fn ticks(axis: &Axis, name: &str, edge: &str) -> Markup {
    html! {
        @for (value, text) in &axis.scale.ticks {
            @let (text, power) = raised(text);
            span.chomp-tick data-axis=(name) data-text=(text) data-power=[power]
                data-turned[axis.is_turned]
                style=(format!("{edge}:{:.2}%", axis.scale.fraction(*value) * 100.0)) {}
        }
    }
}

/// Some text, and apart from it any power of ten. Unicode's raised digits are too small to read.
fn raised(text: &str) -> (&str, Option<&str>) {
    let (base, power) = text.split_once('^').unwrap_or_default();
    let is_power = base.ends_with("10") && power.parse::<i32>().is_ok();
    if is_power { (base, Some(power)) } else { (text, None) }
}
