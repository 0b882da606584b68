//! How long a learner waits: `cargo bench --bench course`.
//!
//! It works in a fresh copy of the last commit, with the dev profile, as a learner does. It needs
//! `mdbook` on the path.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

type Log<'a> = &'a mut dyn Iterator<Item = String>;

fn main() -> Result<()> {
    Command::new("mdbook").arg("--version").output().context("this needs `mdbook` on the path")?;
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("chomp");
    check_out(&copy)?;

    println!("{:<46}{:>9}{:>9}{:>7}", "", "seconds", "budget", "ratio");
    let example = timed(|| expect(&copy, &["run", "--example", "rules"], "", "leaves"))?;
    report("first `cargo run --example rules`", example, 10.0);

    let stock = first_serve(in_folder("mdbook", &copy), &copy, |_| Ok(()))?;
    report("first `mdbook serve`", stock, 90.0);
    let ours = first_serve(cargo(&copy, &["run", "--"]), &copy, |log| edit(&copy, log))?;
    report("first `cargo run -- serve`", ours, 180.0);
    let reply = timed(|| expect(&copy, &["run", "--", "10", "10"], "j10\n", "computer bites b2"))?;
    report("`cargo run -- 10 10`, to the first reply", reply, 1.0);

    let share = stock.div_duration_f64(ours);
    println!("\nThe first `mdbook serve` takes {share:.2} times as long as `cargo run -- serve`.");
    Ok(())
}

fn check_out(copy: &Path) -> Result<()> {
    let mut git = in_folder("git", Path::new(env!("CARGO_MANIFEST_DIR")));
    let cloned = git.args(["clone", "--quiet", "."]).arg(copy).status()?;
    ensure!(cloned.success(), "cannot clone the repository");
    ensure!(cargo(copy, &["fetch"]).status()?.success(), "cannot fetch the dependencies");
    Ok(())
}

/// The wait from an empty `target` until a server names its address. `then` runs while it serves.
fn first_serve(
    mut program: Command,
    folder: &Path,
    then: impl Fn(Log) -> Result<()>,
) -> Result<Duration> {
    let target = folder.join("target");
    if target.exists() {
        fs::remove_dir_all(target)?;
    }
    let (log, writer) = io::pipe()?;
    let started = Instant::now();
    program.args(["serve", "--port", "0"]).stdout(writer.try_clone()?).stderr(writer);
    let mut server = program.spawn()?;
    // The command holds the pipe open, which would hide a server's early end.
    drop(program);
    let mut log = BufReader::new(log).lines().map_while(Result::ok);
    let mut said = String::new();
    let is_up = log
        .by_ref()
        .inspect(|line| said += &format!("\n{line}"))
        .any(|line| line.contains("http://"));
    let waited = started.elapsed();
    let measured = if is_up {
        then(&mut log)
    } else {
        Err(anyhow::anyhow!("the server did not start:{said}"))
    };
    server.kill()?;
    server.wait()?;
    measured.map(|()| waited)
}

fn edit(copy: &Path, mut log: Log) -> Result<()> {
    let chapter = copy.join("book/chapters/thin.md");
    let mut edit = || {
        fs::OpenOptions::new().append(true).open(&chapter)?.write_all(b"\nAn edit.\n")?;
        (&mut log).find(|line| line.starts_with("Rebuilt")).map(drop).context("no rebuild")
    };
    let mut rebuilds = (0..5).map(|_| timed(&mut edit)).collect::<Result<Vec<_>>>()?;
    rebuilds.sort();
    report("an edited chapter is rebuilt (median of 5)", rebuilds[2], 1.0);
    Ok(())
}

/// A program that builds in this folder, with no cache of compiled crates.
fn in_folder(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("CARGO_TARGET_DIR").env("RUSTC_WRAPPER", "");
    command
}

fn cargo(folder: &Path, args: &[&str]) -> Command {
    let mut command = in_folder(env!("CARGO"), folder);
    command.arg("--quiet").args(args);
    command
}

/// Runs cargo with some input, and checks that the output holds `wanted`.
fn expect(folder: &Path, args: &[&str], input: &str, wanted: &str) -> Result<()> {
    let mut child = cargo(folder, args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no input")?.write_all(input.as_bytes())?;
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    ensure!(output.contains(wanted), "cargo {args:?} did not print {wanted:?}:\n{output}");
    Ok(())
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed())
}

fn report(what: &str, took: Duration, budget: f64) {
    let seconds = took.as_secs_f64();
    println!("{what:<46}{seconds:>9.2}{budget:>9.0}{:>7.2}", seconds / budget);
}
