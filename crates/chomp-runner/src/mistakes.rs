//! Mistakes that a scan explains better than the compiler does, in a cell or a notebook alike.
//!
//! The compiler notices a missing bracket only at the end of the program, which the reader cannot
//! see.

use crate::scan::Scan;

/// What is wrong, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// In the code that was scanned, counted from 1.
    pub line: usize,
    /// A sentence that names the line.
    pub message: String,
}

/// Its place, and itself.
type Bracket = (usize, char);

impl Scan<'_> {
    /// The likeliest place of a missing or a spare bracket, quotation mark or `*/`. The message
    /// counts `lines_before` the code too.
    pub fn unbalanced(&self, lines_before: usize) -> Option<Mistake> {
        let (place, thing, fault) = match self.unended {
            Some(start) if self.code[start..].starts_with('/') => {
                (start, "comment".into(), "to lack its `*/`")
            }
            Some(start) => {
                // One lost quote turns all the later strings inside out.
                let mut strings = self.strings.iter().cloned();
                let runs_on = strings.find(|string| self.code[string.clone()].contains('\n'));
                let start = runs_on.map_or(start, |string| string.start);
                (start, "string".into(), "to lack its last `\"`")
            }
            None => match self.unmatched_bracket()? {
                (place, sign @ ('(' | '[' | '{')) => {
                    (place, format!("`{sign}`"), "never to be closed")
                }
                (place, sign) => (place, format!("`{sign}`"), "to have nothing to close"),
            },
        };
        let line = self.line(place);
        let message = format!("The {thing} on line {} seems {fault}.", lines_before + line);
        Some(Mistake { line, message })
    }

    /// A pair of braces whose indents differ is where the brackets went out of step.
    fn unmatched_bracket(&self) -> Option<Bracket> {
        let (mut open, mut closed_late, mut closed_early) = (Vec::new(), None, None);
        let mut start = 0;
        for line in self.code.split_inclusive('\n') {
            let indent = line.len() - line.trim_start().len();
            let signs = self.mask[start..start + line.len()].char_indices();
            for (at, sign) in signs.filter(|&(_, sign)| "([{}])".contains(sign)) {
                let this = (start + at, sign);
                if "([{".contains(sign) {
                    open.push((this, indent));
                    continue;
                }
                let Some((opener, opened_at)) = open.pop() else {
                    return closed_early.or(Some(this));
                };
                match (opener.1, sign) {
                    ('{', '}') if indent < opened_at => _ = closed_late.get_or_insert(opener),
                    ('{', '}') if indent > opened_at => _ = closed_early.get_or_insert(this),
                    ('(', ')') | ('[', ']') | ('{', '}') => {}
                    ('{', _) if open.iter().all(|&((_, sign), _)| sign == '{') => {
                        return Some(this);
                    }
                    _ => return Some(opener),
                }
            }
            start += line.len();
        }
        open.pop().map(|(last, _)| closed_late.unwrap_or(last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_literals_and_comments_do_not_count() {
        let code =
            r##"fn f<'a>(é: &'a u8) { ('{', '\'', '"', "\"(", r#"" ["#); /* /* ) */ ] */ } // {"##;
        assert_eq!(Scan::of(code).unbalanced(0), None);
    }

    #[test]
    fn the_blame_falls_where_the_brackets_go_out_of_step() {
        for (snippet, advice) in [
            ("if a {\n    b();", "`{` on line 2 seems never"),
            ("if a {\n    if b {\n        c();\n}", "`{` on line 3 seems never"),
            ("a();\n}\nb();", "`}` on line 3 seems to have nothing"),
            ("a();\nb(c(1);", "`(` on line 3 seems never"),
            ("a());", "`)` on line 2 seems to have nothing"),
            ("a();\nb(\"c);", "string on line 3"),
            ("a();\n/* b();", "comment on line 3"),
        ] {
            let inside = snippet.replace('\n', "\n    ");
            let code = format!("fn main() {{\n    {inside}\n    end(\"here\");\n}}\n");
            let said = Scan::of(&code).unbalanced(0).unwrap().message;
            assert!(said.contains(advice), "{code}{said}");
        }
    }
}
