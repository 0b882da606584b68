//! The chapters' wording, and the manual's table of values.

use std::{fs, path::Path};

use crate::support::{ROOT, TinyBook};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// The words between the tags.
fn text(html: &str) -> String {
    html.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect()
}

#[test]
fn the_manual_shows_what_each_value_gives() {
    let manual = read("docs/authors/prose.md");
    let rows = manual.lines().filter(|line| line.starts_with("| `chomp:"));
    let (values, expected): (Vec<_>, Vec<_>) = rows
        .map(|row| row.split('|').map(str::trim).collect::<Vec<_>>())
        .map(|cells| (format!("- {}", cells[1]), cells[3].replace('`', "")))
        .unzip();
    assert!(values.len() > 15);
    let page = TinyBook::new(&values.join("\n")).page();
    let items = page.split(r#"<li><span class="chomp-value""#).skip(1);
    let given: Vec<_> = items.map(|item| text(item.split_once("</li>").unwrap().0)).collect();
    assert_eq!(given, expected);
}

#[test]
fn the_proofs_read_the_same_with_the_board_either_way_up() {
    let chapters = "index play winning square thin stealing search four-by-seven glossary";
    for chapter in chapters.split(' ') {
        let markdown = read(&format!("book/chapters/{chapter}.md")).to_lowercase();
        let mut words = markdown.split(|sign: char| !sign.is_alphabetic());
        let sided = words.find(|word| ["top", "bottom", "upper", "lower"].contains(word));
        assert_eq!(sided, None, "in {chapter}.md");
    }
}
