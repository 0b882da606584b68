//! `chomp check`.

mod file;
mod find;

use std::io::Write;
use std::path::{Path, PathBuf};

use anstyle::AnsiColor;
use anyhow::{bail, ensure};
use chomp_runner::{Confinement, Runner, Verdict};
use chomp_text::Reader;

use crate::encoding::Told;

/// Start a Rust exercise, or test your answer to it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chomp check                                  List the Rust exercises
  chomp check rust-mirror                      Test rust-mirror.rs, making it first if need be
  chomp check rust-mirror my.rs                Test another file
  chomp check rust-mirror my-player            Test a cargo project
  chomp check lab-one --from assignment.html   Test your answer to a homework exercise")]
pub(crate) struct Args {
    /// The exercise's id, or a YAML file that holds one Rust exercise
    exercise: Option<String>,
    /// Your answer: a file, or a cargo project's folder [default: the exercise's id, with .rs]
    file: Option<PathBuf>,
    /// Look for the exercise in this exercise file, assignment file or assignment.html
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Test the model answer, to check an exercise that you wrote
    #[arg(long, requires = "exercise", conflicts_with = "file")]
    answer: bool,
    #[command(flatten)]
    told: Told,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let reader = args.told.reader();
    let Some(name) = args.exercise else { return list(args.from.as_deref(), &reader) };
    let (id, rust) = find::one(&name, args.from.as_deref(), &reader)?;
    let path = args.file.unwrap_or_else(|| format!("{id}.rs").into());
    if !args.answer && path.is_dir() {
        let shown = path.display().to_string();
        let has_manifest = path.join("Cargo.toml").is_file();
        ensure!(has_manifest, "cannot read {shown}: it is a folder, and has no Cargo.toml");
        let verdict = Runner::new(Confinement::Caps)?.judge_project(&rust.judge, &path)?;
        return conclude(&verdict, "main.rs", &shown, &id);
    }
    let (shown, code) = if args.answer {
        ensure!(
            !rust.answer.is_empty(),
            "a homework page holds no answers, so --answer needs the exercise's YAML file"
        );
        ("answer".to_owned(), rust.answer)
    } else {
        if file::create(&path, &rust.starter)? {
            let news = "Edit it, then run this command again. Here is how it does so far.";
            writeln!(
                anstream::stderr(),
                "Wrote {} for you to start from. {news}\n",
                path.display()
            )?;
        }
        (path.display().to_string(), file::read(&path, &reader)?)
    };

    let verdict = Runner::new(Confinement::Caps)?.judge(&rust.judge, &code)?;
    conclude(&verdict, &shown, &shown, &id)
}

/// `file` is what to call the compiler's `main.rs`, and `shown` the whole answer.
fn conclude(verdict: &Verdict, file: &str, shown: &str, id: &str) -> anyhow::Result<()> {
    let reported = report(verdict, file);
    // A closed pipe is a quiet exit, but it must not turn a failure into a pass.
    if !verdict.passed {
        bail!("{shown} does not pass {id}");
    }
    Ok(reported?)
}

fn list(from: Option<&Path>, reader: &Reader) -> anyhow::Result<()> {
    let exercises = find::all(from, reader)?;
    let rust: Vec<_> = exercises.iter().filter(|exercise| exercise.rust().is_some()).collect();
    ensure!(!rust.is_empty(), "found no Rust exercise");
    let width = rust.iter().map(|exercise| exercise.id.len()).max().unwrap_or(0);
    for exercise in rust {
        writeln!(anstream::stdout(), "{:width$}  {}", exercise.id, printable(&exercise.title))?;
    }
    Ok(())
}

fn report(verdict: &Verdict, file: &str) -> std::io::Result<()> {
    let mut out = anstream::stdout();
    let (word, colour) =
        if verdict.passed { ("Passed", AnsiColor::Green) } else { ("Not yet", AnsiColor::Red) };
    let style = colour.on_default().bold();
    writeln!(out, "{style}{word}.{style:#} {}", verdict.headline)?;
    if !verdict.advice.is_empty() {
        writeln!(out, "{}", verdict.advice)?;
    }
    if !verdict.detail.is_empty() {
        writeln!(
            out,
            "\n{}\n",
            printable(&verdict.detail).replace("main.rs:", &format!("{file}:"))
        )?;
    }
    if !verdict.output.is_empty() {
        let whose = if verdict.passed { "Your code" } else { "During that call, your code" };
        writeln!(out, "{whose} printed:\n{}", printable(&verdict.output))?;
    }
    Ok(())
}

/// Text that cannot give orders to the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.chars().filter(|&sign| !sign.is_control() || sign == '\n' || sign == '\t').collect()
}
