//! Reading a heat map or a map of positions.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use chomp_core::{Position, Square};

use super::number::{left_out_note, scale_rule};
use super::plots::words;
use super::{DAMAGED, Line, Number, Reading, Room, Words, boards, parsed, shortened, text_width};

/// How many cells a map may be across, or up.
const MOST_CELLS: u32 = 200;

/// A map, with at least one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    /// Its title and axes.
    pub words: Words,
    /// What is at each `(x, y)`.
    pub cells: BTreeMap<(u32, u32), T>,
    /// The cells whose values have no place on the scale, as the program printed them.
    pub left_out: Vec<String>,
    /// The values of `x` and of `y` that it has room for, those of the cells left out included.
    pub spans: [RangeInclusive<u32>; 2],
}

/// A position on a map, and its winning bites as the program gave them.
pub type Mark = (Position, Vec<Square>);

impl Grid<Mark> {
    /// Whether each cell is P.
    pub fn outcomes(&self) -> Grid<bool> {
        let cells = self.cells.iter().map(|(&at, (_, winning))| (at, winning.is_empty())).collect();
        Grid { words: self.words.clone(), cells, left_out: Vec::new(), spans: self.spans.clone() }
    }
}

impl Grid<bool> {
    /// The cells of the P-positions, or of the others.
    pub fn places(&self, is_p: bool) -> impl Iterator<Item = (u32, u32)> {
        self.cells.iter().filter(move |cell| *cell.1 == is_p).map(|cell| *cell.0)
    }
}

impl Grid<Number> {
    /// The least value and the greatest.
    pub fn extremes(&self) -> [Number; 2] {
        let (values, order) = (|| self.cells.values().copied(), Number::order);
        [values().min_by(order), values().max_by(order)].map(|end| end.expect("it has a cell"))
    }

    /// Each cell with its value and its shade, which is 0 for the least and 1 for the greatest.
    pub fn shades(&self) -> impl Iterator<Item = ((u32, u32), Number, f64)> {
        let [least, most] = self.extremes().map(|end| end.value);
        let shade = move |value| if most > least { (value - least) / (most - least) } else { 0.0 };
        self.cells.iter().map(move |(&at, &number)| (at, number, shade(number.value)))
    }

    /// The [width](text_width) of its widest value.
    pub fn widest_value(&self) -> f64 {
        self.cells.values().map(|value| text_width(&value.to_string())).fold(0.0, f64::max)
    }

    /// What the shades stand for.
    pub fn key(&self) -> String {
        let [least, most] = self.extremes();
        match least.to_string() == most.to_string() {
            true if least == most => format!("{least} in every cell"),
            true => format!("from {} to {}", least.in_full(), most.in_full()),
            false => format!("from {least} to {most}"),
        }
    }

    /// A sentence on the cells that are left out, if any are.
    pub fn note(&self) -> Option<String> {
        left_out_note("cell", &self.left_out, false)
    }
}

pub(super) fn heat_map(lines: &[Line], room: &mut Room) -> Reading<Grid<Number>> {
    grid(lines, room, |fields| match fields {
        [value] => Ok(Some(Number::read(value)?).filter(|value| value.fits())),
        _ => Err("each cell of a heat map must be (x, y, value)".into()),
    })
}

pub(super) fn map(lines: &[Line], room: &mut Room) -> Reading<Grid<Mark>> {
    grid(lines, room, |fields| {
        let (position, bites) = fields.split_first().ok_or(DAMAGED)?;
        let position = boards::position(position)?;
        let bites = bites.iter().map(|bite| parsed(bite)).collect::<Reading<Vec<Square>>>()?;
        match bites.iter().find(|&&bite| bite == Square::POISON || !position.contains(bite)) {
            Some(bite) => Err(format!("{bite} is not a bite in {position}")),
            None => Ok(Some((position, bites))),
        }
    })
}

pub(super) fn outcomes(lines: &[Line], room: &mut Room) -> Reading<Grid<bool>> {
    grid(lines, room, |fields| parsed(fields.first().ok_or(DAMAGED)?).map(Some))
}

/// `read` gives `None` for a cell that is to be left out.
fn grid<T>(
    lines: &[Line],
    room: &mut Room,
    read: fn(&[&str]) -> Reading<Option<T>>,
) -> Reading<Grid<T>> {
    let (words, rows) = words(lines, room)?;
    let whole = |field: &str| {
        let rule = "a map's x and y must be whole numbers from 0 to 4294967295";
        field.parse::<u32>().map_err(|_| format!("{rule}, not {}", shortened(field, 20)))
    };
    let (mut cells, mut left_out, mut seen) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
    let (mut least, mut most) = ([u32::MAX; 2], [0; 2]);
    for row in rows {
        let [_, x, y, rest @ ..] = &row[..] else { return Err(DAMAGED.into()) };
        let (x, y) = (whole(x)?, whole(y)?);
        if !seen.insert((x, y)) {
            return Err(format!("the map has two cells at ({x}, {y})"));
        }
        (least, most) = ([least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]);
        match read(rest)? {
            Some(cell) => drop(cells.insert((x, y), cell)),
            None => left_out.push(format!("({x}, {y}, {})", shortened(rest[0], 20))),
        }
    }
    if cells.is_empty() {
        return Err(format!("none of its cells can be drawn, because {}", scale_rule(false)));
    }
    let spans = [0, 1].map(|axis| least[axis]..=most[axis]);
    if spans.iter().any(|span| span.end() - span.start() >= MOST_CELLS) {
        return Err(format!("a map may be at most {MOST_CELLS} cells across and {MOST_CELLS} up"));
    }
    Ok(Grid { words, cells, left_out, spans })
}
