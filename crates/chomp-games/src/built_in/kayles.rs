//! Kayles: knock down one pin, or two that touch.

use std::fmt;

use crate::Moves;
use crate::words::joined;

/// The lengths of the rows of pins in Kayles. One fallen pin lies between each row and the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kayles(pub Vec<usize>);

impl Kayles {
    /// For each place along the line, whether its pin stands.
    pub fn pins(&self) -> Vec<bool> {
        let rows: Vec<_> = self.0.iter().map(|&length| vec![true; length]).collect();
        rows.join(&false)
    }

    /// What the mirror strategy leaves: a line that reads the same from either end.
    pub fn mirror(&self) -> Option<Kayles> {
        self.moves().into_iter().find(|left| left.0.iter().eq(left.0.iter().rev()))
    }
}

impl Moves for Kayles {
    fn moves(&self) -> Vec<Kayles> {
        let mut moves = Vec::new();
        for (index, &length) in self.0.iter().enumerate() {
            for fallen in 1..=length.min(2) {
                for before in 0..=length - fallen {
                    let mut parts = vec![0; fallen + 1];
                    (parts[0], parts[fallen]) = (before, length - fallen - before);
                    moves.push(Kayles([&self.0[..index], &parts, &self.0[index + 1..]].concat()));
                }
            }
        }
        moves
    }

    /// Where a row stands makes no difference.
    fn worth_trying(&self) -> Vec<Kayles> {
        let mut moves = self.moves();
        for Kayles(rows) in &mut moves {
            rows.retain(|&length| length > 0);
            crate::sums::sort(rows);
        }
        moves
    }
}

impl fmt::Display for Kayles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, ","))
    }
}

// Cells are compiled with what is above this line.

use super::notation::{Notation, numbers};
use crate::words::list;
use crate::{Layout, MoveName, Picture, Piece, Playable};

impl Notation for Kayles {
    const FORM: &str = "the lengths of its rows, like 3,5, over at most 15 places";

    fn read(text: &str) -> Option<Kayles> {
        Some(Kayles(numbers(text, 15)?)).filter(|line| (1..=15).contains(&line.pins().len()))
    }
}

impl Playable for Kayles {
    fn rules(&self) -> String {
        "In Kayles, a move knocks down one pin, or two that touch. Whoever knocks down the last \
         pin wins."
            .into()
    }

    fn in_words(&self) -> String {
        let (mut rows, mut first) = (Vec::new(), 1);
        for &length in &self.0 {
            match length {
                0 => {}
                1 => rows.push(first.to_string()),
                _ => rows.push(format!("{first} to {}", first + length - 1)),
            }
            first += length + 1;
        }
        format!("the pins numbered {}", list(&rows, "and"))
    }

    fn name_move(&self, after: &Kayles) -> MoveName {
        let (before, after) = (self.pins(), after.pins());
        let pin = (0..).take_while(|&at| before[at] == after[at]).count() + 1;
        let (name, object) = match before.get(pin) == after.get(pin) {
            true => (pin.to_string(), format!("pin {pin}")),
            false => (format!("{pin}-{}", pin + 1), format!("pins {pin} and {}", pin + 1)),
        };
        MoveName::new(name, ["knock down", "knocked down"], &object)
    }

    fn how_to_write(&self) -> &'static str {
        "Give the numbers of the pins that fall, like 1 or 1-2."
    }

    fn how_to_press(&self) -> &'static str {
        "Press a pin to knock it down, or a ball to knock down the two pins above it."
    }

    fn picture(&self) -> Option<Picture> {
        let pins = self.pins();
        Some(Picture::new(Layout::Row, 1, pins.len(), &|_, at| pins[at].then_some(Piece::Pin)))
    }

    fn is_own_mirror_image(&self) -> Option<bool> {
        Some(self.0.iter().eq(self.0.iter().rev()))
    }
}
