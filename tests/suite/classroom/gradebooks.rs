//! `grades.csv`: importing it erases nothing, and lands on the system's own scale.

use std::fs;

use crate::support::classroom::{Class, assert_says, fixture, zip};
use serde_json::json;

#[test]
fn the_gradebook_is_laid_out_for_the_system_that_the_roster_came_from_with_no_row_to_erase_a_grade()
{
    let class = Class::new();
    class.hand_in("a.json", &class.modest("zs"));
    for (roster, whole) in [
        (
            "canvas.csv",
            "Student,ID,SIS User ID,SIS Login ID,Section,Sample homework (77)\r\n\"Sample, Zoë\",501,00042,zs,Maths A,2\r\n",
        ),
        (
            "moodle.csv",
            "First name,Last name,ID number,Email address,Assignment: Sample homework (Real),Last downloaded from this course\r\nZoë,Sample,00042,zs@example.edu,2,1900000000\r\n",
        ),
        (
            "blackboard.xls",
            "\u{feff}\"Last Name\",\"First Name\",\"Username\",\"Student ID\",\"Sample homework [Total Pts: 19 Score] |8812\"\r\n\"Sample\",\"Zoë\",\"zs\",\"00042\",\"2\"\r\n",
        ),
        (
            "google.csv",
            "\u{feff}Last Name,First Name,Email Address,Sample homework,Out of,Remark\r\nSample,Zoë,zs@example.edu,2,19,\r\n",
        ),
        (
            "gradescope.csv",
            "\u{feff}First Name,Last Name,SID,Email,Sample homework,Out of,Remark\r\nZoë,Sample,00042,zs@example.edu,2,19,\r\n",
        ),
    ] {
        class.use_roster(roster);
        class.grade("--overwrite all");
        assert_eq!(class.read("out/grades.csv"), whole);
    }
}

#[test]
fn grades_are_scaled_to_the_maximum_that_the_roster_gives() {
    let class = Class::new();
    class.hand_in("a.json", &class.perfect("00042"));
    class.edit("roster", "19.00", "100.00");
    class.edit("roster", "12.00", "");
    assert_says(&class.grade("").out, &["scaled from 19 points to 100"]);
    assert_eq!(class.column("out/grades.csv", "Sample homework (77)"), ["65.79"]);
    let said = class.chomp("grade homework.yaml --roster roster --out out --out-of 10");
    assert_eq!(said.status, 2);
    assert_says(&said.err, &["out of 100"]);

    let heading = "Sample homework [Total Pts: 1,000.00 Score] |8812";
    class.write(
        "roster",
        format!("Last Name,First Name,Username,Student ID,\"{heading}\"\nS,Z,zs,42,"),
    );
    class.grade("");
    assert_eq!(class.column("out/grades.csv", heading), ["657.89"]);
}

#[test]
fn a_new_canvas_column_brings_its_own_maximum() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("00042"));
    assert_says(&class.grade("--column Final-Score").err, &["Canvas ignores", "--column"]);
    assert_says(&class.grade("--column Week-1").out, &["“Week-1” will be a new column"]);
    assert_eq!(class.column("out/grades.csv", "Week-1"), ["19", "2"]);
    assert_eq!(class.column("out/grades.csv", "Student")[0], "Points Possible");
}

#[test]
fn an_unfinished_total_has_no_row_unless_asked_and_doubt_is_never_imported_as_0() {
    let class = Class::new();
    let essay = json!({ "text": "It ends." });
    class.hand_in(
        "a.json",
        &class.file("00042", json!({ "essay": essay, "open": { "bites": ["d3"] } })),
    );
    class.hand_in("b.json", &class.file("00043", json!({ "essay": essay })));
    class.use_roster("moodle.csv");
    let said = class.grade("");
    assert_says(&said.out, &["Mark", "2 answers", "chomp mark out"]);
    assert_says(&said.out, &["nothing to import yet"]);
    assert!(!said.out.contains("Import ") && !said.out.contains("Hand back"), "{}", said.out);
    assert_says(&said.out, &["leaves out 2 students", "--unfinished"]);
    assert_eq!(class.table("out/grades.csv").len(), 1);
    class.grade("--unfinished");
    assert_eq!(class.column("out/grades.csv", "ID number"), ["00042"]);
    class.mark("00043", "essay", "3", "");
    class.grade("");
    assert_eq!(class.column("out/grades.csv", "ID number"), ["00043"]);

    class.write("roster", "00042\n00043\n");
    class.grade("");
    assert_eq!(class.column("out/grades.csv", "Sample homework"), ["", "3"]);
    assert_eq!(class.column("out/grades.csv", "Remark"), ["1 answer not marked yet", ""]);
}

#[test]
fn what_a_real_moodle_wrote_is_graded_alike_in_each_format() {
    let mut gradebooks = Vec::new();
    for format in ["csv", "xlsx", "ods"] {
        let class = Class::new();
        fs::copy(fixture(&format!("moodle/roster.{format}")), class.path("roster")).unwrap();
        fs::copy(fixture("moodle/submissions.zip"), class.path("in.zip")).unwrap();
        let said = class.chomp("grade first-lesson --roster roster --submissions in.zip --out out");
        assert_says(&said.out, &["work from 2 of 3"]);
        assert_says(&said.out, &["set the maximum grade to 10", "--out-of"]);
        assert_says(&said.out, &["Email address to Email address"]);
        assert_eq!(class.column("out/grades.csv", "ID number"), ["", "00042"]);
        assert_eq!(class.column("out/grades.csv", "Last downloaded from this course").len(), 2);
        let grades = || class.column("out/grades.csv", "Assignment: Chomp: a first lesson (Real)");
        let points = grades();
        assert_eq!(points[1], "10");

        // The scale and the roster hold for a later run that names neither.
        class.chomp("grade first-lesson --out out --out-of 100");
        class.chomp("grade first-lesson --out out");
        assert_eq!(grades()[1], "100");
        gradebooks.push((points, grades()));
    }
    assert!(gradebooks.iter().all(|gradebook| *gradebook == gradebooks[0]));
}

#[test]
fn moodles_offline_worksheet_is_filled_in() {
    let class = Class::new();
    fs::copy(fixture("moodle/offline-worksheet.csv"), class.path("roster")).unwrap();
    class.edit("roster", "9:00 AM\",-,", "9:00 AM\",-,Welcome back.");
    let mut file = class.perfect("00042");
    file["answers"]["essay"] =
        class.file("00042", json!({ "essay": { "text": "So." } }))["answers"]["essay"].take();
    class.hand_in("Her former name_7_assignsubmission_file/a.json", &file);
    assert_says(&class.grade("--unfinished").out, &["Upload grading worksheet"]);
    let mut expected = class.table("roster");
    expected.truncate(2);
    (expected[1][4], expected[1][9]) =
        ("65.79".into(), "Welcome back. [1 answer not marked yet]".into());
    assert_eq!(class.table("out/grades.csv"), expected);

    fs::copy(class.path("out/grades.csv"), class.path("roster")).unwrap();
    class.mark("zs@example.edu", "essay", "4.5", "");
    class.grade("");
    (expected[1][4], expected[1][9]) = ("89.47".into(), "Welcome back.".into());
    assert_eq!(class.table("out/grades.csv"), expected);
}

#[test]
fn a_worksheets_maximum_is_read_as_a_spreadsheet_shows_it() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("zs@example.edu"));
    for (maximum, grade) in [
        ("100,00", "10.53"),
        ("１００", "10.53"),
        ("1.0E+02", "10.53"),
        ("1\u{a0}000,00", "105.26"),
    ] {
        fs::copy(fixture("moodle/offline-worksheet.csv"), class.path("roster")).unwrap();
        class.edit("roster", "100.00", &format!("\"{maximum}\""));
        class.grade("");
        assert_eq!(class.column("out/grades.csv", "Grade"), [grade], "{maximum}");
    }
}

#[test]
fn a_time_of_download_that_a_spreadsheet_rewrote_is_named() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("00042"));
    fs::copy(fixture("moodle/roster.csv"), class.path("roster")).unwrap();
    assert!(!class.grade("").err.contains("time of download"));
    class.edit("roster", "1798196230", "1.80E+09");
    assert_says(&class.grade("").err, &["time of download", "1.80E+09", "download the gradebook"]);
    assert_eq!(class.table("out/grades.csv").len(), 1);
}

#[test]
fn an_ods_is_read_as_it_shows_and_its_repeats_have_a_limit() {
    let class = Class::new();
    let ods = |rows: &str| {
        let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let header = format!("<table:table-row>{}{}</table:table-row>", cell("Name"), cell("ID"));
        let blank = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
        let sheet = format!("<table:table>{header}{rows}{blank}</table:table>");
        class.write("roster", zip(&[("content.xml", sheet.as_bytes())]));
        class.chomp("assign homework.yaml --roster roster --out out")
    };
    ods(
        r#"<table:table-row><table:table-cell><office:annotation><text:p>Late</text:p></office:annotation><text:p>Pat<text:s/>O&apos;Sample</text:p></table:table-cell><table:table-cell office:value="7"><text:p>007</text:p></table:table-cell></table:table-row>"#,
    );
    assert_eq!(class.table("out/students.csv")[1..], [["007", "Pat O'Sample", "", ""]]);
    let said = ods(
        r#"<table:table-row table:number-rows-repeated="4000000000"><table:table-cell table:number-columns-repeated="16384"><text:p>x</text:p></table:table-cell></table:table-row>"#,
    );
    assert_eq!(said.status, 2);
    assert_says(&said.err, &["roster", "100 MB"]);
}
