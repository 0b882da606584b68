//! Compiling and running on this machine.

mod cache;
mod capped;
mod cleanup;
mod compiler;
mod machine;
mod page;
pub mod players;
mod sandbox;
mod scratch;
mod system;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::{env, fs, io};

use chomp_exercises::Judge;

use crate::program::{MAX_CODE, Program};
use crate::{Ending, Job, Ran, Verdict};
use capped::Caps;
use compiler::Compiler;
pub use sandbox::sandbox_problem;
pub use scratch::Scratch;

/// How much a program may print, in bytes.
const MAX_OUTPUT: usize = 1_000_000;

/// How far the code is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// The user's own code. Time, memory and output are capped, and nothing else.
    Caps,
    /// Somebody else's. It is also compiled and run under bubblewrap, with no network and no
    /// view of the user's files.
    Sandbox,
    /// Somebody else's, where this program is root in a container in which bubblewrap cannot
    /// start. It is compiled and run as the user `nobody`, who must be able to read the toolchain.
    Nobody,
}

impl Confinement {
    /// The command as it must be started. It works in `work`, and can read the `readable` folders.
    fn around(
        self,
        mut command: Command,
        work: &Path,
        readable: &[&Path],
        writes: bool,
    ) -> io::Result<Command> {
        command.current_dir(work);
        match self {
            Confinement::Caps => Ok(command),
            Confinement::Sandbox => Ok(sandbox::around(&command, work, readable, writes)),
            Confinement::Nobody => system::as_nobody(command, work),
        }
    }
}

/// Compiles code against the core crate with the machine's own `rustc`, and runs it.
///
/// An `Err` from any of its methods is never the code's fault. It names the cause and the remedy.
pub struct Runner {
    compiler: Compiler,
    confinement: Confinement,
    /// Where programs run, if not in a temporary folder.
    working_folder: Option<PathBuf>,
    /// The compiled program that starts players in the sandbox, once one has needed it.
    host: OnceLock<players::Folder>,
}

impl Runner {
    /// Fails, saying what to install, without `rustc` or without a sandbox that was asked for.
    pub fn new(confinement: Confinement) -> io::Result<Runner> {
        let runner = Runner::for_players(confinement)?;
        runner.compiler.check().map(|()| runner)
    }

    /// The same, but it asks for `rustc` only when a player is written in Rust.
    pub fn for_players(confinement: Confinement) -> io::Result<Runner> {
        let compiler = Compiler::find(confinement != Confinement::Nobody)?;
        let runner = Runner { compiler, confinement, working_folder: None, host: OnceLock::new() };
        if confinement == Confinement::Sandbox
            && let Some(why) = sandbox_problem()
        {
            return Err(io::Error::other(why));
        }
        if confinement != Confinement::Caps {
            runner.check_machine()?;
        }
        Ok(runner)
    }

    /// For the user's own code, which runs in this folder and so can use the files there.
    pub fn working_in(folder: &Path) -> io::Result<Runner> {
        let working_folder = Some(std::path::absolute(folder)?);
        Ok(Runner { working_folder, ..Runner::new(Confinement::Caps)? })
    }

    /// Does a job, and ends it early once `stop` is set.
    pub fn run(&self, job: &Job, stop: &AtomicBool) -> io::Result<Verdict> {
        let ran = self.execute(&job.program().map_err(io::Error::other)?, &job.args, stop)?;
        job.verdict(ran).map_err(io::Error::other)
    }

    /// Judges an answer to an exercise.
    pub fn judge(&self, judge: &Judge, code: &str) -> io::Result<Verdict> {
        let job = Job {
            code: code.to_owned(),
            args: Vec::new(),
            judge: Some(judge.clone()),
            play: false,
        };
        self.run(&job, &AtomicBool::new(false))
    }

    /// Compiles a program's libraries now, if they are not in the cache, so that its run is quick.
    pub fn prepare(&self, program: &Program) -> io::Result<()> {
        self.compiler.libraries(&program.libraries).map(drop)
    }

    /// Runs an example's text. A run that finished is remembered, and not made again.
    pub fn example(&self, code: &str, args: &[String]) -> io::Result<Ran> {
        self.execute_once(&Program::example(code), args)
    }

    /// The same for any program.
    pub fn execute_once(&self, program: &Program, args: &[String]) -> io::Result<Ran> {
        let libraries = program.libraries.iter().map(|library| library.text.as_str());
        let parts = libraries.chain([&*program.code]).chain(args.iter().map(String::as_str));
        let file = self.compiler.cache().entry("run", parts);
        if let Some(ran) = fs::read(&file).ok().and_then(|json| serde_json::from_slice(&json).ok())
        {
            return Ok(ran);
        }
        let ran = self.execute(program, args, &AtomicBool::new(false))?;
        if ran.ending == Ending::Finished {
            // A run that cannot be remembered is only made again.
            let _ = chomp_text::save::replace(&file, serde_json::to_vec(&ran)?);
        }
        Ok(ran)
    }

    /// Compiles and runs a program, and ends it early once `stop` is set.
    pub fn execute(
        &self,
        program: &Program,
        args: &[String],
        stop: &AtomicBool,
    ) -> io::Result<Ran> {
        if program.code.len() > MAX_CODE {
            return Ok(Ran::silent(Ending::TooLong));
        }
        self.ruling_out_the_machine(|| self.attempt(program, args, self.confinement, stop))
    }

    /// Has `compile` fill a folder, which becomes the cache's `entry` if it succeeds.
    fn compile_into_cache(
        &self,
        entry: &Path,
        compile: impl Fn(&Path) -> io::Result<Ran>,
    ) -> io::Result<Ran> {
        self.ruling_out_the_machine(|| {
            let draft = self.compiler.cache().draft()?;
            let ran = compile(draft.path())?;
            if ran.ending == Ending::Finished {
                self.compiler.cache().store(&draft, entry)?;
            } else if !draft.path().is_dir() {
                return Err(cache::changed());
            }
            Ok(ran)
        })
    }

    fn attempt(
        &self,
        program: &Program,
        args: &[String],
        confinement: Confinement,
        stop: &AtomicBool,
    ) -> io::Result<Ran> {
        let work = Scratch::new()?;
        fs::write(work.path().join("main.rs"), &program.code)?;
        let compiled = self.compiler.with_libraries(&program.libraries, |rustc, readable| {
            let rustc = confinement.around(rustc, work.path(), readable, true)?;
            compiler::run(rustc, &compiler::CAPS, stop)
        })?;
        if compiled.ending != Ending::Finished {
            return Ok(compiled);
        }

        let mut run = Command::new(main_in(work.path()));
        run.args(args).env("RUST_BACKTRACE", "0");
        let folder = self.working_folder.as_deref().unwrap_or(work.path());
        let caps = Caps::new(program.seconds, 1 << 30, MAX_OUTPUT);
        capped::run(confinement.around(run, folder, &[], false)?, &caps, stop)
    }
}

fn main_in(folder: &Path) -> PathBuf {
    folder.join(format!("main{}", env::consts::EXE_SUFFIX))
}
