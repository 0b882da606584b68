//! Knowing a student again when a new roster gives them another id.

use std::collections::{HashMap, HashSet};

use chomp_classfiles::text::{fold, id_as_read};
use chomp_classfiles::{Lookup, Roster, Student};

use super::owners::{names_differ, words_of};

/// The class's roster and its earlier ones. A student is an index into today's.
pub(crate) struct Register {
    pub lookup: Lookup,
    /// The oldest first, and today's last.
    lists: Vec<List>,
}

struct List {
    lookup: Lookup,
    /// Each with their place in today's roster, if they have one.
    students: Vec<(Student, Option<usize>)>,
}

impl Register {
    pub(super) fn new(roster: &Roster, earlier: &[Vec<Student>]) -> Register {
        let list = |students: &[Student], places: Vec<Option<usize>>| List {
            lookup: Lookup::new(&Roster::of(students.to_vec())),
            students: students.iter().cloned().zip(places).collect(),
        };
        let (mut next, mut lists) = (&roster.students, Vec::new());
        let mut places: Vec<_> = (0..next.len()).map(Some).collect();
        for old in earlier.iter().rev() {
            let mut found: Vec<_> = paired(old, next).into_iter().map(|at| places[at?]).collect();
            // A student may be missing from one roster, and back in a later one.
            let taken: HashSet<_> = found.iter().copied().collect();
            for (place, direct) in found.iter_mut().zip(paired(old, &roster.students)) {
                *place = place.or(direct.filter(|_| !taken.contains(&direct)));
            }
            lists.push(list(next, std::mem::replace(&mut places, found)));
            next = old;
        }
        lists.push(list(next, places));
        lists.reverse();
        Register { lookup: Lookup::new(roster), lists }
    }

    /// Every student of every roster, with their place in today's.
    pub(crate) fn all(&self) -> impl Iterator<Item = &(Student, Option<usize>)> {
        self.lists.iter().flat_map(|list| &list.students)
    }

    /// Whom each roster means by what a student typed, the oldest first.
    pub(super) fn meant_by(&self, typed: &str) -> impl Iterator<Item = &(Student, Option<usize>)> {
        self.lists.iter().filter_map(|list| Some(&list.students[list.lookup.find(typed)?]))
    }

    /// Who had this id and this name, if any roster had both. The name tells apart two students
    /// who have had one id. What was stored without a name is older than any change of roster.
    pub(super) fn listed(&self, id: &str, name: &str) -> Option<Option<usize>> {
        let (key, name) = (id_as_read(id), fold(name));
        let holders: Vec<_> =
            self.meant_by(id).filter(|(student, _)| id_as_read(&student.id) == key).collect();
        let same = holders.iter().rfind(|(student, _)| fold(&student.name) == name);
        same.or(holders.first().filter(|_| name.is_empty())).map(|(_, place)| *place)
    }

    /// The student for whom this id and name were stored.
    pub(super) fn find(&self, id: &str, name: &str) -> Option<usize> {
        self.listed(id, name).or_else(|| Some(self.meant_by(id).last()?.1))?
    }
}

/// What may show that two rows are one student, and what else must then be true of them.
type Clue = (fn(&Student) -> Vec<String>, fn(&Student, &Student) -> bool);

/// The strongest first.
const CLUES: [Clue; 4] = [
    (ids, |old, new| !old.name.is_empty() && name(old) == name(new)),
    (|student| vec![id_as_read(&student.email)], |_, _| true),
    // Namesakes who differ in both their number and their address are two people.
    (name, |old, new| [old, new].iter().any(|one| one.email.is_empty() || one.email == one.id)),
    // A name may be corrected, or changed in part, but an id may also pass to a newcomer.
    (ids, |old, new| {
        let shares_a_word = words_of(&old.name).iter().any(|one| words_of(&new.name).contains(one));
        let lacks_email = old.email.is_empty() || new.email.is_empty();
        !names_differ(&old.name, &new.name) || shares_a_word && lacks_email
    }),
];

fn ids(student: &Student) -> Vec<String> {
    [&student.id].into_iter().chain(&student.other_ids).map(|id| id_as_read(id)).collect()
}

fn name(student: &Student) -> Vec<String> {
    let mut words = words_of(&student.name);
    words.sort();
    vec![words.join(" ")]
}

/// The place in `new` of each student of `old`. No two get the same place, and a clue that fits
/// two students of one roster is not used.
fn paired(old: &[Student], new: &[Student]) -> Vec<Option<usize>> {
    let (mut places, mut taken) = (vec![None; old.len()], HashSet::new());
    for (keys, agree) in CLUES {
        let [in_old, in_new] = [old, new].map(|students| {
            let mut only = HashMap::new();
            for (index, student) in students.iter().enumerate() {
                for key in keys(student).into_iter().filter(|key| !key.is_empty()) {
                    let known = only.entry(key).or_insert(Some(index));
                    *known = known.filter(|&known| known == index);
                }
            }
            only
        });
        for (student, place) in old.iter().zip(&mut places).filter(|(_, place)| place.is_none()) {
            let keys = keys(student);
            let mut found = keys.iter().filter_map(|key| in_old.get(key)?.and(*in_new.get(key)?));
            *place = found.find(|&at| agree(student, &new[at]) && taken.insert(at));
        }
    }
    places
}
