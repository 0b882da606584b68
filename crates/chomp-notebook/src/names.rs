//! The names that cells have, read from the source that they are compiled with.

use chomp_core::source as core;
use serde::Serialize;

use crate::libraries;

/// Something that a cell can name without `use`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "CellName"))]
pub struct Name {
    /// As it is typed.
    pub name: String,
    /// Its type or its module, or nothing where it stands alone.
    pub owner: String,
    /// What it is.
    pub kind: NameKind,
    /// Its declaration, on one line.
    pub signature: String,
    /// The prose of its doc comment, as Markdown.
    pub doc: String,
    /// The code of its doc comment, as a cell would have it.
    #[serde(skip)]
    pub example: String,
    /// The heading that it stands under in the reference.
    #[serde(skip)]
    pub subject: &'static str,
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum NameKind {
    /// It is called by its name, after its owner's and `::`.
    Function,
    /// It is called after a value and a dot.
    Method,
    /// A struct, an enum, a trait or an alias.
    Type,
    /// Its own names follow it and `::`.
    Module,
    /// A constant, or a variant of an enum.
    Constant,
    /// It is read after a value and a dot.
    Field,
}

/// Every such name, in the order of the reference.
pub fn names() -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    let mut add = |subject, module: &str, text| {
        for name in declared(text, module, subject) {
            // A method stands with its type, wherever it is written.
            let is_kin = |other: &Name| name.kind == NameKind::Method && other.owner == name.owner;
            names.insert(names.iter().rposition(is_kin).map_or(names.len(), |at| at + 1), name);
        }
    };
    let is_public = |module: &str| core::ROOT.contains(&format!("pub mod {module};"));
    let mut modules = core::MODULES;
    modules.sort_by_key(|(module, _)| (*module != "position", *module != "square"));

    let mut shown = chomp_show::source::MODULES;
    shown.sort_by_key(|(module, _)| *module != "data");
    for (_, text) in shown {
        add("Showing things", "", text);
    }
    add("The solver and exact counts", "", libraries::ANSWERS);
    add("The solver and exact counts", "", libraries::COUNT);
    add("Random numbers", "", libraries::RANDOM);
    for (_, text) in modules.into_iter().filter(|(module, _)| !is_public(module)) {
        add("Positions and squares", "", text);
    }
    for (module, text) in modules.into_iter().filter(|(module, _)| is_public(module)) {
        add("The book's strategies", module, text);
    }
    let is_for_play = |module| ["game_table", "picture_code", "walk"].contains(&module);
    for (_, text) in chomp_games::source::MODULES.into_iter().filter(|it| !is_for_play(it.0)) {
        add("Other games", "", text);
    }
    add("Errors", "", libraries::RESULT);
    names
}

/// The public names in a file as `rustfmt` lays it out. A test compiles every one of them.
fn declared(text: &str, module: &str, subject: &'static str) -> Vec<Name> {
    let name = |kind, owner: &str, name: &str, signature: &str, comment: &[&str]| {
        let (doc, example) = prose_and_code(comment);
        let (name, owner, signature) = (name.into(), owner.into(), signature.into());
        Name { name, owner, kind, signature, doc, example, subject }
    };
    let mut names = Vec::new();
    if !module.is_empty() {
        let comment: Vec<_> = text.lines().map_while(|line| line.strip_prefix("//!")).collect();
        names.push(name(NameKind::Module, "", module, &format!("mod {module}"), &comment));
    }
    // The type whose body or `impl` is open.
    let (mut inside, mut is_enum) = (None::<&str>, false);
    let (mut comment, mut is_hidden) = (Vec::new(), false);
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        if let Some(words) = code.strip_prefix("///") {
            comment.push(words);
            continue;
        } else if code.starts_with("#[diagnostic") {
            // `Show`, `Row` and `Start`, which no cell has to name.
            comment.clear();
        } else if code.starts_with("#[") || code.starts_with("//") {
            is_hidden |= code == "#[doc(hidden)]";
            continue;
        }
        let comment = std::mem::take(&mut comment);
        let is_outermost = code == line && !line.is_empty();
        if is_outermost {
            let implemented = line.strip_prefix("impl").filter(|rest| !rest.contains(" for "));
            inside = implemented
                .and_then(|rest| Some(word(rest.strip_suffix(" {")?.rsplit(' ').next()?)));
            is_enum = false;
        }
        if std::mem::take(&mut is_hidden) || comment.is_empty() {
            continue;
        }
        let Some(owner) = (if is_outermost { Some(module) } else { inside }) else { continue };
        let Some(public) = code.strip_prefix("pub ") else {
            if is_enum && code.starts_with(char::is_uppercase) {
                let variant = code.trim_end_matches([',', ' ', '{']);
                names.push(name(NameKind::Constant, owner, word(code), variant, &comment));
            }
            continue;
        };
        let mut whole = public.to_owned();
        while !whole.ends_with(['{', ';', '}']) && public.contains("fn ") {
            whole += &format!(" {}", lines.next().unwrap_or(";").trim());
        }
        let signature = whole.split([';', '{']).next().unwrap_or_default();
        let signature = signature.replace("( ", "(").replace(", )", ")").replace("(mut ", "(");
        // A constant's value and a struct's private fields are no part of it.
        let end = signature.find(if public.starts_with("struct ") { '(' } else { '=' });
        let end = end.filter(|_| !public.starts_with("fn "));
        let signature = &signature[..end.unwrap_or(signature.len())];
        let signature = signature.trim_end_matches([' ', ',']);
        let (keyword, rest) = public.split_once(' ').unwrap_or_default();
        let (kind, typed) = match keyword {
            "fn" if signature.split([',', ')']).next().is_some_and(|s| s.ends_with("self")) => {
                (NameKind::Method, word(rest))
            }
            "fn" => (NameKind::Function, word(rest)),
            "const" => (NameKind::Constant, word(rest)),
            "struct" | "enum" | "trait" | "type" => {
                (inside, is_enum) = (Some(word(rest)), keyword == "enum");
                (NameKind::Type, word(rest))
            }
            _ if keyword.ends_with(':') => (NameKind::Field, word(keyword)),
            _ => continue,
        };
        let signature = if keyword == "type" { &format!("type {typed}<T>") } else { signature };
        names.push(name(kind, owner, typed, signature, &comment));
    }
    names
}

fn word(text: &str) -> &str {
    text.split(|sign| !chomp_runner::is_in_word(sign)).next().unwrap_or_default()
}

/// A doc comment's prose, without rustdoc's links, and its first example, without what a cell
/// does not need.
fn prose_and_code(comment: &[&str]) -> (String, String) {
    let lines = comment.iter().map(|line| line.strip_prefix(' ').unwrap_or(line));
    let text = lines.collect::<Vec<_>>().join("\n").replace("# Panics\nIf", "Panics if");
    let mut parts = text.split("```");
    let (prose, code) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());

    let mut links = prose.split("[`");
    let mut doc = links.next().unwrap_or_default().to_owned();
    for link in links {
        let (name, rest) = link.split_once("`]").unwrap_or((link, ""));
        let target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        doc += &format!("`{name}`{}", target.map_or(rest, |(_, rest)| rest));
    }
    let paragraphs: Vec<_> = doc.trim().split("\n\n").map(|text| text.replace('\n', " ")).collect();

    let is_flat_use =
        |line: &str| line.starts_with("use chomp_") && line.matches("::").count() == 1;
    let is_scaffold = |line: &str| line.starts_with("use {chomp_") || line.starts_with("Ok::<");
    let shown = code.lines().skip(1).map(|line| line.trim_start_matches("# "));
    let shown = shown.filter(|line| !is_flat_use(line) && !is_scaffold(line));
    (paragraphs.join("\n\n"), shown.collect::<Vec<_>>().join("\n").trim().to_owned())
}
