//! What can be drawn in a chart, one ink at a time.

use maud::{Markup, PreEscaped, html};
use plotters::{coord::Shift, element::DynElement, prelude::*};

use super::{Chart, Ink, Point, Shape, WIDTH};

type Element<'a> = DynElement<'a, SVGBackend<'a>, (i32, i32)>;

/// A stroke in screen pixels, and its dashes if it has any.
type Pen = (f64, &'static str);
const THIN: Pen = (1.0, "");
pub(super) const BOLD: Pen = (1.75, "");
pub(super) const DASHED: Pen = (1.25, "5 4");

impl Chart {
    /// Faint lines across the plot, at the ticks of the vertical axis.
    pub fn grid(&mut self) -> &mut Chart {
        let heights: Vec<_> =
            self.y.scale.ticks.iter().map(|(y, _)| self.pixel((1.0, *y)).1).collect();
        self.layer(Ink::Line, THIN, |sheet| {
            for y in heights {
                draw(sheet, path(vec![(0, y), (WIDTH as i32, y)]));
            }
        })
    }

    /// Faint lines down the plot, at the ticks of the horizontal axis.
    pub(super) fn grid_of_rows(&mut self) -> &mut Chart {
        let lefts: Vec<_> =
            self.x.scale.ticks.iter().map(|(x, _)| self.pixel((*x, 0.0)).0).collect();
        let height = self.size().1 as i32;
        self.layer(Ink::Line, THIN, |sheet| {
            for x in lefts {
                draw(sheet, path(vec![(x, 0), (x, height)]));
            }
        })
    }

    /// Bars, each given by two opposite corners. An outline keeps the thinnest and the lowest in
    /// sight.
    pub(crate) fn bars(&mut self, ink: Ink, bars: Vec<[Point; 2]>) -> &mut Chart {
        let bars = bars.into_iter().map(|corners| corners.map(|corner| self.pixel(corner)));
        self.layers.push(html! {
            g style={ "color:" (ink.css()) } {
                path fill="currentColor" stroke="currentColor" stroke-linecap="square"
                    d={ @for [(x0, y0), (x1, y1)] in bars { "M" (x0) " " (y0) "V" (y1) "H" (x1) "V" (y0) "z" } } {}
            }
        });
        self
    }

    /// A mark at each point. Its radius is in hundredths of the plot's width.
    pub fn marks(
        &mut self,
        ink: Ink,
        shape: Shape,
        radius: f64,
        points: impl IntoIterator<Item = Point>,
    ) -> &mut Chart {
        let (pixels, radius) = (self.pixels(points), (radius * WIDTH / 100.0).round() as i32);
        self.layer(ink, BOLD, |sheet| {
            pixels.into_iter().for_each(|pixel| draw(sheet, shape.at(pixel, radius)));
        })
    }

    /// Thousands of tiny dots, as one stroke: a browser is slow with an element for each.
    pub(crate) fn specks(&mut self, ink: Ink, points: impl Iterator<Item = Point>) -> &mut Chart {
        let pixels = self.pixels(points);
        self.layers.push(html! {
            path.chomp-specks style={ "stroke:" (ink.css()) } stroke-width="8" stroke-linecap="round"
                d={ @for (x, y) in pixels { "M" (x) " " (y) "h0" } } {}
        });
        self
    }

    /// A line through the points.
    pub fn line(&mut self, ink: Ink, points: impl IntoIterator<Item = Point>) -> &mut Chart {
        let pixels = self.pixels(points);
        self.layer(ink, BOLD, |sheet| draw(sheet, path(pixels)))
    }

    /// A dashed line through the points: something to compare the data with.
    pub fn guide(&mut self, ink: Ink, points: impl IntoIterator<Item = Point>) -> &mut Chart {
        let pixels = self.pixels(points);
        self.layer(ink, DASHED, |sheet| draw(sheet, path(pixels)))
    }

    /// Filled shapes, each given by its corners.
    pub fn areas(&mut self, ink: Ink, areas: impl IntoIterator<Item = Vec<Point>>) -> &mut Chart {
        let areas: Vec<_> = areas.into_iter().map(|corners| self.pixels(corners)).collect();
        self.layer(ink, THIN, |sheet| {
            for corners in areas {
                draw(sheet, Polygon::new(corners, BLACK.filled()).into_dyn());
            }
        })
    }

    /// Filled boxes, each given by two opposite corners.
    pub fn boxes(&mut self, ink: Ink, boxes: impl IntoIterator<Item = [Point; 2]>) -> &mut Chart {
        let corners =
            |[(x0, y0), (x1, y1)]: [Point; 2]| vec![(x0, y0), (x1, y0), (x1, y1), (x0, y1)];
        self.areas(ink, boxes.into_iter().map(corners))
    }

    /// Thousands of whole cells of a [map](Chart::map). Cells that follow each other to the right
    /// become one stroke, since an element for each would make the page megabytes long.
    pub fn cells(
        &mut self,
        ink: Ink,
        cells: impl IntoIterator<Item = (usize, usize)>,
    ) -> &mut Chart {
        let mut runs: Vec<(usize, usize, usize)> = Vec::new();
        for (x, y) in cells {
            match runs.last_mut() {
                Some((start, row, length)) if (*start + *length, *row) == (x, y) => *length += 1,
                _ => runs.push((x, y, 1)),
            }
        }
        let ((left, top), (right, bottom)) = (self.place((-0.5, 0.0)), self.place((0.5, 1.0)));
        let height = WIDTH * self.proportion;
        let (across, down) = ((right - left) * WIDTH, (bottom - top) * height);
        let (left, top) = (left * WIDTH, top * height);
        self.layers.push(html! {
            path style={ "stroke:" (ink.css()) } shape-rendering="crispEdges"
                transform=(format!("matrix({across:.5} 0 0 {down:.5} {left:.2} {top:.2})"))
                d={ @for (x, y, length) in runs { "M" (x) " " (y) "h" (length) } } {}
        });
        self
    }

    fn pixels(&self, points: impl IntoIterator<Item = Point>) -> Vec<(i32, i32)> {
        points.into_iter().map(|point| self.pixel(point)).collect()
    }

    fn layer(&mut self, ink: Ink, pen: Pen, paint: impl FnOnce(&Sheet)) -> &mut Chart {
        self.layers.push(group(self.size(), ink, pen, paint));
        self
    }
}

type Sheet<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// What `paint` draws in black, as an SVG group in a colour of the theme. plotters can write only
/// fixed colours and widths, so those are taken out for the group to supply.
pub(super) fn group(
    size: (u32, u32),
    ink: Ink,
    (width, dashes): Pen,
    paint: impl FnOnce(&Sheet),
) -> Markup {
    let mut svg = String::new();
    paint(&SVGBackend::with_string(&mut svg, size).into_drawing_area());
    let shapes: String =
        svg.lines().filter(|line| !line.starts_with("<svg") && *line != "</svg>").collect();
    let shapes = shapes
        .replace(r#" opacity="1""#, "")
        .replace(r#" stroke-width="1""#, "")
        .replace("#000000", "currentColor");
    let dashes = if dashes.is_empty() { "none" } else { dashes };
    let style = format!("color:{};stroke-width:{width};stroke-dasharray:{dashes}", ink.css());
    html! { g style=(style) { (PreEscaped(shapes)) } }
}

pub(super) fn draw<'a>(sheet: &Sheet<'a>, element: Element<'a>) {
    sheet.draw(&element).expect("drawing into a string does not fail");
}

pub(super) fn path<'a>(pixels: Vec<(i32, i32)>) -> Element<'a> {
    PathElement::new(pixels, BLACK).into_dyn()
}
