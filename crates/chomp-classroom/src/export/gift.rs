//! GIFT, the text format that Moodle's question bank imports.

use chomp_classfiles::{Error, Result};
use chomp_exercises::{Field, Offer};
use chomp_text::words::counted;

use super::item::Item;
use super::pool::{Pool, pools, summary, withhold};
use super::secrets::named;
use super::{Export, Secrets};
use crate::Assignment;

const SETTINGS: &str = "This file cannot hold a quiz's settings. In Moodle, set Attempts allowed to 1, and under Review \
    options leave the answers and the feedback unticked until the quiz is closed. By default Moodle \
    shows the right answers and then allows another attempt.";

/// The assignment as a question bank, with a category for each exercise.
pub fn gift(assignment: &Assignment, variants: usize, secrets: Secrets) -> Result<Export> {
    let (mut pools, mut losses) = pools(assignment, variants, fits)?;
    // Moodle would show a solution between two attempts, so even the book's are left out.
    losses.extend(withhold(&mut pools, |_| !secrets.include));
    let mut text = String::new();
    for Pool { number, part, items } in &pools {
        let (id, points) = (&part.exercise.id, counted(part.points, "point"));
        text += &format!("$CATEGORY: {}/{number:02} {id} ({points})\n\n", assignment.id);
        for (index, item) in items.iter().enumerate() {
            let (stem, solution) = (html(&item.stem.0), html(&item.solution.0));
            let general = if solution.is_empty() { solution } else { format!("####{solution}\n") };
            text += &format!(
                "::{id}, variant {}::[html]{stem}{{\n{}{general}}}\n\n",
                index + 1,
                answers(&item.quiz.field)
            );
        }
    }
    losses.push(
        "this file cannot hold points, so set them in the quiz; each category's name shows its points".into(),
    );
    let is_ordered = |item: &Item| matches!(item.quiz.field, Field::Options { ordered: true, .. });
    for pool in pools.iter().filter(|pool| pool.items.iter().any(is_ordered)) {
        losses.push(format!(
            "{}: the options must stay in order; turn off shuffling in the quiz",
            pool.part.exercise.id
        ));
    }
    if !assignment.instructions.is_empty() {
        losses.push("the instructions are left out; put them in the quiz's description".into());
    }
    if text.contains("data\\:image/") {
        losses.push(
            "pictures are stored inside the questions; preview one in Moodle to check that it shows".into(),
        );
    }
    let next = "Import it into Moodle's question bank as GIFT, then give a quiz one random question from each category.";
    let mut summary = vec![summary(assignment, &pools), next.into(), SETTINGS.into()];
    let keyed =
        named(pools.iter().map(|pool| pool.part).filter(|part| secrets.has_private_key(part)));
    summary.extend(keyed.map(|ids| format!("That would give away the right answers to {ids}.")));
    Ok(Export { bytes: text.into(), summary, losses })
}

/// Moodle takes only certain percentages, and those of the right options must add up to 100.
fn weight(options: &[Offer]) -> Option<String> {
    let right = options.iter().filter(|option| option.right).count();
    let weight = || {
        format!("{:.5}", 100.0 / right as f64)
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned()
    };
    matches!(right, 1..=10 | 20).then(weight)
}

fn fits(field: &Field) -> Result<()> {
    match field {
        Field::Options { options, .. } if options.len() < 2 => {
            Err(Error::new("Moodle needs two options or more"))
        }
        Field::Options { options, .. } if weight(options).is_none() => {
            Err(Error::new("Moodle cannot share the marks among that many right options"))
        }
        _ => Ok(()),
    }
}

fn answers(field: &Field) -> String {
    match field {
        Field::Options { options, multiple, .. } => {
            let weight = weight(options).unwrap_or_default();
            let line = |option: &Offer| {
                let sign = match (multiple, option.right) {
                    (false, true) => "=".to_owned(),
                    (false, false) => "~".to_owned(),
                    (true, true) => format!("~%{weight}%"),
                    (true, false) => format!("~%-{weight}%"),
                };
                let feedback = if option.feedback.is_empty() {
                    String::new()
                } else {
                    format!("#{}", html(&option.feedback))
                };
                format!("{sign}{}{feedback}\n", html(&option.text))
            };
            options.iter().map(line).collect()
        }
        Field::Typed(accepted) => {
            accepted.iter().map(|text| format!("={}\n", html(text))).collect()
        }
        Field::Number(digits) => format!("#{digits}:0\n"),
        // An essay.
        _ => String::new(),
    }
}

/// HTML on one line, with nothing in it that GIFT would take for its own.
fn html(html: &str) -> String {
    let mut text = String::new();
    for sign in html.trim().replace("->", "-&gt;").chars() {
        match sign {
            '\n' => text += "\\n",
            '\r' => {}
            // As an entity, it cannot join the next letter to make an escape such as `\n`.
            '\\' => text += "&\\#92;",
            '~' | '=' | '#' | '{' | '}' | ':' => text.extend(['\\', sign]),
            _ => text.push(sign),
        }
    }
    text
}
