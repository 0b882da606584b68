//! The YAML that an instructor writes.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use chomp_classfiles::text::{quoted, slug, tidy};
use chomp_classfiles::{Error, Points};
use chomp_core::PoisonCorner;
use chomp_course::Course;
use chomp_exercises::{Exercise, Library};
use chomp_text::yaml::{self, Node};
use chomp_text::{Fault, Faults, markdown, words};
use serde::{Deserialize, de::IgnoredAny};

use super::prose::{Prose, Value};
use super::{Assignment, Part, Poison};

const VERSION: u32 = 1;
const MOST_EXERCISES: usize = 100;
const LONGEST_TITLE: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    id: Option<String>,
    title: String,
    instructions: Option<String>,
    hints: Option<bool>,
    poison: Option<Poison>,
    #[serde(rename = "exercises")]
    _exercises: Vec<IgnoredAny>,
}

/// An exercise that is written down elsewhere.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Reference {
    id: Option<String>,
    file: Option<String>,
    #[serde(rename = "points")]
    _points: Option<IgnoredAny>,
}

/// An exercise, and where it is written.
struct Written {
    exercise: Exercise,
    node: Node,
    file: PathBuf,
    warning: Option<Fault>,
}

fn read_yaml(path: &Path) -> Result<Vec<u8>, Error> {
    yaml::read(path).map_err(|cause| Error::io("read", path, cause))
}

impl Assignment {
    /// Reads and checks the file at `path`. Each problem names its line.
    pub fn open(path: &Path, course: &Course, value: Value) -> Result<Assignment, Error> {
        Assignment::read(
            path,
            Prose { course, value, handed_out: &[], warnings: Default::default() },
        )
    }

    /// The same, for grading. A slip in the LaTeX is let pass, and what an edit of a game has
    /// broken stays as it is in `handed_out`.
    pub fn open_after(
        path: &Path,
        course: &Course,
        value: Value,
        handed_out: &[Assignment],
    ) -> Result<Assignment, Error> {
        let parts = handed_out.iter().flat_map(|edition| &edition.parts);
        let course = &mut course.with_handed_out(parts.map(|part| part.exercise.clone()).collect());
        course.settings.macros.forgives_slips = true;
        Assignment::read(path, Prose { course, value, handed_out, warnings: Default::default() })
    }

    fn read(path: &Path, prose: Prose) -> Result<Assignment, Error> {
        let root = prose.course.reader().yaml(&path.to_string_lossy(), &read_yaml(path)?);
        Assignment::check(path, &root.map_err(Error::new)?, prose).map_err(Error::new)
    }

    /// Checks the value that the file at `path` holds.
    pub fn from_yaml(
        path: &Path,
        root: &Node,
        course: &Course,
        value: Value,
    ) -> Result<Assignment, Faults> {
        let prose = Prose { course, value, handed_out: &[], warnings: Default::default() };
        Assignment::check(path, root, prose)
    }

    fn check(path: &Path, root: &Node, prose: Prose) -> Result<Assignment, Faults> {
        let course = prose.course;
        let at = |key, message: &str| Faults::from(root.at(key).fault(message));
        // Before the other keys, since a later version may have new ones.
        let version = root.get("version").map(Node::read::<u32>).transpose()?;
        if version.is_some_and(|version| version != VERSION) {
            return Err(at(
                "version",
                &format!("this chomp reads version {VERSION} of the format"),
            ));
        }
        if root.get("kind").is_some() || root.items().is_some() {
            return Err(at(
                "kind",
                "these are exercises; an assignment has a `title` and `exercises`",
            ));
        }
        let file: File = root.read()?;
        let title = markdown::spell_title(&tidy(&file.title), &mut course.settings.typesetter())
            .map_err(|why| at("title", &why))?;
        if title.is_empty() || title.chars().count() > LONGEST_TITLE {
            return Err(at("title", &format!("a title has from 1 to {LONGEST_TITLE} characters")));
        }
        let id = file
            .id
            .unwrap_or_else(|| slug(&path.file_stem().unwrap_or_default().to_string_lossy()));
        if id.is_empty() || id != slug(&id) || id.len() > LONGEST_TITLE {
            return Err(at("id", "give an `id` of lower-case letters, digits and hyphens"));
        }
        let instructions = prose.of_instructions(&file.instructions.unwrap_or_default());
        let instructions =
            instructions.map_err(|why| root.at("instructions").fault_in_formula(&why))?;
        let mut instructions =
            markdown::in_language(instructions, course.settings.other_language());
        course.pictures(path).carry(&mut instructions, root.at("instructions"))?;

        let entries = root.get("exercises").and_then(Node::items).unwrap_or_default();
        let wrong_count = || at("exercises", &format!("list from 1 to {MOST_EXERCISES} exercises"));
        if entries.is_empty() || entries.len() > MOST_EXERCISES {
            return Err(wrong_count());
        }
        // Hints that are left out were not recorded, and a value in one must not stop grading.
        let has_hints = file.hints == Some(true) || prose.handed_out.is_empty();
        let (mut parts, mut warnings) = parts(entries, path, &prose, has_hints)?;
        warnings.extend(prose.warnings.take());
        if parts.is_empty() || parts.len() > MOST_EXERCISES {
            return Err(wrong_count());
        }
        if file.hints != Some(true) {
            parts.iter_mut().for_each(|part| part.exercise.hints.clear());
        }
        let books = match course.settings.poison {
            PoisonCorner::TopLeft => Poison::TopLeft,
            PoisonCorner::BottomLeft => Poison::BottomLeft,
        };
        Ok(Assignment {
            id,
            title,
            instructions,
            poison: file.poison.unwrap_or(books),
            parts,
            warnings,
        })
    }
}

/// With the warnings about their exercises.
fn parts(
    entries: &[Node],
    path: &Path,
    prose: &Prose,
    has_hints: bool,
) -> Result<(Vec<Part>, Vec<String>), Faults> {
    let (course, mut warnings) = (prose.course, Vec::new());
    let book = LazyCell::new(|| course.exercises());
    let (mut parts, mut faults) = (Vec::<Part>::new(), Faults::default());
    for entry in entries {
        let mut add = || -> Result<(), Faults> {
            let points = points(entry)?;
            for Written { mut exercise, node, file, warning } in
                exercises(entry, path, course, &book)?
            {
                exercise.hints.retain(|_| has_hints);
                warnings.extend(warning.map(|why| why.to_string()));
                let fault =
                    |why: &str| Faults::from(entry.fault(format!("`{}`: {why}", exercise.id)));
                if parts.iter().any(|part| part.exercise.id == exercise.id) {
                    return Err(fault("this id is in the assignment twice"));
                }
                let exercise = prose.of_exercise(&exercise).map_err(|why| fault(&why))?;
                let exercise = exercise.in_language(course.settings.other_language(), &node);
                let exercise = exercise.with_pictures(&course.pictures(&file), &node)?;
                parts.push(Part { exercise, points });
            }
            Ok(())
        };
        faults.add(add());
    }
    faults.or((parts, warnings))
}

fn points(entry: &Node) -> Result<Points, Fault> {
    let node = entry.get("points");
    let points = Points::parse(node.map_or(Some("1"), Node::text).unwrap_or_default());
    // `1,000` could be a thousand or one.
    let exact = |_: &Points| {
        let decimals = node.and_then(Node::text).and_then(|text| text.split_once(['.', ',']));
        decimals.is_none_or(|(_, decimals)| decimals.len() <= 2)
    };
    points.filter(|points| points.get() <= 1000.0).filter(exact).ok_or_else(|| {
        node.unwrap_or(entry).fault("points are a number from 0 to 1000, with at most two decimals")
    })
}

fn exercises(
    entry: &Node,
    path: &Path,
    course: &Course,
    book: &LazyCell<(Library, Faults), impl FnOnce() -> (Library, Faults)>,
) -> Result<Vec<Written>, Faults> {
    let written = |library: &Library, exercises: &[Exercise], file: &Path| {
        let each = |exercise: &Exercise| {
            let warning = library.warning(&exercise.id);
            let node = library.node(&exercise.id).unwrap_or(entry).clone();
            Written { exercise: exercise.clone(), node, file: file.into(), warning }
        };
        exercises.iter().map(each).collect()
    };
    let mut own = course.library();
    if ["kind", "prompt", "position", "family"].iter().any(|key| entry.get(key).is_some()) {
        let all = own.read(&entry.without("points"))?;
        return Ok(written(&own, &all, path));
    }
    let Reference { id, file, .. } = match entry.text().map(str::to_owned) {
        Some(file) if file.ends_with(".yaml") || file.ends_with(".yml") => {
            Reference { file: Some(file), ..Reference::default() }
        }
        Some(id) => Reference { id: Some(id), ..Reference::default() },
        None => entry.read()?,
    };
    let at = |key, message: &str| Faults::from(entry.at(key).fault(message));
    let pick = |id: &str, all: &[Exercise], place: &str| {
        let found = all.iter().find(|exercise| exercise.id == id);
        found.map(|exercise| vec![exercise.clone()]).ok_or_else(|| {
            let ids = all.iter().map(|exercise| exercise.id.as_str());
            at("id", &format!("no exercise {} in {place}{}", quoted(id), words::advice(id, ids)))
        })
    };
    match (id, file) {
        (id, Some(file)) => {
            let path = path.with_file_name(file.replace('\\', "/"));
            let bytes = read_yaml(&path).map_err(|error| at("file", &error.to_string()))?;
            let all = own.read(&course.reader().yaml(&path.to_string_lossy(), &bytes)?)?;
            let picked = id.map_or(Ok(all.clone()), |id| pick(&id, &all, &file))?;
            Ok(written(&own, &picked, &path))
        }
        (Some(id), None) => {
            let picked = pick(&id, book.0.exercises(), "the book").map_err(|mut faults| {
                // It may be in a file that did not load.
                faults.extend(book.1.iter().cloned());
                faults
            })?;
            let file = book.0.origin(&id).map_or("", |(name, _)| name);
            Ok(written(&book.0, &picked, &course.root.join(file)))
        }
        (None, None) => Err(at("id", "give an `id` from the book, a `file`, or a `kind`")),
    }
}
