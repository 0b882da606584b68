//! What a cell holds at its top level: its items, its tests and its last value.

use std::ops::Range;

use chomp_runner::StatementKind::{Expression, Item, Macro};
use chomp_runner::{Scan, Statement, is_in_word};

/// Modules that lie deeper are not searched for tests.
const MAX_DEPTH: usize = 32;

pub(crate) struct Outline<'a> {
    pub scan: &'a Scan<'a>,
    pub statements: Vec<Statement<'a>>,
    pub tests: Vec<Test<'a>>,
}

/// A function with `#[test]`, or a module that holds some.
pub(crate) struct Test<'a> {
    pub item: Statement<'a>,
    pub name: &'a str,
    /// A module's own tests, and the place of its closing brace.
    pub inside: Option<(Vec<Test<'a>>, usize)>,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(scan: &'a Scan<'a>) -> Outline<'a> {
        // A first line such as `#!/usr/bin/env rust-script` is no part of the code.
        let start = match scan.mask.starts_with("#!/") {
            true => scan.mask.find('\n').unwrap_or(scan.mask.len()),
            false => 0,
        };
        let statements = scan.statements(start..scan.mask.len());
        Outline { scan, tests: tests(scan, &statements, 0), statements }
    }

    /// The expression that the cell ends in, if no `;` follows it.
    pub(crate) fn last_value(&self) -> Option<&Statement<'a>> {
        let last = self.statements.last()?;
        let is_open = !self.scan.mask[..last.span.end].ends_with(';');
        (last.kind == Expression && last.attributes.is_empty() && is_open).then_some(last)
    }

    /// The cell's own `fn main`.
    pub(crate) fn main(&self) -> Option<&Statement<'a>> {
        self.statements.iter().find(|it| it.kind == Item { keyword: "fn", name: "main" })
    }

    pub(crate) fn calls_main(&self) -> bool {
        let mask = &self.scan.mask;
        self.scan.find("main").any(|at| {
            let before = mask[..at].trim_end();
            mask[at + "main".len()..].trim_start().starts_with('(')
                && !before.ends_with(['.', ':'])
                && !before.ends_with("fn")
        })
    }

    /// Whether it has a path that finds only the items of a module, and none inside a function.
    pub(crate) fn has_module_path(&self) -> bool {
        ["crate", "self", "super"].iter().any(|word| {
            let rest = |at: usize| self.scan.mask[at + word.len()..].trim_start();
            self.scan.find(word).any(|at| rest(at).starts_with("::"))
        })
    }

    /// The names of the functions, types, constants, modules and imports that it defines.
    pub(crate) fn names(&self) -> Vec<&'a str> {
        let names = self.statements.iter().flat_map(|statement| match statement.kind {
            Item { keyword: "use", .. } => {
                imported(&self.scan.mask[statement.start..statement.span.end])
            }
            Item { keyword: "impl" | "macro_rules", .. } => Vec::new(),
            Item { name, .. } => vec![name],
            _ => Vec::new(),
        });
        names.filter(|name| !["", "_"].contains(name)).collect()
    }

    /// The names of its macros that expand to nothing but items.
    pub(crate) fn item_macros(&self) -> impl Iterator<Item = &'a str> {
        self.statements.iter().filter_map(|statement| {
            let Item { keyword: "macro_rules", name } = statement.kind else { return None };
            let rules = self.scan.statements(self.scan.body(statement)?);
            let makes_items = |rule: &Statement| {
                let end = self.scan.mask[..rule.span.end].trim_end_matches(';').len();
                let rule = Statement { span: rule.span.start..end.max(rule.start), ..rule.clone() };
                self.scan.body(&rule).is_some_and(|body| self.is_all_items(body, name))
            };
            rules.iter().all(makes_items).then_some(name)
        })
    }

    /// It looks inside a repetition, `$( … )*`, that is the whole of a rule's expansion.
    fn is_all_items(&self, mut body: Range<usize>, own_name: &str) -> bool {
        let code = self.scan.mask[body.clone()].trim_start();
        let open = body.end - code.len() + 1;
        if code.starts_with("$(")
            && let Some(close) = self.scan.closing(open)
        {
            body = open + 1..close;
        }
        let is_item = |it: &Statement| matches!(it.kind, Item { .. }) || it.kind == Macro(own_name);
        self.scan.statements(body).iter().all(is_item)
    }

    /// The place of a `#[test]` that is on none of the tests that can be called.
    pub(crate) fn stray_test(&self) -> Option<usize> {
        fn holds(tests: &[Test], place: usize) -> bool {
            tests.iter().any(|test| match &test.inside {
                Some((inner, _)) => holds(inner, place),
                None => test.item.attributes.iter().any(|span| span.start == place),
            })
        }
        let mut marks = self.scan.mask.match_indices("#[test]").map(|(place, _)| place);
        marks.find(|&place| !holds(&self.tests, place))
    }
}

/// Each attribute of an item that has this name.
pub(crate) fn attributes(scan: &Scan, item: &Statement, name: &str) -> Vec<Range<usize>> {
    let is_named = |span: &&Range<usize>| first_word(&scan.mask[span.start..span.end]) == name;
    item.attributes.iter().filter(is_named).cloned().collect()
}

pub(crate) fn first_word(code: &str) -> &str {
    code.split(|sign| !is_in_word(sign)).find(|word| !word.is_empty()).unwrap_or_default()
}

fn tests<'a>(scan: &'a Scan, statements: &[Statement<'a>], depth: usize) -> Vec<Test<'a>> {
    let test = |item: &Statement<'a>| {
        let (name, inside) = match item.kind {
            Item { keyword: "fn", name } if !attributes(scan, item, "test").is_empty() => {
                (name, None)
            }
            Item { keyword: "mod", name } if depth < MAX_DEPTH => {
                let body = scan.body(item)?;
                let inner = tests(scan, &scan.statements(body.clone()), depth + 1);
                (name, Some((Some(inner).filter(|inner| !inner.is_empty())?, body.end)))
            }
            _ => return None,
        };
        Some(Test { item: item.clone(), name, inside })
    };
    statements.iter().filter_map(test).collect()
}

/// `use std::fmt::{self, Display as Shown};` imports `fmt` and `Shown`.
fn imported(declaration: &str) -> Vec<&str> {
    let (mut names, mut parents) = (Vec::new(), Vec::new());
    for part in declaration.split_inclusive(['{', '}', ',', ';']) {
        let mut words = part.rsplit(|sign| !is_in_word(sign)).filter(|word| !word.is_empty());
        match words.next() {
            word if part.ends_with('{') => parents.push(word),
            _ if part.contains('*') => {}
            Some("self") => names.extend(parents.last().copied().flatten()),
            word => names.extend(word),
        }
        if part.ends_with('}') {
            parents.pop();
        }
    }
    names
}
