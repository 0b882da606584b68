//! Telling the instructor about the pictures that cannot travel.

use std::convert::Infallible;

use chomp_text::pictures;

use super::Assignment;

/// The address of each picture, with the id of its exercise.
pub(crate) fn pictures_in(assignment: &Assignment) -> Vec<(&str, String)> {
    let mut found = Vec::new();
    let mut note = |id, html: &str| {
        found.extend(pictures::addresses(html).map(|address| (id, address.to_owned())));
        Ok::<_, Infallible>(String::new())
    };
    let Ok(_) = note("the instructions", &assignment.instructions);
    for part in &assignment.parts {
        let Ok(_) = part.exercise.map_text(|html| note(&part.exercise.id, html));
    }
    found.dedup();
    found
}

/// A warning for each picture that stays on another host.
pub(crate) fn remote_pictures(assignment: &Assignment) -> impl Iterator<Item = String> {
    let all = pictures_in(assignment).into_iter();
    all.filter(|(_, address)| pictures::is_remote(address)).map(|(id, address)| {
        format!(
            "{id}: the picture {address} is left out, because it is on the web. It shows only to \
             students who are online, and never in worksheets or feedback; save it beside the exercise's file"
        )
    })
}
