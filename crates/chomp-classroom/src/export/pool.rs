//! Each exercise as a pool of variants, from which the system draws one for each student.

use chomp_classfiles::{Error, Result};
use chomp_exercises::{Field, GENERATOR, Question};
use chomp_text::words::counted;

use super::item::{Item, item};
use super::secrets::named;
use crate::Assignment;
use crate::assignment::Part;
use crate::assignment::pictures::remote_pictures;

pub(super) struct Pool<'a> {
    /// The exercise's place in the assignment, from 1.
    pub number: usize,
    pub part: &'a Part,
    pub items: Vec<Item>,
}

/// The pools, and what was lost in making them. `fits` is the format's own objection to an item.
pub(super) fn pools<'a>(
    assignment: &'a Assignment,
    variants: usize,
    fits: impl Fn(&Field) -> Result<()>,
) -> Result<(Vec<Pool<'a>>, Vec<String>)> {
    let (mut pools, mut losses) = (Vec::new(), Vec::new());
    for (index, part) in assignment.parts.iter().enumerate() {
        let mut questions = Vec::<Question>::new();
        // A small family repeats itself, so more are drawn than are wanted.
        for draw in 0..20 * variants {
            let question = assignment.question(part, &format!("variant {draw}"), GENERATOR)?;
            // Options in another order make no other question.
            if questions.iter().all(|known| known.subject() != question.subject()) {
                questions.push(question);
            }
            if questions.len() == variants || !part.exercise.varies() {
                break;
            }
        }
        let carried = |question| {
            item(assignment, question).and_then(|item| fits(&item.quiz.field).map(|()| item))
        };
        let id = &part.exercise.id;
        match questions.iter().map(carried).collect::<Result<Vec<_>>>() {
            Ok(items) => {
                losses.extend(
                    items
                        .first()
                        .and_then(|item| item.quiz.loss)
                        .map(|loss| format!("{id}: {loss}")),
                );
                pools.push(Pool { number: index + 1, part, items });
            }
            Err(why) => losses.push(format!(
                "{id}: left out, with its {}, since {why}",
                counted(part.points, "point")
            )),
        }
    }
    if pools.is_empty() {
        return Err(Error::new(format!(
            "none of the exercises can be exported in this format:\n{}",
            losses.join("\n")
        )));
    }
    losses.extend(remote_pictures(assignment));
    losses
        .push("the quiz cannot show a student the reply that beats their wrong answer".to_owned());
    Ok((pools, losses))
}

/// Takes the solutions out of the pools of these exercises, and says so.
pub(super) fn withhold(pools: &mut [Pool], is_secret: impl Fn(&Part) -> bool) -> Option<String> {
    let secret = pools.iter_mut().filter(|pool| is_secret(pool.part));
    secret.flat_map(|pool| &mut pool.items).for_each(Item::withhold_solution);
    let ids = named(pools.iter().map(|pool| pool.part).filter(|part| is_secret(part)))?;
    Some(format!("the solutions and the feedback of {ids} are left out; --solutions puts them in"))
}

/// How much was carried.
pub(super) fn summary(assignment: &Assignment, pools: &[Pool]) -> String {
    let questions: usize = pools.iter().map(|pool| pool.items.len()).sum();
    let (carried, all) = (pools.len(), counted(assignment.parts.len(), "exercise"));
    format!(
        "It has {carried} of {all}. With their different versions, that makes {}.",
        counted(questions, "question")
    )
}
