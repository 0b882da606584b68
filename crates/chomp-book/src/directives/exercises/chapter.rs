//! `chomp-exercises`: the exercises in this chapter's folder, under the reader's progress in them.
//!
//! One that `chomp-exercise` has placed further up the chapter is not shown twice.

use anyhow::Result;
use maud::{Markup, html};
use serde_json::json;

use super::{card, shelf::Shelf};
use crate::block::{Block, OnlyCaption};
use crate::{html, page::Page};

pub(super) fn render(block: &Block, page: &mut Page) -> Result<Markup> {
    let OnlyCaption { caption } = block.parse()?;
    let (shelf, chapter) = (Shelf::of(page)?, page.key());
    let listed: Vec<_> = shelf.in_chapter(&chapter).map(|filed| filed.listed("")).collect();
    if listed.is_empty() {
        let folder = chapter.trim_end_matches("/index");
        page.warn(format!("there are no exercises in book/exercises/{folder}"));
        return Ok(html! { div {} });
    }
    let cards = html! {
        (html::widget("chapter-progress", &json!({ "exercises": listed }), "")?)
        @for filed in shelf.in_chapter(&chapter) {
            @if !filed.is_shown_on(page) { (card::render(filed, page)?) }
        }
    };
    card::captioned(cards, caption.as_deref(), page)
}
