//! Telling a fault of the machine from a fault of the code.
//!
//! What the code prints can raise a doubt, but never settles it. The machine is blamed only when
//! it fails with a program of our own.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use super::{Confinement, Runner, Scratch, capped, compiler};
use crate::program::Program;
use crate::ran::points_at_code;
use crate::{Ending, Ran};

/// The free space that compiling may need, in megabytes. Most programs take about two.
const ROOM_MB: usize = 16;

impl Runner {
    /// Makes an attempt to compile or run something. If the machine may have spoilt it, the
    /// machine is checked, and the attempt is made once more, since the fault may have passed.
    pub(super) fn ruling_out_the_machine(
        &self,
        attempt: impl Fn() -> io::Result<Ran>,
    ) -> io::Result<Ran> {
        match attempt() {
            Ok(ran) if !is_in_doubt(&ran) => Ok(ran),
            _ => {
                self.check_machine()?;
                let cache = self.compiler.cache();
                check_room(cache.folder(), Some("XDG_CACHE_HOME"), || cache.draft())?;
                attempt()
            }
        }
    }

    /// Compiles and runs a program that is known to be good. The error names the remedy.
    pub(super) fn check_machine(&self) -> io::Result<()> {
        check_temporary_folder()?;
        if self.compiler.check().is_err() {
            // Only players in other languages are running, and they need no Rust.
            return Ok(());
        }
        let Err(why) = self.probe(self.confinement) else { return Ok(()) };
        // The same fault outside the confinement shows that the confinement is not its cause.
        let outside = match self.confinement {
            Confinement::Caps => why,
            confinement => match self.probe(Confinement::Caps) {
                Err(outside) => outside,
                Ok(()) if confinement == Confinement::Nobody => {
                    return Err(fault("Rust does not work for the user nobody", NOBODY, &why));
                }
                Ok(()) => return Err(fault("Rust does not work in the sandbox", SANDBOX, &why)),
            },
        };
        Err(match &outside {
            said if said.contains("linker") || said.contains("linking with") => {
                fault("Rust's linker is missing or broken", LINKER, said)
            }
            said if said.starts_with("cannot start") && said.contains("main") => {
                fault("no program can start in the temporary folder", NO_EXEC, said)
            }
            said => fault("Rust cannot compile and run an empty program", TOOLCHAIN, said),
        })
    }

    /// Fails with what went wrong.
    fn probe(&self, confinement: Confinement) -> Result<(), String> {
        let empty = Program::new("fn main() {}".into(), Vec::new());
        said(self.attempt(&empty, &[], confinement, &AtomicBool::new(false)))
    }

    /// Checks that an interpreter or a compiler of another language answers when asked its version.
    pub(super) fn check_tool(&self, words: &[&str], readable: &[&Path]) -> io::Result<()> {
        let work = Scratch::new()?;
        let mut tool = Command::new(words[0]);
        tool.args(&words[1..]);
        let tool = self.confinement.around(tool, work.path(), readable, false)?;
        said(capped::run(tool, &compiler::CAPS, &AtomicBool::new(false))).map_err(|why| {
            let remedy = match self.confinement {
                Confinement::Caps => "Install it, or leave out the players that need it",
                _ => "Install it under /usr, where the sandbox can see it, or leave out the players that need it",
            };
            fault(&format!("`{}` is missing or broken", words[0]), remedy, &why)
        })
    }
}

const TOOLCHAIN: &str = "Install Rust again, with `rustup update` or from https://rustup.rs";
const NO_EXEC: &str = if cfg!(windows) {
    "Let programs run there in your antivirus settings, or set TMP to another folder"
} else {
    "Set TMPDIR to a folder on a disk that lets programs run"
};
const NOBODY: &str = "Install Rust where every user can read it";
const SANDBOX: &str = "Code in the sandbox can see only Rust's own folder and the system's \
                       programs, so the linker must be installed under /usr. If you trust the \
                       code, you can instead add --no-sandbox, or run a notebook with `chomp run`";
pub(super) const LINKER: &str = if cfg!(windows) {
    "To get the linker, install Microsoft's Build Tools for Visual Studio, and choose \
     \"Desktop development with C++\""
} else if cfg!(target_os = "macos") {
    "To get the linker, run `xcode-select --install`"
} else {
    "To get the linker, install a C compiler, for example with `sudo apt install build-essential`"
};

/// A typo, a panic or a wrong answer leaves no doubt, and so costs no second compile.
fn is_in_doubt(Ran { ending, output, errors }: &Ran) -> bool {
    match ending {
        Ending::DidNotCompile => !points_at_code(errors),
        // It may never have started. Rust prints `Error: ` when `main` returns one.
        Ending::Failed | Ending::Killed => output.is_empty() && !errors.contains("Error: "),
        _ => false,
    }
}

pub(super) fn check_temporary_folder() -> io::Result<()> {
    check_room(&env::temp_dir(), Some(if cfg!(windows) { "TMP" } else { "TMPDIR" }), Scratch::new)
}

/// It really writes, since a quota does not show in a disk's free space. `variable` moves
/// the folder.
pub(super) fn check_room(
    folder: &Path,
    variable: Option<&str>,
    scratch: impl FnOnce() -> io::Result<Scratch>,
) -> io::Result<()> {
    let filled = scratch().and_then(|scratch| {
        fs::File::create(scratch.path().join("room"))?.write_all(&vec![1; ROOM_MB << 20])
    });
    filled.map_err(|why| {
        let cause = format!("there is no room to compile in {}", folder.display());
        let other = variable.map(|name| format!(", or set {name} to another folder"));
        let remedy = format!("Free {ROOM_MB} MB there{}", other.unwrap_or_default());
        fault(&cause, &remedy, &why.to_string())
    })
}

fn said(ran: io::Result<Ran>) -> Result<(), String> {
    match ran.map_err(|why| why.to_string())? {
        Ran { ending: Ending::Finished, .. } => Ok(()),
        Ran { ending, errors, .. } if errors.trim().is_empty() => {
            Err(format!("it {}", ending.in_words()))
        }
        Ran { errors, .. } => Err(crate::verdict::start_of(errors.trim())),
    }
}

fn fault(cause: &str, remedy: &str, said: &str) -> io::Error {
    let blame = "This is a fault of the computer, and not of the code";
    io::Error::other(format!("{cause}. {blame}. {remedy}.\n{}", said.trim_end()))
}
