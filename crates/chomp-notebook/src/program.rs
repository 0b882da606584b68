//! A notebook as a program for a compiler, here or on the Rust Playground.

use chomp_runner::Program;
use chomp_runner::playground::{self, Reply, Request};

use crate::layout::Layout;
use crate::{Notebook, Run, libraries, precheck};

impl Notebook {
    pub(crate) fn program(&self) -> Program {
        Program::new(Layout::of(self).code, libraries::all())
    }

    /// What to send to the Rust Playground. Fails past the limits on a notebook.
    pub fn playground_request(&self) -> Result<Request, String> {
        self.check()?;
        // A mistake is told whatever the reply, and its code should not run.
        let program = match precheck::refusal(self) {
            Some(_) => Program::new("fn main() {}".into(), Vec::new()),
            None => self.program(),
        };
        Ok(playground::request_for(program, &[]))
    }

    /// What the Playground's reply means. Fails where the Playground itself did.
    pub fn playground_run(&self, reply: Reply) -> Result<Run, String> {
        precheck::refusal(self).map_or_else(|| Ok(Run::of(self, &playground::ran(reply)?)), Ok)
    }
}
