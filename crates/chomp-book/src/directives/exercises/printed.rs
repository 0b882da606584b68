//! The exercises that the book prints. Any reader can see their keys and solutions.

use chomp_course::Course;
use chomp_exercises::Exercise;

use super::{shelf::Shelf, single};
use crate::scan::{self, Part};
use crate::{Site, block::Block, page::Page};

/// Those that a chapter in `SUMMARY.md` shows. A book with faults prints none.
pub fn printed_exercises(course: &Course) -> Vec<Exercise> {
    let (Ok(site), mut page) = (Site::load(course), Page::new(course.clone())) else {
        return Vec::new();
    };
    page.contents = site.contents();
    let Ok(shelf) = Shelf::of(&mut page) else { return Vec::new() };
    let (mut chapters, mut ids) = (Vec::new(), Vec::new());
    for chapter in &page.contents.chapters {
        let text = std::fs::read_to_string(course.chapters.join(&chapter.file));
        for (_, part) in scan::parts(&text.unwrap_or_default(), &page.typesetter) {
            match part {
                Part::Directive { name, .. } if name == "chomp-exercises" => {
                    chapters.push(crate::contents::key(&chapter.path));
                }
                Part::Directive { name, body } if name == "chomp-exercise" => {
                    ids.extend(Block::new(&body).parse().map(|body: single::Body| body.id));
                }
                _ => {}
            }
        }
    }
    let all = shelf.exercises.iter();
    let printed =
        all.filter(|filed| chapters.contains(&filed.chapter) || ids.contains(&filed.exercise.id));
    printed.map(|filed| filed.exercise.clone()).collect()
}
