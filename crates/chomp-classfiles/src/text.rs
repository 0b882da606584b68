//! People's text, made safe to show and fit to compare.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

pub use chomp_text::words::shorten;
use chomp_text::words::{hex, list};
use chomp_text::{normal, typed_value};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// One line, with single spaces, and without characters that steer a terminal or hide.
pub fn tidy(text: &str) -> String {
    let hidden = |c| {
        let directions = matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
        directions || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let shown = text.nfc().filter(|&c| !hidden(c)).map(|c| if c.is_control() { ' ' } else { c });
    shown.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Lower-case letters and digits without accents: `E-mail` and `email` fold alike.
pub fn fold(text: &str) -> String {
    normal(text).nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Equal for two ids that a person would read as the same, such as `１２３` and `0123.`.
pub fn id_as_read(id: &str) -> String {
    chomp_exercises::student_key(&typed_value(id))
}

/// Its words in lower case, joined by hyphens.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

/// The words of a piece of HTML, on one line.
pub fn plain(html: &str) -> String {
    let words = |piece: &str| {
        let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
        match tag.strip_prefix("img ").and_then(|tag| tag.split_once("alt=\"")?.1.split_once('"')) {
            Some((alt, _)) => format!("[{}]{text}", if alt.is_empty() { "picture" } else { alt }),
            None => text.to_owned(),
        }
    };
    let text: String = html.split('<').map(words).collect();
    tidy(&quick_xml::escape::unescape(&text).unwrap_or(text.as_str().into()))
}

/// Somebody's text, quoted for a message.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shorten(&tidy(text), 60))
}

/// The names as a list for a message, which counts those past the tenth.
pub fn first_few(mut names: Vec<String>) -> String {
    const MOST_NAMED: usize = 10;
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("{more} more"));
    }
    list(names)
}

/// Twelve hex digits that change when the bytes do.
pub fn fingerprint(bytes: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(bytes)[..6])
}

/// The [`fingerprint`] of a file, which is read a piece at a time.
pub(crate) fn file_fingerprint(path: &Path) -> io::Result<String> {
    let (mut file, mut hash) = (BufReader::new(File::open(path)?), Sha256::new());
    while let piece @ [_, ..] = file.fill_buf()? {
        let length = piece.len();
        hash.update(piece);
        file.consume(length);
    }
    Ok(hex(&hash.finalize()[..6]))
}
