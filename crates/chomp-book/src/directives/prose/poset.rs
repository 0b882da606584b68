//! `chomp-poset`: the pieces of a poset game, with an arrow from each to those that it takes.

use anyhow::{Context, Result, ensure};
use chomp_text::words;
use maud::{Markup, html};
use serde::Deserialize;

use crate::directives::boards::layout;
use crate::{block::Block, html, page::Page};

/// ```yaml
/// rows: [[a, b], [ab]]
/// takes: [[a, ab], [b, ab]]
/// choose: a
/// ```
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    /// The pieces, as they are laid out.
    rows: Vec<Vec<String>>,
    /// Chains, in which each piece takes the next.
    takes: Vec<Vec<String>>,
    /// Shows this move, in place of the winning ones.
    choose: Option<String>,
    caption: Option<String>,
}

/// Every set of pieces is solved.
const MOST_PIECES: usize = 16;
/// In the drawing's units.
const GAP: f64 = 76.0;
const RADIUS: f64 = 20.0;

pub(super) fn render(block: &Block, page: &mut Page) -> Result<Markup> {
    let Body { rows, takes, choose, caption } = block.parse()?;
    let names = rows.concat();
    ensure!((1..=MOST_PIECES).contains(&names.len()), "give from 1 to {MOST_PIECES} pieces");
    let find = |name: &String| {
        let unknown = || words::unknown("piece", name, names.iter().map(String::as_str));
        names.iter().position(|known| known == name).with_context(unknown)
    };
    for (piece, name) in names.iter().enumerate() {
        ensure!(find(name)? == piece, "the piece `{name}` is given twice");
        ensure!(
            (1..=4).contains(&name.chars().count()),
            "a piece's name must have 1 to 4 characters, not `{name}`"
        );
    }
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0) as f64;
    let mut centres = Vec::new();
    for (down, row) in (0..).zip(&rows) {
        let start = (widest - row.len() as f64 + 1.0) / 2.0;
        let centre = |along| ((start + along as f64) * GAP, (f64::from(down) + 0.5) * GAP);
        centres.extend((0..row.len()).map(centre));
    }
    let mut arrows = Vec::new();
    for pair in takes.iter().flat_map(|chain| chain.windows(2)) {
        let (from, to) = (find(&pair[0])?, find(&pair[1])?);
        let [first, second] = [&pair[0], &pair[1]];
        ensure!(
            centres[from].1 < centres[to].1,
            "`{first}` takes `{second}`, so put `{first}` in an earlier row than `{second}`"
        );
        arrows.push((from, to));
    }

    let moves = moves(names.len(), &arrows);
    let (mark, meaning, marked) = match &choose {
        Some(name) => ("taken", format!("Choosing {name} takes"), moves[find(name)?]),
        None => ("winning", "The winning moves are".into(), winning(&moves)),
    };
    let is_marked = |piece: usize| marked >> piece & 1 == 1;
    let listed = (0..names.len()).filter(|&piece| is_marked(piece)).map(|piece| &names[piece]);
    let said = arrows.iter().map(|&(from, to)| format!("{} takes {}", names[from], names[to]));
    let said = match marked {
        0 => format!("{}. No move wins.", words::list(said)),
        _ => format!("{}. {meaning} {}.", words::list(said), words::list(listed)),
    };
    let width = widest * GAP;
    let picture = html! {
        svg.chomp-poset role="img" aria-label=(said) width=(width)
            viewBox={ "0 0 " (width) " " (rows.len() as f64 * GAP) } {
            @for &(from, to) in &arrows { (arrow(centres[from], centres[to])) }
            @for (piece, (x, y)) in centres.iter().enumerate() {
                g data-is=[is_marked(piece).then_some(mark)] transform={ "translate(" (x) " " (y) ")" } {
                    circle r=(RADIUS) {}
                    text { (names[piece]) }
                    @if choose.as_ref() == Some(&names[piece]) { circle.chomp-chosen r=(RADIUS + 4.0) {} }
                    @if choose.is_none() && is_marked(piece) { text.chomp-star x=(RADIUS) y=(-RADIUS) { "★" } }
                }
            }
        }
    };
    layout::figure(picture, caption.as_deref(), page)
}

/// What each piece takes, as a bit for each piece. Every arrow leads to a later piece.
fn moves(pieces: usize, arrows: &[(usize, usize)]) -> Vec<usize> {
    let mut moves: Vec<_> = (0..pieces).map(|piece| 1 << piece).collect();
    for piece in (0..pieces).rev() {
        for &(_, to) in arrows.iter().filter(|arrow| arrow.0 == piece) {
            moves[piece] |= moves[to];
        }
    }
    moves
}

/// The winning first moves, found by working backwards from no pieces.
fn winning(moves: &[usize]) -> usize {
    let mut wins: Vec<usize> = Vec::new();
    for left in 0..1 << moves.len() {
        let is_winning = |&piece: &usize| left >> piece & 1 == 1 && wins[left & !moves[piece]] == 0;
        wins.push((0..moves.len()).filter(is_winning).map(|piece| 1 << piece).sum());
    }
    wins[wins.len() - 1]
}

fn arrow(from: (f64, f64), to: (f64, f64)) -> Markup {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (angle, tip) = (down.atan2(across).to_degrees(), across.hypot(down) - RADIUS - 3.0);
    let points =
        [(tip, 0.0), (tip - 9.0, 4.0), (tip - 9.0, -4.0)].map(|(x, y)| format!("{x:.1},{y}"));
    html! {
        g transform=(format!("translate({} {}) rotate({angle:.1})", from.0, from.1)) {
            path d=(format!("M{RADIUS},0H{:.1}", tip - 8.0)) {}
            polygon points=(html::join(points, " ")) {}
        }
    }
}
