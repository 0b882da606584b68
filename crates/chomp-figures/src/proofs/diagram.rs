//! The games' pictures, with other things to press than a game's moves, and with lines drawn over.

use std::fmt;
use std::hash::{Hash, Hasher};

use chomp_core::Square;
use chomp_games::{
    Hex, Layout, MoveName, Moves, OtherGame, Picture, Piece, Place, Playable, Stone,
};
use maud::{Markup, Render, html};

use crate::games::Scene;

/// A picture that poses as a game, so that [`Scene`] draws it and its buttons.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Diagram {
    pub(super) picture: Picture,
    words: String,
    presses: Vec<Press>,
    /// The press that led here.
    pressed: Option<MoveName>,
}

#[derive(Clone, PartialEq, Eq)]
struct Press {
    name: MoveName,
    places: Vec<Place>,
}

impl Diagram {
    pub(super) fn new(picture: Picture, words: String) -> Diagram {
        Diagram { picture, words, presses: Vec::new(), pressed: None }
    }

    /// A Hex board with any number of stones of each colour.
    pub(super) fn hex(title: &str, board: &Hex) -> Diagram {
        let side = board.side();
        let piece = |row, column| match board.stone(row * side + column)? {
            Stone::Dark => Some(Piece::DarkStone),
            Stone::Light => Some(Piece::LightStone),
        };
        let mut words = format!("{title}, {side} by {side}");
        for stone in [Stone::Dark, Stone::Light] {
            let cells = (0..side * side).filter(|&cell| board.stone(cell) == Some(stone));
            let names = super::list(cells.map(|cell| square(cell, side)));
            if !names.is_empty() {
                words += &format!(". {stone:?} is on {names}");
            }
        }
        Diagram::new(Picture::new(Layout::Hex, side, side, &piece), words)
    }

    /// Adds a button on one cell, or between two neighbours. Cells are numbered row by row.
    pub(super) fn offer(&mut self, typed: String, words: String, cells: &[usize]) {
        let places = cells.iter().map(|&cell| self.place(cell)).collect();
        self.presses.push(Press { name: MoveName { typed, past: words.clone(), words }, places });
    }

    pub(super) fn place(&self, cell: usize) -> Place {
        let columns = self.picture.sizes[0].1;
        Place { part: 0, row: cell / columns, column: cell % columns }
    }

    /// The picture, with these lines over it.
    pub(super) fn draw(self, game: &str, is_live: bool, lines: Markup) -> Markup {
        let playable = is_live && !self.presses.is_empty();
        let game = OtherGame::new(game, self);
        overlaid(&Scene { playable, ..Scene::new(&game) }, 0.0, lines)
    }
}

impl Moves for Diagram {
    /// A move's button stands where its pieces arrive, and no diagram has counters of its own.
    fn moves(&self) -> Vec<Diagram> {
        let after = |Press { name, places }: &Press| {
            let mut picture = self.picture.clone();
            picture.pieces.extend(places.iter().map(|&place| (place, Piece::Counter)));
            Diagram { pressed: Some(name.clone()), ..Diagram::new(picture, String::new()) }
        };
        self.presses.iter().map(after).collect()
    }
}

impl Playable for Diagram {
    fn in_words(&self) -> String {
        self.words.clone()
    }

    fn name_move(&self, after: &Diagram) -> MoveName {
        after.pressed.clone().expect("a press led there")
    }

    fn picture(&self) -> Option<Picture> {
        Some(self.picture.clone())
    }
}

impl Hash for Diagram {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.words.hash(hasher);
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("diagram")
    }
}

/// A board of a game with nothing on it.
pub fn empty_board(game: &str, layout: Layout, rows: usize, columns: usize) -> Markup {
    let picture = Picture::new(layout, rows, columns, &|_, _| None);
    let diagram = Diagram::new(picture, format!("An empty board, {rows} by {columns}"));
    Scene::new(&OtherGame::new(game, diagram)).render()
}

/// The name of a cell, where they are numbered row by row from 0.
pub(super) fn square(cell: usize, columns: usize) -> Square {
    Square { row: cell / columns + 1, column: cell % columns + 1 }
}

/// A point of a picture, measured in cells from its top left corner.
#[derive(Clone, Copy)]
pub(super) struct Point(pub f32, pub f32);

/// The room for a grid's row numbers. This and the other measures follow `web/games/layouts.css`.
const GUTTER: f32 = 0.7;

impl Point {
    /// The middle of a square of a grid, counted from the top left.
    pub(super) fn in_grid(row: usize, column: usize) -> Point {
        Point(GUTTER + column as f32 + 0.5, row as f32 + 0.5)
    }

    pub(super) fn in_hex(row: f32, column: f32) -> Point {
        Point(column + row / 2.0 + 1.6, row * 0.866 + 0.95)
    }

    /// The point this far along the way to another.
    pub(super) fn towards(self, other: Point, distance: f32) -> Point {
        let (across, down) = (other.0 - self.0, other.1 - self.1);
        let share = distance / across.hypot(down);
        Point(self.0 + across * share, self.1 + down * share)
    }

    /// An SVG drawing has a hundred units to the cell, since browsers dislike tiny type.
    fn units(self) -> (i32, i32) {
        ((self.0 * 100.0).round() as i32, (self.1 * 100.0).round() as i32)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (x, y) = self.units();
        write!(f, "{x},{y}")
    }
}

/// A line through these points. `web/pages/proof.css` gives each `kind` its look.
pub(super) fn line(kind: &str, points: &[Point]) -> Markup {
    html! { polyline data-is=(kind) points={ @for point in points { (point) " " } } {} }
}

pub(super) fn arrow(kind: &str, from: Point, to: Point) -> Markup {
    let Point(x, y) = to.towards(from, 0.2);
    let (across, down) = ((to.1 - y) * 0.6, (x - to.0) * 0.6);
    let head = [Point(x + across, y + down), to, Point(x - across, y - down)];
    html! { (line(kind, &[from, to])) (line(kind, &head)) }
}

/// Its radius is in hundredths of a cell.
pub(super) fn circle(kind: &str, centre: Point, radius: usize) -> Markup {
    let (x, y) = centre.units();
    html! { circle data-is=(kind) cx=(x) cy=(y) r=(radius) {} }
}

pub(super) fn text(kind: &str, centre: Point, text: impl Render) -> Markup {
    let (x, y) = centre.units();
    html! { text data-is=(kind) x=(x) y=(y) { (text) } }
}

/// A scene with lines over it, and this many cells of room for them above it.
pub(super) fn overlaid(scene: &Scene, room: f32, lines: Markup) -> Markup {
    let picture = scene.start.picture().expect("a proof's game has a picture");
    let places = picture.sizes[0].1 as f32;
    let across = match picture.layout {
        Layout::Hex => places * 1.5 + 1.7,
        Layout::Grid | Layout::Axes => places + GUTTER,
        _ => places,
    };
    let (width, room) = Point(across, room).units();
    html! {
        .chomp-overlaid style={ "--width:" (width) ";--room:" (room) } {
            (scene)
            svg.chomp-lines viewBox={ "0 " (-room) " " (width) " 100" } aria-hidden="true" { (lines) }
        }
    }
}
