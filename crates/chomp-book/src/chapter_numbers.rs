//! Finding a chapter's number in the text of a link, and putting the right one in its place.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// "Chapter" and its short forms, in the languages that put it before the number.
const WORDS: &str = "chapter ch. chap. capítulo capitulo cap. capítol capitolo capitolul chapitre \
    kapitel kap. kapittel kapitola kapitole kapitolu hoofdstuk rozdział rozdziale rozdziału poglavje \
    poglavlje luku peatükk fejezet bölüm bab chương pennod caibidil sura глава главе главу главы гл. \
    розділ розділі розділу κεφάλαιο פרק الفصل فصل अध्याय অধ্যায় บทที่";

/// What follows the number in Chinese, Japanese and Korean, and what may come before it.
const AFTER: [char; 2] = ['章', '장'];
const BEFORE: [char; 3] = ['第', '제', ' '];

/// The chapter that a link leads to.
pub(crate) struct Named<'a> {
    /// `None` for one that is unnumbered or left out.
    pub number: Option<&'a str>,
    pub title: &'a str,
    pub is_listed: bool,
    /// Whether the link leads to a place within it.
    pub has_anchor: bool,
    /// What else the course calls a chapter.
    pub own_word: Option<&'a str>,
}

/// The first number in a text, such as `3` or `3.1`.
fn first_number(text: &str) -> Option<Range<usize>> {
    let start = text.find(|sign: char| sign.is_ascii_digit())?;
    let digits = text[start..].split(|sign: char| !sign.is_ascii_digit() && sign != '.').next()?;
    Some(start..start + digits.trim_end_matches('.').len())
}

impl Named<'_> {
    /// The part of a link's text, in Markdown or HTML, that gives the number, and what replaces it.
    pub(crate) fn renumber(&self, text: &str) -> Option<(Range<usize>, String)> {
        let digits = first_number(text)?;
        let (before, after) = (&text[..digits.start], &text[digits.end..]);
        let title = format!("“{}”", self.title);
        let numbered = self.number.map(|number| (digits.clone(), number.to_owned()));

        if let Some(rest) = after.trim_start().strip_prefix(AFTER) {
            let whole = before.trim_end_matches(BEFORE).len()..text.len() - rest.len();
            return numbered.or(Some((whole, title)));
        }
        if let Some(word) = self.word_at_end(before) {
            let has_article = text[..word.start].to_lowercase().ends_with("the ");
            return numbered.or(Some(match &text[word.clone()] {
                "chapter" if !has_article => {
                    (word.start..digits.end, format!("the chapter {title}"))
                }
                "Chapter" if !has_article => {
                    (word.start..digits.end, format!("The chapter {title}"))
                }
                _ => (word.end..digits.end, format!(" {title}")),
            }));
        }
        // `[1](sources.md#gale)` is a citation, and `[4 rows](wide.md)` is no number of a chapter.
        if !before.is_empty() || self.has_anchor {
            None
        } else if after.starts_with(". ") {
            numbered.or(Some((0..digits.end + ". ".len(), String::new())))
        } else {
            numbered.or((!self.is_listed).then_some((digits, title))).filter(|_| after.is_empty())
        }
    }

    /// Where the word for a chapter is, if `text` is that word, perhaps after an article.
    fn word_at_end(&self, text: &str) -> Option<Range<usize>> {
        let text = text.trim_end_matches("&nbsp;").trim_end_matches([' ', '\u{a0}', '\n', '>']);
        let word = text.rsplit([' ', '\u{a0}', '\n', '*', '_', '>', '\'', '’']).next()?;
        let start = text.len() - word.len();
        let is_it = |known: &str| known.to_lowercase().nfc().eq(word.to_lowercase().nfc());
        // In `[Conway, chapter 18](sources.md)` the number is another book's.
        let lead = text[..start].replace("<em>", "").replace("<strong>", "");
        let is_first = lead.trim_matches([' ', '\u{a0}', '\n', '*', '_']).chars().count() <= 3;
        (is_first && WORDS.split(' ').chain(self.own_word).any(is_it)).then_some(start..text.len())
    }

    /// A warning for text such as `lesson 4` that [`renumber`](Self::renumber) has left alone,
    /// if that is not the chapter's number.
    pub(crate) fn doubt(&self, text: &str) -> Option<String> {
        let (word, typed) = text.split_once([' ', '\u{a0}'])?;
        let is_other = first_number(typed)? == (0..typed.len()) && typed != self.number?;
        (is_other && !self.has_anchor && word.nfc().all(char::is_alphabetic)).then(|| {
            format!(
                "the link “{text}” leads to chapter {}. If it names that chapter, put \
                 `chapter-word = \"{word}\"` under `[preprocessor.chomp]` in book.toml, and its \
                 number will follow. If it names something in the chapter, link to that heading",
                self.number.unwrap_or_default()
            )
        })
    }
}
