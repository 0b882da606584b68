//! The book as last built, and what was wrong with any edit since.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Context;
use chomp_book::Site;
use chomp_course::Course;
use chomp_runner::Scratch;

use crate::encoding::Told;

/// What the server hands out. Each build has its own folder, so a reader never meets half of one.
#[derive(Clone)]
pub(super) struct LastBuild {
    /// The last good build. It is deleted once no request is reading it.
    pub site: Option<Arc<Scratch>>,
    /// Differs from build to build, and from one start of the server to the next.
    pub name: String,
    /// Why the newest edit did not build.
    pub error: Option<String>,
}

impl LastBuild {
    /// Builds the course in `root`, whose settings may have been edited too.
    pub(super) fn build(root: &Path, told: Told) -> anyhow::Result<LastBuild> {
        let site = Scratch::new()?;
        let course =
            Course::at(root)?.context("book.toml is missing, or has no `[preprocessor.chomp]`")?;
        Site::load(&told.over(course))?.served()?.write(site.path())?;
        let name = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string();
        Ok(LastBuild { site: Some(Arc::new(site)), name, error: None })
    }

    /// Takes on a newer build, or keeps this one beside the reason that there is none.
    pub(super) fn update(&mut self, newer: anyhow::Result<LastBuild>) {
        match newer {
            Ok(newer) => *self = newer,
            Err(error) => self.error = Some(format!("{error:#}")),
        }
    }

    /// Lets go of the built site.
    pub(super) fn discard(&mut self) {
        self.site = None;
    }
}
