//! What users stored or wrote with release bbd703c still works. These tests use only the command.

mod classes;
mod documented;
mod fixtures;
mod updating;
mod variants;
