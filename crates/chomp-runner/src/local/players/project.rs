//! Cargo projects. Cargo builds one where it lies, and a harness is linked to its library.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::{env, fs, io};

use chomp_exercises::Judge;
use serde::Deserialize;

use super::{Failure, Folder, HARNESS, Made, Scratch, main_in, without_folder};
use crate::judge::Trial;
use crate::local::capped::{self, Caps};
use crate::local::machine::check_room;
use crate::local::{Confinement, MAX_OUTPUT, Runner, compiler};
use crate::ran::points_at_code;
use crate::{Ending, Ran, Verdict};

/// For each compiler that cargo starts, but the clock and the output are for them all.
const CAPS: Caps = Caps { patience: 300, output: 10_000_000, ..compiler::CAPS };

/// A line of cargo's output that names what it has built.
#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    src_path: PathBuf,
}

/// What cargo made of a project.
#[derive(Default)]
struct Built {
    program: Option<PathBuf>,
    library: Option<PathBuf>,
    core: Option<PathBuf>,
}

impl Runner {
    /// Judges the function that a project's library exports. The project has its own core.
    pub fn judge_project(&self, judge: &Judge, folder: &Path) -> io::Result<Verdict> {
        let trial = Trial::new(judge, false).map_err(io::Error::other)?;
        let (folder, function) = (std::path::absolute(folder)?, &judge.function);
        let (ran, built) = self.checked_cargo(&folder)?;
        if ran.ending != Ending::Finished {
            let headline = format!("Your project {}.", ran.ending.in_words());
            return Ok(Verdict::of_ending(headline, &ran));
        }
        let program = trial.program(&format!("use project::{function};"));
        let harness = program.libraries.last().map_or("", |library| &library.text);
        let code = format!("{}\nmod chomp_judge {{\n{harness}}}", program.code);
        let work = Scratch::new()?;
        let linked =
            self.ruling_out_the_machine(|| self.link(&code, &built, &folder, work.path()))?;
        if linked.ending != Ending::Finished {
            let advice = format!(
                "The judge calls `pub fn {function}{}` in src/lib.rs.",
                crate::judge::contract(judge.task).1
            );
            let headline = format!("Your project has no `{function}` that the judge can call.");
            // The rest quotes the harness, which the learner cannot see.
            let detail = linked.errors.lines().next().unwrap_or_default().to_owned();
            return Ok(Verdict { detail, ..Verdict::wrong(headline, advice) });
        }
        let ran = self.ruling_out_the_machine(|| {
            let mut run = Command::new(main_in(work.path()));
            run.env("RUST_BACKTRACE", "0");
            let run = self.confinement.around(run, work.path(), &[], false)?;
            let caps = Caps::new(program.seconds, 1 << 30, MAX_OUTPUT);
            capped::run(run, &caps, &AtomicBool::new(false))
        })?;
        Ok(trial.verdict(&ran))
    }

    /// A project's program, or else the `bite` of its library. With a `fingerprint` of all its
    /// files, a project that has been built before, in any folder, is not built again.
    pub fn project_player(&self, folder: &Path, fingerprint: Option<&str>) -> Made<'_> {
        self.compiler.check()?;
        let folder = std::path::absolute(folder)?;
        let make = |work: &Path| {
            let (ran, built) = self.cargo(&folder)?;
            if ran.ending != Ending::Finished {
                return Ok(ran);
            }
            fs::create_dir_all(work)?;
            let Some(program) = &built.program else {
                return self.link(&format!("use project::bite;\n{HARNESS}"), &built, &folder, work);
            };
            // An earlier build may have left these, and another game may be running one.
            let _ = (fs::remove_file(work.join("main.rs")), fs::remove_file(main_in(work)));
            fs::copy(program, main_in(work)).map(|_| Ran::silent(Ending::Finished))
        };
        let made = match fingerprint {
            Some(fingerprint) => self.once(fingerprint, make)?,
            None => {
                let work = folder.join("target/chomp");
                let ran = self.ruling_out_the_machine(|| make(&work))?;
                let errors = without_folder(&ran.errors, &work);
                match ran.ending {
                    Ending::Finished => Ok(Folder::Users(work)),
                    _ => Err(Failure::of(&Ran { errors, ..ran })),
                }
            }
        };
        let is_harnessed = made.as_ref().is_ok_and(|made| made.path().join("main.rs").is_file());
        self.compiled(made, is_harnessed)
    }

    fn checked_cargo(&self, folder: &Path) -> io::Result<(Ran, Built)> {
        let built = Cell::default();
        let ran = self.ruling_out_the_machine(|| {
            self.cargo(folder).map(|(ran, made)| {
                built.set(made);
                ran
            })
        })?;
        Ok((ran, built.take()))
    }

    fn cargo(&self, folder: &Path) -> io::Result<(Ran, Built)> {
        let beside = self.compiler.sysroot().join(format!("bin/cargo{}", env::consts::EXE_SUFFIX));
        let mut cargo = Command::new(if beside.is_file() { beside } else { "cargo".into() });
        let target = folder.join("target");
        cargo.args(["build", "--release", "--quiet", "--color=never", "--jobs=4"]);
        cargo.args(["--message-format=json-render-diagnostics", "--target-dir"]).arg(&target);
        cargo.env("CARGO_BUILD_BUILD_DIR", &target);
        // The harness is linked by this compiler, and with these settings.
        cargo.env("RUSTC", self.compiler.rustc(&[]).get_program());
        cargo.env("RUSTFLAGS", format!("-Awarnings {}", compiler::CHECKS.join(" ")));
        cargo
            .env("CARGO_PROFILE_RELEASE_LTO", "false")
            .env("CARGO_PROFILE_RELEASE_PANIC", "unwind");
        if self.confinement != Confinement::Caps {
            cargo.arg("--offline").env("CARGO_HOME", target.join("home"));
        }
        let cargo = self.confinement.around(cargo, folder, &[self.compiler.sysroot()], true)?;
        let mut ran = compiler::run(cargo, &CAPS, &AtomicBool::new(false))?;
        if ran.ending != Ending::Finished {
            // The user's own project may lie on any disk. Another's is in the temporary folder.
            if self.confinement == Confinement::Caps && !points_at_code(&ran.errors) {
                check_room(folder, None, || Scratch::inside(folder))?;
            }
            ran.errors = ran.errors.replace(&*folder.to_string_lossy(), ".");
            if self.confinement != Confinement::Caps && ran.errors.contains("offline") {
                let advice = "The sandbox has no network: a project must carry its dependencies, \
                              as `cargo vendor` arranges.";
                ran.errors = format!("{advice}\n{}", ran.errors);
            }
            return Ok((ran, Built::default()));
        }

        // A build script could print these lines too, or leave a link to one of the user's files.
        let folder = dunce::canonicalize(folder)?;
        let inside = |file: &PathBuf| {
            let real = dunce::canonicalize(file).ok()?;
            let is_trusted = self.confinement == Confinement::Caps;
            (real.is_file() && (is_trusted || real.starts_with(&folder))).then_some(real)
        };
        let mut built = Built::default();
        for line in ran.output.lines() {
            let Ok(artifact) = serde_json::from_str::<Artifact>(line) else { continue };
            let is_rlib = |file: &&PathBuf| file.extension().is_some_and(|end| end == "rlib");
            let library = artifact.filenames.iter().find(is_rlib).and_then(inside);
            if artifact.target.name == "chomp_core" {
                built.core = library;
            } else if inside(&artifact.manifest_path) == Some(folder.join("Cargo.toml")) {
                built.library = library.or(built.library);
                if built.program.is_none() || artifact.target.src_path.ends_with("src/main.rs") {
                    built.program = artifact.executable.as_ref().and_then(inside);
                }
            }
        }
        Ok((ran, built))
    }

    /// Compiles `code`, in which the project's library is `project`, to a `main` in `work`.
    fn link(&self, code: &str, built: &Built, folder: &Path, work: &Path) -> io::Result<Ran> {
        let (Some(library), Some(core)) = (&built.library, &built.core) else {
            let errors = "The project needs a library, src/lib.rs, that uses chomp-core.".into();
            return Ok(Ran { ending: Ending::DidNotCompile, output: String::new(), errors });
        };
        fs::write(work.join("main.rs"), code)?;
        let mut rustc = self.compiler.program(&[]);
        for (name, file) in [("project=", library), ("chomp_core=", core)] {
            rustc.arg("--extern").arg(OsString::from_iter([name.as_ref(), file.as_os_str()]));
        }
        rustc.arg("-L").arg(folder.join("target/release/deps"));
        self.compile(rustc, work, &[folder])
    }
}
