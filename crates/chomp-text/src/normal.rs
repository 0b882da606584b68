//! Short typed text in one form, whatever keyboard or clipboard it came from.
//!
//! Unicode's tables are too large for a page's first load. So `web/ui/typed.ts` does the same with
//! the browser's tables before it calls the WebAssembly, where these functions only trim.

/// The text with any script's digits as `0` to `9`, with plain spaces, dashes, quotes and letters,
/// and without invisible characters.
///
/// A sign such as `²` or `½` is left alone, because `2²` does not mean 22.
///
/// ```
/// assert_eq!(chomp_text::normal("\u{200f}１２\u{a0}٣४ – 2²"), "12 34 - 2²");
/// ```
pub fn normal(typed: &str) -> String {
    #[cfg(not(target_family = "wasm"))]
    if !typed.is_ascii() {
        return unicode::normal(typed);
    }
    typed.into()
}

/// The [`normal`] text without the quotes around it, or a full stop after it.
///
/// ```
/// assert_eq!(chomp_text::typed_value(" “４×７”。"), "4×7");
/// ```
pub fn typed_value(typed: &str) -> String {
    let is_wrapping = |sign: char| sign.is_whitespace() || sign == '"' || sign == '\'';
    let text = normal(typed);
    text.trim_end_matches(|sign| is_wrapping(sign) || sign == '.')
        .trim_start_matches(is_wrapping)
        .into()
}

#[cfg(not(target_family = "wasm"))]
mod unicode {
    use std::sync::LazyLock;

    use regex_syntax::hir::{Class, ClassUnicode, HirKind};
    use unicode_normalization::UnicodeNormalization;

    /// The characters that have one of Unicode's properties.
    struct Property(ClassUnicode);

    impl Property {
        fn named(name: &str) -> Property {
            match regex_syntax::parse(&format!(r"\p{{{name}}}")).map(|class| class.into_kind()) {
                Ok(HirKind::Class(Class::Unicode(class))) => Property(class),
                _ => unreachable!("Unicode has the property {name}"),
            }
        }

        /// The character's place in its run of neighbours, if it has the property.
        fn place(&self, sign: char) -> Option<u32> {
            let run =
                self.0.ranges().iter().find(|run| (run.start()..=run.end()).contains(&sign))?;
            Some(sign as u32 - run.start() as u32)
        }
    }

    static PROPERTIES: LazyLock<[Property; 4]> = LazyLock::new(|| {
        ["Default_Ignorable_Code_Point", "Nd", "Dash", "Quotation_Mark"].map(Property::named)
    });

    pub(super) fn normal(typed: &str) -> String {
        let [invisible, digits, dashes, quotes] = &*PROPERTIES;
        let mut text = String::new();
        for sign in typed.chars() {
            if sign.is_ascii() {
                text.push(sign);
            } else if let Some(place) = digits.place(sign) {
                // Unicode keeps each script's digits together, in order from zero.
                text.extend(char::from_digit(place % 10, 10));
            } else if sign.nfkc().any(|part| part.is_ascii_digit()) {
                text.push(sign);
            } else if invisible.place(sign).is_none() {
                text.extend(sign.nfkc().map(|part| match part {
                    '،' | '٬' | '、' => ',',
                    '٫' | '۔' | '।' | '。' => '.',
                    _ if dashes.place(part).is_some() => '-',
                    _ if quotes.place(part).is_some() => '\'',
                    _ => part,
                }));
            }
        }
        text.nfc().collect()
    }
}
