//! Players: programs that read a position and print a square.
//!
//! A [`Runner`] makes a [`Player`] of a file or a project, and a [`PlayerProcess`] is that player in
//! one game. The outer error of a [`Made`] is never the player's fault.

mod java;
mod player_process;
mod project;
mod script;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use chomp_text::words::hex;
use sha2::{Digest, Sha256};

pub use super::Scratch;
use super::{Confinement, Runner, cache, compiler, main_in};
use crate::program::{Library, MAX_CODE};
use crate::verdict::start_of;
use crate::{Ending, Ran, Scan, Verdict};
pub use player_process::{Clock, PlayerProcess};
pub use script::INTERPRETED;

const HARNESS: &str = include_str!("../../../harness/player.rs");
const HOST: &str = include_str!("../../../harness/host.rs");

/// A player's files, by their paths from its folder. No path may lead out of the folder.
pub type Sources = BTreeMap<String, Vec<u8>>;

/// A player that is ready to be started.
pub struct Player<'a> {
    runner: &'a Runner,
    /// The program and its arguments.
    words: Vec<OsString>,
    /// Where it runs, and all that it sees of the user's files in the sandbox.
    folder: Folder,
    /// Whether its answers come from [`HARNESS`].
    is_harnessed: bool,
    /// In the sandbox, the folder of the compiled [`HOST`], which starts it.
    host: Option<&'a Path>,
    /// Hosts that wait for another game.
    idle: Mutex<Vec<player_process::Process>>,
    /// Whether a crash of this player has had the machine checked already.
    is_machine_checked: AtomicBool,
}

/// Why a player has no bite. All of it is plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Words to follow the player's name.
    pub what: String,
    /// The compiler's errors, or the last of the player's own.
    pub detail: String,
    /// Whether it ran out of time.
    pub is_late: bool,
}

/// A player, or why the code makes none.
pub type Made<'a> = io::Result<Result<Player<'a>, Failure>>;

/// Where a player's files are.
pub(super) enum Folder {
    Users(PathBuf),
    /// A copy from the cache, which may be deleted while the games go on.
    Copied(Scratch),
}

impl Folder {
    fn path(&self) -> &Path {
        match self {
            Folder::Users(path) => path,
            Folder::Copied(scratch) => scratch.path(),
        }
    }
}

/// A compiled player's folder, or why there is none.
type Compiled = Result<Folder, Failure>;

impl Failure {
    /// One with no detail.
    pub fn new(what: impl Into<String>) -> Failure {
        Failure { what: what.into(), detail: String::new(), is_late: false }
    }

    fn of(ran: &Ran) -> Failure {
        let detail = start_of(&Verdict::of_ending(String::new(), ran).detail);
        Failure { detail, ..Failure::new(ran.ending.in_words()) }
    }
}

/// Scratch folders are left out of a message, so that it reads the same on every run.
fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&*folder.join("").to_string_lossy(), "")
}

/// The same text for the same files, to find what was compiled from them.
fn as_text(sources: &Sources) -> String {
    sources
        .iter()
        .map(|(path, bytes)| format!("{path:?} {}\n", hex(&Sha256::digest(bytes))))
        .collect()
}

fn write_all(sources: &Sources, folder: &Path) -> io::Result<()> {
    sources.iter().try_for_each(|(path, bytes)| {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder)).and_then(|()| fs::write(file, bytes))
    })
}

impl Runner {
    /// Rust with `fn bite`, or else with a `main` that plays. It has the whole core and the modules
    /// among `others`, and is compiled only once. Messages call its file `name`.
    pub fn rust_player(&self, name: &str, code: &str, others: &Sources) -> Made<'_> {
        self.compiler.check()?;
        if code.len() > MAX_CODE {
            return Ok(Err(Failure::new(Ending::TooLong.in_words())));
        }
        let (scan, mut code) = (Scan::of(code), code.to_owned());
        let mains: Vec<_> = scan.outermost("main").map(|main| main.name).collect();
        let is_harnessed = mains.is_empty() || scan.outermost("bite").next().is_some();
        if is_harnessed {
            mains.iter().for_each(|&at| code.replace_range(at..at + 4, "ma1n"));
            code = format!("{code}\n{HARNESS}");
        }
        let made = self.once(&format!("{name}\n{}{code}", as_text(others)), |work| {
            // A student's own `main` folder must not look like a fault of the machine.
            let mut others = others.clone();
            others.retain(|path, _| !matches!(path.split('/').next(), Some("main" | "main.rs")));
            write_all(&others, work)?;
            fs::write(work.join("main.rs"), &code)?;
            self.compiler.with_libraries(&[Library::core(|_| true)], |mut rustc, readable| {
                // As `cargo build --release` does for a project.
                rustc.arg("-Copt-level=3");
                rustc.arg(format!("--remap-path-prefix=main.rs={}", name.replace('=', "-")));
                self.compile(rustc, work, readable)
            })
        })?;
        self.compiled(made, is_harnessed)
    }

    fn check_language(&self, program: &str) -> io::Result<()> {
        let words = match program {
            "java" => [&[program], &java::OPTIONS[..], &["-version"]].concat(),
            "javac" => vec![program, "-J-Xmx512m", "-J-XX:+UseSerialGC", "-version"],
            _ => vec![program, "--version"],
        };
        self.check_tool(&words, &Vec::from_iter(java::settings().iter().map(PathBuf::as_path)))
    }

    /// The `main` in this folder.
    fn compiled(&self, made: Compiled, is_harnessed: bool) -> Made<'_> {
        let words = made.iter().map(|folder| main_in(folder.path()).into()).collect();
        self.player(made, words, is_harnessed)
    }

    fn player(&self, made: Compiled, words: Vec<OsString>, is_harnessed: bool) -> Made<'_> {
        // A host only saves time, so players can do without one where there is no Rust to compile it.
        let is_hosted = self.confinement == Confinement::Sandbox && self.compiler.check().is_ok();
        let host = is_hosted.then(|| self.host()).transpose()?;
        let (idle, is_machine_checked) = Default::default();
        Ok(made.map(|folder| Player {
            runner: self,
            words,
            folder,
            is_harnessed,
            host,
            idle,
            is_machine_checked,
        }))
    }

    fn host(&self) -> io::Result<&Path> {
        if let Some(host) = self.host.get() {
            return Ok(host.path());
        }
        let made = self.once(HOST, |work| {
            fs::write(work.join("main.rs"), HOST)?;
            self.compile(self.compiler.program(&[]), work, &[])
        })?;
        let made = made.map_err(|why| format!("our code {}\n{}", why.what, why.detail));
        let made = made.map_err(io::Error::other)?;
        Ok(self.host.get_or_init(|| made).path())
    }

    /// A copy of the cache's folder for this text. If there is none yet, `make` fills one.
    fn once(&self, text: &str, make: impl Fn(&Path) -> io::Result<Ran>) -> io::Result<Compiled> {
        // What was compiled in the open may hold files that the sandbox would have hidden.
        let (confinement, core) = (format!("{:?}", self.confinement), Library::core(|_| true));
        let entry =
            self.compiler.cache().entry("player", [&confinement, &core.text, HARNESS, text]);
        let copy = || {
            let copy = Scratch::new()?;
            cache::copy(&entry, copy.path()).map(|()| Ok(Folder::Copied(copy)))
        };
        copy().or_else(|_| {
            let ran = self.compile_into_cache(&entry, |work| {
                let ran = make(work)?;
                Ok(Ran { errors: without_folder(&ran.errors, work), ..ran })
            })?;
            match ran.ending {
                Ending::Finished => copy().or_else(|why| self.check_machine().and(Err(why))),
                _ => Ok(Err(Failure::of(&ran))),
            }
        })
    }

    fn compile(&self, command: Command, work: &Path, readable: &[&Path]) -> io::Result<Ran> {
        let more = java::settings().iter().map(PathBuf::as_path).chain([self.compiler.sysroot()]);
        let readable: Vec<_> = readable.iter().copied().chain(more).collect();
        let command = self.confinement.around(command, work, &readable, true)?;
        compiler::run(command, &compiler::CAPS, &AtomicBool::new(false))
    }
}
