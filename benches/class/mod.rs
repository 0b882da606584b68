//! A class that answers the page which `chomp assign` wrote.

use std::fs;
use std::path::Path;

use anyhow::Context;
use chomp_exercises::{Answer, Exercise, seed_for};
use serde_json::{Map, Value, json};

pub(crate) fn roster(students: usize) -> String {
    let rows: String = (0..students).map(|id| format!("Sample Student,{id:06}\n")).collect();
    format!("Name,ID\n{rows}")
}

/// Writes each student's answers to `out/assignment.html` into `in`.
pub(crate) fn hand_in(
    folder: &Path,
    students: usize,
    exercises: &[Exercise],
) -> anyhow::Result<()> {
    let page = fs::read_to_string(folder.join("out/assignment.html"))?;
    let data =
        page.split(r#"id="chomp-assignment-data">"#).nth(1).context("no data in the page")?;
    let data: Value = serde_json::from_str(data.split("</script>").next().unwrap_or_default())?;
    fs::create_dir(folder.join("in"))?;
    for student in 0..students {
        fs::write(
            folder.join(format!("in/{student}.json")),
            answers(&data, student, exercises)?.to_string(),
        )?;
    }
    Ok(())
}

/// An answer to every exercise, a third of them wrong.
fn answers(data: &Value, student: usize, exercises: &[Exercise]) -> anyhow::Result<Value> {
    let (assignment, id) = (data["id"].as_str().context("no id")?, format!("{student:06}"));
    let mut answers = Map::new();
    for (index, entry) in data["exercises"].as_array().into_iter().flatten().enumerate() {
        let exercise =
            exercises.iter().find(|it| entry["id"] == it.id).context("no such exercise")?;
        let question = exercise.draw(seed_for(assignment, &id, &exercise.id))?;
        let wrong = (student + index).is_multiple_of(3);
        let answer = if wrong { question.wrong_answer()? } else { question.right_answer()? };
        let answer =
            if exercise.is_marked_by_hand() { Answer::Text(proof(student)) } else { answer };
        answers.insert(
            exercise.id.clone(),
            json!({ "revision": entry["revision"], "answer": answer }),
        );
    }
    Ok(json!({
        "format": "chomp-answers", "version": 1, "assignment": assignment, "student": id,
        "revision": data["revision"], "generator": data["generator"], "answers": answers,
    }))
}

/// About 1,000 characters, with 20 formulas.
fn proof(student: usize) -> String {
    let step = format!(
        "Suppose that the $m \\times n$ board is a P-position, where $m + n > {student}$. Then the \
         bite at $(m, n)$ leaves an N-position, so there is a reply $(i, j)$ that wins, and the first \
         player could have made it.\n"
    );
    step.repeat(5)
}
