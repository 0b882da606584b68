//! The exercises of many files.

use std::{collections::HashMap, sync::Arc};

use chomp_games::{NAMES, OtherGame};
use chomp_text::{Fault, Faults, Reader, math::Macros, unquoted, words, yaml::Node};

use super::{description::Games, read};
use crate::Exercise;

/// Past this many in one file, more faults are no help.
const MAX_FAULTS: usize = 20;

/// The most exercises in one file. Each may cost a sweep of the solver.
const MAX_EXERCISES: usize = 200;

/// Reads and checks one file, which holds an exercise or a list of them.
pub fn load(name: &str, bytes: &[u8]) -> Result<Vec<Exercise>, Faults> {
    Library::new().read(&Reader::default().yaml(name, bytes)?)
}

fn built_in(game: &str, position: &str) -> Result<OtherGame, String> {
    match NAMES.contains(&game) {
        true => format!("{game} {position}").parse(),
        false => Err(words::unknown("game", game, NAMES)),
    }
}

/// Exercises with distinct ids, and where each was written.
#[derive(Clone, Default)]
pub struct Library {
    exercises: Vec<Exercise>,
    /// By id: the exercise's index, and its entry in its file.
    places: HashMap<String, (usize, Node)>,
    /// Without this there are only the built-in games.
    games: Option<Arc<Games>>,
    handed_out: Arc<[Exercise]>,
    /// The ids of the exercises that have their games from those.
    kept: Vec<String>,
    macros: Macros,
}

impl Library {
    /// An empty library.
    pub fn new() -> Library {
        Library::default()
    }

    /// One that asks `games` for each position of another game, by the game's name and its own.
    /// An exercise that does not fit its game keeps the one that it has in `handed_out`.
    pub fn with_games(
        games: impl Fn(&str, &str) -> Result<OtherGame, String> + Send + Sync + 'static,
        handed_out: Arc<[Exercise]>,
    ) -> Library {
        Library { games: Some(Arc::new(games)), handed_out, ..Library::default() }
    }

    /// One whose formulas can use these macros.
    pub fn with_macros(self, macros: &Macros) -> Library {
        Library { macros: macros.clone(), ..self }
    }

    /// Adds an exercise or a list of them, and returns them. If some have faults, the rest are
    /// still added.
    pub fn read(&mut self, node: &Node) -> Result<Vec<Exercise>, Faults> {
        if node.each().is_empty() {
            return Err(node.fault("there is no exercise here").into());
        } else if let Some(extra) = node.each().get(MAX_EXERCISES) {
            return Err(extra
                .fault(format!("a file holds at most {MAX_EXERCISES} exercises"))
                .into());
        }
        let (before, mut faults) = (self.exercises.len(), Faults::default());
        for entry in node.each() {
            faults.extend(self.add_one(entry).err());
            if faults.len() == MAX_FAULTS {
                break;
            }
        }
        faults.or(self.exercises[before..].to_vec())
    }

    fn add_one(&mut self, node: &Node) -> Result<(), Fault> {
        let exercise =
            read::exercise(node, &self.macros, self.games.as_deref().unwrap_or(&built_in));
        let exercise = exercise.or_else(|fault| self.as_handed_out(node).ok_or(fault))?;
        let (id, place) = (&exercise.id, node.at("id"));
        if let Some((file, line)) = self.origin(id) {
            return Err(
                place.fault(format!("duplicate id `{id}`; it is first used at {file}:{line}"))
            );
        }
        self.places.insert(id.clone(), (self.exercises.len(), node.clone()));
        self.exercises.push(exercise);
        Ok(())
    }

    fn as_handed_out(&mut self, node: &Node) -> Option<Exercise> {
        let id = unquoted(node.get("id")?.text()?);
        let exercise = self.handed_out.iter().filter(|old| old.id == id).find_map(|old| {
            let table = old.rules().table()?.to_owned();
            read::exercise(node, &self.macros, &move |name: &str, position: &str| {
                OtherGame::read(&format!("{name} {position}"), Some(&table))
            })
            .ok()
        })?;
        self.kept.push(exercise.id.clone());
        Some(exercise)
    }

    /// The exercise with this id.
    pub fn get(&self, id: &str) -> Option<&Exercise> {
        self.places.get(id).map(|place| &self.exercises[place.0])
    }

    /// All the exercises, in the order added.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// What is likely to be a slip in this exercise, though it is no fault.
    pub fn warning(&self, id: &str) -> Option<Fault> {
        let exercise = self.get(id)?;
        if self.kept.iter().any(|kept| kept == id) {
            let why = "the game's file does not fit this exercise any more, so it is graded as it \
                       was handed out; `chomp lint` says what is wrong";
            return Some(self.node(id)?.at("game").fault(why));
        }
        let node = self.node(id)?;
        let mut lists = ["rubric", "outline", "hints", "options", "steps"].into_iter();
        let cut = lists.find_map(|key| node.get(key)?.cut_by_comma());
        cut.or_else(|| exercise.rules().warning(exercise, node))
    }

    /// The file and line at which this id is given.
    pub fn origin(&self, id: &str) -> Option<(&str, usize)> {
        self.node(id).map(|node| node.at("id").origin())
    }

    /// This exercise's entry in its file, in which to place a fault that the caller finds.
    pub fn node(&self, id: &str) -> Option<&Node> {
        self.places.get(id).map(|place| &place.1)
    }
}
