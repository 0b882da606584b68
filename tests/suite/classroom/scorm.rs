//! The SCORM package, and grading its interactions report. The page itself is tried in a browser.

use std::fs;
use std::io::Read;

use serde_json::{Value, json};

use crate::support::Said;
use crate::support::classroom::{AUTOMATIC, Class, assert_says, fixture, zip};

const HEADER: &str = "Name\t\"Email address\"\tAttempt\tScore\t\"Response 0\"\n";
const ALICE: &str = "\"Alice Ångström\"\talice.mail@example.com\t1\t-";
const COLUMN: &str = "Sample homework";

/// With the roster that Moodle wrote, which has no logins.
fn class() -> Class {
    let class = Class::new();
    class.write("roster", fs::read(fixture("moodle/roster.csv")).unwrap());
    class
}

/// The cells that the page leaves for this file, as Moodle reports them.
fn cells(stamp: &str, mut file: Value, percent: f64) -> Vec<String> {
    file["percent"] = json!(percent);
    // Before the roster was downloaded, unless the test has chosen a time.
    if file["saved"] == "2030-01-31T09:00:00.000Z" {
        file["saved"] = json!("2020-01-31T09:00:00.000Z");
    }
    let text = file.to_string();
    let pieces: Vec<_> = text.as_bytes().chunks(220).map(String::from_utf8_lossy).collect();
    let cell = |(number, piece)| {
        format!(
            "\t\"{}\"",
            format!("chomp1 {stamp} {number}/{} [{piece}]", pieces.len()).replace('"', "&quot;")
        )
    };
    (1..).zip(&pieces).map(cell).collect()
}

fn report(class: &Class, cells: &[String]) {
    class.write("in/report.txt", format!("{HEADER}{ALICE}{}\n", cells.concat()));
}

#[test]
fn the_package_is_the_page_under_a_manifest() {
    let class = class();
    let said = class.chomp("export homework.yaml --format scorm --out a.zip");
    assert_says(&said.err, &["essay: its 4.5 points will be missing"]);
    let mut zip = zip::ZipArchive::new(fs::File::open(class.path("a.zip")).unwrap()).unwrap();
    let [manifest, page] = ["imsmanifest.xml", "index.html"].map(|name| {
        let mut text = String::new();
        zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    });
    assert!(manifest.contains(r#"adlcp:scormtype="sco" href="index.html""#), "{manifest}");
    assert!(
        page.contains("suspend_data")
            && !class.read("page/assignment.html").contains("suspend_data")
    );
}

#[test]
fn version_1_is_read_as_the_page_wrote_it() {
    let class = class();
    class.write("in/report.txt", fs::read(fixture("interactions-v1.txt")).unwrap());
    class.grade("");
    assert_eq!(class.totals(), ["", "", "2"]);
    assert_eq!(
        class.column("out/marking.csv", "answer"),
        ["If a<b && \"b2\" wins, P ⇒ N;\n\tcafé &lt; \\n."]
    );
}

#[test]
fn a_report_saved_as_an_ods_keeps_its_runs_of_spaces() {
    let class = class();
    let file = class.file("al", json!({ "essay": { "text": "So    it is." } }));
    let cell = |text: &str| {
        let text = text.trim_matches('"').replace('&', "&amp;");
        let text = text.replace("    ", r#" <text:s text:c="3"/>"#);
        format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |line: &str| {
        let cells: String = line.split('\t').map(cell).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let text = format!("{HEADER}{ALICE}{}", cells("a", file, 0.0).concat());
    let sheet = format!("<table:table>{}</table:table>", text.lines().map(row).collect::<String>());
    assert!(sheet.contains("text:c"));
    class.write("in/report.ods", zip(&[("content.xml", sheet.as_bytes())]));
    class.grade("");
    assert_eq!(class.column("out/marking.csv", "answer"), ["So    it is."]);
}

#[test]
fn a_row_counts_for_its_address_on_the_questions_of_its_login() {
    let class = class();
    // Her login happens to be a classmate's ID number.
    report(&class, &cells("a", class.perfect("s1003"), 65.79));
    for _ in 0..2 {
        assert!(!class.grade("").err.contains("duplicate"));
        assert_eq!(class.totals(), ["", "", AUTOMATIC]);
        assert_eq!(class.column("out/grades.csv", COLUMN), ["65.79"]);
    }
}

#[test]
fn the_last_whole_handing_in_counts_and_a_broken_one_is_named() {
    let class = class();
    let (first, second) =
        (cells("a", class.modest("al"), 10.53), cells("b", class.perfect("al"), 65.79));
    report(&class, &[&first[..], &second[..2]].concat());
    assert_says(&class.grade("").err, &["report.txt/Alice Ångström: line 2: part 3 of"]);
    assert_eq!(class.totals()[2], "2");
    report(&class, &[first, second].concat());
    class.grade("");
    assert_eq!(class.totals()[2], AUTOMATIC);
}

#[test]
fn an_edition_that_only_the_package_has_waits_and_lowers_nothing() {
    let class = class();
    class.chomp("export homework.yaml --format scorm --keys --out a.zip");
    report(&class, &cells("a", class.perfect("al"), 65.79));
    class.edit(
        "homework.yaml",
        "Does stealing name a bite?",
        "Is it false that stealing names a bite?",
    );
    let said = class.grade("--allow-lower --unfinished");
    assert_says(&said.err, &["put that version's assignment.html or SCORM zip in out"]);
    assert!(!said.err.contains("not earned"), "{}", said.err);
    assert_eq!(class.table("out/grades.csv").len(), 1);

    fs::rename(class.path("a.zip"), class.path("out/a.zip")).unwrap();
    class.grade("");
    assert_eq!(class.column("out/grades.csv", COLUMN), ["65.79"]);
}

const ACTIVITY: &str = "SCORM package: Sample homework (Real)";

/// Downloads the roster again, with this as Alice's grade for the activity.
fn lists(class: &Class, grade: &str) {
    class.write("roster", fs::read(fixture("moodle/roster.csv")).unwrap());
    class.edit("roster", "Assignment: Chomp: a first lesson (Real)", ACTIVITY);
    class.edit("roster", "alice.mail@example.com,-", &format!("alice.mail@example.com,{grade}"));
}

#[test]
fn a_score_that_its_answers_do_not_earn_is_corrected() {
    // The false score is in the handing in, or was sent to the system behind the page's back.
    for (percent, score) in [(100.0, "\t1\t100"), (10.53, "\t1\t100"), (100.0, "\t1\t-")] {
        let class = class();
        report(&class, &cells("a", class.modest("al"), percent));
        class.edit("in/report.txt", "\t1\t-", score);
        lists(&class, "100.00");
        let said = class.grade("");
        assert_says(&said.err, &["not earned", "Alice", "reported 100", "corrects it to 10.53"]);
        assert_eq!(class.column("out/grades.csv", ACTIVITY), ["10.53"]);
        lists(&class, "10.53");
        assert!(!class.grade("").err.contains("not earned"));

        // She has handed in again since the report was downloaded, or the instructor typed this.
        lists(&class, "50.00");
        assert_says(&class.grade("--allow-lower").err, &["held back", "50.00", "report again"]);
        assert_eq!(class.table("out/grades.csv").len(), 1);
    }
}

#[test]
fn a_higher_score_that_an_earlier_attempt_earned_is_lowered_only_when_asked() {
    let class = class();
    let mut worse = class.perfect("al");
    worse["answers"]["open"]["answer"] = json!({ "bites": ["b1"] });
    worse["saved"] = json!("2020-02-01T09:00:00.000Z");
    let [first, second] = [cells("a", class.perfect("al"), 65.79), cells("b", worse, 55.26)];
    let rows = format!("{HEADER}{ALICE}{}\n{ALICE}{}\n", first.concat(), second.concat());
    class.write("in/report.txt", rows);
    lists(&class, "65.79");
    let said = class.grade("");
    assert_says(&said.err, &["held back", "earned 65.79", "earns 55.26", "--allow-lower"]);
    assert_eq!(class.table("out/grades.csv").len(), 1);
    class.grade("--allow-lower");
    assert_eq!(class.column("out/grades.csv", ACTIVITY), ["55.26"]);
    // The activity is set to count the last attempt.
    lists(&class, "55.26");
    class.grade("");
    assert_eq!(class.column("out/grades.csv", ACTIVITY), ["55.26"]);
}

#[test]
fn a_later_handing_in_with_a_blank_keeps_the_earlier_answer() {
    let class = class();
    let [first, second] =
        [cells("a", class.perfect("al"), 65.79), cells("b", class.modest("al"), 10.53)];
    report(&class, &[first, second].concat());
    class.grade("");
    assert_eq!(class.totals()[2], AUTOMATIC);
}

/// Grades `three-proofs` with this report and the roster, both from a real Moodle.
fn real(class: &Class, report: &str, options: &str) -> Said {
    if !class.path("real.csv").exists() {
        class.write("real.csv", fs::read(fixture("moodle/roster-before-a-hand-in.csv")).unwrap());
    }
    class.write("report.txt", fs::read(fixture(&format!("moodle/{report}"))).unwrap());
    let line = "grade three-proofs --roster real.csv --submissions report.txt --out out";
    let said = class.chomp(format!("{line} {options}").trim());
    assert_eq!(said.status, 0, "{}", said.err);
    said
}

#[test]
fn a_roster_that_is_older_than_a_hand_in_gives_no_row_that_moodle_would_refuse() {
    let class = class();
    let said = real(&class, "scorm-after-that-hand-in.txt", "--unfinished --overwrite all");
    assert_says(&said.err, &["Chen Wu", "before they handed in", "download the gradebook again"]);
    assert!(!said.err.contains("not earned"), "{}", said.err);
    assert!(
        ["Núñez", "Wu"].map(|name| class.read("out/grades.csv").contains(name)) == [true, false]
    );

    class.edit("real.csv", "cwu@example.edu,-", "cwu@example.edu,35.00");
    class.edit("real.csv", "1798886997", "1798887600");
    assert!(
        !real(&class, "scorm-after-that-hand-in.txt", "--unfinished").err.contains("before they")
    );
    assert_eq!(class.column("out/grades.csv", "ID number"), ["00103"]);
}

#[test]
fn a_roster_from_before_the_activity_is_too_old_as_well() {
    let class = class();
    class.edit("roster", "1798196230", "1500000000");
    report(&class, &cells("a", class.modest("al"), 10.53));
    assert_says(&class.grade("").err, &["Alice", "before they handed in"]);
    assert_eq!(class.table("out/grades.csv").len(), 1);
}

#[test]
fn a_student_who_started_is_not_called_missing() {
    let said = real(&class(), "scorm-two-attempts.txt", "");
    assert_says(&said.err, &["started, not handed in", "Chen Wu"]);
    assert_says(&said.err, &["missing", "Eli Absent"]);
    assert!(!said.err.contains("missing: Chen") && !said.err.contains("damaged"), "{}", said.err);
}

#[test]
fn a_row_of_totals_is_no_attempt() {
    let class = class();
    report(&class, &cells("a", class.modest("al"), 10.53));
    class.write("in/report.txt", class.read("in/report.txt") + "Total\t\t1\t10.53\n");
    let said = class.grade("");
    assert!(!said.err.contains("Total"), "{}", said.err);
    assert_eq!(class.totals()[2], "2");
}

#[test]
fn a_draft_counts_only_when_asked_and_gives_way_to_a_handing_in() {
    let class = class();
    let mut draft = class.perfect("al");
    draft["saved"] = json!("2020-01-01T09:00:00.000Z");
    let draft = cells("started, not handed in", draft, f64::NAN);
    report(&class, &draft);
    let said = class.grade("");
    assert_says(&said.err, &["started, not handed in", "Alice", "--count-drafts"]);
    assert_eq!(class.totals()[2], "");
    for options in ["--count-drafts", ""] {
        assert!(!class.grade(options).err.contains("not handed in"));
        assert_eq!(class.column("out/grades.csv", COLUMN), ["65.79"]);
    }

    // What is left of the draft lies behind the handing in.
    report(&class, &[&cells("a", class.modest("al"), 10.53)[..], &draft[3..]].concat());
    assert!(!class.grade("--afresh --count-drafts").err.contains("Alice"));
    assert_eq!(class.totals()[2], "2");
}

#[test]
fn a_report_that_cannot_be_graded_says_why() {
    let class = class();
    let real = fs::read(fixture("moodle/scorm-interactions.txt")).unwrap();
    let newer = format!("{HEADER}{ALICE}\tchomp2 a 1/1 [{{}}]");
    let basic = format!("Name\tEmail address\tAttempt\tScore\n{ALICE}");
    for (contents, words) in [
        (
            &real[..],
            "Alice Ångström: line 3: its responses are not from a package that chomp wrote",
        ),
        (newer.as_bytes(), "version 2; update chomp"),
        (basic.as_bytes(), "“Summary of responses” ticked"),
    ] {
        class.write("in/report.txt", contents);
        assert_says(&class.grade("").err, &["damaged: report.txt", words]);
        assert_eq!(class.totals(), ["", "", ""]);
    }
}

#[test]
fn a_report_that_a_student_hands_in_is_not_believed() {
    let class = class();
    let forged = format!("{HEADER}{ALICE}{}", cells("a", class.modest("al"), 1.0).concat());
    class.write("in/Cara Diaz_7_assignsubmission_file/report.txt", &forged);
    class.write("in/all.zip", zip(&[("report.txt", forged.as_bytes())]));
    class.grade("");
    assert_eq!(class.totals(), ["", "", ""]);
}
