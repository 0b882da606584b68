//! Macros: an author's own, and those that stand in for commands that the converter lacks.
//!
//! The converter has macros too, but one of them cannot use another or stand in `\text`, and one
//! inside another's argument overwrites that one's arguments without an error.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Typesetter;
use super::tokens::{self, Tokens, among, argument, is_word, nesting};

/// How the converter writes the colour that marks a `\boxed`.
pub(super) const BOX_COLOUR: &str = "color:#010203;";

/// The names, and what each of them stands for.
const BUILT_IN: &[(&str, &str)] = &[
    (r"\boxed", r"{{\color[RGB]{1,2,3}{#1}}}"),
    (r"\fbox", r"\boxed{\text{#1}}"),
    (r"\textcolor", r"{\color{#1}{#2}}"),
    (r"\mbox \hbox \textnormal \textup \textmd", r"\text{#1}"),
    (r"\textsl", r"\textit{#1}"),
    (r"\substack", r"{\begin{subarray}{c}#1\end{subarray}}"),
    (r"\ensuremath \mathnormal \lefteqn", "{#1}"),
    (r"\pmb", r"\boldsymbol{#1}"),
    (r"\mathds \mathbbm", r"\mathbb{#1}"),
    (r"\pod", r"\;(#1)"),
    (r"\dotsc \dotso \mathellipsis", r"\ldots"),
    (r"\dotsb \dotsm \dotsi", r"\cdots"),
    (r"\iddots", "⋰"),
    (r"\centerdot", r"\cdot"),
    (r"\smallsetminus", r"\setminus"),
    (r"\varpropto", r"\propto"),
    (r"\longmapsfrom", r"\mathrel{⟻}"),
    (r"\mapsfrom", r"\mathrel{↤}"),
    (r"\qed \qedsymbol", r"\square"),
    (r"\newline \cr", r"\\"),
    (r"\qedhere \nobreak \allowbreak \displaybreak \relax \protect", ""),
];

/// The commands whose argument is text.
const TEXTS: &str = r"\text \textrm \textbf \textit \textsf \texttt \textsc \emph";

/// Past this many tokens, a macro is taken to use itself.
const MOST_TOKENS: usize = 100_000;

/// An author's macros, by name. A name's backslash may be left out.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Macros {
    bodies: Arc<BTreeMap<String, String>>,
    /// Lets a slip pass that only spoils how a text looks: LaTeX outside a formula, or a `%` that
    /// hides the end of one. A question that was handed out with such a slip must still be graded.
    pub forgives_slips: bool,
}

impl From<BTreeMap<String, String>> for Macros {
    fn from(typed: BTreeMap<String, String>) -> Macros {
        let named = |(name, body): (String, _)| (name.trim_start_matches('\\').to_owned(), body);
        Macros { bodies: Arc::new(typed.into_iter().map(named).collect()), forgives_slips: false }
    }
}

impl Macros {
    /// The name of the first macro that no formula could use, and what is wrong with it.
    pub fn check(&self) -> Result<(), (&str, String)> {
        let typesetter = Typesetter::new(self);
        let fault = |name, why| (name, format!("the macro `{name}` {why}"));
        for (name, body) in self.bodies.iter().map(|(name, body)| (name.as_str(), body)) {
            let tokens =
                tokens::split(body).map_err(|why| fault(name, format!("is faulty: {why}")))?;
            let why = if name.is_empty() || !name.chars().all(|sign| sign.is_ascii_alphabetic()) {
                "needs a name made of the letters a to z and A to Z".into()
            } else if body.contains(|sign: char| sign.is_control() && sign != '\n') {
                "needs single quotes, since a backslash starts an escape in double quotes".into()
            } else if tokens.iter().map(|token| nesting(token)).sum::<isize>() != 0 {
                "has a brace with no partner".into()
            } else if let Some(unknown) =
                tokens.iter().find(|token| is_word(token) && !typesetter.knows(token))
            {
                format!("uses the unknown command `{unknown}`")
            } else if self.uses_itself(name) {
                "is defined by means of itself".into()
            } else {
                continue;
            };
            return Err(fault(name, why));
        }
        Ok(())
    }

    fn uses_itself(&self, name: &str) -> bool {
        let (name, mut used) = (format!("\\{name}"), Vec::new());
        let mut unread = Vec::from_iter(self.body(&name));
        while let Some(body) = unread.pop() {
            for token in tokens::split(body).unwrap_or_default() {
                if !used.contains(&token) {
                    used.push(token);
                    unread.extend(self.body(token));
                }
            }
        }
        used.contains(&name.as_str())
    }

    pub(super) fn defines(&self, command: &str) -> bool {
        self.body(command).is_some()
    }

    fn body(&self, command: &str) -> Option<&str> {
        let own = self.bodies.get(command.strip_prefix('\\')?).map(String::as_str);
        own.or_else(|| Some(BUILT_IN.iter().find(|(names, _)| among(names, command))?.1))
    }

    /// The formula with each macro replaced by what it stands for.
    pub(super) fn expand<'a>(&'a self, latex: &'a str) -> Result<Tokens<'a>, String> {
        let latex = if self.forgives_slips { tokens::before_last_comment(latex) } else { latex };
        let (mut unread, mut expanded) = (tokens::split(latex)?, Tokens::new());
        let mut handled = unread.len();
        while let Some(token) = unread.pop_front() {
            let replacement = if let Some(body) = self.body(token) {
                filled(token, body, &mut unread)?
            } else if token.starts_with('\\') && among(TEXTS, token) {
                let text = argument(&mut unread, token)?;
                with_formulas_outside(token, &text).unwrap_or_else(|| {
                    expanded.push_back(token);
                    with_spaces_kept(&text)
                })
            } else {
                expanded.push_back(token);
                continue;
            };
            handled += replacement.len() + 1;
            if handled > MOST_TOKENS {
                return Err("it is too long, or a macro in it never ends".into());
            }
            replacement.into_iter().rev().for_each(|token| unread.push_front(token));
        }
        Ok(expanded)
    }
}

/// A macro's body, with the arguments that it takes from `unread` in place of `#1` to `#9`.
fn filled<'a>(name: &str, body: &'a str, unread: &mut Tokens<'a>) -> Result<Vec<&'a str>, String> {
    let (mut body, mut arguments, mut filled) = (tokens::split(body)?, Vec::new(), Vec::new());
    tokens::skip_space(unread);
    while let Some(token) = body.pop_front() {
        let number = body.front().filter(|_| token == "#").and_then(|next| next.parse().ok());
        match number.filter(|_| filled.len() <= MOST_TOKENS) {
            Some(number @ 1..=9_usize) => {
                body.pop_front();
                while arguments.len() < number {
                    arguments.push(argument(unread, name)?);
                }
                filled.extend(&arguments[number - 1]);
            }
            _ => filled.push(token),
        }
    }
    Ok(filled)
}

/// `\text{if $n$ is odd}` as two texts with a formula between them. The converter would print the
/// dollar signs. `None` if the text holds no formula.
fn with_formulas_outside<'a>(command: &'a str, text: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut depth = 0;
    let is_fence = |token: &&str| {
        depth += nesting(token);
        depth == 0 && among(r"$ \( \)", token)
    };
    let pieces: Vec<_> = text.split(is_fence).collect();
    if pieces.len() == 1 || pieces.len().is_multiple_of(2) {
        return None;
    }
    let mut tokens = vec!["{"];
    for (index, piece) in pieces.into_iter().enumerate().filter(|(_, piece)| !piece.is_empty()) {
        tokens.extend(index.is_multiple_of(2).then_some(command));
        tokens.extend([&["{"], piece, &["}"]].concat());
    }
    tokens.push("}");
    Some(tokens)
}

/// A text in braces. The converter would drop the space in `50\% of`.
fn with_spaces_kept<'a>(text: &[&'a str]) -> Vec<&'a str> {
    let mut kept = vec!["{"];
    for &token in text {
        kept.push(token);
        kept.extend(if among(r"\% \$ \& \# \_ \{ \}", token) { &["{", "}"][..] } else { &[] });
    }
    kept.push("}");
    kept
}
