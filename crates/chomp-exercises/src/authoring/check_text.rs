//! Checks on prose: its mathematics and its placeholders.

use std::collections::BTreeSet;

use chomp_core::Outcome;
use chomp_text::markdown::{self, For};
use chomp_text::math::{Macros, Typesetter};
use chomp_text::{Fault, words, yaml::Node};

use super::prose;
use crate::placeholders::{ANSWER, OF_OTHER_GAME};
use crate::{Exercise, oracle};

/// The most hints, or lines of an outline.
const MAX_ENTRIES: usize = 20;

/// Checks that the list under this key is short, and that each entry has some text.
pub(crate) fn list(texts: &[String], key: &str, node: &Node) -> Result<(), Fault> {
    let entries = node.at(key).each();
    if texts.len() > MAX_ENTRIES {
        return Err(node.at(key).fault(format!("`{key}` has at most {MAX_ENTRIES} entries")));
    }
    match texts.iter().zip(entries).find(|(text, _)| text.is_empty()) {
        Some((_, entry)) => Err(entry.fault("this entry has no text")),
        None => Ok(()),
    }
}

pub(super) fn prose(exercise: &Exercise, node: &Node, macros: &Macros) -> Result<(), Fault> {
    // Each text, and whether the learner sees it before answering.
    let mut texts = vec![(node.get("prompt"), true), (node.get("hint"), true)];
    texts.push((node.get("solution"), false));
    for &(key, is_public) in [("hints", true)].iter().chain(exercise.rules().traits().lists) {
        for entry in node.get(key).map_or(&[][..], Node::each) {
            texts.extend([(Some(entry.at("text")), is_public), (entry.get("feedback"), false)]);
        }
    }
    let mut typesetter = Typesetter::new(macros);
    for (node, is_public) in texts {
        if let Some((node, text)) = node.and_then(|node| Some((node, node.text()?))) {
            check(exercise, text, is_public, &mut typesetter)
                .map_err(|why| node.fault_in_formula(&why))?;
        }
    }
    Ok(())
}

fn check(
    exercise: &Exercise,
    text: &str,
    is_public: bool,
    typesetter: &mut Typesetter,
) -> Result<(), String> {
    // In double quotes, YAML turns the start of `\times` or `\binom` into a control character.
    let in_math = text.split('$').skip(1).step_by(2);
    if text.contains(|sign: char| sign.is_control() && !"\n\t".contains(sign))
        || in_math.into_iter().any(|math| math.contains("\times") || math.contains("\neq"))
    {
        return Err("in double quotes a backslash starts an escape; use single quotes".into());
    }
    let mut code_spans = text.split('`').skip(1).step_by(2);
    if code_spans.any(|code| code.starts_with("chomp:") && code.contains("{{")) {
        return Err("a `chomp:` value is worked out once, so it cannot hold a placeholder".into());
    }
    let html =
        prose::render(text, |text| markdown::render_with(text, For::Class, typesetter, |_| None))?;
    let names: Vec<&str> = prose::names().collect();
    for name in placeholders(text).collect::<BTreeSet<_>>() {
        if !names.contains(&name) {
            return Err(words::unknown("placeholder", name, names));
        } else if html.matches(name).count() < text.matches(name).count() {
            return Err(format!(
                "`{name}` is broken up here; in mathematics, write `{{ {name} }}`"
            ));
        }
        fits(exercise, name, is_public)?;
    }
    Ok(())
}

/// Whatever looks like `{{a-word}}`. LaTeX's `{{n+1}}` does not.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{').filter_map(|(start, _)| {
        let inside = text[start..].strip_prefix("{{")?;
        let end =
            start + 2 + inside.find(['{', '}']).filter(|&end| inside[end..].starts_with("}}"))?;
        let name = text[start + 2..end].trim();
        let is_word = name.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3
            || name.starts_with("p-")
            || name.starts_with("n-");
        let is_plain =
            name.chars().all(|sign| sign.is_ascii_alphanumeric() || "+-_ ".contains(sign));
        (is_word && is_plain).then(|| &text[start..end + 2])
    })
}

fn fits(exercise: &Exercise, name: &str, is_public: bool) -> Result<(), String> {
    let (pools, example) = (exercise.pools().unwrap_or_default(), exercise.rules().example());
    let mut boards = pools.iter().flatten().chain(example).peekable();
    let why = if is_public && (name == ANSWER || example.is_some()) {
        "would give the answer away; it belongs in the solution".into()
    } else if name == ANSWER {
        if exercise.rules().traits().short_answer {
            return Ok(());
        }
        "is not for this kind".into()
    } else if exercise.rules().deal("", 0).is_some() {
        if OF_OTHER_GAME.iter().any(|(known, _)| *known == name) {
            return Ok(());
        }
        "is only for Chomp".into()
    } else if name == "{{rules}}" {
        "is only for another game".into()
    } else if boards.peek().is_none() {
        "needs a `position`, `positions` or a `family`".into()
    } else if ["{{winning-bite}}", "{{after}}"].contains(&name)
        && let Some(board) = boards.clone().find(|board| oracle::outcome(board) == Ok(Outcome::P))
    {
        format!("has no value in {board}, a P-position; `{{{{why}}}}` fits both outcomes")
    } else if name == "{{far-corner}}"
        && let Some(board) = boards.find(|board| !board.is_rectangle())
    {
        format!("has no value in {board}, which is not a rectangle")
    } else {
        return Ok(());
    };
    Err(format!("`{name}` {why}"))
}
