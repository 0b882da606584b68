//! The preprocessor and `chomp build`, on tiny books.

use std::{fs, process::Command};

use crate::support::{TinyBook, chomp, run, run_typing};

const BOARD: &str = "```chomp-board\nposition: 7,7,3,3\n```\n";
const HOOK: &str = r#"data-position="7,7,3,3""#;

/// The error for a chapter whose third line is the first of `text`.
fn error(text: &str) -> String {
    let said = TinyBook::new(&format!("# One\n\n{text}")).build();
    assert_eq!((said.status, said.out.as_str()), (1, ""), "{text}");
    said.err
}

#[test]
fn directives_values_and_mathematics_become_html() {
    let text = "There are `chomp:games 3x4` games; $a_1 * b_2 * c'$ holds.\n\n";
    let page = TinyBook::new(&format!("{text}{BOARD}*Next* line.")).page();
    assert!(page.contains(">13,972<") && page.contains(HOOK), "{page}");
    assert!(page.contains("<math><msub><mi>a</mi><mn>1</mn></msub>"));
    assert_eq!(page.matches("<em>").count(), 1, "only the text after the board is emphasised");
}

#[test]
fn a_formula_is_tied_to_the_punctuation_after_it() {
    let page = TinyBook::new("If $a$, then $b$ holds.").page();
    let tied = r#"If <span class="chomp-tied"><math><mi>a</mi></math>,</span> then <math>"#;
    assert!(page.contains(tied), "{page}");
}

#[test]
fn a_formula_is_tied_to_its_quotation_marks_which_still_curl() {
    let page = TinyBook::new(r#"Read "$a$ or $b$", not \($c$ alone."#).page();
    let tied = concat!(
        r#"Read <span class="chomp-tied">“<math><mi>a</mi></math></span> or "#,
        r#"<span class="chomp-tied"><math><mi>b</mi></math>”,</span> not (<math>"#,
    );
    assert!(page.contains(tied), "{page}");
}

#[test]
fn a_tied_formula_may_fill_a_link() {
    let page = TinyBook::new("See [($a$)](one.md) now.").page();
    let tied = r#"<span class="chomp-tied">(<math><mi>a</mi></math>)</span></a> now."#;
    assert!(page.contains(tied), "{page}");
}

#[test]
fn a_directive_stays_inside_its_quotation_or_list() {
    let nested = |prefix: &str| BOARD.lines().map(|l| format!("{prefix}{l}\n")).collect::<String>();
    let page = TinyBook::new(&format!("{}> *after*\n", nested("> "))).page();
    assert!(page.contains(HOOK) && page.contains("<em>after</em></p>\n</blockquote>"), "{page}");
    assert_eq!(page.matches("<blockquote>").count(), 1);
    let page = TinyBook::new(&format!("1. one\n\n{}2. two\n", nested("   "))).page();
    assert!(page.contains(HOOK) && page.matches("<ol").count() == 1, "{page}");
}

#[test]
fn values_and_mathematics_work_in_a_summary() {
    let page =
        TinyBook::new("<details>\n<summary>$n$ or `chomp:games 2x3`?</summary>\n</details>").page();
    assert!(page.contains("<mi>n</mi>") && page.contains(">24<"), "{page}");
}

#[test]
fn shown_directives_stay_text() {
    let text = format!("````markdown\n{BOARD}````\n\n`` `chomp:games 2x2` `` and `$x$` cost \\$5.");
    let page = TinyBook::new(&text).page();
    assert!(page.contains("```chomp-board") && page.contains("`chomp:games 2x2`"), "{page}");
    assert!(!page.contains(HOOK) && !page.contains("<math"));
}

#[test]
fn crlf_and_a_bom_change_nothing() {
    let text = format!("# One\n\n{BOARD}\n$$\nx^2\n$$\n\nand `chomp:games 2x2`.\n");
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(TinyBook::new(&saved).page(), TinyBook::new(&text).page());
    assert_eq!(TinyBook::new(&text.replace('\n', "\r")).page(), TinyBook::new(&text).page());
}

#[test]
fn a_pasted_no_break_space_in_a_value_is_a_space() {
    assert!(TinyBook::new("`chomp:after\u{a0}4x7\u{a0}d3`").page().contains("7,7,3,3"));
}

#[test]
fn each_fault_names_its_file_line_and_cause() {
    let huge = format!("```chomp-board\nposition: {}\n```", "[".repeat(100_000));
    for (text, line, cause) in [
        ("```chomp-bord\n```", 3, "did you mean `chomp-board`"),
        ("```chmop-board\n```", 3, "did you mean `chomp-board`"),
        ("```chomp-board\nposition: 2x2\nbyte: b2\n```", 5, "did you mean `bite`"),
        ("```chomp-board\nbite: b2\nposition: 2,3\n```", 5, "row 2 is longer"),
        ("```chomp-board\nposition: 0x5\n```", 4, "at least one square"),
        ("```chomp-board\n\tposition: 2x2\n```", 4, "tab"),
        ("```chomp-board\nposition: 2x2\nbite: c3\n```", 3, "c3"),
        ("```chomp-board\n```", 3, "`position` is missing"),
        (&huge, 3, "limited to"),
        ("```chomp-cell\nexample: rulse\n```", 3, "did you mean `rules`"),
        ("```chomp-cell\nexample: rules\nanchor: nowhere\n```", 3, "anchor `nowhere`"),
        ("<div>\n```chomp-board\n```\n</div>", 4, "blank line"),
        ("a\n`chomp:gams 2x2`", 4, "did you mean `games`"),
        ("`chmop:games 2x2`", 3, "starts with `chomp:`"),
        ("`chomp:winning-bites 2,1`", 3, "no winning bite"),
        ("a\nb $\\nosuch$", 4, "cannot read the formula"),
        ("a\n$$\\begin{aligned}a \\over 2 &= b\\end{aligned}$$", 4, "would reach past `&`"),
        ("[a](two.md)", 3, "broken link `two.md`"),
        ("[a](one.md#on)", 3, "did you mean `one`"),
        ("![a](missing.png)", 3, "broken link"),
        ("[a](/one.md)", 3, "starts with `/`"),
        ("[a][nowhere]", 3, "not defined"),
        ("```chomp-board\nposition: 2x2\ncaption: See [a](#nowhere).\n```", 3, "broken link"),
        ("{{#include missing.rs}}", 3, "cannot include"),
        ("{{#include SUMMARY.md:part}}", 3, "no anchor `part`"),
    ] {
        let error = error(text);
        let place = format!("book/chapters/one.md:{line}: ");
        assert!(error.contains(&place) && error.contains(cause), "{text:.80}\n{error}");
    }
}

#[test]
fn a_directive_reads_a_value_as_an_exercise_does() {
    let typed = ["[7,7,3,3]", "{7, 7, 3, 3}", "“7,7,3,3”\nnames: Yes\nsize: Large"];
    let boards = typed.map(|typed| BOARD.replace("7,7,3,3", typed)).concat();
    assert_eq!(TinyBook::new(&boards).page().matches(HOOK).count(), 3);
}

#[test]
fn all_faults_are_listed_at_the_lines_as_written() {
    let error = error("{{#include SUMMARY.md}}\n\n`chomp:nothing`\n\n[a](b.md)");
    assert!(error.contains("one.md:5: ") && error.contains("one.md:7: "), "{error}");
}

#[test]
fn good_links_pass() {
    let text = "# A `b2`, then?\n\n# A `b2`, then?\n\nStep\n: A shape.\n\n<a id=\"x\"></a>\n\
                [a](#a-b2-then) [b](./one.html#a-b2-then-1) [c](one.md#step) [d](#x)";
    let page = TinyBook::new(text).page();
    for id in ["a-b2-then", "a-b2-then-1", "step", "x"] {
        assert!(page.contains(&format!("id=\"{id}\"")), "mdBook makes no `{id}`");
    }
}

#[test]
fn the_poison_can_be_drawn_the_other_way_up() {
    let book = TinyBook::new(BOARD);
    let usual = book.page();
    book.configure("poison = \"bottom-left\"");
    assert!(book.page().contains("bottom-left") && !usual.contains("bottom-left"));
    book.configure("poison = \"middle\"");
    assert!(book.build().err.contains("book.toml:5: `poison`"));
}

#[test]
fn another_mdbook_version_is_named() {
    let call = br#"[{"mdbook_version": "0.4.52", "root": "."}, {"sections": []}]"#;
    for mut preprocessor in
        [chomp(&["preprocess"]), Command::new(env!("CARGO_BIN_EXE_mdbook-chomp"))]
    {
        let said = run_typing(&mut preprocessor, call);
        assert!(
            said.status == 1 && said.err.contains("needs mdBook 0.5, and this is mdBook 0.4.52")
        );
        assert_eq!(run(preprocessor.args(["supports", "html"])).status, 0);
    }
}

#[test]
fn stock_mdbook_waits_for_the_preprocessor_alone() {
    let used = |options: &str| {
        let tree = format!("tree --offline --package chomp --edges normal --prefix none {options}");
        run(Command::new(env!("CARGO")).args(tree.split_whitespace())).out
    };
    let light = used("--no-default-features --depth 1");
    assert_eq!(light.lines().count(), 2, "all but chomp-book belong to `command`:\n{light}");
    assert!(
        used("").contains("mdbook-html") && !used("--no-default-features").contains("mdbook-html")
    );
}

#[test]
fn a_build_replaces_only_its_own_files() {
    let book = TinyBook::new("First");
    let (picture, site) = (book.root().join("book/chapters/old.svg"), book.root().join("site"));
    fs::write(&picture, "").unwrap();
    assert!(book.page().contains("First") && site.join("old.svg").exists());

    fs::remove_file(picture).unwrap();
    book.write("Second");
    assert!(book.page().contains("Second") && !site.join("old.svg").exists());

    book.write("`chomp:broken`");
    assert_eq!(book.build().status, 1);
    book.write("Third");
    fs::write(site.join("thesis.txt"), "mine").unwrap();
    let said = book.build();
    assert!(said.status == 1 && said.err.contains("thesis.txt"), "{said:?}");
    assert_eq!(fs::read_to_string(site.join("thesis.txt")).unwrap(), "mine");
    assert!(fs::read_to_string(site.join("one.html")).unwrap().contains("Second"));
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let book = TinyBook::new("Text");
    for out in ["book.toml", "book.toml/site"] {
        let said = run(chomp(&["build", "--out", out]).current_dir(book.root()));
        assert!(said.status == 1 && said.err.contains(out), "{said:?}");
    }
}
