//! Marking one submission inside Gradescope's container.

use std::fs;
use std::path::Path;

use chomp_classfiles::output::save;
use chomp_classfiles::text::id_as_read;
use chomp_classfiles::text::quoted;
use chomp_classfiles::{Error, Lookup, Result, Roster, Student, submissions};
use chomp_text::words::counted;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::gradescope::Frozen;
use crate::grade::{Marked, Marker, RunRust, Verdict, Verdicts, owners, trouble};
use crate::record::{Editions, Handed};

#[derive(Default, Deserialize)]
struct Metadata {
    users: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    email: Option<String>,
    name: Option<String>,
    /// Text or a number, where Gradescope gives it at all.
    #[serde(default)]
    sid: Value,
}

/// Reads `source/`, `submission/` and `submission_metadata.json` under `root`, and writes
/// `results/results.json`. It returns what staff should know, which students do not see.
pub fn autograde(root: &Path, run_rust: Option<RunRust>) -> Result<Vec<String>> {
    let frozen: Frozen = read(&root.join("source/assignment.json"))?;
    // Gradescope always writes this file, so without it somebody is trying the autograder out.
    let path = root.join("submission_metadata.json");
    let Metadata { users } = if path.exists() { read(&path)? } else { Metadata::default() };
    let (results, for_staff) = results(root, &frozen, &users, run_rust)?;
    save(&root.join("results/results.json"), format!("{results:#}\n").as_bytes())?;
    Ok(for_staff)
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let json = fs::read(path).map_err(|cause| Error::io("read", path, cause))?;
    serde_json::from_slice(&json).map_err(|why| Error::new(why).at(path.display()))
}

fn results(
    root: &Path,
    frozen: &Frozen,
    users: &[User],
    run_rust: Option<RunRust>,
) -> Result<(Value, Vec<String>)> {
    let editions = Editions::new(&frozen.assignment, &[]);
    let mut troubles = Vec::new();
    let deliveries = submissions::read(&root.join("submission"), &root.join("results"), None)?;
    let mut files = owners::readable(&editions, deliveries, &mut troubles);
    files.sort_by(|one, other| other.submission.saved.cmp(&one.submission.saved));
    let mut said: Vec<String> = troubles.iter().map(|trouble| trouble.message.clone()).collect();
    let output = |said: Vec<String>| json!({ "output": said.join("\n"), "output_format": "text" });
    let Some((file, earlier)) = files.split_first() else {
        said.push("Upload the answer file that you downloaded from assignment.html.".to_owned());
        let mut results = output(said);
        results["score"] = json!(0);
        return Ok((results, vec![]));
    };
    // Results with no score are not a 0: Gradescope shows the submission as one that has no grade.
    let is_theirs = |file: &&Handed| is_own(&file.submission.student, users, &frozen.students);
    if let Some(other) = files.iter().find(|file| !is_theirs(file)) {
        said.push(format!(
            "{} has the id {}, which does not match this Gradescope account, so it waits for your \
             instructor. You can also answer assignment.html under the email address that you use \
             on Gradescope, and upload that file.",
            other.path,
            quoted(&other.submission.student)
        ));
        let next = "If the file is theirs, export again with a --roster that gives them this id, \
                    and rerun the autograder.";
        return Ok((output(said.clone()), [said, vec![next.into()]].concat()));
    }
    let rust = Verdicts::new(Default::default(), run_rust.map(|run| run as RunRust));
    let work = Marker { editions: &editions, rust }.work(file, &Vec::from_iter(earlier))?;
    let troubles = trouble::in_work(&work, &quoted(&file.submission.student));
    said.extend(troubles.into_iter().map(|trouble| trouble.message));
    let answered = work.answers.iter().filter(|marked| marked.saved.is_some()).count();
    let all = counted(work.answers.len(), "exercise");
    said.insert(0, format!("Read {}: {answered} of {all} answered.", file.path));
    // Gradescope adds up the tests, so an answer with no verdict would count as 0.
    if work.answers.iter().any(|marked| matches!(marked.verdict, Verdict::Doubt(_))) {
        said.push("It has no score yet, and waits for your instructor.".into());
        let next = format!(
            "The other answers earn {}. Rerun the autograder, or mark the file with `chomp grade`.",
            counted(work.total(), "point")
        );
        return Ok((output(said.clone()), [said, vec![next]].concat()));
    }
    let mut results = output(said);
    results["test_output_format"] = json!("text");
    results["test_name_format"] = json!("text");
    results["tests"] = work.answers.iter().enumerate().map(test).collect();
    Ok((results, vec![]))
}

/// Whether the id that was typed into a file belongs to one of those who uploaded it. An upload by
/// staff, to test the autograder, has no users.
fn is_own(typed: &str, users: &[User], class: &[Student]) -> bool {
    let enrolled = Lookup::new(&Roster::of(class.to_vec()));
    let (owner, key) = (enrolled.find(typed), id_as_read(typed));
    let is_sender = |user: &User| {
        let email = user.email.as_deref().unwrap_or_default();
        let sid = user.sid.as_str().map_or_else(|| user.sid.to_string(), str::to_owned);
        let login = email.split('@').next().unwrap_or_default();
        let ids = [email, login].into_iter().chain((!user.sid.is_null()).then_some(&*sid));
        let in_class = ids.clone().chain(user.name.as_deref()).find_map(|id| enrolled.find(id));
        match owner.zip(in_class) {
            _ if id_as_read(email) == key => true,
            // The roster settles it, since one student's login may look like another's number.
            Some((owner, sender)) => owner == sender,
            None => ids.into_iter().any(|id| id_as_read(id) == key),
        }
    };
    users.is_empty() || users.iter().any(is_sender)
}

fn test((index, marked): (usize, &Marked)) -> Value {
    let mut test = json!({
        "number": (index + 1).to_string(),
        "name": marked.part.exercise.title,
        // With marks shown at once, a student could resubmit until every choice was right.
        "visibility": "after_due_date",
    });
    test["output"] = json!(match &marked.verdict {
        Verdict::Unanswered => "No answer.".to_owned(),
        Verdict::Ran(ran) => format!("{}\n{}", ran.headline, ran.detail),
        Verdict::Waiting | Verdict::Doubt(_) => {
            format!(
                "For your instructor to mark, out of {}:\n\n{}",
                marked.part.points,
                marked.in_words()
            )
        }
        _ => String::new(),
    });
    test["score"] = json!(marked.points().unwrap_or_default().get());
    test["max_score"] =
        json!(if marked.points().is_some() { marked.part.points.get() } else { 0.0 });
    if let Some(share) = marked.share() {
        test["status"] = json!(if share == 1.0 { "passed" } else { "failed" });
    }
    test
}
