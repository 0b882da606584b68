//! `chomp export`.

use std::path::PathBuf;
use std::{env, fs};

use chomp_classroom::export::{self, Autograder, Secrets};

use crate::classroom::{Inputs, failure, tell};
use crate::{exit, sources};

/// Turn an assignment into a file that Moodle, Canvas or Gradescope can import
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chomp export first-lesson --format qti --out first-lesson.zip")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Which kind of file to make
    #[arg(long, value_enum, ignore_case = true)]
    format: Format,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// For qti and moodle: how many different versions of each exercise to make, at most
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=100))]
    variants: u8,
    /// For qti and moodle: include all the worked solutions, and the feedback on each option
    #[arg(long)]
    solutions: bool,
    /// For scorm: include the answer keys of your own exercises, so that they are marked at once.
    /// A student who looks inside the package can find them
    #[arg(long)]
    keys: bool,
    /// Do not keep the file private from git, your published site and this computer's other users
    #[arg(long)]
    public: bool,
    /// For gradescope: test the students' Rust code
    #[arg(long)]
    run_rust: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A quiz for Canvas, as a QTI 1.2 zip
    #[value(alias = "canvas")]
    Qti,
    /// Quiz questions for Moodle, as GIFT text
    #[value(alias = "gift")]
    Moodle,
    /// An autograder for Gradescope, as a zip
    Gradescope,
    /// The whole homework page, for students to answer inside Moodle, as a SCORM 1.2 zip
    Scorm,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if args.format != Format::Gradescope && (args.run_rust || args.inputs.roster.is_some()) {
        return Err(exit::refused("only --format gradescope takes --roster or --run-rust"));
    }
    if args.keys && args.format != Format::Scorm {
        return Err(exit::refused("only --format scorm takes --keys"));
    }
    if args.solutions && !matches!(args.format, Format::Qti | Format::Moodle) {
        return Err(exit::refused("only --format qti and --format moodle take --solutions"));
    }
    let out = args.out.canonicalize().ok();
    let mut inputs = [&args.inputs.assignment].into_iter().chain(&args.inputs.roster);
    if out.is_some() && inputs.any(|input| input.canonicalize().ok() == out) || args.out.is_dir() {
        return Err(exit::refused("--out must name a new file, not a folder or one of the inputs"));
    }
    let opened = args.inputs.open()?;
    let printed = chomp_book::printed_exercises(&opened.course);
    let secrets = Secrets { printed: &printed, include: args.keys || args.solutions };
    let export = match args.format {
        Format::Qti => export::qti(&opened.assignment, args.variants.into(), secrets),
        Format::Moodle => export::gift(&opened.assignment, args.variants.into(), secrets),
        Format::Scorm => export::scorm(&opened.assignment, secrets),
        Format::Gradescope => {
            let (roster, run_rust) = (opened.roster.as_ref(), args.run_rust);
            let autograder =
                Autograder { sources: sources::all(), program: linux_program(), roster, run_rust };
            export::gradescope(&opened.assignment, autograder)
        }
    };
    let mut report =
        export.and_then(|export| export.save(&args.out, args.public)).map_err(failure)?;
    report
        .results
        .insert(1, format!("It was made with {}.", chomp_classroom::course_name(&opened.course)));
    tell(&report, "note")
}

/// This very program, where it is one for Linux.
fn linux_program() -> Option<Vec<u8>> {
    cfg!(target_os = "linux").then(|| env::current_exe().and_then(fs::read).ok())?
}
