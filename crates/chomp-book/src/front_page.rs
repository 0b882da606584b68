//! The site's `index.html`, where the first chapter lies in a folder.

use std::path::Path;
use std::{fs, io};

use maud::{DOCTYPE, PreEscaped, html};

use crate::{contents::Contents, links};

/// mdBook copies the first chapter to the top of the site, where its links and pictures lead
/// nowhere. This puts a page in its place that sends the reader on to the chapter itself.
pub(crate) fn mend(site: &Path, contents: &Contents) -> io::Result<()> {
    let front = Path::new("index.html");
    let first = contents.chapters.first().filter(|first| first.path.iter().count() > 1);
    let Some(first) = first.filter(|_| contents.find(front).is_none()) else { return Ok(()) };
    let address = links::address(front, &first.path);
    // The address that `chomp serve` prints ends in a token, which must come along.
    let go = "location.replace(document.links[0].href + location.search + location.hash)";
    let page = html! {
        (DOCTYPE)
        html {
            head {
                meta charset="utf-8";
                title { (first.title()) }
                noscript { meta http-equiv="refresh" content={ "0; url=" (address) }; }
            }
            body { a href=(address) { (first.title()) } script { (PreEscaped(go)) } }
        }
    };
    fs::write(site.join(front), page.0)
}
