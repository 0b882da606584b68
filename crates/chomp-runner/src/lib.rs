//! Compiles and runs a reader's Rust, with caps on time, memory and output, and judges it.
//!
//! A [`Job`] is an edited cell or an answer to an exercise. A `Runner` does it on this machine;
//! the [`playground`] module, which also builds for the browser, sends it to the Rust Playground.
//! Either way the [`Verdict`] is worked out here, from what the program printed.
//!
//! ```
//! use chomp_runner::{Confinement, Job, Runner};
//!
//! let code = r#"fn main() { println!("{}", chomp_core::Position::rectangle(2, 3)); }"#;
//! let job = Job { code: code.into(), args: vec![], judge: None, play: false };
//! let verdict = Runner::new(Confinement::Caps)?.run(&job, &false.into())?;
//! assert_eq!(verdict.output, "3,3\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod advice;
mod job;
mod judge;
#[cfg(not(target_family = "wasm"))]
mod local;
mod mistakes;
pub mod playground;
mod program;
mod ran;
mod scan;
mod statements;
pub mod strategies;
mod verdict;

pub use job::Job;
#[cfg(not(target_family = "wasm"))]
pub use local::players;
#[cfg(not(target_family = "wasm"))]
pub use local::{Confinement, Runner, Scratch, sandbox_problem};
pub use mistakes::Mistake;
pub use program::{Library, Program};
pub use ran::{Ending, Ran};
pub use scan::{Function, Scan, is_in_word};
pub use statements::{Statement, StatementKind};
pub use verdict::{BiteTable, BiteTableRow, Turn, Verdict};
