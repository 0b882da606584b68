//! Notebooks: Markdown files whose `rust` fences are the cells of one program.
//!
//! ```
//! use chomp_notebook::Notebook;
//! use chomp_runner::{Confinement, Runner};
//!
//! let text = "```rust\nlet board = Position::rectangle(4, 7);\n```\n\nAnd how to win it:\n\n\
//!             ```rust\nprintln!(\"{}\", winning_bites(&board)[0]);\n```\n";
//! let notebook = Notebook::read("mine.md", text)?;
//! let run = notebook.run(&Runner::new(Confinement::Caps)?, &false.into())?;
//! assert_eq!(run.outputs[2].as_deref(), Some("d3\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compile_errors;
mod example;
mod file;
mod highlight;
pub mod html;
mod layout;
mod libraries;
#[cfg(not(target_family = "wasm"))]
mod local;
mod names;
mod notebook;
mod outline;
mod places;
mod precheck;
mod program;
mod run;
mod source;

#[cfg(not(target_family = "wasm"))]
pub use local::warm_up;
pub use names::{Name, NameKind, names};
pub use notebook::{Cell, CellKind, MAX_BYTES, MAX_CELLS, Notebook};
pub use run::{Problem, Run};
