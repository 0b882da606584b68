//! What authors really type: names, folders, formulas and slips.

use crate::support::{TinyBook, chomp, run};

const SUMMARY: &str = "book/chapters/SUMMARY.md";
const EXERCISES: &str = "\n\n```chomp-exercises\n```\n";

fn exercise(id: &str) -> String {
    format!("{{ id: {id}, kind: bite, position: 2x3 }}")
}

#[test]
fn a_formula_stays_whole_wherever_text_may_stand() {
    let cases = [
        "$$\na\n+ b\n=\nc\n$$",
        "$$a\n- b\n> c\n$$",
        "> $$\n> a\n> + b\n> $$",
        "1. So\n   $$\n   a\n   + b\n   $$",
        "So $a\n+ b$ holds",
        "<div>\n$$\na\n+ b\n$$\n</div>",
        "| n | m |\n|---|---|\n| $|a| + b$ | end |",
        "Note[^n]\n\n[^n]: $a + b$",
        "Term $a + b$\n: Meaning",
        "## [$a + b$](one.md)",
    ];
    let page = TinyBook::new(&cases.join("\n\n<!-- case -->\n\n")).page();
    let page = &page[page.rfind("</noscript>").unwrap()..];
    assert_eq!(page.matches("<mi>b</mi>").count(), cases.len(), "{page}");
    assert_eq!(page.matches("<mo>&gt;</mo>").count(), 1, "a quotation's marks are no signs");
    assert!(
        !page.contains('$') && !page.contains("<ul") && page.contains("<td>end</td>"),
        "{page}"
    );
}

#[test]
fn a_formula_stays_whole_in_an_exercise() {
    let book = TinyBook::new(EXERCISES);
    let prompt = "prompt: |\n  For $3-$5:\n  $$\n  a\n  + b\n  =\n  c\n  $$";
    book.add("book/exercises/one/a.yaml", &format!("id: a\nkind: bite\nposition: 2x3\n{prompt}"));
    let page = book.page();
    assert!(page.contains("<p>For $3-$5:") && page.contains("<mi>b</mi><mo>=</mo>"), "{page}");
}

#[test]
fn prices_are_as_typed() {
    let prices = "A bar costs $3-$5, $4/$6 or US$3-US$5, and $2 or $7.";
    let lists = "\n\n- $3 each\n- or 4$\n\n1. $3 each\n2. or 4$\n\n# US$5\nor 4$\n\n$$$";
    let page =
        TinyBook::new(&format!("{prices} So $2n$ do.\n\n|a|b|\n|-|-|\n|$3|$5|{lists}")).page();
    assert!(page.contains(prices) && page.contains("<td>$5</td>"), "{page}");
    assert_eq!(page.matches("<math").count(), 1);
}

#[test]
fn formulas_read_as_text_in_titles_and_descriptions() {
    let book = TinyBook::new("![An $n^2$ bar](bar.svg)");
    book.add("book/chapters/bar.svg", "");
    book.add(SUMMARY, "# S\n\n# Part $k_1$\n\n- [On $2 \\times n^2$, $\\frac{a+b}{2}$](one.md)");
    assert!(book.page().contains(r#"alt="An n² bar""#));
    let read = |file| std::fs::read_to_string(book.root().join("site").join(file)).unwrap();
    assert!(read("one.html").contains("<title>On 2 × n², (a + b)/2"), "{}", read("toc.html"));
    assert!(read("toc.html").contains("On 2 × n²") && read("toc.html").contains("Part k₁"));
}

#[test]
fn a_chapter_is_known_by_its_whole_path_under_any_name() {
    let names =
        ["thin.md", "unit/thin.md", "unit/README.md", "1.2 café & co.md", "deep/a.markdown"];
    let pages = ["thin", "unit/thin", "unit/index", "1.2 café & co", "deep/a"];
    let links: String = names.iter().map(|name| format!("[chapter 0](<{name}#top>) ")).collect();
    let book = TinyBook::new(&format!(
        "{links}[x](1.2%20caf%C3%A9%20&%20co.md)\n\n```chomp-progress\n```"
    ));
    let lines: String = names.iter().map(|name| format!("- [T](<{name}>)\n")).collect();
    book.add(SUMMARY, &format!("- [One](./one.md)\n{lines}"));
    for (index, name) in names.iter().enumerate() {
        book.add(&format!("book/chapters/{name}"), &format!("# Top\n\n[Up](#top){EXERCISES}"));
        let folder = name.rsplit_once('.').unwrap().0;
        book.add(&format!("book/exercises/{folder}/a.yaml"), &exercise(&format!("e{index}")));
    }
    assert_eq!(book.build().err, "");
    let first =
        book.built("one.html").replace("%20", " ").replace("%C3%A9", "é").replace("&amp;", "&");
    for (index, page) in pages.iter().enumerate() {
        let html = book.built(&format!("{page}.html"));
        assert!(html.contains(&format!(r#"id="exercise-e{index}""#)), "{page}");
        assert_eq!(html.matches(" data-id=").count(), 1, "{page}");
        assert!(
            first.contains(&format!(r#"href="{page}.html#top">chapter {}<"#, index + 2)),
            "{first}"
        );
    }
    assert_eq!(first.matches(">1 exercise<").count(), names.len());
}

#[test]
fn a_chapter_in_a_folder_keeps_the_exercises_under_its_name_alone() {
    let book = TinyBook::new("");
    book.add(SUMMARY, "- [One](one.md)\n- [Two](unit/two.md)");
    book.add("book/chapters/unit/two.md", EXERCISES);
    book.add("book/exercises/two/more/a.yaml", &exercise("a"));
    assert_eq!(book.build().err, "");
    assert!(book.built("unit/two.html").contains(r#"data-id="a""#));
}

#[cfg(unix)]
#[test]
fn an_editors_lock_is_passed_over() {
    let book = TinyBook::new(EXERCISES);
    let pictures = ["a.svg", "in/b.svg", "z.svg"];
    pictures.iter().for_each(|name| book.add(&format!("book/chapters/{name}"), ""));
    book.add("book/exercises/one/a.yaml", &exercise("a"));
    for lock in ["chapters/.#one.md", "chapters/in/.#b.svg", "exercises/one/.#a.yaml"] {
        std::os::unix::fs::symlink("me@here.1", book.root().join("book").join(lock)).unwrap();
    }
    assert!(book.page().contains(r#"data-id="a""#));
    assert!(pictures.iter().all(|name| book.root().join("site").join(name).is_file()));
}

#[test]
fn a_slip_in_the_summary_is_an_error_at_its_line() {
    let book = TinyBook::new("");
    book.configure("[build]\ncreate-missing = false");
    book.add("book/chapters/two.md", "");
    book.add("book/chapters/one.txt", "");
    for (line, cause) in [
        ("- [A](/etc/one.md)", "outside the chapters' folder"),
        ("- [A](../one.md)", "outside the chapters' folder"),
        ("- [A](two.md#part)", "with no `#`"),
        ("- [A](tow.md)", "cannot read the chapter `tow.md`"),
        ("- [A](one.txt)", "already makes the page one.html"),
        ("- [$\\nosuch$](two.md)", "cannot read the formula"),
        ("[A](a b.md)", "is not a link"),
    ] {
        book.add(SUMMARY, &format!("- [One](one.md)\n\n{line}\n"));
        let said = book.build();
        assert!(said.status == 1 && said.err.contains(cause), "{line}: {said:?}");
        assert!(said.err.contains("book/chapters/SUMMARY.md:3: "), "{said:?}");
    }
}

#[test]
fn an_unclosed_formula_or_a_huge_count_is_an_error_at_its_line() {
    for (text, cause) in [
        ("$$\na\n\nb\n$$", "is not closed"),
        ("`chomp:games 10000x10000`", "limited to"),
        ("`chomp:memo-solved 1x10000`", "limited to"),
        ("`chomp:positions 10000x10000`", "limited to"),
        ("`chomp:chapter on.md`", "`one.md`"),
    ] {
        let said = TinyBook::new(&format!("# One\n\n{text}")).build();
        assert!(said.err.contains("one.md:3: ") && said.err.contains(cause), "{text}: {said:?}");
    }
}

#[test]
fn the_shortest_settings_give_a_live_book() {
    let book = TinyBook::new("");
    book.add("book.toml", "[book]\n[preprocessor.chomp]");
    book.add("src/SUMMARY.md", "- [One](one.md)");
    book.add("src/one.md", "{{#include part.md}}");
    book.add("src/part.md", "```chomp-play\nposition: 2x3\n```");
    let page = book.page();
    assert!(page.contains("data-widget=") && page.contains("chomp-engine"), "{page}");
    assert!(book.root().join("site/chomp-engine/chomp.wasm").is_file());
}

#[test]
fn a_fault_in_an_exercise_has_its_own_file_and_line() {
    let book = TinyBook::new(EXERCISES);
    for rest in ["position: 2,3", "prompt: See [a](b.md).", "hint: See [a](b.md)."] {
        let board = if rest.starts_with("position") { "" } else { "position: 2x3" };
        book.add("book/exercises/one/a.yaml", &format!("id: a\nkind: bite\n{rest}\n{board}"));
        let error = book.build().err;
        assert!(error.contains("book/exercises/one/a.yaml:3:"), "{error}");
        assert!(!error.contains("one.md:") && !error.contains("no exercises"), "{error}");
    }
}

#[test]
fn a_family_is_as_broad_as_the_shapes_that_can_belong_to_it() {
    let book = TinyBook::new("");
    book.add("a.yaml", "id: a\nkind: classify\nfamily: { rows: 9, columns: 9, size: 79..81 }");
    let said = run(chomp(&["lint", "a.yaml"]).current_dir(book.root()));
    assert_eq!(said.status, 0, "{said:?}");
}
