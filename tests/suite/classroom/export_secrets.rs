//! What an export gives away, and to whom.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use serde_json::Value;

use crate::support::classroom::{Class, assert_says};
use crate::support::{Said, run};

/// What the command says, and the text of every file in the export.
fn export(class: &Class, line: &str) -> (Said, String) {
    let said = class.chomp(&format!("export {line} --out x"));
    assert_eq!(said.status, 0, "{}", said.err);
    let Ok(mut zip) = zip::ZipArchive::new(File::open(class.path("x")).unwrap()) else {
        return (said, class.read("x"));
    };
    let mut text = String::new();
    for index in 0..zip.len() {
        zip.by_index(index).unwrap().read_to_string(&mut text).unwrap();
    }
    (said, text)
}

/// The exercises that a package has no key for, and whether it takes only one handing in.
fn keyless(page: &str) -> (Vec<String>, bool) {
    let json = page.split_once(r#"id="chomp-assignment-data">"#).unwrap().1;
    let data: Value = serde_json::from_str(json.split_once("</script>").unwrap().0).unwrap();
    let all = data["exercises"].as_array().unwrap().iter();
    let keyless = all.filter(|entry| entry["exercise"]["keyless"] == true);
    (
        keyless.map(|entry| entry["id"].as_str().unwrap().into()).collect(),
        data["handInOnce"] == true,
    )
}

#[test]
fn a_package_has_private_keys_only_when_asked_and_then_takes_one_handing_in() {
    let class = Class::new();
    class.edit(
        "homework.yaml",
        "  - id: stealing",
        "  - { file: own-exercises.yaml, id: unused }\n  - id: stealing",
    );
    let (said, page) = export(&class, "homework.yaml --format scorm");
    let private = ["symmetric", "unused", "stealing", "proof"];
    let (ids, is_once) = keyless(&page);
    assert_eq!(ids, [&private[..], &["one-row", "essay"]].concat());
    assert!(!is_once && !page.contains("SECRET"));
    private
        .iter()
        .for_each(|id| assert_says(&said.err, &[id, "kept out of the package", "--keys"]));
    assert_says(&said.out, &["Last completed attempt"]);

    let (said, page) = export(&class, "homework.yaml --format scorm --keys");
    assert_eq!(keyless(&page), (vec!["one-row".into(), "essay".into()], true));
    assert_says(&said.out, &["right answers to symmetric, unused, stealing and proof"]);
    assert_says(&said.out, &["Number of attempts: 1"]);
    for secret in ["working", "code", "point", "model"] {
        assert!(!page.contains(&format!("SECRET {secret}")), "{secret}");
    }
}

/// A course whose one chapter prints `printed` and `placed`, and whose `quiz` sets five choices.
fn course(class: &Class) {
    let choice = |id: &str| {
        format!(
            "{{ id: {id}, kind: choice, prompt: {id}?, solution: WHY-{id}, options: [{{ text: a, right: true }}, b] }}"
        )
    };
    class.write("book.toml", "[book]\nsrc = \"book/chapters\"\n[preprocessor.chomp]\n");
    class.write("book/chapters/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)\n");
    let all = "```chomp-exercises\n```\n";
    class.write("book/chapters/one.md", format!("```chomp-exercise\nid: placed\n```\n\n{all}"));
    class.write("book/chapters/two.md", "# Two\n");
    class.write("book/chapters/draft.md", all);
    for (folder, id) in
        [("one", "printed"), ("two", "placed"), ("two", "unplaced"), ("draft", "drafted")]
    {
        class.write(&format!("book/exercises/{folder}/{id}.yaml"), format!("- {}", choice(id)));
    }
    let exercises = format!("[printed, placed, unplaced, drafted, {}]", choice("own"));
    class.write("quiz.yaml", format!("title: Quiz\nexercises: {exercises}"));
}

#[test]
fn what_the_book_prints_is_no_secret() {
    let class = Class::new();
    let (_, page) = export(&class, "three-proofs --format scorm --keys");
    assert_eq!(keyless(&page), (vec!["stealing-with-a-pass".into()], false));

    course(&class);
    let (_, page) = export(&class, "quiz.yaml --format scorm");
    assert_eq!(keyless(&page).0, ["unplaced", "drafted", "own"]);
    let (said, quiz) = export(&class, "quiz.yaml --format qti");
    assert_says(&said.err, &["solutions", "of unplaced, drafted and own are left out"]);
    assert_eq!(quiz.matches("WHY-").count(), 2);
    assert!(quiz.contains("WHY-printed") && quiz.contains("WHY-placed"));
}

#[test]
fn a_quiz_has_private_solutions_only_when_asked() {
    let class = Class::new();
    for format in ["moodle", "qti"] {
        let (said, text) = export(&class, &format!("homework.yaml --format {format}"));
        assert!(!text.contains("SECRET") && !text.contains("Solution"), "{format}");
        assert_says(&said.err, &["open", "essay", "left out", "--solutions"]);
        let (_, text) = export(&class, &format!("homework.yaml --format {format} --solutions"));
        for secret in ["working", "feedback", "code", "point", "model"] {
            assert!(text.contains(&format!("SECRET {secret}")), "{format}: {secret}");
        }
    }
    assert!(!export(&class, "first-lesson --format moodle").1.contains("####"));
}

#[test]
fn an_export_stays_out_of_git_and_out_of_the_site() {
    let class = Class::new();
    course(&class);
    let export = |out: &str| class.chomp(&format!("export quiz.yaml --format moodle --out {out}"));
    class.write("site/chomp-engine/chomp.js", "");
    for out in ["book/chapters/q.gift", "book/exercises/../chapters/new/q.gift", "site/a/q.gift"] {
        let said = export(out);
        assert!(said.status == 2 && !class.path(out).exists(), "{out}: {}", said.err);
        assert_says(&said.err, &["is published", "--public"]);
    }
    for out in ["q.gift", "q.gift", "new/q[1].gift", "book/chapters/open.gift --public"] {
        assert_eq!(export(out).status, 0, "{out}");
    }
    let git =
        |line: &str| run(Command::new("git").args(line.split(' ')).current_dir(class.path("")));
    git("init");
    assert_eq!(git("ls-files --others --exclude-standard *.gift").out, "book/chapters/open.gift\n");
    assert_eq!(class.read(".gitignore").matches("q.gift").count(), 1);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(
            std::fs::metadata(class.path("q.gift")).unwrap().permissions().mode() & 0o077,
            0
        );
    }
}
