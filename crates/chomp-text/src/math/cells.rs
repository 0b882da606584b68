//! Keeping the cells of a matrix or an alignment apart.

use std::mem;

use math_core::{LatexToMathML, MathDisplay};

use super::tokens::{among, first_token};

/// In bytes. Filling a ragged table can square its length.
const LONGEST: usize = 50_000;

/// The converter drops a table's `&` or `\\` that stands inside anything else, which runs the cells
/// together. With debug assertions it panics. So a switch gets braces that end with its cell, as
/// it would in LaTeX, and the rest is refused. Short rows are filled with empty cells, or their
/// numbers and rules would end in the wrong column.
pub(super) fn with_cells_closed(latex: &str) -> Result<String, String> {
    // The first take in the rest of their group, and the second all of it.
    const SWITCHES: &str = r"\color \displaystyle \textstyle \scriptstyle \scriptscriptstyle";
    const FRACTIONS: &str = r"\over \atop \choose \brace \brack";
    #[derive(Default)]
    struct Group<'a> {
        is_table: bool,
        separator: Option<&'a str>,
        fraction: Option<&'a str>,
        has_switch: bool,
        /// Where its present cell starts.
        cell: usize,
        /// The `&`s in its present row.
        columns: usize,
        /// Where each earlier row ends in the result, and its `&`s.
        rows: Vec<(usize, usize)>,
    }
    let (mut open, mut rest) = (Vec::<Group>::new(), latex);
    let mut closed = String::new();
    while let Some(token) = first_token(rest) {
        let start = latex.len() - rest.len();
        rest = &rest[token.len()..];
        match token {
            "{" | r"\left" => open.push(Group::default()),
            r"\begin" => {
                let is_table = !rest.trim_start().starts_with("{equation");
                open.push(Group { is_table, cell: start, ..Group::default() });
            }
            r"\end" if open.last().is_some_and(|last| wants_argument(&latex[last.cell..start])) => {
                return Err(r"an argument is missing before `\end`".into());
            }
            "}" | r"\right" | r"\end" => {
                let Group { has_switch, columns, mut rows, .. } = open.pop().unwrap_or_default();
                closed.extend(has_switch.then_some('}'));
                rows.push((closed.len(), columns));
                let most = rows.iter().map(|row| row.1).max().unwrap_or(0);
                for (end, columns) in rows.into_iter().rev() {
                    closed.insert_str(end, &"&".repeat(most - columns));
                }
                if closed.len() > LONGEST {
                    return Err("its table has too many cells".into());
                }
            }
            _ => {}
        }
        let in_table = open.iter().any(|group| group.is_table);
        if let Some(table) = open.last_mut().filter(|group| group.is_table) {
            if among(SWITCHES, token) && !mem::replace(&mut table.has_switch, true) {
                closed.push('{');
            } else if among(r"& \\", token) && mem::take(&mut table.has_switch) {
                closed.push('}');
            }
        }
        closed += token;
        let Some(group) = open.last_mut().filter(|_| in_table || token == r"\\") else { continue };
        let (command, separator) = match token {
            "&" | r"\\" if !group.is_table => {
                return Err(format!(
                    r"`{token}` is inside braces or `\left`; close them before it"
                ));
            }
            "&" | r"\\" if wants_argument(&latex[group.cell..start]) => {
                return Err(format!("an argument is missing before `{token}`"));
            }
            "&" | r"\\" if rest.trim_start().starts_with(['^', '_', '\'']) => {
                return Err(format!(
                    "`^`, `_` and `'` cannot follow `{token}`; put `{{}}` between them"
                ));
            }
            "&" | r"\\" => {
                group.cell = start + token.len();
                match token {
                    "&" => group.columns += 1,
                    _ => {
                        group.rows.push((closed.len() - token.len(), mem::take(&mut group.columns)))
                    }
                }
                (group.fraction, Some(*group.separator.insert(token)))
            }
            _ if among(FRACTIONS, token) => (Some(*group.fraction.insert(token)), group.separator),
            _ => continue,
        };
        if let Some((command, separator)) = command.zip(separator) {
            return Err(format!(
                "`{command}` would reach past `{separator}`; put braces around it and what it is for"
            ));
        }
    }
    Ok(closed)
}

/// Only the converter knows how many each command takes, and only its message tells.
fn wants_argument(cell: &str) -> bool {
    let alone = format!(r"\begin{{align}}{}", cell.replace(r"\hline", ""));
    let converted = LatexToMathML::default().convert_with_local_state(&alone, MathDisplay::Block);
    converted.is_err_and(|error| error.to_string().contains("Expected argument"))
}
