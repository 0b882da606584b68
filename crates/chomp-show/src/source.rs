//! This crate's own text, for building a reader's code where there is no checkout.

/// The root of a copy that only prints data.
pub const ROOT: &str = r#"pub use self::{boards::*, data::*, play::*, plots::*, table::*};
fn print(data: &str) { print!("{data}") }"#;

/// The name and text of each module of that copy.
pub const MODULES: [(&str, &str); 5] = [
    ("boards", include_str!("boards.rs")),
    ("data", include_str!("data.rs")),
    ("play", include_str!("play.rs")),
    ("plots", include_str!("plots.rs")),
    ("table", include_str!("table.rs")),
];

/// What else makes the whole crate, for cargo.
pub const REST: [(&str, &str); 13] = [
    ("lib", include_str!("lib.rs")),
    ("read/mod", include_str!("read/mod.rs")),
    ("read/boards", include_str!("read/boards.rs")),
    ("read/grid_layout", include_str!("read/grid_layout.rs")),
    ("read/grids", include_str!("read/grids.rs")),
    ("read/number", include_str!("read/number.rs")),
    ("read/plot_layout", include_str!("read/plot_layout.rs")),
    ("read/plots", include_str!("read/plots.rs")),
    ("read/scale", include_str!("read/scale.rs")),
    ("source", ""),
    ("svg", include_str!("svg.rs")),
    ("terminal", include_str!("terminal.rs")),
    ("text", include_str!("text.rs")),
];
