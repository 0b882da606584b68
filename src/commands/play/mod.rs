//! `chomp play`: the game in the terminal.

mod command;
mod game;
mod picture;
mod table;

use std::path::PathBuf;

use anyhow::ensure;
use chomp_core::Position;
use chomp_runner::{Confinement, Runner};
use chomp_solver::Solver;
use chomp_tournament::{Entrants, Skill};

use crate::classroom::failure;
use crate::encoding::Told;
use crate::exit::refused;
use crate::players::{Limits, unfit};
use crate::poison::Poison;
use crate::position;
use table::{Guest, Opponent, Table};

/// A longer side does not fit a terminal.
const LONGEST_SIDE: usize = 50;

fn limit() -> String {
    format!(
        "The game takes any board from 1x1 to 14x14, and thinner boards up to {LONGEST_SIDE} \
         long, such as 6x{LONGEST_SIDE}."
    )
}

/// Play a game in the terminal. `chomp 4 5` is short for `chomp play 4 5`
#[derive(clap::Args)]
#[command(
    override_usage = "chomp play <ROWS> <COLS> [OPTIONS]\n       chomp play <POSITION> [OPTIONS]",
    after_help = format!(
        "{}\n\nExamples:\n  chomp play 4 5\n  chomp play 7,7,3,3 --second --poison bottom-left\n  chomp play 4 7 --against my-player",
        limit()
    )
)]
pub(crate) struct Args {
    /// The rows and the columns, such as `4 5` or `4x5`, or the lengths of the rows, such as
    /// `7,7,3,3`
    #[arg(required = true, value_name = "BOARD", allow_negative_numbers = true)]
    board: Vec<String>,
    /// Let the opponent bite first
    #[arg(long)]
    second: bool,
    /// Who to play against
    #[arg(long, value_enum, default_value_t = Opponent::Perfect)]
    opponent: Opponent,
    /// Play against a program, a Rust file with `pub fn bite`, or a cargo project's folder. It
    /// can read your files, so use only code that you trust
    #[arg(long, value_name = "PLAYER", conflicts_with = "opponent")]
    against: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    told: Told,
    #[command(flatten)]
    poison: Poison,
    /// A number that fixes the random opponent's choices, so that you can repeat a game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let start = playable(&args.board)?;
    let Some(named) = &args.against else { return play(&args, start, args.opponent, None) };
    let mut entrants = Entrants::new(true, args.told.reader()).map_err(failure)?;
    entrants.add(named, "".as_ref()).map_err(failure)?;
    let (count, named) = (entrants.all().len(), named.display());
    ensure!(count == 1, refused(format!("{named} holds {count} players; name one of them")));
    let entrant = &entrants.all()[0];
    match entrant.skill() {
        Some(Skill::Random) => play(&args, start, Opponent::Random, None),
        Some(_) => play(&args, start, Opponent::Perfect, None),
        None => {
            let runner = Runner::for_players(Confinement::Caps)?;
            let player = entrant.build(&runner)?.map_err(|why| unfit(&entrant.name, &why))?;
            let guest = (entrant.name.as_str(), player.process(args.limits.clock()));
            play(&args, start, args.opponent, Some(guest))
        }
    }
}

fn play(
    args: &Args,
    start: Position,
    opponent: Opponent,
    guest: Option<Guest>,
) -> anyhow::Result<()> {
    let table = Table {
        input: std::io::stdin().lock(),
        output: anstream::stdout(),
        opponent,
        guest,
        poison: args.poison.corner(),
        dice: args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
        solver: Solver::new(),
    };
    table.play(start, args.second)
}

/// The board that these words name, if a game on it can be followed.
pub(crate) fn playable(words: &[String]) -> anyhow::Result<Position> {
    board(words).map_err(|why| refused(format!("{why}.\n{}", limit())))
}

fn board(words: &[String]) -> Result<Position, String> {
    let words = &position::plain(words)[..];
    let is_number = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
    let start = match words {
        [rows, columns] if is_number(rows) && is_number(columns) => {
            position::read(&[format!("{rows}x{columns}")])?
        }
        [rows] if is_number(rows) => {
            return Err(format!("give the columns too, as in `chomp play {rows} 5`"));
        }
        _ => position::read(words)?,
    };
    let (rows, columns) = (start.height(), start.width());
    if rows.max(columns) > LONGEST_SIDE || Solver::check_playable(&start).is_err() {
        return Err(format!("{rows}x{columns} is too large to play"));
    }
    Ok(start)
}
