//! One exercise on a page: a heading that stays, above a printed question that script replaces.

use anyhow::Result;
use chomp_exercises::{Difficulty, Exercise, GENERATOR};
use chomp_text::Faults;
use chomp_text::pictures::{self, Pictures};
use maud::{Markup, html};
use serde_json::json;

use super::{shelf::Filed, still};
use crate::{html, page::Page};

pub(super) fn render(filed: &Filed, page: &mut Page) -> Result<Markup> {
    let fault = |why| Faults::from(filed.origin.at("id").fault(format!("{why:#}")));
    let mut typesetter = page.course.settings.typesetter();
    let exercise = filed.exercise.map_text(|text| {
        let html = page.markdown_with(text, &mut typesetter)?;
        page.reads_anywhere |= pictures::addresses(&html).next().is_some();
        anyhow::Ok(html::link_to_pages(html))
    });
    for link in page.links.drain(..) {
        let place = filed.origin.find(&link).unwrap_or(&filed.origin).fault("");
        page.links_elsewhere.push((link, place));
    }
    let chapters = page.contents.source.join(&page.chapter).with_file_name("");
    let pictures =
        Pictures::new(&page.course.root.join(filed.origin.origin().0), &chapters).in_book();
    let exercise =
        exercise.map_err(fault)?.in_language(page.course.settings.other_language(), &filed.origin);
    let exercise = exercise.with_pictures(&pictures, &filed.origin);
    Ok(draw(&exercise.map_err(Faults::from)?, filed, page).map_err(fault)?)
}

fn draw(exercise: &Exercise, filed: &Filed, page: &mut Page) -> Result<Markup> {
    let (id, kind) = (&exercise.id, exercise.kind().name());
    // The solution travels in an attribute, which keeps it out of the search index.
    let config = json!({
        "exercise": exercise,
        "generator": GENERATOR,
        "varies": exercise.varies(),
    });
    let widget = html::widget("exercise", &config, still::render(&exercise.draw(0)?, page))?;

    let is_home = filed.chapter == page.key() && !filed.is_shown_on(page);
    let anchor = if is_home { filed.anchor() } else { page.id("exercise") };
    let number = if is_home { format!(" {}", filed.number) } else { String::new() };
    page.exercises_shown.push(id.clone());
    let difficulty = match exercise.difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
    };
    Ok(html! {
        .chomp-exercise.chomp-panel id=(anchor) data-id=(id) data-kind=(kind) {
            .chomp-exercise-head {
                span.chomp-kicker { "Exercise" (number) " · " (difficulty) } " "
                span.chomp-state {}
                h3 { (exercise.title) }
            }
            (widget)
        }
    })
}

pub(super) fn captioned(inside: Markup, caption: Option<&str>, page: &mut Page) -> Result<Markup> {
    Ok(html! { (inside) @if let Some(text) = caption { .chomp-caption { (page.inline(text)?) } } })
}
