//! The crate's tests, with a module for each subject.

mod decoding;
mod formulas;
mod markdown;
mod words;
mod writing;
mod yaml;
