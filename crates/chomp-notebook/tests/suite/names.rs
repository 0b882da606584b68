//! The reference is true of the cells.

use chomp_notebook::{NameKind, names};

use crate::{notebook, printed};

#[test]
fn names_are_read_with_their_owners_and_their_words() {
    let names = names();
    let find = |owner, name| names.iter().find(|n| n.owner == owner && n.name == name).unwrap();
    let after = find("Position", "after");
    assert_eq!(after.kind, NameKind::Method);
    assert_eq!(after.signature, "fn after(&self, bite: Square) -> Position");
    assert!(
        after.doc.ends_with("Panics if the bite is not one of `bites`. Use `bite` to check it.")
    );
    assert_eq!(find("Position", "new").kind, NameKind::Function);
    assert_eq!(find("Square", "row").kind, NameKind::Field);
    assert_eq!(find("Outcome", "P").kind, NameKind::Constant);
    assert_eq!(find("", "mirror").kind, NameKind::Module);
    assert_eq!(find("stealing", "steal").kind, NameKind::Function);
    assert_eq!(find("", "Chart").signature, "struct Chart");
    assert_eq!(find("Picture", "sizes").signature, "sizes: Vec<(usize, usize)>");
    assert!(find("Chart", "line").signature.ends_with("<Item = impl Row>) -> Chart"));
    assert_eq!(find("", "show").kind, NameKind::Function);
}

#[test]
fn every_name_exists_and_every_example_runs() {
    let names = names();
    let mut code = String::new();
    for name in &names {
        let is_in_module = name.owner.starts_with(char::is_lowercase);
        if name.owner.is_empty() {
            code += &format!("{{ use self::{} as found; }}\n", name.name);
        } else if is_in_module {
            code += &format!("{{ use {}::{} as found; }}\n", name.owner, name.name);
        }
        code += &format!("{{\n{}\n}}\n", name.example);
    }
    printed(&notebook(&[&code]));
}

#[test]
fn the_reference_lists_every_name_that_the_editor_offers() {
    let chapter = concat!(env!("CARGO_MANIFEST_DIR"), "/../../book/chapters/notebook-names.md");
    let chapter = std::fs::read_to_string(chapter).unwrap();
    for name in names() {
        let line = format!("subject: {}", name.subject);
        assert!(chapter.lines().any(|found| found == line), "{} needs `{line}`", name.name);
    }
}
