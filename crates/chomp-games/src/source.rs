//! This crate's own text, for building a reader's code where there is no checkout. The copy has
//! the solver, what `play` needs and each game's rules, and needs no other crate.

use crate::built_in::{NAMES, ROOT_FOR_CELLS, RULES_FOR_CELLS};

/// The root of the copy.
pub const ROOT: &str = ROOT_FOR_CELLS;

const SOLVER: [(&str, &str); 9] = [
    ("moves", include_str!("moves.rs")),
    ("memo", include_str!("memo.rs")),
    ("circle", include_str!("circle.rs")),
    ("sums", include_str!("sums.rs")),
    ("picture", include_str!("picture.rs")),
    ("picture_code", include_str!("picture_code.rs")),
    ("game_table", include_str!("game_table.rs")),
    ("walk", include_str!("walk.rs")),
    ("words", include_str!("words.rs")),
];

/// The name and text of each module of the copy.
pub const MODULES: [(&str, &str); SOLVER.len() + NAMES.len()] = {
    let (mut modules, mut at) = ([("", ""); SOLVER.len() + NAMES.len()], 0);
    while at < modules.len() {
        modules[at] = match at.checked_sub(SOLVER.len()) {
            Some(game) => (NAMES[game], RULES_FOR_CELLS[game]),
            None => SOLVER[at],
        };
        at += 1;
    }
    modules
};

/// A game's file, down to the line that ends its rules.
pub(crate) const fn for_cells(file: &str) -> &str {
    let line = b"// Cells are compiled with what is above this line.";
    let (mut at, mut matched) = (0, 0);
    while matched < line.len() {
        assert!(at < file.len(), "a game's file needs the line `// Cells are compiled with …`");
        matched = if file.as_bytes()[at] == line[matched] { matched + 1 } else { 0 };
        at += 1;
    }
    file.split_at(at - line.len()).0
}
