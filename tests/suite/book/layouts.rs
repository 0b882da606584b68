//! Courses that are laid out and worded unlike ours.

use std::fs;

use crate::support::{TinyBook, chomp, run};

const SUMMARY: &str = "book/chapters/SUMMARY.md";
const EXERCISES: &str = "```chomp-exercises\n```\n";
const EXERCISE: &str = "{ id: a, kind: bite, position: 2x3 }";

#[test]
fn a_readme_in_a_deep_folder_can_be_the_first_chapter_and_have_exercises() {
    let book = TinyBook::new("");
    book.add(SUMMARY, "# Part\n\n- [Draft]()\n  - [A](<año 1/unit/README.md>)\n- [One](one.md)");
    book.add("book/chapters/año 1/unit/README.md", EXERCISES);
    book.add("book/exercises/año 1/unit/a.yaml", EXERCISE);
    assert_eq!(book.build().err, "");
    assert!(book.built("año 1/unit/index.html").contains(r#"id="exercise-a""#));
    let front = fs::read_to_string(book.root().join("site/index.html")).unwrap();
    assert!(front.contains("url=a%C3%B1o%201/unit/index.html"), "{front}");

    book.add(SUMMARY, "- [One](one.md)");
    assert_eq!(book.build().err, "", "a dropped chapter keeps its exercises");
}

#[test]
fn a_chapters_number_follows_in_any_language() {
    let typed = [
        "el capítulo 12",
        "Kap. 12",
        "capi\u{301}tulo\u{a0}12",
        "Глава 12",
        "第12章",
        "*chapter 12*",
        "tema 12",
        "Conway, chapter 12",
    ];
    let book = TinyBook::new(&typed.map(|text| format!("[{text}](two.md);")).join(" "));
    book.add("book/chapters/two.md", "# Dos");
    book.add(SUMMARY, "- [One](one.md)\n- [Two](two.md)");
    assert!(book.build().err.contains("the link “tema 12” leads to chapter 2"));

    book.configure("chapter-word = 'Tema'");
    assert_eq!(book.build().err, "");
    let page = book.built("one.html").replace('\u{a0}', "&nbsp;");
    for text in [
        "el capítulo 2",
        "Kap. 2",
        "capi\u{301}tulo&nbsp;2",
        "Глава 2",
        "第2章",
        "chapter 2",
        "tema 2",
        "Conway, chapter 12",
    ] {
        assert!(page.contains(&format!(">{text}<")), "{text}: {page}");
    }
    book.add(SUMMARY, "- [One](one.md)");
    assert!(
        book.page()
            .contains("el capítulo “Dos”; Kap. “Dos”; capi\u{301}tulo “Dos”; Глава “Dos”; “Dos”;")
    );
}

#[test]
fn a_table_of_chapters_loses_the_rows_of_those_that_are_dropped() {
    let rows =
        "| [1. Two](two.md) | $n$ gone |\n| [2. One](one.md) | here |\n| [A term](two.md) | kept |";
    let book = TinyBook::new(&format!("| Chapter | Idea |\n|---|---|\n{rows}"));
    book.add("book/chapters/two.md", "# Two");
    let page = book.page();
    assert!(page.contains(">1. One<") && page.contains("kept"), "{page}");
    assert!(!page.contains("gone") && !page.contains("<math"), "{page}");
}

#[test]
fn the_authors_words_and_the_programs_each_have_their_language() {
    let book = TinyBook::new(EXERCISES);
    book.add("book.toml", "[book]\nlanguage = 'es'\nsrc = 'book/chapters'\n[preprocessor.chomp]");
    book.add("book/exercises/one/a.yaml", &EXERCISE.replace('}', ", prompt: Muerde. }"));
    book.add("book/exercises/one/b.yaml", &EXERCISE.replace("id: a", "id: b"));
    book.add("week.yaml", "title: Semana\nexercises: [a]");
    book.add("class.csv", "id,name\n1,Pat Sample\n");
    let (page, spanish) = (book.page(), r#"<span lang="es">Muerde.</span>"#);
    assert!(page.contains(r#"class="chomp-widget" lang="en""#) && page.contains(spanish), "{page}");
    assert_eq!(page.matches(r#"<span lang="es">"#).count(), 1, "b has our own prompt");

    let assign = ["assign", "week.yaml", "--roster", "class.csv", "--out", "week"];
    let said = run(chomp(&assign).current_dir(book.root()));
    let sheets = fs::read_to_string(book.root().join("week/worksheets.html")).expect(&said.err);
    assert!(sheets.contains(spanish));
}

#[test]
fn a_mistake_does_not_break_the_links_to_what_it_spoils() {
    for (spoilt, anchor) in
        [(EXERCISES, "exercise-a"), ("# $\\nosuch n$", "n"), ("{{#include no.md}}", "top")]
    {
        let book = TinyBook::new(&format!("[It](two.md#{anchor})"));
        book.add(SUMMARY, "- [One](one.md)\n- [Two](two.md)");
        book.add("book/chapters/two.md", spoilt);
        book.add("book/exercises/two/a.yaml", &EXERCISE.replace("2x3", "'2,3'"));
        let said = book.build();
        assert!(said.status == 1 && !said.err.contains("broken link"), "{said:?}");
    }
}

#[test]
fn lint_checks_each_file_against_its_own_course() {
    let courses = ["first", "second"].map(|name| {
        let book = TinyBook::new("");
        book.configure(&format!("macros.{name} = 'x'"));
        book.add("a.yaml", &EXERCISE.replace('}', &format!(", prompt: $\\{name}$ }}")));
        book
    });
    let said = run(chomp(&["lint"]).args(courses.iter().map(|book| book.root().join("a.yaml"))));
    assert!(said.status == 0 && said.out.contains("2 exercises"), "{said:?}");
}
