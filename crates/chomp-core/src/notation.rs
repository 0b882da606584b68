//! Reading squares and positions as people type them.

use std::{error::Error, fmt, str::FromStr};

use super::{NotAStaircase, Position, Square};

/// The most rows, and the most columns, that typed text may ask for.
pub const MAX_SIDE: usize = 10_000;

/// Splits text into runs of letters and runs of digits. Spaces, commas and brackets only
/// separate; any other sign is a word of its own, so that it can be reported.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for sign in text.chars().map(|sign| sign.to_ascii_lowercase()) {
        let continues = (sign.is_ascii_digit() && previous.is_ascii_digit())
            || (sign.is_ascii_lowercase() && previous.is_ascii_lowercase());
        match words.last_mut() {
            Some(word) if continues => word.push(sign),
            _ if sign.is_whitespace() || ",()[]{}\u{feff}".contains(sign) => {}
            _ => words.push(sign.to_string()),
        }
        previous = sign;
    }
    words
}

/// The value of a run of digits. One too long to hold is simply very large.
fn number(word: &str) -> Option<usize> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
}

/// The column that some letters name. No column within [`MAX_SIDE`] has more than three.
fn column(word: &str) -> Option<usize> {
    (word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        .then(|| word.bytes().fold(0, |column, byte| column * 26 + usize::from(byte - b'a') + 1))
}

/// Text to quote in a message: short, and safe to print.
fn excerpt(text: &str) -> String {
    let text = text.trim();
    let shown = text.chars().take(40).map(|sign| if sign.is_control() { ' ' } else { sign });
    shown.chain(text.chars().nth(40).map(|_| '…')).collect()
}

/// Reads `d3`, `D3`, `d 3`, `3d`, `(d, 3)` and `chomp d 3`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        let not_understood = || ParseSquareError::NotUnderstood(excerpt(text));
        let words = words(text);
        let [first, second] = words.strip_prefix(&["chomp".to_owned()]).unwrap_or(&words) else {
            return Err(not_understood());
        };
        let square = |row, column| match (row, column) {
            (1..=MAX_SIDE, 1..=MAX_SIDE) => Ok(Square { row, column }),
            _ => Err(ParseSquareError::OutOfRange(excerpt(text))),
        };
        match (number(first), number(second)) {
            (None, Some(row)) => square(row, column(first).ok_or_else(not_understood)?),
            (Some(row), None) => square(row, column(second).ok_or_else(not_understood)?),
            (Some(row), Some(column)) => Err(ParseSquareError::Ambiguous(square(row, column)?)),
            (None, None) => Err(not_understood()),
        }
    }
}

/// Reads `4x7`, `4 × 7`, `7,7,3,3`, `7 7 3 3` and `[7,7,3,3,0]`.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let length = |word: &String| match number(word) {
            Some(length @ 0..=MAX_SIDE) => Ok(length),
            Some(_) => Err(ParsePositionError::TooLarge),
            None => Err(ParsePositionError::NotUnderstood(excerpt(text))),
        };
        let rows = match words(text).as_slice() {
            [] => return Err(ParsePositionError::NotUnderstood(excerpt(text))),
            [rows, by, columns] if by == "x" || by == "×" => vec![length(columns)?; length(rows)?],
            lengths => lengths.iter().map(length).collect::<Result<_, _>>()?,
        };
        let position = Position::new(rows).map_err(ParsePositionError::NotAStaircase)?;
        if position.height() > MAX_SIDE { Err(ParsePositionError::TooLarge) } else { Ok(position) }
    }
}

/// Writes the row lengths, the poison's row first: `7,7,3,3`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lengths: Vec<String> = self.rows().iter().map(usize::to_string).collect();
        f.pad(&lengths.join(","))
    }
}

/// Why some text does not name a square.
///
/// ```
/// # use chomp_core::Square;
/// let error = "2 4".parse::<Square>().unwrap_err().to_string();
/// assert!(error.contains("d2") && error.contains("b4"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseSquareError {
    /// It is not a column's letters and a row's number.
    NotUnderstood(String),
    /// It is two numbers. Read row first they name this square; else its mirror image.
    Ambiguous(Square),
    /// The row or the column is 0 or past [`MAX_SIDE`].
    OutOfRange(String),
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let advice = "give a column's letter and a row's number, like d3";
        match self {
            Self::NotUnderstood(text) if text.is_empty() => write!(f, "no square named; {advice}"),
            Self::NotUnderstood(text) => write!(f, "\"{text}\" is not a square; {advice}"),
            Self::Ambiguous(square) => write!(
                f,
                "two numbers are ambiguous: they mean {square} if the row comes first, and {} if \
                 the column does. Give the column as a letter",
                square.transposed()
            ),
            Self::OutOfRange(text) => write!(
                f,
                "\"{text}\" is off every board: rows and columns count from 1 to {MAX_SIDE}"
            ),
        }
    }
}

impl Error for ParseSquareError {}

/// Why some text does not name a position.
///
/// ```
/// # use chomp_core::Position;
/// assert!("3,5".parse::<Position>().unwrap_err().to_string().contains("row 2 is longer"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParsePositionError {
    /// It is neither a board's size nor a list of lengths.
    NotUnderstood(String),
    /// It is a list of lengths, but not a staircase.
    NotAStaircase(NotAStaircase),
    /// A side is past [`MAX_SIDE`].
    TooLarge,
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotUnderstood(text) => write!(
                f,
                "\"{text}\" is not a position; give a board like 4x7, or row lengths like 7,7,3,3"
            ),
            Self::NotAStaircase(why) => why.fmt(f),
            Self::TooLarge => write!(f, "a board has at most {MAX_SIDE} rows and columns"),
        }
    }
}

impl Error for ParsePositionError {}
