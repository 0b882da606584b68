//! Reading a row of boards.

use chomp_core::{Position, Square};

use super::{DAMAGED, LONGEST_TEXT, Line, Reading, Room, parsed, shortened};

const MOST_ROWS: usize = 50;
const MOST_COLUMNS: usize = 200;

/// A position, and what is drawn on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The chocolate that is left.
    pub position: Position,
    /// A whole board that holds it.
    pub on: Position,
    /// The bite that is about to be taken.
    pub bite: Option<Square>,
    /// The squares with a star.
    pub stars: Vec<Square>,
    /// The squares with a cross.
    pub crosses: Vec<Square>,
    /// A few characters on some squares.
    pub notes: Vec<(Square, String)>,
    /// The line under it. It may be empty.
    pub label: String,
}

pub(super) fn read(lines: &[Line], room: &mut Room) -> Reading<Vec<Picture>> {
    let mut pictures: Vec<Picture> = Vec::new();
    for line in lines {
        match (&line[..], pictures.last_mut()) {
            (["board", field], _) => {
                let position = position(field)?;
                let on = Position::rectangle(position.height(), position.width());
                let (bite, stars, crosses, notes, label) = Default::default();
                pictures.push(Picture { position, on, bite, stars, crosses, notes, label });
            }
            (["on", field], Some(Picture { on, .. })) => {
                let start = position(field)?;
                let rows = on.height().max(start.height());
                *on = Position::rectangle(rows, on.width().max(start.width()));
            }
            (["bite", square], Some(last)) => last.bite = Some(parsed(square)?),
            (["star", square], Some(last)) => last.stars.push(parsed(square)?),
            (["cross", square], Some(last)) => last.crosses.push(parsed(square)?),
            (["note", square, text], Some(last)) => {
                last.notes.push((parsed(square)?, shortened(text, 3)));
            }
            (["label", text], Some(last)) => last.label = shortened(text, LONGEST_TEXT),
            _ => return Err(DAMAGED.into()),
        }
    }
    for Picture { on, bite, stars, crosses, notes, position, .. } in &pictures {
        let mut marked = bite.iter().chain(stars).chain(crosses).chain(notes.iter().map(|n| &n.0));
        if let Some(square) = marked.find(|&&square| !on.contains(square)) {
            return Err(format!("{square} is marked, but it is not on the board of {position}"));
        }
    }
    if pictures.is_empty() {
        return Err("the list of positions is empty".into());
    }
    room.boards.take(pictures.len())?;
    room.squares.take(pictures.iter().map(|picture| picture.on.size()).sum())?;
    Ok(pictures)
}

/// One that a page has room for.
pub(super) fn position(field: &str) -> Reading<Position> {
    let position: Position = parsed(field)?;
    let (rows, columns) = (position.height(), position.width());
    if rows > MOST_ROWS || columns > MOST_COLUMNS {
        return Err(format!(
            "a board may have at most {MOST_ROWS} rows and {MOST_COLUMNS} columns, not {rows}×{columns}"
        ));
    }
    Ok(position)
}
