//! A reader's code, with the libraries that it may use.

use std::fmt::Write;

use chomp_core::source as core;
use chomp_examples::source as examples;
use chomp_games::source as games;
use chomp_show::source as show;

use crate::Scan;

/// What each of a reader's modules is given where the libraries are modules too.
pub(crate) const IMPORT: &str = " use crate::libraries_::*; ";

/// The longest code that is compiled, in bytes.
pub(crate) const MAX_CODE: usize = 100_000;

/// A whole `main.rs`, and what it is compiled with.
pub struct Program {
    pub(crate) code: String,
    /// Each may use those before it.
    pub libraries: Vec<Library>,
    /// How much processor time it may use.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the Playground sets its own"))]
    pub(crate) seconds: u64,
}

/// A whole crate as one text, without its comments.
pub struct Library {
    pub(crate) name: &'static str,
    pub(crate) text: String,
}

impl Program {
    /// With the time that a cell has.
    pub fn new(code: String, libraries: Vec<Library>) -> Program {
        Program { code, libraries, seconds: 10 }
    }

    /// One of the book's examples, or an edit of one.
    pub fn example(code: &str) -> Program {
        let helper = Library::new("chomp_examples", examples::ROOT, examples::MODULES);
        let show = Library::new("chomp_show", show::ROOT, show::MODULES);
        let games = Library::new("chomp_games", games::ROOT, games::MODULES);
        Program {
            code: code.to_owned(),
            libraries: vec![Library::core(|_| true), helper, games, show],
            seconds: 10,
        }
    }

    /// The code, and then each library as a module that takes its arguments from `args`.
    pub(crate) fn in_one_file(self, args: &str) -> String {
        let Program { code, libraries, .. } = self;
        let mut code = with_libraries_in_modules(&code);
        let names = libraries.iter().map(|it| it.name).filter(|name| name.starts_with("chomp_"));
        let names = names.collect::<Vec<_>>().join(", ");
        let _ = write!(
            code,
            "\n#[allow(warnings)]\nmod libraries_ {{ pub(crate) use crate::{{{names}}}; }}"
        );
        for library in &libraries {
            let mut text = library.text.replace("crate::", &format!("crate::{}::", library.name));
            for Library { name, .. } in &libraries {
                text = text.replace(&format!("use {name}::"), &format!("use crate::{name}::"));
            }
            let text = text.replace("std::env::args_os()", args);
            let _ = write!(code, "\n#[allow(warnings)]\nmod {} {{\n{text}}}\n", library.name);
        }
        code
    }
}

/// A crate can be named anywhere, but a library that is a module must be imported into each of the
/// reader's own. That is done at the module's end, so that no line or column moves.
fn with_libraries_in_modules(code: &str) -> String {
    let scan = Scan::of(code);
    let ends = scan.find("mod").filter_map(|start| {
        let open = start + scan.mask[start..].find(['{', ';'])?;
        let is_named = scan.mask[start..open].split_whitespace().count() == 2;
        let close = scan.closing(open).filter(|&close| is_named && close > open)?;
        scan.mask[open..close].contains("chomp_").then_some(close)
    });
    let (mut code, ends) = (code.to_owned(), Vec::from_iter(ends));
    for (end, _) in scan.mask.rmatch_indices('}').filter(|(end, _)| ends.contains(end)) {
        code.insert_str(end, IMPORT);
    }
    code
}

impl Library {
    /// The core crate, or the part of it that is in some of its modules.
    pub(crate) fn core(keep: impl Fn(&str) -> bool) -> Library {
        let modules = || core::MODULES.into_iter().filter(|(name, _)| keep(name));
        // The root exports all that is `pub` in a private module: `unreachable_pub` sees to that.
        let private =
            modules().filter(|(name, _)| !core::ROOT.contains(&format!("pub mod {name};")));
        let root: String = private.map(|(name, _)| format!("pub use {name}::*;\n")).collect();
        Library::new("chomp_core", &root, modules())
    }

    /// From the text of its root, and the name and text of each module.
    pub fn new<'a>(
        name: &'static str,
        root: &str,
        modules: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Library {
        let mut text = format!("{root}\n");
        for (module, body) in modules {
            let _ = writeln!(text, "pub mod {module} {{\n{body}\n}}");
        }
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        Library { name, text: code.flat_map(|line| [line, "\n"]).collect() }
    }
}
