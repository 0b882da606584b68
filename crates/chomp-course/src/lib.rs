//! A course: the folder that holds `book.toml` and `book/`. Every command asks [`Course`] for the
//! root, the settings and the exercises, so that they all agree.

mod example;
mod games;
mod settings;

use std::path::{Path, PathBuf};
use std::{fs, io, sync::Arc};

use chomp_exercises::{Exercise, Library};
use chomp_runner::Scratch;
use chomp_text::pictures::Pictures;
use chomp_text::yaml::{self, Node};
use chomp_text::{Fault, Faults, Reader, words::list};

pub use example::{Example, normalised};
use settings::BookToml;
pub use settings::Settings;

/// The folder of a course's exercises, from its root.
pub const EXERCISES: &str = "book/exercises";
/// The folder of its ready assignments.
pub const ASSIGNMENTS: &str = "book/assignments";

/// A course on disk.
#[derive(Clone, Debug)]
pub struct Course {
    /// The folder that holds `book.toml`.
    pub root: PathBuf,
    /// The folder of the chapters.
    pub chapters: PathBuf,
    /// What `book.toml` says, with what the command line overrides.
    pub settings: Settings,
    /// The text of `book.toml`, for mdBook. It is empty where mdBook has read the file itself.
    pub book_toml: Arc<str>,
    /// Holds the program's own copy for as long as it is in use.
    unpacked: Option<Arc<Scratch>>,
    /// Exercises that a class was given, whose games stand in for any that have changed.
    handed_out: Arc<[Exercise]>,
}

impl Course {
    /// A course whose `book.toml` mdBook has read. `chapters` is relative to `root`.
    pub fn new(root: &Path, chapters: &Path, settings: Settings) -> Course {
        let (book_toml, unpacked, handed_out) = Default::default();
        Course {
            root: root.into(),
            chapters: root.join(chapters),
            settings,
            book_toml,
            unpacked,
            handed_out,
        }
    }

    /// The course whose `book.toml` is in this folder, if there is one.
    pub fn at(folder: &Path) -> Result<Option<Course>, Fault> {
        let file = folder.join("book.toml");
        let (name, bytes) = (file.to_string_lossy(), fs::read(&file).unwrap_or_default());
        // Any other mdBook has a `book.toml` too, and its faults are no concern of ours.
        if !String::from_utf8_lossy(&bytes).contains("preprocessor.chomp") {
            return Ok(None);
        }
        let text = Reader::default().text(&name, &bytes)?;
        let BookToml { book, preprocessor } = BookToml::parse(&name, &text)?;
        let chapters = book.src.unwrap_or("src".into());
        let course = Course::new(folder, &chapters, preprocessor.chomp.unwrap_or_default());
        Ok(Some(Course { book_toml: text.into(), ..course }))
    }

    /// The nearest course that this file or folder lies in.
    pub fn around(path: &Path) -> Result<Option<Course>, Fault> {
        let Ok(path) = dunce::canonicalize(path) else { return Ok(None) };
        path.ancestors().find_map(|folder| Course::at(folder).transpose()).transpose()
    }

    /// Writes these files into a private temporary folder, which lasts as long as the course does.
    pub fn unpack(files: Vec<(String, Vec<u8>)>) -> io::Result<Course> {
        let folder = Scratch::new()?;
        for (name, contents) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, contents)?;
        }
        let course = Course::at(folder.path()).map_err(io::Error::other)?;
        Ok(Course { unpacked: Some(Arc::new(folder)), ..course.ok_or(io::ErrorKind::NotFound)? })
    }

    /// Whether this is the copy inside the program, and not a folder of the user's.
    pub fn is_built_in(&self) -> bool {
        self.unpacked.is_some()
    }

    /// Reads the course's files, and those that are given with it.
    pub fn reader(&self) -> Reader {
        Reader(self.settings.encoding)
    }

    /// The YAML in each file of exercises. Each is named by its path from the root.
    pub fn exercise_files(&self) -> impl Iterator<Item = Result<Node, Fault>> {
        let folder = self.root.join(EXERCISES);
        let files = folder.is_dir().then(|| yaml::files(&folder)).into_iter().flatten();
        files.map(|path| {
            let path = path.map_err(|why| Fault::new(EXERCISES, "", 1, why))?;
            let name = path.strip_prefix(&self.root).unwrap_or(&path).to_string_lossy();
            let name = name.replace(std::path::MAIN_SEPARATOR, "/");
            let bytes = yaml::read(&path).map_err(|why| Fault::new(&name, "", 1, why))?;
            self.reader().yaml(&name, &bytes)
        })
    }

    /// The course's exercises, and the faults of those left out.
    pub fn exercises(&self) -> (Library, Faults) {
        let (mut library, mut faults) = (self.library(), Faults::default());
        for file in self.exercise_files() {
            faults.add(file.map_err(Faults::from).and_then(|file| library.read(&file)));
        }
        (library, faults)
    }

    /// The ready assignment with this name, such as `first-lesson`.
    pub fn ready_assignment(&self, name: &Path) -> Result<PathBuf, String> {
        let ready: Vec<_> = yaml::files(&self.root.join(ASSIGNMENTS)).flatten().collect();
        let stem =
            |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_bare = name
            .parent()
            .is_some_and(|parent| parent == Path::new("") || parent == Path::new(ASSIGNMENTS));
        ready.iter().find(|path| is_bare && stem(path) == stem(name)).cloned().ok_or_else(|| {
            let names: Vec<String> = ready.iter().map(|path| stem(path)).collect();
            format!(
                "there is no file “{}”; the ready assignments are {}",
                name.display(),
                list(&names)
            )
        })
    }

    /// Finds the pictures that the YAML file at this path names.
    pub fn pictures(&self, file: &Path) -> Pictures {
        Pictures::new(file, &self.chapters)
    }
}
