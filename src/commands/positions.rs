//! `chomp positions`: the P-positions that fit a board.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;

use crate::sieve::{Board, Limits, Progress};

/// List the positions on a board in which the player to move loses
#[derive(clap::Args)]
#[command(after_help = "These are called P-positions. Each is printed as the lengths of its \
                        rows, such as 3,2.\n\n\
                        Examples:\n  chomp positions 4 7\n  chomp positions 4 1000 --count")]
pub(crate) struct Args {
    #[command(flatten)]
    board: Board,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn run(
    Args { board: Board { rows, columns }, count, limits }: Args,
) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    // A list that reaches the terminal shows its own progress, and a bar would garble it.
    let progress = Progress::new(count || !io::stdout().is_terminal());
    if count {
        let count = limits.ask(&progress, |sieve| sieve.count_p_positions(rows, columns))?;
        writeln!(out, "{count}")?;
    } else {
        // Formatting every number afresh would take longer than the solving.
        let numerals: Vec<_> = (0..=columns).map(|length| format!("{length},")).collect();
        let mut line = Vec::new();
        let print = |lengths: &[usize]| {
            line.clear();
            lengths.iter().for_each(|&length| line.extend(numerals[length].bytes()));
            line.pop();
            line.push(b'\n');
            out.write_all(&line).err().map_or(ControlFlow::Continue(()), ControlFlow::Break)
        };
        let end = limits.ask(&progress, |sieve| sieve.for_each_p_position(rows, columns, print))?;
        end.break_value().map_or(Ok(()), Err)?;
    }
    Ok(out.flush()?)
}
