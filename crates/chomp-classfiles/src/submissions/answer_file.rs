//! The answer file that a student downloads from `assignment.html`.

use std::collections::BTreeMap;

use chomp_exercises::Answer;
use chomp_text::{Encoding, NotText};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, MB, Result};
use crate::text::{shorten, tidy};

pub(super) const MOST_BYTES: u64 = MB;
const FORMAT: &str = "chomp-answers";
const VERSION: u64 = 1;
const NOT_UTF8: &str = "the file was not saved as UTF-8; grade it again with its encoding, as in \
                        --encoding windows-1252";

/// What the file says. Any other key, such as a score, is passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    /// The assignment's id.
    pub assignment: String,
    /// Of the assignment, when its page was made.
    #[serde(default)]
    pub revision: String,
    /// The version of the generator that drew the questions.
    #[serde(default = "first_generator")]
    pub generator: u32,
    /// The id as typed. The student's questions were drawn from it.
    pub student: String,
    /// The name as typed.
    #[serde(default)]
    pub name: Option<String>,
    /// In ISO 8601 and UTC, so that later times sort later.
    #[serde(default)]
    pub saved: String,
    /// By the id of the exercise.
    pub answers: BTreeMap<String, Saved>,
}

fn first_generator() -> u32 {
    1
}

/// One answer. A damaged one spoils no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct Saved {
    /// Of the exercise, when it was answered.
    pub revision: String,
    /// `None` if it is blank, or too damaged to show.
    pub answer: Option<Answer>,
    /// Why the answer cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<String>,
    /// The question and the answer in the page's words, for an edition that the record lacks.
    asked: String,
    said: String,
}

impl From<Value> for Saved {
    fn from(saved: Value) -> Saved {
        let text = |key| saved[key].as_str().map(str::to_owned);
        let is_blank = |answer: &Answer| matches!(answer, Answer::Text(text) | Answer::Code(text) | Answer::Number(text) if text.trim().is_empty());
        let (answer, damage) = match Option::deserialize(saved.get("answer").unwrap_or(&saved)) {
            Ok(answer) => (answer.filter(|answer| !is_blank(answer)), text("damage")),
            Err(why) => (None, Some(why.to_string())),
        };
        let damage = damage.map(|why| tidy(&why).chars().take(200).collect());
        let [revision, asked, said] =
            ["revision", "asked", "said"].map(|key| text(key).unwrap_or_default());
        Saved { revision, answer, damage, asked, said }
    }
}

impl Saved {
    /// Whether the student left it unanswered.
    pub fn is_blank(&self) -> bool {
        let is_empty = |answer: &Answer| match answer {
            Answer::Choice(ids) | Answer::Order(ids) | Answer::Moves(ids) => ids.is_empty(),
            Answer::Bites(bites) | Answer::Game(bites) => bites.is_empty(),
            _ => false,
        };
        self.answer.as_ref().is_none_or(is_empty) && self.damage.is_none()
    }

    /// What was asked and what was answered, as far as the file tells.
    pub fn in_words(&self) -> (String, String) {
        let said = match &self.answer {
            Some(Answer::Choice(_) | Answer::Order(_)) if !self.said.is_empty() => {
                self.said.clone()
            }
            answer => answer.as_ref().map(Answer::to_string).unwrap_or_default(),
        };
        (self.asked.clone(), said)
    }
}

impl Submission {
    /// Reads an answer file, or says what the file is instead.
    pub fn read(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Submission> {
        let mistake = |what| Error::new(format!("it is {what}, not the downloaded answer file"));
        if let Some(what) = other_format(bytes) {
            return Err(mistake(what));
        }
        // The file's structure is ASCII, so in an unknown encoding most answers can still be read.
        let (text, is_garbled) = match chomp_text::decode(bytes, encoding) {
            Err(NotText::Damaged { .. }) => (String::from_utf8_lossy(bytes).into_owned(), true),
            read => (read.map_err(Error::new)?, false),
        };
        let text = text.trim();
        match text.chars().next() {
            Some('{') => {}
            None => return Err(mistake("an empty file")),
            Some('<') if text.contains("chomp-assignment-data") => {
                return Err(mistake("the assignment page itself"));
            }
            Some('<') => return Err(mistake("a web page")),
            Some(_) => return Err(mistake("some other file")),
        }
        let damaged = |cause: serde_json::Error| {
            let how = if cause.is_eof() { "cut short" } else { "damaged" };
            Error::new(format!("it is {how} ({})", shorten(&tidy(&cause.to_string()), 120)))
        };
        let json: Value = serde_json::from_str(text).map_err(damaged)?;
        if json["format"] != FORMAT {
            return Err(Error::new("it is JSON, but not the answer file of an assignment"));
        }
        match json["version"].as_u64() {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                return Err(Error::new(format!(
                    "a newer chomp wrote it, in version {newer} of the format; update chomp"
                )));
            }
            _ => return Err(Error::new("it is damaged (it has no version number)")),
        }
        let mut submission = Submission::deserialize(json).map_err(damaged)?;
        if chomp_exercises::student_key(&submission.student).is_empty() {
            return Err(Error::new("it has no student id"));
        }
        if is_garbled {
            submission.doubt_what_is_garbled();
        }
        Ok(submission)
    }

    /// Every question is drawn from the id, so a garbled id puts every answer in doubt.
    fn doubt_what_is_garbled(&mut self) {
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        for saved in self.answers.values_mut() {
            let Some(answer) = &saved.answer else { continue };
            if is_garbled(&self.student) || is_garbled(&answer.to_string()) {
                saved.damage = Some(NOT_UTF8.into());
            }
        }
        if let Some(name) = &mut self.name {
            *name = name.split(' ').filter(|word| !is_garbled(word)).collect::<Vec<_>>().join(" ");
        }
    }
}

/// What students hand in by mistake.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'%', b'P', b'D', b'F', ..] => Some("a PDF"),
        [b'P', b'K', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            Some("a word processor's document")
        }
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..] => Some("a picture"),
        _ => None,
    }
}
