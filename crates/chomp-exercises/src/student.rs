//! Each student's own seed.

use crate::dice::hash;

/// A student's id in one form, however it was typed: no spaces or invisible characters, lower
/// case, and no leading zeros on a number.
///
/// Variants and saved work go by this, so it must never change. To tell whether two ids are the
/// same to a person, compare the keys of their [`typed_value`](chomp_text::typed_value)s.
///
/// ```
/// # use chomp_exercises::student_key;
/// assert_eq!(student_key(" Ada@Example.EDU "), "ada@example.edu");
/// assert_eq!(student_key("00 42"), student_key("42"));
/// ```
pub fn student_key(typed: &str) -> String {
    let invisible = |sign: char| {
        sign.is_whitespace()
            || sign.is_control()
            || matches!(sign, '\u{ad}' | '\u{feff}' | '\u{2060}'..='\u{2069}')
            || matches!(sign, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
    };
    let mut key: String =
        typed.chars().filter(|&sign| !invisible(sign)).flat_map(char::to_lowercase).collect();
    if key.bytes().all(|byte| byte.is_ascii_digit()) {
        let zeros = key.bytes().take_while(|&byte| byte == b'0').count();
        key.drain(..zeros.min(key.len().saturating_sub(1)));
    }
    key
}

/// The seed of one student's variant of one exercise. The student's id may be as typed.
pub fn seed_for(assignment: &str, student: &str, exercise: &str) -> u32 {
    hash(&[assignment, &student_key(student), exercise]) as u32
}
