//! `chomp build`: writing the static site.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use chomp_book::Site;
use chomp_text::save;

use crate::{course, encoding::Told};

/// Lists the files of the last build, so that the next replaces those and no others.
const MANIFEST: &str = ".chomp-site";

/// Make a web site of the book, to copy to any web server
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chomp build --out site --site-url /chomp/")]
pub(crate) struct Args {
    /// The folder for the site. It must be new, be empty, or hold only an earlier build
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Where the site will be on its server, such as /chomp/. Only the "page not found" page needs it
    #[arg(long, value_name = "PATH")]
    site_url: Option<String>,
    #[command(flatten)]
    told: Told,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let out = &args.out;
    let unwritable = || format!("cannot write to {}", out.display());
    let course = args.told.over(course::to_build()?);
    let earlier = earlier_build(out)?;
    fs::create_dir_all(out).with_context(unwritable)?;
    tempfile::tempfile_in(out).with_context(unwritable)?;

    // mdBook empties the folder that it writes to, so it gets one of its own.
    let built = chomp_runner::Scratch::new()?;
    let mut site = Site::load(&course)?;
    if let Some(path) = &args.site_url {
        site = site.hosted_at(&format!("{}/", path.trim_end_matches('/')))?;
    }
    site.write(built.path())?;
    replace(out, &earlier, built.path()).with_context(unwritable)?;
    Ok(writeln!(std::io::stdout(), "Wrote the site to {}", out.display())?)
}

/// The files in `out`, if an earlier build wrote them all.
fn earlier_build(out: &Path) -> anyhow::Result<Vec<String>> {
    let present = match files_in(out) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        listing => listing.with_context(|| format!("cannot use {} as a folder", out.display()))?,
    };
    let manifest = fs::read_to_string(out.join(MANIFEST)).unwrap_or_default();
    let is_ours = |file: &String| {
        file == MANIFEST || file.contains(save::DRAFT) || manifest.lines().any(|line| line == file)
    };
    if let Some(other) = present.iter().find(|file| !is_ours(file)) {
        bail!(
            "{} holds files that `chomp build` did not write, such as {other}; \
             nothing was changed. Choose a new or empty folder",
            out.display()
        );
    }
    Ok(present)
}

fn replace(out: &Path, earlier: &[String], built: &Path) -> std::io::Result<()> {
    let files = files_in(built)?;
    for stale in earlier.iter().filter(|file| !files.contains(file)) {
        fs::remove_file(out.join(stale))?;
    }
    save::replace(&out.join(MANIFEST), files.join("\n") + "\n")?;
    for file in &files {
        save::replace(&out.join(file), fs::read(built.join(file))?)?;
    }
    Ok(())
}

/// Every file below a folder, as a relative path with forward slashes. The notes that file
/// managers and git leave there are nobody's work, and stay where they are.
fn files_in(folder: &Path) -> std::io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if [".DS_Store", "Thumbs.db", ".git"].contains(&name.as_str()) {
            continue;
        } else if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
