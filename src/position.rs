//! A position on the command line.

use chomp_core::Position;

/// The one position that these arguments name, or else what is wrong.
pub(crate) fn read(arguments: &[String]) -> Result<Position, String> {
    let arguments = &plain(arguments);
    let typed = arguments.join(" ");
    let position = typed.parse::<Position>().map_err(|why| why.to_string())?;
    if are_several(arguments) {
        return Err(format!(
            "\"{typed:.80}\" looks like more than one position; give one at a time, with a comma \
             between every two row lengths"
        ));
    }
    Ok(position)
}

/// The arguments with plain digits and punctuation, however they were typed or pasted.
pub(crate) fn plain(arguments: &[String]) -> Vec<String> {
    arguments.iter().map(|argument| chomp_text::typed_value(argument)).collect()
}

/// One list parts all its lengths in the same way, and closes no bracket between them.
fn are_several(arguments: &[String]) -> bool {
    let typed = arguments.join("\0");
    let gaps = typed.trim_matches(|sign: char| !sign.is_ascii_digit());
    let gaps = gaps.split(|sign: char| sign.is_ascii_digit()).filter(|gap| !gap.is_empty());
    let way = |gap: &str| [',', '\0'].into_iter().find(|&sign| gap.contains(sign));
    let first = gaps.clone().next().map(way);
    gaps.into_iter().any(|gap| Some(way(gap)) != first || gap.contains([')', ']', '}']))
}
