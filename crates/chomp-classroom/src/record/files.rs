//! The answer files that have been read, and what the instructor has said about them.

use std::collections::{HashMap, HashSet};

use chomp_classfiles::submissions::{Attempt, Submission};
use chomp_classfiles::text::{fingerprint, quoted, tidy};
use chomp_classfiles::{Error, Result, Sender};
use chomp_text::words::list;
use serde::{Deserialize, Serialize};

/// A readable answer file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Handed {
    pub path: String,
    /// Which of the files with this path it is, in the order read, from 1.
    copy: usize,
    pub submission: Submission,
    pub withdrawn: bool,
    /// The id of its author, where the instructor has named them.
    pub given_to: Option<String>,
    /// That student's name, since a later roster may give their id to somebody else.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub given_name: String,
    /// Where it came from a SCORM report.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
}

impl Handed {
    pub(crate) fn new(path: String, submission: Submission, attempt: Option<Attempt>) -> Handed {
        let (withdrawn, given_to, given_name) = Default::default();
        let file = Handed { path, copy: 1, submission, withdrawn, given_to, given_name, attempt };
        // A draft counts for nobody until the instructor says so.
        Handed { withdrawn: file.is_draft(), ..file }
    }

    /// Whether it is what a student had saved in a SCORM attempt that they did not hand in.
    pub(crate) fn is_draft(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.is_draft)
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        if self.copy == 1 { self.path.clone() } else { self.full_name() }
    }

    fn full_name(&self) -> String {
        format!("{}#{}", self.path, self.copy)
    }

    /// The name and, where other files have the same path, its number among them.
    pub(crate) fn handle(&self, all: &[Handed]) -> String {
        let is_shared = all.iter().any(|other| other.path == self.path && other.copy != self.copy);
        if is_shared { self.full_name() } else { self.path.clone() }
    }

    fn contents(&self) -> String {
        // The system's score is left out, since it can change while the answers do not.
        let attempt = self.attempt.as_ref().map(|one| (&one.email, one.percent, one.is_draft));
        fingerprint(serde_json::to_vec(&(&self.submission, attempt)).unwrap_or_default())
    }
}

/// In the order read.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Files(pub Vec<Handed>);

impl Files {
    /// Adds the files that are new. One that has only been moved or renamed stays one file.
    pub(crate) fn add(&mut self, read: Vec<Handed>) {
        let read: Vec<_> = read.into_iter().map(|file| (file.contents(), file)).collect();
        let still_there: HashSet<_> =
            read.iter().map(|(contents, file)| (contents.clone(), file.path.clone())).collect();
        let (mut known, mut copies) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
        for (index, file) in self.0.iter().enumerate() {
            known.entry(file.contents()).or_default().push(index);
            let most = copies.entry(file.path.clone()).or_default();
            *most = file.copy.max(*most);
        }
        for (contents, mut file) in read {
            let same = known.get(&contents).map_or(&[][..], Vec::as_slice);
            if let Some(&index) = same.iter().find(|&&index| self.0[index].path == file.path) {
                self.0[index].attempt = file.attempt;
                continue;
            }
            file.copy = *copies.entry(file.path.clone()).and_modify(|most| *most += 1).or_insert(1);
            // The same contents from another sender are a classmate's copy.
            let has_moved = |old: &Handed| {
                let senders = Sender::of(&old.path).zip(Sender::of(&file.path));
                !still_there.contains(&(contents.clone(), old.path.clone()))
                    && senders.is_none_or(|(before, now)| before == now)
            };
            match same.iter().find(|&&index| has_moved(&self.0[index])) {
                Some(&index) => {
                    let old = &mut self.0[index];
                    (old.path, old.copy, old.attempt) = (file.path, file.copy, file.attempt);
                }
                None => self.0.push(file),
            }
        }
    }

    /// The file that the instructor means: by its name in a message, by the end of that, or by a
    /// longer path to it.
    pub(crate) fn named(&mut self, typed: &str) -> Result<&mut Handed> {
        let name = tidy(&typed.replace('\\', "/"));
        let ends = |long: &str, short: &str| long.ends_with(&format!("/{short}"));
        let tests: [&dyn Fn(&str) -> bool; 2] =
            [&|known| known == name, &|known| ends(known, &name) || ends(&name, known)];
        for is_it in tests {
            let fits =
                |&index: &usize| is_it(&self.0[index].path) || is_it(&self.0[index].full_name());
            match (0..self.0.len()).filter(fits).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(&mut self.0[only]),
                ref several => {
                    let described = several.iter().take(10).map(|&index| {
                        let Submission { student, saved, .. } = &self.0[index].submission;
                        let name = self.0[index].handle(&self.0);
                        format!("{name} (id {}, saved {})", quoted(student), quoted(saved))
                    });
                    let (typed, described) = (quoted(typed), list(described));
                    return Err(Error::refusal(format!(
                        "{typed} could mean {described}; type one of those names"
                    )));
                }
            }
        }
        let typed = quoted(typed);
        Err(Error::refusal(format!(
            "no submitted file is named {typed}; report.html lists the files that have been graded"
        )))
    }
}
