//! The editions that lie in a class's folder as they were handed out: its page, and SCORM packages.

use std::fs::{self, File};
use std::path::Path;

use chomp_classfiles::{MB, Points, read_capped};
use chomp_exercises::Exercise;
use serde_json::{Value, json};
use zip::ZipArchive;

use crate::Assignment;
use crate::assignment::Part;
use crate::assignment::page::{SCORM_PAGE, data_in_page};

impl Assignment {
    /// Each edition that a class folder knows, the newest first.
    pub fn recorded(folder: &Path) -> Vec<Assignment> {
        #[derive(Default, serde::Deserialize)]
        struct Editions {
            editions: Vec<Assignment>,
        }
        // A record that cannot be read is reported when it is opened.
        let json = fs::read(folder.join(super::PATH)).unwrap_or_default();
        let Editions { editions } = serde_json::from_slice(&json).unwrap_or_default();
        editions.into_iter().rev().chain(all(folder)).collect()
    }
}

/// The packages come first, since they have their keys.
pub(super) fn all(folder: &Path) -> Vec<Assignment> {
    let folders = [folder.to_owned(), folder.join("instructor-only")];
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut zips: Vec<_> = entries.map(|entry| entry.path()).collect();
    zips.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")));
    zips.sort();
    zips.iter().filter_map(|zip| package(zip)).chain(page(folder)).collect()
}

/// The edition in the folder's `assignment.html`. The solver marks most kinds with no key.
pub(super) fn page(folder: &Path) -> Option<Assignment> {
    edition(&fs::read_to_string(folder.join("assignment.html")).ok()?)
}

fn package(path: &Path) -> Option<Assignment> {
    let mut zip = ZipArchive::new(File::open(path).ok()?).ok()?;
    let page = read_capped(zip.by_name(SCORM_PAGE).ok()?, 200 * MB).ok()??;
    edition(str::from_utf8(&page).ok()?)
}

fn edition(page: &str) -> Option<Assignment> {
    let data = data_in_page(page)?;
    let part = |entry: &Value| {
        let mut exercise = entry["exercise"].clone();
        let public = Exercise::from_stored(&exercise).ok()?;
        if exercise["keyless"] == true {
            exercise["keyless"] = json!(!public.draw(0).ok()?.items.is_empty());
        }
        let points = Points::new(entry["points"].as_f64()?)?;
        Some(Part { exercise: Exercise::from_stored(exercise).ok()?, points })
    };
    Some(Assignment {
        warnings: Vec::new(),
        id: data["id"].as_str()?.into(),
        title: data["title"].as_str()?.into(),
        instructions: String::new(),
        poison: serde_json::from_value(data["poison"].clone()).ok()?,
        parts: data["exercises"].as_array()?.iter().map(part).collect::<Option<_>>()?,
    })
}
