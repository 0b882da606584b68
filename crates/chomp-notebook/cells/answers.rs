use std::cell::RefCell;

use chomp_core::{Memo, Outcome, Position, Square};
use chomp_solver::{self as solver, Opening, Solver, TooLarge, counts};
use num_bigint::Count;

// A position with long arms has few positions inside it, though the box around it has too many.
const SEARCHED: u64 = 200_000;

// Counting games keeps a number for each position.
const COUNTED: u64 = 3_000_000;

// All the heap that the runner allows a program.
const MEMORY: u64 = 512 << 20;

thread_local! {
    static SOLVERS: RefCell<(Solver, Memo)> = RefCell::default();
}

#[track_caller]
fn answered<T>(answer: Result<T, TooLarge>) -> T {
    match answer {
        Ok(answer) => answer,
        // The solver's own limit is higher than the runner's, so it would name the wrong one.
        Err(why) if why.bytes_needed() > MEMORY && why.to_string().contains("of memory,") => {
            let why = why.to_string();
            let needs = why.split(", ").next().unwrap_or_default();
            panic!("{needs}, and a notebook has 512 MiB. The `chomp` command can use more.")
        }
        Err(why) => panic!("{why}"),
    }
}

/// Every winning bite, by row and then by column. What the solver learns it keeps, so ask about
/// the largest position first.
///
/// ```
/// let bites = winning_bites(&Position::rectangle(8, 10));
/// assert_eq!(format!("{} {}", bites[0], bites[1]), "i4 f5");
/// ```
#[track_caller]
pub fn winning_bites(position: &Position) -> Vec<Square> {
    let is_sparse = match Solver::check_playable(position) {
        Err(_) => counts::positions(position) < SEARCHED,
        Ok(()) if 3 * position.size() > position.width() * position.height() => false,
        Ok(()) => counts::positions(position) < SEARCHED / 50,
    };
    answered(SOLVERS.with_borrow_mut(|(solver, memo)| match is_sparse {
        true => Ok(memo.winning_bites(position)),
        false => solver.winning_bites(position),
    }))
}

/// Whether the player to move loses.
///
/// ```
/// assert!(is_p(&"7,7,3,3".parse()?));
/// ```
#[track_caller]
pub fn is_p(position: &Position) -> bool {
    winning_bites(position).is_empty()
}

/// Who wins: `Outcome::P` or `Outcome::N`.
#[track_caller]
pub fn outcome(position: &Position) -> Outcome {
    if is_p(position) { Outcome::P } else { Outcome::N }
}

/// A winning bite, or else a smallest one. `None` once the game is over.
#[track_caller]
pub fn best_bite(position: &Position) -> Option<Square> {
    winning_bites(position).first().copied().or(position.smallest_bite())
}

/// Every P-position that fits the board, the lone poison included, in order.
///
/// ```
/// assert_eq!(p_positions(4, 7).len(), 30);
/// ```
#[track_caller]
pub fn p_positions(rows: usize, columns: usize) -> Vec<Position> {
    answered(solver::p_positions(rows, columns))
}

/// How many P-positions fit the board. It lists none, so it can go further.
#[track_caller]
pub fn count_p_positions(rows: usize, columns: usize) -> u64 {
    answered(solver::count_p_positions(rows, columns))
}

/// The winning first bites of every board from 2×2 up to this size. Each has `rows`, `columns`
/// and a list of `bites`.
///
/// ```
/// for board in openings(3, 4) {
///     println!("{}x{}: {}", board.rows, board.columns, board.bites[0]);
/// }
/// ```
#[track_caller]
pub fn openings(rows: usize, columns: usize) -> Vec<Opening> {
    answered(solver::openings(rows, columns))
}

/// How many positions play can reach from this one, itself included.
pub fn count_positions(position: &Position) -> Count {
    counts::positions(position)
}

/// How many different games start here. It suits boards up to about 10×10.
///
/// ```
/// assert_eq!(count_games(&Position::rectangle(2, 3)), 24);
/// ```
#[track_caller]
pub fn count_games(position: &Position) -> Count {
    counts::games(countable(position))
}

/// How many nodes the game tree has, its root included.
#[track_caller]
pub fn count_nodes(position: &Position) -> Count {
    counts::tree_nodes(countable(position))
}

#[track_caller]
fn countable(position: &Position) -> &Position {
    let positions = counts::positions(position);
    assert!(positions <= COUNTED, "too large to count: {positions} positions, of at most {COUNTED}");
    position
}
