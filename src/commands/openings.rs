//! `chomp openings`: the winning first bites of every board up to a size.

use std::io::{BufWriter, Write};

use chomp_core::Square;
use chomp_solver::Opening;

use crate::sieve::{Board, Limits, Progress};

/// List the winning first bites of every board from 2x2 up to a size
#[derive(clap::Args)]
#[command(after_help = "Each line gives a board's rows, its columns and its winning bites, \
                        separated by tabs.\n\n\
                        Examples:\n  chomp openings 8 10\n  chomp openings 18 18 > openings.tsv")]
pub(crate) struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn run(Args { board: Board { rows, columns }, limits }: Args) -> anyhow::Result<()> {
    let openings = limits.ask(&Progress::new(true), |sieve| sieve.openings(rows, columns))?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "# chomp openings {rows} {columns}: rows, columns, winning bites")?;
    for Opening { rows, columns, bites } in openings {
        let bites: Vec<_> = bites.iter().map(Square::to_string).collect();
        writeln!(out, "{rows}\t{columns}\t{}", bites.join(" "))?;
    }
    Ok(out.flush()?)
}
