//! A Gradescope autograder: the assignment, two scripts, and the means to get a Linux `chomp`.

use chomp_classfiles::{Error, Points, Result, Roster, Student};
use chomp_text::words::counted;
use serde::{Deserialize, Serialize};

use super::{Export, Zip};
use crate::Assignment;

/// What the zip carries besides the assignment.
pub struct Autograder<'a> {
    /// The files from which Cargo builds `chomp`, by their paths from the workspace's root.
    pub sources: Vec<(String, Vec<u8>)>,
    /// A `chomp` for Linux. Where it runs, the set-up builds nothing.
    pub program: Option<Vec<u8>>,
    /// Lets students use any id that it gives them, and stops them using each other's.
    pub roster: Option<&'a Roster>,
    /// Whether students' Rust is run.
    pub run_rust: bool,
}

/// `assignment.json`. Only the `chomp` in the same zip reads it, so it needs no version.
#[derive(Serialize, Deserialize)]
pub(super) struct Frozen {
    pub assignment: Assignment,
    pub students: Vec<Student>,
}

/// The zip to upload as an assignment's autograder.
pub fn gradescope(assignment: &Assignment, autograder: Autograder) -> Result<Export> {
    let students = autograder.roster.map(|roster| roster.students.clone()).unwrap_or_default();
    let frozen = Frozen { assignment: assignment.clone(), students };
    let run_rust = autograder.run_rust && assignment.has_rust();
    let script = |text: &str| {
        // A checkout on Windows may have given the scripts line ends that Bash cannot read.
        let text = text.replace('\r', "").replace("@RUN_RUST@", if run_rust { "yes" } else { "" });
        text.replace("@RUST_VERSION@", env!("CARGO_PKG_RUST_VERSION")).into_bytes()
    };
    let mut zip = Zip::new();
    zip.add_with_mode("setup.sh", &script(include_str!("setup.sh")), 0o755)?;
    zip.add_with_mode("run_autograder", &script(include_str!("run_autograder")), 0o755)?;
    zip.add("assignment.json", serde_json::to_vec(&frozen).map_err(Error::new)?)?;
    if let Some(program) = &autograder.program {
        zip.add_with_mode("bin/chomp", program, 0o755)?;
    }
    for (path, contents) in &autograder.sources {
        zip.add(&format!("chomp/{path}"), contents)?;
    }

    let (mut losses, mut automatic) = (Vec::new(), Vec::new());
    for part in &assignment.parts {
        let by_hand = format!(
            "{}: you must mark it by hand in Gradescope, out of {}",
            part.exercise.id, part.points
        );
        if part.exercise.is_marked_by_hand() {
            losses.push(by_hand);
        } else if part.exercise.rust().is_some() && !run_rust {
            losses.push(by_hand + "; add --run-rust to have the code tested");
        } else {
            automatic.push(part.points);
        }
    }
    let points = counted(automatic.into_iter().sum::<Points>(), "point");
    let id = match autograder.roster {
        Some(_) => {
            "Tell them to type their id from the class list, or their Gradescope email address."
        }
        None => "Tell them to type their Gradescope email address as their id, or add --roster.",
    };
    let summary = vec![
        format!("Upload it as the autograder of a programming assignment, worth {points}."),
        "Students answer the page that `chomp assign` writes, and upload the file that it gives them.".into(),
        id.into(),
    ];
    Ok(Export { bytes: zip.finish()?, summary, losses })
}
