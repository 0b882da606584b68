//! From one entry of a file to a checked exercise.

use chomp_text::yaml::{self, Node};
use chomp_text::{Fault, unquoted};

use super::description::Games;
use super::schema::{keys, needs_no_key};
use chomp_text::markdown::spell_title;
use chomp_text::math::{Macros, Typesetter};

use super::{check_boards, check_text, fingerprint};
use crate::{Exercise, Kind};

/// The newest version of the file format, and the one meant where a file names none.
pub const FORMAT: u32 = 1;

const MAX_ID: usize = 64;

pub(super) fn exercise(node: &Node, macros: &Macros, games: &Games) -> Result<Exercise, Fault> {
    let mut exercise = typed(node)?;
    exercise.id = unquoted(&exercise.id).into();
    check_id(&exercise.id, node)?;
    exercise.title = spell_title(exercise.title.trim(), &mut Typesetter::new(macros))
        .map_err(|why| node.at("title").fault(why))?;
    exercise.texts().for_each(|text| *text = text.trim().into());

    check_text::list(&exercise.hints, "hints", node)?;
    if let Some(first) = node.get("hint").map_or(Ok(None), Node::read::<Option<String>>)?
        && !first.trim().is_empty()
    {
        exercise.hints.insert(0, first.trim().into());
    }

    exercise.rules_mut().check(node)?;
    exercise.rules_mut().check_games(node, games)?;
    check_boards::drawn(&exercise, node)?;
    check_text::prose(&exercise, node, macros)?;

    // Before the defaults, so that a release may reword those.
    exercise.fingerprint = fingerprint::of(&exercise);
    if exercise.title.is_empty() {
        exercise.title = exercise.kind().title().into();
    }
    if exercise.prompt.is_empty() {
        let missing = || node.fault("the key `prompt` is missing: say what the question is");
        exercise.prompt = exercise.rules().prompt().ok_or_else(missing)?;
    }
    Ok(exercise)
}

/// A file has all of an exercise's keys side by side; the type has its kind's own in one field.
fn typed(node: &Node) -> Result<Exercise, Fault> {
    if node.entries().is_empty() {
        return Err(node.fault(
            "expected an exercise: keys such as `id: first` and `kind: bite`, each on its own line",
        ));
    }
    if let Some(version) = node.get("version")
        && version.read::<u32>()? != FORMAT
    {
        let message = format!("this release reads version {FORMAT} of the format; update chomp");
        return Err(version.fault(message));
    }
    let kind = node.get("kind").map(Node::read::<Kind>).transpose()?;
    check_keys(node, kind)?;
    let kind = kind.ok_or_else(|| {
        let names = Kind::ALL.map(Kind::name).join("`, `");
        node.fault(format!("the key `kind` is missing; use one of `{names}`"))
    })?;
    let own = keys(Some(kind));
    let task = node.keeping(|_| false).with(kind.name(), node.keeping(|key| own.contains(&key)));
    let is_field = |key: &str| !own.contains(&key) && !["kind", "version", "hint"].contains(&key);
    node.keeping(is_field).with("task", task).read()
}

fn check_keys(node: &Node, kind: Option<Kind>) -> Result<(), Fault> {
    let kinds = Kind::ALL.into_iter().filter(|&other| kind.is_none_or(|kind| kind == other));
    let mut allowed = [keys(None), vec!["kind", "version"]].concat();
    allowed.extend(kinds.flat_map(|kind| keys(Some(kind))));
    for (key, _) in node.entries() {
        let name: String = key.read()?;
        if allowed.contains(&name.as_str()) {
            continue;
        }
        let owner = Kind::ALL.into_iter().find(|&other| keys(Some(other)).contains(&name.as_str()));
        return Err(key.fault(match (kind, owner) {
            (Some(kind), _) if name == "answer" && needs_no_key(kind) => {
                "unknown key `answer`; leave it out, since the solver works it out".into()
            }
            (Some(kind), Some(owner)) => format!(
                "unknown key `{name}` for the kind `{}`; it belongs to `{}`",
                kind.name(),
                owner.name()
            ),
            _ if name == "question" => "unknown key `question`; did you mean `prompt`?".into(),
            _ => yaml::unknown_key(&name, &allowed),
        }));
    }
    Ok(())
}

/// Ids end up in file names, links and spreadsheets, so they are kept plain.
fn check_id(id: &str, node: &Node) -> Result<(), Fault> {
    let is_plain = |sign: char| sign.is_ascii_lowercase() || sign.is_ascii_digit() || sign == '-';
    if (1..=MAX_ID).contains(&id.len()) && id.chars().all(is_plain) && !id.starts_with('-') {
        return Ok(());
    }
    Err(node.at("id").fault(format!(
        "an id is up to {MAX_ID} lower-case letters (a to z), digits and hyphens, like `two-rows`"
    )))
}
