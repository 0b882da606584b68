//! A value in a file, as it was typed, that knows where it came from.

use std::{fmt, sync::Arc};

use serde::de::DeserializeOwned;

use super::{Place, Source, advice::Misfit, fit::Fit};
use crate::Fault;

/// A value in a YAML file.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) source: Arc<Source>,
    pub(super) place: Place,
    pub(super) value: Value,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    /// Nothing, `~` or `null`.
    Null(String),
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    /// This value as a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        T::deserialize(Fit(self))
            .map_err(|Misfit(why, place)| self.source.fault(place.unwrap_or(self.place), why))
    }

    /// The value of a key, if this has it.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.0.text() == Some(key)).map(|entry| &entry.1)
    }

    /// The entries, if this is a list.
    pub fn items(&self) -> Option<&[Node]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    /// The text, if this is a single value.
    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// A copy that lacks one key.
    pub fn without(&self, key: &str) -> Node {
        self.keeping(|other| other != key)
    }

    /// A fault, placed at this value.
    pub fn fault(&self, message: impl fmt::Display) -> Fault {
        self.source.fault(self.place, message)
    }

    /// A fault, placed at these words within this value, which may run over many lines.
    pub(crate) fn fault_at(&self, words: &str, message: impl fmt::Display) -> Fault {
        let Some(text) = self.find(words) else { return self.fault(message) };
        let mut lines = (1..).zip(self.source.text.lines()).skip(text.place.0.saturating_sub(1));
        let place = lines.find_map(|(number, line)| {
            Some((number, line[..line.find(words)?].chars().count() + 1))
        });
        self.source.fault(place.unwrap_or(text.place), message)
    }

    /// A fault in this text's mathematics, placed at what the message quotes.
    pub fn fault_in_formula(&self, message: &str) -> Fault {
        let quoted = crate::math::quoted(message).find(|words| self.find(words).is_some());
        quoted.map_or_else(|| self.fault(message), |words| self.fault_at(words, message))
    }

    /// The file and the line at which this value starts.
    pub fn origin(&self) -> (&str, usize) {
        (&self.source.name, self.place.0)
    }

    /// The keys and values, if this has any.
    pub fn entries(&self) -> &[(Node, Node)] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// The value of a key, or else this whole value: the best place for a fault.
    pub fn at(&self, key: &str) -> &Node {
        self.get(key).unwrap_or(self)
    }

    /// The entries of a list. A single value stands for a list of one.
    pub fn each(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            Value::Null(_) => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The first text within this value that holds these words.
    pub fn find(&self, words: &str) -> Option<&Node> {
        match &self.value {
            Value::Null(_) => None,
            Value::Text(text) => text.contains(words).then_some(self),
            Value::List(items) => items.iter().find_map(|item| item.find(words)),
            Value::Map(entries) => entries.iter().find_map(|entry| entry.1.find(words)),
        }
    }

    /// A copy with only some of its keys.
    pub fn keeping(&self, keep: impl Fn(&str) -> bool) -> Node {
        let Value::Map(entries) = &self.value else { return self.clone() };
        let kept = entries.iter().filter(|entry| keep(entry.0.text().unwrap_or_default()));
        self.in_place(Value::Map(kept.cloned().collect()))
    }

    /// This map with one more key.
    pub fn with(&self, key: &str, value: Node) -> Node {
        let added = (self.in_place(Value::Text(key.into())), value);
        self.in_place(Value::Map(self.entries().iter().cloned().chain([added]).collect()))
    }

    fn in_place(&self, value: Value) -> Node {
        Node { source: self.source.clone(), place: self.place, value }
    }
}
