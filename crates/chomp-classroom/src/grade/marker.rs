//! Marking each answer against the question that its student saw.

use chomp_classfiles::submissions::Saved;
use chomp_classfiles::text::{shorten, tidy};
use chomp_classfiles::{Error, Result};
use chomp_exercises::{Answer, Error as Fault, GENERATOR, Question, seed_for};

use super::rust::Verdicts;
use super::same_question;
use super::work::{Marked, Source, Verdict, Work};
use crate::Assignment;
use crate::assignment::Part;
use crate::record::{Editions, Handed};

pub(super) const UNKNOWN: &str =
    "they answered a version of the question that this class folder does not have";
const NO_KEY: &str =
    "the question has changed, and this class folder does not have its old right answer";
const UNSIGNED: &str =
    "they left it blank, but an earlier file with their id and no name has this answer";
const NOT_ASKED: &str = "it was not on the page that they were given";

pub(crate) struct Marker<'a, 'b> {
    pub editions: &'b Editions<'a>,
    pub rust: Verdicts<'b>,
}

/// A student's questions with no answers, for marks that were earned on paper.
pub(super) fn on_paper<'a>(assignment: &'a Assignment, student: &str) -> Result<Work<'a>> {
    let blank = |part| {
        let question = Some(assignment.question(part, student, GENERATOR)?);
        Ok(Marked { question, ..Marked::new(part, Verdict::Unanswered) })
    };
    let answers = assignment.parts.iter().map(blank).collect::<Result<_>>()?;
    Ok(Work { source: Source::Paper, answers })
}

impl<'a> Marker<'a, '_> {
    /// Marks a student's latest file. What it leaves blank comes from `earlier`, which are their
    /// other files, the latest first.
    pub(crate) fn work(&self, file: &'a Handed, earlier: &[&'a Handed]) -> Result<Work<'a>> {
        let answer = |place| {
            let found = self.first_answer(place, [&file].into_iter().chain(earlier))?;
            found.map_or_else(|| self.answer(place, file), Ok)
        };
        let answers = (0..self.editions.current.parts.len()).map(answer).collect::<Result<_>>()?;
        Ok(Work { source: Source::File(file), answers })
    }

    /// Where the work has a blank and one of these files has an answer, that answer waits, since
    /// the file may be a classmate's.
    pub(super) fn offer(&self, work: &mut Work<'a>, unsigned: &[&'a Handed]) -> Result<()> {
        let blanks = work.answers.iter_mut().enumerate().filter(|(_, own)| !own.is_answered());
        for (place, own) in blanks {
            let found = self.first_answer(place, unsigned.iter())?;
            if let Some(other) = found.filter(|other| other.share() != Some(0.0)) {
                let worth = other.points().map(|points| format!(", worth {points}"));
                let why = format!("{UNSIGNED}{}", worth.unwrap_or_default());
                *own = Marked { verdict: Verdict::Doubt(why), ..other };
            }
        }
        Ok(())
    }

    fn first_answer<'f>(
        &self,
        place: usize,
        files: impl Iterator<Item = &'f &'a Handed>,
    ) -> Result<Option<Marked<'a>>>
    where
        'a: 'f,
    {
        let mut answers = files
            .filter(|file| self.given(place, file).is_some())
            .map(|file| self.answer(place, file));
        answers.find(|marked| marked.as_ref().map_or(true, Marked::is_answered)).transpose()
    }

    /// The file's answer to the exercise at this place, and the id that the exercise had then.
    fn given(&self, place: usize, file: &'a Handed) -> Option<(&'a String, &'a Saved)> {
        let given = || file.submission.answers.iter().filter(|(_, saved)| !saved.is_blank());
        let own = given().find(|(id, _)| **id == self.editions.current.parts[place].exercise.id);
        own.or_else(|| given().find(|(id, _)| self.editions.place(id) == Some(place)))
    }

    fn answer(&self, place: usize, handed: &'a Handed) -> Result<Marked<'a>> {
        let (part, file) = (&self.editions.current.parts[place], &handed.submission);
        let is_here = |id: &str| self.editions.place(id) == Some(place);
        if let Some((id, saved)) = self.given(place, handed) {
            return self.judge(part, handed, (id, &saved.revision), Some(saved));
        }
        let page = self.editions.page_of(file);
        let mut asked = page.iter().flat_map(|page| &page.parts).map(|part| &part.exercise);
        if let Some(asked) = asked.find(|exercise| is_here(&exercise.id)) {
            return self.judge(part, handed, (&asked.id, &asked.fingerprint), None);
        }
        // An answer to an exercise that has gone may be what this one has taken the place of.
        let is_stray = |id, saved: &Saved| !saved.is_blank() && self.editions.place(id).is_none();
        let stray = file.answers.iter().find(|(id, saved)| is_stray(id, saved));
        let verdict = match (page, stray) {
            (None, None) => Verdict::Unanswered,
            (None, Some(_)) => Verdict::Doubt(UNKNOWN.into()),
            (Some(_), _) => Verdict::Doubt(NOT_ASKED.into()),
        };
        let saved = stray.map(|(_, saved)| saved);
        Ok(Marked { file: Some(handed), saved, ..Marked::new(part, verdict) })
    }

    /// `id` and `revision` are those of the exercise that the student saw.
    fn judge(
        &self,
        part: &'a Part,
        handed: &'a Handed,
        (id, revision): (&str, &str),
        saved: Option<&'a Saved>,
    ) -> Result<Marked<'a>> {
        let file = &handed.submission;
        let stale = !revision.is_empty() && revision != part.exercise.fingerprint;
        let unknown = Verdict::Doubt(UNKNOWN.into());
        let mut marked = Marked { file: Some(handed), saved, stale, ..Marked::new(part, unknown) };
        let versions: Vec<_> = self.editions.versions([&part.exercise.id, id]).collect();
        let was_seen = |version: &&Part| {
            version.exercise.id == id
                && (revision.is_empty() || version.exercise.fingerprint == revision)
        };
        let Some(at) = versions.iter().position(was_seen) else { return Ok(marked) };
        // The questions that they saw came from the id that they typed, whatever the roster says.
        let draw = |version: &'a Part| {
            let seed = seed_for(&file.assignment, &file.student, id);
            version.exercise.redraw(file.generator, seed).map_err(|why| Error::new(why).at(id))
        };
        let seen = draw(versions[at])?;
        let later: Vec<_> =
            versions[..at].iter().map(|later| draw(later)).collect::<Result<_>>()?;
        // The latest key of a question that is plainly the same is the corrected one.
        let is_same =
            |later: &&Question| later.has_subject_of(&seen) && same_question::is_same(&seen, later);
        let question = later.iter().find(is_same).unwrap_or(&seen);

        let given = saved.and_then(|saved| saved.answer.as_ref());
        marked.answer = given
            .map(|given| same_question::translate(given, &seen, question).unwrap_or(given.clone()));
        marked.verdict = match (&marked.answer, saved.and_then(|saved| saved.damage.clone())) {
            (_, Some(why)) => unreadable(&why),
            (Some(answer), _) => {
                self.verdict(question, &same_question::fitted(answer, &seen, question))
            }
            (None, _) => Verdict::Unanswered,
        };
        // A rewording may have come with a mended key, or may ask something else.
        let is_other = |now: &&Question| !std::ptr::eq(*now, question) && now.has_subject_of(&seen);
        let reworded = later.first().filter(is_other);
        let by_new_key =
            reworded.and_then(|now| now.mark(&same_question::translate(given?, &seen, now)?).ok());
        if by_new_key
            .and_then(|mark| mark.score)
            .zip(marked.by_machine())
            .is_some_and(|(new, old)| new > old)
        {
            let is_reworded = reworded.is_some_and(|now| now.prompt != seen.prompt);
            let edit = if is_reworded { "reworded" } else { "changed" };
            let why = format!(
                "the question has been {edit} since they answered, so it may ask something else. \
                 Its new right answer would give them more points, and you must decide whether \
                 they get those"
            );
            marked.verdict = Verdict::Doubt(why);
        }
        Ok(Marked { question: Some(question.clone()), ..marked })
    }

    fn verdict(&self, question: &Question, answer: &Answer) -> Verdict {
        match (question.mark(answer), answer, &question.judge) {
            (Err(Fault::NoKey), ..) => Verdict::Doubt(NO_KEY.into()),
            (Err(why), ..) => unreadable(&why.to_string()),
            (Ok(_), Answer::Code(code), Some(judge)) => self.rust.on(judge, code),
            (Ok(mark), ..) if mark.score.is_some() => Verdict::Marked(mark),
            (Ok(_), ..) => Verdict::Waiting,
        }
    }
}

fn unreadable(why: &str) -> Verdict {
    Verdict::Doubt(format!("the answer could not be read: {}", shorten(&tidy(why), 200)))
}
