//! An assignment's Markdown as HTML, with its mathematics and computed values.

use std::cell::RefCell;
use std::convert::Infallible;

use chomp_course::Course;
use chomp_exercises::Exercise;
use chomp_text::markdown::{self, For};
use chomp_text::math::Typesetter;
use chomp_text::pictures::addresses;

use super::Assignment;

/// Turns a computed value of the book, such as `chomp:games 4x7`, into HTML.
pub type Value = fn(code: &str, course: &Course) -> Result<String, String>;

/// Stands for a value or a picture, where only the words around it are compared.
const GAP: &str = "\u{fffc}";

pub(super) struct Prose<'a> {
    pub course: &'a Course,
    pub value: Value,
    /// The newest first. A text whose value has become false stays as one of these has it.
    pub handed_out: &'a [Assignment],
    /// One for each text that stayed so.
    pub warnings: RefCell<Vec<String>>,
}

impl Prose<'_> {
    pub(super) fn of_instructions(&self, text: &str) -> Result<String, String> {
        let earlier = self.handed_out.iter().map(|edition| edition.instructions.clone());
        self.typeset(text, "the instructions", earlier, &mut self.typesetters())
    }

    pub(super) fn of_exercise(&self, exercise: &Exercise) -> Result<Exercise, String> {
        let earlier = self.handed_out.iter().filter_map(|edition| edition.part(&exercise.id));
        let mut earlier: Vec<_> = earlier.map(|part| texts(&part.exercise).into_iter()).collect();
        let mut typesetters = self.typesetters();
        exercise.map_text(|text| {
            let same_place: Vec<_> = earlier.iter_mut().filter_map(Iterator::next).collect();
            self.typeset(text, &exercise.id, same_place.into_iter(), &mut typesetters)
        })
    }

    /// One for a text with its values, and one for it with gaps, since each counts equations.
    fn typesetters(&self) -> [Typesetter; 2] {
        [(); 2].map(|()| self.course.settings.typesetter())
    }

    fn typeset(
        &self,
        text: &str,
        place: &str,
        mut earlier: impl Iterator<Item = String>,
        [with_values, with_gaps]: &mut [Typesetter; 2],
    ) -> Result<String, String> {
        let typeset = markdown::render_with(text, For::Class, with_values, |code| {
            let value = code.starts_with("chomp:").then(|| (self.value)(code, self.course));
            // `chomp: command not found` is plain code.
            value.filter(|value| value.is_ok() || markdown::is_value(code))
        });
        let gap = |code: &str| markdown::is_value(code).then(|| Ok(GAP.into()));
        let words = markdown::render_with(text, For::Class, with_gaps, gap)?;
        typeset.or_else(|why| {
            let words = addresses(&words).fold(words.clone(), |all, it| all.replace(it, GAP));
            let marked =
                markdown::in_language(words.clone(), self.course.settings.other_language());
            let kept = earlier
                .find(|html| has_pieces(html, &words) || has_pieces(html, &marked))
                .ok_or(why.clone())?;
            let warning = format!("{place}: {why}; the text is kept as the class was given it");
            self.warnings.borrow_mut().push(warning);
            Ok(kept)
        })
    }
}

fn texts(exercise: &Exercise) -> Vec<String> {
    let mut texts = Vec::new();
    let Ok(_) = exercise.map_text(|text| {
        texts.push(text.to_owned());
        Ok::<_, Infallible>(String::new())
    });
    texts
}

/// Whether the HTML has all that stands between the gaps, in order.
fn has_pieces(html: &str, words: &str) -> bool {
    words.split(GAP).try_fold(html, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}
