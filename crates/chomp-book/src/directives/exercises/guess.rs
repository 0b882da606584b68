//! `chomp-guess`: where the reader commits to a guess, before its answer unfolds.

use anyhow::{Result, anyhow, bail, ensure};
use chomp_core::Square;
use chomp_exercises::{Answer, Exercise, Kind};
use chomp_text::Fault;
use chomp_text::yaml::{self, Node};
use maud::Markup;
use serde::Deserialize;
use serde_json::{Value, json};

use super::still;
use crate::block::{Block, Typed};
use crate::{html, page::Page, plain, values};

const KINDS: [Kind; 4] = [Kind::Choice, Kind::Bite, Kind::Number, Kind::OtherGame];

/// An exercise's keys that the box around a guess takes the place of.
const IN_THE_BOX: [&str; 6] = ["prompt", "title", "hint", "hints", "solution", "difficulty"];

/// The body of a guess that is a line of the reader's own words.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    id: String,
}

/// A wrong guess that many readers make.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Likely {
    guess: String,
    feedback: String,
}

/// ```yaml
/// id: opening
/// kind: bite       # and that kind's keys, as in an exercise; without it, the reader types a line
/// position: 3x4
/// likely:
///   - { guess: b2, feedback: The mirror needs a square board. }
/// ```
pub(super) fn render(block: &Block, page: &mut Page) -> Result<Markup> {
    let node = block.node()?;
    if node.get("kind").is_none() {
        let Line { id } = node.read()?;
        return html::widget("guess", &json!({ "name": claim_name(&id, page)? }), "");
    }
    let exercise = read(&node.without("likely"), page)?;
    let likely = node.get("likely").map_or(&[][..], Node::each);
    let likely = likely.iter().map(|entry| read_likely(entry, &node, &exercise, page));
    let likely = likely.collect::<Result<Vec<_>>>()?;

    let exercise = exercise.map_text(|text| page.markdown(text).map(html::link_to_pages))?;
    let question = exercise.draw(0)?;
    let config = json!({
        "name": claim_name(&exercise.id, page)?,
        "judged": { "exercise": exercise, "question": question, "likely": likely },
    });
    html::widget("guess", &config, still::render(&question, page))
}

/// The name that the guess is saved under.
fn claim_name(id: &str, page: &mut Page) -> Result<String> {
    let name = format!("guess/{}/{id}", page.key());
    ensure!(
        !page.exercises_shown.contains(&name),
        "another guess in this chapter has the id `{id}`"
    );
    page.exercises_shown.push(name.clone());
    Ok(name)
}

fn read(node: &Node, page: &mut Page) -> Result<Exercise> {
    if let Some(key) = IN_THE_BOX.into_iter().find(|key| node.get(key).is_some()) {
        let why = format!("a guess takes no `{key}`; write its question and its answer in the box");
        bail!(node.at(key).fault(why));
    }
    if !KINDS.contains(&node.at("kind").read()?) {
        let why = "a guess is a `choice`, a `bite`, a `number` or an `other-game`; leave `kind` \
                   out to let the reader type a line";
        bail!(node.at("kind").fault(why));
    }
    // Some kinds insist on a prompt.
    let mut node = node.with("prompt", text("?")?);
    if let Some(value) = node.get("answer").and_then(Node::text).filter(|it| values::is_meant(it)) {
        let number = plain::text(&values::compute(value, page)?.0);
        node = node.without("answer").with("answer", text(&number)?);
    }
    let read = page.course.library().read(&node);
    let first_fault = |faults: chomp_text::Faults| match faults.iter().next() {
        Some(fault) => anyhow!(fault.clone()),
        None => anyhow!(faults),
    };
    let mut exercise = read.map_err(first_fault)?.remove(0);
    exercise.prompt.clear();
    Ok(exercise)
}

fn text(value: &str) -> Result<Node, Fault> {
    yaml::parse("", &json!(value).to_string())
}

/// The page knows a likely square by its name. It knows a likely number by an exercise that has that
/// number as its key, so that Rust reads whatever the reader types.
fn read_likely(entry: &Node, body: &Node, exercise: &Exercise, page: &mut Page) -> Result<Value> {
    let Likely { guess, feedback } = entry.read()?;
    let (answer, known_by) = match exercise.kind() {
        Kind::Bite => {
            let Typed::<Square>(square) = entry.at("guess").read()?;
            (Answer::Bites(vec![square]), json!({ "square": square.to_string() }))
        }
        Kind::Number => {
            let keyed = body.keeping(|key| ["id", "kind"].contains(&key));
            let keyed = read(&keyed.with("answer", entry.at("guess").clone()), page)?;
            (keyed.draw(0)?.right_answer()?, json!({ "exercise": keyed }))
        }
        _ => bail!(
            entry.fault("only a `bite` or a `number` takes `likely`; an option takes `feedback`")
        ),
    };
    let mark = exercise.draw(0)?.mark(&answer).map_err(|why| entry.at("guess").fault(why))?;
    ensure!(
        !mark.is_right(),
        entry
            .at("guess")
            .fault(format!("`{guess}` is a right guess, and `likely` is only for wrong ones"))
    );
    Ok(json!({ "by": known_by, "feedback": html::link_to_pages(page.markdown(&feedback)?) }))
}
