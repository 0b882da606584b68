//! Calling `rustc`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{env, fs, io};

use super::cache::{self, Cache};
use super::capped::{self, Caps};
use super::machine::{LINKER, check_temporary_folder};
use crate::program::Library;
use crate::ran::points_at_code;
use crate::{Ending, Ran};

pub(super) const CAPS: Caps = Caps::new(60, 3 << 30, 100_000);

/// An overflow and a false `debug_assert!` panic, as under `cargo run` and on the Playground.
pub(super) const CHECKS: [&str; 2] = ["-Coverflow-checks", "-Cdebug-assertions"];

/// Caps the memory of every program that uses the core crate, on every system.
const ALLOCATOR: &str = include_str!("../../harness/allocator.rs");

pub(super) struct Compiler {
    rustc: PathBuf,
    sysroot: PathBuf,
    /// What it says of its version and its system, or else what the user must install.
    version: Result<String, String>,
    cache: Cache,
    /// Held while libraries are compiled, so that threads do not repeat each other's work.
    building: Mutex<()>,
}

/// A compiled library.
pub(super) struct Built {
    name: &'static str,
    folder: PathBuf,
}

/// Runs a compiler, and tells its ending as that of the code which it was given.
pub(super) fn run(compiler: Command, caps: &Caps, stop: &AtomicBool) -> io::Result<Ran> {
    let ran = capped::run(compiler, caps, stop)?;
    let ending = match ran.ending {
        Ending::Finished | Ending::Stopped | Ending::Stalled(_) | Ending::Killed => ran.ending,
        Ending::TooSlow(_) => Ending::TooHardToCompile,
        // An error that quotes the code may hold the words that tell of a lack of memory.
        Ending::TooMuchMemory if !points_at_code(&ran.errors) => Ending::TooHardToCompile,
        _ => Ending::DidNotCompile,
    };
    Ok(Ran { ending, ..ran })
}

impl Compiler {
    /// The compiler in `RUSTC`, else the one on the path. Libraries that another user must read
    /// cannot be kept in the private cache. A missing compiler is reported by [`Compiler::check`].
    pub(super) fn find(private: bool) -> io::Result<Compiler> {
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        let ask = |args: &[&str]| {
            let missing = |why: String| {
                format!(
                    "this needs the Rust compiler, but `{}` did not run ({why}). Install Rust \
                     from https://rustup.rs. Rust also needs a linker. {LINKER}.",
                    named.display()
                )
            };
            let said =
                Command::new(&named).args(args).output().map_err(|e| missing(e.to_string()))?;
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
            if said.status.success() {
                Ok(text(&said.stdout))
            } else {
                Err(missing(text(&said.stderr)))
            }
        };
        let sysroot = ask(&["--print", "sysroot"]);
        let version = sysroot.clone().and_then(|_| ask(&["-vV"]));
        let sysroot = PathBuf::from(sysroot.unwrap_or_default());
        let cache = Cache::open(version.clone().unwrap_or_default() + &CHECKS.concat(), private)
            .or_else(|why| check_temporary_folder().and(Err(why)))?;
        // Going straight to it skips rustup, which is slower and cannot work in the sandbox.
        let real = sysroot.join("bin").join(format!("rustc{}", env::consts::EXE_SUFFIX));
        let rustc = if real.is_file() { real } else { named };
        Ok(Compiler { rustc, sysroot, version, cache, building: Mutex::default() })
    }

    /// Fails, saying what to install, if there is no compiler.
    pub(super) fn check(&self) -> io::Result<()> {
        self.version.clone().map(drop).map_err(io::Error::other)
    }

    pub(super) fn sysroot(&self) -> &Path {
        &self.sysroot
    }

    pub(super) fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Gives `compile` the command that compiles `main.rs` in its working folder, and the folders
    /// that the command must read. Fails if a library was changed or deleted meanwhile, since the
    /// compiler would blame the line that uses it.
    pub(super) fn with_libraries(
        &self,
        libraries: &[Library],
        compile: impl FnOnce(Command, &[&Path]) -> io::Result<Ran>,
    ) -> io::Result<Ran> {
        let built = self.libraries(libraries)?;
        let dates = || built.iter().map(Built::modified).collect::<Option<Vec<_>>>();
        let before = dates().ok_or_else(cache::changed)?;
        let folders = built.iter().map(|built| built.folder.as_path());
        let ran = compile(self.program(&built), &Vec::from_iter(folders.chain([self.sysroot()])))?;
        if dates() == Some(before) { Ok(ran) } else { Err(cache::changed()) }
    }

    /// Compiles those of the libraries that are not whole in the cache.
    pub(super) fn libraries(&self, libraries: &[Library]) -> io::Result<Vec<Built>> {
        let _alone = self.building.lock().unwrap_or_else(PoisonError::into_inner);
        let mut built = Vec::new();
        for (index, library) in libraries.iter().enumerate() {
            let texts = libraries[..=index].iter().map(|library| library.text.as_str());
            let folder = self.cache.entry(library.name, texts.chain([ALLOCATOR]));
            let next = Built { name: library.name, folder };
            if !cache::is_whole(&next.folder) {
                self.library(library, &built, &next)?;
            }
            built.push(next);
        }
        Ok(built)
    }

    fn library(&self, library: &Library, earlier: &[Built], wanted: &Built) -> io::Result<()> {
        let work = self.cache.draft()?;
        let source = format!("{}.rs", library.name);
        let allocator = if earlier.is_empty() { ALLOCATOR } else { "" };
        fs::write(work.path().join(&source), format!("{}{allocator}", library.text))?;

        let mut rustc = self.rustc(earlier);
        // The libraries have no `debug_assert!`, and the solver is faster without the standard ones.
        rustc.args([&source, "--crate-type=rlib", "-Copt-level=2", "-Cdebug-assertions=no"]);
        // With its folder's name left out, a library is the same whichever process compiles it.
        let mut remap = OsString::from("--remap-path-prefix=");
        remap.extend([work.path().as_os_str(), "=".as_ref()]);
        rustc.arg(remap).current_dir(work.path());
        let ran = capped::run(rustc, &CAPS, &AtomicBool::new(false))?;
        if ran.ending != Ending::Finished {
            return Err(io::Error::other(format!(
                "{} cannot compile the course's own code, which needs Rust {} or later; \
                 try `rustup update`\n{}",
                self.rustc.display(),
                env!("CARGO_PKG_RUST_VERSION"),
                ran.errors
            )));
        }
        self.cache.store(&work, &wanted.folder)
    }

    /// The command that compiles `main.rs` in its working folder.
    pub(super) fn program(&self, libraries: &[Built]) -> Command {
        let mut rustc = self.rustc(libraries);
        rustc.args(["main.rs", "-Copt-level=1", "-Cstrip=debuginfo"]);
        // Windows gives a program an eighth of the stack that Linux and macOS do.
        match &self.version {
            Ok(version) if version.contains("windows-msvc") => {
                rustc.arg("-Clink-arg=/STACK:8388608")
            }
            _ => rustc.args(cfg!(windows).then_some("-Clink-arg=-Wl,--stack,8388608")),
        };
        rustc
    }

    pub(super) fn rustc(&self, libraries: &[Built]) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(["--edition=2024", "--color=never", "-Awarnings"]).args(CHECKS);
        for library in libraries {
            let mut link = OsString::from(format!("{}=", library.name));
            link.push(library.file());
            rustc.arg("--extern").arg(link).arg("-L").arg(&library.folder);
        }
        rustc
    }
}

impl Built {
    fn modified(&self) -> Option<SystemTime> {
        self.file().metadata().and_then(|about| about.modified()).ok()
    }

    fn file(&self) -> PathBuf {
        self.folder.join(format!("lib{}.rlib", self.name))
    }
}
