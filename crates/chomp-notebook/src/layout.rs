//! The cells as one program.
//!
//! The cells stand in order in the body of a function. A cell that defines a name again opens a
//! block, in which its own definition shadows the earlier one.
//!
//! Paths such as `super::f` cannot reach into a function. If a notebook has one, its items are
//! lifted out to the top of the file. A cell that defines a name again then opens a module too.

use chomp_runner::StatementKind::{InnerAttribute, Item, Macro};
use chomp_runner::{Scan, Statement};

use crate::Notebook;
use crate::outline::{Outline, first_word};
use crate::places::Place;
use crate::source::Source;

/// Starts each line that the reader did not write.
pub(crate) const HIDDEN: &str = "/*§*/";

/// The inner attributes that matter to a notebook. Most others are about warnings, which are never
/// shown, and on the Playground they would govern the libraries too.
const KEPT_ATTRIBUTES: [&str; 3] = ["feature", "recursion_limit", "type_length_limit"];

/// Some of a notebook's program.
#[derive(Default)]
pub(crate) struct Layout {
    pub code: String,
    /// For each line, the reader's line that it is or stands for.
    pub places: Vec<Option<Place>>,
}

impl Layout {
    pub(crate) fn of(notebook: &Notebook) -> Layout {
        let scans: Vec<_> = notebook.code().map(|(_, cell)| Scan::of(&cell.text)).collect();
        let outlines: Vec<_> = scans.iter().map(Outline::of).collect();
        let lifts_items = outlines.iter().any(Outline::has_module_path);
        let has_tests = outlines.iter().any(|outline| !outline.tests.is_empty());
        let item_macros = outlines.iter().flat_map(Outline::item_macros);
        let item_macros: Vec<_> = item_macros.chain(["thread_local"]).collect();

        let (mut top, mut items, mut body) = <(Layout, Layout, Layout)>::default();
        // Each name that is defined so far, with how many blocks lie around its first definition.
        let (mut defined, mut depth) = (Vec::<(&str, usize)>::new(), 0);
        let mut first_definitions = Layout::default();
        let path = |depth| format!("crate{}", "::later".repeat(depth));
        for (at, ((index, cell), outline)) in notebook.code().zip(&outlines).enumerate() {
            let source = Source::new(index, &cell.text, outline, has_tests);
            let names = outline.names();
            let earlier = |name: &str| defined.iter().find(|it| it.0 == name).copied();
            let again: Vec<_> = names.iter().filter_map(|name| earlier(name)).collect();
            if !again.is_empty() {
                depth += 1;
                body.hide(None, "{");
                if lifts_items {
                    items.hide(None, "pub mod later { use super::*;");
                }
            }
            // The function lies in the innermost module, where it would see only last definitions.
            for (name, first) in again.into_iter().filter(|it| lifts_items && it.0 != "main") {
                first_definitions.hide_once(&format!("use {}::{name};", path(first)));
                body.hide_once(&format!("use {}::{name};", path(depth)));
            }
            defined.extend(names.into_iter().map(|name| (name, depth)));

            body.hide(None, &format!("let () = chomp_cells::begin({index});"));
            let mut copied = outline.statements.first().map_or(cell.text.len(), |it| it.span.start);
            for statement in &outline.statements {
                let Statement { span, start, kind, .. } = statement.clone();
                let is_lifted = match kind {
                    Item { keyword: "fn", name: "main" } => false,
                    Item { .. } => lifts_items,
                    Macro(name) => lifts_items && item_macros.contains(&name),
                    _ => false,
                };
                if is_lifted {
                    source.copy(copied..span.start, &mut body);
                    source.copy(span.clone(), &mut items);
                    items.hide(source.place(span.end), "const _: () = ();");
                    // A macro also stays where it is, so that it sees the variables above it.
                    let is_macro = matches!(kind, Item { keyword: "macro_rules", .. });
                    copied = if is_macro { start } else { span.end };
                } else if kind == InnerAttribute {
                    source.copy(copied..start, &mut body);
                    if KEPT_ATTRIBUTES.contains(&first_word(&cell.text[start..])) {
                        source.copy(start..span.end, &mut top);
                    }
                    copied = span.end;
                }
            }
            let end = outline.scan.mask.trim_end().len();
            if let Some(value) = outline.last_value() {
                source.copy(copied..value.start, &mut body);
                // The value is borrowed, and its temporaries last until it has been shown.
                body.hide(source.place(value.start), "let () = chomp_cells::last(&(");
                source.copy(value.start..end, &mut body);
                // The body of a `main` often ends so, and nothing else would give its error a type.
                if outline.scan.mask[value.start..end] == *"Ok(())" {
                    body.hide(source.place(end), ".unwrap_or_else(|(): ()| ())");
                }
                body.hide(source.place(end), ")).show();");
            } else {
                source.copy(copied..end.max(copied), &mut body);
                // No unfinished statement can swallow a `let`.
                body.hide(source.place(end), "let () = chomp_cells::end();");
            }

            source.call_tests(&outline.tests, "", &mut body);
            if !outline.tests.is_empty() {
                body.hide(None, "chomp_cells::after_tests();");
            }
            let mut users = outlines[at + 1..].iter().take_while(|later| later.main().is_none());
            if let Some(main) = outline.main()
                && !(outline.calls_main() || users.any(Outline::calls_main))
            {
                source.call(main, "chomp_cells::after_main(main());", &mut body);
            }
        }

        let modules = if lifts_items { depth } else { 0 };
        top.hide(None, "#![allow(warnings)]");
        let start = format!("{}::chomp_notebook()", path(modules));
        top.hide(None, &format!("fn main() -> chomp_cells::names::Result {{ {start} }}"));
        top.append(items);
        top.hide(None, "pub fn chomp_notebook() -> chomp_cells::names::Result {");
        top.append(first_definitions);
        top.append(body);
        top.hide(None, &format!("chomp_cells::finish() {}", "}".repeat(depth + 1 + modules)));
        // Where a cell's own `use std::fmt::*` brings one of these names too, Rust takes the first.
        top.hide(None, "use chomp_cells::names::*;");
        top
    }

    pub(crate) fn hide(&mut self, place: Option<Place>, code: &str) {
        self.code += &format!("{HIDDEN}{code}\n");
        self.places.extend(code.split('\n').map(|_| place));
    }

    fn hide_once(&mut self, code: &str) {
        if !self.code.contains(&format!("{HIDDEN}{code}\n")) {
            self.hide(None, code);
        }
    }

    fn append(&mut self, more: Layout) {
        self.code += &more.code;
        self.places.extend(more.places);
    }
}
