//! What `assign`, `grade`, `export` and `tournament` share.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use anyhow::{Context, anyhow, bail};
use chomp_classfiles::{Progress, Report, Roster, RosterHints};
use chomp_classroom::{Assignment, Forget, KnownCourse, Remembered, RustVerdict, Setup};
use chomp_course::Course;
use chomp_exercises::Judge;
use chomp_runner::{Confinement, Runner};
use chomp_text::Reader;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{course, encoding::Told, exit};

/// The assignment, and the class that it is for.
#[derive(clap::Args)]
pub(crate) struct Inputs {
    /// Your assignment's YAML file, or the name of a ready-made one: first-lesson, three-proofs,
    /// other-games, which-method or rust-lab
    pub assignment: PathBuf,
    /// The class list: a gradebook from your learning system, a spreadsheet or a typed list
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Which column of the class list holds the students' ids, as its heading or its number
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    id_column: Option<String>,
    #[command(flatten)]
    pub told: Told,
}

pub(crate) struct Opened {
    pub assignment: Assignment,
    pub roster: Option<Roster>,
    pub course: Course,
}

impl Inputs {
    /// For a command with no class folder.
    pub(crate) fn open(&self) -> anyhow::Result<Opened> {
        let course = course::find(self.own_file().as_deref(), self.told.reader())?;
        self.read(course, &self.over(Remembered::default()), None)
    }

    /// With what the class folder remembers, which it gives back with this run's options.
    pub(crate) fn open_for(&self, folder: &Folder) -> anyhow::Result<(Opened, Remembered)> {
        self.open_with(folder, None)
    }

    /// The same, but an edit of a game's file cannot keep the answers to it from being graded.
    pub(crate) fn open_to_grade(&self, folder: &Folder) -> anyhow::Result<(Opened, Remembered)> {
        self.open_with(folder, Some(&folder.out))
    }

    fn open_with(
        &self,
        folder: &Folder,
        to_grade: Option<&Path>,
    ) -> anyhow::Result<(Opened, Remembered)> {
        let remembered = self.over(Remembered::read(&folder.out, &folder.forget));
        let mut course = self.course_for(&folder.out, remembered.course.as_ref())?;
        let encoding = remembered.encoding.as_deref().map(chomp_text::encoding).transpose();
        course.settings.encoding =
            encoding.map_err(|why| anyhow!(why))?.or(course.settings.encoding);
        Ok((self.read(course, &remembered, to_grade)?, remembered))
    }

    fn own_file(&self) -> Option<PathBuf> {
        let name = &self.assignment;
        [name.clone(), name.with_added_extension("yaml")].into_iter().find(|path| path.is_file())
    }

    fn over(&self, old: Remembered) -> Remembered {
        let encoding = self.told.encoding.map(|encoding| encoding.name().to_owned());
        let id_column = self.id_column.clone().or(old.id_column);
        Remembered { encoding: encoding.or(old.encoding), id_column, ..old }
    }

    /// The course that the assignment or the current folder lies in, else the class folder's. The
    /// record refuses one that is not its own.
    fn course_for(&self, out: &Path, known: Option<&KnownCourse>) -> anyhow::Result<Course> {
        let near = course::find(self.own_file().as_deref(), Reader::default())?;
        if !near.is_built_in() {
            return Ok(near);
        }
        let Some(known) = known else {
            let around = std::path::absolute(out)?
                .ancestors()
                .find(|path| path.exists())
                .map(Course::around);
            return Ok(around.transpose()?.flatten().unwrap_or(near));
        };
        match (known.find(out).map_err(failure)?.into_iter().next(), known.lost(out)) {
            (Some(course), _) => Ok(course),
            (None, Some(lost)) => Err(failure(lost)),
            (None, None) => Ok(near),
        }
    }

    fn read(
        &self,
        course: Course,
        options: &Remembered,
        to_grade: Option<&Path>,
    ) -> anyhow::Result<Opened> {
        let hints = RosterHints {
            id_column: options.id_column.clone(),
            encoding: options.encoding.clone(),
        };
        // An option that was not typed must not puzzle anybody.
        let remembered = [
            ("id-column", hints.id_column.as_ref().filter(|_| self.id_column.is_none())),
            ("encoding", hints.encoding.as_ref().filter(|_| self.told.encoding.is_none())),
        ];
        for (name, value) in remembered.into_iter().filter(|_| self.roster.is_some()) {
            let Some(value) = value else { continue };
            let note =
                format!("read with --{name} {value}, as before; --forget {name} turns that off");
            writeln!(anstream::stderr(), "class list: {note}")?;
        }
        let roster = self.roster.as_ref().map(|path| Roster::open(path, &hints));
        let roster = roster.transpose().map_err(failure)?;
        let path = self.own_file().map_or_else(|| course.ready_assignment(&self.assignment), Ok);
        let path = path.map_err(|why| anyhow!(why))?;
        let assignment =
            Assignment::open(&path, &course, course::value).or_else(|fault| match to_grade {
                Some(folder) => Assignment::open_after(
                    &path,
                    &course,
                    course::value,
                    &Assignment::recorded(folder),
                ),
                None => Err(fault),
            });
        let assignment = assignment.map_err(failure)?;
        assignment.warnings.iter().try_for_each(|warning| warn("warning", warning))?;
        for note in roster.iter().flat_map(|roster| &roster.notes) {
            writeln!(anstream::stderr(), "class list: {note}")?;
        }
        Ok(Opened { assignment, roster, course })
    }
}

/// The class folder of `assign` and `grade`.
#[derive(clap::Args)]
pub(crate) struct Folder {
    /// The class folder, which keeps everything about this assignment. Give the same one to
    /// `assign` and `grade`
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Stop using an option that the class folder remembers from an earlier `assign` or `grade`
    #[arg(long, value_name = "OPTION", value_delimiter = ',', value_parser = forgettable())]
    forget: Vec<Forget>,
}

fn forgettable() -> impl TypedValueParser<Value = Forget> {
    PossibleValuesParser::new(Forget::NAMED.iter().map(|(name, _)| name)).try_map(|typed| {
        let found = Forget::NAMED.iter().find(|(name, _)| *name == typed);
        found.map(|&(_, option)| option).ok_or("no such option")
    })
}

impl Folder {
    pub(crate) fn setup<'a>(&'a self, opened: &'a Opened, remembered: Remembered) -> Setup<'a> {
        let (Folder { out, forget }, Opened { assignment, roster, course }) = (self, opened);
        Setup { assignment, course, out, roster: roster.as_ref(), remembered, forget }
    }
}

/// The error, with the exit status that suits it.
pub(crate) fn failure(error: chomp_classfiles::Error) -> anyhow::Error {
    if error.is_refusal() { exit::refused(error) } else { error.into() }
}

/// Shows a bar on a terminal, once the work has gone on long enough to need one.
pub(crate) fn with_progress<T>(unit: &str, work: impl FnOnce(Progress) -> T) -> T {
    let style = ProgressStyle::with_template(&["{msg} {wide_bar} {pos}/{len}", unit].concat());
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let (bar, started) = (bar.with_style(style.expect("a fixed template")), Instant::now());
    work(&|stage, done, all| {
        if started.elapsed() > Duration::from_millis(300) {
            bar.update(|state| {
                state.set_len(all as u64);
                state.set_pos(done as u64);
            });
            bar.set_message(stage.to_owned());
        }
    })
}

pub(crate) fn warn(label: &str, warning: &str) -> std::io::Result<()> {
    let yellow = AnsiColor::Yellow.on_default().bold();
    writeln!(anstream::stderr(), "{yellow}{label}:{yellow:#} {warning}")
}

/// Prints the warnings, each under `label`, and then the results.
pub(crate) fn tell(report: &Report, label: &str) -> anyhow::Result<()> {
    report.warnings.iter().try_for_each(|warning| warn(label, warning))?;
    Ok(report.results.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?)
}

/// Has `make` make a runner for students' code, which is `what`. Without a sandbox, the user is
/// told to do something `instead`, and then add `--no-sandbox`.
pub(crate) fn runner(
    make: fn(Confinement) -> std::io::Result<Runner>,
    no_sandbox: bool,
    what: &str,
    instead: &str,
) -> anyhow::Result<Runner> {
    if no_sandbox {
        warn("warning", "no sandbox: students' code can read your files and use the network")?;
    } else if let Some(why) = chomp_runner::sandbox_problem() {
        bail!(
            "there is no sandbox for students' {what}, so nothing was run: {why}\n\
             {instead}, then add --no-sandbox."
        );
    }
    let confinement = if no_sandbox { Confinement::Caps } else { Confinement::Sandbox };
    make(confinement).with_context(|| format!("cannot run students' {what}"))
}

/// Judges students' Rust with this runner. A run that was cut off earns no mark, right or wrong.
pub(crate) fn judge_with(
    runner: Runner,
) -> impl Fn(&Judge, &str) -> Result<RustVerdict, String> + Sync {
    move |judge, code| {
        let verdict = runner.judge(judge, code).map_err(|error| error.to_string())?;
        if verdict.undecided {
            return Err(verdict.headline);
        }
        Ok(RustVerdict {
            passed: verdict.passed,
            headline: verdict.headline,
            detail: verdict.detail,
            is_doubtful: false,
        })
    }
}
