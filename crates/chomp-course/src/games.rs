//! A course's own games. Each is an example that calls `play`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow, bail};
use chomp_examples::source::EXAMPLES;
use chomp_exercises::{Exercise, Library};
use chomp_games::{NAMES, OtherGame};
use chomp_show::read::{Piece, pieces};
use chomp_text::words;

use crate::{Course, Example};

/// By each example's name: its text when it was last run, and the table that it printed.
static TABLES: Mutex<BTreeMap<String, (String, Arc<str>)>> = Mutex::new(BTreeMap::new());

impl Course {
    /// A position of a built-in game, or else of the one that `examples/NAME.rs` plays.
    pub fn game(&self, name: &str, position: &str) -> Result<OtherGame> {
        let is_built_in = NAMES.iter().any(|known| known.eq_ignore_ascii_case(name.trim()));
        let table = if is_built_in { None } else { Some(self.table(name)?) };
        OtherGame::read(&format!("{name} {position}"), table.as_deref()).map_err(anyhow::Error::msg)
    }

    /// An empty library, whose exercises can name this course's games.
    pub fn library(&self) -> Library {
        let course = self.clone();
        let games = move |name: &str, position: &str| {
            course.game(name, position).map_err(|why| format!("{why:#}"))
        };
        Library::with_games(games, self.handed_out.clone()).with_macros(&self.settings.macros)
    }

    /// A copy in which an exercise that does not fit its game's file keeps the game that it has here.
    pub fn with_handed_out(&self, exercises: Vec<Exercise>) -> Course {
        Course { handed_out: exercises.into(), ..self.clone() }
    }

    fn table(&self, name: &str) -> Result<Arc<str>> {
        let mut examples = Example::on_disk(self);
        examples.extend(EXAMPLES.iter().map(|&(name, _)| name.to_owned()));
        if !examples.iter().any(|known| known == name) {
            let advice = words::advice(name, examples.iter().map(String::as_str).chain(NAMES));
            bail!(
                "there is no game {name:?}: the built-in games are {}, and the course has no \
                 examples/{name}.rs{advice}",
                NAMES.join(", ")
            );
        } else if name.contains(char::is_whitespace) {
            bail!("a game's name cannot hold a space, so rename examples/{name}.rs");
        }
        let example = Example::find(name, self)?;
        let tables = || TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, table)) = tables().get(name).filter(|known| known.0 == example.source) {
            return Ok(table.clone());
        }
        let table = played(&example.run(&[])?.output);
        let table: Arc<str> = table.map_err(|why| anyhow!("{}: {why}", example.file()))?.into();
        tables().insert(name.into(), (example.source, table.clone()));
        Ok(table)
    }
}

/// The table of the one game in a program's output.
fn played(output: &str) -> Result<String, String> {
    let (mut games, mut refusal) = (Vec::new(), None);
    for piece in pieces(output) {
        match piece {
            Piece::Game(table) => games.push(table),
            Piece::Refused(why) => refusal = Some(why),
            _ => {}
        }
    }
    match (&games[..], refusal) {
        ([only], _) => Ok(only.to_string()),
        ([], Some(why)) => Err(why),
        ([], None) => Err("it plays no game; call `play` with the first position".into()),
        _ => Err(format!("it calls `play` {} times, but a game's file calls it once", games.len())),
    }
}
