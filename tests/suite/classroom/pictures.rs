//! A picture in a question goes wherever the question does.

use std::fs;
use std::io::Read;

use crate::support::TinyBook;
use crate::support::classroom::{Class, assert_says};

const DOT: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>"#;
const CARRIED: &str = "data:image/svg+xml;base64,PHN2ZyB4bWxucz0i";
const EXERCISE: &str =
    "id: dots\nkind: number\nanswer: 1\nprompt: |\n  How many?\n\n  ![dots](<art/à dot.svg>)\n";

/// With the exercise in a folder of its own, beside its picture.
fn class() -> Class {
    let class = Class::new();
    class.write("homework.yaml", "id: sample\ntitle: T\nexercises: [more/dots.yaml]");
    class.write("more/dots.yaml", EXERCISE);
    class.write("more/art/à dot.svg", DOT);
    class
}

#[test]
fn it_travels_into_every_page_and_export() {
    let mut class = class();
    class.chomp("assign homework.yaml --roster roster --out out");
    class.open_page("out/assignment.html");
    let student = &class.column("out/students.csv", "id")[0];
    class.hand_in("a.json", &class.file(student, serde_json::json!({ "dots": { "number": "1" } })));
    class.grade("");
    let feedback = class.path("out/feedback").read_dir().unwrap().next().unwrap().unwrap().path();
    let pages = ["out/assignment.html", "out/worksheets.html", "out/instructor-only/key.html"];
    for page in pages.into_iter().chain(feedback.to_str()) {
        assert!(class.read(page).contains(CARRIED), "{page}");
    }

    let export =
        |format| class.chomp(&format!("export homework.yaml --format {format} --out {format}"));
    assert_says(&export("moodle").err, &["pictures are stored inside the questions"]);
    assert!(class.read("moodle").contains(&CARRIED.replace(':', "\\:")));
    let unzipped = |format| {
        export(format);
        let mut zip = zip::ZipArchive::new(fs::File::open(class.path(format)).unwrap()).unwrap();
        let file = |index| {
            let (mut file, mut text) = (zip.by_index(index).ok()?, String::new());
            file.read_to_string(&mut text).unwrap();
            Some((file.name().to_owned(), text))
        };
        (0..).map_while(file).collect::<Vec<_>>()
    };
    assert!(unzipped("scorm")[1].1.contains(CARRIED));
    let [(_, manifest), (_, quiz), _, (name, picture)] = &unzipped("qti")[..] else { panic!() };
    assert_eq!(picture, DOT);
    assert!(manifest.contains(name) && quiz.contains(&format!("%24IMS-CC-FILEBASE%24/{name}")));
}

#[test]
fn one_on_another_host_is_named_as_left_out() {
    let class = class();
    class.edit("more/dots.yaml", "<art/à dot.svg>", "https://example.com/dot.png");
    for line in ["assign homework.yaml --out out", "export homework.yaml --format qti --out q"] {
        assert_says(&class.chomp(line).err, &["dots: ", "example.com/dot.png is left out"]);
    }
}

#[test]
fn one_that_cannot_travel_is_an_error_at_its_line() {
    let class = class();
    let large = DOT.repeat(5000);
    for (contents, why) in
        [(Some(&*large), "limit of 256 KB"), (Some("%PDF"), "not a PNG"), (None, "missing")]
    {
        match contents {
            Some(contents) => class.write("more/art/à dot.svg", contents),
            None => fs::remove_file(class.path("more/art/à dot.svg")).unwrap(),
        }
        for line in ["assign homework.yaml --out out", "lint more"] {
            let said = class.chomp(line);
            assert_eq!(said.status, 1);
            assert_says(&said.err, &["dots.yaml:7:12: the picture `art/à dot.svg`", why]);
        }
    }
}

#[test]
fn the_book_carries_one_beside_the_exercise_and_serves_one_beside_the_chapter() {
    let book = TinyBook::new("# One\n\n```chomp-exercises\n```\n");
    let write = |path: &str, text| {
        fs::create_dir_all(book.root().join(path).parent().unwrap()).unwrap();
        fs::write(book.root().join(path), text).unwrap();
    };
    write("book/exercises/one/dots.yaml", EXERCISE);
    assert_says(&book.build().err, &["book/exercises/one/dots.yaml:7:12", "missing"]);
    write("book/chapters/art/à dot.svg", DOT);
    assert!(book.page().contains(r#"src="art/%C3%A0%20dot.svg""#));
    write("book/exercises/one/art/à dot.svg", DOT);
    assert!(book.page().contains(CARRIED));
}

#[test]
fn a_page_about_the_whole_class_holds_it_once_and_each_students_page_has_it() {
    let mut class = class();
    class.write("roster", "Name,ID\nOne,1\nTwo,2\nThree,3");
    class.chomp("assign homework.yaml --roster roster --out out");
    class.open_page("out/assignment.html");
    for (id, name) in [("1", "One"), ("2", "Two")] {
        let file = class.file(id, serde_json::json!({ "dots": { "number": "many" } }));
        class.hand_in(&format!("{name}_{id}_assignsubmission_file/a.json"), &file);
    }
    class.grade("");
    for (page, pictures) in [("worksheets", 3), ("report", 2), ("worksheets/two-2", 1)] {
        let html = class.read(&format!("out/{page}.html"));
        assert_eq!((html.matches("<img ").count(), html.matches(CARRIED).count()), (pictures, 1));
    }
    let mut zip = zip::ZipArchive::new(fs::File::open(class.path("out/feedback.zip")).unwrap());
    let page = std::io::read_to_string(zip.as_mut().unwrap().by_index(1).unwrap()).unwrap();
    assert!(page.contains(&format!("src=\"{CARRIED}")));
    let marking = chomp_classroom::Marking::open(&class.path("out"), None).unwrap();
    assert!(marking.answer(Default::default()).unwrap().contains(CARRIED));
}
