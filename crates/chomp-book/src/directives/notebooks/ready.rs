//! The notebooks in a course's `book/notebooks`, with their output.

use std::fs;

use anyhow::{Context, Result, bail};
use chomp_notebook::{Notebook, Run};
use chomp_runner::{Confinement, Runner};
use chomp_text::{Faults, words};
use serde::Serialize;

use crate::page::Page;

pub(super) const FOLDER: &str = "book/notebooks";

#[derive(Serialize)]
pub(super) struct Ready {
    pub name: String,
    pub title: String,
    pub notebook: Notebook,
    pub run: Run,
}

/// Every one, by name.
pub(super) fn all(page: &mut Page) -> Result<Vec<Ready>> {
    names(page).iter().map(|name| find(name, page)).collect()
}

fn names(page: &Page) -> Vec<String> {
    let files = fs::read_dir(page.course.root.join(FOLDER)).into_iter().flatten().flatten();
    let names =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".md")?.into()));
    // An editor's lock file is no notebook.
    let mut names: Vec<String> = names.filter(|name: &String| !name.starts_with('.')).collect();
    names.sort();
    names
}

/// With its saved output if that is current, and else with that of a real run.
pub(super) fn find(name: &str, page: &mut Page) -> Result<Ready> {
    let known = names(page);
    if !known.iter().any(|known| known == name) {
        bail!("{FOLDER}: {}", words::unknown("notebook", name, known.iter().map(String::as_str)));
    }
    let file = format!("{FOLDER}/{name}.md");
    let bytes =
        fs::read(page.course.root.join(&file)).with_context(|| format!("cannot read {file}"))?;
    let notebook = Notebook::check_file(&file, bytes.len())
        .and_then(|()| Notebook::read(&file, &page.course.reader().text(&file, &bytes)?))
        .map_err(Faults::from)?;

    let saved = fs::read(page.course.root.join(&file).with_extension("output.json")).ok();
    let run = match saved.as_ref().and_then(|json| notebook.saved_output(json)) {
        Some(run) => run,
        None => {
            if saved.is_some() {
                page.warn(format!(
                    "{file} has changed since its output was saved; run `chomp run {file} --save`"
                ));
            }
            let runner = page
                .shared(|_| Ok(Runner::new(Confinement::Caps)?))
                .with_context(|| format!("{file} has no saved output, so it must be compiled"))?;
            notebook.run_once(&runner)?
        }
    };
    if let Some(errors) = run.errors(&notebook) {
        bail!(errors);
    }
    Ok(Ready { name: name.to_owned(), title: notebook.title(), notebook, run })
}
