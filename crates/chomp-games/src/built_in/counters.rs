//! Taking counters from one pile.

use std::fmt;

use crate::Moves;
use crate::words::joined;

/// A pile of counters, from which a move takes one of some fixed numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Counters {
    /// How many are in the pile.
    pub left: usize,
    /// How many a move may take.
    pub takes: Vec<usize>,
}

impl Counters {
    /// A pile of `left`, from which a move takes any one of `takes`.
    pub fn new(left: usize, takes: impl IntoIterator<Item = usize>) -> Counters {
        Counters { left, takes: takes.into_iter().filter(|&take| take > 0).collect() }
    }
}

impl Moves for Counters {
    fn moves(&self) -> Vec<Counters> {
        let lefts = self.takes.iter().filter_map(|&take| self.left.checked_sub(take));
        lefts.map(|left| Counters { left, takes: self.takes.clone() }).collect()
    }
}

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.takes[..] {
            [1, 2, 3] => write!(f, "{}", self.left),
            _ => write!(f, "{} take {}", self.left, joined(&self.takes, ",")),
        }
    }
}

// Cells are compiled with what is above this line.

use super::notation::{Notation, numbers};
use crate::words::list;
use crate::{MoveName, Picture, Piece, Playable};

impl Notation for Counters {
    const FORM: &str = "up to 40 counters, like 21, or like 21 take 1,3,4 with takes up to 9";

    fn read(text: &str) -> Option<Counters> {
        let (left, takes) = text.split_once("take").unwrap_or((text, "1,2,3"));
        let (&[left], given) = (&numbers(left, 40)?[..], numbers(takes, 9)?) else { return None };
        let takes = (1..=9).filter(|take| given.contains(take));
        (!given.contains(&0)).then(|| Counters::new(left, takes))
    }
}

impl Playable for Counters {
    fn rules(&self) -> String {
        let takes = list(&self.takes, "or");
        format!("A move takes {takes} from a pile of counters. A player who cannot move loses.")
    }

    fn in_words(&self) -> String {
        format!("a pile of {}", self.left)
    }

    fn name_move(&self, after: &Counters) -> MoveName {
        let taken = self.left - after.left;
        let object = format!("{taken}, leaving {}", after.left);
        MoveName::new(taken.to_string(), ["take", "took"], &object)
    }

    fn how_to_write(&self) -> &'static str {
        "Give how many counters you take."
    }

    fn how_to_press(&self) -> &'static str {
        "Press a counter with a dotted ring to take it and all those after it."
    }

    fn picture(&self) -> Option<Picture> {
        Some(Picture::heap(self.left, Piece::Counter))
    }

    fn place_on_map(&self) -> Option<(usize, usize)> {
        Some((self.left, 0))
    }

    fn axes(&self) -> [&str; 2] {
        ["counters in the pile", ""]
    }
}
