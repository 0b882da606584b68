//! Squares, positions and outcomes as text in JSON and YAML, for `#[serde(with = "notation")]`.

use std::{fmt, str::FromStr};

use chomp_core::{Outcome, Position, Square};
use chomp_text::{Typed, typed_value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::oracle;

/// More than an exercise's own board may have, since a strategy is judged without the solver.
const LONGEST_SIDE: usize = 200;

/// A value that is written as one short text.
pub(crate) trait Word: fmt::Display + Sized {
    fn read(text: &str) -> Result<Self, String>;
}

impl Word for Square {
    fn read(text: &str) -> Result<Square, String> {
        typed_value(text).parse().map_err(|error| format!("{error}"))
    }
}

impl Word for Position {
    fn read(text: &str) -> Result<Position, String> {
        let position: Position = typed_value(text).parse().map_err(|error| format!("{error}"))?;
        // A few bytes of `9999x1` would otherwise keep 80 KB each.
        if position.height().max(position.width()) > LONGEST_SIDE {
            return Err(oracle::TOO_LARGE.into());
        }
        Ok(position)
    }
}

impl Word for Outcome {
    fn read(text: &str) -> Result<Outcome, String> {
        match &*typed_value(text) {
            "P" | "p" => Ok(Outcome::P),
            "N" | "n" => Ok(Outcome::N),
            _ => Err("an outcome is P (the player to move loses) or N (they win)".into()),
        }
    }
}

/// A [`Word`], or an option or a list of them.
pub(crate) trait Notation: Sized {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error>;
    fn parse<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error>;
}

pub(crate) fn serialize<T: Notation, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    value.write(to)
}

pub(crate) fn deserialize<'de, T: Notation, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::parse(from)
}

impl<T: Word> Notation for T {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Typed(self).serialize(to)
    }

    fn parse<'de, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        Typed::deserialize(from).map(|Typed(Checked(word))| word)
    }
}

impl<T: Word> Notation for Option<T> {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(Typed).serialize(to)
    }

    fn parse<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(from)?.map(|Typed(Checked(word))| word))
    }
}

impl<T: Word> Notation for Vec<T> {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter().map(Typed))
    }

    fn parse<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(from)?.into_iter().map(|Typed(Checked(word))| word).collect())
    }
}

/// Lets [`Typed`] read a word by the word's own rule.
struct Checked<T>(T);

impl<T: Word> FromStr for Checked<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        T::read(text).map(Checked)
    }
}
