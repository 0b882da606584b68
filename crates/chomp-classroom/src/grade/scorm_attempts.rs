//! Attempts at a SCORM package: what each earns by itself, and those that were not handed in.

use std::collections::{BTreeMap, HashSet};

use chomp_classfiles::submissions::{self, Delivery};
use chomp_classfiles::{Lookup, Points, Result};
use chomp_exercises::student_key;

use super::trouble::{self, Kind};
use super::{Class, Marked, Marker, Verdicts};
use crate::gradebook::Attempt;
use crate::record::{Editions, Handed};

/// The attempts among one student's files, each marked alone, as the package would mark it.
pub(super) fn marked(files: &[&Handed], editions: &Editions) -> Result<Vec<Attempt>> {
    let marker = Marker { editions, rust: Verdicts::new(BTreeMap::new(), None) };
    let attempts = files.iter().filter_map(|&file| Some((file, file.attempt.as_ref()?)));
    let mark = |(file, attempt): (&Handed, &submissions::Attempt)| {
        let work = marker.work(file, &[])?;
        let in_page = work.answers.iter().filter(|marked| marked.part.is_marked_in_page());
        // An answer in doubt may have earned its points.
        let earned = in_page.map(|marked: &Marked| marked.points().unwrap_or(marked.part.points));
        Ok(Attempt {
            percents: attempt.percent.into_iter().chain(attempt.score).collect(),
            earned: earned.sum(),
            saved: file.submission.saved.clone(),
        })
    };
    attempts.map(mark).collect()
}

/// Takes out the attempts that were started and left no answers in the report.
pub(super) fn take_empty(deliveries: &mut Vec<Delivery>) -> Vec<Delivery> {
    deliveries.extract_if(.., |one| one.submission.is_err() && one.attempt.is_some()).collect()
}

/// The place of the latest draft of each student who has handed nothing in.
fn latest_drafts(files: &[Handed]) -> Vec<usize> {
    let author = |file: &Handed| student_key(&file.submission.student);
    let handed_in = files.iter().filter(|file| !file.is_draft() && !file.withdrawn);
    let handed_in: HashSet<_> = handed_in.map(author).collect();
    let mut drafts: Vec<_> = (0..files.len()).filter(|&place| files[place].is_draft()).collect();
    drafts.retain(|&place| !handed_in.contains(&author(&files[place])));
    drafts.sort_by_key(|&place| &files[place].submission.saved);
    let latest: BTreeMap<_, _> =
        drafts.into_iter().map(|place| (author(&files[place]), place)).collect();
    latest.into_values().collect()
}

pub(super) fn count_drafts(files: &mut [Handed]) {
    latest_drafts(files).into_iter().for_each(|place| files[place].withdrawn = false);
}

/// Names those who started and did not hand in, in place of calling them missing.
pub(super) fn name_unfinished(class: &mut Class, files: &[Handed], empty: &[Delivery]) {
    let drafts = latest_drafts(files).into_iter().map(|place| &files[place]);
    let drafts = drafts.filter(|draft| draft.withdrawn).map(|draft| {
        let next = "to mark their draft, add --count-drafts";
        (&draft.path, &draft.attempt, &*draft.submission.student, next)
    });
    let empty = empty.iter().map(|one| (&one.path, &one.attempt, "", "the report has no answers"));
    let (lookup, mut named) = (Lookup::new(&class.roster), HashSet::new());
    for (path, attempt, login, next) in drafts.chain(empty) {
        let Some(attempt) = attempt else { continue };
        let name = path.rsplit('/').next().unwrap_or_default();
        let ids = attempt.email.as_deref().into_iter().chain([login, name]);
        let student = ids.into_iter().find_map(|id| lookup.find(id));
        let who = student.map_or(name.into(), |student| class.roster.students[student].label());
        let has_work = student.is_some_and(|student| class.works[student].is_some());
        // Moodle shows 0 for an attempt that has sent no score.
        let score = attempt.score.filter(|&score| score > Points::default());
        if has_work && score.is_none() || !named.insert(who.clone()) {
            continue;
        }
        let missing = trouble::missing(&who);
        class.troubles.retain(|trouble| *trouble != missing);
        let score = score.map(|score| format!(", yet your learning system has a score of {score}"));
        let message = format!("{who}{}; {next}", score.unwrap_or_default());
        class.troubles.push(Kind::NotHandedIn.of(message));
    }
    class.troubles.sort_by_key(|trouble| trouble.kind);
}
