//! Sorting the files of a folder or a zip into one heap for each player.

use std::collections::BTreeMap;

use chomp_classfiles::submissions::{Item, is_litter, is_zip};
use chomp_classfiles::{MB, Result, Sender};
use chomp_runner::players::INTERPRETED;
use chomp_text::Encoding;

use crate::entry::are_one_player;

const SOURCES: [&str; 7] = ["rs", "java", "py", "js", "mjs", "cjs", "sh"];

pub(crate) struct File {
    /// With `/` between the parts.
    pub path: String,
    pub bytes: Result<Vec<u8>>,
}

impl Item for File {
    const LIMIT: (&str, u64) = ("a player's file", 50 * MB);
    /// A link in a student's folder could carry one of the instructor's files into the sandbox.
    const FOLLOWS_LINKS: bool = false;

    fn of(path: &str, bytes: Result<Vec<u8>>, _: Option<&'static Encoding>) -> File {
        File { path: path.into(), bytes }
    }

    fn path(&self) -> &str {
        &self.path
    }

    /// Cargo needs `.cargo`, and every file that `cargo vendor` wrote.
    fn is_unwanted(path: &str) -> bool {
        let mut own = path.split('/').take_while(|part| !["vendor", "src"].contains(part));
        own.any(|part| {
            ["target", "__pycache__"].contains(&part) || part != ".cargo" && is_litter(part)
        })
    }
}

impl File {
    pub(crate) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// In lower case.
    pub(crate) fn extension(&self) -> String {
        self.name().rsplit_once('.').map_or("", |(_, end)| end).to_lowercase()
    }

    /// Its path as every system can write it, or `None` if that leads out of its folder.
    pub(crate) fn safe_path(&self) -> Option<String> {
        let safe = |part: &str| {
            let name = part.replace(|it: char| it.is_control() || r#"<>:"|?*\"#.contains(it), "_");
            let start = name.split('.').next().unwrap_or_default().to_lowercase();
            let start = start.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ' ');
            let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&start);
            match part {
                "" | ".." => None,
                _ if cfg!(windows) && (is_device || name.ends_with(['.', ' '])) => {
                    Some(format!("_{}", name.trim_end_matches(['.', ' '])))
                }
                _ => Some(name).filter(|name| name.len() <= 255),
            }
        };
        let parts = self.path.split('/').filter(|part| *part != ".").map(safe);
        Some(parts.collect::<Option<Vec<_>>>()?.join("/")).filter(|path| !path.is_empty())
    }

    fn starts_with(&self, start: &[u8]) -> bool {
        self.bytes.as_ref().is_ok_and(|bytes| bytes.starts_with(start))
    }

    pub(crate) fn is_source(&self) -> bool {
        SOURCES.contains(&&*self.extension())
            || self.starts_with(b"#!")
            || self.starts_with(b"\xef\xbb\xbf#!")
    }

    /// A learning system forgets which files were executable, so their first bytes must tell.
    pub(crate) fn could_play(&self) -> bool {
        let programs: [&[u8]; 4] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
        let extension = self.extension();
        self.is_source()
            || INTERPRETED.iter().any(|(kind, _)| *kind == extension)
            || extension != "class" && programs.iter().any(|start| self.starts_with(start))
    }
}

/// What one student handed in.
pub(crate) struct Heap {
    pub name: String,
    /// Whether a learning system says whose it is, so that it is meant to hold a player.
    pub is_signed: bool,
    pub files: Vec<File>,
}

/// One heap for each sender, and one for each other file, folder or zip at the top. `whole` names
/// them all together, in case they are one player's.
pub(crate) fn heaps(mut files: Vec<File>, whole: &str) -> Vec<Heap> {
    let whole = unwrap(&mut files).unwrap_or(whole.into());
    let is_download = files.iter().any(|file| Sender::of(&file.path).is_some());
    if files.iter().any(|file| file.path == "Cargo.toml") || !is_download && are_one_player(&files)
    {
        return vec![Heap { name: whole, is_signed: false, files }];
    }
    let mut heaps = BTreeMap::new();
    for file in files {
        let (top, sender) =
            (file.path.split('/').next().unwrap_or_default(), Sender::of(&file.path));
        let (key, name) = match &sender {
            Some(Sender::Canvas { name, id } | Sender::Moodle { name, id }) => (&**id, &**name),
            Some(Sender::Blackboard { title_and_login: both }) => {
                (&**both, both.rsplit('_').next().unwrap_or(both))
            }
            None if top == file.path || is_zip(top) => (top, stem(top)),
            None => (top, top),
        };
        let heap = Heap { name: name.to_owned(), is_signed: sender.is_some(), files: vec![] };
        heaps.entry((name.to_owned(), key.to_owned())).or_insert(heap).files.push(file);
    }
    for heap in heaps.values_mut().filter(|heap| heap.is_signed) {
        // Blackboard's attempts are in order of time, so a later file replaces an earlier one.
        let files = heap.files.drain(..).map(|file| (own_path(&file.path), file.bytes));
        let files = BTreeMap::from_iter(files).into_iter();
        heap.files = files.map(|(path, bytes)| File { path, bytes }).collect();
    }
    heaps.into_values().collect()
}

/// The path that a student gave a file, which is how their other files name it.
fn own_path(path: &str) -> String {
    let own = Sender::own_path(path);
    // Canvas numbers a file whose name it has met before: `board-2.py`.
    let is_canvas = matches!(Sender::of(path), Some(Sender::Canvas { .. })) && !own.contains('/');
    let is_code = |end| SOURCES.contains(&end);
    match own.rsplit_once('.').and_then(|(stem, end)| Some((stem.rsplit_once('-')?, end))) {
        Some(((name, number), end))
            if is_canvas && is_code(end) && number.parse::<u8>().is_ok() =>
        {
            format!("{name}.{end}")
        }
        _ => own.into(),
    }
}

/// Takes off the folders that hold everything, as a zip often has, and names the last of them.
fn unwrap(files: &mut [File]) -> Option<String> {
    let mut name = None;
    while let Some((top, _)) = files.first().and_then(|file| file.path.split_once('/'))
        && Sender::of(top).is_none()
        && files.iter().all(|file| file.path.split_once('/').is_some_and(|it| it.0 == top))
    {
        let length = top.len() + 1;
        name = Some(stem(top).to_owned());
        files.iter_mut().for_each(|file| drop(file.path.drain(..length)));
    }
    name
}

pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
