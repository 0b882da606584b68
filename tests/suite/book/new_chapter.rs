//! The chapter in `docs/authors/chapters.md`, added to a course just as the page says.

use std::fs;

use crate::support::TinyBook;

const GUIDE: &str = include_str!("../../../docs/authors/chapters.md");

/// The text inside each fence that opens with `fence`.
fn fenced(fence: &str) -> String {
    let close = format!("\n{}\n", fence.trim_end_matches(char::is_alphabetic));
    let inside = |rest: &str| format!("{}\n\n", rest.split_once(&close).unwrap().0);
    GUIDE.split(&format!("\n{fence}\n")).skip(1).map(inside).collect()
}

#[test]
fn the_guides_chapter_builds_with_its_cell_figure_and_exercise() {
    let book = TinyBook::new(&fenced("````markdown"));
    for (path, fence) in
        [("examples/corner.rs", "```rust"), ("book/exercises/one/10.yaml", "```yaml")]
    {
        let path = book.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, fenced(fence)).unwrap();
    }
    let page = book.page();
    for part in ["e2 leaves 5,4", "chomp-figure", r#"data-id="answer-the-corner""#, "<math>"] {
        assert!(page.contains(part), "no {part} in {page}");
    }
}
