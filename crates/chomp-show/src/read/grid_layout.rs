//! Arranging a map so that its cells can be told apart on a phone. Lengths are counted in digits.

use super::{Grid, PHONE_WIDTH, Scale, text_width};

/// A map with more columns than this wraps, if it is low enough.
const MOST_COLUMNS: u32 = 32;
/// The lengths that a wrapped row may have. Round ones keep the ticks round.
const WRAPS: [u32; 5] = [20, 30, 40, 50, 100];
/// The height that a map keeps to, unless its cells would be smaller than `SMALLEST_CELL`.
const HEIGHT: f64 = 46.0;
const SMALLEST_CELL: f64 = 1.05;
const LARGEST_CELL: f64 = 7.0;
const LINE_HEIGHT: f64 = 2.2;

/// What a renderer needs in order to draw a [`Grid`]. A long, low map wraps into bands, which are
/// read from the top down. A *place* is a column and a row of the picture, from its bottom left.
#[derive(Clone, Debug, PartialEq)]
pub struct GridLayout {
    /// The columns of the picture, with the ticks of the last band.
    pub x: Scale,
    /// The rows of the picture, with the ticks of every band.
    pub y: Scale,
    /// The ticks of the other bands, each with the point that it hangs from.
    pub inner_ticks: Vec<((f64, f64), String)>,
    /// The width of a cell where there is plenty of room.
    pub cell: f64,
    /// The width of a cell on a phone.
    pub phone_cell: f64,
    origin: (u32, u32),
    columns: u32,
    bands: u32,
    /// The rows of a band, and of the gap under it.
    band_height: u32,
}

impl<T> Grid<T> {
    /// Where its cells go. They may grow to hold a text of the width `label`.
    pub fn layout(&self, label: f64) -> GridLayout {
        let [(first, last), (bottom, top)] = self.spans.clone().map(|span| span.into_inner());
        let (across, rows) = (last - first + 1, top - bottom + 1);
        let wrapped = WRAPS.into_iter().find_map(|columns| {
            let (left, gap) = (first - first % 10, columns / 10);
            let bands = (last - left) / columns + 1;
            let is_better = across > MOST_COLUMNS && columns * 3 <= across * 2;
            (is_better && bands * (rows + gap) <= 2 * columns)
                .then_some((left, columns, bands, gap))
        });
        let (left, columns, bands, gap) = wrapped.unwrap_or((first, across, 1, 0));
        let (band_height, height) = (rows + gap, bands * (rows + gap) - gap);
        let cell = (HEIGHT / f64::from(height)).clamp(SMALLEST_CELL, LARGEST_CELL.max(label + 1.0));
        let room = PHONE_WIDTH - 2.0 - text_width(&top.to_string());
        let scale =
            |length| Scale { range: -0.5..f64::from(length) - 0.5, log: false, ticks: vec![] };
        let mut layout = GridLayout {
            x: scale(columns),
            y: scale(height),
            inner_ticks: Vec::new(),
            cell,
            phone_cell: cell.min(room / f64::from(columns)),
            origin: (left, bottom),
            columns,
            bands,
            band_height,
        };
        for x in layout.ticks(first, last, text_width(&last.to_string()) + 1.0) {
            match layout.point((x, bottom)) {
                (column, 0.0) => layout.x.ticks.push((column, x.to_string())),
                (column, row) => layout.inner_ticks.push(((column, row - 0.5), x.to_string())),
            }
        }
        for y in layout.ticks(bottom, top, LINE_HEIGHT) {
            let rows = (0..bands).map(|band| f64::from(band * band_height + (y - bottom)));
            layout.y.ticks.extend(rows.map(|row| (row, y.to_string())));
        }
        layout
    }
}

impl GridLayout {
    /// The place of the cell at `(x, y)`.
    pub fn place(&self, (x, y): (u32, u32)) -> (usize, usize) {
        let (x, y) = (x - self.origin.0, y - self.origin.1);
        let row = (self.bands - 1 - x / self.columns) * self.band_height + y;
        ((x % self.columns) as usize, row as usize)
    }

    /// The middle of that place, on the scales.
    pub fn point(&self, cell: (u32, u32)) -> (f64, f64) {
        let (column, row) = self.place(cell);
        (column as f64, row as f64)
    }

    /// Whether the cells are too small to tell a dot from a cross, so that they must be filled.
    pub fn is_dense(&self) -> bool {
        self.phone_cell <= SMALLEST_CELL
    }

    /// The round numbers from `first` to `last` that leave each other this much room.
    fn ticks(&self, first: u32, last: u32, room: f64) -> Vec<u32> {
        // Only a step that divides a band puts the same ticks under each.
        let fits = |&step: &u32| {
            f64::from(step) * self.phone_cell >= room
                && (self.bands == 1 || self.columns.is_multiple_of(step))
        };
        let step = [1, 2, 5, 10, 20, 50, 100].into_iter().find(fits).unwrap_or(self.columns);
        let start = if self.bands == 1 { 0 } else { self.origin.0 % step };
        let ticks: Vec<_> = (first..=last).filter(|at| at % step == start).collect();
        if ticks.is_empty() { vec![first] } else { ticks }
    }
}
