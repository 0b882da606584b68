//! `chomp mark`.

mod routes;

use std::path::{Path, PathBuf};

use chomp_classroom::{KnownCourse, Marking, Remembered};
use chomp_course::Course;

use crate::classroom::failure;
use crate::course;
use crate::server::{self, Token};

/// Mark students' written proofs in your browser
#[derive(clap::Args)]
#[command(after_help = "\
Run `chomp grade` first. The page also shows any other answer that `chomp grade` could not mark.

Example:
  chomp mark week-1 --open")]
pub(crate) struct Args {
    /// The class folder that `chomp grade` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The port number in the page's address [default: any free port]
    #[arg(long, short, value_name = "N")]
    port: Option<u16>,
    /// Open the page in your browser
    #[arg(long, short)]
    open: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let listener = server::listen(args.port.unwrap_or(0), |free| format!("; use `--port {free}`"))?;
    let marking = Marking::open(&args.folder, course_of(&args.folder)).map_err(failure)?;
    let token = Token::new()?;
    let purpose = "Open that address in your browser. It lets you see and change the marks.";
    server::run(listener, routes::all(marking, token.clone()), &token, purpose, args.open)
}

/// An assistant may have a copy of the class folder, and none of its course.
fn course_of(folder: &Path) -> Option<Course> {
    match Remembered::read(folder, &[]).course? {
        KnownCourse::BuiltIn => course::built_in().ok(),
        known => known.find(folder).ok()?.into_iter().next(),
    }
}
