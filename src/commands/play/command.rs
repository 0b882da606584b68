//! Reading what a player types.

use std::io::{BufRead, Read};

use chomp_core::{ParseSquareError, Square};

pub(super) const HELP: &str = "\
A bite takes its square and every square at least as far from the poison, X, in both
directions. Whoever eats the poison loses.

  d2, chomp d 2   bite at column d, row 2
  hint            show the winning bites, if there are any
  undo            take back your last bite
  help            show this
  quit            give up the game";

/// Far more than any command needs. The rest of a longer line is skipped.
const LONGEST_LINE: u64 = 1024;

pub(super) enum Command {
    Bite(Square),
    Hint,
    Undo,
    Help,
    Quit,
    NotUnderstood(ParseSquareError),
}

/// The next command, or `None` at the end of the input.
pub(super) fn read(input: &mut impl BufRead) -> std::io::Result<Option<Command>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // What was skipped might have changed the meaning.
        line.extend("⋯".bytes());
    }
    let line = chomp_text::typed_value(&String::from_utf8_lossy(&line));
    Ok(Some(match line.to_lowercase().as_str() {
        "hint" => Command::Hint,
        "undo" => Command::Undo,
        "help" | "?" => Command::Help,
        "quit" | "exit" | "q" => Command::Quit,
        _ => line.parse().map_or_else(Command::NotUnderstood, Command::Bite),
    }))
}
