//! Reading what a program printed. Nothing in it is trusted: any program can print the markers.

mod boards;
mod grid_layout;
mod grids;
mod number;
mod plot_layout;
mod plots;
mod scale;

use std::{fmt::Display, str::FromStr};

pub use boards::Picture;
use chomp_games::game_table::GameTable;
pub use grid_layout::GridLayout;
pub use grids::{Grid, Mark};
pub use number::Number;
pub use plot_layout::{Arrangement, PlotLayout, Row};
pub use plots::{Plot, Series, Style, Words};
pub use scale::{PHONE_WIDTH, Scale, text_width};

use crate::data::{BEGIN, END, VERSION};

/// A stretch of a program's output.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece<'a> {
    /// What it printed.
    Text(&'a str),
    /// A row of boards.
    Boards(Vec<Picture>),
    /// The headings, and then the rows, all of one length.
    Table(Vec<Vec<&'a str>>),
    /// A line, scatter or bar chart.
    Chart(Plot),
    /// A heat map.
    Heat(Grid<Number>),
    /// A map of positions.
    Map(Grid<Mark>),
    /// A map of any game: whether each cell is P.
    Outcomes(Grid<bool>),
    /// A game to play.
    Game(GameTable),
    /// Why something is not shown, as a sentence.
    Refused(String),
}

/// The output, in order. What is damaged or past a limit is refused, and the rest still stands.
pub fn pieces(output: &str) -> Vec<Piece<'_>> {
    let mut parts = output.split(BEGIN);
    let mut pieces = vec![Piece::Text(parts.next().unwrap_or_default())];
    let mut room = Room::default();
    for part in parts {
        let (shown, text) = match part.split_once(END) {
            Some((data, text)) => (piece(data, &mut room), text),
            None => (Err("the output ends in the middle of what `show` printed".to_owned()), ""),
        };
        let shown = shown.unwrap_or_else(|why| Piece::Refused(format!("Not shown: {why}.")));
        // A loop that runs past a limit is told so once.
        if !(matches!(shown, Piece::Refused(_)) && pieces.last() == Some(&shown)) {
            pieces.push(shown);
        }
        pieces.extend((!text.is_empty()).then_some(Piece::Text(text)));
    }
    pieces.retain(|piece| *piece != Piece::Text(""));
    pieces
}

type Reading<T> = Result<T, String>;
/// A key, and then its fields.
type Line<'a> = Vec<&'a str>;

fn piece<'a>(data: &'a str, room: &mut Room) -> Reading<Piece<'a>> {
    let mut lines = data.lines();
    let Some((VERSION, kind)) = lines.next().and_then(|first| first.split_once(' ')) else {
        return Err("another version of `show` printed this".into());
    };
    if kind == "game" {
        room.games.take(1)?;
        let table = GameTable::read(data.split_once('\n').unwrap_or_default().1)?;
        return table.check_names().map(|()| Piece::Game(table));
    }
    let lines: Vec<Line> = lines.map(|line| line.split('\t').collect()).collect();
    Ok(match kind {
        "boards" => Piece::Boards(boards::read(&lines, room)?),
        "table" => Piece::Table(table(&lines, room)?),
        "line" => Piece::Chart(plots::chart(Style::Line, &lines, room)?),
        "scatter" => Piece::Chart(plots::chart(Style::Scatter, &lines, room)?),
        "bar" => Piece::Chart(plots::chart(Style::Bar, &lines, room)?),
        "heat" => Piece::Heat(grids::heat_map(&lines, room)?),
        "map" => Piece::Map(grids::map(&lines, room)?),
        "outcomes" => Piece::Outcomes(grids::outcomes(&lines, room)?),
        _ => return Err(DAMAGED.into()),
    })
}

const DAMAGED: &str = "the data that `show` printed is damaged";
/// A title, a label or a name of more characters than this is cut short with an ellipsis.
const LONGEST_TEXT: usize = 200;

fn table<'a>(lines: &[Line<'a>], room: &mut Room) -> Reading<Vec<Vec<&'a str>>> {
    let rows: Vec<_> = lines.iter().map(|line| line[1..].to_vec()).collect();
    let width =
        rows.first().map(Vec::len).filter(|&width| width > 0).ok_or("the table has no headings")?;
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != width) {
        let rule = "each row of a table needs one entry for each heading";
        return Err(format!("{rule}, but row {index} has {} and not {width}", row.len()));
    }
    room.entries.take(rows.len() * width)?;
    Ok(rows)
}

fn parsed<T: FromStr<Err: Display>>(field: &str) -> Reading<T> {
    field.parse().map_err(|why: T::Err| shortened(&why.to_string(), 200))
}

fn shortened(text: &str, most: usize) -> String {
    match text.chars().count() > most {
        true => text.chars().take(most - 1).chain(['…']).collect(),
        false => text.to_owned(),
    }
}

/// How much more this output may show.
struct Room {
    boards: Limit,
    squares: Limit,
    entries: Limit,
    charts: Limit,
    points: Limit,
    games: Limit,
}

impl Default for Room {
    fn default() -> Room {
        let limit = |most, what| Limit { left: most, most, what };
        Room {
            boards: limit(500, "boards"),
            squares: limit(50_000, "squares of boards"),
            entries: limit(10_000, "entries of tables"),
            charts: limit(30, "charts and maps"),
            points: limit(20_000, "points of charts and maps"),
            games: limit(10, "games"),
        }
    }
}

struct Limit {
    left: usize,
    most: usize,
    what: &'static str,
}

impl Limit {
    fn take(&mut self, count: usize) -> Reading<()> {
        let refusal = || format!("a cell may show at most {} {}", self.most, self.what);
        self.left = self.left.checked_sub(count).ok_or_else(refusal)?;
        Ok(())
    }
}
