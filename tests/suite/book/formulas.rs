//! Equation numbers and macros, in a course.

use std::fs;

use crate::support::{TinyBook, chomp, run};

const GUIDE: &str = include_str!("../../../docs/authors/formulas.md");

/// The text inside each fence of the manual's page that has this language.
fn fenced(language: &str) -> String {
    let fences = GUIDE.split("\n```").filter_map(|part| part.strip_prefix(language));
    fences.collect::<Vec<_>>().join("\n\n")
}

#[test]
fn the_manuals_formulas_are_typeset_and_numbered() {
    let caption = "```chomp-board\nposition: 2x3\ncaption: As in \\eqref{count}.\n```";
    let book = TinyBook::new(&format!("{caption}\n\n{}", fenced("markdown")));
    book.configure(&fenced("toml"));
    book.add("book/chapters/SUMMARY.md", "- [Zero](zero.md)\n- [One](one.md)");
    book.add("book/chapters/zero.md", "$$a \\label{count}$$ [There](one.md#equation-count)");
    let page = book.page();
    let page = &page[page.rfind("</noscript>").unwrap()..];
    assert!(!page.contains(['$', '\\']), "{page}");
    assert!(page.contains(r#"id="equation-count"><mtext>(1)"#) && page.contains("<mtext>(2)"));
    assert_eq!(page.matches(r##"<a href="#equation-count">(1)</a>"##).count(), 2, "{page}");
}

#[test]
fn macros_reach_exercises_and_all_that_is_made_from_them() {
    let book = TinyBook::new("```chomp-exercises\n```");
    book.configure("macros = { R = '\\mathbb{R}' }");
    let texts = "title: On $\\R^2$\nprompt: $$\\R \\label{a}$$\nsolution: By \\eqref{a}.";
    book.add("book/exercises/one/a.yaml", &format!("id: a\nkind: bite\nposition: 2x3\n{texts}"));
    book.add("week.yaml", "title: Week\ninstructions: In $\\R$.\nexercises: [a]");
    book.add("class.csv", "id,name\n1,Pat Sample\n");
    let page = book.page();
    assert!(page.contains("On ℝ²") && page.contains("ℝ</mi>"), "{page}");
    for (command, file) in [
        ("lint week.yaml book/exercises", None),
        ("assign week.yaml --roster class.csv --out week", Some("week/worksheets.html")),
        ("export week.yaml --format moodle --out week.txt", Some("week.txt")),
    ] {
        let said = run(chomp(&command.split(' ').collect::<Vec<_>>()).current_dir(book.root()));
        assert_eq!(said.status, 0, "{said:?}");
        let written = file.map(|file| fs::read_to_string(book.root().join(file)).unwrap());
        assert!(written.is_none_or(|text| text.contains("ℝ</mi>")), "{command}");
    }
}

#[test]
fn one_mistake_in_a_formula_is_one_error_at_its_line() {
    for (settings, text, place) in [
        ("", "$$\na\n\\nosuch \\label{a}\n$$\n\n\\eqref{a}", "one.md:3: "),
        ("", "$$\na\n\n\\le b\n$$\nSo $c$ and\n$$d$$", "one.md:1: "),
        ("", "```chomp-board\nposition: 2x3\ncaption: $$a \\label{a}$$\n```", "one.md:1: "),
        ("[preprocessor.chomp.macros]\na = 'x'\nb = '\\nosuch'", "$\\b$\n$\\b$", "book.toml:7: "),
    ] {
        let book = TinyBook::new(text);
        book.configure(settings);
        let error = book.build().err;
        assert!(error.contains(place) && !error.trim().contains("\n\n"), "{text}: {error}");
    }
}
