//! Writing a player, playing against it, and tournaments.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use chomp_core::{Memo, Position, Square};
use tempfile::TempDir;

use crate::support::classroom::zip;
use crate::support::{Said, chomp, run, run_typing};

const SEARCHER: &str = "use chomp_core::*;
pub fn bite(position: &Position) -> Option<Square> {
    print!(\"thinking\");
    Memo::new().winning_bite(position).or(position.smallest_bite())
}";

/// It takes a smallest bite, and answers in capitals, with Windows line ends and many remarks.
#[cfg(unix)]
const NIBBLER: &str = r#"#!/bin/sh
IFS=,
while read -r rows; do
  set -- $rows; for last; do :; done
  printf '%09999d' 0 >&2
  printf '%s%s\r\n' "$(echo ABCDEFG | cut -c "$last")" $#
done"#;

/// The manual's player in this language.
fn from_the_manual(language: &str) -> &'static str {
    let manual = include_str!("../../../docs/learners/players.md");
    manual.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), files);
    folder
}

fn write(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
}

fn command(folder: &Path, line: &str) -> Command {
    let mut command = chomp(&line.split(' ').collect::<Vec<_>>());
    command.current_dir(folder);
    command
}

fn within(folder: &Path, line: &str) -> Said {
    run(&mut command(folder, line))
}

type Row = BTreeMap<String, String>;

/// Holds a tournament, and gives its standings.
fn tournament(folder: &Path, more: &str) -> Vec<Row> {
    let said = within(folder, &format!("tournament --out out {more}"));
    assert_eq!(said.status, 0, "{said:?}");
    assert!(!(said.out + &said.err).contains('\u{1b}'));
    let mut table = csv::Reader::from_path(folder.join("out/standings.csv")).unwrap();
    table.deserialize().map(Result::unwrap).collect()
}

fn row<'a>(standings: &'a [Row], player: &str) -> &'a Row {
    let found = standings.iter().find(|row| row["player"] == player);
    found.unwrap_or_else(|| panic!("no {player} in {standings:?}"))
}

#[test]
fn a_project_is_tested_played_against_and_judged() {
    let folder = tempfile::tempdir().unwrap();
    let (root, project) = (folder.path(), folder.path().join("mine"));
    assert_eq!(within(root, "new mine --player").status, 0);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--lib", "--offline"]).current_dir(&project);
    let tested = run(cargo.env_remove("CARGO_TARGET_DIR"));
    assert!(tested.out.contains("2 passed") && !tested.err.contains("warning"), "{tested:?}");

    let played = run_typing(&mut command(root, "2 3 --against mine"), b"c2\nundo\na2\n");
    let bites: Vec<_> = played.out.lines().filter(|line| line.starts_with("mine bites")).collect();
    assert_eq!(bites, ["mine bites b2.", "mine bites b1."], "{played:?}");
    let weak = within(root, "check rust-mirror mine");
    assert!(weak.status == 1 && weak.out.contains("loses this game"), "{weak:?}");

    let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap();
    let manifest = manifest.replace("[dependencies]", "[dependencies]\nmore.path = '../more'");
    let arms = "use chomp_core::*;
        pub fn bite(p: &Position) -> Option<Square> {
            let (b2, cut) = (Square { row: 2, column: 2 }, more::one() + p.width().min(p.height()));
            [b2, Square { row: 1, column: cut }, Square { row: cut, column: 1 }]
                .into_iter().find(|&square| p.contains(square))
        }";
    let files = [
        ("mine/Cargo.toml", &*manifest),
        ("mine/src/lib.rs", "mod arms; pub use arms::bite;"),
        ("mine/src/arms.rs", arms),
        ("more/Cargo.toml", "[package]\nname = 'more'\nedition = '2021'"),
        ("more/src/lib.rs", "pub fn one() -> usize { 1 }"),
    ];
    write(root, &files);
    let right = within(root, "check rust-mirror mine");
    assert!(right.status == 0 && right.out.starts_with("Passed."), "{right:?}");
    assert!(within(root, "check rust-memo mine").out.contains("`pub fn winning_bite("));
    write(root, &[("mine/src/arms.rs", "\npub fn bite( {")]);
    assert!(within(root, "check rust-mirror mine").out.contains("src/arms.rs:2:"));
}

#[test]
fn the_manuals_python_plays_however_it_was_saved() {
    let windows = format!("\u{feff}{}", from_the_manual("python").replace('\n', "\r\n"));
    let folder = folder_of(&[("a.py", from_the_manual("python")), ("b.py", &windows)]);
    for name in ["a", "b"] {
        let line = format!("2 2 --against {name}.py --second --time 20");
        let said = run_typing(&mut command(folder.path(), &line), b"b1\n");
        let bit = |square| said.out.contains(&format!("{name} bites {square}."));
        assert!(bit("b2") && bit("a2") && said.out.contains("You lose"), "{said:?}");
    }
}

#[test]
fn every_game_and_score_is_what_the_rules_give_and_is_the_same_twice() {
    let nibbler =
        "use chomp_core::*; pub fn bite(p: &Position) -> Option<Square> { p.smallest_bite() }";
    let folder = folder_of(&[("searcher.rs", SEARCHER), ("nibbler.rs", nibbler)]);
    let line =
        "nibbler.rs random searcher.rs perfect --board 2x3 --board 3x3 --no-sandbox --time 20";
    let standings = tournament(folder.path(), line);
    let page = || fs::read_to_string(folder.path().join("out/tournament.html")).unwrap();
    let first = page();
    assert_eq!((&tournament(folder.path(), line), page()), (&standings, first.clone()));

    // These boards hold so few won positions that all are used.
    let mut memo = Memo::new();
    let all = Position::rectangle(3, 3).reachable();
    let won: Vec<_> = all.filter(|position| memo.winning_bite(position).is_some()).collect();
    let nibbled = won.iter().map(|position| position.after(position.smallest_bite().unwrap()));
    let kept = nibbled.filter(|left| !won.contains(left)).count();
    assert_eq!(row(&standings, "nibbler")["kept"], kept.to_string());
    assert_eq!(row(&standings, "searcher")["kept"], won.len().to_string());
    assert_eq!(standings[0]["kept_percent"], "100");

    let (mut wins, names) = ([0; 4], ["nibbler", "random", "searcher", "perfect"]);
    for game in first.split("<tr data-seats=\"").skip(1) {
        let value = |name: &str| game.split_once(&format!("data-{name}=\""))?.1.split('"').next();
        let seats: Vec<usize> = game[..3].split(' ').map(|seat| seat.parse().unwrap()).collect();
        let bites: Vec<Square> = value("bites").unwrap().split(' ').flat_map(str::parse).collect();
        let start = value("positions").unwrap().split(' ').next().unwrap();
        let (mut position, mut slip): (Position, _) = (start.parse().unwrap(), None);
        for (turn, &bite) in bites.iter().enumerate() {
            if turn % 2 == bites.len() % 2 && won.contains(&position) {
                slip = Some(turn.to_string());
            }
            position = position.after(bite);
        }
        assert!(position.is_over());
        assert_eq!(value("mistake"), slip.as_deref(), "{game:.300}");
        wins[seats[1 - bites.len() % 2]] += 1;
    }
    assert_eq!(wins.iter().sum::<usize>(), 4 * 3 * 2);
    assert_eq!(names.map(|name| row(&standings, name)["wins"].parse::<usize>().unwrap()), wins);
}

#[test]
#[cfg(unix)]
fn a_faulty_player_loses_with_its_reason_and_stops_nobody() {
    let faults = [
        ("broken.rs", "pub fn bite(", "does not compile"),
        ("crash", "#!/bin/sh\nkill -SEGV $$", "ended without answering"),
        ("flood", "#!/bin/sh\ncat /dev/zero", "printed too much"),
        ("=<img>", "#!/bin/sh\nprintf '<img src=x>\\033[2J'", "answered nonsense"),
        ("off", "#!/bin/sh\necho z9", "bit z9, which is not there"),
        ("poison", "#!/bin/sh\necho a1", "ate the poison"),
        ("lost", "#!/no/such/program", "could not be started"),
    ];
    let folder = folder_of(&[]);
    write(&folder.path().join("class"), &faults.map(|(name, text, _)| (name, text)));
    let standings = tournament(folder.path(), "class random --board 2x2 --no-sandbox --time 20");
    assert_eq!((&*standings[0]["player"], &*standings[0]["wins"]), ("random", "14"));
    for (name, _, reason) in faults {
        let row = row(&standings, &name.replace(".rs", "").replace('=', "'="));
        assert!(row["reason"].starts_with(reason) && row["kept"] == "0", "{row:?}");
    }
    assert_eq!(row(&standings, "broken")["wins"], "0");
    let page = fs::read_to_string(folder.path().join("out/tournament.html")).unwrap();
    assert!(!page.contains("<img") && page.contains("&lt;img src=x&gt;"));
    assert!(page.contains("broken.rs"));
}

#[test]
fn a_player_that_sleeps_or_spins_is_late() {
    let spin = "#!/bin/sh\n(while :; do :; done)";
    let sleep = "import time; time.sleep(600)";
    let folder = folder_of(&[("sleep.py", sleep), ("spin", spin), ("spin.py", "while True: pass")]);
    let mut cases = vec![("sleep.py", "--wait 0.1", "gave no answer in 0.1 s")];
    if cfg!(any(target_os = "linux", windows)) {
        // Only Linux counts the time of the processes that a player starts.
        let spinner = if cfg!(windows) { "spin.py" } else { "spin" };
        cases.push((spinner, "--time 0.1 --wait 600", "took over 0.1 s of processor time"));
    }
    for (name, limits, reason) in cases {
        let standings = tournament(folder.path(), &format!("{name} random --no-sandbox {limits}"));
        assert!(standings[1]["reason"].starts_with(reason), "{standings:?}");
        assert_eq!(standings[1]["forfeits"], "6");
    }
}

#[test]
#[cfg(unix)]
fn a_learning_systems_zip_holds_one_player_for_each_student() {
    let folder = folder_of(&[]);
    let outside = folder.path().join("outside.txt");
    let files = [
        ("onesample_LATE_101_5550_bot.sh", &*NIBBLER.replace('\n', "\r\n")),
        ("onesample_LATE_101_5551_notes.txt", "My notes"),
        ("Zoë Two_7_assignsubmission_file_/player.sh", "#!/bin/sh\n. ./helper.sh"),
        ("Zoë Two_7_assignsubmission_file_/helper.sh", NIBBLER),
        ("Zoë Two_8_assignsubmission_file_/essay.pdf", "%PDF"),
        ("Lab_s3_attempt_2030-01-31-09-00-00_a.py", ""),
        ("Lab_s3_attempt_2030-01-31-09-00-00_b.py", ""),
        ("Lab_s3_attempt_2030-01-31-09-00-00.txt", "A receipt"),
        ("out/../../../escaped.sh", NIBBLER),
        ("__MACOSX/._player.py", ""),
        ("pat/player.sh", NIBBLER),
        ("pat/player.sh/why?.txt", ""),
        (&format!("pat/{}", outside.display()), ""),
    ];
    write_zip(folder.path(), &files);
    let standings = tournament(folder.path(), "class.zip --board 2x2 --no-sandbox --time 20");
    let reasons = ["onesample", "Zoë Two", "Zoë Two (2)", "s3", "out"]
        .map(|name| format!("{:.17}", row(&standings, name)["reason"]));
    assert_eq!(reasons, ["", "", "handed in no play", "has several files", "cannot be read"]);
    assert_eq!((standings.len(), &*row(&standings, "pat")["reason"]), (6, ""));
    assert!(!outside.exists());
}

fn write_zip(folder: &Path, files: &[(&str, &str)]) {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    fs::write(folder.join("class.zip"), zip(&files)).unwrap();
}

const PYTHON: &str = "import sys\nfrom board import bite\nfor line in sys.stdin: print(bite(line))";
const PYTHON_BOARD: &str = "def bite(line):
    rows = line.split(',')
    return chr(96 + int(rows[-1])) + str(len(rows))";
const RUST: &str = "mod board; pub use board::smallest;
pub fn bite(p: &chomp_core::Position) -> Option<chomp_core::Square> { smallest(p) }";
const RUST_BOARD: &str =
    "use chomp_core::*; pub fn smallest(p: &Position) -> Option<Square> { p.smallest_bite() }";
const JAVA: &str = "public class Player { public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) System.out.println(Board.bite(in.nextLine().split(\",\")));
} }";
const JAVA_BOARD: &str = "public class Board { public static String bite(String[] rows) {
    return (char) (96 + Integer.parseInt(rows[rows.length - 1])) + \"\" + rows.length;
} }";

#[track_caller]
fn assert_plays(folder: &Path, player: &str) {
    let line = format!("2 2 --against {player} --second --time 20");
    let said = run_typing(&mut command(folder, &line), b"quit\n");
    assert!(said.out.contains(" bites b2."), "{player}: {said:?}");
}

/// The reason for each player's first forfeit, in the order of their names.
fn reasons(folder: &Path, more: &str) -> Vec<(String, String)> {
    let standings = tournament(folder, format!("class.zip --board 2x1 --time 20 {more}").trim());
    let all = standings.iter().map(|row| (row["player"].clone(), row["reason"].clone()));
    BTreeMap::from_iter(all).into_iter().collect()
}

#[test]
fn a_player_plays_with_its_helpers_from_every_systems_download() {
    let folder = folder_of(&[]);
    let mac = format!("#!/opt/elsewhere/bin/python3.99\n{PYTHON}");
    let files = [
        ("canvas_LATE_101_5550_my_bot-1.py", PYTHON),
        ("canvas_LATE_101_5551_board-2.py", PYTHON_BOARD),
        ("Lab_blackboard_attempt_2030-01-31-09-00-00_player.py", "print('an earlier attempt')"),
        ("Lab_blackboard_attempt_2030-01-31-10-00-00_player.py", &mac),
        ("Lab_blackboard_attempt_2030-01-31-10-00-00_board.py", PYTHON_BOARD),
        ("Flat Moodle_7_assignsubmission_file_player.rs", RUST),
        ("Flat Moodle_7_assignsubmission_file_board.rs", RUST_BOARD),
        ("Moodle_8_assignsubmission_file/player.py", PYTHON),
        ("Moodle_8_assignsubmission_file/test_player.py", "import player"),
        ("Moodle_8_assignsubmission_file/board.py", PYTHON_BOARD),
        ("submission_9/main.py", &PYTHON.replace("board", "player")),
        ("submission_9/player.py", PYTHON_BOARD),
    ];
    write_zip(folder.path(), &files);
    let names = ["Flat Moodle", "Moodle", "blackboard", "canvas", "submission_9"];
    assert_eq!(reasons(folder.path(), "--no-sandbox"), names.map(|it| (it.into(), "".into())));
}

#[test]
fn a_users_own_player_plays_with_the_files_beside_it() {
    let folder = folder_of(&[
        ("mac.py", &format!("#!/opt/elsewhere/bin/python3\n{PYTHON}")),
        ("env.py", &format!("#!/usr/bin/env python\r\n{PYTHON}")),
        ("board.py", PYTHON_BOARD),
        ("mine.rs", RUST),
        ("board/mod.rs", RUST_BOARD),
        ("manual.rs", from_the_manual("rust")),
        ("whole/player.py", PYTHON),
        ("whole/board.py", PYTHON_BOARD),
        ("whole/tests/test_board.py", "import board"),
    ]);
    for player in ["mac.py", "env.py", "mine.rs", "manual.rs", "whole"] {
        assert_plays(folder.path(), player);
    }
}

#[test]
#[ignore = "needs a JDK and Node, and bubblewrap on Linux"]
fn java_players_and_javascript_players_play_with_their_helpers() {
    let script = "const { bite } = require('./board.js');
        require('readline').createInterface(process.stdin).on('line', (it) => console.log(bite(it)))";
    let board =
        "exports.bite = (line) => 'ab'[line.split(',').at(-1) - 1] + line.split(',').length";
    let folder = folder_of(&[
        ("Player.java", JAVA),
        ("Board.java", JAVA_BOARD),
        ("mine.js", script),
        ("board.js", board),
    ]);
    assert_plays(folder.path(), "Player.java");
    assert_plays(folder.path(), "mine.js");
    let packages = [
        ("app/src/x/ai/Player.java", &*format!("package x.ai; import x.game.*; {JAVA}")),
        ("app/src/x/game/Board.java", &format!("package x.game; {JAVA_BOARD}")),
        ("jars/Player.java", JAVA),
        ("jars/lib/README", ""),
    ];
    write(folder.path(), &packages);
    assert_plays(folder.path(), "app");
    for line in [
        "javac -d classes Player.java Board.java",
        "jar cf jars/lib/rules.jar -C classes Board.class",
        "jar cfe whole.jar Player -C classes .",
    ] {
        let mut words = line.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        fs::create_dir_all(folder.path().join("classes")).unwrap();
        assert_eq!(run(tool.args(words).current_dir(folder.path())).status, 0, "{line}");
    }
    assert_plays(folder.path(), "jars");
    assert_plays(folder.path(), "whole.jar");

    let files = [
        ("canvas_101_5550_Player-1.java", &*format!("package a.b; {JAVA}")),
        ("canvas_101_5551_Board.java", &format!("package a.b; {JAVA_BOARD}")),
        ("canvas_101_5552_PlayerTest.java", "import org.junit.*; class PlayerTest {}"),
        ("maven/src/x/ai/Player.java", &format!("package x.ai; import x.game.*; {JAVA}")),
        ("maven/src/x/game/Board.java", &format!("package x.game; {JAVA_BOARD}")),
        ("renamed.java", from_the_manual("java")),
        ("silent.java", "/* class A { void main() {} } */ class Player {}"),
        ("wrong/Player.java", JAVA),
        ("wrong/Board.java", "class Board {"),
    ];
    write_zip(folder.path(), &files);
    let expected = [
        ("canvas", ""),
        ("maven", ""),
        ("renamed", ""),
        ("silent", "has no class with a `main`"),
        ("wrong", "does not compile"),
    ];
    let sandbox = if cfg!(target_os = "linux") { "" } else { "--no-sandbox" };
    assert_eq!(reasons(folder.path(), sandbox), expected.map(|(a, b)| (a.into(), b.into())));
}

#[test]
fn wrong_calls_are_explained_before_anything_is_run() {
    let folder = folder_of(&[("notes.txt", "Notes"), ("out/standings.csv", "Mine")]);
    let many = ["random"; 101].join(" ");
    for (line, status, words) in [
        ("random", 2, "2 to 100 players"),
        (&many, 2, "this has 101 players"),
        ("random perfect --board 30x30", 2, "too large"),
        ("random perfect --board 1x1", 2, "nothing to play"),
        ("random perfect --time 0", 2, "number of seconds"),
        ("random perfcet", 1, "`perfect`"),
        ("random notes.txt", 1, "notes.txt is not a program"),
        ("random .", 1, "holds no player"),
        ("random perfect", 1, "in the way"),
    ] {
        let said = within(folder.path(), &format!("tournament --out out {line}"));
        assert!(said.status == status && said.err.contains(words), "{line}: {said:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out/standings.csv")).unwrap(), "Mine");
}

#[test]
#[ignore = "needs Linux with bubblewrap"]
fn the_sandbox_keeps_a_player_from_the_users_files_and_starts_it_afresh_for_each_game() {
    let folder = folder_of(&[("key", "b2")]);
    let (root, key) = (folder.path(), folder.path().join("key"));
    assert_eq!(within(root, "new class/project --player").status, 0);
    fs::remove_dir_all(root.join("class/project/.chomp")).unwrap();
    let build = format!("fn main() {{ assert!(std::fs::read({key:?}).is_err()) }}");
    // It fails if it is ever shown a position that is no smaller than the last.
    let counter = "use chomp_core::*; use std::sync::atomic::*;
        static LAST: AtomicUsize = AtomicUsize::new(99);
        pub fn bite(p: &Position) -> Option<Square> {
            p.smallest_bite().filter(|_| LAST.swap(p.size(), Ordering::SeqCst) > p.size())
        }";
    let files = [
        ("project/build.rs", &*build),
        ("reader", &format!("#!/bin/sh\ncat {key:?}")),
        ("counter.rs", counter),
        ("python.py", from_the_manual("python")),
    ];
    write(&root.join("class"), &files);
    let standings = tournament(root, "class --board 2x2 --time 20");
    let forfeits =
        ["project", "counter", "python", "reader"].map(|name| &row(&standings, name)["forfeits"]);
    assert_eq!(forfeits, ["0", "0", "0", "6"], "{standings:?}");
    assert_eq!(row(&standings, "reader")["kept"], "0");
    assert!(!root.join("class/project/target").exists());
}
