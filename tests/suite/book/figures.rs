//! The directives and values of the figures, as an author types them.

use std::fs;

use crate::support::TinyBook;

fn directive(name: &str, body: &str) -> String {
    format!("```chomp-{name}\n{body}\n```\n\n")
}

fn with_table(chapter: &str, table: &[u8]) -> TinyBook {
    let book = TinyBook::new(chapter);
    fs::create_dir_all(book.root().join("book/data")).unwrap();
    fs::write(book.root().join("book/data/openings-2x3.tsv"), table).unwrap();
    book
}

#[test]
fn a_figure_has_axis_titles_a_description_and_a_caption() {
    let page =
        TinyBook::new(&directive("figure", "name: two-rows\nsize: 3\ncaption: Mine.")).page();
    for part in ["chomp-figure", ">length of the other row</div>", "1 and 0; 2 and 1", "Mine."] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn each_slip_is_named() {
    let slips = [
        (directive("figure", "name: two-row"), "did you mean `two-rows`"),
        (directive("figure", "name: grundy\nsize: 500"), "from 2 to 10, not 500"),
        (directive("three-rows", "third: 201"), "from 0 to 200, not 201"),
        (directive("sieve", "position: 100x100"), "room for 70 positions"),
        (directive("divisors", "number: 210"), "more than three prime factors"),
        (directive("divisors", "number: 72\nname: 5"), "must divide 72"),
        (directive("divisors", "number: 0"), "from 2 to 9999, not 0"),
        (directive("atlas", "table: 5x5"), "`chomp openings 5 5 > book/data/openings-5x5.tsv`"),
        ("`chomp:shorter-rows 3 1`\n\n".into(), "no listed P-position"),
        ("`chomp:third-row three`\n\n".into(), "whole numbers"),
        ("`chomp:grundy 50x50`\n\n".into(), "at most 100 squares"),
        ("`chomp:divisor-openings 30`\n\n".into(), "other than 2 and 3"),
    ];
    let said = TinyBook::new(&slips.iter().map(|slip| slip.0.as_str()).collect::<String>()).build();
    assert_eq!(said.status, 1);
    for (_, message) in slips {
        assert!(said.err.contains(message), "{message}\n{}", said.err);
    }
}

#[test]
fn values_are_the_published_ones() {
    let values = [
        ("first-period", "120"),
        ("opening-widths 2 5", "1, 3, 4, 6, 8"),
        ("opening-width 3 10", "23"),
        ("shorter-rows 4 3", "<code>7,4,3</code>"),
        ("third-row 1", "<code>3,1,1</code>\u{2002}<code>2,2,1</code>"),
        ("repeating-overhangs 5", "4"),
        ("overhang 4 3", "3"),
        // From 5,4 and 6,4,2; from 6,3,3; from 4,2,2.
        ("ruled-out 4 3 1", "1, 2"),
        ("ruled-out 4 3 2", "2"),
        ("ruled-out 4 3 3", "0"),
        ("grundy 3x4", "9"),
        ("divisor-openings 1296", "6"),
    ];
    let chapter: String = values.iter().map(|(value, _)| format!("`chomp:{value}`\n\n")).collect();
    let page = TinyBook::new(&chapter).page();
    // A name carries the picture that it points at, in attributes that end with its tag.
    let bare = |part: &str| part.split_once("\">").map_or(part, |(_, rest)| rest).to_owned();
    let page = page.split("<code data-lights").map(bare).collect::<Vec<_>>().join("<code>");
    for (value, expected) in values {
        assert!(page.contains(&format!(">{expected}</span>")), "{value}\n{page}");
    }
}

#[test]
fn the_notches_hold_just_the_squares_that_one_bite_could_have_taken() {
    let bar = chomp_core::Position::rectangle(4, 6);
    for rows in ["4,2,2", "1", "6,6,3,1", "5,4,3,2"] {
        let body = format!("position: {rows}\non: 4x6\nmark: notches");
        let page = TinyBook::new(&directive("board", &body)).page();
        let position: chomp_core::Position = rows.parse().unwrap();
        let leads_here =
            |from: &chomp_core::Position| from.bites().any(|bite| from.after(bite) == position);
        let before: Vec<_> = bar.reachable().filter(leads_here).collect();
        for square in bar.bites().filter(|&square| !position.contains(square)) {
            let could = before.iter().any(|from| from.contains(square));
            assert_eq!(page.contains(&format!(" {square}: ")), could, "{square} of {rows}");
        }
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let page = |table: &[u8]| with_table(&directive("atlas", "table: 2x3"), table).page();
    let clean = page(b"# rows\n2\t2\tb2\n2\t3\tc2\n");
    assert_eq!(page(b"\xef\xbb\xbf# rows\r\n2\t2\tb2\r\n\r\n2  3  C2"), clean);
    // What `>` writes in Windows PowerShell.
    let wide = "\u{feff}2\t2\tb2\r\n2\t3\tc2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(page(&wide.collect::<Vec<_>>()), clean);
}

#[test]
fn a_damaged_table_is_refused_with_its_line() {
    let damaged: [(&[u8], &str); 4] = [
        (b"2\t2\tb2\n2\t3\tz9\n", "openings-2x3.tsv:2: there is no chocolate at z9"),
        (b"2\t2\n", "openings-2x3.tsv:1: expected at least one winning bite"),
        (b"2\tb2\n", "openings-2x3.tsv:1: expected rows and columns"),
        (b"2\t2\tb2\n", "must list every board in order"),
    ];
    for (table, message) in damaged {
        let said = with_table(&directive("atlas", "table: 2x3"), table).build();
        assert!(said.status == 1 && said.err.contains(message), "{}", said.err);
    }
}
