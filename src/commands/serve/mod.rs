//! `chomp serve`: building the book, serving it on this machine, and rebuilding it on edits.

mod last_build;
mod routes;
mod run_endpoint;
mod watch;

use crate::server::{self, Token};
use crate::{course, encoding::Told};
use last_build::LastBuild;
use run_endpoint::Endpoint;

const DEFAULT_PORT: u16 = 3000;

/// Read the book in your browser, which reloads when you edit the course
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chomp serve --port 4000 --open")]
pub(crate) struct Args {
    /// The port to listen on. Use the same one every time, because your browser saves your work
    /// separately for each port
    #[arg(long, short, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Open the book in the default browser
    #[arg(long, short)]
    open: bool,
    /// Run code in the current folder with no sandbox, so that it can use your files and the network
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    told: Told,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let listener = server::listen(args.port, |free| {
        format!(
            ", perhaps by another `chomp serve` or `mdbook serve`. Stop that program, or add \
             `--port {free}`. Use the same port every time, because your browser saves your work \
             separately for each port"
        )
    })?;
    let course = course::to_build()?;

    // Watching starts first, so that an edit made during the first build is not missed.
    let edits = (!course.is_built_in()).then(|| watch::Edits::start(&course.root)).transpose()?;
    let (publisher, builds) =
        tokio::sync::watch::channel(LastBuild::build(&course.root, args.told)?);
    let token = Token::new()?;
    let app = routes::all(builds, Endpoint::start(token.clone(), args.no_sandbox));
    if let Some(edits) = edits {
        let publisher = publisher.clone();
        std::thread::spawn(move || edits.rebuild_on_each(&publisher, args.told));
    }

    let purpose = "Open that address to read the book. Anyone on this computer who has it can run code as you.";
    let served = server::run(listener, app, &token, purpose, args.open);
    // The watcher's thread never ends, so the built site is removed here.
    publisher.send_modify(LastBuild::discard);
    served
}
