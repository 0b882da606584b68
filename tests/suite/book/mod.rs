//! The book: its directives, its chapters, and building and serving it.

mod authoring;
mod boards;
mod built;
mod cells;
mod dropping;
mod exercise_cards;
mod exercises;
mod figures;
mod formulas;
mod guesses;
mod layouts;
mod new_chapter;
mod notebooks;
mod pointing;
mod preprocessor;
mod prose;
mod recipes;
mod running;
mod serving;
mod which_method;
