//! Writing what a class is given.

mod key;
mod worksheet;

use std::path::{Path, PathBuf};
use std::{fs, io};

use chomp_classfiles::output::{Output, PAGE, save, student_pages};
use chomp_classfiles::paper::Paper;
use chomp_classfiles::{Error, Progress, Report, Result, Roster, parallel};
use chomp_exercises::GENERATOR;
use chomp_text::words::counted;
use maud::{Markup, html};

use crate::Assignment;
use crate::assignment::HeldPictures;
use crate::assignment::page::{assignment_page, data_in_page};
use crate::assignment::pictures::remote_pictures;
use crate::record::{Command, Record, STUDENTS, Setup, course_name, path_from};

const ALL_WORKSHEETS: &str = "worksheets.html";
const KEY: &str = "instructor-only/key.html";

/// Writes `assignment.html` into the class folder and, with a roster, the worksheets and their key.
/// The class's record keeps this edition. `publish` is where to keep a copy of the page.
pub fn assign(setup: &Setup, publish: Option<&Path>, progress: Progress) -> Result<Report> {
    let &Setup { assignment, out, .. } = setup;
    let output = Output::open(out, "assign")?;
    let mut record = Record::open(setup, Command::Assign)?;
    let copy = place_of_copy(publish, &mut record.remembered.publish, out)?;
    let page = assignment_page(assignment);
    output.draft(PAGE, &page)?;

    let shown = |path| out.join(path).display().to_string();
    let (exercises, points) =
        (counted(assignment.parts.len(), "exercise"), counted(assignment.total(), "point"));
    let mut results = vec![
        format!("{}: {exercises}, {points}.", assignment.title),
        format!("It was made with {}.", course_name(setup.course)),
        String::new(),
        "What to do next:".into(),
        format!("Hand out      {}", shown(PAGE)),
    ];
    results.extend(copy.iter().map(|copy| format!("Or link to    {}", copy.display())));
    let roster = record.class_list.as_ref().map(|list| list.roster());
    let roster = roster.or_else(|| record.gradebook.roster());
    if let Some(roster) = &roster {
        draft_worksheets(assignment, roster, &output, progress)?;
        let (all, each) = (shown(ALL_WORKSHEETS), shown("worksheets"));
        let class = counted(roster.students.len(), "student");
        let source = match setup.roster {
            Some(roster) => roster.system.to_string(),
            None => "the class list that you gave before".into(),
        };
        results.extend([
            format!("Or print      {all} (each student's own is in {each})"),
            format!("Check         the names in {} ({class}, from {source})", shown(STUDENTS)),
            format!(
                "Keep private  {}, which has the answers to the printed worksheets",
                shown(KEY)
            ),
        ]);
    } else if out.join(KEY).exists() {
        let removed = format!(
            "Removed the worksheets, their answers and {STUDENTS}, because there is no class list."
        );
        results.insert(2, removed);
    }
    results.push(format!(
        "When the work comes in, run `chomp grade` with the same class folder, {}, as --out.",
        out.display()
    ));
    // No page goes out that the record lacks.
    record.save(&output)?;
    let warnings = remote_pictures(assignment).chain(output.publish()?).collect();
    copy.map(|copy| save(&copy, page.as_bytes())).transpose()?;
    Ok(Report { results, warnings })
}

fn draft_worksheets(
    assignment: &Assignment,
    roster: &Roster,
    output: &Output,
    progress: Progress,
) -> Result<()> {
    let mut pictures = HeldPictures::default();
    let assignment = &pictures.take_from(assignment);
    let (students, title, paper) = (&roster.students, &assignment.title, Paper::default());
    let paths = student_pages("worksheets", students);
    let draw = |index: usize| -> Result<(Markup, Markup)> {
        let student = &students[index];
        let question = |part| assignment.question(part, &student.id, GENERATOR);
        let questions: Vec<_> = assignment.parts.iter().map(question).collect::<Result<_>>()?;
        let sheet = worksheet::worksheet(assignment, student, &questions);
        output.draft(&paths[index], pictures.put_back(&paper.page(title, sheet.clone()).0))?;
        Ok((sheet, key::key(assignment, student, &questions)?))
    };
    output.draft(STUDENTS, roster.to_csv())?;
    let drawn = parallel::map("Writing worksheets", students.len(), progress, draw)?;
    let all = html! { @for (sheet, _) in &drawn { (sheet) } };
    output.draft(ALL_WORKSHEETS, pictures.put_back_once(&paper.page(title, all).0))?;
    let key = html! { (key::key_front(assignment)?) @for (_, key) in &drawn { (key) } };
    output.draft(KEY, pictures.put_back_once(&paper.page(&format!("Key: {title}"), key).0))
}

/// The file that was given, which is then remembered, or else the one that is remembered. It may
/// replace only another assignment's page.
fn place_of_copy(
    given: Option<&Path>,
    remembered: &mut Option<PathBuf>,
    out: &Path,
) -> Result<Option<PathBuf>> {
    let earlier = remembered.as_ref().map(|path| path_from(".".as_ref(), &out.join(path)));
    let Some(file) = given.map(Path::to_owned).or(earlier) else { return Ok(None) };
    let refuse = |why: &str| Err(Error::refusal(format!("--publish {}: {why}", file.display())));
    if file.extension().is_none_or(|end| end != "html") {
        return refuse("name a file that ends in .html");
    } else if file.with_extension("md").exists() {
        return refuse("it would take the place of the chapter with that name; choose another");
    } else if given.is_none() && !file.exists() {
        return refuse(
            "that copy has been deleted; give --publish to write it again, or --forget publish to stop",
        );
    }
    match fs::read(&file) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
        Ok(old) if data_in_page(&String::from_utf8_lossy(&old)).is_some() => {}
        _ => {
            return refuse(
                "another file has that name, and it is not an assignment's page; choose another name",
            );
        }
    }
    *remembered = Some(path_from(out, &file));
    Ok(Some(file))
}
