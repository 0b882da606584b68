//! The `chomp` command. The subcommands are in `commands`, and what they share lies beside it.

mod classroom;
mod commands;
mod course;
mod encoding;
mod exit;
mod players;
mod poison;
mod position;
mod server;
mod sieve;
mod sources;

use std::{ffi::OsString, process::ExitCode};

use clap::{Parser, Subcommand};

use commands::*;

/// An interactive textbook on the game of Chomp, with homework for a class
#[derive(Parser)]
#[command(
    version,
    override_usage = "chomp <COMMAND>\n       chomp <ROWS> <COLS>",
    after_help = "Examples:
  chomp serve --open                       Read the book
  chomp 4 5                                Play on 4 rows and 5 columns
  chomp assign first-lesson --out week-1   Make homework
  chomp assign --help                      See a command's options"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Assign(assign::Args),
    Grade(grade::Args),
    Mark(mark::Args),
    Export(export::Args),
    New(new::Args),
    Build(build::Args),
    Update(update::Args),
    Solve(solve::Args),
    Positions(positions::Args),
    Openings(openings::Args),
    Run(run::Args),
    Check(check::Args),
    Lint(lint::Args),
    Schema(schema::Args),
    Tournament(tournament::Args),
    Completions(completions::Args),
}

// What only other programs call. Clap would suggest and complete a subcommand that is only hidden.
#[derive(Parser)]
enum Hidden {
    Autograde(autograde::Args),
    Preprocess(preprocess::Args),
}

/// The arguments, with `play` put in where they start with a board or with one of its options.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let first = arguments.get(1).and_then(|first| first.to_str()).unwrap_or_default();
    let asks_about_chomp = ["-h", "--help", "-V", "--version"].contains(&first);
    if first.starts_with(|sign: char| !sign.is_alphabetic()) && !asks_about_chomp {
        arguments.insert(1, "play".into());
    }
    arguments
}

fn main() -> ExitCode {
    if cfg!(windows) {
        // The limits on deeply nested input assume the 8 MB of stack that Unix gives. Windows gives 1.
        let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(run);
        return thread.expect("a thread starts").join().unwrap_or(ExitCode::FAILURE);
    }
    run()
}

fn run() -> ExitCode {
    let arguments = arguments();
    if arguments.get(1).and_then(|first| first.to_str()).is_some_and(Hidden::has_subcommand) {
        return exit::status(match Hidden::parse_from(arguments) {
            Hidden::Autograde(args) => autograde::run(args),
            Hidden::Preprocess(args) => preprocess::run(args),
        });
    }
    exit::status(match Cli::parse_from(arguments).command {
        Command::Serve(args) => serve::run(args),
        Command::Build(args) => build::run(args),
        Command::New(args) => new::run(args),
        Command::Update(args) => update::run(args),
        Command::Play(args) => play::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Positions(args) => positions::run(args),
        Command::Openings(args) => openings::run(args),
        Command::Run(args) => run::run(args),
        Command::Check(args) => check::run(args),
        Command::Lint(args) => lint::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Assign(args) => assign::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Mark(args) => mark::run(args),
        Command::Export(args) => export::run(args),
        Command::Tournament(args) => tournament::run(args),
        Command::Completions(args) => completions::run(args),
    })
}
