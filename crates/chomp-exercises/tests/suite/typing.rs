//! YAML as people type and save it, and files past the limits.

use crate::support::{one, problem};
use chomp_exercises::{Answer, load};
use chomp_text::yaml::MAX_BYTES;

const CLEAN: &str =
    "id: café\nkind: bite\ntitle: L’échelle – 3×3\nposition: 3,2,1\nhint: |\n  One.\n  Two.\n";

#[test]
fn every_way_of_saving_gives_the_same_exercise() {
    let text = CLEAN.replace("café", "a");
    let json = |bytes: &[u8]| serde_json::json!(load("a.yaml", bytes).unwrap());
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 7] = [
        marked.clone().into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        format!("# yaml-language-server: $schema=x\n---\n{text}...\n").into(),
        text.replace(": ", ":\t").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    assert_eq!(json(text.as_bytes())[0]["title"], "L’échelle – 3×3");
    for (number, form) in forms.iter().enumerate() {
        assert_eq!(json(form), json(text.as_bytes()), "form {number}");
    }
}

#[test]
fn damage_to_a_file_marked_as_utf8_is_shown_at_its_line() {
    let problem =
        problem(["\u{feff}".as_bytes(), CLEAN.as_bytes(), b"solution: \xe9t\xe9\n"].concat());
    assert_eq!((problem.line, problem.message.contains("UTF-8")), (8, true));
}

#[test]
fn text_stays_as_it_was_typed() {
    let texts = [
        "No", "yes", "true", "False", "null", "~", "321", "2,1", "0x5", "007", "1.50", "1e3",
        ".inf",
    ];
    let options: String = texts.iter().map(|text| format!("- {text}\n")).collect();
    let yaml =
        format!("id: 321\nkind: choice\ntitle: 1.10\nprompt: No\nshuffle: No\noptions:\n{options}");
    let exercise = one(&(yaml + "- {text: Off, right: Yes}"));
    let question = exercise.draw(0).unwrap();
    assert_eq!([question.id, question.title, &question.prompt], ["321", "1.10", "No"]);
    assert!(question.items.iter().map(|item| &item.text).eq(texts.iter().chain(&["Off"])));
}

#[test]
fn a_position_reads_in_every_notation() {
    let read = |typed: &str| {
        let exercise = one(&format!("id: “a”\nkind: Classify\nposition: {typed}"));
        exercise.draw(0).unwrap().position.unwrap().to_string()
    };
    for typed in
        ["3,3,1", "3, 3, 1", "3 3 1", "(3, 3, 1)", "[3,3,1,0]", "{3,3,1}", "'3,3,1'", "“3,3,1”"]
    {
        assert_eq!(read(typed), "3,3,1", "{typed}");
    }
    assert_eq!(["2x3", "2 × 3", "2X3", "21", "2,1"].map(read), ["3,3", "3,3", "3,3", "21", "2,1"]);
}

#[test]
fn a_range_reads_in_every_notation() {
    let read = |typed| one(&format!("id: a\nkind: win\nfamily:\n  size: {typed}")).fingerprint;
    for typed in ["3-5", "3 – 5", "3 to 5", "3 .. 5", "3..=5", "3...5", "3…5", "[3, 5]"] {
        assert_eq!(read(typed), read("3..5"), "{typed}");
    }
    assert_ne!(read("3..4"), read("3..5"));
}

#[test]
fn an_alias_shares_a_value() {
    let yaml = "- {id: a, kind: win, family: &f {size: 5}}\n- {id: b, kind: win, family: *f}";
    let exercises = crate::support::all(yaml);
    assert_eq!(exercises[0].fingerprint, exercises[1].fingerprint);
}

#[test]
fn files_past_a_limit_are_refused() {
    let bomb = (1..12).fold("a0: &a0 [x]\n".to_owned(), |text, level| {
        text + &format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9))
    });
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(50));
    let many = "- {id: a, kind: win}\n".repeat(201);
    let listed = format!("{{id: a, kind: win, family: {{size: 3, wins: [{}]}}}}", "b1,".repeat(51));
    for (yaml, message) in [
        ("#".repeat(MAX_BYTES + 1), "256 KB"),
        ("[".repeat(MAX_BYTES), "16 levels"),
        ("[']',".repeat(MAX_BYTES / 5), "16 levels"),
        ("- ".repeat(2000), "16 levels"),
        ("&a [*a]".into(), "16 levels"),
        (bomb, "aliases"),
        (wide, "1 MB of text"),
        ("- a\n".repeat(20_001), "20,000 values"),
        (many, "at most 200 exercises"),
        (listed, "limit of 50"),
        ("PK\u{3}\u{4}\0\0".into(), "not plain text"),
    ] {
        let problem = problem(&yaml);
        assert!(problem.message.contains(message), "{problem}");
        assert!(problem.to_string().len() < 1000);
    }
}

#[test]
fn a_number_is_read_as_a_person_would_read_it_or_is_refused() {
    let exercise = one("{id: a, kind: number, prompt: P, answer: １２３４５６７}");
    let question = exercise.draw(0).unwrap();
    let score = |typed: &str| question.mark(&Answer::Number(typed.into())).ok()?.score;
    for typed in [
        "１２３４５６７",
        "١٬٢٣٤٬٥٦٧",
        "۱۲۳۴۵۶۷",
        "१२,३४,५६७।",
        "๑๒๓๔๕๖๗",
        "𝟏𝟐𝟑𝟒𝟓𝟔𝟕",
        "1\u{202f}234\u{a0}567",
        "\u{feff}\u{2066}1234\u{200b}567\u{2069}",
        "“1’234’567.”",
        "＋１，２３４，５６７。",
    ] {
        assert_eq!(score(typed), Some(1.0), "{typed}");
    }
    assert_eq!(score("１２３"), Some(0.0));
    for typed in
        ["123456⁷", "123456₇", "①234567", "1234567½", "–1234567", "1,23,4567", "\u{200b}", "."]
    {
        assert_eq!(score(typed), None, "{typed}");
    }
}

#[test]
fn an_author_may_type_a_board_in_full_width() {
    let read = |board| one(&format!("id: a\nkind: win\n{board}")).fingerprint;
    assert_eq!(read("position: ３×４"), read("position: 3x4"));
    assert_eq!(read("family:\n  size: ３—５"), read("family:\n  size: 3..5"));
}
