//! The crates that a course's examples use. They are on no registry, so the course has a copy.

use std::fs;
use std::path::Path;

use anyhow::Context;

const NOTICE: (&str, &str) = (
    ".chomp/README.md",
    "The `chomp` program looks after this folder. Commit it with your course, and do not edit it.\n\n\
     The folders here are the Rust libraries that the examples use. `edition.json` holds the text \
     that your\ncourse was made from, which `chomp update` needs in order to merge your edits.\n",
);

/// Each file's path in a course, and its text.
pub(super) fn files() -> Vec<(String, String)> {
    use {
        chomp_core::source as core, chomp_examples::source as examples,
        chomp_games::source as games, chomp_show::source as show,
    };
    let declared = |modules: Files| {
        modules.iter().map(|(name, _)| format!("pub mod {name};\n")).collect::<String>()
    };
    let examples_root = declared(&examples::MODULES) + examples::ROOT;
    // The copy leaves out the code that calls some of the crate's helpers.
    let games_root = format!("#![allow(dead_code)]\n{}{}", declared(&games::MODULES), games::ROOT);
    let crates = [
        library("chomp-core", "", &core::MODULES, &[("lib", core::ROOT), ("source", "")]),
        library("chomp-examples", CORE, &examples::MODULES, &[("lib", &examples_root)]),
        library("chomp-games", "", &games::MODULES, &[("lib", &games_root)]),
        library("chomp-show", &format!("{CORE}{GAMES}{PLOTTERS}"), &show::MODULES, &show::REST),
    ];
    crates.into_iter().flatten().chain([(NOTICE.0.into(), NOTICE.1.into())]).collect()
}

const CORE: &str = "chomp-core.path = \"../chomp-core\"\n";
const GAMES: &str = "chomp-games.path = \"../chomp-games\"\n";
const PLOTTERS: &str = r#"plotters = { version = "0.3", default-features = false, features = ["svg_backend", "line_series"] }

[features]
default = ["terminal"]
terminal = []
"#;

type Files<'a> = &'a [(&'a str, &'a str)];

fn library(name: &str, uses: &str, modules: Files, rest: Files) -> Vec<(String, String)> {
    let manifest = format!(
        "[package]\nname = \"{name}\"\nedition = \"2024\"\nrust-version = \"{}\"\n\n\
         [dependencies]\n{uses}\n[lints.rust]\nwarnings = \"allow\"\n",
        env!("CARGO_PKG_RUST_VERSION"),
    );
    let files = modules.iter().chain(rest);
    let sources = files.map(|&(file, text)| (format!(".chomp/{name}/src/{file}.rs"), text.into()));
    sources.chain([(format!(".chomp/{name}/Cargo.toml"), manifest)]).collect()
}

/// Those that a player needs.
pub(crate) fn core() -> Vec<(String, String)> {
    files().into_iter().filter(|(name, _)| name.starts_with(".chomp/chomp-core/")).collect()
}

/// The files that are missing or out of date, in a course whose `Cargo.toml` uses the copy.
pub(crate) fn stale(root: &Path) -> Vec<(String, String)> {
    let read = |name: &str| fs::read_to_string(root.join(name)).unwrap_or_default();
    if !read("Cargo.toml").contains("\".chomp/chomp-core\"") {
        return Vec::new();
    }
    // Git on Windows changes the ends of lines.
    let is_same =
        |name: &str, text: &str| root.join(name).exists() && read(name).lines().eq(text.lines());
    files().into_iter().filter(|(name, text)| !is_same(name, text)).collect()
}

/// Makes the copy the same as the program's.
pub(crate) fn refresh(root: &Path) -> anyhow::Result<()> {
    stale(root).into_iter().try_for_each(|(name, text)| {
        chomp_text::save::replace(&root.join(&name), text)
            .with_context(|| format!("cannot bring {name} up to date"))
    })
}
