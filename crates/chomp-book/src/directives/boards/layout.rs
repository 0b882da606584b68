//! What the board directives share: limits, and the markup around a board.

use anyhow::{Result, ensure};
use chomp_core::Position;
use chomp_figures::board::Board;
use chomp_solver::Solver;
use maud::{Markup, Render, html};
use serde::Serialize;

use crate::block::{AboutPosition, Block, Typed};
use crate::{html, page::Page};

/// The most rows or columns that a page has room for.
const MAX_SIDE: usize = 50;

/// A board, the way up that the book asks for.
pub(crate) fn board(position: &Position, page: &Page) -> Board {
    Board::new(position).poison(page.poison)
}

pub(crate) fn check_drawable(position: &Position) -> Result<()> {
    let (rows, columns) = (position.height(), position.width());
    ensure!(
        rows.max(columns) <= MAX_SIDE,
        "{rows}x{columns} is too large to draw; a board has at most {MAX_SIDE} rows and columns"
    );
    Ok(())
}

pub(crate) fn check_playable(position: &Position) -> Result<()> {
    check_drawable(position)?;
    ensure!(
        !position.is_over(),
        "a board with only the poison leaves nothing to play; give a larger position"
    );
    Ok(Solver::check_playable(position)?)
}

/// Reads a body that holds only a `position` to play on and, perhaps, a `caption`.
pub(crate) fn read_playable(block: &Block) -> Result<(Position, Option<String>)> {
    let AboutPosition { position: Typed(position), caption } = block.parse()?;
    check_playable(&position)?;
    Ok((position, caption))
}

/// A board with a line under it.
pub(crate) fn labelled(board: impl Render, label: Markup) -> Markup {
    html! { div { (board) @if !label.0.is_empty() { span.chomp-board-label { (label) } } } }
}

/// Boards side by side. They wrap where there is no room.
pub(crate) fn row(items: impl IntoIterator<Item = Markup>) -> Markup {
    html! { .chomp-boards { @for item in items { (item) } } }
}

pub(crate) fn figure(
    content: impl Render,
    caption: Option<&str>,
    page: &mut Page,
) -> Result<Markup> {
    Ok(html! { figure.chomp-diagram { (content) (page.caption(caption)?) } })
}

/// A widget in its panel, with the caption outside, where the script leaves it alone.
pub(crate) fn live(
    name: &str,
    config: &impl Serialize,
    still: impl Render,
    caption: Option<&str>,
    page: &mut Page,
) -> Result<Markup> {
    figure(
        html! { .chomp-panel.chomp-live { (html::widget(name, config, still)?) } },
        caption,
        page,
    )
}
