//! Exact sizes of the game: its positions, its games and its tree.
//!
//! ```
//! use chomp_core::Position;
//! use chomp_solver::counts;
//!
//! let board = Position::rectangle(2, 3);
//! assert_eq!(counts::positions(&board).to_string(), "9");
//! assert_eq!(counts::games(&board).to_string(), "24");
//! assert_eq!(counts::tree_nodes(&board).to_string(), "58");
//! ```

use chomp_core::{Position, Square};
use num_bigint::BigUint;

/// How many positions play can reach from this one, itself included.
pub fn positions(position: &Position) -> BigUint {
    // `ways[n]`: how many ways to fill the rows seen so far, the nearest with at most `n` squares.
    let mut ways = vec![BigUint::from(1u8)];
    for &length in position.rows().iter().rev() {
        let mut total = BigUint::ZERO;
        let running_total = |n: usize| {
            total += &ways[n.min(ways.len() - 1)];
            total.clone()
        };
        ways = (0..=length).map(running_total).collect();
    }
    // The empty board is no position.
    &ways[position.width()] - 1u8
}

/// How many different games start here. A game ends when only the poison is left.
///
/// This keeps a number for each of [`positions`], so it suits boards up to about 10×10.
pub fn games(position: &Position) -> BigUint {
    Counter::of_games(position).total(position)
}

/// How many nodes the game tree has, its root included.
///
/// This keeps a number for each of [`positions`], so it suits boards up to about 10×10.
pub fn tree_nodes(position: &Position) -> BigUint {
    Counter::of_tree_nodes(position).total(position)
}

/// Counts for the positions inside one board. Each position is worked out once, however many are
/// asked about.
///
/// ```
/// # use chomp_core::Position;
/// # use chomp_solver::counts::Counter;
/// let mut counter = Counter::of_games(&Position::rectangle(3, 4));
/// assert_eq!(counter.total(&Position::rectangle(2, 3)).to_string(), "24");
/// assert_eq!(counter.p_positions(&Position::rectangle(2, 3)), 3);
/// ```
pub struct Counter {
    whole: Position,
    /// A total is 1 for each leaf of the game tree, and this for each other node.
    per_fork: u8,
    earlier: Vec<Vec<usize>>,
    /// Each position's total, and whether it is P. A total of zero is not worked out yet.
    known: Vec<(BigUint, bool)>,
    p_positions: Vec<Position>,
}

impl Counter {
    /// Its totals are those of [`games`].
    pub fn of_games(whole: &Position) -> Counter {
        Counter::new(whole, 0)
    }

    /// Its totals are those of [`tree_nodes`].
    pub fn of_tree_nodes(whole: &Position) -> Counter {
        Counter::new(whole, 1)
    }

    fn new(whole: &Position, per_fork: u8) -> Counter {
        let whole = lying(whole);
        let earlier = earlier_fillings(&whole);
        let known = vec![(BigUint::ZERO, false); place_of(whole.rows(), &earlier) + 1];
        Counter { whole, per_fork, earlier, known, p_positions: Vec::new() }
    }

    /// Whether it can be asked about this position. The other methods panic if it cannot.
    pub fn covers(&self, position: &Position) -> bool {
        is_inside(&lying(position), &self.whole)
    }

    /// The position's games, or the nodes of its tree.
    pub fn total(&mut self, position: &Position) -> BigUint {
        assert!(self.covers(position), "{position} is not inside {}", self.whole);
        let position = lying(position);
        let place = place_of(position.rows(), &self.earlier);
        if self.known[place].0 == BigUint::ZERO {
            self.work_out(position, place);
        }
        self.known[place].0.clone()
    }

    /// How many P-positions play can reach from this one, itself included.
    pub fn p_positions(&mut self, position: &Position) -> usize {
        self.total(position);
        let position = lying(position);
        self.p_positions.iter().filter(|found| is_inside(found, &position)).count()
    }

    fn work_out(&mut self, position: Position, place: usize) {
        let mut total = BigUint::from(if position.is_over() { 1 } else { self.per_fork });
        let mut is_p = true;
        // The largest bites come first, which keeps the recursion shallow.
        for kept in 0..position.width() {
            let mut left = place;
            for (row, &length) in position.rows().iter().enumerate().rev() {
                if length <= kept || (row, kept) == (0, 0) {
                    continue;
                }
                left -= self.earlier[row][length] - self.earlier[row][kept];
                if self.known[left].0 == BigUint::ZERO {
                    self.work_out(position.after(Square { row: row + 1, column: kept + 1 }), left);
                }
                total += &self.known[left].0;
                is_p &= !self.known[left].1;
            }
        }
        self.known[place] = (total, is_p);
        self.p_positions.extend(is_p.then_some(position));
    }
}

/// The position or its mirror image, whichever has fewer rows. Both have the same counts.
fn lying(position: &Position) -> Position {
    if position.height() > position.width() { position.transposed() } else { position.clone() }
}

fn is_inside(position: &Position, whole: &Position) -> bool {
    position.rows().iter().zip(1..).all(|(&length, row)| length <= whole.row(row))
}

/// How many positions come before these rows in a dictionary, the empty board included.
fn place_of(rows: &[usize], earlier: &[Vec<usize>]) -> usize {
    rows.iter().zip(earlier).map(|(&length, earlier)| earlier[length]).sum()
}

/// `[row][length]`: how many ways to fill `row` and those after it, with `row` under `length`.
fn earlier_fillings(whole: &Position) -> Vec<Vec<usize>> {
    let mut earlier = vec![vec![0, 1]; whole.height() + 1];
    for (row, &longest) in whole.rows().iter().enumerate().rev() {
        for length in 1..=longest {
            let next = &earlier[row + 1];
            let ways = earlier[row][length] + next[(length + 1).min(next.len() - 1)];
            earlier[row].push(ways);
        }
    }
    earlier
}
