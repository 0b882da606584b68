//! `chomp tournament`.

use std::path::PathBuf;

use chomp_runner::Runner;
use chomp_tournament::{Entrants, Tournament};

use super::{new::libraries, play::playable};
use crate::classroom::{failure, runner, tell, warn, with_progress};
use crate::{encoding::Told, players::Limits, poison::Poison};

/// Hold a tournament between programs that play Chomp
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chomp tournament my-player random perfect --out results
  chomp tournament submissions.zip --board 4x7 --board 9x10 --out results")]
pub(crate) struct Args {
    /// The players. Each is a program, a Rust file with `pub fn bite`, a cargo project's folder, or
    /// the built-in `perfect` or `random`. You can also name a folder or a zip of players
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<PathBuf>,
    /// A board to play on. Repeat the option to play on several
    #[arg(long, value_name = "BOARD", default_values = ["2x9", "5x5", "4x7"])]
    board: Vec<String>,
    /// The folder for the results, standings.csv and tournament.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Run the players without the sandbox. They can then read your files and use the network
    #[arg(long)]
    no_sandbox: bool,
    /// A number that fixes the random choices: the positions that every player is tested on, and
    /// the bites of `random`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    poison: Poison,
    #[command(flatten)]
    told: Told,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let boards = args.board.chunks(1).map(playable).collect::<Result<_, _>>()?;
    let mut entrants = Entrants::new(args.no_sandbox, args.told.reader()).map_err(failure)?;
    entrants.core = libraries::core();
    for named in &args.players {
        entrants.add(named, &args.out).map_err(failure)?;
    }
    entrants.passed_over.iter().try_for_each(|warning| warn("warning", warning))?;
    let mut tournament =
        Tournament::new(entrants.all(), boards, args.limits.clock()).map_err(failure)?;
    (tournament.seed, tournament.poison) = (args.seed, args.poison.corner());
    let runs_code = entrants.all().iter().any(|entrant| entrant.skill().is_none());
    let runner = runs_code
        .then(|| runner(Runner::for_players, args.no_sandbox, "code", "Read the code first"));
    let runner = runner.transpose()?;
    let report =
        with_progress("", |progress| tournament.hold(runner.as_ref(), &args.out, progress));
    tell(&report.map_err(failure)?, "warning")
}
