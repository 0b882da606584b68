//! Players that are started as they are, or by an interpreter.

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use super::{Failure, Folder, Made, java};
use crate::local::{Confinement, Runner, sandbox};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The files that are started by another program, by their extension.
pub const INTERPRETED: [(&str, &[&str]); 6] = [
    ("py", &[PYTHON]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("cjs", &["node"]),
    ("sh", &["bash"]),
    ("jar", &["java", java::OPTIONS[0], java::OPTIONS[1], java::OPTIONS[2], "-jar"]),
];

impl Runner {
    /// An executable, a script that starts with `#!`, or a file of a kind in [`INTERPRETED`]. The
    /// sandbox shows it its own folder.
    pub fn program_player(&self, file: &Path) -> Made<'_> {
        let file = std::path::absolute(file)?;
        let bytes = fs::read(&file)?;
        let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let first_line = String::from_utf8_lossy(first_line);
        let own = asked_for(&first_line);
        let is_kind = |kind: &str| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
        let usual = INTERPRETED.iter().find(|(kind, _)| is_kind(kind)).map(|&(_, words)| words);

        let interpreter = match (own.split_first(), usual) {
            (None, usual) => usual.unwrap_or_default().to_vec(),
            (Some((&program, options)), usual) => {
                // The line names a place on its author's computer, which this one may not have.
                let name = program.rsplit(['/', '\\']).next().unwrap_or(program);
                let found = [program, name].into_iter().find(|program| self.can_start(program));
                let python = name.starts_with("python").then_some(PYTHON);
                // A bare `python` may be Python 2, or only a note that says to install it.
                match (python.filter(|_| program == "python").or(found).or(python), usual) {
                    (Some(program), _) => [&[program], options].concat(),
                    (None, Some(usual)) => usual.to_vec(),
                    (None, None) => {
                        let detail = format!("Its first line asks for `{name}`; install that.");
                        return Ok(Err(Failure { detail, ..Failure::new("could not be started") }));
                    }
                }
            }
        };
        if let Some(&name @ (PYTHON | "node" | "java")) = interpreter.first() {
            self.check_language(name)?;
        }
        let folder = file.parent().unwrap_or(&file).to_owned();
        let words = interpreter.into_iter().map(OsString::from).chain([file.into()]).collect();
        self.player(Ok(Folder::Users(folder)), words, false)
    }

    /// Whether a player could start the program with this path or name.
    fn can_start(&self, program: &str) -> bool {
        let is_sandboxed = self.confinement == Confinement::Sandbox;
        let is_there = |file: &Path| {
            let real = file.canonicalize().or(file.with_extension("exe").canonicalize());
            real.is_ok_and(|real| {
                real.is_file() && (!is_sandboxed || sandbox::shows(file) && sandbox::shows(&real))
            })
        };
        if program.contains(['/', '\\']) {
            return Path::new(program).is_absolute() && is_there(program.as_ref());
        }
        let path = if is_sandboxed { Some(sandbox::PATH.into()) } else { env::var_os("PATH") };
        env::split_paths(&path.unwrap_or_default()).any(|folder| is_there(&folder.join(program)))
    }
}

/// The program and the options that a `#!` line names, without `env` and its settings.
fn asked_for(first_line: &str) -> Vec<&str> {
    let line = first_line.trim_start_matches('\u{feff}').strip_prefix("#!").unwrap_or_default();
    let mut words = line.split_whitespace().peekable();
    if words.next_if(|word| word.ends_with("/env")).is_some() {
        while words.next_if(|word| word.starts_with('-') || word.contains('=')).is_some() {}
    }
    words.collect()
}
