//! Hex: join your two sides of the board.

use std::fmt;

use crate::Moves;

/// A stone in Hex. Dark joins the first row to the last, and Light the first column to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// It moves first.
    Dark,
    /// It moves second.
    Light,
}

/// A position of Hex. Its cells are numbered from 0, row by row.
///
/// A player has no move once the other has joined their sides. Grundy values mean nothing here,
/// since the two players have different moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hex {
    side: usize,
    /// The cells of each colour, as bits, with a spare column so that no row touches the next.
    stones: [u64; 2],
    mover: Stone,
}

impl Hex {
    /// The empty board, with Dark to move. It panics unless the side is from 1 to 7.
    pub fn new(side: usize) -> Hex {
        assert!((1..=7).contains(&side), "a Hex board has a side of 1 to 7, not {side}");
        Hex { side, stones: [0, 0], mover: Stone::Dark }
    }

    /// The number of its rows, and of its columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Stone {
        self.mover
    }

    /// Whose turn it is not.
    pub fn waiting(&self) -> Stone {
        if self.mover == Stone::Dark { Stone::Light } else { Stone::Dark }
    }

    /// What is on a cell.
    pub fn stone(&self, cell: usize) -> Option<Stone> {
        let is_there = |&stone: &Stone| self.stones[stone as usize] & self.bit(cell) != 0;
        [Stone::Dark, Stone::Light].into_iter().find(is_there)
    }

    /// The board with this stone on a cell, in place of any other, and the same player to move.
    pub fn with(mut self, cell: usize, stone: Stone) -> Hex {
        let bit = self.bit(cell);
        self.stones = self.stones.map(|cells| cells & !bit);
        self.stones[stone as usize] |= bit;
        self
    }

    /// What the player to move leaves by playing on a cell.
    pub fn after(self, cell: usize) -> Hex {
        Hex { mover: self.waiting(), ..self.with(cell, self.mover) }
    }

    /// Whether a chain of this colour joins its two sides.
    pub fn is_joined(&self, stone: Stone) -> bool {
        let (own, row) = (self.stones[stone as usize], self.side + 1);
        let (along, across) = if stone == Stone::Dark { (1, row) } else { (row, 1) };
        let first_side = (0..self.side).fold(0, |side, step| side | 1 << (step * along));
        let mut reached = own & first_side;
        loop {
            let near = |steps: usize| reached << steps | reached >> steps;
            let grown = own & (reached | near(1) | near(row - 1) | near(row));
            if grown == reached {
                return reached & first_side << ((self.side - 1) * across) != 0;
            }
            reached = grown;
        }
    }

    fn bit(&self, cell: usize) -> u64 {
        assert!(cell < self.side * self.side, "there is no cell {cell}");
        1 << (cell + cell / self.side)
    }

    fn free_cells(&self) -> Vec<usize> {
        let cells = if self.is_joined(self.waiting()) { 0 } else { self.side * self.side };
        (0..cells).filter(|&cell| self.stone(cell).is_none()).collect()
    }
}

impl Moves for Hex {
    fn moves(&self) -> Vec<Hex> {
        self.free_cells().into_iter().map(|cell| self.after(cell)).collect()
    }

    /// Win at once if you can, or else block a win, or else try the middle first.
    fn worth_trying(&self) -> Vec<Hex> {
        let cells = self.free_cells();
        let joining = |stone| cells.iter().find(|&&cell| self.with(cell, stone).is_joined(stone));
        if let Some(&cell) = joining(self.mover).or_else(|| joining(self.waiting())) {
            return vec![self.after(cell)];
        }
        let (side, last) = (self.side, self.side - 1);
        let distance = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            2 * (row + column).abs_diff(last) + row.abs_diff(column)
        };
        let mut cells: Vec<_> = cells.into_iter().map(|cell| (distance(cell), cell)).collect();
        crate::sums::sort(&mut cells);
        cells.into_iter().map(|(_, cell)| self.after(cell)).collect()
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = self.side;
        let cells = |stone| (0..side * side).filter(move |&cell| self.stone(cell) == Some(stone));
        let mut light = cells(Stone::Light);
        write!(f, "{side}")?;
        for cell in cells(Stone::Dark).flat_map(|dark| [Some(dark), light.next()]).flatten() {
            write!(f, " {}{}", (b'a' + (cell % side) as u8) as char, cell / side + 1)?;
        }
        Ok(())
    }
}

// Cells are compiled with what is above this line.

use chomp_core::Square;

use super::notation::{Notation, words};
use crate::words::list;
use crate::{Layout, Mark, MoveName, Picture, Piece, Playable, Side};

/// In the order of [`Stone`].
const SIDES: [Side; 2] = [
    Side { name: "Dark", piece: Piece::DarkStone, aim: "top to bottom" },
    Side { name: "Light", piece: Piece::LightStone, aim: "left to right" },
];

impl Hex {
    fn square(&self, cell: usize) -> Square {
        Square { row: cell / self.side + 1, column: cell % self.side + 1 }
    }

    fn squares_of(&self, stone: Stone) -> Vec<Square> {
        let cells = (0..self.side * self.side).filter(|&cell| self.stone(cell) == Some(stone));
        cells.map(|cell| self.square(cell)).collect()
    }
}

impl Notation for Hex {
    const FORM: &str = "a side up to 4, then any cells played in turn, like 4 b2 c3";

    fn read(text: &str) -> Option<Hex> {
        let mut words = words(text);
        let side = words.next()?.parse().ok().filter(|side| (1..=4).contains(side))?;
        let mut board = Hex::new(side);
        for word in words {
            let Square { row, column } = word.parse().ok()?;
            let cell = (row.max(column) <= side).then(|| (row - 1) * side + column - 1)?;
            board = board.stone(cell).is_none().then(|| board.after(cell))?;
        }
        // Play would have stopped before the other's last stone.
        (!board.is_joined(board.mover)).then_some(board)
    }
}

impl Playable for Hex {
    fn rules(&self) -> String {
        "In Hex, Dark wins by joining the first row to the last, and Light by joining the first \
         column to the last. A cell such as b2 touches a2, c2, b1, c1, a3 and b3."
            .into()
    }

    fn in_words(&self) -> String {
        let mut text = format!("a {0}×{0} board with ", self.side);
        for stone in [Stone::Dark, Stone::Light] {
            let squares = self.squares_of(stone);
            if !squares.is_empty() {
                text += &format!("{} on {}, ", SIDES[stone as usize].name, list(&squares, "and"));
            }
        }
        text + SIDES[self.mover as usize].name + " to move"
    }

    fn name_move(&self, after: &Hex) -> MoveName {
        let cell = (0..).take_while(|&cell| self.stone(cell) == after.stone(cell)).count();
        let name = self.square(cell).to_string();
        MoveName::new(name.clone(), ["play", "played"], &name)
    }

    fn how_to_write(&self) -> &'static str {
        "Give the cell: its letter, then its number."
    }

    fn how_to_press(&self) -> &'static str {
        "Press an empty cell to put a stone on it."
    }

    fn picture(&self) -> Option<Picture> {
        let (side, last) = (self.side, self.waiting());
        let piece = |row, column| Some(SIDES[self.stone(row * side + column)? as usize].piece);
        let mut picture = Picture::new(Layout::Hex, side, side, &piece);
        // The winning chain is what remains when each stone that it can do without is given away.
        let mut chain = *self;
        for cell in (0..side * side).filter(|_| self.is_joined(last)) {
            match chain.with(cell, self.mover) {
                shorter if shorter.is_joined(last) => chain = shorter,
                _ => picture = picture.mark(cell / side, cell % side, Mark::Winning),
            }
        }
        Some(picture)
    }

    fn sides(&self) -> Option<[Side; 2]> {
        Some([SIDES[self.mover as usize], SIDES[self.waiting() as usize]])
    }
}
