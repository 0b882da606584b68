//! Whose a stored mark is. It belongs to the author of the answer that it was given to, whatever
//! id that student had at the time.

use std::collections::{HashMap, HashSet};

use chomp_classfiles::text::{fold, id_as_read};

use super::Register;
use super::owners::{Pile, name_in};
use super::work::print_of;
use crate::record::{Editions, Handed, Record};

/// A file, and the student for whom it counts.
type Owned<'a> = (&'a Handed, Option<usize>);

pub(crate) struct Authors<'a> {
    pub register: Register,
    /// By the id that was typed in them.
    by_id: HashMap<String, Vec<Owned<'a>>>,
    /// By an exercise's place and the fingerprint of their answer to it.
    by_answer: HashMap<(usize, String), Vec<Owned<'a>>>,
    /// The ids of the students whose files the record lacks.
    carried: HashSet<String>,
}

impl<'a> Authors<'a> {
    pub(super) fn new(
        register: Register,
        record: &'a Record,
        piles: &[Pile],
        editions: &Editions,
    ) -> Authors<'a> {
        let mut owners = HashMap::new();
        for (student, Pile { own, unsigned }) in piles.iter().enumerate() {
            owners.extend(own.iter().chain(unsigned).map(|file| (file.name(), student)));
        }
        let (mut by_id, mut by_answer) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for file in &record.files.0 {
            let owned = (file, owners.get(&file.name()).copied());
            by_id.entry(id_as_read(&file.submission.student)).or_default().push(owned);
            for (id, saved) in &file.submission.answers {
                let answer = editions.place(id).map(|place| (place, print_of(saved)));
                if let Some(answer) = answer.filter(|(_, print)| !print.is_empty()) {
                    by_answer.entry(answer).or_default().push(owned);
                }
            }
        }
        let carried = record.carried.iter().map(|score| id_as_read(&score.id)).collect();
        Authors { register, by_id, by_answer, carried }
    }

    /// The student for whom this id and name were stored.
    pub(crate) fn student(&self, id: &str, name: &str) -> Option<usize> {
        self.register.listed(id, name).unwrap_or_else(|| {
            // With no roster, a student went by what they had typed.
            let files =
                self.by_id.get(&id_as_read(id)).into_iter().flatten().filter(|(file, _)| {
                    !file.withdrawn && (name.is_empty() || fold(&name_in(file)) == fold(name))
                });
            one_owner(files).flatten().or_else(|| self.register.find(id, name))
        })
    }

    /// Whose mark it is that was stored under this id and name, for the answer with this
    /// fingerprint. It is nobody's while the file with that answer waits to be given to somebody.
    pub(super) fn of_mark(
        &self,
        (id, name): (&str, &str),
        exercise: usize,
        print: &str,
    ) -> Option<usize> {
        let (student, key) = (self.student(id, name), id_as_read(id));
        let Some(files) = self.by_answer.get(&(exercise, print.to_owned())) else { return student };
        let is_theirs = student.is_some() && files.iter().any(|(_, owner)| *owner == student);
        if is_theirs || self.carried.contains(&key) {
            return student;
        }
        // Classmates may have given the same answer, so look for the file that was marked.
        let has_the_id = |(file, _): &&Owned| {
            let typed = &file.submission.student;
            id_as_read(typed) == key
                || student.is_some() && self.register.find(typed, "") == student
        };
        let mut marked: Vec<_> = files.iter().filter(has_the_id).collect();
        let were_given = files.iter().all(|(file, _)| file.given_to.is_some());
        if marked.is_empty() && (student.is_none() || were_given) {
            marked.extend(files);
        }
        match marked.iter().any(|(file, _)| file.withdrawn) {
            true => student,
            false => one_owner(marked.into_iter()).unwrap_or(student),
        }
    }
}

/// The owner of these files, if there are any and they all have the same.
fn one_owner<'f, 'a: 'f>(mut files: impl Iterator<Item = &'f Owned<'a>>) -> Option<Option<usize>> {
    let (_, first) = files.next()?;
    files.all(|(_, owner)| owner == first).then_some(*first)
}
