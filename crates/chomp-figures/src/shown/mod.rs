//! A program's output as HTML, with all that it [showed](chomp_show::show) drawn.

mod chart;
mod game;
mod grids;
mod printed;

use chomp_core::PoisonCorner;
use chomp_show::read::{Picture, Piece, Words, pieces};
use maud::{Markup, html};

use crate::board::{Board, Mark, Size};
use crate::figures::Figure;

/// The contents of a `.chomp-output`. Whatever the program printed stays text.
pub fn html(output: &str, poison: PoisonCorner) -> Markup {
    let figure = |words: &Words, figure: Figure| {
        html! {
            figure.chomp-figure {
                @if !words.title.is_empty() { figcaption { (words.title) } }
                (figure.html(None, poison))
                @if !figure.caption.is_empty() { p.chomp-unshown { (figure.caption) } }
            }
        }
    };
    html! {
        @for piece in pieces(output) {
            @match piece {
                Piece::Text(text) if !text.trim().is_empty() => {
                    pre { samp { (printed::html(text)) } }
                }
                Piece::Boards(row) => (boards(&row, poison)),
                Piece::Table(rows) => (table(&rows)),
                Piece::Chart(plot) => (figure(&plot.words, chart::draw(&plot))),
                Piece::Heat(grid) => (figure(&grid.words, grids::heat_map(&grid))),
                Piece::Map(grid) => (figure(&grid.words, grids::map(&grid))),
                Piece::Outcomes(grid) => (figure(&grid.words, grids::outcomes(&grid))),
                Piece::Game(table) => (game::html(table)),
                Piece::Refused(why) => p.chomp-unshown { (why) },
                _ => {}
            }
        }
    }
}

fn boards(row: &[Picture], poison: PoisonCorner) -> Markup {
    let board = |picture: &Picture| {
        let is_small = row.len() > 12 && picture.notes.is_empty() || picture.on.width() > 26;
        let board = Board::new(&picture.position)
            .on(&picture.on)
            .poison(poison)
            .size(if is_small { Size::Small } else { Size::Medium })
            .mark(Mark::Winning, picture.stars.iter().copied())
            .mark(Mark::Wrong, picture.crosses.iter().copied());
        let board = picture.bite.into_iter().fold(board, Board::bite);
        picture.notes.iter().fold(board, |board, (square, text)| board.note(*square, text))
    };
    html! {
        .chomp-boards {
            @for picture in row {
                div {
                    (board(picture))
                    @if !picture.label.is_empty() { span.chomp-board-label { (picture.label) } }
                }
            }
        }
    }
}

fn table(rows: &[Vec<&str>]) -> Markup {
    let is_numbers = |column: usize| rows[1..].iter().all(|row| row[column].parse::<f64>().is_ok());
    let numbers: Vec<_> = (0..rows[0].len()).map(is_numbers).collect();
    html! {
        .chomp-table tabindex="0" role="group" aria-label="Table" {
            table {
                thead { tr { @for (text, is) in rows[0].iter().zip(&numbers) { th data-number[*is] { (text) } } } }
                tbody {
                    @for row in &rows[1..] {
                        tr { @for (text, is) in row.iter().zip(&numbers) { td data-number[*is] { (text) } } }
                    }
                }
            }
        }
    }
}

/// What a description begins with.
fn introduce(kind: &str, Words { x, y, .. }: &Words) -> String {
    match (x.is_empty(), y.is_empty()) {
        (true, true) => format!("{kind}."),
        (false, true) => format!("{kind}, with {x} across."),
        (true, false) => format!("{kind}, with {y} up."),
        (false, false) => format!("{kind}, with {x} across and {y} up."),
    }
}

/// As many as a listener has patience for.
fn first_few<T>(mut items: impl Iterator<Item = T>, say: impl Fn(T) -> String) -> String {
    let few = items.by_ref().take(30).map(say).collect::<Vec<_>>().join("; ");
    match items.count() {
        0 => few,
        more => format!("{few}; and {more} more"),
    }
}
