//! `chomp-steal`: any reply to the far corner, beside the same bite taken first.

use anyhow::{Context, Result, ensure};
use chomp_core::stealing;
use chomp_figures::board::Mark;
use maud::{Markup, html};
use serde_json::json;

use super::layout;
use crate::block::Block;
use crate::{html, page::Page};

/// ```yaml
/// position: 4x5
/// ```
pub(super) fn render(block: &Block, page: &mut Page) -> Result<Markup> {
    let (bar, caption) = layout::read_playable(block)?;
    ensure!(bar.height().min(bar.width()) >= 2, "give at least two rows and two columns");
    let corner = stealing::far_corner(&bar).context("stealing needs a whole board, like 4x5")?;
    let nibbled = bar.after(corner);
    let reply = page
        .solver
        .best_bite(&nibbled)?
        .context("no move is left after the far corner is bitten; give a larger board")?;
    let two_bites = layout::board(&nibbled, page).on(&bar).mark(Mark::Rival, [corner]).bite(reply);
    let one_bite = layout::board(&bar, page).bite(reply);
    let (corner, reply) = (html::code(corner), html::code(reply));
    let still = layout::row([
        layout::labelled(
            two_bites,
            html! { "The far corner " (corner) ", then the reply " (reply) "." },
        ),
        layout::labelled(one_bite, html! { (reply) " at once leaves the same position." }),
    ]);
    let still = html! { .chomp-figure { (still) } };
    let config = json!({ "rows": bar.height(), "columns": bar.width() });
    layout::live("steal", &config, still, caption.as_deref(), page)
}
