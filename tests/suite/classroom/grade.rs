//! `chomp grade`: scores, gradebooks, feedback and the report.

use crate::support::classroom::{AUTOMATIC, Class, assert_says};
use serde_json::{Value, json};

fn muddled(class: &Class, student: &str) -> Value {
    class.file(
        student,
        json!({
            "open": { "bites": ["g4"] },
            "every-bite": { "bites": ["b2"] },
            "count": { "number": "9" },
            "stealing": { "choice": class.items("stealing", &["far corner"]) },
            "proof": { "order": class.items("proof", &["ends", "finitely", "fewer"]) },
        }),
    )
}

#[test]
fn answers_are_marked_again_and_no_score_in_a_file_is_believed() {
    let class = Class::new();
    let mut boastful = muddled(&class, "00043");
    boastful["score"] = json!(19);
    boastful["answers"]["open"]["score"] = json!(1);
    class.hand_in("a.json", &class.perfect("00042"));
    class.hand_in("b.json", &boastful);
    class.grade("");
    let scores = class.table("out/scores.csv");
    assert_eq!(scores[1][2..], [AUTOMATIC, "1", "2", "3", "1", "1", "0.5", "1", "3", "0", "0"]);
    assert_eq!(scores[2][2..], ["3.5", "0", "0", "1", "0", "0", "0.5", "0", "2", "0", "0"]);
}

#[test]
fn without_a_roster_the_class_is_whoever_handed_in() {
    let class = Class::new();
    let mut named = class.modest("=B2");
    named["name"] = json!("<i>Pat</i>");
    class.hand_in("a.json", &class.perfect("007"));
    class.hand_in("b.json", &named);
    assert_eq!(class.chomp("grade homework.yaml --submissions in --out out").status, 0);
    let grades = class.table("out/grades.csv");
    assert_eq!(grades[1][..4], ["007", "", "", AUTOMATIC]);
    assert_eq!(grades[2][..4], ["'=B2", "<i>Pat</i>", "", "2"]);
    assert!(class.read("out/report.html").contains("&lt;i&gt;Pat"));
}

#[test]
fn feedback_gives_no_answer_away_unless_asked() {
    let class = Class::new();
    class.hand_in("a.json", &muddled(&class, "00042"));
    let page = || {
        class
            .read("out/feedback/sample-zoë-00042.html")
            .split_once("</style>")
            .unwrap()
            .1
            .to_owned()
    };
    let secrets = [
        "SECRET working",
        "SECRET feedback",
        "SECRET code",
        "SECRET model",
        "SECRET point",
        "d3",
        "loses:",
    ];
    class.grade("--solutions");
    class.grade("");
    assert_eq!(secrets.map(|secret| page().contains(secret)), [true; 7]);
    class.grade("--forget solutions");
    assert_eq!(secrets.map(|secret| page().contains(secret)), [false; 7]);
    assert!(page().contains("3.5 of 19 points") && page().contains("g4"));
}

#[test]
fn the_report_ranks_the_exercises_and_counts_the_beliefs() {
    let class = Class::new();
    class.hand_in("a.json", &class.perfect("00042"));
    class.hand_in("b.json", &muddled(&class, "00043"));
    class.hand_in("c.json", &muddled(&class, "00044"));
    class.grade("");
    let report = class.read("out/report.html");
    assert_eq!(report.matches(r#"<figure class="chomp-figure">"#).count(), 2);
    assert_says(&report, &["Mean</dt><dd>6.5 of 19", "Median</dt><dd>3.5 of 19"]);
    assert_says(&report, &["10+: 2;", "60+: 1;"]);
    assert_says(&report, &["(no. 3): 56;", "(no. 8): 78;", "(no. 6): 100."]);
    assert_says(&report, &["Stealing says to bite the far corner.</div><b>2 students"]);
}

fn code(class: &Class, student: &str, body: &str) -> Value {
    let code =
        format!("use chomp_core::*;\npub fn bite(p: &Position) -> Option<Square> {{ {body} }}");
    class.file(student, json!({ "one-row": { "code": code } }))
}

#[test]
fn rust_runs_only_when_asked() {
    let class = Class::new();
    let trace = class.path("trace");
    class.hand_in(
        "a.json",
        &code(&class, "00042", &format!("let _ = std::fs::write({trace:?}, []); p.bites().next()")),
    );
    class.hand_in("b.json", &code(&class, "00043", "p.smallest_bite()"));
    class.hand_in("c.json", &code(&class, "00044", "<script>"));
    assert_says(&class.grade("").err, &["not been run", "--run-rust"]);
    assert_eq!(class.column("out/scores.csv", "one-row"), ["", "", ""]);
    assert!(!trace.exists());

    assert_says(&class.grade("--run-rust --no-sandbox").err, &["no sandbox"]);
    assert_eq!(class.column("out/scores.csv", "one-row"), ["2", "0", "0"]);
    assert!(trace.exists());
    assert!(!class.read("out/feedback/placeholder-pat-00044.html").contains("<script"));
}

#[test]
fn rust_runs_in_the_sandbox_or_not_at_all() {
    let class = Class::new();
    let (trace, key) = (class.path("trace"), class.path("homework.yaml"));
    let body = format!(
        "let _ = std::fs::write({trace:?}, []); assert!(std::fs::read({key:?}).is_err()); p.bites().next()"
    );
    class.hand_in("a.json", &code(&class, "00042", &body));
    let said = class.chomp("grade homework.yaml --submissions in --out out --run-rust");
    if chomp_runner::sandbox_problem().is_none() {
        assert_eq!(class.totals(), ["2"], "{}", said.err);
    } else {
        assert_eq!(said.status, 1);
        assert_says(&said.err, &["no sandbox", "nothing was run"]);
        assert!(!class.path("out").exists());
    }
    assert!(!trace.exists());
}

#[test]
fn a_verdict_on_unchanged_code_stands_and_the_code_is_not_run_again() {
    let class = Class::new();
    let trace = class.path("trace");
    let body = format!("let _ = std::fs::write({trace:?}, []); p.bites().next()");
    class.hand_in("a.json", &code(&class, "00042", &body));
    class.grade("--run-rust --no-sandbox");
    std::fs::remove_file(&trace).unwrap();
    for flags in ["--solutions", "--run-rust --no-sandbox"] {
        assert!(!class.grade(flags).err.contains("not been run"));
        assert_eq!(class.totals()[0], "2");
    }
    assert!(!trace.exists());
    let page = class.read("out/feedback/sample-zoë-00042.html");
    assert!(page.contains("<code>bite</code>") && !page.contains("`bite`"));

    class.hand_in("a.json", &code(&class, "00042", "p.smallest_bite()"));
    assert_says(&class.grade("").out, &["00042", "one-row was 2, and is now not marked"]);
}

#[cfg(unix)]
#[test]
fn a_fault_of_the_machine_is_named_and_leaves_no_verdict() {
    let class = Class::new();
    // No earlier test has left this program in the cache.
    let body = format!("/* {:?} */ p.bites().next()", class.path(""));
    class.hand_in("a.json", &code(&class, "00042", &body));
    let line = "grade homework.yaml --submissions in --out out --run-rust --no-sandbox";
    assert_says(&class.chomp_with_no_linker(line).err, &["00042", "no verdict", "linker"]);
    assert_eq!(class.column("out/scores.csv", "one-row"), [""]);
    assert_says(
        &class.chomp(line).out,
        &["one-row was not marked, and is now 2 (the code was run)"],
    );
}

#[test]
fn does_not_compile_from_an_earlier_release_is_judged_once_more() {
    const RECORD: &str = "out/instructor-only/record.json";
    let class = Class::new();
    class.hand_in("a.json", &code(&class, "00042", "p.bites().next()"));
    class.hand_in("b.json", &code(&class, "00043", "<"));
    class.grade("--run-rust --no-sandbox");
    let mut record: Value = serde_json::from_str(&class.read(RECORD)).unwrap();
    record["version"] = json!(1);
    for verdict in record["verdicts"].as_object_mut().unwrap().values_mut() {
        *verdict =
            json!({ "passed": false, "headline": "Your code does not compile.", "detail": "" });
    }
    class.write(RECORD, record.to_string());
    assert_says(&class.grade("").err, &["00042", "earlier version", "--run-rust"]);
    assert_eq!(class.totals(), ["0", "0", ""]);
    assert_says(&class.grade("--run-rust --no-sandbox").out, &["00042", "0 to 2", "judged again"]);
    assert!(!class.grade("").err.contains("earlier version"));
    assert_eq!(class.totals(), ["2", "0", ""]);
}

#[test]
fn code_that_runs_out_of_time_waits() {
    let class = Class::new();
    class.hand_in("a.json", &code(&class, "00042", "loop {}"));
    assert_says(&class.grade("--run-rust --no-sandbox").err, &["waiting", "00042", "no verdict"]);
    assert_eq!(class.column("out/scores.csv", "one-row")[0], "");
}

#[test]
fn a_game_that_was_left_is_not_called_wrong() {
    let class = Class::new();
    class.hand_in("a.json", &class.file("00042", json!({ "win": { "game": ["b2"] } })));
    class.grade("");
    let page = class.read("out/feedback/sample-zoë-00042.html");
    assert!(page.contains(">Not finished<") && !page.contains(">Wrong<"));
}
