//! `chomp completions`.

use std::io::Write;

use clap::CommandFactory;

/// Print a script that lets the Tab key complete chomp's commands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(chomp completions bash)")]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    // The generator panics on a closed pipe, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "chomp", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
