//! Each kind of exercise and each command, at a usual size and at ten times that size or its limit:
//! `cargo bench --bench large`, with any words after `--` to choose cases.
//!
//! The aim is 5 seconds of processor time and 150 MB to assign and grade 300 students. Only Linux
//! reports either figure.

mod class;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::ensure;

const STUDENTS: usize = 300;

/// Processor time in seconds, and the most memory in megabytes.
#[derive(Clone, Copy, Default)]
struct Cost(f64, u64);

/// Each is a name, a usual exercise and a large one.
fn exercises() -> Vec<(&'static str, [String; 2])> {
    let on_boards = |keys: &str| {
        ["rows: 3, columns: 4, size: 8..10", "rows: 10, columns: 10, size: 85..100"]
            .map(|family| format!("{keys}, family: {{ {family} }}"))
    };
    let other = |game: &str, ask: &str, from: [&str; 2]| {
        from.map(|from| format!("kind: other-game, game: {game}, ask: {ask}, from: ['{from}']"))
    };
    let list = |count, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    let options = |count| list(count, &|n| format!("{{ text: Option {n}., right: {} }},", n < 2));
    let steps = |count| list(count, &|n| format!("{{ text: Step {n}., after: [] }},"));
    let rubric = |count| list(count, &|n| format!("It shows $n > {n}$.,"));
    let pictures = |count| list(count, &|n| format!("![a picture]({n}.png) "));
    let refuted = "kind: counterexample, prompt: P, conditions: { outcome: P, rows: 3.. }";
    vec![
        ("classify", on_boards("kind: classify, solution: '{{why}}'")),
        ("bite", on_boards("kind: bite, all: true")),
        ("win", on_boards("kind: win")),
        ("count: games", on_boards("kind: number, count: games")),
        ("count: tree-nodes", on_boards("kind: number, count: tree-nodes")),
        ("count: p-positions", on_boards("kind: number, count: p-positions")),
        ("{{games}}", on_boards("kind: classify, solution: 'It has {{games}} games.'")),
        ("counterexample", ["3x4", "10x10"].map(|board| format!("{refuted}, within: {board}"))),
        ("choice", [3, 20].map(|n| format!("kind: choice, prompt: P, options: [{}]", options(n)))),
        ("order", [3, 20].map(|n| format!("kind: order, prompt: P, steps: [{}]", steps(n)))),
        (
            "written",
            [2, 20]
                .map(|n| format!("kind: written, prompt: P, solution: S, rubric: [{}]", rubric(n))),
        ),
        (
            "pictures",
            [0, 5].map(|n| format!("kind: number, answer: 1, prompt: 'P {}'", pictures(n))),
        ),
        ("nim", other("nim", "win", ["1,3,4", "15,14,13,9"])),
        ("kayles", other("kayles", "grundy", ["4", "15"])),
        ("wythoff", other("wythoff", "move", ["3,4", "15,14"])),
        ("bars", other("bars", "win", ["2x2 + 1x2", "3x4 + 3x3 + 1x3"])),
        ("hex", other("hex", "win", ["3", "4"])),
    ]
}

fn main() -> anyhow::Result<()> {
    let chosen: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut out = io::stdout();
    writeln!(out, "{:<20} {:>16} {:>16}", "", "usual", "large")?;
    let mut row = |name: &str, measure: &dyn Fn(&Path, usize) -> anyhow::Result<Cost>| {
        if !chosen.is_empty() && !chosen.iter().any(|word| name.contains(word)) {
            return Ok(());
        }
        write!(out, "{name:<20}")?;
        for size in [0, 1] {
            let Cost(seconds, memory) = measure(tempfile::tempdir()?.path(), size)?;
            write!(out, " {seconds:>7.2}s {memory:>4} MB")?;
        }
        anyhow::Ok(writeln!(out)?)
    };
    for (name, sizes) in exercises() {
        row(name, &|folder, size| assign_and_grade(folder, &sizes[size]))?;
    }
    for format in ["qti", "moodle", "scorm"] {
        row(&format!("export {format}"), &|folder, size| {
            many_exercises(folder, [10, 100][size])?;
            chomp(folder, &format!("export a.yaml --format {format} --out a.out"))
        })?;
    }
    for (name, line) in [("lint", "lint a.yaml"), ("assign", "assign a.yaml --roster r --out out")]
    {
        row(name, &|folder, size| {
            many_exercises(folder, [10, 100][size])?;
            fs::write(folder.join("r"), class::roster(30))?;
            chomp(folder, line)
        })?;
    }
    for (name, lines) in [
        ("solve", ["solve 3x100", "solve 3x1000"]),
        ("positions", ["positions 3 100", "positions 3 1000"]),
        ("openings", ["openings 3 100", "openings 3 1000"]),
    ] {
        row(name, &|folder, size| chomp(folder, lines[size]))?;
    }
    row("tournament", &|folder, size| {
        chomp(folder, &format!("tournament {}--out out", "random perfect ".repeat([3, 30][size])))
    })
}

/// An assignment of this many exercises, each on a family of boards.
fn many_exercises(folder: &Path, count: usize) -> io::Result<()> {
    let each = |n| format!("- {{ id: e{n}, kind: bite, family: {{ size: 8..{} }} }}\n", 9 + n % 9);
    let exercises: String = (0..count).map(each).collect();
    fs::write(folder.join("a.yaml"), format!("title: T\nexercises:\n{exercises}"))
}

fn assign_and_grade(folder: &Path, keys: &str) -> anyhow::Result<Cost> {
    let exercise = format!("{{ id: e, {keys} }}");
    fs::write(folder.join("a.yaml"), format!("title: T\nexercises:\n- {exercise}"))?;
    fs::write(folder.join("roster.csv"), class::roster(STUDENTS))?;
    for seed in 0..5 {
        let mut picture = vec![0; 244 << 10];
        fastrand::Rng::with_seed(seed).fill(&mut picture);
        picture[..4].copy_from_slice(b"\x89PNG");
        fs::write(folder.join(format!("{seed}.png")), picture)?;
    }
    let assign = chomp(folder, "assign a.yaml --roster roster.csv --out out")?;
    class::hand_in(folder, STUDENTS, &chomp_exercises::load("a.yaml", exercise.as_bytes())?)?;
    let grade = chomp(folder, "grade a.yaml --submissions in --solutions --out out")?;
    ensure!(folder.join("out/feedback").read_dir()?.count() == STUDENTS, "not all were graded");
    Ok(Cost(assign.0 + grade.0, assign.1.max(grade.1)))
}

fn chomp(folder: &Path, line: &str) -> anyhow::Result<Cost> {
    let (before, mut memory) = (time_of_children(), 0);
    let mut command = Command::new(env!("CARGO_BIN_EXE_chomp"));
    command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null());
    let mut child = command.stderr(fs::File::create(folder.join("errors"))?).spawn()?;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
        memory = peak.and_then(|peak| peak.parse().ok()).unwrap_or(memory);
        thread::sleep(Duration::from_millis(5));
    }
    let errors = fs::read_to_string(folder.join("errors"))?;
    ensure!(child.wait()?.success(), "chomp {line}: {errors}");
    Ok(Cost(time_of_children() - before, memory >> 10))
}

/// The processor time of every program that this one has waited for.
fn time_of_children() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    stat.split(' ').skip(15).take(2).flat_map(str::parse::<f64>).sum::<f64>() / 100.0
}
