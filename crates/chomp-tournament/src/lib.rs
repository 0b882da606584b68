//! A tournament of the class's programs: find the [`Entrants`], and hold a [`Tournament`].

mod entrants;
mod entry;
mod page;
mod player_files;
mod referee;
mod tournament;

pub use entrants::{Entrant, Entrants, Skill};
pub use tournament::Tournament;
