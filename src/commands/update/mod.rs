//! `chomp update`: bringing a course up to this program's edition.

mod contents;
mod folder;
mod plan;
mod questions;
pub(crate) mod record;
mod report;
mod steps;
#[cfg(test)]
mod tests;
mod trial;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use chomp_course::Course;
use chomp_text::words::counted;

use plan::{Action, Change, Hold};
use record::{Files, Record};

/// The folder in a course where new text waits for the author.
const COPIES: &str = "chomp-update";

/// Bring your course up to this program's edition, and keep your edits
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  chomp update --dry-run\n  chomp update\n  \
                        chomp update --resolved book/chapters/thin.md")]
pub(crate) struct Args {
    /// The course's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// List what would change, without changing anything
    #[arg(long)]
    dry_run: bool,
    /// Change questions that your assignments use, without asking
    #[arg(long)]
    yes: bool,
    /// Say that you have dealt with the conflict in this file, and keep the file as it is
    #[arg(long, value_name = "FILE")]
    resolved: Vec<PathBuf>,
}

/// An update that is planned, and has not yet changed anything.
struct Update {
    changes: Vec<Change>,
    /// The lines that would put new chapters in the contents.
    offers: Vec<String>,
    steps: Vec<steps::Step>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let shown = args.folder.display();
    let course = Course::around(&args.folder)?.with_context(|| {
        format!("there is no course in the folder “{shown}”. Give the folder that holds book.toml")
    })?;
    let can_ask = !args.dry_run && io::stdin().is_terminal() && io::stderr().is_terminal();
    let agrees = |change: &Change, assignments: &[String]| {
        Ok(args.yes || can_ask && questions::ask(change, assignments)?)
    };
    let update = Update::plan(&course, &super::new::edition(), &args.resolved, agrees)
        .context("the course was not changed")?;
    if !args.dry_run {
        update.steps.iter().try_for_each(|step| step.take(&course.root))?;
    }
    let reported = report::write(&mut io::stdout().lock(), &update, args.dry_run);

    let is_conflict = |hold: &Hold| !matches!(hold, Hold::Question(_) | Hold::Chapter(_));
    let conflicts: Vec<_> =
        update.changes.iter().filter(|it| it.hold.as_ref().is_some_and(is_conflict)).collect();
    let first = conflicts.iter().min_by_key(|it| matches!(it.hold, Some(Hold::Breaks(_))));
    match first {
        Some(_) if args.dry_run => {
            bail!("the update would leave {} for you", counted(conflicts.len(), "conflict"))
        }
        Some(Change { path, .. }) => bail!(
            "the update left {} for you. Copy what you want from the new text into your file, and \
             then say that you are done, as in `chomp update --resolved {path}`",
            counted(conflicts.len(), "conflict")
        ),
        None => Ok(reported?),
    }
}

impl Update {
    fn plan(
        course: &Course,
        edition: &Files,
        resolved: &[PathBuf],
        agrees: impl Fn(&Change, &[String]) -> io::Result<bool>,
    ) -> Result<Update> {
        let root = &course.root;
        let record = Record::read(root)?;
        // Otherwise every chapter would pass for one that the author deleted, and get no correction.
        if course.chapters.join("SUMMARY.md") != root.join(contents::SUMMARY) {
            bail!(
                "the update looks for the chapters in book/chapters, but `src` in book.toml names \
                 another folder. Move them there while you update, and set `src` to match"
            );
        }
        let mut changes = plan::changes(course, &record, edition)?;
        for file in resolved {
            resolve(root, &record, &mut changes, file)?;
        }
        let files = folder::files(root);
        questions::hold(course, &files, &mut changes, |change, assignments| {
            // The author agreed to it in a run that was interrupted.
            let has_agreed = |result: &Vec<u8>| record.is_pending(change.target(), result);
            Ok(change.result.as_ref().is_some_and(has_agreed) || agrees(change, assignments)?)
        })?;
        trial::hold_what_breaks(course, &files, &mut changes)?;

        let summary = folder::read(root, contents::SUMMARY)?.unwrap_or_default();
        let offers = contents::offers(edition, &record, &String::from_utf8_lossy(&summary));
        let arrives = |path: &str| {
            let is_there = |it: &Change| it.is_made() || it.hold.is_none() && it.present.is_some();
            changes.iter().any(|change| change.path == path && is_there(change))
        };
        let offers = offers.into_iter().filter(|it| arrives(&it.0)).map(|it| it.1).collect();
        Ok(Update { steps: steps::steps(root, &record, &changes)?, changes, offers })
    }
}

/// Leaves a file as the author has it, and counts it as made from the new text.
fn resolve(root: &Path, record: &Record, changes: &mut [Change], file: &Path) -> Result<()> {
    let typed = file.to_string_lossy().replace('\\', "/");
    let is_meant = |path: &str| {
        path == typed || dunce::canonicalize(file).is_ok_and(|file| file == root.join(path))
    };
    let Some(change) = changes.iter_mut().find(|change| is_meant(&change.path)) else {
        bail!("{typed} is not one of the course's files. Give a path that `chomp update` listed");
    };
    let path = &change.path;
    if change.action == Action::Nothing && change.hold.is_none() {
        return Ok(());
    }
    // Otherwise the author would pass over text that they have never been shown.
    if !record.unresolved.contains(path) || record.program != record::PROGRAM {
        bail!(
            "no conflict has been listed for {path}. Run `chomp update` without --resolved first"
        );
    }
    let text = String::from_utf8_lossy(change.present.as_deref().unwrap_or_default());
    if let Some(line) = text.lines().position(|line| line.starts_with("<<<<<<< ")) {
        bail!("{path}:{} still has the marks of a conflict. Choose one version there", line + 1);
    }
    change.path = change.target().to_owned();
    (change.action, change.hold) = (Action::Nothing, None);
    Ok(())
}
