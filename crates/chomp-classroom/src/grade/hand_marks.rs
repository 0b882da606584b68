//! Bringing the marking sheet and the class's work up to date with each other.

use std::collections::{BTreeMap, HashMap};

use chomp_classfiles::text::{fold, quoted, shorten};
use chomp_classfiles::{Points, Result};
use chomp_text::typed_value;
use chomp_text::words::list;

use super::moves::Before;
use super::sheet::Sheet;
use super::trouble::Kind;
use super::work::{Marked, Source, Verdict};
use super::{Authors, Class, marker};
use crate::record::{CHANGED, Editions, Line, Record, SHEET, student_print};

/// A spreadsheet's cell holds 32,767 UTF-16 units, and a character can take two.
const LONGEST_CELL: usize = 16_000;

/// Gives back the marks for answers that others have replaced.
pub(super) fn merge<'a>(
    sheet: &mut Sheet,
    record: &Record,
    class: &mut Class<'a>,
    editions: &Editions<'a>,
    authors: &Authors,
    before: &Before,
) -> Result<Vec<Line>> {
    let ids = authors.register.all().map(|(student, _)| &*student.id);
    let by_print = ids.map(|id| (student_print(id), id)).collect();
    let places = Places { editions, authors, by_print };
    let lines =
        if sheet.is_lost() { record.by_hand.clone() } else { std::mem::take(&mut sheet.lines) };
    let (mut placed, strays, outdated) = places.share_out(lines, class);
    let mut recorded: BTreeMap<_, _> =
        record.by_hand.iter().rev().filter_map(|line| Some((places.of(line)?, line))).collect();
    let mut replaced = BTreeMap::<_, Vec<Line>>::new();
    for line in record.replaced.iter().chain(&outdated) {
        replaced.entry(places.of(line)).or_default().push(line.clone());
    }
    // By exercise, so that the instructor marks all answers to one question together.
    for exercise in 0..editions.current.parts.len() {
        for (index, student) in class.roster.students.iter().enumerate() {
            let old = placed.remove(&(exercise, index));
            let work = &mut class.works[index];
            // A row that the instructor added for a student with no file is work done on paper.
            if work.is_none()
                && old.as_ref().is_some_and(|line| line.key.is_empty() && !line.mark.is_empty())
            {
                *work = Some(marker::on_paper(editions.current, &student.id)?);
            }
            let mut say = |line: &Line, what: &str| {
                let message = format!("{}, {}: {what}", student.label(), line.exercise);
                class.troubles.push(Kind::Marking.of(message));
            };
            let Some(work) = work else {
                if let Some(line) = old.filter(Line::was_typed_in) {
                    say(
                        &line,
                        &format!(
                            "the row in {SHEET} is kept but not counted, because they have no submission"
                        ),
                    );
                    sheet.lines.push(line);
                }
                continue;
            };
            let marked = &mut work.answers[exercise];
            let waits = marked.by_machine().is_none();
            let recorded = recorded.remove(&(exercise, index));
            // A row can go missing in a filtered or an older copy of the sheet.
            let old = old.or_else(|| recorded.filter(|_| waits).cloned());
            let earlier = replaced.entry(Some((exercise, index))).or_default();
            if !waits && earlier.is_empty() && !old.as_ref().is_some_and(Line::is_kept) {
                continue;
            }
            let mut line = old.unwrap_or_default();
            (line.student, line.name) = (student.id.clone(), student.name.clone());
            line.exercise = marked.part.exercise.id.clone();
            line.as_typed = recorded.and_then(|recorded| recorded.as_typed);
            if !matches!(work.source, Source::Carried(_)) {
                // A row that the instructor has just added was meant for the answer of the last run.
                let last_run = before.given(index, exercise).and_then(|old| old.answer.clone());
                let meant_for = line.prints().map(|(_, print)| print.to_owned()).or(last_run);
                // Version 1 left the old mark beside the new answer, with this note.
                let meant_for =
                    meant_for.map(|print| if line.note == CHANGED { "old".into() } else { print });
                if let Some(print) = meant_for.filter(|print| *print != marked.print()) {
                    line = for_new_answer(line, &print, marked, recorded, earlier);
                }
                line = beside_answer(line, marked);
            }
            let line = rescaled(line, marked.part.points);
            if waits || line.is_kept() {
                apply(&line, marked);
                marked.row = Some(sheet.lines.len());
                sheet.lines.push(line);
            }
        }
    }
    sheet.lines.extend(strays);
    Ok(replaced.into_values().flatten().collect())
}

/// An exercise and a student, each by its index.
pub(super) type Place = (usize, usize);

struct Places<'a> {
    editions: &'a Editions<'a>,
    authors: &'a Authors<'a>,
    /// The ids of every roster, by their fingerprints.
    by_print: HashMap<String, &'a str>,
}

impl Places<'_> {
    fn of(&self, line: &Line) -> Option<Place> {
        let (ids, typed) = (self.editions.current.exercise_ids(), typed_value(&line.exercise));
        let exercise = (self.editions.place(&line.exercise))
            .or_else(|| ids.iter().position(|id| fold(id) == fold(&line.exercise)))
            .or_else(|| (1..=ids.len()).position(|number| number.to_string() == typed))?;
        Some((exercise, self.student(line, exercise)?))
    }

    fn student(&self, line: &Line, exercise: usize) -> Option<usize> {
        let (authors, today) = (self.authors, || self.authors.register.lookup.find(&line.student));
        let of_mark = |id, answer| authors.of_mark((id, &line.name), exercise, answer);
        match line.prints() {
            Some((student, answer)) if student == student_print(&line.student) => {
                of_mark(&line.student, answer)
            }
            // The row has been copied for another student, or a spreadsheet has rewritten its id.
            Some((student, answer)) => {
                today().or_else(|| of_mark(self.by_print.get(student)?, answer))
            }
            None if line.name.is_empty() => today().or_else(|| authors.student(&line.student, "")),
            None => authors.student(&line.student, &line.name),
        }
    }

    /// The line for each place, those that were typed in but belong nowhere, and those for answers
    /// that another row's answer has replaced.
    fn share_out(
        &self,
        lines: Vec<Line>,
        class: &mut Class,
    ) -> (BTreeMap<Place, Line>, Vec<Line>, Vec<Line>) {
        let (mut placed, mut strays, mut outdated) = (BTreeMap::<_, Line>::new(), vec![], vec![]);
        for mut line in lines {
            let (student, exercise) = (quoted(&line.student), quoted(&line.exercise));
            let mut say = |what: &str| {
                let message = format!("the row for {student} and {exercise} in {SHEET} {what}");
                class.troubles.push(Kind::Marking.of(message));
            };
            let Some(place) = self.of(&line) else {
                if line.was_typed_in() {
                    say(
                        "is kept but not counted, because its student or its exercise was not found",
                    );
                    strays.push(line);
                }
                continue;
            };
            // A row that has come with a file from another id meets the student's own row.
            let answer = |line: &Line| Some(line.prints()?.1.to_owned());
            if let Some(first) = placed.get_mut(&place).filter(|first| {
                first.student != line.student
                    && answer(first).zip(answer(&line)).is_some_and(|(a, b)| a != b)
            }) {
                let now = class.works[place.1].as_ref().map(|work| work.answers[place.0].print());
                if answer(&line) == now {
                    std::mem::swap(first, &mut line);
                }
                outdated.extend(Some(line).filter(Line::was_typed_in));
                continue;
            }
            // Of two rows the later counts, unless it has no mark.
            let merit = |line: &Line| (!line.mark.is_empty(), line.was_typed_in());
            let loser = match placed.get(&place) {
                Some(first) if merit(&line) < merit(first) => Some(line),
                _ => placed.insert(place, line),
            };
            let (winner, typed) = (&placed[&place], |line: &Line| {
                [&*line.mark, &line.comment, &line.more.concat()].map(str::to_owned)
            });
            let is_update = |loser: &Line| winner.from_workbook && !loser.from_workbook;
            if let Some(mut loser) = loser.filter(|loser| {
                loser.was_typed_in() && typed(loser) != typed(winner) && !is_update(loser)
            }) {
                say(&format!(
                    "is there twice; {} counts, so delete the other",
                    quoted(&winner.mark)
                ));
                // In the comment, the next run will not count it.
                if !loser.mark.is_empty() {
                    let mark = std::mem::take(&mut loser.mark);
                    loser.comment = format!("overruled mark: {mark}. {}", loser.comment);
                }
                strays.push(loser);
            }
        }
        (placed, strays, outdated)
    }
}

fn mark_in(line: &Line, most: Points) -> Option<Points> {
    let mark = typed_value(&line.mark);
    let fraction = mark.split_once('/').filter(|(_, whole)| Points::parse(whole) == Some(most));
    let number = fraction.map_or(&*mark, |(number, _)| number);
    Points::parse(number).filter(|&points| points <= most)
}

/// The line with its mark on the scale that the exercise has now. The mark is always scaled from
/// what was typed, so that rounding does not add up.
fn rescaled(mut line: Line, most: Points) -> Line {
    let was = Points::parse(&line.out_of).filter(|&was| was > Points::default());
    let on_sheet = was.and_then(|was| Some((mark_in(&line, was)?, was)));
    let is_origin = |&(typed, out_of): &(Points, Points)| {
        on_sheet.is_some_and(|(mark, was)| was.share(typed.over(out_of)) == mark)
    };
    let typed = line.as_typed.filter(is_origin).or(on_sheet);
    line.as_typed = typed.filter(|&(_, out_of)| out_of != most);
    if let Some((mark, out_of)) = typed.filter(|_| was != Some(most)) {
        // Scaled to nothing, the mark could not be scaled back.
        if most == Points::default() {
            return line;
        }
        line.mark = most.share(mark.over(out_of)).to_string();
    }
    Line { out_of: most.to_string(), ..line }
}

/// The row for an answer that has replaced the one with the fingerprint `print`. The old mark and
/// comment go to `earlier`, and the new answer waits, unless it has been marked before.
fn for_new_answer(
    mut line: Line,
    print: &str,
    marked: &Marked,
    recorded: Option<&Line>,
    earlier: &mut Vec<Line>,
) -> Line {
    let is_for = |line: &Line, print: &str| line.prints().is_some_and(|(_, own)| own == print);
    let has_verdict = |line: &Line| !line.mark.is_empty() || !line.comment.is_empty();
    // An older copy of the sheet lacks the mark that the record has for this answer.
    let mut known = recorded.into_iter().filter(|known| known.note != CHANGED).chain(&*earlier);
    let known = known.find(|known| is_for(known, &marked.print()) && has_verdict(known)).cloned();
    earlier.retain(|old| !is_for(old, print));
    if has_verdict(&line) {
        earlier.push(Line { key: Line::key_for(&line.student, print), ..line.clone() });
        let (mark, comment) = (std::mem::take(&mut line.mark), std::mem::take(&mut line.comment));
        let out_of = (!line.out_of.is_empty()).then(|| format!(" of {}", line.out_of));
        let mark = (!mark.is_empty()).then(|| format!("{mark}{}", out_of.unwrap_or_default()));
        let comment = (!comment.is_empty()).then(|| format!("the comment “{comment}”"));
        line.note =
            format!("{CHANGED}; the earlier one had {}", list(mark.into_iter().chain(comment)));
    } else if !line.note.starts_with(CHANGED) {
        line.note.clear();
    }
    match known {
        Some(Line { mark, comment, out_of, as_typed, .. }) => {
            Line { mark, comment, out_of, as_typed, note: String::new(), ..line }
        }
        None => line,
    }
}

/// The instructor's cells as they were, beside the answer as it is now.
fn beside_answer(old: Line, marked: &Marked) -> Line {
    let note = match &marked.verdict {
        _ if old.note.starts_with(CHANGED) => {
            if old.mark.is_empty() {
                old.note.clone()
            } else {
                String::new()
            }
        }
        Verdict::Doubt(why) if old.mark.is_empty() => why.clone(),
        _ => old.note.clone(),
    };
    let answer = marked.in_words().replace(|c: char| c.is_control() && !"\n\t".contains(c), "");
    let print = marked.print();
    let key = if print.is_empty() { print } else { Line::key_for(&old.student, &print) };
    Line { answer: shorten(&answer, LONGEST_CELL).into(), key, note, ..old }
}

/// Gives the mark and the comment, or makes the answer wait for a mark.
fn apply(line: &Line, marked: &mut Marked) {
    let most = marked.part.points;
    let typed_out_of = Points::parse(&line.out_of).unwrap_or(most);
    marked.by_hand = mark_in(line, typed_out_of).map(|mark| mark.min(most));
    marked.comment = line.comment.clone();
    if marked.by_hand.is_none() && !line.mark.is_empty() {
        let mark = quoted(&line.mark);
        marked.verdict =
            Verdict::Doubt(format!("the mark {mark} is not a number from 0 to {most}"));
    } else if line.mark.is_empty() && line.note.starts_with(CHANGED) {
        let machine =
            marked.points().map(|points| format!(", and automatic marking gives it {points}"));
        marked.verdict = Verdict::Doubt(format!("{CHANGED}{}", machine.unwrap_or_default()));
    }
}
