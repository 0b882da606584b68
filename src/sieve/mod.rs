//! What `solve`, `positions` and `openings` share: limits, threads and the progress bar.

mod machine;
mod progress;

use std::num::NonZeroUsize;

use chomp_core::MAX_SIDE;
use chomp_solver::{Sieve, TooLarge};

use crate::exit::refused;
pub(crate) use progress::Progress;

/// At a few billion positions a second, more than this takes hours.
const MAX_POSITIONS: u64 = 10_000_000_000_000;

/// Where the system does not say how much is free.
const ASSUMED_MEMORY: u64 = 4_000_000_000;

#[derive(clap::Args)]
pub(crate) struct Board {
    /// The number of rows
    #[arg(value_name = "ROWS", value_parser = side, allow_negative_numbers = true)]
    pub rows: usize,
    /// The number of columns
    #[arg(value_name = "COLS", value_parser = side, allow_negative_numbers = true)]
    pub columns: usize,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Large boards")]
pub(crate) struct Limits {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The most memory to use, such as 500MB or 16GB [default: what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
    /// Accept a board of more than 10 trillion positions, which can take hours or days
    #[arg(long)]
    allow_slow: bool,
}

impl Limits {
    /// Puts a question to a sieve that keeps to these limits and shows its progress.
    pub(crate) fn ask<T>(
        &self,
        progress: &Progress,
        question: impl FnOnce(Sieve) -> Result<T, TooLarge>,
    ) -> anyhow::Result<T> {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        let memory = self.memory.or_else(machine::free_memory);
        let show = |solved, total| progress.show(solved, total);
        let sieve = Sieve::new()
            .threads(threads.map_or(1, NonZeroUsize::get))
            .max_bytes(memory.unwrap_or(ASSUMED_MEMORY))
            .max_positions(if self.allow_slow { u64::MAX } else { MAX_POSITIONS })
            .progress(&show);
        let answer = question(sieve);
        progress.clear();
        answer.map_err(|why| {
            let advice = match (self.memory, memory) {
                _ if why.is_too_slow() && !self.allow_slow => {
                    "\nThat could take hours or days; --allow-slow runs it anyway."
                }
                _ if why.bytes_needed() <= memory.unwrap_or(ASSUMED_MEMORY) => "",
                (Some(_), _) => "\nThe limit comes from --memory.",
                (None, Some(_)) => "\nThe limit is the memory free now; --memory sets another.",
                (None, None) => "\nThe free memory is unknown here; --memory sets the limit.",
            };
            refused(format!("{why}.{advice}"))
        })
    }
}

fn side(text: &str) -> Result<usize, String> {
    let side =
        chomp_text::typed_value(text).parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side.ok_or(format!("give the rows and the columns as two numbers, each from 1 to {MAX_SIDE}"))
}

/// Reads `500MB`, `16 gb`, `1.5G` and `8GiB`. A bare number could mean any of them.
fn bytes(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_lowercase();
    let read = || {
        let (number, unit) = text.split_at(text.find(['k', 'm', 'g', 't'])?);
        let number: f64 = number.trim().parse().ok().filter(|&number| number > 0.0)?;
        let (prefix, suffix) = unit.trim().split_at(1);
        let base: f64 = match suffix {
            "" | "b" => 1000.0,
            "i" | "ib" => 1024.0,
            _ => return None,
        };
        Some((number * base.powi("kmgt".find(prefix)? as i32 + 1)).round() as u64)
    };
    read().ok_or_else(|| "give a size with its unit, such as 500MB or 16GB".to_owned())
}

#[cfg(test)]
mod tests {
    use super::bytes;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["1500MB", "1.5G", "1.5 gb", " 1500000 kB ", "0.0015TB"] {
            assert_eq!(bytes(text), Ok(1_500_000_000), "{text}");
        }
        assert_eq!(bytes("8GiB"), Ok(8 << 30));
        for text in ["", "16", "GB", "-1GB", "0MB", "1,5GB", "nanG", "4 gé", "4 mangoes"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
