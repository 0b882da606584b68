//! Notebooks: their files, their notes, and real runs.

mod cells;
mod errors;
mod files;
mod names;
mod notes;
mod runs;

use std::sync::LazyLock;

use chomp_notebook::{Cell, CellKind, Notebook, Run};
use chomp_runner::{Confinement, Runner};

static RUNNER: LazyLock<Runner> = LazyLock::new(|| Runner::new(Confinement::Caps).unwrap());

/// A note and then these cells, so that a cell's index is also its number.
fn notebook(cells: &[&str]) -> Notebook {
    let code = cells.iter().map(|&code| Cell::new(CellKind::Rust, code));
    Notebook::new([Cell::new(CellKind::Note, "# A note")].into_iter().chain(code))
}

fn run(notebook: &Notebook) -> Run {
    notebook.run(&RUNNER, &false.into()).unwrap()
}

/// All that a notebook prints. It must finish.
fn printed(notebook: &Notebook) -> String {
    let run = run(notebook);
    if let Some(errors) = run.errors(notebook) {
        panic!("{errors}\n\n{}", notebook.write());
    }
    run.outputs.into_iter().flatten().collect()
}
