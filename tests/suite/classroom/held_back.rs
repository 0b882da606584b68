//! `grades.csv` and `comments.csv` overwrite nothing that the instructor entered.

use std::fs::{self, File};

use serde_json::json;

use crate::support::classroom::{Class, assert_says, fixture, saved_on};

const CANVAS: &str = "Sample homework (77)";
const MOODLE: &str = "Assignment: Sample homework (Real)";

/// A roster of one student, as each system downloads it with this in her cell.
fn rosters(cell: &str) -> [(String, &'static str); 4] {
    const BLACKBOARD: &str = "Sample homework [Total Pts: 19 Score] |8812";
    [
        (
            format!(
                "Student,ID,SIS User ID,Section,{CANVAS}\nPoints Possible,,,,19\n\"Sample, Zoë\",501,00042,A,{cell}"
            ),
            CANVAS,
        ),
        (
            format!(
                "First name,Last name,ID number,Email address,{MOODLE}\nZoë,Sample,00042,z@example.edu,{cell}"
            ),
            MOODLE,
        ),
        (
            format!(
                "Last Name,First Name,Username,Student ID,{BLACKBOARD}\nSample,Zoë,zs,00042,{cell}"
            ),
            BLACKBOARD,
        ),
        (
            format!(
                "Identifier,Full name,ID number,Grade,Maximum grade,Last modified (grade)\nParticipant 7,Zoë Sample,00042,{cell},19,-"
            ),
            "Grade",
        ),
    ]
}

#[test]
fn in_every_system_only_a_grade_that_grade_wrote_is_replaced() {
    for system in 0..4 {
        let class = Class::new();
        let grade = |cell: &str, options: &str| {
            let (roster, heading) = &rosters(cell)[system];
            class.write("roster", roster);
            let said = class.grade(options);
            (class.column("out/grades.csv", heading).concat(), said.err)
        };
        class.hand_in("a.json", &class.modest("00042"));
        assert_eq!(grade("", "").0, "2");
        class.hand_in("b.json", &saved_on(2, class.perfect("00042")));
        for (cell, row) in [("2.00", "12.5"), ("15.00", ""), ("1.00", ""), ("B+", ""), ("EX", "")] {
            let (written, said) = grade(cell, "");
            assert_eq!(written, row, "{system}, {cell}");
            if row.is_empty() {
                assert_says(&said, &["held back", "00042", cell, "--overwrite"]);
            }
        }
        // Once 12.5 is in the system, a 2 there is the instructor's own.
        assert_eq!([grade("12.50", "").0, grade("2.00", "").0], ["12.5", ""]);
        assert_eq!([grade("15", "--overwrite all").0, grade("15", "").0], ["12.5", ""]);
        assert_eq!(
            [grade("EX", "--overwrite all").0, grade("EX", "--overwrite 42").0],
            ["", "12.5"]
        );
    }
}

#[test]
fn overwriting_nobody_is_refused() {
    let class = Class::new();
    let line = "grade homework.yaml --roster roster --submissions in --out out --overwrite 77";
    let said = class.chomp(line);
    assert_eq!(said.status, 2);
    assert_says(&said.err, &["--overwrite", "77", "exactly one student"]);
}

#[test]
fn what_an_earlier_release_wrote_is_known_from_its_gradebook() {
    for (listed, edited, row) in [("18.00", false, "17"), ("16.00", false, ""), ("16.00", true, "")]
    {
        let class = Class::new();
        let mut zip = zip::ZipArchive::new(File::open(fixture("folder-v1.zip")).unwrap()).unwrap();
        zip.extract(class.path("")).unwrap();
        class.edit("roster", "12.00", listed);
        if edited {
            class.edit("out/grades.csv", "Maths A,18", "Maths A,16");
        }
        class.mark("00042", "open", "1", "");
        class.grade("");
        assert_eq!(class.column("out/grades.csv", CANVAS).concat(), row, "{listed}");
    }
}

#[test]
fn every_change_in_the_gradebook_is_listed() {
    let class = Class::new();
    class.use_roster("moodle.csv");
    class.hand_in("a.json", &class.modest("00042"));
    assert!(!class.grade("--out-of 100").out.contains("New grade"));
    // She left it blank, so her 2 points stay, out of 25 in place of 19.
    class.edit("homework.yaml", "points: 4.5", "points: 10.5");
    assert_says(&class.grade("").out, &["New grade", "00042", "from 10.53 to 8 in grades.csv"]);
    assert!(!class.grade("").out.contains("New grade"));
    assert_says(&class.grade("--out-of 50").out, &["New grade", "00042", "from 8 to 4"]);
    assert_says(&class.grade("--withdraw a.json").out, &["New grade", "from 4 to no grade"]);
}

fn with_an_essay(class: &Class, student: &str) {
    let answers = json!({ "essay": { "text": "It ends." }, "open": { "bites": ["d3"] } });
    class.hand_in(&format!("{student}.json"), &class.file(student, answers));
}

#[test]
fn comments_have_a_file_of_their_own_with_no_blank_row() {
    let class = Class::new();
    class.use_roster("moodle.csv");
    ["00042", "00043"].into_iter().for_each(|student| with_an_essay(&class, student));
    class.grade("");
    assert_eq!(class.table("out/comments.csv").len(), 1);
    class.mark("00042", "essay", "4", "Say why\nit ends.");
    class.mark("00043", "essay", "4", "");
    assert_says(&class.grade("").out, &["comments.csv", "1 student"]);
    assert_eq!(
        class.read("out/comments.csv"),
        "First name,Last name,ID number,Email address,Feedback\r\n\
         Zoë,Sample,00042,zs@example.edu,Write the proof: Say why it ends.\r\n"
    );
    assert!(!class.read("out/grades.csv").contains("Feedback"));

    // The instructor has imported that, added to it in Moodle, and then thought again.
    class.edit("roster", "(Real)\",", "(Real)\",\"Assignment: Sample homework (Feedback)\",");
    class.edit("roster", "edu,-,", "edu,-,,");
    class.edit(
        "roster",
        "zs@example.edu,-,",
        "zs@example.edu,-,See me. Write the proof: Say why it ends.",
    );
    class.mark("00042", "essay", "4", "Good.");
    class.grade("");
    assert_eq!(class.column("out/comments.csv", "Feedback"), ["See me. Write the proof: Good."]);
}

#[test]
fn a_real_worksheet_keeps_the_instructors_grade_and_words() {
    let class = Class::new();
    class.write("roster", fs::read(fixture("moodle/offline-worksheet-exported.csv")).unwrap());
    for student in ["bobrien@example.edu", "dpaper@example.edu"] {
        with_an_essay(&class, student);
    }
    class.grade("");
    class.mark("bobrien@example.edu", "essay", "0", "Why?");
    class.mark("dpaper@example.edu", "essay", "0", "");
    assert_says(&class.grade("").err, &["held back", "Dana Paper", "77.00"]);
    let own = "Ben: extension granted, see me.";
    let both = format!("{own} Write the proof: Why?");
    for file in ["out/grades.csv", "out/comments.csv"] {
        assert_eq!(class.column(file, "Feedback comments"), [&*both]);
    }
    assert_eq!(class.column("out/comments.csv", "Grade"), ["10.53"]);
}
