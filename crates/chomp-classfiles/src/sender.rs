//! Who handed a file in, going by the name that a learning system gave it.

use crate::text::fold;

/// What a learning system's name for a file says of its sender.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each example shows the fields")]
pub enum Sender {
    /// `onesample_LATE_101_5550_answers.json`
    Canvas { name: String, id: String },
    /// `Sample One_7_assignsubmission_file_/answers.json`, with or without the folder.
    Moodle { name: String, id: String },
    /// `Homework_s1_attempt_2030-01-31-09-00-00_answers.json`
    ///
    /// The title and the login may both hold underscores, so only the roster can part them.
    Blackboard { title_and_login: String },
}

impl Sender {
    /// Finds the sender in any part of a path.
    pub fn of(path: &str) -> Option<Sender> {
        path.split('/').find_map(in_part)
    }

    /// The path as its sender had it, without what their system put before it.
    pub fn own_path(path: &str) -> &str {
        let mut rest = path;
        loop {
            let (part, below) = rest.split_once('/').unwrap_or((rest, ""));
            let name = match in_part(part) {
                None if below.is_empty() => return path,
                None => {
                    rest = below;
                    continue;
                }
                Some(Sender::Moodle { .. }) => after(part, "_assignsubmission_", 1),
                Some(Sender::Blackboard { .. }) => after(part, "_attempt_", 1),
                Some(Sender::Canvas { .. }) => {
                    let is_late = |word: &str| word.eq_ignore_ascii_case("late");
                    after(part, "", 3 + usize::from(part.split('_').take(3).any(is_late)))
                }
            };
            return match name {
                "" if below.is_empty() => path,
                "" => below,
                name => &rest[part.len() - name.len()..],
            };
        }
    }

    /// The sender, and the name in a zip under which their system takes a page of feedback on this
    /// file. Blackboard takes no such zip.
    pub fn returning(path: &str) -> Option<(Sender, String)> {
        let (sender, part) = path.split('/').find_map(|part| Some((in_part(part)?, part)))?;
        let name = match &sender {
            // Moodle reads the number after the first underscore, and passes over the name.
            Sender::Moodle { name, id } if is_number(id) => {
                let name = name.replace(|sign| "_\\:".contains(sign), " ");
                format!("{name}_{id}_assignsubmission_file/feedback.html")
            }
            // Canvas wants the number of the student's own file too.
            Sender::Canvas { name, id } => {
                format!("{}_{id}_{}_feedback.html", fold(name), canvas_words(part)[2])
            }
            _ => return None,
        };
        Some((sender, name))
    }
}

/// What follows the marker and then this many words, each of which ends in an underscore.
fn after<'a>(part: &'a str, marker: &str, words: usize) -> &'a str {
    let rest = part.split_once(marker).map_or("", |(_, rest)| rest);
    rest.splitn(words + 1, '_').nth(words).unwrap_or_default()
}

fn in_part(part: &str) -> Option<Sender> {
    moodle(part).or(blackboard(part)).or(canvas(part))
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

fn moodle(part: &str) -> Option<Sender> {
    let (name, id) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some(Sender::Moodle { name: name.to_owned(), id: id.to_owned() })
}

fn blackboard(part: &str) -> Option<Sender> {
    Some(Sender::Blackboard { title_and_login: part.split_once("_attempt_")?.0.to_owned() })
}

/// Blackboard's note on an attempt, which has the attempt's time and no file's name.
pub(crate) fn is_receipt(name: &str) -> bool {
    let time = name.split_once("_attempt_").and_then(|(_, rest)| rest.strip_suffix(".txt"));
    time.is_some_and(|time| time.chars().all(|sign| sign.is_ascii_digit() || sign == '-'))
}

fn canvas_words(part: &str) -> Vec<&str> {
    part.split('_').filter(|word| !word.eq_ignore_ascii_case("late")).collect()
}

fn canvas(part: &str) -> Option<Sender> {
    match canvas_words(part)[..] {
        [name, id, file, _, ..] if is_number(id) && is_number(file) && !is_number(name) => {
            Some(Sender::Canvas { name: name.to_owned(), id: id.to_owned() })
        }
        _ => None,
    }
}
