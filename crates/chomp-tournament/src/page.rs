//! A tournament's standings, and its games to step through.

use chomp_classfiles::paper::Paper;
use chomp_core::{Position, Square};
use chomp_figures::board::{Board, Size};
use chomp_figures::chart::bar_chart;
use chomp_text::words::{counted, list};
use maud::{Markup, PreEscaped, html};

use crate::referee::Game;
use crate::tournament::{Results, Standing, Tournament};

pub(crate) fn tournament(tournament: &Tournament, results: &Results) -> Markup {
    let forfeits = results.games.iter().filter(|game| game.failures != [None, None]).count();
    let figures = [
        ("Players", results.standings.len().to_string()),
        ("Boards", tournament.boards.iter().map(board_name).collect::<Vec<_>>().join("  ")),
        ("Games", results.games.len().to_string()),
        ("Forfeited", forfeits.to_string()),
    ];
    let bar = |standing| (tournament.name(standing), results.percent(standing));
    let bars: Vec<_> = results.standings.iter().map(bar).collect();
    let body = html! {
        header {
            h1 { "Chomp tournament" }
            dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } }
        }
        section { h2 { "Standings" } (standings(tournament, results)) }
        section {
            h2 { "Winning bites found" }
            p.aside {
                "The first player can always win a whole bar, so games alone say little. Each \
                 player was also tested on the same " (counted(results.positions, "position"))
                " that can be won, chosen with seed " (tournament.seed)
                ". The chart shows how often it found a winning bite."
            }
            figure.chomp-figure { (PreEscaped(bar_chart("winning bites found, %", 100.0, &bars))) }
        }
        section #games { h2 { "Games" } (viewer(tournament)) (games(tournament, results)) }
        @if forfeits > 0 {
            section {
                h2 { "Forfeits" small { "the first of each player" } }
                @for standing in &results.standings { (trouble(tournament.name(standing), standing)) }
            }
        }
    };
    let paper = Paper::with_styles(chomp_assets::TOURNAMENT_STYLES);
    paper.page_with_script("Chomp tournament", body, chomp_assets::TOURNAMENT_SCRIPT)
}

fn board_name(board: &Position) -> String {
    match board.is_rectangle() {
        true => format!("{}×{}", board.height(), board.width()),
        false => board.to_string(),
    }
}

fn standings(tournament: &Tournament, results: &Results) -> Markup {
    let [processor, waiting] =
        [tournament.clock.processor, tournament.clock.waiting].map(|time| time.as_secs_f64());
    html! {
        p.aside {
            "Players are ranked by games won, and then by winning bites found. Each player had "
            (counted(results.standings[0].played, "game")) ", and bit first in half of them. \
            A bite had " (processor) " s of processor time and " (waiting) " s of waiting."
        }
        table.standings {
            tr {
                @for name in ["Rank", "Player", "Won", "Biting first", "Biting second", "Forfeits", "Found"] {
                    th { (name) }
                }
            }
            @for standing in &results.standings {
                tr {
                    td { (standing.rank) } td { (tournament.name(standing)) } td { b { (standing.wins()) } }
                    @for count in [standing.won[0], standing.won[1], standing.forfeits] { td { (count) } }
                    td { (format!("{:.0}%", results.percent(standing))) }
                }
            }
        }
    }
}

fn trouble(name: &str, standing: &Standing) -> Markup {
    html! {
        @if let (Some(reason), Some((_, why))) = (standing.reason(), &standing.trouble) {
            .doubt {
                p { b { (name) } " " (reason) "." }
                @if !why.detail.is_empty() { pre { (why.detail) } }
            }
        }
    }
}

/// The script fills this in from a row of the table of games.
fn viewer(tournament: &Tournament) -> Markup {
    html! {
        .viewer hidden {
            h3 {}
            @for board in &tournament.boards {
                div data-start=(board) { (Board::new(board).poison(tournament.poison).size(Size::Large)) }
            }
            .controls {
                button data-action="back" { "Back" }
                button data-action="next" { "Next" }
                button data-action="mistake" { "The losing bite" }
            }
            p aria-live="polite" {}
        }
    }
}

fn games(tournament: &Tournament, results: &Results) -> Markup {
    html! {
        label hidden {
            "Games of "
            select {
                @for standing in &results.standings {
                    option value=(standing.entrant) { (tournament.name(standing)) }
                }
            }
        }
        .games {
            table {
                tr { th { "First" } th { "Second" } th { "Board" } th { "Result" } }
                @for played in &results.games { (game(tournament, played)) "\n" }
            }
        }
    }
}

fn game(tournament: &Tournament, game: &Game) -> Markup {
    let Game { seats, line, better, winner, failures } = game;
    let names = seats.map(|entrant| &tournament.entrants[entrant].name);
    let spaced = |words: Vec<String>| words.join(" ");
    let squares = |squares: &[Square]| spaced(squares.iter().map(Square::to_string).collect());
    let forfeits = names.iter().zip(failures);
    let forfeits =
        forfeits.filter_map(|(name, why)| Some(format!("{name} {}", why.as_ref()?.what)));
    let forfeits: Vec<_> = forfeits.collect();
    let story = match line.mistake {
        _ if !forfeits.is_empty() => list(forfeits),
        Some(turn) => format!("{} lost it with {}", names[turn % 2], line.bites[turn]),
        None => format!("{} never had a winning bite", names[line.bites.len() % 2]),
    };
    html! {
        tr data-seats={ (seats[0]) " " (seats[1]) } data-bites=(squares(&line.bites))
            data-positions=(spaced(line.positions().map(|position| position.to_string()).collect()))
            data-mistake=[line.mistake] data-better=[line.mistake.map(|_| squares(better))] {
            td { (names[0]) } td { (names[1]) } td { (board_name(&line.start)) }
            td { b { (winner.map_or("Nobody", |seat| names[seat])) " won" } ": " (story) "." }
        }
    }
}
