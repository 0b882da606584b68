//! Checking the converter's output before it goes into a page.

use super::tokens::among;

/// Whether this holds nothing but mathematics. The converter leaves the name in
/// `\operatorname{…}` unescaped.
pub(super) fn is_inert(mathml: &str) -> bool {
    const TAGS: &str = "b code em i math menclose mfrac mi mmultiscripts mn mo mover mpadded \
        mphantom mprescripts mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr \
        munder munderover s span u";
    const ATTRIBUTES: &str = "accent accentunder display displaystyle form height largeop \
        linethickness lspace mathvariant maxsize minsize movablelimits notation rspace \
        scriptlevel stretchy symmetric width";
    const STYLES: &str = "border color font justify margin math padding text width";
    let is_allowed = |name: &str, value: &str| match name {
        // A label's index, which the caller replaces.
        "id" => value.bytes().all(|byte| byte.is_ascii_digit()),
        "class" => value
            .split(' ')
            .all(|class| class.starts_with("math-core") || class.starts_with("menclose")),
        "style" => value.split(';').map(str::trim).filter(|rule| !rule.is_empty()).all(|rule| {
            let family = rule.split([':', '-']).next().unwrap_or_default();
            among(STYLES, family) && !rule.contains(['(', '\\', '&'])
        }),
        _ => among(ATTRIBUTES, name),
    };
    let is_bare = |rest: &str| rest.find('<').is_some_and(|end| rest[end..].starts_with("</mo>"));
    let mut operators = ["<mo>", "<mo "].into_iter().flat_map(|tag| mathml.split(tag).skip(1));
    operators.all(is_bare)
        && mathml.split('<').skip(1).all(|rest| {
            let Some((tag, _)) = rest.split_once('>') else { return false };
            let tag = tag.trim_matches('/');
            let (name, mut attributes) = tag.split_once(' ').unwrap_or((tag, ""));
            while let Some((name, rest)) = attributes.split_once("=\"")
                && let Some((value, rest)) = rest.split_once('"')
                && is_allowed(name.trim(), value)
            {
                attributes = rest;
            }
            among(TAGS, name) && attributes.trim().is_empty()
        })
}
