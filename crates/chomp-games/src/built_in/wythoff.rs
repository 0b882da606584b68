//! Wythoff's game: walk the queen to the corner.

use std::fmt;

use crate::Moves;

/// Wythoff's queen at `(x, y)`. A move lowers either number, or both by the same amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Queen(pub usize, pub usize);

impl Moves for Queen {
    fn moves(&self) -> Vec<Queen> {
        let Queen(x, y) = *self;
        let across = (0..x).map(|x| Queen(x, y));
        let down = (0..y).map(|y| Queen(x, y));
        let diagonal = (1..=x.min(y)).map(|step| Queen(x - step, y - step));
        across.chain(down).chain(diagonal).collect()
    }
}

impl fmt::Display for Queen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

// Cells are compiled with what is above this line.

use super::notation::{Notation, numbers};
use crate::{Layout, Mark, MoveName, Picture, Piece, Playable};

impl Notation for Queen {
    const FORM: &str = "two numbers up to 15, like 7,4";

    fn read(text: &str) -> Option<Queen> {
        let [x, y] = numbers(text, 15)?[..] else { return None };
        Some(Queen(x, y))
    }
}

fn square(Queen(x, y): &Queen) -> String {
    format!("({x},\u{a0}{y})")
}

impl Playable for Queen {
    fn rules(&self) -> String {
        "In Wythoff’s game, a move lowers one of the queen’s two numbers, or both by the same \
         amount. Whoever reaches (0,\u{a0}0) wins."
            .into()
    }

    fn in_words(&self) -> String {
        format!("the queen at {}", square(self))
    }

    fn name_move(&self, after: &Queen) -> MoveName {
        MoveName::new(after.to_string(), ["move to", "moved to"], &square(after))
    }

    fn how_to_write(&self) -> &'static str {
        "Give where the queen lands, like 6,2."
    }

    fn how_to_press(&self) -> &'static str {
        "Press a square with a dotted ring to move the queen there."
    }

    fn picture(&self) -> Option<Picture> {
        let piece = |y, x| (Queen(x, y) == *self).then_some(Piece::Queen);
        Some(Picture::new(Layout::Axes, self.1 + 1, self.0 + 1, &piece).mark(0, 0, Mark::Goal))
    }

    fn place_on_map(&self) -> Option<(usize, usize)> {
        Some((self.0, self.1))
    }
}
