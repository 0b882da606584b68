//! `chomp assign`.

use std::path::PathBuf;

use crate::classroom::{Folder, Inputs, failure, tell, with_progress};

/// Make a homework page to hand out to a class
#[derive(clap::Args)]
#[command(after_help = "\
Give your students DIR/assignment.html. With a class list, you also get worksheets to print
and an answer key.

Example:
  chomp assign first-lesson --roster roster.csv --out week-1")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    folder: Folder,
    /// Also copy the homework page to this file, such as book/chapters/week-1.html, so that your
    /// site can link to it
    #[arg(long, value_name = "FILE")]
    publish: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let (opened, remembered) = args.inputs.open_for(&args.folder)?;
    let setup = args.folder.setup(&opened, remembered);
    let report = with_progress(" students", |progress| {
        chomp_classroom::assign(&setup, args.publish.as_deref(), progress)
    });
    tell(&report.map_err(failure)?, "warning")
}
