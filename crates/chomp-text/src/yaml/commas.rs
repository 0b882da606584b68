//! Noticing a sentence that a comma has cut in two, because it was written between `[` and `]`.

use super::Node;
use crate::Fault;

impl Node {
    /// A warning, if two entries of this list look like the two halves of one text.
    pub fn cut_by_comma(&self) -> Option<Fault> {
        self.items()?.windows(2).find_map(|pair| {
            let (before, after) = (pair[0].text()?, pair[1].text()?);
            let digits = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
            let is_sentence = reads_on(before, after);
            let typed = (is_sentence || digits).then(|| self.lines_of(&pair[0], &pair[1]))?;
            // Entries in quotes, or on lines of their own, have more than a comma between them.
            let has = |comma| typed.contains(&format!("{before}{comma}{after}"));
            let is_cut = match is_sentence {
                true => has(", ") || has(","),
                false => has(",") && before.contains(' '),
            };
            is_cut.then(|| {
                pair[1].fault(format!(
                    "between [ and ], a comma starts a new entry, so “{before:.60}” and \
                     “{after:.60}” are two entries. If they are one, put quotes around the whole \
                     of it. If they are two, put quotes around each"
                ))
            })
        })
    }

    /// The lines from the start of one entry to the end of the next, with single spaces.
    fn lines_of(&self, first: &Node, second: &Node) -> String {
        let lines = self.source.text.lines().skip(first.place.0.saturating_sub(1));
        let words = second.text().unwrap_or_default().split(' ').count();
        let lines = lines.take(second.place.0.saturating_sub(first.place.0) + words);
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }
}

/// Whether the second text seems to go on with the first.
fn reads_on(before: &str, after: &str) -> bool {
    let is_ended = |text: &str| text.ends_with(['.', '?', '!']);
    let count = |sign| before.matches(sign).count();
    let is_open = count('$') % 2 == 1 || count('`') % 2 == 1 || count('(') > count(')');
    let drops_capital = before.starts_with(char::is_uppercase)
        && after.starts_with(char::is_lowercase)
        && (before.contains(' ') || after.contains(' '));
    is_open || drops_capital || is_ended(after) && !is_ended(before)
}
