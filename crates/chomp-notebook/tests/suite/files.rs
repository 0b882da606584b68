//! A notebook as a Markdown file.

use chomp_notebook::CellKind::{self, Note, Rust};
use chomp_notebook::{Cell, MAX_BYTES, MAX_CELLS, Notebook};

const FIXTURE: &str = include_str!("../fixtures/version-1.md");

fn contents(notebook: &Notebook) -> Vec<(CellKind, &str)> {
    notebook.cells.iter().map(|cell| (cell.kind, &*cell.text)).collect()
}

fn refusal(text: &str) -> String {
    Notebook::read("n.md", text).unwrap_err().to_string()
}

#[test]
fn version_1_reads_and_is_written_back_unchanged() {
    let notebook = Notebook::read("n.md", FIXTURE).unwrap();
    let list =
        "A second note.\n\n- A fence inside a list is no cell:\n\n  ```rust\n  panic!();\n  ```";
    let expected = [
        (Note, "# Steps, *again*\n\nA note with $n^2$."),
        (Note, list),
        (Rust, "let board = Position::rectangle(2, 3);"),
        (Rust, "// ```\nprintln!(\"{board}\");"),
        (Rust, ""),
        (Note, "A note with a fence of its own:\n\n```rust\npanic!();"),
    ];
    assert_eq!(contents(&notebook), expected);
    assert_eq!(notebook.title(), "Steps, again");
    assert_eq!(notebook.write(), FIXTURE);
}

#[test]
fn a_file_from_windows_reads_the_same() {
    let marked = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &wide] {
        let text = chomp_text::decode(bytes, None).unwrap();
        assert_eq!(Notebook::read("n.md", &text).unwrap().write(), FIXTURE);
    }
}

#[test]
fn fences_are_read_as_people_type_them() {
    for text in ["~~~rust\nx\n~~~", "``` Rust,editable\nx\n`````  \n", "  ```rust\n  x\n  ```\n"] {
        assert_eq!(contents(&Notebook::read("n.md", text).unwrap()), [(Rust, "x")], "{text}");
    }
    for text in ["```rusty\nx\n```", "> ```rust\n> x\n> ```", "````\n```rust\nx\n```\n````"] {
        assert_eq!(contents(&Notebook::read("n.md", text).unwrap()), [(Note, text)]);
    }
}

#[test]
fn any_notebook_survives_its_file() {
    const PIECES: [&str; 28] = [
        "```",
        "```rust",
        "````",
        "~~~",
        "~~~rust",
        "```note",
        "`",
        "\n",
        "\n",
        "\n",
        "\n\n",
        "x",
        "  ",
        "    ",
        "\t",
        "- ",
        "> ",
        "<!--",
        "-->",
        "<!-- note -->",
        "<!-- notebook 2 -->",
        "<pre>",
        "<div>",
        "$$",
        ": ",
        "[a]: b",
        "[^a]: ",
        "é",
    ];
    let mut random = fastrand::Rng::with_seed(12);
    for _ in 0..3000 {
        let cells = (0..random.usize(..5)).map(|_| {
            let pieces = (0..random.usize(..8)).map(|_| PIECES[random.usize(..PIECES.len())]);
            let text: String = pieces.collect();
            if random.bool() { Cell::new(Rust, text) } else { Cell::new(Note, text.trim()) }
        });
        let notebook = Notebook::new(cells);
        let file = notebook.write();
        let read = Notebook::read("n.md", &file).unwrap_or_else(|why| panic!("{file:?}: {why}"));
        assert_eq!(contents(&read), contents(&notebook), "{file:?}");
    }
}

#[test]
fn a_damaged_file_is_refused_at_its_line() {
    for end in ["```rust", "```rust\n", "```rust\nlet x", "````rust\nx\n```\n"] {
        assert!(refusal(&format!("# T\n\n{end}")).starts_with("n.md:3: this cell has no closing"));
    }
    assert!(refusal("<!-- notebook 2 -->\n").contains("a later version"));
    assert!(refusal(r#"{"cells": [{"cell_type": "code"}]}"#).contains("Jupyter"));
}

#[test]
fn the_limits_are_told_in_words() {
    let cells = |count| "```rust\n```\n".repeat(count);
    assert!(Notebook::read("n.md", &cells(MAX_CELLS)).is_ok());
    assert!(refusal(&cells(MAX_CELLS + 1)).contains("has 101 cells, and the limit is 100"));
    assert!(Notebook::read("n.md", &"x".repeat(MAX_BYTES)).is_ok());
    assert!(refusal(&"x".repeat(MAX_BYTES + 1)).contains("81 KB of text, and the limit is 80 KB"));
}

#[test]
fn a_rust_file_is_one_cell() {
    let notebook = Notebook::read("lab/my_bot.rs", "fn main() {}\n").unwrap();
    assert_eq!(contents(&notebook), [(Note, "# `my_bot.rs`"), (Rust, "fn main() {}")]);
    assert_eq!(notebook.title(), "my_bot.rs");
}
