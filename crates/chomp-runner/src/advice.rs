//! Common mistakes, told in terms of the lines that the reader wrote and can see.

use chomp_core::source as core;

use crate::{Ending, Mistake, Ran, Scan, Verdict};

/// Improves the verdict on some code. In a cell, a `main` of the reader's own is a mistake.
pub(crate) fn explain(verdict: &mut Verdict, code: &str, ran: &Ran, is_cell: bool) {
    let count = code.lines().count();
    verdict.lines.retain(|&line| (1..=count).contains(&line));
    verdict.detail = without_hidden_places(&verdict.detail, count);

    let scan = Scan::of(code);
    let is_refused = ran.ending == Ending::DidNotCompile;
    if is_refused && let Some(Mistake { line, message }) = scan.unbalanced(0) {
        (verdict.lines, verdict.advice, verdict.detail) = (vec![line], message, String::new());
    } else if is_cell && let Some(Mistake { line, message }) = second_main(&scan) {
        verdict.passed = false;
        verdict.headline = message;
        verdict.advice = "Your code is already inside a `main`. Keep only what is between the \
                          braces of yours. Or press Whole file, and replace it all."
            .into();
        verdict.lines = vec![line];
    } else if is_refused
        && verdict.advice.is_empty()
        && let Some(import) = missing_import(&ran.errors)
    {
        verdict.advice = format!("Add the line `use {import}` at the start of your code.");
    }
}

/// On the Playground the course's libraries follow the reader's lines, in the same file.
fn without_hidden_places(detail: &str, count: usize) -> String {
    let mut pieces = detail.split("main.rs:");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let line = piece.split(':').next().and_then(|line| line.parse::<usize>().ok());
        if line.is_some_and(|line| line > count) {
            kept += "the course's own code";
            kept += piece.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ':');
        } else {
            kept += "main.rs:";
            kept += piece;
        }
    }
    kept
}

/// A pasted `fn main` that nothing calls.
fn second_main(scan: &Scan) -> Option<Mistake> {
    let mains: Vec<_> = scan.functions("main").collect();
    let is_spare = mains.len() > 1 && scan.find("main").count() == mains.len();
    let main = mains.iter().find(|main| !main.is_outermost).or(mains.first())?;
    let line = scan.line(main.start);
    is_spare.then(|| Mistake { line, message: format!("The `fn main` on line {line} never runs.") })
}

/// The compiler offers to add it at the start of the file, which a snippet does not show, and
/// looks for it only in the crates that the file names already.
fn missing_import(errors: &str) -> Option<String> {
    let first = errors.trim_start().split("\nerror").next()?;
    let name = first.split('`').nth(1)?;
    let exports = core::ROOT.split("\npub ").skip(1).filter_map(|item| item.split(';').next());
    let is_ours = exports
        .flat_map(|item| item.split([' ', '\n', '{', '}', ',', ':']))
        .any(|word| word == name);
    if is_ours && name.starts_with(char::is_uppercase) && first.contains("]: cannot find") {
        return Some(format!("chomp_core::{name};"));
    }
    let declares = |text: &str| {
        [format!("\npub struct {name}("), format!("\npub fn {name}(")]
            .iter()
            .any(|it| text.contains(it))
    };
    if chomp_show::source::MODULES.iter().any(|(_, text)| declares(text))
        && first.contains("]: cannot find")
    {
        return Some(format!("chomp_show::{name};"));
    }
    let path = first.split_once(" + use ")?.1.lines().next()?;
    Some(path.trim_start_matches("crate::").to_owned())
}
