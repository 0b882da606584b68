//! A SCORM 1.2 package: the assignment's page, which marks itself and reports to the system.

use chomp_classfiles::Result;
use chomp_classfiles::text::fingerprint;
use chomp_text::words::counted;
use maud::html;

use super::secrets::named;
use super::{Export, Secrets, Zip, xml};
use crate::Assignment;
use crate::assignment::Part;
use crate::assignment::page::{SCORM_PAGE, scorm_page};
use crate::assignment::pictures::remote_pictures;

/// The zip to add to a course as a SCORM activity.
pub fn scorm(assignment: &Assignment, secrets: Secrets) -> Result<Export> {
    // A system keeps students' work under these names, so they must outlast an edit.
    let (id, title) = (format!("chomp_{}", fingerprint(&assignment.id)), &assignment.title);
    let manifest = html! {
        manifest identifier=(id) version="1"
            xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
            xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2" {
            metadata { schema { "ADL SCORM" } schemaversion { "1.2" } }
            organizations default={ (id) "_course" } {
                organization identifier={ (id) "_course" } {
                    title { (title) }
                    item identifier={ (id) "_item" } identifierref={ (id) "_page" } { title { (title) } }
                }
            }
            resources {
                resource identifier={ (id) "_page" } type="webcontent" adlcp:scormtype="sco" href=(SCORM_PAGE) {
                    file href=(SCORM_PAGE) {}
                }
            }
        }
    };
    let mut zip = Zip::new();
    zip.add("imsmanifest.xml", xml(manifest))?;
    let is_withheld = |part: &Part| !secrets.include && secrets.has_private_key(part);
    let is_marked = |part: &Part| part.is_marked_in_page() && !is_withheld(part);
    let private = named(assignment.parts.iter().filter(|part| secrets.has_private_key(part)));
    let carried = private.filter(|_| secrets.include);
    zip.add(SCORM_PAGE, scorm_page(assignment, is_marked, carried.is_some()))?;

    let lacking = |part: &Part| {
        let (id, points) = (&part.exercise.id, counted(part.points, "point"));
        let lacks = format!(
            "its {points} will be missing from students' scores until you run `chomp grade` on the interactions report"
        );
        match is_withheld(part) {
            true => format!(
                "{id}: its right answer is kept out of the package, so {lacks}; add --keys to put it in"
            ),
            false => format!("{id}: {lacks}"),
        }
    };
    let waiting = assignment.parts.iter().filter(|part| !is_marked(part));
    let mut losses: Vec<_> = waiting.map(lacking).collect();
    losses.extend(remote_pictures(assignment));

    let mut summary = Vec::from_iter(carried.iter().map(|ids| {
        format!(
            "It holds the right answers to {ids}, which a student can find by looking inside it. \
             Students can hand in once in each attempt."
        )
    }));
    summary.push("Add it to your course as a SCORM package. In Moodle, choose:".into());
    let attempts = match carried {
        Some(_) => "Number of attempts: 1, since the totals of several would give the answers away",
        None => {
            "Attempts grading: Last completed attempt, which is the one that `chomp grade` counts"
        }
    };
    let settings = [
        "Grading method: Highest grade, with a Maximum grade of 100",
        attempts,
        "Force new attempt: No, so that students can come back to their work",
        "Disable preview mode: Yes, since a preview saves nothing",
        "Display course structure in player: Disabled, which gives the page the full width",
    ];
    summary.extend(settings.map(|setting| format!("  {setting}")));
    summary.push(
        "After the deadline, download the activity's interactions report and give it to `chomp \
         grade` as --submissions. That checks every score, and marks the rest."
            .into(),
    );
    Ok(Export { bytes: zip.finish()?, summary, losses })
}
