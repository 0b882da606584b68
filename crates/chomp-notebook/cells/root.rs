// The library that a notebook's program is compiled with. It has no dependency, so that it can be
// sent to the Rust Playground. `src/libraries.rs` puts it together.

/// What every cell has without `use`.
pub mod names {
    pub use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

    pub use chomp_core::*;
    pub use chomp_games::*;
    pub use chomp_show::*;
    pub use chomp_solver::Opening;
    pub use num_bigint::Count;

    pub use super::{answers::*, random::*, result::Result};
}

pub use self::{last::last, testing::*};

/// Marks the start of a cell's output, in both streams.
pub fn begin(cell: usize) {
    println!("\u{1d}cell {cell}");
    eprintln!("\u{1d}cell {cell}");
}

/// Stands after each cell, so that an unfinished statement is an error in its own cell.
pub fn end() {}

/// What `main` returns, under a name that no cell can redefine.
pub fn finish() -> names::Result {
    Ok(())
}
