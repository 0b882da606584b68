//! The manual's links, its list of exercises, and the replies that its first homework quotes.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{ROOT, classroom::Class};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap().replace("\r\n", "\n")
}

fn headings(path: &Path) -> Vec<String> {
    let slug = |title: &str| {
        let title = title.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
    };
    fs::read_to_string(path).unwrap().lines().filter(|l| l.starts_with('#')).map(slug).collect()
}

#[test]
fn every_link_arrives_and_the_readme_lists_every_page() {
    let (root, readme) = (Path::new(ROOT), page("README.md"));
    let files = walkdir::WalkDir::new(root.join("docs")).into_iter();
    let mut pages: Vec<PathBuf> = files.map(|file| file.unwrap().into_path()).collect();
    pages.retain(|page| page.extension().is_some_and(|end| end == "md"));
    for page in &pages {
        let name = page.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        assert!(readme.contains(&format!("({name})")), "{name}");
    }
    pages.extend(["README.md", "CHANGELOG.md"].map(|name| root.join(name)));

    for page in &pages {
        let text = fs::read_to_string(page).unwrap();
        // Between backticks, a link is only shown.
        let prose: String = text.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            let arrives = anchor.is_empty() || headings(&target).iter().any(|h| h == anchor);
            assert!(arrives, "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_list_of_exercises_has_the_books_titles_ids_and_files() {
    let list = page("docs/instructors/exercise-list.md");
    let list = list.replace(" (*proof*)", "").replace(" (*Rust*)", "");
    let mut rows = 0;
    for file in walkdir::WalkDir::new(Path::new(ROOT).join("book/exercises")).min_depth(2) {
        let file = file.unwrap();
        let name = file.file_name().to_str().unwrap();
        let yaml = chomp_text::Reader::default().yaml(name, &fs::read(file.path()).unwrap());
        for exercise in yaml.unwrap().each() {
            let [title, id] = ["title", "id"].map(|key| exercise.get(key).unwrap().text().unwrap());
            let row = format!("| {title} | `{id}` | `{name}` |");
            assert!(list.contains(&row), "exercise-list.md lacks the row {row}");
            rows += 1;
        }
    }
    assert_eq!(list.matches(".yaml` |").count(), rows);
}

#[test]
fn the_first_homework_quotes_what_the_commands_reply() {
    let (class, text) = (Class::new(), page("docs/instructors/first-homework.md"));
    let block = |start: &str| text.split_once(start).unwrap().1.split_once("```").unwrap().0;
    let check = |start: &str| {
        let (rest, quoted) = block(&format!("$ chomp {start}")).split_once('\n').unwrap();
        let said = class.chomp(&format!("{start}{rest}"));
        assert_eq!((said.err + &said.out).replace('\\', "/"), quoted);
    };
    class.write("roster.csv", block("```csv\n"));
    check("assign");

    let handed_out = class.read("week-1/assignment.html");
    let data = handed_out.split_once(r#"id="chomp-assignment-data">"#).unwrap().1;
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    let proof =
        json!({ "revision": data["exercises"][9]["revision"], "answer": { "text": "So." } });
    for (id, name) in [("1001", "Pat Sample"), ("1002", "Sam Sample")] {
        let file = json!({
            "format": "chomp-answers", "version": 1, "assignment": "three-proofs",
            "revision": data["revision"], "generator": data["generator"],
            "student": id, "name": name, "answers": { "stealing-with-a-pass": proof },
        });
        class.write(&format!("handed-in/three-proofs-{id}.json"), file.to_string());
    }
    check("grade three-proofs --submissions");
}
