//! Charts that follow the book's theme and stay legible on a phone.
//!
//! plotters draws the marks into an SVG that scales with the page. Words keep their size instead,
//! so they are laid over it. A chart brings its own styles and works in any HTML page.
//!
//! ```
//! use chomp_figures::chart::{Axis, Chart, Ink, Shape};
//!
//! let squares = (1..=5).map(|n| (f64::from(n), f64::from(n * n)));
//! let mut chart = Chart::new(Axis::cells("side", 1..=5), Axis::amounts("area", 25.0));
//! chart.grid().marks(Ink::P, Shape::Dot, 1.0, squares);
//! assert!(chart.html("The area grows faster than the side.").contains("<circle"));
//! ```

mod axis;
mod bars;
mod html;
mod ink;
mod layers;
mod rows;

use maud::Markup;

pub use axis::Axis;
pub use bars::{bar_chart, histogram};
pub use html::Side;
pub use ink::{Ink, Shape};
pub(crate) use rows::Track;

/// A place in a chart, in the units of its axes.
pub type Point = (f64, f64);

/// plotters rounds to whole pixels, so the drawing is far wider than any screen shows it.
const WIDTH: f64 = 2000.0;
/// How many lines of text are as tall as a plot on a phone is wide.
const MOST_LINES: f64 = 16.0;

/// Two axes, and the layers drawn between them so far. Later layers cover earlier ones.
#[derive(Clone, Debug)]
pub struct Chart {
    x: Axis,
    y: Axis,
    /// The plot's height over its width.
    proportion: f64,
    /// The greatest width of the plot, in digits, if its proportion is not to decide that.
    widest: Option<f64>,
    /// If there are any, they give the plot its height.
    rows: Vec<Markup>,
    layers: Vec<Markup>,
    labels: Vec<Markup>,
    keys: Vec<Markup>,
}

impl Chart {
    /// An empty chart, somewhat wider than tall.
    pub fn new(x: Axis, y: Axis) -> Chart {
        let (rows, layers, labels, keys) = Default::default();
        Chart { x, y, proportion: 0.72, widest: None, rows, layers, labels, keys }
    }

    /// An empty map: a step along one axis is as long as a step along the other.
    pub fn map(x: Axis, mut y: Axis) -> Chart {
        // A long, low map has little height for ticks when it is shrunk to a phone's width.
        let room = (MOST_LINES * y.length() / x.length()).max(1.0) as usize;
        let every = y.scale.ticks.len().div_ceil(room).max(1);
        y.scale.ticks = y.scale.ticks.into_iter().step_by(every).collect();
        Chart::with_square_cells(x, y)
    }

    /// An empty map that keeps all of its ticks.
    pub(crate) fn with_square_cells(x: Axis, y: Axis) -> Chart {
        Chart { proportion: y.length() / x.length(), ..Chart::new(x, y) }
    }

    /// The same map, with cells no wider than this many digits, however tall that makes it.
    pub(crate) fn cells_of_at_most(self, digits: f64) -> Chart {
        Chart { widest: Some(digits * self.x.length()), ..self }
    }

    /// The same chart, lower, to leave room for the code above it.
    pub(crate) fn low(self) -> Chart {
        Chart { proportion: 0.6, ..self }
    }

    /// Where a point lies, as fractions of the plot from its left and its upper edge.
    pub fn place(&self, (x, y): Point) -> Point {
        (self.x.scale.fraction(x), 1.0 - self.y.scale.fraction(y))
    }

    /// The width of one step along the horizontal axis, in hundredths of the plot's width.
    pub fn step(&self) -> f64 {
        100.0 / self.x.length()
    }

    fn size(&self) -> (u32, u32) {
        (WIDTH as u32, (WIDTH * self.proportion).round() as u32)
    }

    fn pixel(&self, point: Point) -> (i32, i32) {
        let (x, y) = self.place(point);
        ((x * WIDTH).round() as i32, (y * WIDTH * self.proportion).round() as i32)
    }
}
