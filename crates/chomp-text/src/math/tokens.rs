//! Cutting LaTeX into commands and single characters.

use std::collections::VecDeque;
use std::iter;

pub(super) type Tokens<'a> = VecDeque<&'a str>;

/// A command, a comment or one character.
pub(super) fn first_token(latex: &str) -> Option<&str> {
    let mut signs = latex.chars();
    let length = match signs.next()? {
        '%' => latex.find('\n').map_or(latex.len(), |end| end + 1),
        '\\' => match signs.clone().take_while(char::is_ascii_alphabetic).count() {
            0 => 1 + signs.next().map_or(0, char::len_utf8),
            letters => 1 + letters,
        },
        sign => sign.len_utf8(),
    };
    Some(&latex[..length])
}

fn all(mut latex: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || first_token(latex).inspect(|token| latex = &latex[token.len()..]))
}

/// The formula without a comment that runs to its end.
pub(super) fn before_last_comment(latex: &str) -> &str {
    let comment = all(latex).last().filter(|last| last.starts_with('%') && !last.ends_with('\n'));
    &latex[..latex.len() - comment.map_or(0, str::len)]
}

/// The tokens, without the comments.
pub(super) fn split(latex: &str) -> Result<Tokens<'_>, String> {
    if before_last_comment(latex) != latex {
        return Err(r"`%` would hide the rest as a comment; write `\%` for a per cent sign".into());
    }
    let mut tokens: Tokens = all(latex).collect();
    tokens.retain(|token| !token.starts_with('%'));
    // Word processors and web pages put these in what is pasted from them.
    Ok(tokens.into_iter().map(|token| if token == "\u{a0}" { " " } else { token }).collect())
}

/// The tokens as text, in which no command runs into what follows it.
pub(super) fn joined(tokens: impl IntoIterator<Item: AsRef<str>>) -> String {
    let (mut latex, mut is_open) = (String::new(), false);
    for token in tokens {
        let token = token.as_ref();
        // The converter takes a star as a part of any command's name.
        let is_star = token == "*" && !latex.ends_with(r"\operatorname");
        if is_open && (is_star || token.starts_with(|sign: char| sign.is_ascii_alphabetic())) {
            latex.push(' ');
        }
        latex += token;
        is_open = token.starts_with('\\');
    }
    latex
}

/// Whether this is a command with a name of letters.
pub(super) fn is_word(token: &str) -> bool {
    token.starts_with('\\') && token.ends_with(|sign: char| sign.is_ascii_alphabetic())
}

/// Drops the white space at the front.
pub(super) fn skip_space(tokens: &mut Tokens) {
    while tokens.pop_front_if(|token| token.trim().is_empty()).is_some() {}
}

/// How a token changes the number of open braces.
pub(super) fn nesting(token: &str) -> isize {
    isize::from(token == "{") - isize::from(token == "}")
}

/// Takes the argument of `command` from the front: one token, or what a pair of braces holds.
pub(super) fn argument<'a>(tokens: &mut Tokens<'a>, command: &str) -> Result<Vec<&'a str>, String> {
    skip_space(tokens);
    match tokens.pop_front() {
        None | Some("}" | "&" | r"\\" | r"\end") => Err(format!("`{command}` lacks an argument")),
        Some("{") => {
            let mut depth = 1;
            let end = tokens.iter().position(|token| {
                depth += nesting(token);
                depth == 0
            });
            let end = end.ok_or_else(|| format!("a brace after `{command}` is not closed"))?;
            Ok(tokens.drain(..=end).take(end).collect())
        }
        Some(token) => Ok(vec![token]),
    }
}

/// Whether a list with spaces between its words has this one.
pub(super) fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
