//! `marking.csv`: marks entered there count, and are never lost.

use std::fs;

use crate::support::classroom::{Class, assert_says, zip};
use serde_json::json;

const SHEET: &str = "out/marking.csv";

fn write_essay(class: &Class, student: &str, text: &str) {
    class.hand_in(
        &format!("{student}.json"),
        &class.file(student, json!({ "essay": { "text": text } })),
    );
}

/// Two essays, graded once, with these marks typed into the sheet.
fn marked(marks: [&str; 2]) -> Class {
    let class = Class::new();
    write_essay(&class, "00042", "=Somebody eats\nthe \"poison\", <b>always</b>.");
    write_essay(&class, "00043", "Obvious.");
    assert_says(&class.grade("").out, &["Mark", "2 answers"]);
    assert!(class.read("out/report.html").contains("SECRET point of the rubric"));
    let mut rows = class.table(SHEET);
    for (row, mark) in rows[1..].iter_mut().zip(marks) {
        (row[4], row[5]) = (mark.into(), "Très bien".into());
    }
    class.write(SHEET, csv_text(&rows, b','));
    class
}

fn csv_text(rows: &[Vec<String>], separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn marks_and_comments_are_merged_and_stay() {
    let class = marked(["4.5", "0"]);
    for _ in 0..2 {
        assert!(!class.grade("").out.contains("marking.csv"));
        assert_eq!(class.totals(), ["4.5", "0", ""]);
    }
    assert!(class.column(SHEET, "answer")[0].starts_with("'=Somebody eats\n"));
    let page = class.read("out/feedback/sample-zoë-00042.html");
    assert!(page.contains("Très bien") && page.contains("&lt;b&gt;always"));
}

#[test]
fn a_sheet_that_excel_has_sorted_and_saved_again_reads_alike() {
    let class = marked(["3,5", "1"]);
    let mut rows = class.table(SHEET);
    rows.swap(1, 2);
    (rows[1][0], rows[2][0]) = ("43".into(), "4.2E+01".into());
    for (row, own) in rows.iter_mut().zip(["second marker", "agrees", ""]) {
        row.insert(0, own.into());
    }
    let windows_1252: Vec<u8> =
        csv_text(&rows, b';').replace('\n', "\r\n").chars().map(|c| c as u8).collect();
    class.write(SHEET, &windows_1252);
    let said = class.chomp("grade homework.yaml --out out");
    assert_eq!(said.status, 1);
    assert_says(&said.err, &["marking.csv", "line 2", "--encoding", "CSV UTF-8"]);
    assert_eq!(fs::read(class.path(SHEET)).unwrap(), windows_1252);
    class.grade("--encoding windows-1252");
    // The folder remembers the encoding.
    class.write(SHEET, windows_1252);
    assert!(!class.grade("").err.contains("marking"));
    assert_eq!(class.totals(), ["3.5", "1", ""]);
    assert_eq!(class.column(SHEET, "comment"), ["Très bien"; 2]);
    assert_eq!(class.column(SHEET, "second marker"), ["", "agrees"]);
}

#[test]
fn a_sheet_saved_as_a_workbook_is_merged_once() {
    let class = marked(["4", "1"]);
    let rows = [["student", "exercise", "mark"], ["42", "essay", "2.5"]].map(|row| {
        let cells = row.map(|cell| format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#));
        format!("<row>{}</row>", cells.concat())
    });
    let sheet = format!("<worksheet><sheetData>{}</sheetData></worksheet>", rows.concat());
    let names = br#"<workbook><sheets><sheet name="marking" r:id="a"/></sheets></workbook>"#;
    let links =
        br#"<Relationships><Relationship Id="a" Target="worksheets/a.xml"/></Relationships>"#;
    class.write(
        "out/marking.xlsx",
        zip(&[
            ("xl/workbook.xml", names),
            ("xl/_rels/workbook.xml.rels", links),
            ("xl/worksheets/a.xml", sheet.as_bytes()),
        ]),
    );
    assert_says(&class.grade("").err, &["marking.xlsx", "marking.merged-1.xlsx"]);
    assert_eq!(class.totals(), ["2.5", "1", ""]);
    class.edit(SHEET, ",2.5,", ",3,");
    assert!(!class.grade("").err.contains("marking"));
    assert_eq!(class.totals(), ["3", "1", ""]);
}

#[test]
fn a_mark_that_is_no_mark_is_kept_reported_and_not_counted() {
    let class = marked(["03-Apr", "45"]);
    let said = class.grade("");
    assert_says(&said.err, &["00042", "essay", "“03-Apr”", "0 to 4.5"]);
    assert_says(&said.err, &["00043", "“45”"]);
    assert_eq!(class.column("out/scores.csv", "essay"), ["", "", ""]);
    assert_eq!(class.column(SHEET, "mark"), ["03-Apr", "45"]);
}

#[test]
fn a_mark_outlives_its_submission_and_its_exercise() {
    let class = marked(["4", "1"]);
    assert_says(&class.grade("--withdraw 00043.json").err, &["00043", "kept", "no submission"]);
    let whole = class.read("homework.yaml");
    class.write("homework.yaml", whole.split_once("  - id: essay").unwrap().0);
    assert_says(&class.grade("").err, &["00042", "essay", "kept"]);
    class.write("homework.yaml", whole.replace("id: essay", "id: renamed"));
    class.grade("--give 00043.json=43");
    assert_eq!(class.totals(), ["4", "1", ""]);
}

#[test]
fn a_changed_answer_waits_to_be_marked_again_and_the_old_mark_stays_with_the_old_answer() {
    let class = marked(["4", "1"]);
    let old_sheet = class.read(SHEET);
    write_essay(&class, "00043", "Less obvious.");
    for _ in 0..2 {
        assert_says(&class.grade("").err, &["waiting", "00043", "changed since it was marked"]);
        assert_eq!(class.column("out/scores.csv", "essay"), ["4", "", ""]);
        assert_says(&class.column(SHEET, "note")[1], &["1 of 4.5", "Très bien"]);
    }
    let page = class.read("out/feedback/o-example-renée-00043.html");
    assert!(page.contains("Less obvious.") && !page.contains("Très bien"));

    class.mark("00043", "essay", "3", "Better");
    assert!(!class.grade("").err.contains("changed"));
    // An assistant saves their older copy of the sheet over it.
    class.write(SHEET, old_sheet);
    assert_says(&class.grade("").out, &["Nobody's points have changed"]);
    assert_says(
        &class.grade("--withdraw 00043.json#2").out,
        &["essay was 3, and is now 1", "your mark for it"],
    );
    assert_eq!(class.column(SHEET, "comment"), ["Très bien"; 2]);
}

#[test]
fn a_mark_comes_back_exactly_when_the_points_do() {
    let class = marked(["2.5", "1"]);
    let mut old = "4.5";
    for (points, expected) in [("3.25", "1.81"), ("0.75", "0.42"), ("7.5", "4.17"), ("4.5", "2.5")]
    {
        class.edit("homework.yaml", &format!("points: {old}\n"), &format!("points: {points}\n"));
        class.grade("");
        assert_eq!(class.totals()[0], expected);
        old = points;
    }
}

#[test]
fn an_added_row_overrules_the_machine_or_records_work_on_paper() {
    let class = marked(["4", "1"]);
    class.write(SHEET, class.read(SHEET) + "42,,open,,1.5\nPat Placeholder,,3,,3\n");
    for _ in 0..2 {
        class.grade("");
        assert_eq!(class.totals(), ["5.5", "1", "3"]);
    }
}

#[test]
fn of_two_marks_the_later_counts_and_the_other_is_kept() {
    let class = marked(["4", "1"]);
    class.write(SHEET, class.read(SHEET) + "00042,,essay,,2\n");
    for _ in 0..2 {
        assert_says(&class.grade("").err, &["00042", "twice"]);
        assert_eq!(class.totals(), ["2", "1", ""]);
        assert!(class.read(SHEET).contains("overruled mark: 4. Très bien"));
    }
}

#[test]
fn a_sheet_that_cannot_be_read_is_left_as_it_is() {
    let class = marked(["4", "1"]);
    let sheet = class.read(SHEET);
    for damaged in
        [sheet.replace("mark,", "points,"), sheet.replace("v1-", "v2-"), sheet + "\"open"]
    {
        class.write(SHEET, &damaged);
        let said = class.chomp("grade homework.yaml --submissions in --out out");
        assert_eq!(said.status, 1);
        assert_says(&said.err, &["marking.csv", "nothing was written"]);
        assert_eq!(class.read(SHEET), damaged);
    }
}

#[test]
fn a_mark_is_scaled_with_its_exercises_points() {
    let class = marked(["4.5", "1.5"]);
    class.grade("");
    class.edit("homework.yaml", "points: 4.5", "points: 9");
    assert_says(&class.grade("").out, &["00042", "from 4.5 to 9", "scaled", "out of 9"]);
    assert_says(&class.grade("").out, &["Nobody's points have changed"]);
    assert_eq!(class.column(SHEET, "mark"), ["9", "3"]);
    class.edit("homework.yaml", "points: 9", "points: 0");
    class.grade("");
    assert_eq!(class.totals(), ["0", "0", ""]);
    class.edit("homework.yaml", "points: 0\n", "points: 3\n");
    class.grade("");
    assert_eq!(class.totals(), ["3", "1", ""]);
}

#[test]
fn an_overruled_answer_that_changes_waits_whether_or_not_a_run_came_between() {
    for runs in 0..2 {
        let class = Class::new();
        class.hand_in("a.json", &class.file("00042", json!({ "open": { "bites": ["g4"] } })));
        class.grade("");
        class.mark("00042", "open", "0.5", "");
        (0..runs).for_each(|_| drop(class.grade("")));
        class.hand_in("a.json", &class.modest("00042"));
        assert_says(&class.grade("").err, &["00042", "open", "has changed", "marking gives it 2"]);
        assert_eq!(class.column("out/scores.csv", "open")[0], "");
        class.edit(SHEET, &class.column(SHEET, "note")[0], "");
        class.grade("");
        assert_eq!(class.totals()[0], "2");
    }
}

#[test]
fn a_comment_stays_as_it_was_typed() {
    let class = marked(["4", "1"]);
    class.mark("00042", "essay", "2", "-2 no cases; -0.5 no corner");
    for _ in 0..3 {
        class.grade("");
        assert!(
            class
                .read("out/feedback/sample-zoë-00042.html")
                .contains(">-2 no cases; -0.5 no corner<")
        );
    }
}

#[test]
fn marks_come_back_from_the_record_when_the_sheet_or_a_row_is_lost() {
    let class = marked(["4", "1"]);
    class.mark("00042", "open", "2", "");
    class.grade("");
    fs::remove_file(class.path(SHEET)).unwrap();
    assert_says(&class.grade("").out, &["Nobody's points have changed"]);
    class.write(SHEET, csv_text(&class.table(SHEET)[..1], b','));
    assert_says(&class.grade("").out, &["00042", "open was 2, and is now 0", "taken off"]);
    assert_eq!(class.totals(), ["4", "1", ""]);
}
