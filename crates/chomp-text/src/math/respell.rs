//! Spelling environments, rows, labels and references in the one way that the converter reads.

use super::tokens::{Tokens, among, argument, joined, nesting, skip_space};

/// The commands that only this file knows.
pub(super) const COMMANDS: &str = r"\ref \eqref \label \tag \begin \end";

/// Stands on both sides of a reference's index, until every label has its number.
pub(super) const REFERENCE: char = '\u{e000}';

/// Stands before a tag's index. The converter takes only letters and digits as a tag or a label.
pub(super) const TAG: &str = "@tag";

/// Environments, and the one that the converter has for them.
const SAME_AS: [(&str, &str); 6] = [
    ("split alignedat", "aligned"),
    ("alignat flalign eqnarray", "align"),
    ("alignat* flalign* eqnarray*", "align*"),
    ("multline*", "gather*"),
    ("displaymath", "equation*"),
    ("smallmatrix", "subarray"),
];

/// Those in which each row can have a number. Any other formula has at most one.
const BY_ROW: &str = "align align* gather gather* multline";

/// A formula in which an index stands for each label, tag and reference.
#[derive(Default)]
pub(super) struct Respelled {
    pub latex: String,
    /// Whether it takes a number from the count, or has a label.
    pub is_numbered: bool,
    pub labels: Vec<String>,
    pub tags: Vec<String>,
    pub references: Vec<String>,
}

pub(super) fn respell(mut tokens: Tokens, on_own_line: bool) -> Result<Respelled, String> {
    let (mut formula, mut body) = (Respelled::default(), Vec::<String>::new());
    // The `equation` around the whole formula, and what belongs at its end.
    let (mut equation, mut is_ended, mut ending) = (None, false, String::new());
    let (mut open, mut depth) = (Vec::<String>::new(), 0);
    let (mut has_rows, mut columns, mut has_tag) = (false, 0, false);
    while let Some(token) = tokens.pop_front() {
        depth += nesting(token);
        let is_by_row = open.first().is_some_and(|name| among(BY_ROW, known_as(name)));
        let mut take = || argument(&mut tokens, token).map(|name| joined(name).trim().to_owned());
        let respelled = match token {
            r"\begin" => {
                let name = take()?;
                let known = known_as(&name).to_owned();
                formula.is_numbered |= among("equation align gather multline", &known);
                let columns = if name == "smallmatrix" { "{c}" } else { "" };
                if among("aligned alignedat gathered array", &name) {
                    drop_option(&mut tokens, |option| among("t b c", option));
                }
                if among("alignat alignat* alignedat", &name) {
                    argument(&mut tokens, &name)?;
                }
                let is_outermost = open.is_empty() && depth == 0 && equation.is_none();
                if known.starts_with("equation") && is_outermost {
                    equation = Some(name);
                    continue;
                }
                open.push(name);
                format!(r"\begin{{{known}}}{columns}")
            }
            r"\end" => {
                let name = take()?;
                match open.pop() {
                    Some(opened) if opened == name => format!(r"\end{{{}}}", known_as(&name)),
                    None if equation.as_ref() == Some(&name)
                        && !std::mem::replace(&mut is_ended, true) =>
                    {
                        continue;
                    }
                    _ => return Err(format!(r"`\end{{{name}}}` does not match the last `\begin`")),
                }
            }
            r"\\" => {
                tokens.pop_front_if(|next| *next == "*");
                // The converter would print the length in `\\[2pt]`.
                drop_option(&mut tokens, is_length);
                skip_space(&mut tokens);
                if tokens.front().is_none_or(|next| *next == r"\end") {
                    continue;
                }
                has_rows |= open.is_empty() && depth == 0;
                has_tag &= !is_by_row || open.len() > 1;
                columns = if open.len() == 1 { 0 } else { columns };
                token.into()
            }
            // The converter has no double rule.
            r"\hline" => {
                skip_space(&mut tokens);
                if tokens.front() == Some(&token) { "" } else { token }.into()
            }
            // `a &=& b` becomes `a &= b`.
            "&" if open.len() == 1 && open[0].starts_with("eqnarray") => {
                columns += 1;
                if columns == 2 { "" } else { token }.into()
            }
            r"\label" | r"\tag" | r"\notag" | r"\nonumber" => {
                let mark = match token {
                    r"\label" => format!(r"\label{{{}}}", index(&mut formula.labels, take()?)),
                    r"\tag" => match take()? {
                        _ if std::mem::replace(&mut has_tag, true) => {
                            return Err(r"one line has two `\tag`s; use `align` for several".into());
                        }
                        star if star == "*" && tokens.front() == Some(&"{") => {
                            return Err(r"`\tag*` is not supported; use `\tag`".into());
                        }
                        tag => format!(r"\tag{{{TAG}{}}}", index(&mut formula.tags, tag)),
                    },
                    _ => r"\notag ".into(),
                };
                if !is_by_row {
                    ending += &mark;
                    continue;
                }
                mark
            }
            r"\ref" | r"\eqref" => {
                let (start, end) = if token == r"\eqref" { ("(", ")") } else { ("", "") };
                let index = index(&mut formula.references, take()?);
                format!(r"\text{{{start}{REFERENCE}{index}{REFERENCE}{end}}}")
            }
            r"\newcommand" | r"\renewcommand" | r"\def" | r"\gdef" | r"\DeclareMathOperator" => {
                return Err(format!(
                    "`{token}` is not supported; a course defines its macros under \
                     `[preprocessor.chomp.macros]` in book.toml"
                ));
            }
            "$" => return Err(r"it holds a stray `$`; write `\$` for a dollar sign".into()),
            _ if token.starts_with(REFERENCE) => return Err("it holds a private character".into()),
            _ => token.into(),
        };
        body.push(respelled);
    }

    if let Some(name) = open.last().or(equation.as_ref().filter(|_| !is_ended)) {
        return Err(format!(r"`\begin{{{name}}}` has no `\end`"));
    }
    formula.is_numbered |= !formula.labels.is_empty();
    formula.latex = joined(body);
    if has_rows {
        formula.latex = format!(r"\begin{{gathered}}{}\end{{gathered}}", formula.latex);
    }
    let implied = if formula.labels.is_empty() { "equation*" } else { "equation" };
    let implied = Some(implied).filter(|_| !ending.is_empty());
    if let Some(name) = equation.as_deref().map(known_as).or(implied) {
        if !on_own_line && equation.is_none() {
            return Err("only a formula between `$$` can have a label or a tag".into());
        }
        formula.latex = format!(r"\begin{{{name}}}{}{ending}\end{{{name}}}", formula.latex);
    }
    Ok(formula)
}

fn known_as(environment: &str) -> &str {
    let same = SAME_AS.iter().find(|(names, _)| among(names, environment));
    same.map_or(environment, |(_, known)| known)
}

fn index(list: &mut Vec<String>, entry: String) -> usize {
    list.push(entry);
    list.len() - 1
}

/// Drops a `[…]` from the front, if it holds such an option.
fn drop_option(tokens: &mut Tokens, is_option: impl Fn(&str) -> bool) {
    let end = tokens.iter().take(20).position(|token| *token == "]");
    if let Some(end) = end.filter(|_| tokens[0] == "[")
        && is_option(joined(tokens.range(1..end)).trim())
    {
        tokens.drain(..=end);
    }
}

fn is_length(text: &str) -> bool {
    let unit = text.trim_start_matches(|sign: char| sign.is_ascii_digit() || "+-. ".contains(sign));
    among(r"pt em ex mm cm in mu px \jot \baselineskip", unit)
}
