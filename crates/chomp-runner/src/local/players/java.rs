//! Players in Java. Java's own compiler says which files build, and which class has a `main`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, io};

use super::{Failure, Folder, Made, Sources};
use crate::local::Runner;

const BUILDER: &str = include_str!("../../../harness/BuildPlayer.java");

/// Left alone, Java sizes its heap and its threads by the machine, and passes the caps.
pub(super) const OPTIONS: [&str; 3] = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/// What the builder writes beside the player's files.
const CLASSES: &str = ".classes";
const MAINS: &str = ".mains";

impl Runner {
    /// The file `name` among the sources, with the other Java files and the jars there. It is
    /// compiled only once.
    pub fn java_player(&self, name: &str, sources: &Sources) -> Made<'_> {
        let named = |end: &'static str| {
            sources.keys().map(String::as_str).filter(move |it| it.to_lowercase().ends_with(end))
        };
        let separator = if cfg!(windows) { ";" } else { ":" };
        let class_path = Vec::from_iter([CLASSES].into_iter().chain(named(".jar"))).join(separator);
        self.check_language("java")?;
        let made = self.once(&format!("{BUILDER}{name}\n{}", super::as_text(sources)), |work| {
            let builder = self.java_builder()?;
            super::write_all(sources, work)?;
            let mut java = Command::new("java");
            java.args(OPTIONS).arg("-XX:TieredStopAtLevel=1").arg("-cp").arg(builder.path());
            java.args(["BuildPlayer", CLASSES, MAINS, &class_path, name]);
            java.args(named(".java").filter(|other| *other != name));
            self.compile(java, work, &[builder.path()])
        })?;
        let folder = match made {
            Ok(folder) => folder,
            Err(why) => return Ok(Err(why)),
        };
        let mains = fs::read_to_string(folder.path().join(MAINS))?;
        let class = match main_among(&mains, name) {
            Ok(class) => class,
            Err(why) => return Ok(Err(why)),
        };
        let path = format!("{class_path}{separator}.");
        let words = ["java"].into_iter().chain(OPTIONS).chain(["-cp", &path, class]);
        self.player(Ok(folder), words.map(OsString::from).collect(), false)
    }

    fn java_builder(&self) -> io::Result<Folder> {
        let made = self.once(BUILDER, |work| {
            self.check_language("javac")?;
            fs::write(work.join("BuildPlayer.java"), BUILDER)?;
            let mut javac = Command::new("javac");
            javac.args(OPTIONS.map(|option| format!("-J{option}")));
            javac.args(["-d", ".", "BuildPlayer.java"]);
            self.compile(javac, work, &[])
        })?;
        made.map_err(|why| io::Error::other(format!("our code {}\n{}", why.what, why.detail)))
    }
}

/// The only class in the list, or else the one that is named after the file, `Player` or `Main`.
fn main_among<'a>(mains: &'a str, file: &str) -> Result<&'a str, Failure> {
    let stem = Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let named = |name| mains.lines().find(|class| class.rsplit('.').next() == Some(name));
    match Vec::from_iter(mains.lines())[..] {
        [] => Err(Failure::new("has no class with a `main`")),
        [only] => Ok(only),
        _ => [stem, "Player", "Main"].into_iter().find_map(named).ok_or(Failure {
            detail: mains.into(),
            ..Failure::new("has several classes with a `main`, and none is named `Player`")
        }),
    }
}

/// Linux distributions keep part of Java in `/etc`.
pub(super) fn settings() -> &'static [PathBuf] {
    static FOUND: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
        let java = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("java"));
        java.map(|entry| entry.path()).collect()
    });
    &FOUND
}
