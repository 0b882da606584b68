//! A chart as a file of its own. The book's charts need a page around them, for their words.
//!
//! The picture is drawn from the top down, and grows to hold whatever its words need.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::read::{
    Arrangement, Grid, GridLayout, Number, Piece, Plot, PlotLayout, Scale, Style, text_width,
};

/// The light theme's: P, N, then others that differ from those in lightness too.
const INKS: [RGBColor; 6] = [
    RGBColor(0x0b, 0x62, 0xa4),
    RGBColor(0xa8, 0x4a, 0x00),
    RGBColor(0x1f, 0x1b, 0x18),
    RGBColor(0x9a, 0x90, 0x88),
    RGBColor(0xe0, 0xa0, 0x40),
    RGBColor(0x60, 0xb0, 0xe0),
];
const GRID: RGBColor = RGBColor(0xe6, 0xde, 0xd4);
// In pixels.
const WIDTH: f64 = 760.0;
const MARGIN: f64 = 20.0;
const PLOT_HEIGHT: f64 = 420.0;
const DIGIT: f64 = 9.6;
const LINE: f64 = 21.0;

type Drawn<T = ()> = Result<T, Box<dyn Error>>;
/// In pixels, from the top left.
type Point = (f64, f64);

/// The file's text, and the sentences in it on what the picture does not show.
pub(crate) fn draw(piece: &Piece) -> Drawn<(String, Vec<String>)> {
    let paint = |height: f64| -> Drawn<_> {
        let mut svg = String::new();
        let backend = SVGBackend::with_string(&mut svg, (WIDTH as u32, height as u32));
        let mut sheet = Sheet { backend, top: MARGIN };
        sheet.fill((0.0, 0.0), (WIDTH, height), WHITE)?;
        let notes = match piece {
            Piece::Chart(plot) => sheet.chart(plot)?,
            Piece::Heat(grid) => sheet.heat_map(grid)?,
            Piece::Map(grid) => sheet.map(&grid.outcomes())?,
            Piece::Outcomes(grid) => sheet.map(grid)?,
            _ => Vec::new(),
        };
        notes.iter().try_for_each(|note| sheet.paragraph(note, MARGIN, HPos::Left))?;
        let height = sheet.top + MARGIN;
        drop(sheet);
        Ok((height, (svg, notes)))
    };
    // The height must be given first, and only drawing finds it.
    Ok(paint(paint(0.0)?.0)?.1)
}

struct Sheet<'a> {
    backend: SVGBackend<'a>,
    /// Where the next thing goes.
    top: f64,
}

/// Two scales, and the part of the sheet between them.
struct Frame<'a> {
    scales: [&'a Scale; 2],
    corner: Point,
    size: Point,
}

impl Frame<'_> {
    fn at(&self, (x, y): (f64, f64)) -> Point {
        let (across, up) = (self.scales[0].fraction(x), self.scales[1].fraction(y));
        (self.corner.0 + across * self.size.0, self.corner.1 + (1.0 - up) * self.size.1)
    }
}

impl Sheet<'_> {
    fn chart(&mut self, plot: &Plot) -> Drawn<Vec<String>> {
        let layout = plot.layout();
        self.paragraph(&plot.words.title, WIDTH / 2.0, HPos::Center)?;
        match layout.arrangement {
            Arrangement::Rows => self.rows(plot, &layout.y)?,
            _ => self.upright(plot, &layout)?,
        }
        for (series, ink) in plot.series.iter().zip(INKS).filter(|it| !it.0.name.is_empty()) {
            self.key(&series.name, |sheet, at| sheet.dot(at, 5.0, ink))?;
        }
        Ok(layout.notes)
    }

    fn upright(&mut self, plot: &Plot, layout: &PlotLayout) -> Drawn {
        self.paragraph(&plot.y_title(), MARGIN, HPos::Left)?;
        let frame = self.frame([&layout.x, &layout.y], |width| (width, PLOT_HEIGHT))?;
        for &(tick, _) in &layout.y.ticks {
            let (left, y) = (frame.corner.0, frame.at((0.0, tick)).1);
            self.line([(left + 1.0, y), (left + frame.size.0, y)], GRID.into())?;
        }
        for (index, (series, ink)) in plot.series.iter().zip(INKS).enumerate() {
            if plot.style == Style::Line {
                self.line(series.places().map(|place| frame.at(place)), ink.stroke_width(2))?;
            }
            let has_marks = plot.style == Style::Scatter || series.has_marks();
            for &(x, y) in &series.points {
                if plot.style == Style::Bar {
                    let ((left, right), floor) = (plot.bar(index, x.value), layout.y.floor());
                    self.fill(frame.at((left, floor)), frame.at((right, y.value)), ink)?;
                    if layout.has_values {
                        let (x, top) = frame.at(((left + right) / 2.0, y.value.max(floor)));
                        self.text(&y.to_string(), (x, top - LINE / 2.0), HPos::Center, BLACK)?;
                    }
                } else if has_marks {
                    let radius = if series.points.len() > 1000 { 2.0 } else { 4.0 };
                    self.dot(frame.at((x.value, y.value)), radius, ink)?;
                }
            }
        }
        self.x_axis(&frame, layout.arrangement == Arrangement::Turned, &plot.words.x)
    }

    fn rows(&mut self, plot: &Plot, y: &Scale) -> Drawn {
        self.paragraph(&plot.words.x, MARGIN, HPos::Left)?;
        let left = MARGIN + y.widest_tick() * DIGIT / 2.0;
        let mut frame =
            Frame { scales: [y, y], corner: (left, 0.0), size: (WIDTH - 2.0 * left, 0.0) };
        let across = |value| frame.at((value, value)).0;
        for row in plot.rows() {
            let summary = row.summary();
            let colon = if summary.is_empty() { "" } else { ": " };
            self.paragraph(&format!("{}{colon}{summary}", row.name), left, HPos::Left)?;
            for (values, ink) in row.values.iter().zip(INKS) {
                let middle = self.top + 6.0;
                self.line([(left, middle), (WIDTH - left, middle)], GRID.into())?;
                for end in values.iter().map(|number| across(number.value)) {
                    match plot.style {
                        Style::Bar => {
                            self.fill((across(y.floor()), middle - 6.0), (end, middle + 6.0), ink)?
                        }
                        _ => self.dot((end, middle), 4.0, ink)?,
                    }
                }
                self.top += 14.0;
            }
            self.top += 6.0;
        }
        frame.corner.1 = self.top;
        self.x_axis(&frame, false, &plot.y_title())
    }

    fn map(&mut self, grid: &Grid<bool>) -> Drawn<Vec<String>> {
        let layout = grid.layout(0.0);
        let (frame, cell) = self.cells(grid, &layout)?;
        let mark = |sheet: &mut Self, (x, y): Point, is_p: bool, cell: f64| {
            if layout.is_dense() {
                let (half, ink) = (cell / 2.0, if is_p { INKS[0] } else { shade(0.0) });
                return sheet.fill((x - half, y - half), (x + half, y + half), ink);
            } else if is_p {
                return sheet.dot((x, y), cell * 0.3, INKS[0]);
            }
            let (arm, pen) = ((cell * 0.12).max(2.0).round(), INKS[1].stroke_width(2));
            sheet.line([(x - arm, y - arm), (x + arm, y + arm)], pen)?;
            sheet.line([(x - arm, y + arm), (x + arm, y - arm)], pen)
        };
        for (&at, &is_p) in &grid.cells {
            mark(self, frame.at(layout.point(at)), is_p, cell)?;
        }
        self.x_axis(&frame, false, &grid.words.x)?;
        self.key("P: the mover loses", |sheet, at| mark(sheet, at, true, 16.0))?;
        self.key("N: the mover wins", |sheet, at| mark(sheet, at, false, 16.0))?;
        Ok(Vec::new())
    }

    fn heat_map(&mut self, grid: &Grid<Number>) -> Drawn<Vec<String>> {
        let widest = grid.widest_value();
        let layout = grid.layout(widest);
        let (frame, cell) = self.cells(grid, &layout)?;
        let is_labelled = cell >= LINE.max((widest + 0.6) * DIGIT);
        let half = cell / 2.0 - if is_labelled { 1.0 } else { 0.0 };
        for (at, value, strength) in grid.shades() {
            let (x, y) = frame.at(layout.point(at));
            self.fill((x - half, y - half), (x + half, y + half), shade(strength))?;
            if is_labelled {
                let ink = if strength > 0.6 { WHITE } else { BLACK };
                self.text(&value.to_string(), (x, y), HPos::Center, ink)?;
            }
        }
        self.x_axis(&frame, false, &grid.words.x)?;
        self.key(&grid.key(), |sheet, (x, y)| {
            (0..6).map(f64::from).try_for_each(|step| {
                let left = x - 15.0 + step * 5.0;
                sheet.fill((left, y - 7.0), (left + 5.0, y + 7.0), shade(step / 5.0))
            })
        })?;
        Ok(Vec::from_iter(grid.note()))
    }

    /// Starts a map, and gives the side of its cells.
    fn cells<'a, T>(&mut self, grid: &Grid<T>, layout: &'a GridLayout) -> Drawn<(Frame<'a>, f64)> {
        self.paragraph(&grid.words.title, WIDTH / 2.0, HPos::Center)?;
        self.paragraph(&grid.words.y, MARGIN, HPos::Left)?;
        let [columns, rows] = [&layout.x, &layout.y].map(|scale| scale.range.end + 0.5);
        let frame = self.frame([&layout.x, &layout.y], |width| {
            let cell = (width / columns).min(layout.cell * 12.0);
            (cell * columns, cell * rows)
        })?;
        for (point, text) in &layout.inner_ticks {
            let (x, y) = frame.at(*point);
            self.text(text, (x, y + LINE * 0.6), HPos::Center, BLACK)?;
        }
        let cell = frame.size.0 / columns;
        Ok((frame, cell))
    }

    /// Draws the vertical axis. `size` is given the greatest width that the plot may have.
    fn frame<'a>(
        &mut self,
        scales @ [x, y]: [&'a Scale; 2],
        size: impl Fn(f64) -> Point,
    ) -> Drawn<Frame<'a>> {
        let overhang = x.widest_tick().min(16.0) * DIGIT / 2.0;
        let left = MARGIN + overhang.max((y.widest_tick() + 1.0) * DIGIT);
        let size = size(WIDTH - left - overhang.max(MARGIN));
        let frame = Frame { scales, corner: (left, self.top + LINE / 2.0), size };
        self.top = frame.corner.1 + size.1;
        self.line([frame.corner, (left, self.top)], BLACK.into())?;
        for (tick, text) in &y.ticks {
            self.text(text, (left - DIGIT, frame.at((0.0, *tick)).1), HPos::Right, BLACK)?;
        }
        Ok(frame)
    }

    fn x_axis(&mut self, frame: &Frame, is_turned: bool, title: &str) -> Drawn {
        let (scale, left, top) = (frame.scales[0], frame.corner.0, self.top);
        self.line([(left, top), (left + frame.size.0, top)], BLACK.into())?;
        for (tick, text) in &scale.ticks {
            let x = left + scale.fraction(*tick) * frame.size.0;
            if is_turned {
                let style = style(HPos::Right, &BLACK).transform(FontTransform::Rotate270);
                self.backend.draw_text(text, &style, pixel((x, top + DIGIT)))?;
            } else {
                self.text(text, (x, top + LINE * 0.7), HPos::Center, BLACK)?;
            }
        }
        self.top += if is_turned { (scale.widest_tick() + 2.0) * DIGIT } else { LINE * 1.4 };
        // Under a narrow map, a long title needs more than the map's own width.
        let half = (text_width(title) * DIGIT + 2.0 * MARGIN).min(WIDTH) / 2.0;
        self.paragraph(title, (left + frame.size.0 / 2.0).clamp(half, WIDTH - half), HPos::Center)?;
        self.top += LINE / 3.0;
        Ok(())
    }

    /// An entry in the key, which lies under the plot so that it covers nothing.
    fn key(&mut self, text: &str, sample: impl Fn(&mut Self, Point) -> Drawn) -> Drawn {
        sample(self, (MARGIN + 15.0, self.top + LINE / 2.0))?;
        self.paragraph(text, MARGIN + 40.0, HPos::Left)
    }

    /// Text in as many lines as it needs. They break after a space where they can.
    fn paragraph(&mut self, text: &str, x: f64, align: HPos) -> Drawn {
        let left = if matches!(align, HPos::Left) { x } else { MARGIN };
        let (room, mut rest) = ((WIDTH - MARGIN - left) / DIGIT, text.trim());
        while !rest.is_empty() {
            let too_far =
                |&(at, sign): &(usize, char)| text_width(&rest[..at + sign.len_utf8()]) > room;
            let end = rest.char_indices().skip(1).find(too_far).map(|(at, _)| at);
            let end = end.map_or(rest.len(), |end| rest[..end].rfind(' ').unwrap_or(end));
            self.text(&rest[..end], (x, self.top + LINE / 2.0), align, BLACK)?;
            (self.top, rest) = (self.top + LINE, rest[end..].trim_start());
        }
        Ok(())
    }

    fn text(&mut self, text: &str, at: Point, align: HPos, ink: RGBColor) -> Drawn {
        Ok(self.backend.draw_text(text, &style(align, &ink), pixel(at))?)
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: ShapeStyle) -> Drawn {
        Ok(self.backend.draw_path(points.into_iter().map(pixel), &pen)?)
    }

    fn dot(&mut self, at: Point, radius: f64, ink: RGBColor) -> Drawn {
        Ok(self.backend.draw_circle(pixel(at), radius as u32, &ink.filled(), true)?)
    }

    /// A box between two opposite corners. It is at least a pixel each way, so that it shows.
    fn fill(&mut self, one: Point, other: Point, ink: RGBColor) -> Drawn {
        let ((x0, y0), (x1, y1)) = (pixel(one), pixel(other));
        let (right, bottom) = (x0.max(x1), y0.max(y1));
        let corner = (x0.min(x1).min(right - 1), y0.min(y1).min(bottom - 1));
        Ok(self.backend.draw_rect(corner, (right, bottom), &ink.filled(), true)?)
    }
}

fn pixel((x, y): Point) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}

fn style(align: HPos, ink: &RGBColor) -> TextStyle<'static> {
    ("sans-serif", 18).into_font().color(ink).pos(Pos::new(align, VPos::Center))
}

/// Chocolate, from faint at 0 to strong at 1.
fn shade(strength: f64) -> RGBColor {
    let (red, green, blue) = HSLColor(0.11 - 0.06 * strength, 0.9, 0.78 - 0.58 * strength).rgb();
    RGBColor(red, green, blue)
}
