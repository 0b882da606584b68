//! What a notebook's program is compiled with.

use chomp_runner::{Library, Program};
use chomp_solver::source as solver;

pub(crate) const ANSWERS: &str = include_str!("../cells/answers.rs");
pub(crate) const COUNT: &str = include_str!("../cells/count.rs");
pub(crate) const RANDOM: &str = include_str!("../cells/random.rs");
pub(crate) const RESULT: &str = include_str!("../cells/result.rs");
const ROOT: &str = include_str!("../cells/root.rs");

/// All that an example has, then the solver and the cells' own names.
pub(crate) fn all() -> Vec<Library> {
    let modules = [
        ("answers", ANSWERS),
        ("last", include_str!("../cells/last.rs")),
        ("random", RANDOM),
        ("result", RESULT),
        ("testing", include_str!("../cells/testing.rs")),
    ];
    let mut libraries = Program::example("").libraries;
    libraries.extend([
        Library::new("num_bigint", COUNT, []),
        Library::new("chomp_solver", &with_modules(solver::ROOT), []),
        Library::new("chomp_cells", ROOT, modules),
    ]);
    libraries
}

/// Each `mod name;` is given its text. A module that is not listed is left empty.
fn with_modules(text: &str) -> String {
    let lines = text.lines().map(|line| {
        let declared = line.strip_suffix(';').and_then(|start| start.split_once("mod "));
        let Some((visibility @ ("" | "pub "), name)) = declared else { return format!("{line}\n") };
        let body = solver::MODULES.iter().find(|(listed, _)| *listed == name);
        format!("{visibility}mod {name} {{\n{}}}\n", with_modules(body.map_or("", |found| found.1)))
    });
    lines.collect()
}
