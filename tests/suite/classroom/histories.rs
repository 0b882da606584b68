//! Random histories of one assignment, against a model that knows who was right.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Stdio;
use std::time::Duration;

use chomp_core::{Position, negamax};
use fastrand::Rng;
use serde_json::json;

use crate::support::classroom::{Class, assert_says};
use crate::support::{Said, chomp};

const STUDENTS: [&str; 3] = ["00042", "00043", "00044"];
const NAMES: [&str; 3] = ["Zoë Sample", "Renée O'Example", "Pat Placeholder"];
const BOARDS: [&str; 5] = ["3x4", "2x5", "4x4", "3x3", "2x3"];
const WORDINGS: [&str; 2] = ["Which is the one?", "Which is never the one?"];
const OPTIONS: [[&str; 2]; 3] = [["Alpha", "Alpah"], ["Bravo", "Brawo"], ["Delta", "Deltta"]];
const EXERCISES: [&str; 4] = ["bite", "pick", "essay", "code"];
const POINTS: [f64; 3] = [4.0, 3.0, 8.0];

#[derive(Clone, Copy, Default)]
struct Edition {
    first_board: usize,
    wording: usize,
    spelling: usize,
    key: usize,
    /// For each exercise, a place in [`POINTS`].
    points: [usize; 4],
}

impl Edition {
    fn yaml(self) -> String {
        let option =
            |at: usize| json!({ "text": OPTIONS[at][self.spelling], "right": at == self.key });
        let mut all = json!([
            { "id": "bite", "kind": "bite", "positions": BOARDS[self.first_board..] },
            { "id": "pick", "kind": "choice", "prompt": WORDINGS[self.wording],
              "options": [option(0), option(1), option(2)] },
            { "id": "essay", "kind": "written", "prompt": "Why?", "rubric": ["Why."],
              "solution": "So." },
            { "id": "code", "kind": "rust", "prompt": "Win.", "judge": { "task": "play-first", "function": "bite", "boards": ["1x3"] },
              "starter": "// Write it here.", "answer": program(true, "") },
        ]);
        (0..4).for_each(|at| all[at]["points"] = json!(POINTS[self.points[at]]));
        json!({ "id": "sample", "title": "Sample", "exercises": all }).to_string()
    }
}

fn program(wins: bool, comment: &str) -> String {
    let body = if wins { "p.bites().next()" } else { "p.smallest_bite()" };
    format!(
        "use chomp_core::*;\npub fn bite(p: &Position) -> Option<Square> {{ {body} }} // {comment}"
    )
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Bite { wins: bool, first_board: usize },
    Pick { picked: usize, wording: usize, spelling: usize },
    Essay(usize),
    Code { wins: bool },
}

/// What the model says of one answer after a run.
#[derive(Clone, Debug, Default)]
struct Cell {
    /// With the name of its file.
    answer: Option<(Answer, String)>,
    /// `None` while it waits.
    share: Option<f64>,
    out_of: f64,
}

impl Cell {
    fn points(&self) -> Option<String> {
        self.share.map(|share| ((share * self.out_of * 100.0).round() / 100.0).to_string())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Toolchain {
    NotAsked,
    Broken,
    Working,
}

struct History {
    class: Class,
    rng: Rng,
    model: Model,
}

#[derive(Default)]
struct Model {
    now: Edition,
    /// Each page that is out.
    pages: Vec<Edition>,
    /// For each wording, the key that it had when a command last saw it.
    keys: [usize; 2],
    clock: usize,
    /// Each student's latest answer to each exercise, and its file.
    latest: BTreeMap<usize, [Option<(Answer, String)>; 4]>,
    /// The files that bear a classmate's id.
    clashes: Vec<String>,
    /// The share that the instructor gave each essay of each student.
    essays: BTreeMap<(usize, usize), f64>,
    /// Which of the winning and the losing program have been judged.
    judged: BTreeSet<bool>,
    /// How many runs have met a fault of the machine.
    faults: usize,
    /// As of the last run.
    graded: Option<BTreeMap<usize, [Cell; 4]>>,
}

impl Model {
    fn cell(&self, student: usize, exercise: usize) -> Cell {
        let answer = self.latest[&student][exercise].clone();
        let share = match answer.as_ref().map(|(answer, _)| *answer) {
            None => Some(0.0),
            Some(Answer::Bite { wins, .. }) => Some(f64::from(wins)),
            Some(Answer::Pick { picked, wording, .. }) if picked == self.keys[wording] => Some(1.0),
            Some(Answer::Pick { picked, .. }) => (picked != self.now.key).then_some(0.0),
            Some(Answer::Essay(text)) => self.essays.get(&(student, text)).copied(),
            Some(Answer::Code { wins }) => self.judged.contains(&wins).then_some(f64::from(wins)),
        };
        Cell { answer, share, out_of: POINTS[self.now.points[exercise]] }
    }

    fn unjudged(&self) -> Vec<bool> {
        let programs = self.latest.values().filter_map(|answers| match answers[3] {
            Some((Answer::Code { wins }, _)) => Some(wins),
            _ => None,
        });
        programs.filter(|wins| !self.judged.contains(wins)).collect()
    }
}

/// How the true reason for a change of points starts.
fn reason(old: &Cell, new: &Cell, toolchain: Toolchain) -> String {
    let scaled = format!("scaled, as it is now out of {} and not {})", new.out_of, old.out_of);
    if old.share == new.share {
        return scaled;
    }
    let (answer, file) = new.answer.as_ref().expect("an answer is never replaced by a blank");
    let was = old.answer.as_ref().map(|(answer, _)| answer);
    let why = match (answer, old.share, new.share) {
        (Answer::Pick { .. }, _, None) => return "the question has been reworded".into(),
        (Answer::Code { .. }, _, None) if toolchain == Toolchain::Broken => {
            return "the code got no verdict".into();
        }
        (Answer::Essay(_), _, None) if was.is_some() => {
            "the answer has changed since it was marked".into()
        }
        (Answer::Essay(_), _, Some(_)) if was == Some(answer) => "you marked it".into(),
        (Answer::Essay(_), _, Some(_)) => format!("{file} counts now, with your mark for it"),
        _ if was != Some(answer) => format!("{file} counts now"),
        (Answer::Code { .. }, ..) => "the code was run".into(),
        (_, None, _) => "the answer can now be marked automatically".into(),
        _ => "the right answer was corrected".to_owned(),
    };
    match old.out_of != new.out_of && old.share.and(new.share).is_some() {
        true => format!("{why}, and {scaled}"),
        false => why + ")",
    }
}

impl History {
    fn assign(&mut self) {
        let (class, model) = (&mut self.class, &mut self.model);
        class.assign("out");
        class
            .write(&format!("pages/{}.html", model.pages.len()), class.read("out/assignment.html"));
        model.pages.push(model.now);
        model.keys[model.now.wording] = model.now.key;
    }

    fn edit(&mut self) {
        let now = &mut self.model.now;
        match self.rng.usize(..6) {
            0 => now.first_board = self.rng.usize(..3),
            1 => now.wording ^= 1,
            2 => now.spelling ^= 1,
            3 => now.key = self.rng.usize(..3),
            _ => now.points[self.rng.usize(..4)] = self.rng.usize(..3),
        }
        self.class.write("homework.yaml", now.yaml());
    }

    /// Hands in a file with this id and name, from any page that is out. It is made on a device
    /// that has none of the earlier answers, so it leaves some exercises blank.
    fn hand_in(&mut self, student: usize, name: &str) -> [Option<(Answer, String)>; 4] {
        let (class, rng, model) = (&mut self.class, &mut self.rng, &mut self.model);
        let (id, page) = (STUDENTS[student], rng.usize(..model.pages.len()));
        let Edition { first_board, wording, spelling, .. } = model.pages[page];
        class.open_page(&format!("pages/{page}.html"));
        let mut answers = [
            Answer::Bite { wins: rng.bool(), first_board },
            Answer::Pick { picked: rng.usize(..3), wording, spelling },
            Answer::Essay(rng.usize(..2)),
            Answer::Code { wins: rng.bool() },
        ]
        .map(|answer| Some(answer).filter(|_| rng.usize(..3) > 0));
        answers[3].take_if(|_| rng.bool());
        let typed = |answer| match answer {
            Answer::Bite { wins, .. } => {
                let board: Position = class.question(id, "bite").position.unwrap();
                let is_win = |bite| negamax::winning_bite(&board.after(bite)).is_none();
                json!({ "bites": [board.bites().find(|&bite| is_win(bite) == wins).unwrap().to_string()] })
            }
            Answer::Pick { picked, .. } => {
                json!({ "choice": class.items("pick", &[OPTIONS[picked][spelling]]) })
            }
            Answer::Essay(text) => json!({ "text": format!("It ends, by proof {text}.") }),
            // The comment keeps it out of the cache of compiled programs.
            Answer::Code { wins } => {
                json!({ "code": program(wins, &format!("{:?}", class.path(""))) })
            }
        };
        let given = EXERCISES.iter().zip(answers).filter_map(|(id, one)| Some((*id, typed(one?))));
        let mut file = class.file(id, given.collect());
        model.clock += 1;
        file["saved"] = json!(format!("2030-01-31T09:00:00.{:03}Z", model.clock));
        file["name"] = json!(name);
        let path = format!("file-{}.json", model.clock);
        class.hand_in(&path, &file);
        answers.map(|answer| Some((answer?, path.clone())))
    }

    fn answer(&mut self) {
        let student = self.rng.usize(..3);
        let answers = self.hand_in(student, NAMES[student]);
        for (known, new) in self.model.latest.entry(student).or_default().iter_mut().zip(answers) {
            *known = new.or(known.take());
        }
    }

    /// Somebody types the id of a classmate who has handed in, with their own name or with none.
    fn answer_under_a_wrong_id(&mut self) {
        let Some(&student) = self.rng.choice(self.model.latest.keys()) else { return };
        let name = if self.rng.bool() { NAMES[(student + 1) % 3] } else { "" };
        self.hand_in(student, name);
        let path = format!("file-{}.json", self.model.clock);
        self.model.clashes.extend((!name.is_empty()).then_some(path));
        // An earlier file with no name may be the student's own, so the instructor has to decide.
        if name.is_empty() {
            self.grade(true, Toolchain::NotAsked);
            let line =
                format!("grade homework.yaml --out out --withdraw file-{}.json", self.model.clock);
            assert_says(&self.class.chomp(&line).out, &["Nobody's points have changed"]);
        }
    }

    /// Marks the essay that the sheet shows, even if another has been handed in since.
    fn mark_by_hand(&mut self) {
        let Some((&student, cells)) =
            self.rng.choice(self.model.graded.iter().flatten().collect::<Vec<_>>())
        else {
            return;
        };
        let Cell { answer: Some((Answer::Essay(text), _)), out_of, .. } = cells[2] else { return };
        let mark = f64::from(self.rng.u8(..=6)) / 2.0;
        self.class.mark(STUDENTS[student], "essay", &mark.to_string(), "");
        self.model.essays.insert((student, text), mark / out_of);
    }

    /// Wherever the blow lands, what follows must hold.
    fn interrupt(&mut self) {
        if self.rng.bool() {
            let line = "grade homework.yaml --roster roster --submissions in --out out --solutions";
            let mut command = chomp(&line.split(' ').collect::<Vec<_>>());
            command.current_dir(self.class.path("")).stdout(Stdio::null()).stderr(Stdio::null());
            let mut run = command.spawn().unwrap();
            std::thread::sleep(Duration::from_millis(self.rng.u64(..150)));
            run.kill().and_then(|()| run.wait()).unwrap();
        } else if self.model.graded.is_some() {
            let name = self.rng.choice(["grades.csv", "report.html", "scores.csv"]).unwrap();
            let obstacle = self.class.path(&format!("out/{name}"));
            fs::remove_file(&obstacle).and_then(|()| fs::create_dir(&obstacle)).unwrap();
            let said =
                self.class.chomp("grade homework.yaml --submissions in --out out --solutions");
            assert_eq!(said.status, 1);
            fs::remove_dir(obstacle).unwrap();
        }
        self.grade(false, Toolchain::NotAsked);
    }

    fn run(&self, toolchain: Toolchain) -> Said {
        let line =
            "grade homework.yaml --roster roster --submissions in --out out --forget solutions";
        let with_rust = format!("{line} --run-rust --no-sandbox");
        let said = match toolchain {
            Toolchain::NotAsked => self.class.chomp(line),
            Toolchain::Working => self.class.chomp(&with_rust),
            Toolchain::Broken => self.class.chomp_with_no_linker(&with_rust),
        };
        assert_eq!(said.status, 0, "{}", said.err);
        said
    }

    /// `is_first_try` is false where a run that was killed may have got as far as its report.
    fn grade(&mut self, is_first_try: bool, toolchain: Toolchain) {
        let unjudged = self.model.unjudged();
        let toolchain = if unjudged.is_empty() { Toolchain::NotAsked } else { toolchain };
        let (said, model) = (self.run(toolchain), &mut self.model);
        model.keys[model.now.wording] = model.now.key;
        match toolchain {
            Toolchain::Working => model.judged.extend(unjudged),
            Toolchain::Broken => {
                assert_says(&said.err, &["no verdict", "linker"]);
                model.faults += 1;
            }
            Toolchain::NotAsked => {}
        }
        model.clashes.iter().for_each(|file| assert_says(&said.err, &[file, "counts for nobody"]));
        let cells = |&student: &usize| (student, [0, 1, 2, 3].map(|at| model.cell(student, at)));
        let graded: BTreeMap<_, _> = model.latest.keys().map(cells).collect();

        let scores = self.class.table("out/scores.csv").split_off(1);
        let report = self.class.read("out/report.html");
        let latest = report.split("From the last run").nth(1).unwrap_or_default();
        let latest = latest.split("</table>").next().unwrap();
        for (student, id) in STUDENTS.iter().enumerate() {
            let points =
                |cells: Option<&[Cell; 4]>| cells.map(|cells| cells.each_ref().map(Cell::points));
            let now = graded.get(&student);
            assert_eq!(
                scores[student][3..],
                points(now).unwrap_or_default().map(Option::unwrap_or_default)
            );
            let Some(before) = model.graded.as_ref().map(|all| all.get(&student)) else { continue };
            let has_moved = points(before) != points(now);
            let told =
                said.out.lines().any(|line| line.starts_with("New points") && line.contains(id));
            assert!(told == has_moved || !is_first_try && !told, "{}", said.out);
            let Some(row) = latest.split("<tr>").find(|row| row.contains(id)).filter(|_| has_moved)
            else {
                assert!(!has_moved, "{latest}");
                continue;
            };
            assert_says(row, &[&format!("</td><td>{}</td><td><div>", scores[student][2])]);
            let pairs = before.into_iter().flatten().zip(now.into_iter().flatten());
            for (exercise, (old, new)) in EXERCISES.iter().zip(pairs) {
                let [from, to] =
                    [old, new].map(|cell| cell.points().unwrap_or("not marked".into()));
                if from == to {
                    assert!(!row.contains(&format!("<div>{exercise} ")), "{row}");
                } else {
                    let why = reason(old, new, toolchain);
                    assert_says(
                        row,
                        &[&format!("<div>{exercise} was {from}, and is now {to} ({why}")],
                    );
                }
            }
        }
        model.graded = Some(graded);

        let whole = self.class.snapshot();
        let is_litter = |path: &str| path.contains("edited") || path.contains("drafts");
        assert!(!whole.keys().any(|path| is_litter(&path.to_string_lossy())));
        assert_says(&self.run(toolchain).out, &["Nobody's points have changed"]);
        assert!(self.class.snapshot() == whole, "a second run changed a file");
        // The next run is on late files alone.
        fs::remove_dir_all(self.class.path("in"))
            .and_then(|()| fs::create_dir(self.class.path("in")))
            .unwrap();
    }
}

/// Set `CHOMP_HISTORIES` for more of them.
#[test]
fn no_earned_mark_is_lost_every_change_is_told_truly_and_a_second_run_changes_nothing() {
    let histories = std::env::var("CHOMP_HISTORIES").map_or(6, |count| count.parse().unwrap());
    let mut faults = 0;
    for seed in 0..histories {
        println!("seed {seed}");
        let mut history =
            History { class: Class::new(), rng: Rng::with_seed(seed), model: Model::default() };
        history.class.write("homework.yaml", history.model.now.yaml());
        history.assign();
        for _ in 0..50 {
            match history.rng.usize(..19) {
                0..5 => history.answer(),
                5 => history.answer_under_a_wrong_id(),
                6..10 => history.edit(),
                10 => history.assign(),
                11..14 => history.mark_by_hand(),
                14 => history.interrupt(),
                15..17 if cfg!(unix) => history.grade(true, Toolchain::Broken),
                _ => history.grade(true, Toolchain::Working),
            }
        }
        history.grade(true, Toolchain::Working);
        faults += history.model.faults;
    }
    assert!(faults > 0 || !cfg!(unix), "no history had new code for the broken toolchain");
}
