//! Deciding which file is whose, and which of a student's files counts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chomp_classfiles::submissions::{Delivery, Submission};
use chomp_classfiles::text::{fold, id_as_read, quoted, shorten, tidy};
use chomp_classfiles::{Roster, Sender, Student, System};
use chomp_exercises::GENERATOR;
use chomp_text::words::list;

use super::Register;
use super::trouble::{Kind, Trouble};
use crate::record::{Editions, Handed, Score};

pub(crate) fn readable(
    editions: &Editions,
    deliveries: Vec<Delivery>,
    troubles: &mut Vec<Trouble>,
) -> Vec<Handed> {
    let mut files = Vec::new();
    for Delivery { path, submission, attempt } in deliveries {
        match submission {
            Err(why) => troubles.push(Kind::Damaged.of(why.at(path))),
            Ok(file) if !editions.answered_by(&file) => {
                let [student, other, this] =
                    [&file.student, &file.assignment, &editions.current.id].map(|id| quoted(id));
                troubles.push(
                    Kind::OtherAssignment
                        .of(format!("{path}, from {student}, answers {other}, not {this}")),
                );
            }
            Ok(Submission { generator, .. }) if !(1..=GENERATOR).contains(&generator) => {
                let why = format!(
                    "its questions came from generator {generator}, which this version of chomp does not have; update chomp"
                );
                troubles.push(Kind::Damaged.of(format!("{path}: {why}")));
            }
            Ok(submission) => files.push(Handed::new(path, submission, attempt)),
        }
    }
    files
}

fn short(typed: &str) -> String {
    shorten(&tidy(typed), 100).into_owned()
}

pub(super) fn name_in(file: &Handed) -> String {
    short(file.submission.name.as_deref().unwrap_or(""))
}

/// Without a roster, the class is whoever handed something in. `files` are oldest first.
pub(super) fn class_of(files: &[&Handed], carried: &[Score]) -> Roster {
    let carried = carried.iter().map(|score| Student::known_as(&score.id, &score.name));
    let author = |file: &&Handed| {
        let id = file.given_to.as_ref().unwrap_or(&file.submission.student);
        Student::known_as(&short(id), &name_in(file))
    };
    let mut students = BTreeMap::new();
    for student in carried.chain(files.iter().map(author)) {
        students.entry(id_as_read(&student.id)).or_insert(student);
    }
    Roster::of(students.into_values().collect())
}

pub(super) struct Sorter<'a> {
    pub roster: &'a Roster,
    pub register: &'a Register,
    /// Every file in the record.
    pub recorded: &'a [Handed],
    pub troubles: &'a mut Vec<Trouble>,
}

/// The files that bear one student's id, the latest first.
#[derive(Default)]
pub(super) struct Pile<'a> {
    pub own: Vec<&'a Handed>,
    /// Those with no name that are older than the student's own.
    pub unsigned: Vec<&'a Handed>,
}

impl Sorter<'_> {
    /// Each student's files, in the roster's order. `files` are oldest first.
    pub(super) fn share_out<'f>(&mut self, files: &[&'f Handed]) -> Vec<Pile<'f>> {
        let mut piles = vec![Vec::new(); self.roster.students.len()];
        for &file in files {
            if let Some((student, is_vouched)) = self.owner(file) {
                piles[student].push((is_vouched, file));
            }
        }
        let students = &self.roster.students;
        piles.into_iter().zip(students).map(|(pile, student)| self.choose(pile, student)).collect()
    }

    /// A file that may be somebody else's must not push out a student's own, however new it is.
    fn choose<'f>(&mut self, files: Vec<(bool, &'f Handed)>, student: &Student) -> Pile<'f> {
        let (who, mut pile) = (student.label(), Pile::default());
        // A file that the instructor has given to them says nothing about their other files.
        let mut sent = files.iter().filter(|(_, file)| file.given_to.is_none());
        let Some(&(_, first)) = sent.clone().next().or(files.first()) else { return pile };
        // Where the roster has no name, the first name that was typed stands for the student's.
        let typed = files.iter().map(|(_, file)| name_in(file));
        let mut names = [student.name.clone()].into_iter().chain(typed);
        let known = names.find(|name| !name.is_empty()).unwrap_or_default();
        let is_signed = |&(is_vouched, file): &(bool, &Handed)| is_vouched || bears(file, &known);
        // If no file is plainly theirs, the first to come says what their files look like.
        let has_signed = sent.any(is_signed);
        let is_own = |one: &&(bool, &Handed)| match has_signed {
            true => is_signed(one),
            false => one.0 || bears(one.1, &name_in(first)),
        };
        let (own, others): (Vec<_>, Vec<_>) = files.iter().rev().partition(is_own);
        pile.own = own.into_iter().map(|&(_, file)| file).collect();
        let latest = pile.own[0];
        if !has_signed && first.given_to.is_none() && !name_in(first).is_empty() {
            let (name, typed) = (first.handle(self.recorded), quoted(&name_in(first)));
            let advice = self.advice(first, "ID");
            self.say(Kind::Mismatch, format!(
                "{name} has the id of {who}, but the name {typed}; it counts for them, since they \
                 have no file in their own name. If it is somebody else's, {advice}"
            ));
        }
        for &(_, file) in others {
            let name = name_in(file);
            if !name.is_empty() {
                self.clash(file, &format!("the id of {who}, but the name {}", quoted(&name)), "ID");
            } else if adds_to(file, &pile.own) {
                self.clash(file, &format!("the id of {who}, but no name"), "ID");
                pile.unsigned
                    .extend((file.submission.saved <= latest.submission.saved).then_some(file));
            }
        }
        self.name_duplicates(&pile.own, &who);
        pile
    }

    fn name_duplicates(&mut self, files: &[&Handed], who: &str) {
        let [latest, next, ..] = files[..] else { return };
        let others = files[1..].iter().filter(|other| adds_to(other, &[latest]));
        let others: Vec<_> = others.map(|other| other.handle(self.recorded)).collect();
        let why = match next.submission.saved == latest.submission.saved {
            true => {
                "the files were saved at the same time and it was read last (--withdraw it if it is the wrong one)"
            }
            false => "it was saved last",
        };
        if !others.is_empty() {
            let (name, others) = (latest.handle(self.recorded), list(others));
            let message = format!(
                "{who} has more than one file. {name} counts, because {why}. Any answer that it leaves blank is taken from {others}"
            );
            self.say(Kind::Duplicate, message);
        }
    }

    /// The student, and whether the instructor or a learning system says that the file is theirs.
    fn owner(&mut self, file: &Handed) -> Option<(usize, bool)> {
        let (lookup, students, path) = (&self.register.lookup, &self.roster.students, &file.path);
        let email = file.attempt.as_ref().and_then(|attempt| attempt.email.as_ref());
        // Where the roster knows addresses, a login that is like a classmate's id must not win.
        let has_emails = || students.iter().any(|student| !student.email.is_empty());
        let vouched = file.given_to.as_ref().or(email.filter(|_| has_emails()));
        let typed = vouched.unwrap_or(&file.submission.student);
        let sender = Sender::of(path).and_then(|sender| lookup.sender(&sender));
        let stem = path.rsplit('/').next().and_then(|name| name.strip_suffix(".json"));
        let (renamed, named) = (stem.and_then(|id| lookup.find(id)), lookup.find(&name_in(file)));
        let meant = match &file.given_to {
            Some(id) => vec![self.register.find(id, &file.given_name)],
            None => self.meant_by(&short(typed), file, sender),
        };
        if meant.len() > 1 {
            let what = "an id that belonged to a different student in an earlier class list";
            self.clash(file, what, "ID");
            return None;
        }
        let Some(student) = meant.into_iter().flatten().next() else {
            if let Some(sender) = sender.filter(|&sender| self.is_plainly_from(file, sender)) {
                return Some((sender, true));
            }
            let guess = (sender.map(|student| (student, "because they handed it in")))
                .or(renamed.map(|student| (student, "because the file is named after them")))
                .or(named.map(|student| (student, "because they typed their name in the file")));
            let outcome = match guess {
                Some((student, why)) => format!(
                    "It counts for {}, {why}. To confirm that and stop this warning, {}",
                    students[student].label(),
                    self.advice(file, &students[student].id)
                ),
                None => format!(
                    "It counts for nobody yet. To give it to a student, {}",
                    self.advice(file, "ID")
                ),
            };
            let typed = quoted(typed);
            let message = format!(
                "{path} has the id {typed}, which does not match exactly one student in the class list. {outcome}"
            );
            self.say(Kind::Unknown, message);
            return guess.map(|(student, _)| (student, sender.or(renamed).is_some()));
        };
        let (who, other) = (students[student].label(), |found: &usize| *found != student);
        let named =
            named.filter(other).filter(|_| names_differ(&name_in(file), &students[student].name));
        let has_other_name =
            named.is_some() || names_differ(&name_in(file), &students[student].name);
        match (renamed.filter(other), named, sender.filter(other)) {
            _ if file.given_to.is_some() => Some((student, true)),
            (Some(author), ..) if has_other_name && named.is_none_or(|named| named == author) => {
                Some((author, true))
            }
            (_, Some(author), _) => {
                let author = &students[author];
                self.clash(
                    file,
                    &format!("the id of {who}, but the name of {}", author.label()),
                    &author.id,
                );
                None
            }
            (.., Some(sender)) => {
                let (sender, advice) =
                    (students[sender].label(), self.advice(file, &students[sender].id));
                self.say(Kind::Mismatch, format!(
                    "{path} was handed in by {sender}, but holds the work of {who}, so it counts for \
                     nobody yet; if they mistyped their id, {advice}"
                ));
                None
            }
            _ => Some((student, sender.is_some() || file.attempt.is_some())),
        }
    }

    /// The students whom this id means, in today's roster or an earlier one. If it has meant more
    /// than one, the name in the file or its sender may say which. `None` is one who has left.
    fn meant_by(&self, typed: &str, file: &Handed, sender: Option<usize>) -> Vec<Option<usize>> {
        let all: Vec<_> = self.register.meant_by(typed).collect();
        let places = |fits: &dyn Fn(&Student, Option<usize>) -> bool| {
            let fitting = all.iter().filter(|(student, place)| fits(student, *place));
            Vec::from_iter(fitting.map(|(_, place)| *place).collect::<BTreeSet<_>>())
        };
        let named = places(&|student, _| !student.name.is_empty() && bears(file, &student.name));
        let sent = places(&|_, place| place.is_some() && place == sender);
        [named, sent].into_iter().find(|few| few.len() == 1).unwrap_or_else(|| places(&|_, _| true))
    }

    /// Moodle's worksheet has no student numbers, so there a number that it lacks is no trouble,
    /// unless the file has another name in it or somebody else has sent the same number.
    fn is_plainly_from(&self, file: &Handed, sender: usize) -> bool {
        let is_from_another = |other: &Handed| {
            other.submission.student == file.submission.student
                && Sender::of(&other.path)
                    .is_some_and(|one| self.register.lookup.sender(&one) != Some(sender))
        };
        self.roster.system == System::MoodleWorksheet
            && !names_differ(&name_in(file), &self.roster.students[sender].name)
            && !self.recorded.iter().any(is_from_another)
    }

    fn clash(&mut self, file: &Handed, what: &str, author: &str) {
        let (name, advice) = (file.handle(self.recorded), self.advice(file, author));
        let message = format!(
            "{name} has {what}, so it counts for nobody yet; to give it to its author, {advice}"
        );
        self.say(Kind::Mismatch, message);
    }

    /// The file's name is a student's text, so it is offered for pasting only where a shell would
    /// leave it alone.
    fn advice(&self, file: &Handed, student: &str) -> String {
        let pair = format!("{}={student}", file.handle(self.recorded));
        let is_plain = |sign: char| sign.is_alphanumeric() || " .,_-+@#=/()".contains(sign);
        match pair.chars().all(is_plain) && !pair.starts_with('-') {
            true => format!("add --give \"{pair}\""),
            false => "add --give FILE=ID".into(),
        }
    }

    fn say(&mut self, kind: Kind, message: String) {
        self.troubles.push(kind.of(message));
    }
}

/// Whether the file has this name in it. An empty name matches only another.
fn bears(file: &Handed, name: &str) -> bool {
    name_in(file).is_empty() == name.is_empty() && !names_differ(&name_in(file), name)
}

/// Whether the file has an answer that none of the others has.
fn adds_to(file: &Handed, others: &[&Handed]) -> bool {
    let mut given = file.submission.answers.iter().filter(|(_, saved)| !saved.is_blank());
    given.any(|(id, saved)| {
        others.iter().all(|other| other.submission.answers.get(id) != Some(saved))
    })
}

pub(super) fn words_of(name: &str) -> Vec<String> {
    name.split([' ', ',', '-']).map(fold).filter(|word| !word.is_empty()).collect()
}

/// Whether each has a word that the other lacks, even as an initial or in short.
pub(super) fn names_differ(one: &str, other: &str) -> bool {
    let (one, other) = (words_of(one), words_of(other));
    // A word is matched only once, or Sam Sample would pass for Kim Sample.
    let is_within = |few: &[String], many: &[String]| {
        let (mut few, mut left) = (few.to_vec(), many.to_vec());
        few.sort_by_key(|word| (!many.contains(word), Reverse(word.len())));
        few.iter().all(|a| {
            let is_short = |b: &String| a.starts_with(b) || b.starts_with(a);
            let found = left.iter().position(|b| a == b).or_else(|| left.iter().position(is_short));
            found.map(|index| left.remove(index)).is_some()
        })
    };
    !is_within(&one, &other) && !is_within(&other, &one)
}
