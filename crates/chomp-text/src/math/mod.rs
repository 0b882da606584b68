//! LaTeX as MathML. `math-core` reads the mathematics. Around it, this module puts in macros,
//! respells what it would misread, and keeps the equations' numbers.

mod cells;
mod inert;
mod macros;
mod respell;
mod tokens;

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::thread;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use maud::html;

use crate::{plain, words};
pub use macros::Macros;
use respell::{REFERENCE, Respelled, TAG};

/// The converter can recurse at each command, brace or script of a formula, and its frames are large.
const STACK_PER_SIGN: usize = 128 * 1024;

/// A formula with no more signs than this fits on any thread's stack.
const FEW_SIGNS: usize = 10;

/// What the converter writes, and what is drawn in its place. Without a full font for mathematics,
/// a combining mark lands on the letter before its own, and a line does not stretch.
const REDRAWN: [(&str, &str); 5] = [
    (macros::BOX_COLOUR, "border:0.05em solid;padding:0.25em;"),
    (">\u{332}</mo>", " class=\"chomp-rule\">\u{332}</mo>"),
    (">\u{20d7}</mo>", " style=\"font-size:70%\">→</mo>"),
    (">\u{20db}</mo>", " style=\"font-size:70%\">…</mo>"),
    (">\u{302}</mo>", ">ˆ</mo>"),
];

/// Typesets the formulas of one text, and numbers its equations from 1.
pub struct Typesetter {
    macros: Macros,
    /// It counts the equations.
    converter: LatexToMathML,
    /// The number or tag of each label, as HTML.
    numbers: HashMap<String, String>,
    most_signs: usize,
    /// Whether references are links. Only a chapter can be sure that its ids are its page's own.
    is_chapter: bool,
    takes_numbers: bool,
}

/// For what a reader types, which a browser must be able to typeset on its small stack. That
/// overflows at between 700 and 1,000 open braces.
impl Default for Typesetter {
    fn default() -> Typesetter {
        Typesetter { most_signs: 400, ..Typesetter::new(&Macros::default()) }
    }
}

impl Typesetter {
    /// For an author's text that stands by itself, such as an exercise.
    pub fn new(macros: &Macros) -> Typesetter {
        // The unreliable part is that some browsers do not stretch `\widetilde`.
        let config = MathCoreConfig { allow_unreliable_rendering: true, ..Default::default() };
        Typesetter {
            macros: macros.clone(),
            converter: LatexToMathML::new(config).unwrap_or_default(),
            numbers: HashMap::new(),
            most_signs: 4000,
            is_chapter: false,
            takes_numbers: true,
        }
    }

    /// Typesets a chapter's own text. What is given back is for its captions, which can refer to
    /// its equations but come too late to be numbered among them.
    pub fn chapter(
        macros: &Macros,
        formulas: &[(&str, bool)],
    ) -> (Typesetter, Vec<Result<String, String>>) {
        let mut typesetter = Typesetter { is_chapter: true, ..Typesetter::new(macros) };
        let typeset = typesetter.typeset(formulas);
        (Typesetter { takes_numbers: false, ..typesetter }, typeset)
    }

    /// The MathML for each formula, or else what is wrong with it. Each is given with whether it
    /// stands on a line of its own, and may refer to any of these or to an earlier one.
    ///
    /// ```
    /// let formulas = [(r"\ref{a}", false), (r"x = 1 \label{a}", true)];
    /// let typeset = chomp_text::math::Typesetter::default().typeset(&formulas);
    /// assert_eq!(typeset[0].as_deref(), Ok("<math><mtext>1</mtext></math>"));
    /// ```
    pub fn typeset(&mut self, formulas: &[(&str, bool)]) -> Vec<Result<String, String>> {
        let drafts: Vec<_> = formulas.iter().map(|formula| self.draft(*formula)).collect();
        let finished = drafts.into_iter().zip(formulas).map(|(draft, (latex, _))| {
            let mathml = draft.and_then(|(mathml, names)| self.with_references(mathml, &names));
            mathml.map_err(|why| {
                let latex = latex.split_whitespace().collect::<Vec<_>>().join(" ");
                format!("cannot read the formula `{}`: {why}", words::shorten(&latex, 60))
            })
        });
        finished.collect()
    }

    pub(crate) fn forgives_slips(&self) -> bool {
        self.macros.forgives_slips
    }

    /// Whether a command, such as `\alpha`, means anything in a formula.
    pub(crate) fn knows(&self, command: &str) -> bool {
        let tried = self.converter.convert_with_local_state(command, MathDisplay::Inline);
        self.macros.defines(command)
            || tokens::among(respell::COMMANDS, command)
            || !tried.is_err_and(|error| error.to_string().contains("Unknown command"))
    }

    /// The MathML with a mark in place of each reference, and the labels that those name.
    fn draft(
        &mut self,
        (latex, on_own_line): (&str, bool),
    ) -> Result<(String, Vec<String>), String> {
        let draft = self.try_draft(latex, on_own_line);
        // A reference to a faulty equation is no second mistake.
        for rest in latex.split(r"\label{").skip(1).filter(|_| draft.is_err()) {
            let name = rest.split('}').next().unwrap_or(rest).trim();
            self.numbers.entry(name.into()).or_insert("?".into());
        }
        draft
    }

    fn try_draft(
        &mut self,
        latex: &str,
        on_own_line: bool,
    ) -> Result<(String, Vec<String>), String> {
        let Respelled { latex, is_numbered, labels, tags, references } =
            respell::respell(self.macros.expand(latex)?, on_own_line)?;
        if is_numbered && !self.takes_numbers {
            return Err("only the chapter's own text can hold a numbered equation; here, use a \
                        starred environment such as `align*`, with no label"
                .into());
        }
        let mut mathml = self.convert(&latex, on_own_line)?;
        for (index, tag) in tags.iter().enumerate() {
            // `\tag{\star}` is as common as `\tag{$\star$}`.
            let as_text = tokens::joined(self.macros.expand(&format!(r"\text{{{tag}}}"))?);
            let tag = self.convert(&as_text, false).or_else(|_| self.convert(tag, false))?;
            let tag = html! { "(" (plain::text(&tag)) ")" }.0;
            mathml = mathml.replace(&format!("({TAG}{index})"), &tag);
        }
        for (index, name) in labels.into_iter().enumerate() {
            let id = format!(" id=\"{index}\"");
            let number = mathml.split_once(&format!("{id}><mtext>("));
            let Some((number, _)) = number.and_then(|(_, rest)| rest.split_once(")</mtext>"))
            else {
                return Err(format!("the label `{name}` is on a line that has no number"));
            };
            if self.numbers.insert(name.clone(), number.into()).is_some() {
                return Err(format!("an earlier equation has the label `{name}` too"));
            }
            let own =
                if self.is_chapter { format!(" id=\"{}\"", anchor(&name)) } else { "".into() };
            mathml = mathml.replace(&id, &own);
        }
        Ok((mathml, references))
    }

    fn with_references(&self, mut mathml: String, names: &[String]) -> Result<String, String> {
        for (index, name) in names.iter().enumerate() {
            let number = self.numbers.get(name).ok_or_else(|| {
                let place = if self.is_chapter { "in this chapter" } else { "here" };
                let mut labels: Vec<_> = self.numbers.keys().map(String::as_str).collect();
                labels.sort_unstable();
                format!("no equation {place} has the label `{name}`{}", words::advice(name, labels))
            })?;
            // Chromium puts an element in `mtext` on a line of its own, so the link takes the brackets.
            for (start, end) in [("(", ")"), ("", "")] {
                let shown = match self.is_chapter {
                    true => format!("<a href=\"#{}\">{start}{number}{end}</a>", anchor(name)),
                    false => format!("{start}{number}{end}"),
                };
                mathml =
                    mathml.replace(&format!("{start}{REFERENCE}{index}{REFERENCE}{end}"), &shown);
            }
        }
        Ok(mathml)
    }

    fn convert(&mut self, latex: &str, on_own_line: bool) -> Result<String, String> {
        let display = if on_own_line { MathDisplay::Block } else { MathDisplay::Inline };
        let is_sign = |sign: &char| !sign.is_ascii() || r"\{[^_'".contains(*sign);
        let (signs, most) = (latex.chars().filter(is_sign).count(), self.most_signs);
        if signs > most {
            return Err(format!(
                "it has more than {most} commands, braces, `^` and `_`; split it in two"
            ));
        }
        let converter = &mut self.converter;
        let convert = move || {
            let converted =
                converter.convert_with_global_state(&cells::with_cells_closed(latex)?, display);
            converted
                .map(|converted| converted.mathml)
                .map_err(|error| reworded(&error.to_string()))
        };
        // A browser has no threads to give, and there the frames are small.
        let mathml = if signs <= FEW_SIGNS || cfg!(target_family = "wasm") {
            panic::catch_unwind(AssertUnwindSafe(convert))
        } else {
            let roomy = thread::Builder::new().stack_size((signs + 8) * STACK_PER_SIGN);
            thread::scope(|scope| roomy.spawn_scoped(scope, convert).map(|thread| thread.join()))
                .map_err(|error| error.to_string())?
        };
        let mathml = mathml.map_err(|_| "the typesetter failed on it")??;
        if !inert::is_inert(&mathml) {
            return Err("an operator's name cannot hold `<`".into());
        }
        Ok(REDRAWN.iter().fold(mathml, |mathml, (written, drawn)| mathml.replace(written, drawn)))
    }
}

/// The id of the equation with this label.
fn anchor(label: &str) -> String {
    let is_odd = |sign: char| !sign.is_alphanumeric() && !":_.".contains(sign);
    format!("equation-{}", label.replace(is_odd, "-"))
}

/// The converter's message in the style of ours, and without its offset into respelled text.
fn reworded(message: &str) -> String {
    let message = message.trim_start_matches(|sign: char| !sign.is_alphabetic());
    let (first, rest) = message.split_at(message.ceil_char_boundary(1));
    first.to_lowercase() + &rest.trim_end_matches('.').replace('"', "`")
}

/// What a message from this module quotes, the most exact first. A long formula's mistake is on
/// the line that holds one of these.
pub fn quoted(message: &str) -> impl Iterator<Item = &str> {
    let mut pieces = message.split('`').skip(1).step_by(2);
    let start = pieces.next().and_then(|formula| formula.split(' ').next());
    pieces.take(1).filter(|piece| piece.len() > 2).chain(start)
}

/// The tags around a formula and its [`punctuation`], within which no line breaks.
pub const TIE: [&str; 2] = [r#"<span class="chomp-tied">"#, "</span>"];

/// The signs that end the text before a formula in the line, and those that start the text after
/// it. Browsers would break a line between these and the formula. The text may be Markdown.
pub fn punctuation<'a>(before: &'a str, after: &'a str) -> Option<(&'a str, &'a str)> {
    let head = before.trim_end_matches(['(', '"', '“', '‘']);
    let tail = after.trim_start_matches(['.', ',', ';', ':', '?', ')', '"', '”', '’']);
    // A tag cannot come between a backslash and the sign that it escapes.
    let opening = if head.ends_with('\\') { "" } else { &before[head.len()..] };
    Some((opening, &after[..after.len() - tail.len()])).filter(|signs| *signs != ("", ""))
}
