//! Giving a book the program's script, styles and WebAssembly.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};
use chomp_assets::{BOOT, FILES};
use chomp_course::Settings;
use chomp_text::words::hex;
use maud::{PreEscaped, html};
use sha2::{Digest, Sha256};

use crate::html::attribute_values;
use crate::old_engine::OldEngine;

/// Where the engine lies in a site.
pub(crate) const FOLDER: &str = "chomp-engine";

/// Who publishes the pages, which decides how the author's own examples can run in them.
#[derive(Clone, Default)]
#[cfg_attr(not(feature = "site"), expect(dead_code))]
pub(crate) enum Host {
    #[default]
    Mdbook,
    /// Nobody: the book is only checked for errors.
    Nobody,
    /// `chomp serve`, which compiles them when asked.
    Served,
    /// `chomp build`, which publishes these modules: each one's path in the site, and its bytes.
    Static(Rc<RefCell<BTreeMap<String, Vec<u8>>>>),
}

/// Puts the engine in `site`.
pub(crate) fn install(site: &Path) -> Result<()> {
    for (name, contents) in FILES {
        let path = site.join(FOLDER).join(name);
        chomp_text::save::replace(&path, contents)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// What makes a chapter's page fetch the engine. The other side is `web/pages/boot.ts`.
pub(crate) struct Boot {
    /// Changes with the engine, so that no browser mixes cached files with new ones.
    version: String,
    old: OldEngine,
    settings: Settings,
}

impl Boot {
    pub(crate) fn new(old: OldEngine, settings: Settings) -> Boot {
        let hash = FILES.iter().fold(Sha256::new(), |hash, (_, file)| hash.chain_update(file));
        Boot { version: hex(&hash.finalize()[..8]), old, settings }
    }

    /// The expanded chapter at `path`, with the engine at its top.
    pub(crate) fn above(&self, markdown: &str, path: &Path) -> String {
        let root = "../".repeat(path.iter().count().saturating_sub(1));
        let widgets = attribute_values(markdown, "data-widget");
        let tags = html! {
            script data-folder=(FOLDER) data-version=(self.version)
                data-notebook[widgets.contains(&"notebook")]
                data-course=[&self.settings.id] data-playground=[&self.settings.playground]
                data-old-styles=[self.old.styles()]
                data-old-modules=[self.old.modules(widgets)] {
                (PreEscaped(BOOT.trim()))
            }
            noscript { link rel="stylesheet" href={ (root) (FOLDER) "/book.css?" (self.version) }; }
        };
        format!("{}\n\n{markdown}", tags.0)
    }
}
