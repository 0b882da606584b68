//! What `book.toml` says under `[preprocessor.chomp]`.

use std::path::PathBuf;

use chomp_core::PoisonCorner;
use chomp_text::math::{Macros, Typesetter};
use chomp_text::{Encoding, Fault, line_at};
use serde::{Deserialize, Deserializer, de::Error};

/// A course's settings.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Which way up boards are drawn.
    #[serde(deserialize_with = "poison")]
    pub poison: PoisonCorner,
    /// The encoding of the course's files that are not UTF-8.
    #[serde(deserialize_with = "encoding")]
    pub encoding: Option<&'static Encoding>,
    /// Keeps the work that readers save in their browsers apart from that of other courses.
    #[serde(deserialize_with = "id")]
    pub id: Option<String>,
    /// The address of the Rust Playground that runs edited code, if it is not the public one.
    #[serde(deserialize_with = "playground")]
    pub playground: Option<String>,
    /// The author's own commands for formulas.
    pub macros: Macros,
    /// What the course calls a chapter, such as "lesson".
    #[serde(rename = "chapter-word")]
    pub chapter_word: Option<String>,
    /// The `language` under `[book]`.
    #[serde(skip)]
    pub language: Option<String>,
}

impl Settings {
    /// A typesetter for one of the course's texts, such as an exercise.
    pub fn typesetter(&self) -> Typesetter {
        Typesetter::new(&self.macros)
    }

    /// The language of the author's text, unless it is English, as the program's own text is.
    pub fn other_language(&self) -> Option<&str> {
        let is_english = |code: &&str| matches!(code.split(['-', '_']).next(), Some("en" | ""));
        self.language.as_deref().filter(|code| !is_english(code))
    }
}

fn poison<'de, D: Deserializer<'de>>(value: D) -> Result<PoisonCorner, D::Error> {
    match String::deserialize(value)?.as_str() {
        "top-left" => Ok(PoisonCorner::TopLeft),
        "bottom-left" => Ok(PoisonCorner::BottomLeft),
        other => Err(Error::custom(format!(
            "`poison` is \"top-left\" or \"bottom-left\", not \"{other}\""
        ))),
    }
}

fn playground<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let address = String::deserialize(value)?;
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    match rest.filter(|rest| !rest.contains([' ', '?', '#', '@'])) {
        Some(rest) if !rest.is_empty() && !rest.starts_with('/') => Ok(Some(address)),
        _ => Err(Error::custom("`playground` is an address such as \"https://play.example.edu\"")),
    }
}

fn encoding<'de, D: Deserializer<'de>>(value: D) -> Result<Option<&'static Encoding>, D::Error> {
    chomp_text::encoding(&String::deserialize(value)?).map(Some).map_err(Error::custom)
}

/// A course with no id goes by the path of its site, so a site that moves can give its old path.
fn id<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_allowed = |sign: char| sign.is_ascii_alphanumeric() || "-_./~%".contains(sign);
    match String::deserialize(value) {
        Ok(id) if (1..=100).contains(&id.len()) && id.chars().all(is_allowed) => Ok(Some(id)),
        _ => Err(Error::custom(
            "`id` must be a name in quotes, such as \"games-101\", of 1 to 100 characters \
             from a-z, A-Z, 0-9 and -_./~%",
        )),
    }
}

/// The parts of `book.toml` that concern every command. mdBook reads the rest.
#[derive(Deserialize)]
pub(crate) struct BookToml {
    #[serde(default)]
    pub book: Book,
    #[serde(default)]
    pub preprocessor: Preprocessors,
}

#[derive(Default, Deserialize)]
pub(crate) struct Book {
    pub src: Option<PathBuf>,
    pub language: Option<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Preprocessors {
    pub chomp: Option<Settings>,
}

impl BookToml {
    pub(crate) fn parse(name: &str, text: &str) -> Result<BookToml, Fault> {
        let mut parsed: BookToml = toml::from_str(text).map_err(|why: toml::de::Error| {
            let line = why.span().map_or(1, |span| line_at(text, span.start));
            let advice = match why.message().contains("escape") {
                true => "; put text that has a backslash between single quotes",
                false => "",
            };
            Fault::new(name, text, line, format!("{}{advice}", why.message()))
        })?;
        let settings = parsed.preprocessor.chomp.get_or_insert_default();
        settings.language = parsed.book.language.clone();
        settings.macros.check().map_err(|(faulty, why)| {
            let start = text.find("macros").map_or(0, |offset| line_at(text, offset) - 1);
            let defines = |line: &str| {
                line.split('=')
                    .next()
                    .is_some_and(|key| key.trim_matches([' ', '\t', '"', '\'', '\\']) == faulty)
            };
            Fault::new(
                name,
                text,
                1 + start + text.lines().skip(start).position(defines).unwrap_or(0),
                why,
            )
        })?;
        Ok(parsed)
    }
}
