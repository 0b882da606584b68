//! What every subcommand has in common.

use std::process::Stdio;

use crate::support::{chomp, run};

fn subcommands() -> Vec<String> {
    let help = run(&mut chomp(&["--help"])).out;
    let listed = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let names = listed.lines().map(|line| line.split_whitespace().next().unwrap().to_owned());
    names.filter(|name| name != "help").collect()
}

#[test]
fn each_has_an_example_a_completion_and_a_line_in_the_manual() {
    let completions = run(&mut chomp(&["completions", "fish"])).out;
    assert!(subcommands().len() >= 13);
    for name in subcommands() {
        let help = run(&mut chomp(&[&name, "--help"])).out;
        let (_, examples) = help.split_once("Example").unwrap_or_else(|| panic!("{name}: {help}"));
        assert!(examples.contains(&format!("chomp {name}")), "{name}: {help}");
        assert!(completions.contains(&format!("-a \"{name}\"")), "{name}");
        assert!(
            include_str!("../../../docs/learners/commands.md").contains(&format!("`chomp {name}")),
            "{name}"
        );
    }
}

#[test]
fn the_version_is_the_packages() {
    let said = run(&mut chomp(&["--version"]));
    assert_eq!(said.out, format!("chomp {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_mistyped_subcommand_gets_the_nearest() {
    let said = run(&mut chomp(&["slove", "4x7"]));
    assert!(said.status == 2 && said.err.contains("'solve'"), "{said:?}");
}

#[test]
fn what_only_programs_call_is_neither_suggested_nor_completed() {
    let completions = run(&mut chomp(&["completions", "bash"])).out;
    for (typed, hidden) in [("autograd", "autograde"), ("preproces", "preprocess")] {
        let said = run(&mut chomp(&[typed]));
        assert!(said.status == 2 && !said.err.contains(hidden), "{said:?}");
        assert!(!completions.contains(hidden));
        assert_eq!(run(&mut chomp(&[hidden, "--help"])).status, 0);
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for args in
        [&["4", "5"][..], &["solve", "4x7"], &["schema"], &["completions", "bash"], &["check"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = chomp(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

/// Otherwise `cargo test` builds the program again, and fails on Windows while `serve` is running.
#[test]
fn the_tests_turn_on_no_feature_that_the_program_lacks() {
    let packages = |edges: &str| {
        let mut cargo = std::process::Command::new(env!("CARGO"));
        cargo.args(["tree", "--frozen", "--prefix=none", "--format={p} {f}", "--edges", edges]);
        let said = run(cargo.arg("--color=never").current_dir(crate::support::ROOT));
        assert!(said.out.contains("tempfile"), "{}", said.err);
        Vec::from_iter(said.out.lines().map(|line| line.replace(" (*)", "")))
    };
    let (mut changed, for_tests) = (packages("normal,build"), packages("normal,build,dev"));
    changed.retain(|package| !for_tests.contains(package));
    assert_eq!(changed, [""; 0], "turn on the same features in the workspace's Cargo.toml");
}
