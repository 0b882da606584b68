//! What authors type, read in one way for chapters, exercises and assignments.

mod decode;
mod fault;
mod formulas;
pub mod markdown;
pub mod math;
mod normal;
pub mod pictures;
pub mod plain;
mod raw_latex;
mod reader;
#[cfg(not(target_family = "wasm"))]
pub mod save;
mod typed;
pub mod words;
pub mod writing;
pub mod yaml;

pub use decode::{Encoding, NotText, decode, encoding};
pub use fault::{Fault, Faults, line_at};
pub use normal::{normal, typed_value};
pub use reader::Reader;
pub use typed::{Typed, unquoted};
