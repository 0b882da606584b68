//! `chomp grade`: finding each student's file, and reporting every trouble by name.

use crate::support::classroom::{AUTOMATIC, Class, assert_says, named, zip};
use serde_json::{Value, json};

const GRADE_ZIP: &str = "grade homework.yaml --roster roster --submissions in.zip --out out";

#[test]
fn an_id_is_matched_as_students_type_it() {
    for typed in
        ["42", " 000 42 ", "000-42", "ZS@Example.EDU", "zs", "zoe sample", "Sample, Zoë", "４２"]
    {
        let class = Class::new();
        class.use_roster("moodle.csv");
        class.hand_in("a.json", &class.perfect(typed));
        let said = class.grade("");
        assert_eq!(class.totals(), [AUTOMATIC, "", ""], "{typed}");
        assert!(!said.err.contains("unknown"), "{typed}: {}", said.err);
    }
}

#[test]
fn a_name_that_two_students_share_goes_to_neither() {
    let class = Class::new();
    class.write("roster", "Name,ID\nA Sample,1\nA Sample,2\n");
    class.hand_in("a.json", &class.modest("A Sample"));
    assert_says(&class.grade("").err, &["unknown student", "a.json"]);
    assert_eq!(class.totals(), ["", ""]);
}

#[test]
fn each_trouble_is_reported_by_name_and_stops_nobody_else() {
    let class = Class::new();
    let good = class.perfect("00042");
    let (mut other, mut later, mut future) =
        (class.modest("00043"), class.modest("00043"), good.clone());
    other["assignment"] = json!("last-week");
    later["generator"] = json!(99);
    future["version"] = json!(2);
    class.hand_in("good.json", &good);
    class.hand_in("other.json", &other);
    class.hand_in("later.json", &later);
    class.hand_in("future.json", &future);
    class.hand_in("stranger.json", &class.modest("99999\u{1b}[2J"));
    class.write("in/cut.json", &good.to_string()[..90]);
    class.write("in/deep.json", "{\"a\":".repeat(10_000));
    class.write("in/empty.json", "");
    class.write("in/huge.json", " ".repeat(2 << 20));
    class.write("in/page.html", r#"<script id="chomp-assignment-data">"#);
    (0..20).for_each(|copy| class.write(&format!("in/{copy}/broken.zip"), "PK"));
    let said = class.grade("");
    assert_eq!(class.totals(), [AUTOMATIC, "", ""]);
    assert!(!said.err.contains('\u{1b}'));
    for words in [
        &["another assignment", "other.json", "last-week"][..],
        &["later.json", "generator 99"],
        &["future.json", "update chomp"],
        &["unknown student", "stranger.json", "99999"],
        &["damaged", "cut.json", "cut short"],
        &["damaged", "deep.json"],
        &["empty.json", "an empty file"],
        &["huge.json", "1 MB"],
        &["page.html", "the assignment page itself"],
        &["broken.zip", "damaged"],
        &["missing", "Placeholder, Pat (00044)"],
    ] {
        assert_says(&said.err, words);
        assert_says(&class.read("out/report.html"), words);
    }
}

#[test]
fn a_damaged_answer_waits_and_spoils_no_other_in_its_file() {
    let class = Class::new();
    let mut file = class.perfect("00042");
    file["answers"]["open"]["answer"] = json!({ "bites": ["z99"] });
    file["answers"]["count"] = json!(9);
    class.hand_in("a.json", &file);
    let said = class.grade("");
    assert_eq!(class.totals()[0], "10");
    assert_says(&said.err, &["00042", "a.json", "open", "z99"]);
    assert_eq!(class.column("out/scores.csv", "open")[0], "");
}

#[test]
fn of_two_files_the_one_saved_last_counts() {
    let class = Class::new();
    let mut later = class.file("zs", json!({ "open": { "bites": ["g4"] } }));
    later["saved"] = json!("2030-02-01T08:00:00.000Z");
    class.hand_in("answers (1).json", &later);
    class.hand_in("answers.json", &class.perfect("00042"));
    assert_says(
        &class.grade("").err,
        &["duplicate", "00042", "answers (1).json counts", "saved last"],
    );
    assert_eq!(class.totals()[0], "10.5");
}

#[test]
fn a_file_in_an_old_encoding_stops_nothing_and_what_is_garbled_waits() {
    let class = Class::new();
    let latin = |file: Value| -> Vec<u8> { file.to_string().chars().map(|c| c as u8).collect() };
    let mut first = named("Zoë Sample", class.perfect("00042"));
    first["answers"]["essay"] =
        class.file("42", json!({ "essay": { "text": "Voilà." } }))["answers"]["essay"].take();
    class.write("in/a.json", latin(first));
    // Her questions were drawn from the id, which cannot be read.
    class.write("in/oexamplerenée_502_1_a.json", latin(class.perfect("Renée O'Example")));
    assert_says(&class.grade("").err, &["waiting", "00042", "essay", "UTF-8", "--encoding"]);
    assert_eq!(class.totals()[0], AUTOMATIC);
    assert_eq!(class.column("out/scores.csv", "who-wins"), ["1", "", ""]);
    class.grade("--encoding windows-1252");
    assert_eq!(class.totals(), [AUTOMATIC, AUTOMATIC, ""]);
    assert_eq!(class.column("out/marking.csv", "answer"), ["Voilà."]);
}

#[test]
fn a_file_saved_again_by_an_editor_reads_alike() {
    let class = Class::new();
    let text = |student| format!("\u{feff}{:#}\n", class.perfect(student)).replace('\n', "\r\n");
    class.write("in/a.json.txt", text("00042"));
    class.write(
        "in/b.json",
        text("00043").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    class.write("in/late/work/c", text("00044"));
    class.grade("");
    assert_eq!(class.totals(), [AUTOMATIC; 3]);
}

#[test]
fn a_systems_zip_is_read_with_its_renamed_files_and_without_its_litter() {
    let class = Class::new();
    let [a, typo, c] =
        ["00042", "0004e", "pp"].map(|id| class.perfect(id).to_string().into_bytes());
    let c = zip(&[("../../c.json", &c)]);
    for names in [
        [
            "samplezoë_501_9001_a.json",
            "oexamplerenée_LATE_502_9002_a-1.json",
            "placeholderpat_503_9003_a.zip",
        ],
        [
            "Zoë Sample_1_assignsubmission_file_/a.json",
            "Rene\u{301}e O'Example_2_assignsubmission_file/a.json",
            "all\\c.zip",
        ],
        [
            "Week_zs_attempt_2030_a.json",
            "Week_ro_attempt_2030_a.json",
            "Week_pp_attempt_2030_a.zip",
        ],
    ] {
        let litter = [("__MACOSX/._a.json", &b"\0"[..]), ("all/.DS_Store", b"\0"), ("all/", b"")];
        class.write(
            "in.zip",
            zip(&[&[(names[0], &a[..]), (names[1], &typo), (names[2], &c)][..], &litter].concat()),
        );
        let said = class.chomp(&format!("{GRADE_ZIP} --afresh"));
        assert_eq!(class.totals(), [AUTOMATIC; 3], "{}", said.err);
        assert_says(&said.err, &["0004e", "counts for O'Example"]);
        assert!(!said.err.contains("damaged"), "{}", said.err);
    }
}

#[test]
fn blackboards_receipts_are_passed_over_and_its_logins_are_whole() {
    let class = Class::new();
    class.write("roster", "Last Name,First Name,Username,Student ID\nA,B,ro,1\nC,D,z_ro,2\n");
    let attempt = "Week_1_z_ro_attempt_2030-01-31-09-00-00";
    class.write(&format!("in/{attempt}.txt"), "Name: D C (z_ro)");
    class.hand_in(&format!("{attempt}_a.json"), &class.modest("a slip"));
    assert!(!class.grade("").err.contains("damaged"));
    assert_eq!(class.totals(), ["", "2"]);
}

#[test]
fn a_file_under_a_classmates_id_does_not_replace_their_own() {
    let class = Class::new();
    let mut forged = class.modest("00042");
    forged["saved"] = json!("2099-01-01T00:00:00.000Z");
    class.hand_in("samplezoë_501_1_a.json", &class.perfect("00042"));
    class.hand_in("placeholderpat_503_2_a.json", &forged);
    assert_says(&class.grade("").err, &["handed in by Placeholder, Pat", "work of Sample, Zoë"]);
    assert_eq!(class.totals(), [AUTOMATIC, "", ""]);
    class.grade("--withdraw samplezoë_501_1_a.json");
    assert_eq!(class.totals(), ["", "", ""]);
}

#[test]
fn renaming_a_strangers_file_gives_it_to_a_student() {
    let class = Class::new();
    class.hand_in("00043.json", &class.perfect("a nickname"));
    class.grade("");
    assert_eq!(class.totals(), ["", AUTOMATIC, ""]);
}

#[test]
fn a_zip_bomb_is_one_students_trouble() {
    let class = Class::new();
    let mut lying = zip(&[("a.json", &vec![b' '; 2 << 20])]);
    let true_size = (2u32 << 20).to_le_bytes();
    while let Some(at) = lying.windows(4).position(|window| window == true_size) {
        lying[at..at + 4].copy_from_slice(&9u32.to_le_bytes());
    }
    let nested = (0..5).fold(Vec::new(), |inner, _| zip(&[("again.zip", &inner)]));
    let names: Vec<String> = (0..21).map(|number| format!("{number}.json")).collect();
    let spaces = vec![b' '; 1 << 20];
    let wide = zip(&names.iter().map(|name| (&**name, &spaces[..])).collect::<Vec<_>>());
    let good = class.modest("00042").to_string();
    class.write(
        "in.zip",
        zip(&[
            ("lying.zip", &lying),
            ("nested.zip", &nested),
            ("wide.zip", &wide),
            ("a.json", good.as_bytes()),
        ]),
    );
    let said = class.chomp(GRADE_ZIP);
    assert_says(&said.err, &["damaged", "lying.zip/a.json"]);
    assert_says(&said.err, &["wide.zip", "20 MB, once unpacked"]);
    assert_says(&said.err, &["nested.zip", "inside too many"]);
    assert_eq!(class.totals()[0], "2");
}

#[test]
fn an_oversized_zip_is_refused_and_a_broken_one_fails() {
    let class = Class::new();
    class.write("in.zip", "PK\x03\x04 cut short");
    assert_eq!(class.chomp(GRADE_ZIP).status, 1);
    std::fs::File::create(class.path("in.zip")).unwrap().set_len(501 << 20).unwrap();
    let said = class.chomp(GRADE_ZIP);
    assert_eq!(said.status, 2);
    assert_says(&said.err, &["in.zip", "500 MB"]);
    assert!(!class.path("out").exists());
}

#[test]
fn results_inside_the_folder_of_submissions_are_not_read_as_submissions() {
    let class = Class::new();
    class.hand_in("a.json", &class.modest("00042"));
    for _ in 0..2 {
        let said = class.chomp("grade homework.yaml --submissions in --out in/marked");
        assert!(said.status == 0 && !said.err.contains("damaged"), "{}", said.err);
    }
}
