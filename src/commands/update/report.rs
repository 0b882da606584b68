//! Telling the author what an update did, and what it left for them.

use std::io::{self, Write};

use chomp_text::words::{counted, list};

use super::plan::{Action, Change, Hold};
use super::{Update, contents::SUMMARY, record::PROGRAM, steps::copies_of};

pub(super) fn write(out: &mut impl Write, update: &Update, is_dry_run: bool) -> io::Result<()> {
    let Update { changes, offers, .. } = update;
    if is_dry_run {
        writeln!(out, "This is what `chomp update` would do. Nothing has been changed.\n")?;
    }
    for Change { path, action, .. } in changes.iter().filter(|change| change.hold.is_none()) {
        match action {
            Action::Nothing => {}
            Action::Add => writeln!(out, "added     {path}")?,
            Action::Replace => writeln!(out, "replaced  {path}")?,
            Action::Merge => writeln!(out, "merged    {path}")?,
            Action::Move(to) => writeln!(out, "moved     {path} to {to}")?,
            Action::Remove => writeln!(out, "removed   {path}")?,
            Action::Keep => {
                writeln!(out, "kept      {path} (you edited it; this edition drops it)")?
            }
        }
    }
    for change in changes {
        held(out, change)?;
    }
    if !offers.is_empty() {
        writeln!(out, "\nThis edition has new chapters, which are not in your contents yet.")?;
        writeln!(out, "To include one, add its line to {SUMMARY}:")?;
        offers.iter().try_for_each(|offer| writeln!(out, "  {offer}"))?;
    }
    let made = changes.iter().filter(|change| change.is_made()).count();
    let held = changes.iter().filter(|change| change.hold.is_some()).count();
    let (verb, files) =
        (if is_dry_run { "Would update" } else { "Updated" }, counted(made, "file"));
    match (made, held) {
        (0, 0) => writeln!(out, "The course is up to date with chomp {PROGRAM}."),
        (_, 0) => writeln!(out, "\n{verb} {files} to the edition of chomp {PROGRAM}."),
        _ => writeln!(out, "\n{verb} {files} to the edition of chomp {PROGRAM}, with {held} left."),
    }
}

fn held(out: &mut impl Write, change: &Change) -> io::Result<()> {
    let (path, Some(hold)) = (&change.path, &change.hold) else { return Ok(()) };
    let [new, merged] = copies_of(path);
    let (label, why) = match hold {
        Hold::Chapter(chapter) => {
            return writeln!(out, "waiting   {path} (until {chapter} is done)");
        }
        Hold::Conflict(Some(_)) => (
            "conflict",
            format!(
                "You and the new edition changed the same lines. Your file is unchanged.\n\
                 Both versions, with those lines marked, are in {merged}"
            ),
        ),
        Hold::Conflict(None) => (
            "conflict",
            "Your edits cannot be merged automatically. Your file is unchanged.".into(),
        ),
        Hold::Breaks(error) => (
            "conflict",
            format!(
                "This file was left as it is, because the change would cause an error:\n{error}"
            ),
        ),
        Hold::Obstacle(why) => ("conflict", format!("This file was left as it is, because {why}.")),
        Hold::Question(assignments) => (
            "skipped ",
            format!(
                "The change affects the questions of {}.\n\
                 To accept it, run `chomp update` at a terminal, or add --yes.",
                list(assignments)
            ),
        ),
    };
    writeln!(out, "{label}  {path}")?;
    let new = match change.new {
        Some(_) => format!("The new text is in {new}"),
        None => "The new edition does not have this file.".into(),
    };
    why.lines().chain([&*new]).try_for_each(|line| writeln!(out, "          {line}"))
}
