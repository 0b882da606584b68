//! The mdBook preprocessor of the Chomp course.
//!
//! It replaces three things in each chapter with HTML that the course's own Rust computes:
//! fenced directives (`chomp-board`), inline values (`chomp:games 4x7`) and mathematics.

mod block;
mod chapter;
mod chapter_numbers;
mod class_folders;
mod contents;
mod directives;
mod engine;
#[cfg(feature = "site")]
mod front_page;
mod html;
mod includes;
mod links;
mod memory;
mod old_engine;
mod page;
mod pointing;
mod preprocessor;
mod scan;
#[cfg(feature = "site")]
mod site;
#[cfg(feature = "site")]
mod sources;
mod summary;
mod values;

use chomp_text::plain;
pub use class_folders::is_class_folder;
pub use preprocessor::preprocess;
#[cfg(feature = "site")]
pub use {directives::printed_exercises, site::Site, sources::sources};

/// An inline value such as `chomp:games 4x7` as HTML, for text shown outside the book.
///
/// Nothing marks it as computed: among options, that would point to the right one.
pub fn value(code: &str, course: &chomp_course::Course) -> anyhow::Result<String> {
    let mut page = page::Page::new(course.clone());
    #[cfg(feature = "site")]
    if code.starts_with("chomp:chapter") {
        page.contents = Site::load(course)?.contents();
    }
    values::compute(code, &mut page).map(String::from)
}
