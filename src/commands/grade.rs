//! `chomp grade`.

use std::path::PathBuf;

use chomp_classroom::{Grading, Include, RunRust};

use crate::classroom::{Folder, Inputs, failure, judge_with, runner, tell, with_progress};

/// Grade students' answer files, and write their grades, their feedback and a class report
#[derive(clap::Args)]
#[command(after_help = "\
Name the same assignment and the same class folder that you gave to `chomp assign`.
Run it again to add late work, or after you correct a question. Your marks are kept.
To mark written proofs, use `chomp mark`.

Examples:
  chomp grade first-lesson --submissions handed-in --out week-1
  chomp grade first-lesson --roster gradebook.csv --submissions download.zip --out week-1")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The students' work: a folder, one answer file, a zip from your learning system, or a SCORM
    /// interactions report
    #[arg(long, value_name = "PATH")]
    submissions: Option<PathBuf>,
    #[command(flatten)]
    folder: Folder,
    /// Include the solutions in students' feedback, in this run and later ones
    #[arg(long)]
    solutions: bool,
    /// The gradebook column to fill [default: the assignment's title]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Scale the grades to this maximum, such as 100, if the class list does not give one
    #[arg(long, value_name = "POINTS")]
    out_of: Option<f64>,
    /// Give students their total so far, even if some of their answers are not marked yet
    #[arg(long)]
    unfinished: bool,
    /// Replace a grade that somebody entered in the gradebook for this student. `all` does so for
    /// everybody who is not excused
    #[arg(long, value_name = "ID")]
    overwrite: Vec<String>,
    /// Use a student's last SCORM attempt even if an earlier attempt scored more
    #[arg(long)]
    allow_lower: bool,
    /// Mark the work of SCORM students who never pressed Hand in. It also counts in later runs
    #[arg(long)]
    count_drafts: bool,
    /// Stop counting this answer file
    #[arg(long, value_name = "FILE")]
    withdraw: Vec<String>,
    /// Say whose answer file this is, as in answers.json=1001, when a student typed the wrong id
    #[arg(long, value_name = "FILE=ID", value_parser = file_and_student)]
    give: Vec<(String, String)>,
    /// Start again with only these submissions. Earlier answers and marks are set aside
    #[arg(long, requires = "submissions")]
    afresh: bool,
    /// Test the students' Rust code, in a sandbox that keeps it from your files and the network
    #[arg(long)]
    run_rust: bool,
    /// Run their code without the sandbox. It can then read your files and use the network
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
    let (file, student) = typed
        .rsplit_once('=')
        .ok_or("give the file and the student's id, as in answers.json=00042")?;
    Ok((file.into(), student.into()))
}
