//! `chomp schema`.

use std::io::Write;

/// Print a JSON Schema, with which a text editor can help you write exercise files
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chomp schema > exercise.schema.json")]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    Ok(write!(std::io::stdout(), "{}", chomp_exercises::schema())?)
}
