//! Which course a class's assignment comes from. Another course may have other keys.

use std::path::{Component, Path, PathBuf};

use chomp_classfiles::{Error, Result};
use chomp_course::Course;
use serde::{Deserialize, Serialize};

use crate::Assignment;
use crate::assignment::Part;

/// How the record knows a course again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KnownCourse {
    /// The copy inside the program.
    BuiltIn,
    /// A folder of the user's.
    Folder {
        /// From `book.toml`. It finds a course that has moved.
        id: Option<String>,
        /// Where it was last.
        path: String,
        /// The same from the class folder, for when the two have moved together.
        relative: String,
    },
}

/// A course, in words that can follow "from".
pub fn course_name(course: &Course) -> String {
    match course.is_built_in() {
        true => "the course that comes with chomp".into(),
        false => format!("the course in {}", full(&course.root).display()),
    }
}

impl KnownCourse {
    pub(super) fn of(course: &Course, folder: &Path) -> KnownCourse {
        if course.is_built_in() {
            return KnownCourse::BuiltIn;
        }
        let [path, relative] = [full(&course.root), path_from(folder, &course.root)]
            .map(|path| path.to_string_lossy().into_owned());
        // Every system reads `/`, so the two folders can be copied together from Windows to a Mac.
        let relative = relative.replace(std::path::MAIN_SEPARATOR, "/");
        KnownCourse::Folder { id: course.settings.id.clone(), path, relative }
    }

    /// The course where it still is, as seen from this class folder. One that was copied along
    /// with the class folder comes first.
    pub fn find(&self, folder: &Path) -> Result<Vec<Course>> {
        let KnownCourse::Folder { id, path, relative } = self else { return Ok(vec![]) };
        let mut found = Vec::new();
        for place in [folder.join(relative), path.into()] {
            found.extend(Course::at(&full(&place)).map_err(Error::new)?);
        }
        found.retain(|course| {
            id.is_none() || course.settings.id.as_ref().is_none_or(|now| Some(now) == id.as_ref())
        });
        Ok(found)
    }

    /// The refusal of a run that cannot find the course.
    pub fn lost(&self, folder: &Path) -> Option<Error> {
        let KnownCourse::Folder { path, .. } = self else { return None };
        Some(Error::refusal(format!(
            "{} uses the course that was in {path}, which is not there any more. Run the command \
             in the course's new place, or add --forget course to use another",
            folder.display()
        )))
    }

    /// Fails if `course` is another one. `is_unchanged` says whether the assignment, keys and all,
    /// is as the record last saw it: nothing else tells that a course with no id has moved.
    pub(super) fn check(&self, course: &Course, folder: &Path, is_unchanged: bool) -> Result<()> {
        let (still_there, now) = (self.find(folder)?, course_name(course));
        let (is_same, before, remedy) = match (self, still_there.first()) {
            (KnownCourse::BuiltIn, _) => (
                course.is_built_in(),
                "the course that comes with chomp".into(),
                "To keep to that one, run the command outside any course",
            ),
            (_, Some(first)) => (
                still_there.iter().any(|known| full(&known.root) == full(&course.root)),
                course_name(first),
                "To keep to that one, run the command there, with its copy of the assignment",
            ),
            (KnownCourse::Folder { id, path, .. }, None) => (
                !course.is_built_in()
                    && if id.is_some() { *id == course.settings.id } else { is_unchanged },
                format!("the course that was in {path}"),
                "If it has moved, run the command in its new place",
            ),
        };
        if is_same {
            return Ok(());
        }
        Err(Error::refusal(format!(
            "{} uses {before}, but this run would use {now}, whose right answers may differ. {remedy}. To \
             change course, add --forget course",
            folder.display()
        )))
    }
}

/// A record of version 1 does not say its course. If the program's own has another right answer for one of
/// its exercises than the class was last given, the class's course was probably a corrected copy.
pub(super) fn check_unrecorded(
    last: &Assignment,
    now: &Assignment,
    course: &Course,
    folder: &Path,
) -> Result<()> {
    if !course.is_built_in() {
        return Ok(());
    }
    let key = |part: &Part| {
        let question = part.exercise.draw(0).ok()?;
        Some(((question.prompt.clone(), question.subject()), question.right_answer().ok()?))
    };
    let is_the_programs = |id: &str| {
        course.ready_assignment(now.id.as_ref()).is_ok()
            || course.exercises().0.origin(id).is_some()
    };
    let differs = |part: &&Part| {
        let keys = last.part(&part.exercise.id).and_then(key).zip(key(part));
        keys.is_some_and(|(old, new)| old.0 == new.0 && old.1 != new.1)
            && is_the_programs(&part.exercise.id)
    };
    let Some(part) = now.parts.iter().find(differs) else { return Ok(()) };
    Err(Error::refusal(format!(
        "{} was last given another right answer for `{}` than this run would use. If the assignment comes \
         from a course of yours, run the command in that course. To go on with the course that comes \
         with chomp, add --forget course",
        folder.display(),
        part.exercise.id
    )))
}

/// The path with its links resolved, as far as it exists.
fn full(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let resolved = |above: &Path| {
        let (start, rest) = (dunce::canonicalize(above).ok()?, path.strip_prefix(above).ok()?);
        Some(start.components().chain(rest.components()).collect())
    };
    path.ancestors().find_map(resolved).unwrap_or(path.clone())
}

/// The way from a folder to a path.
pub(crate) fn path_from(folder: &Path, to: &Path) -> PathBuf {
    let (from, to) = (full(folder), full(to));
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).collect()
}
