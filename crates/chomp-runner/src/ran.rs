//! What came of compiling and running a program.

use serde::{Deserialize, Serialize};

/// How a program ended, and what it printed until then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ran {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// Its standard error, or the compiler's if it did not compile.
    pub errors: String,
}

#[cfg(not(target_family = "wasm"))]
impl Ran {
    pub(crate) fn silent(ending: Ending) -> Ran {
        Ran { ending, output: String::new(), errors: String::new() }
    }
}

/// Whether the compiler's first error has a place in the code. An error of the linker, the disk or
/// the compiler's own installation has none.
pub(crate) fn points_at_code(errors: &str) -> bool {
    let mut first = errors.lines().skip_while(|line| !line.starts_with("error"));
    first.nth(1).is_some_and(|line| line.trim_start().starts_with("--> "))
}

/// The ways in which a program can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It ended by itself, with success.
    Finished,
    /// It ended by itself, with an error.
    Failed,
    /// It is longer than the runner takes.
    TooLong,
    /// The compiler refused it.
    DidNotCompile,
    /// The compiler passed one of its own caps.
    TooHardToCompile,
    /// It panicked.
    Panicked,
    /// It called itself too deeply.
    OverflowedStack,
    /// It was still running after this many seconds of processor time.
    TooSlow(u64),
    /// It asked for more memory than it may have.
    TooMuchMemory,
    /// It printed more than it may.
    TooMuchOutput,
    /// The reader stopped it.
    Stopped,
    /// It had processor time left after this many seconds on the clock.
    Stalled(u64),
    /// The system killed it, as it may when the machine runs out of memory.
    Killed,
    /// It had more processes at once than it may.
    TooManyProcesses,
}

impl Ending {
    /// How a program that failed by itself ended, from what Rust says as it goes.
    pub(crate) fn of_failure(errors: &str) -> Ending {
        if errors.contains("has overflowed its stack") {
            Ending::OverflowedStack
        } else if errors.contains("memory allocation of ") {
            Ending::TooMuchMemory
        } else if errors.contains(" panicked at ") {
            Ending::Panicked
        } else {
            Ending::Failed
        }
    }

    /// Whether the same code might have finished on a faster or an idler machine.
    pub(crate) fn is_undecided(self) -> bool {
        use Ending::*;
        matches!(self, TooSlow(_) | Stalled(_) | Killed | TooHardToCompile)
    }

    /// What happened, to follow a subject such as "The program".
    pub fn in_words(self) -> String {
        match self {
            Ending::Finished => "finished".into(),
            Ending::Failed => "ended with an error".into(),
            Ending::TooLong => {
                format!("is over the limit of {} KB", crate::program::MAX_CODE / 1000)
            }
            Ending::DidNotCompile => "does not compile".into(),
            Ending::TooHardToCompile => "takes too much time or memory to compile".into(),
            Ending::Panicked => "panicked".into(),
            Ending::OverflowedStack => "overflowed its stack".into(),
            Ending::TooSlow(seconds) => format!("was still running after {seconds} seconds"),
            Ending::TooMuchMemory => "asked for too much memory".into(),
            Ending::TooMuchOutput => "printed too much".into(),
            Ending::Stopped => "was stopped".into(),
            Ending::Stalled(seconds) => format!("was still waiting after {seconds} seconds"),
            Ending::Killed => "was killed by the system".into(),
            Ending::TooManyProcesses => "started too many processes".into(),
        }
    }

    /// The usual cause as a sentence, or nothing.
    pub fn advice(self) -> &'static str {
        match self {
            Ending::OverflowedStack => "Look for a function that calls itself without end.",
            Ending::TooSlow(_) => {
                "Look for an endless loop, or for a search that repeats its work."
            }
            Ending::Stalled(_) => "Look for code that sleeps or blocks, or use an idler machine.",
            Ending::TooMuchMemory => "Look for a huge collection, or one that grows without end.",
            Ending::TooMuchOutput => "Look for a `println!` in a long loop.",
            Ending::Killed => "That usually means that the machine ran short of memory.",
            _ => "",
        }
    }
}
