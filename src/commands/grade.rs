//! `chomp grade`.

use std::path::PathBuf;

use chomp_classroom::{Grading, Include, RunRust};

use crate::classroom::{Folder, Inputs, failure, judge_with, runner, tell, with_progress};

/// Mark a class's answer files, and write a gradebook, feedback and a report
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chomp grade first-lesson --roster roster.csv \
                        --submissions submissions.zip --out week1")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Answer files to add: a folder, your learning system's zip, or a SCORM interactions report
    #[arg(long, value_name = "PATH")]
    submissions: Option<PathBuf>,
    #[command(flatten)]
    folder: Folder,
    /// Put the solutions in the students' feedback, from now on
    #[arg(long)]
    solutions: bool,
    /// The gradebook's name for the assignment, where that is not its title
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Scale the gradebook to this maximum, where the roster does not give one
    #[arg(long, value_name = "POINTS")]
    out_of: Option<f64>,
    /// Put totals in the gradebook even though some of their answers are not marked yet
    #[arg(long)]
    unfinished: bool,
    /// Replace the grade that the roster has for this student, or for `all` who are not excused
    #[arg(long, value_name = "ID")]
    overwrite: Vec<String>,
    /// Let the grade for a last SCORM attempt replace a higher score that an earlier one earned
    #[arg(long)]
    allow_lower: bool,
    /// Count the SCORM drafts of students who have handed nothing in, from now on
    #[arg(long)]
    count_drafts: bool,
    /// Count this file for nobody, from now on
    #[arg(long, value_name = "FILE")]
    withdraw: Vec<String>,
    /// Count this file for this student, from now on, on the questions that the file was dealt
    #[arg(long, value_name = "FILE=ID", value_parser = file_and_student)]
    give: Vec<(String, String)>,
    /// Set the folder's record and marks aside, and start with these submissions alone
    #[arg(long, requires = "submissions")]
    afresh: bool,
    /// Compile and run the students' Rust, in a sandbox
    #[arg(long)]
    run_rust: bool,
    /// Run it with no sandbox: it can then read your files and use the network
    #[arg(long, requires = "run_rust")]
    no_sandbox: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let (opened, mut remembered) = args.inputs.open_to_grade(&args.folder)?;
    remembered.solutions |= args.solutions;
    let runs_rust = args.run_rust && opened.assignment.has_rust();
    let instead = "Leave out --run-rust to mark it yourself. Or read the code first";
    let runner = runs_rust
        .then(|| runner(chomp_runner::Runner::new, args.no_sandbox, "Rust", instead))
        .transpose()?;
    let judge = runner.map(judge_with);
    let grading = Grading {
        submissions: args.submissions.as_deref(),
        column: args.column.as_deref(),
        out_of: args.out_of,
        include: Include {
            unfinished: args.unfinished,
            allow_lower: args.allow_lower,
            overwrite: &args.overwrite,
        },
        count_drafts: args.count_drafts,
        withdraw: &args.withdraw,
        give: &args.give,
        afresh: args.afresh,
        run_rust: judge.as_ref().map(|judge| judge as RunRust),
    };
    let setup = args.folder.setup(&opened, remembered);
    let report =
        with_progress(" students", |progress| chomp_classroom::grade(&setup, grading, progress));
    tell(&report.map_err(failure)?, "warning")
}

fn file_and_student(typed: &str) -> Result<(String, String), &'static str> {
    let (file, student) = typed.rsplit_once('=').ok_or("write it as answers.json=00042")?;
    Ok((file.into(), student.into()))
}
