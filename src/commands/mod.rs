//! A file or folder for each subcommand.

pub(crate) mod assign;
pub(crate) mod autograde;
pub(crate) mod build;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod export;
pub(crate) mod grade;
pub(crate) mod lint;
pub(crate) mod mark;
pub(crate) mod new;
pub(crate) mod openings;
pub(crate) mod play;
pub(crate) mod positions;
pub(crate) mod preprocess;
pub(crate) mod run;
pub(crate) mod schema;
pub(crate) mod serve;
pub(crate) mod solve;
pub(crate) mod tournament;
pub(crate) mod update;
