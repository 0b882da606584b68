//! Finding a student by whatever they typed.

use std::collections::HashMap;

use chomp_exercises::student_key;

use super::{Roster, System};
use crate::sender::Sender;
use crate::text::{fold, id_as_read};

/// A key that two students share leads to neither.
#[derive(Default)]
struct Index(HashMap<String, Option<usize>>);

impl Index {
    fn add(&mut self, key: String, student: usize) {
        if !key.is_empty() {
            let entry = self.0.entry(key).or_insert(Some(student));
            *entry = entry.filter(|&known| known == student);
        }
    }

    fn get(&self, key: &str) -> Option<Option<usize>> {
        self.0.get(key).copied()
    }
}

/// Every way to name the students of a roster. Students are indexes into it.
#[derive(Default)]
pub struct Lookup {
    ids: Index,
    other_ids: Index,
    /// Ids without their punctuation, and email addresses without their hosts.
    loose_ids: Index,
    names: Index,
    /// The numbers that a system puts in the names of files.
    system_ids: Index,
}

impl Lookup {
    /// Indexes this roster.
    pub fn new(roster: &Roster) -> Lookup {
        let mut lookup = Lookup::default();
        let numbered = match roster.system {
            System::Canvas => roster.column("id"),
            System::MoodleWorksheet => roster.column("identifier"),
            _ => None,
        };
        for (index, student) in roster.students.iter().enumerate() {
            lookup.ids.add(student_key(&student.id), index);
            for id in student.other_ids.iter().chain([&student.email, &student.id]) {
                lookup.other_ids.add(id_as_read(id), index);
                lookup.loose_ids.add(loose(id), index);
            }
            // Either order, and run together as Canvas does in file names.
            let words: Vec<String> = student.name.split([' ', ',']).map(fold).collect();
            for start in 0..words.len().min(8) {
                lookup.names.add([&words[start..], &words[..start]].concat().concat(), index);
            }
            let id = numbered.and_then(|column| student.cell(column).rsplit(' ').next());
            lookup.system_ids.add(id.unwrap_or_default().into(), index);
        }
        lookup
    }

    /// By id, login or email address, or else by name.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let key = id_as_read(typed);
        let exact = self.ids.get(&student_key(typed)).or_else(|| self.ids.get(&key));
        let exact = exact.or_else(|| self.other_ids.get(&key));
        exact
            .or_else(|| self.loose_ids.get(&loose(typed)))
            .or_else(|| self.names.get(&fold(typed)))?
    }

    /// Whom a learning system says a file came from.
    pub fn sender(&self, sender: &Sender) -> Option<usize> {
        match sender {
            Sender::Canvas { name, id } | Sender::Moodle { name, id } => {
                self.system_ids.get(id).or(self.names.get(&fold(name)))?
            }
            Sender::Blackboard { title_and_login: both } => {
                let mut logins = both.match_indices('_').map(|(at, _)| &both[at + 1..]);
                logins.find_map(|login| self.other_ids.get(&id_as_read(login)))?
            }
        }
    }
}

fn loose(id: &str) -> String {
    student_key(&fold(id_as_read(id).split('@').next().unwrap_or(id)))
}
