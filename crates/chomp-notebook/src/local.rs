//! Running a notebook on this machine, and keeping its output beside it.

use std::io;
use std::sync::atomic::AtomicBool;

use chomp_runner::Runner;
use chomp_text::words::hex;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Notebook, Run, precheck};

/// The file `NAME.output.json`.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// The hash of the code that made the outputs. Notes can change without it.
    code: String,
    /// One for each cell of Rust that the run reached.
    outputs: Vec<String>,
}

/// Compiles what cells use, if it is not in the cache, so that the first run is quick.
pub fn warm_up(runner: &Runner) -> io::Result<()> {
    runner.prepare(&Notebook::default().program())
}

impl Notebook {
    /// Runs it from the top, and ends early once `stop` is set. Fails past the limits on a
    /// notebook, and where the machine is at fault.
    pub fn run(&self, runner: &Runner, stop: &AtomicBool) -> io::Result<Run> {
        self.run_by(|| runner.execute(&self.program(), &[], stop))
    }

    /// The same, but a run that finished is remembered, and not made again.
    pub fn run_once(&self, runner: &Runner) -> io::Result<Run> {
        self.run_by(|| runner.execute_once(&self.program(), &[]))
    }

    fn run_by(&self, execute: impl FnOnce() -> io::Result<chomp_runner::Ran>) -> io::Result<Run> {
        self.check().map_err(io::Error::other)?;
        precheck::refusal(self).map_or_else(|| Ok(Run::of(self, &execute()?)), Ok)
    }

    /// The JSON that keeps a finished run.
    pub fn save_output(&self, run: &Run) -> String {
        let outputs = run.outputs.iter().flatten().cloned().collect();
        format!("{:#}\n", serde_json::json!(Saved { version: 1, code: self.hash(), outputs }))
    }

    /// The run in that JSON, if this very code made it.
    pub fn saved_output(&self, json: &[u8]) -> Option<Run> {
        let Saved { version: 1, code, outputs: saved } = serde_json::from_slice(json).ok()? else {
            return None;
        };
        let mut outputs = vec![None; self.cells.len()];
        let (reached, all) = (saved.len(), self.code().count());
        let is_current = code == self.hash() && (all.min(1)..=all).contains(&reached);
        for ((cell, _), output) in self.code().zip(saved) {
            outputs[cell] = Some(output);
        }
        let ended_by = outputs.iter().rposition(Option::is_some).filter(|_| reached < all);
        is_current.then_some(Run { outputs, problems: Vec::new(), ended_by })
    }

    fn hash(&self) -> String {
        let cells = self.code().map(|(_, cell)| &cell.text);
        let hash =
            cells.fold(Sha256::new(), |hash, code| hash.chain_update(code).chain_update([0]));
        hex(&hash.finalize()[..16])
    }
}
