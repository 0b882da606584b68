//! All against all, and the standings.

use std::cmp::Reverse;
use std::path::Path;

use chomp_classfiles::output::Output;
use chomp_classfiles::table::Csv;
use chomp_classfiles::text::tidy;
use chomp_classfiles::{Error, Progress, Report, Result, parallel};
use chomp_core::{PoisonCorner, Position};
use chomp_runner::Runner;
use chomp_runner::players::{Clock, Failure};
use chomp_text::words::counted;

use crate::referee::{Contestant, Game, Referee};
use crate::{Entrant, page};

const MOST_PLAYERS: usize = 100;
const MOST_BOARDS: usize = 10;
const MOST_GAMES: usize = 30_000;

/// Each entrant plays each other, on each board, once biting first and once second.
pub struct Tournament<'a> {
    pub(crate) entrants: &'a [Entrant],
    pub(crate) boards: Vec<Position>,
    pub(crate) clock: Clock,
    /// Chooses the won positions, and the bites of `random`.
    pub seed: u64,
    /// How the page draws a board.
    pub poison: PoisonCorner,
}

pub(crate) struct Results {
    /// Best first.
    pub standings: Vec<Standing>,
    pub games: Vec<Game>,
    /// How many won positions each was tried on.
    pub positions: usize,
}

pub(crate) struct Standing {
    pub entrant: usize,
    /// Equals share one.
    pub rank: usize,
    pub played: usize,
    /// Biting first, and second.
    pub won: [usize; 2],
    pub kept: usize,
    pub forfeits: usize,
    /// The first forfeit's position, if it came to the board, and its reason.
    pub trouble: Option<(Option<Position>, Failure)>,
}

impl Standing {
    pub(crate) fn wins(&self) -> usize {
        self.won.iter().sum()
    }

    /// To follow the player's name.
    pub(crate) fn reason(&self) -> Option<String> {
        let (position, why) = self.trouble.as_ref()?;
        let place = position.as_ref().map(|position| format!(", in the position {position}"));
        Some(tidy(&format!("{}{}", why.what, place.unwrap_or_default())))
    }
}

impl Results {
    pub(crate) fn percent(&self, standing: &Standing) -> f64 {
        100.0 * standing.kept as f64 / self.positions as f64
    }
}

impl<'a> Tournament<'a> {
    /// Refuses too few or too many, before anything is run.
    pub fn new(entrants: &'a [Entrant], given: Vec<Position>, clock: Clock) -> Result<Self> {
        let mut boards = Vec::new();
        for board in given {
            if board.is_over() {
                return Err(Error::refusal("a board with only the poison leaves nothing to play"));
            } else if !boards.contains(&board) {
                boards.push(board);
            }
        }
        let (players, count) = (entrants.len(), boards.len());
        let games = players * players.saturating_sub(1) * count;
        if !(2..=MOST_PLAYERS).contains(&players)
            || count > MOST_BOARDS
            || games > MOST_GAMES
            || count == 0
        {
            return Err(Error::refusal(format!(
                "a tournament takes 2 to {MOST_PLAYERS} players, up to {MOST_BOARDS} boards and up \
                 to {MOST_GAMES} games; this has {}, {} and {}",
                counted(players, "player"),
                counted(count, "board"),
                counted(games, "game"),
            )));
        }
        Ok(Tournament { entrants, boards, clock, seed: 1, poison: PoisonCorner::default() })
    }

    /// Plays it, and writes `standings.csv` and `tournament.html`. Only `perfect` and `random`
    /// need no runner.
    pub fn hold(&self, runner: Option<&Runner>, out: &Path, progress: Progress) -> Result<Report> {
        const FILES: [&str; 2] = ["standings.csv", "tournament.html"];
        let output = Output::open(out, "tournament")?;
        // A file in the way is found before the games, and not after them.
        FILES.iter().try_for_each(|file| output.check_room(file))?;
        let results = self.play(runner, progress)?;
        output.draft(FILES[0], self.spreadsheet(&results))?;
        output.draft(FILES[1], page::tournament(self, &results).0)?;
        let mut report = Report { results: self.table(&results), warnings: output.publish()? };
        for standing in &results.standings {
            let (name, games) = (self.name(standing), counted(standing.forfeits, "game"));
            let warning =
                standing.reason().map(|why| format!("{name} forfeited {games}: it {why}"));
            report.warnings.extend(warning);
        }
        let [table, page] = FILES.map(|file| out.join(file).display().to_string());
        let games = counted(results.games.len(), "game");
        report.results.push(format!("\nPlayed {games}. Wrote {table} and {page}."));
        Ok(report)
    }

    pub(crate) fn name(&self, standing: &Standing) -> &str {
        &self.entrants[standing.entrant].name
    }

    fn play(&self, runner: Option<&Runner>, progress: Progress) -> Result<Results> {
        let (count, boards) = (self.entrants.len(), self.boards.len());
        let mut all = parallel::map("Building players", count, progress, |index| {
            let entrant = &self.entrants[index];
            Ok(match (entrant.skill(), runner) {
                (Some(skill), _) => Contestant::BuiltIn(skill),
                (None, None) => return Err(Error::new("there is no runner for the players")),
                (None, Some(runner)) => {
                    let made =
                        entrant.build(runner).map_err(|why| Error::new(why).at(&entrant.name));
                    made?.map_or_else(Contestant::Absent, Contestant::Program)
                }
            })
        })?;
        let referee = Referee::new(&self.boards, self.clock, self.seed);
        let positions = referee.won_positions()?;
        let examined =
            parallel::map("Trying players on won positions", count, progress, |index| {
                referee.examine(&all[index], &positions)
            })?;
        for (contestant, (_, silence)) in all.iter_mut().zip(&examined) {
            if let Some(why) = silence {
                *contestant = Contestant::Silent(why.clone());
            }
        }
        // Round by round, so that a slow player's games are shared among the workers.
        let mut games =
            parallel::map("Playing games", count * (count - 1) * boards, progress, |number| {
                let (first, round) = (number % count, number / count);
                let second = (first + 1 + round / boards) % count;
                referee.play(&all, [first, second], round % boards, number as u64 + 2)
            })?;
        games.sort_by_key(|game| game.seats);

        let standing = |(entrant, (kept, _)): (usize, (usize, _))| {
            let seat = |game: &'_ Game| game.seats.iter().position(|&seated| seated == entrant);
            let own: Vec<_> = games.iter().filter_map(|game| Some((game, seat(game)?))).collect();
            let won = [0, 1].map(|side| {
                own.iter().filter(|(game, seat)| *seat == side && game.winner == Some(side)).count()
            });
            let lost =
                own.iter().filter_map(|(game, seat)| Some((game, game.failures[*seat].as_ref()?)));
            let is_absent = matches!(all[entrant], Contestant::Absent(_));
            let first = lost.clone().next();
            let trouble =
                first.map(|(game, why)| ((!is_absent).then(|| game.line.end()), why.clone()));
            Standing {
                entrant,
                rank: 0,
                played: own.len(),
                won,
                kept,
                forfeits: lost.count(),
                trouble,
            }
        };
        let mut standings: Vec<_> = examined.into_iter().enumerate().map(standing).collect();
        let merit =
            |standing: &Standing| (Reverse((standing.wins(), standing.kept)), standing.forfeits);
        standings.sort_by_key(merit);
        for index in 0..count {
            let own = merit(&standings[index]);
            standings[index].rank = 1 + standings.partition_point(|other| merit(other) < own);
        }
        Ok(Results { standings, games, positions: positions.len() })
    }

    fn spreadsheet(&self, results: &Results) -> Vec<u8> {
        let mut csv = Csv::for_spreadsheets();
        let headings = "rank player games wins wins_first wins_second forfeits kept positions kept_percent reason";
        csv.row(headings.split(' '));
        for standing @ &Standing { rank, played, won, kept, forfeits, .. } in &results.standings {
            let counts =
                [played, standing.wins(), won[0], won[1], forfeits, kept, results.positions];
            let start = [rank.to_string(), self.name(standing).to_owned()];
            let percent = format!("{:.0}", results.percent(standing));
            let end = [percent, standing.reason().unwrap_or_default()];
            csv.row(start.into_iter().chain(counts.map(|count| count.to_string())).chain(end));
        }
        csv.finish()
    }

    /// For the terminal. The names come last, since their widths are unknown.
    fn table(&self, results: &Results) -> Vec<String> {
        let row = |standing: &Standing| {
            let won = format!("{} of {}", standing.wins(), standing.played);
            let (rank, kept) = (standing.rank, results.percent(standing));
            format!("{rank:>4}  {won:>12}  {kept:>7.0}%  {}", self.name(standing))
        };
        let head = "rank     games won     found  player".to_owned();
        std::iter::once(head).chain(results.standings.iter().map(row)).collect()
    }
}
