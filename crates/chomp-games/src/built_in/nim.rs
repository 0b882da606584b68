//! Nim: take any number of counters from one heap.

use std::fmt;

use crate::words::joined;
use crate::{Moves, Sum};

/// A heap in Nim. A move takes any number of its counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Heap(pub usize);

impl Moves for Heap {
    fn moves(&self) -> Vec<Heap> {
        (0..self.0).map(Heap).collect()
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl fmt::Display for Sum<Heap> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.0.iter().map(|heap| heap.0), ","))
    }
}

// Cells are compiled with what is above this line.

use super::notation::{Notation, numbers};
use crate::words::{letter, list};
use crate::{MoveName, Picture, Piece, Playable};

impl Notation for Sum<Heap> {
    const FORM: &str = "up to 4 heaps of up to 15, like 3,4,5";

    fn read(text: &str) -> Option<Sum<Heap>> {
        let heaps = numbers(text, 15).filter(|heaps| heaps.len() <= 4)?;
        Some(Sum(heaps.into_iter().map(Heap).collect()))
    }
}

impl Playable for Sum<Heap> {
    fn rules(&self) -> String {
        "In Nim, a move takes any number of counters from one heap. Whoever takes the last \
         counter wins."
            .into()
    }

    fn in_words(&self) -> String {
        let heap = |(at, heap): (_, &Heap)| format!("{} = {}", letter(at), heap.0);
        format!("the heaps {}", list(self.0.iter().enumerate().map(heap), "and"))
    }

    fn name_move(&self, after: &Sum<Heap>) -> MoveName {
        let index = (0..).take_while(|&at| self.0[at] == after.0[at]).count();
        let name = format!("{} to {}", letter(index), after.0[index].0);
        MoveName::new(name.clone(), ["cut heap", "cut heap"], &name)
    }

    fn how_to_write(&self) -> &'static str {
        "Give the heap and how many you leave in it, like B to 3."
    }

    fn how_to_press(&self) -> &'static str {
        "Press a counter to take it and all those after it in its heap."
    }

    fn picture(&self) -> Option<Picture> {
        Picture::sum(&mut self.0.iter().map(|heap| Picture::heap(heap.0, Piece::Counter)))
    }

    /// A heap's Grundy value is its size.
    fn values_of_parts(&self) -> Vec<usize> {
        self.0.iter().map(|heap| heap.0).collect()
    }
}
