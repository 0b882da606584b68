//! `chomp lint`: the faults in exercise and assignment files.

use std::collections::{BTreeMap, BTreeSet, HashSet, btree_map::Entry};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use chomp_classroom::Assignment;
use chomp_course::{ASSIGNMENTS, Course, EXERCISES};
use chomp_exercises::Library;
use chomp_text::markdown::{self, For};
use chomp_text::yaml::{self, Node};
use chomp_text::{Fault, Faults, words::counted};

use crate::{classroom::warn, course, encoding::Told, exit};

/// Find mistakes in exercise and assignment files
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  chomp lint\n  chomp lint my-exercises.yaml")]
pub(crate) struct Args {
    /// Files, or folders to search for .yaml and .yml files [default: the course's own]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    told: Told,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    // Each course and its exercises, by its root. Files that lie in no course share one.
    let mut courses = BTreeMap::<Option<PathBuf>, (Course, Library)>::new();
    let (mut assignments, mut faults, mut warnings) = (0, Faults::default(), BTreeSet::new());
    let mut assigned = HashSet::new();
    // The program's own course lasts only as long as this does.
    let here = args.paths.is_empty().then(|| course::find(None, args.told.reader())).transpose()?;
    let paths = here.as_ref().map_or(Ok(args.paths), own_folders)?;
    for file in files(&paths)? {
        let (course, library) = match courses.entry(Course::around(&file)?.map(|its| its.root)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let course = here
                    .clone()
                    .map_or_else(|| course::find(Some(&file), args.told.reader()), Ok)?;
                let library = course.library();
                new.insert((course, library))
            }
        };
        let name = file.display().to_string();
        let bytes = yaml::read(&file).with_context(|| format!("cannot read {name}"))?;
        match course.reader().yaml(&name, &bytes) {
            Err(fault) => faults.extend([fault]),
            Ok(root) if is_assignment(&root) => {
                assignments += 1;
                let read = faults.add(Assignment::from_yaml(&file, &root, course, course::value));
                assigned.extend(read.iter().flat_map(Assignment::exercise_ids).map(str::to_owned));
                warnings.extend(read.into_iter().flat_map(|assignment| assignment.warnings));
            }
            Ok(root) => faults.extend(check_exercises(&root, library, course)),
        }
    }
    let mut exercises = 0;
    for (_, library) in courses.values() {
        exercises += library.exercises().len();
        assigned.retain(|id| library.get(id).is_none());
        let ids = library.exercises().iter().map(|exercise| &exercise.id);
        warnings.extend(ids.filter_map(|id| library.warning(id)).map(|why| why.to_string()));
    }
    warnings.iter().try_for_each(|warning| warn("warning", warning))?;
    faults.iter().for_each(|fault| exit::report(&anyhow!("{fault}\n")));
    if !faults.is_empty() {
        bail!("found {}", counted(faults.len(), "fault"));
    }
    let exercises = counted(exercises + assigned.len(), "exercise");
    let assignments = counted(assignments, "assignment");
    Ok(writeln!(io::stdout(), "No faults in {exercises} and {assignments}.")?)
}

/// It need not have `exercises`: that may be the very key that is mistyped.
pub(super) fn is_assignment(root: &Node) -> bool {
    let has = |key| root.get(key).is_some();
    let asks = ["kind", "prompt", "position", "positions", "family"].into_iter().any(has);
    has("exercises") || (has("title") && !asks)
}

fn check_exercises(root: &Node, library: &mut Library, course: &Course) -> Vec<Fault> {
    let before = library.exercises().len();
    let mut faults = library.read(root).err().unwrap_or_default().to_vec();
    let pictures = course.pictures(root.origin().0.as_ref()).in_book();
    // The reader cannot check computed values, since only the book knows them.
    for exercise in &library.exercises()[before..] {
        let mut place = library.node(&exercise.id).unwrap_or(root);
        let whole = place;
        let mut value = |code: &str| {
            let value = markdown::is_value(code).then(|| chomp_book::value(code, course))?;
            place = whole.find(code).unwrap_or(whole);
            Some(value.map_err(|why| format!("{why:#}")))
        };
        let mut typesetter = course.settings.typesetter();
        let rendered = exercise
            .map_text(|text| markdown::render_with(text, For::Book, &mut typesetter, &mut value));
        let rendered = rendered.map_err(|why| place.fault(why));
        faults.extend(rendered.and_then(|html| html.with_pictures(&pictures, whole)).err());
    }
    faults
}

/// The course's folders of exercises and assignments, by the shortest paths.
fn own_folders(course: &Course) -> io::Result<Vec<PathBuf>> {
    let root = course.root.strip_prefix(dunce::canonicalize(".")?);
    let root = root.ok().filter(|_| !course.is_built_in()).unwrap_or(&course.root);
    let folders = [EXERCISES, ASSIGNMENTS].map(|folder| root.join(folder));
    Ok(folders.into_iter().filter(|folder| folder.exists()).collect())
}

/// The files to check, each once.
fn files(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        for file in yaml::files(path) {
            files.push(file.with_context(|| format!("cannot read {}", path.display()))?);
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(fs::canonicalize(file).unwrap_or_else(|_| file.clone())));
    if files.is_empty() {
        bail!("found no .yaml or .yml file to check");
    }
    Ok(files)
}
