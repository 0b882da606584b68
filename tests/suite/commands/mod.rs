//! The commands that a learner or an author runs.

#[cfg(unix)]
mod broken_machine;
mod check;
mod command_line;
mod encoding;
mod lint;
mod new;
mod play;
mod players;
mod run;
mod solver;
