//! The players that a user names. Those that are not trusted are copied to a scratch folder, so
//! that each sees only its own files, and a build changes nothing that was handed in.

use std::fs;
use std::path::{Path, PathBuf};

use chomp_classfiles::submissions::Item;
use chomp_classfiles::text::{quoted, shorten, tidy};
use chomp_classfiles::{Error, Result, read_file, submissions};
use chomp_runner::Runner;
use chomp_runner::players::{Failure, Made, Scratch, Sources};
use chomp_text::Reader;
use sha2::{Digest, Sha256};

use crate::entry::{entry, neighbours};
use crate::player_files::{File, Heap, heaps, stem};

/// Somebody who is to play.
pub struct Entrant {
    /// One line, and like no other entrant's.
    pub name: String,
    source: Source,
}

/// How a player that is part of this program chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// It never misses a win.
    Perfect,
    /// It bites anywhere but the poison.
    Random,
}

enum Source {
    BuiltIn(Skill),
    Rust { file: String, code: String, others: Sources },
    Java { file: String, all: Sources },
    Program(PathBuf),
    Project { folder: PathBuf, fingerprint: Option<String> },
    Unusable(Failure),
}

impl Entrant {
    /// `None` for one that must be built.
    pub fn skill(&self) -> Option<Skill> {
        if let Source::BuiltIn(skill) = self.source { Some(skill) } else { None }
    }

    /// Compiles it, if it needs that.
    pub fn build<'a>(&self, runner: &'a Runner) -> Made<'a> {
        match &self.source {
            Source::BuiltIn(_) => Ok(Err(Failure::new("is no program"))),
            Source::Rust { file, code, others } => runner.rust_player(file, code, others),
            Source::Java { file, all } => runner.java_player(file, all),
            Source::Program(file) => runner.program_player(file),
            Source::Project { folder, fingerprint } => {
                runner.project_player(folder, fingerprint.as_deref())
            }
            Source::Unusable(why) => Ok(Err(why.clone())),
        }
    }
}

/// The players that have been named so far.
pub struct Entrants {
    /// The paths and texts of the core crate in a project. A copy of a project is given these.
    pub core: Vec<(String, String)>,
    all: Vec<Entrant>,
    is_trusted: bool,
    reader: Reader,
    /// The files that are no player.
    pub passed_over: Vec<String>,
    scratch: Scratch,
}

impl Entrants {
    /// If they are trusted, a file or a project that is named by itself is used where it lies.
    pub fn new(is_trusted: bool, reader: Reader) -> Result<Entrants> {
        let scratch =
            Scratch::new().map_err(|why| Error::io("write", &std::env::temp_dir(), why))?;
        Ok(Entrants {
            core: Vec::new(),
            all: Vec::new(),
            is_trusted,
            reader,
            passed_over: Vec::new(),
            scratch,
        })
    }

    /// In the order that they were named.
    pub fn all(&self) -> &[Entrant] {
        &self.all
    }

    /// Adds a player, or each in a folder or a zip but for those under `except`.
    pub fn add(&mut self, named: &Path, except: &Path) -> Result<()> {
        for (name, skill) in [("perfect", Skill::Perfect), ("random", Skill::Random)] {
            if named.as_os_str() == name {
                self.push(name, Source::BuiltIn(skill));
                return Ok(());
            }
        }
        let real = dunce::canonicalize(named).map_err(|why| {
            let others = "a player is a file, a folder, a zip, `perfect` or `random`";
            Error::new(format!("{}; {others}", Error::io("read", named, why)))
        })?;
        let name = named.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
        if self.is_trusted && real.join("Cargo.toml").is_file() {
            self.push(&name, Source::Project { folder: real.clone(), fingerprint: None });
        } else if real.is_dir() || submissions::is_zip(&name) {
            let (files, before) = (submissions::read(named, except, None)?, self.all.len());
            for heap in heaps(files, if real.is_dir() { &name } else { stem(&name) }) {
                self.add_heap(&heap, None)?;
            }
            if self.all.len() == before {
                return Err(Error::new(format!("{} holds no player", named.display())));
            }
        } else {
            let bytes = read_file(named, File::LIMIT.0, File::LIMIT.1)?;
            let file = File { path: name.to_string(), bytes: Ok(bytes) };
            if !file.could_play() {
                return Err(Error::new(format!("{} is {NO_PLAYER}", named.display())));
            }
            // Files of one name are told apart by their folders.
            let is_taken = self.all.iter().any(|other| other.name == stem(&name));
            let name = if is_taken { named.to_string_lossy() } else { stem(&name).into() };
            // Beside somebody else's file there may be files that it must not see.
            let mut files = if self.is_trusted { neighbours(named, &file) } else { Vec::new() };
            files.insert(0, file);
            let heap = Heap { name: name.into(), is_signed: false, files };
            self.add_heap(&heap, self.is_trusted.then_some(named))?;
        }
        Ok(())
    }

    /// `original` is where its first file may be run, if the user named that file.
    fn add_heap(&mut self, heap: &Heap, original: Option<&Path>) -> Result<()> {
        let unusable = |what: &str, detail: String| {
            let mut failure = Failure::new(what);
            failure.detail = shorten(&detail, 1000).into();
            Source::Unusable(failure)
        };
        let unread = heap.files.iter().find_map(|file| Some((file, file.bytes.as_ref().err()?)));
        let chosen = original.map(|_| Ok(&heap.files[0])).or_else(|| entry(&heap.files));
        let source = match (chosen, unread) {
            (Some(Ok(entry)), _) => self
                .source(heap, entry, original)
                .unwrap_or_else(|why| unusable("cannot be read", why.to_string())),
            (Some(Err(files)), _) => unusable(
                "has several files that could be the player; name the right one `player`",
                files,
            ),
            (None, Some((file, why))) => {
                unusable("cannot be read", format!("{}: {why}", file.path))
            }
            (None, None) if heap.is_signed => {
                unusable("handed in no player", format!("{} is {NO_PLAYER}", heap.files[0].name()))
            }
            (None, None) => {
                let file = quoted(&heap.files[0].path);
                self.passed_over.push(format!("passed over {file}, which is no player"));
                return Ok(());
            }
        };
        self.push(&heap.name, source);
        Ok(())
    }

    fn source(&self, heap: &Heap, entry: &File, original: Option<&Path>) -> Result<Source> {
        let bytes = |file: &File| file.bytes.clone().map_err(|why| why.at(&file.path));
        let text =
            |file: &File| self.reader.text(&tidy(&file.path), &bytes(file)?).map_err(Error::new);
        // A script with Windows line ends would not start. Cargo checks what it has vendored.
        let is_project = entry.name() == "Cargo.toml";
        let contents = |file: &File| match file.is_source() && !file.path.contains("vendor/") {
            true => text(file).map(String::into_bytes),
            false => bytes(file),
        };
        let (main, extension) = (contents(entry)?, entry.extension());
        // Python and Node take a byte order mark and any line ends.
        let is_forgiving = ["py", "js", "mjs", "cjs"].contains(&&*extension)
            && entry.bytes.as_ref().is_ok_and(|bytes| str::from_utf8(bytes).is_ok());
        if let Some(original) = original.filter(|_| !["rs", "java"].contains(&&*extension))
            && (is_forgiving || entry.bytes.as_ref() == Ok(&main))
            && (entry.is_source() || extension == "jar" || is_executable(original))
        {
            return Ok(Source::Program(original.into()));
        }

        let leads_out = || Error::new("its path leads out of the zip").at(&entry.path);
        let path = entry.safe_path().ok_or_else(leads_out)?;
        let mut all = Sources::new();
        // A file that is unfit is missed only if the player needs it.
        for file in &heap.files {
            all.extend(file.safe_path().zip(contents(file).or_else(|_| bytes(file)).ok()));
        }
        // Java's packages may lie above the player's own file.
        let holds_all = |folder: &&str| all.keys().all(|path| path.starts_with(folder));
        let mut folders = path.rmatch_indices('/').map(|(at, _)| &path[..=at]);
        let top = if extension == "java" { folders.find(holds_all) } else { folders.next() };
        let top = top.unwrap_or_default();
        let below = |(path, bytes): (String, _)| Some((path.strip_prefix(top)?.to_owned(), bytes));
        let (file, mut all) =
            (&path[top.len()..], Sources::from_iter(all.into_iter().flat_map(below)));
        // A zip may give one name to a file and to a folder.
        let folders: Vec<String> = all.keys().flat_map(|path| folders_of(path)).collect();
        folders.iter().filter(|folder| *folder != file).for_each(|folder| drop(all.remove(folder)));
        all.retain(|path, _| !path.starts_with(&format!("{file}/")));
        match &*extension {
            "rs" => return Ok(Source::Rust { file: tidy(file), code: text(entry)?, others: all }),
            "java" => return Ok(Source::Java { file: file.into(), all }),
            _ => {}
        }

        let folder = self.scratch.path().join(self.all.len().to_string());
        let mut hash = Sha256::new();
        let mut write = |name: &str, contents: &[u8]| {
            hash.update(format!("{name}\0{}\0", contents.len()));
            hash.update(contents);
            write_executable(&folder.join(name), contents).map_err(|why| Error::new(why).at(name))
        };
        all.iter().try_for_each(|(name, contents)| write(name, contents))?;
        if !is_project {
            return Ok(Source::Program(folder.join(file)));
        }
        self.core.iter().try_for_each(|(name, text)| write(name, text.as_bytes()))?;
        Ok(Source::Project { folder, fingerprint: Some(format!("{:x?}", &hash.finalize()[..])) })
    }

    fn push(&mut self, name: &str, source: Source) {
        let name = Some(tidy(name)).filter(|name| !name.is_empty()).unwrap_or("unnamed".into());
        let name = shorten(&name, 60);
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = std::iter::once(name.to_string()).chain(numbered);
        let name = names.find(|name| self.all.iter().all(|other| other.name != *name));
        self.all.push(Entrant { name: name.unwrap_or_default(), source });
    }
}

const NO_PLAYER: &str =
    "not a program, a script that starts with #!, or a .rs, .py, .java, .jar or .js file";

fn folders_of(path: &str) -> impl Iterator<Item = String> {
    path.match_indices('/').map(|(at, _)| path[..at].to_owned())
}

fn write_executable(file: &Path, contents: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    fs::write(file, contents)?;
    #[cfg(unix)]
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    fs::metadata(file).is_ok_and(|about| std::os::unix::fs::MetadataExt::mode(&about) & 0o100 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    true
}
