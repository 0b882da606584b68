//! Cutting scanned code into its items and statements. The code may be broken: it is always cut
//! somewhere, and the compiler then finds the mistake.

use std::ops::Range;

use crate::{Scan, is_in_word};

/// An item, a statement, or the expression that ends a block. Places are offsets in bytes.
#[derive(Clone, Debug)]
pub struct Statement<'a> {
    /// From the end of the one before, so that its comments are a part of it.
    pub span: Range<usize>,
    /// Each `#[…]` on it.
    pub attributes: Vec<Range<usize>>,
    /// Where its code starts, after those.
    pub start: usize,
    /// What it is.
    pub kind: StatementKind<'a>,
}

/// What a [`Statement`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind<'a> {
    /// `#![…]`.
    InnerAttribute,
    /// A function, a type, an `impl`, a `use` and so on.
    Item {
        /// Such as `fn` or `macro_rules`.
        keyword: &'a str,
        /// The word after that, or nothing.
        name: &'a str,
    },
    /// It starts with `let`.
    Let,
    /// A call of the macro with this name, and nothing more.
    Macro(&'a str),
    /// Anything else.
    Expression,
}

/// A word, a sign, or a pair of brackets with all that is between them.
#[derive(Clone, Copy)]
struct Token<'a> {
    start: usize,
    end: usize,
    /// Of a pair of brackets, only the first.
    text: &'a str,
    starts_line: bool,
}

const ITEMS: [&str; 9] = ["fn", "struct", "enum", "trait", "impl", "mod", "type", "use", "static"];

impl Scan<'_> {
    /// The statements in a stretch of the code, such as all of it or the inside of a block.
    pub fn statements(&self, stretch: Range<usize>) -> Vec<Statement<'_>> {
        let tokens = self.tokens(stretch.clone());
        let (mut statements, mut rest, mut from) = (Vec::new(), &tokens[..], stretch.start);
        while !rest.is_empty() {
            let mut attributes = Vec::new();
            while let [hash @ Token { text: "#", .. }, inside @ Token { text: "[", .. }, _, ..] =
                rest
            {
                attributes.push(hash.start..inside.end);
                rest = &rest[2..];
            }
            let (kind, length) = first_statement(rest);
            let end = rest[length - 1].end;
            statements.push(Statement { span: from..end, attributes, start: rest[0].start, kind });
            (rest, from) = (&rest[length..], end);
        }
        statements
    }

    /// The inside of the brackets that end a statement, such as the body of a `mod`.
    pub fn body(&self, statement: &Statement) -> Option<Range<usize>> {
        let last = self.tokens(statement.start..statement.span.end).pop()?;
        (last.text == "{" && last.end > last.start + 1).then(|| last.start + 1..last.end - 1)
    }

    fn tokens(&self, Range { mut start, end }: Range<usize>) -> Vec<Token<'_>> {
        let (mut tokens, mut starts_line) = (Vec::new(), false);
        while let Some(first) = self.mask[start..end].chars().next() {
            let rest = &self.mask[start..end];
            let word = |from: usize| {
                rest[from..].find(|sign| !is_in_word(sign)).map_or(rest.len(), |at| from + at)
            };
            let text = &rest[..match first {
                'r' if rest.starts_with("r#") => word(2),
                '\'' => word(1),
                _ if is_in_word(first) => word(0),
                _ => first.len_utf8(),
            }];
            let next = match first {
                // A bracket that is never closed takes all the rest.
                '(' | '[' | '{' => self.closing(start).map_or(end, |close| end.min(close + 1)),
                _ => start + text.len(),
            };
            if !first.is_whitespace() {
                tokens.push(Token { start, end: next, text, starts_line });
            }
            starts_line = first == '\n' || starts_line && first.is_whitespace();
            start = next;
        }
        tokens
    }
}

/// Its kind, and how many tokens it has. That is at least one.
fn first_statement<'a>(tokens: &[Token<'a>]) -> (StatementKind<'a>, usize) {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let through = |is_last: &dyn Fn(usize) -> bool| {
        (0..tokens.len()).find(|&at| is_last(at)).map_or(tokens.len(), |at| at + 1)
    };
    let to_semicolon = || through(&|at| text(at) == ";");

    if let Some(at) = item_keyword(tokens) {
        let keyword = text(at);
        let name = text(at + if matches!(text(at + 1), "!" | "mut" | "crate") { 2 } else { 1 });
        let name = if name.starts_with(is_in_word) { name } else { "" };
        let length = match keyword {
            "use" | "static" | "const" | "type" => to_semicolon(),
            // Braces before `>` or `,` hold a generic argument.
            _ => through(&|at| {
                text(at) == ";" || text(at) == "{" && !matches!(text(at + 1), ">" | ",")
            }),
        };
        return (StatementKind::Item { keyword, name }, length);
    }
    let label = if text(0).starts_with('\'') && text(1) == ":" { 2 } else { 0 };
    match (text(0), text(label)) {
        ("#", _) if text(1) == "!" && text(2) == "[" => (StatementKind::InnerAttribute, 3),
        ("let", _) => (StatementKind::Let, to_semicolon()),
        (_, "{" | "if" | "match" | "for" | "while" | "loop" | "unsafe" | "const") => {
            let length = last_brace(tokens).map(|at| at + 1).filter(|&at| !goes_on(&tokens[at..]));
            (StatementKind::Expression, length.unwrap_or_else(to_semicolon))
        }
        _ => {
            let is_in_path = |at| text(at) == ":" || text(at).starts_with(is_in_word);
            let bang = through(&|at| !is_in_path(at)) - 1;
            let is_call = bang > 0 && text(bang) == "!" && text(0) != "return";
            match (text(bang + 1), text(bang + 2)) {
                ("(" | "[" | "{", ";") if is_call => {
                    (StatementKind::Macro(text(bang - 1)), bang + 3)
                }
                ("{", _) if is_call && !goes_on(&tokens[bang + 2..]) => {
                    (StatementKind::Macro(text(bang - 1)), bang + 2)
                }
                _ => (
                    StatementKind::Expression,
                    through(&|at| text(at) == ";" || lacks_semicolon(&tokens[at..])),
                ),
            }
        }
    }
}

/// Which token makes an item of these, after words such as `pub` and `unsafe`.
fn item_keyword(tokens: &[Token]) -> Option<usize> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let mut at = 0;
    loop {
        let after_abi = (at + 1..).find(|&at| text(at) != "\"").unwrap_or(at);
        at = match (text(at), text(at + 1)) {
            ("pub", "(") => at + 2,
            ("pub" | "unsafe" | "async", _) | ("const", "fn" | "unsafe" | "async" | "extern") => {
                at + 1
            }
            ("extern", _) if text(after_abi) == "fn" => after_abi,
            ("const", "{") => return None,
            ("union", next) => {
                return (next.starts_with(is_in_word) && next != "as").then_some(at);
            }
            ("macro_rules", "!") | ("const" | "extern", _) => return Some(at),
            (word, _) => return ITEMS.contains(&word).then_some(at),
        };
    }
}

/// Whether an operand ends a line and another starts the next, so that a `;` is missing between.
fn lacks_semicolon(tokens: &[Token]) -> bool {
    const JOINING: &str = "as async break const else for if in let match move mut return while";
    let is_operand =
        |word: &str| word.starts_with(is_in_word) && !JOINING.split(' ').any(|it| it == word);
    let [last, next, ..] = tokens else { return false };
    next.starts_line
        && is_operand(next.text)
        && (is_operand(last.text) || "([\"?".contains(last.text))
}

/// Whether what follows a closing brace belongs to the same statement.
fn goes_on(after: &[Token]) -> bool {
    let text = |at: usize| after.get(at).map_or("", |token| token.text);
    matches!(text(0), "?" | ";") || text(0) == "." && text(1) != "."
}

/// The braces that end an `if`, a loop or their like. Other braces may come first, as in
/// `for Square { row, .. } in match n { … } { … }`.
fn last_brace(tokens: &[Token]) -> Option<usize> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    // How many keywords still wait for their braces.
    let (mut waiting, mut is_in_pattern) = (0_usize, false);
    for at in 0..tokens.len() {
        let before = at.checked_sub(1).map_or("", text);
        match text(at) {
            ";" => return None,
            "let" => is_in_pattern = true,
            "for" => (waiting, is_in_pattern) = (waiting + 1, true),
            "in" => is_in_pattern = false,
            "=" if before != "." => is_in_pattern = false,
            _ if is_in_pattern => {}
            "if" | "match" | "while" | "loop" => waiting += 1,
            "else" | "unsafe" | "const" if text(at + 1) == "{" => waiting += 1,
            "{" if ["if", "match", "while", "in"].contains(&before) => {}
            "{" if before.len() == 1 && "=!&|+-*/%<^".contains(before) => {}
            "{" if waiting <= 1 && text(at + 1) != "else" => return Some(at),
            "{" => waiting = waiting.saturating_sub(1),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_cut_where_rust_cuts_it() {
        let all = [
            "#![allow(unused)]",
            "/// A; b\n#[derive(Clone)] pub(crate) struct A<const N: usize>([u8; N]);",
            "impl A<{ 1 + 1 }> {}",
            "pub const unsafe extern \"C\" fn f() {}",
            "const B: S = S { a: 1 };",
            "use a::{b, c};",
            "let Some(a) = b else { return };",
            "if let S { a: 1..=2 } = s { 1 } else if unsafe { b } > 2 { 2 } else { 3 }",
            "(a, b) = (b, a);",
            "'a: for S { a } in match n { _ => 0.. } {}",
            "{ 1 }",
            "for i in 0.. {}",
            "match n { _ => 1 }.max(2);",
            "while { a } && !{ b } {}",
            "std::thread_local! { static A: u8 = 1 }",
            "union.len();",
            "r#fn();",
            "S { a: 1 }.a + vec! { 1 }[0]",
        ];
        let code = all.join(" ");
        let scan = Scan::of(&code);
        let statements = scan.statements(0..code.len());
        let cut: Vec<_> = statements.iter().map(|it| code[it.span.clone()].trim()).collect();
        assert_eq!(cut, all);
        assert_eq!(statements[3].kind, StatementKind::Item { keyword: "fn", name: "f" });
        assert_eq!(statements[14].kind, StatementKind::Macro("thread_local"));
        assert_eq!(statements[15].kind, StatementKind::Expression);
    }
}
