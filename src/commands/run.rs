//! `chomp run`: a notebook, without a browser.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, sync::atomic::AtomicBool};

use anyhow::{Context, bail};
use chomp_notebook::{CellKind, Notebook, Run, html};
use chomp_runner::{Runner, Scratch};
use chomp_show::Terminal;

use crate::encoding::Told;
use crate::exit::refused;
use crate::poison::Poison;

/// Run a notebook, and print its output or save it as a page
#[derive(clap::Args)]
#[command(after_help = "The code runs in the notebook's folder, with your own rights. To run a \
                        stranger's notebook in a sandbox, open it under `chomp serve`.\n\n\
                        Examples:\n  chomp run book/notebooks/far-corner.md\n  \
                        chomp run mine.md --out mine.html")]
pub(crate) struct Args {
    /// The notebook: a Markdown file in which each block of Rust code is a cell
    notebook: PathBuf,
    /// Save the notes, the code and the output as one web page
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    /// Save the output beside the notebook, so that building the book need not run it again
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    poison: Poison,
    #[command(flatten)]
    told: Told,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let notebook = read(&args.notebook, args.told)?;
    if args.out.as_ref().and_then(|out| out.canonicalize().ok())
        == Some(args.notebook.canonicalize().unwrap_or_default())
    {
        return Err(refused("--out would write over the notebook; name a file such as page.html"));
    }
    if !notebook.cells.iter().any(|cell| cell.kind == CellKind::Rust) {
        let file = args.notebook.display();
        crate::classroom::warn(
            "warning",
            &format!("{file} has no cell to run. A cell starts with the line ```rust"),
        )?;
    }
    let folder = std::path::absolute(&args.notebook)?.with_file_name("");
    let run = notebook.run(&Runner::working_in(&folder)?, &AtomicBool::new(false))?;

    // After a failure there is no page, so the output so far is shown here.
    if !run.problems.is_empty() || (args.out.is_none() && !args.save) {
        print(&run)?;
    }
    if let Some(errors) = run.errors(&notebook) {
        bail!(errors);
    }
    if let Some(reason) = run.early_end(&notebook) {
        crate::classroom::warn("warning", &reason)?;
    }
    if args.save {
        write(&args.notebook.with_extension("output.json"), &notebook.save_output(&run))?;
    }
    if let Some(out) = &args.out {
        let styles = chomp_assets::SAVED_NOTEBOOK_STYLES;
        write(out, &html::page(&notebook, &run, styles, args.poison.corner()))?;
    }
    Ok(())
}

/// Charts go to a new folder, where they can replace nobody's file.
fn print(run: &Run) -> anyhow::Result<()> {
    let folder = Scratch::new()?;
    let mut terminal = Terminal::new(folder.path().join("chart"));
    for output in run.outputs.iter().flatten().filter(|output| !output.is_empty()) {
        // A cell's colours reach a terminal, and are left out of a file or a pipe.
        writeln!(anstream::stdout(), "{}", terminal.text(output).trim_end_matches('\n'))?;
    }
    if folder.path().read_dir()?.next().is_some() {
        folder.keep();
    }
    Ok(())
}

fn read(path: &Path, told: Told) -> anyhow::Result<Notebook> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    // Enough to tell a file that is too large, even one that never ends.
    let read = fs::File::open(path).and_then(|file| file.take(10 << 20).read_to_end(&mut bytes));
    Notebook::check_file(&name, read.with_context(|| format!("cannot read {name}"))?)?;
    Ok(Notebook::read(&name, &told.reader().text(&name, &bytes)?)?)
}

fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    chomp_text::save::replace(path, text)
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(writeln!(io::stderr(), "Wrote {}", path.display())?)
}
