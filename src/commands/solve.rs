//! `chomp solve`: who wins one position, and how.

use std::io::{self, Write};

use chomp_core::{Outcome, PoisonCorner, Position, Square};
use serde::Serialize;

use crate::exit::refused;
use crate::poison::Poison;
use crate::position;
use crate::sieve::{Limits, Progress};

/// A larger position is not drawn, since it would wrap or scroll.
const LONGEST_DRAWN: usize = 26;

/// Say who wins a position, and list every winning bite
#[derive(clap::Args)]
#[command(after_help = "Square boards, L shapes, and positions with one or two rows or columns \
                        are solved at once, up to 10000 squares a side. Other positions need more \
                        memory the taller and wider they are: one that fits in 18x18 needs 0.6 GB.\n\n\
                        Examples:\n  chomp solve 4x7\n  chomp solve 7,7,3,3 --json")]
pub(crate) struct Args {
    /// A whole board, such as `4x7`, or the lengths of the rows, such as `7,7,3,3`. The poison's
    /// row comes first
    #[arg(required = true, allow_negative_numbers = true)]
    position: Vec<String>,
    /// Print the answer as JSON, for another program to read
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    poison: Poison,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Answer<'a> {
    position: &'a [usize],
    outcome: String,
    winning_bites: Vec<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let position =
        position::read(&args.position).map_err(|why| match as_board(&args.position) {
            Some(board) => refused(format!("{why}.\nFor a whole board, write {board}.")),
            None => refused(why),
        })?;
    let bites = args.limits.ask(&Progress::new(true), |sieve| sieve.winning_bites(&position))?;

    let mut out = io::stdout().lock();
    if args.json {
        let outcome = if bites.is_empty() { Outcome::P } else { Outcome::N }.to_string();
        let winning_bites = bites.iter().map(Square::to_string).collect();
        let answer = Answer { position: position.rows(), outcome, winning_bites };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
    } else {
        explain(&mut out, &position, &bites, args.poison.corner())?;
    }
    if let Some(board) = as_board(&args.position) {
        writeln!(
            io::stderr(),
            "note: your two numbers were read as row lengths; for a whole board, write {board}"
        )?;
    }
    Ok(())
}

/// Two bare numbers are row lengths here, but the other commands read them as a board's size.
fn as_board(words: &[String]) -> Option<String> {
    let [rows, columns] = &position::plain(words)[..] else { return None };
    let is_side = |word: &String| word.parse::<usize>().is_ok_and(|side| side > 0);
    (is_side(rows) && is_side(columns)).then(|| format!("{rows}x{columns}"))
}

fn explain(
    out: &mut impl Write,
    position: &Position,
    bites: &[Square],
    poison: PoisonCorner,
) -> io::Result<()> {
    if position.height().max(position.width()) <= LONGEST_DRAWN {
        writeln!(out, "{}\n", position.drawing().poison(poison))?;
    }
    let own_name = name(position);
    if bites.is_empty() {
        let why = if position.is_over() { "Only the poison is left" } else { "No bite wins" };
        return writeln!(out, "{own_name} is a P-position: the player to move loses.\n{why}.");
    }
    writeln!(out, "{own_name} is an N-position: the player to move wins.")?;
    for &bite in bites {
        writeln!(out, "Winning bite: {bite}, which leaves {}.", name(&position.after(bite)))?;
    }
    Ok(())
}

/// `4x7` or `7,7,3,3`, with the middle of a long list left out.
fn name(position: &Position) -> String {
    match position.rows() {
        _ if position.is_rectangle() => format!("{}x{}", position.height(), position.width()),
        rows @ [first, second, third, .., last] if rows.len() > LONGEST_DRAWN => {
            format!("{first},{second},{third},...,{last} ({} rows)", rows.len())
        }
        _ => position.to_string(),
    }
}
