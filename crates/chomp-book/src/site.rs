//! Building the site without mdBook installed.

use std::{fs, path::Path, path::PathBuf, rc::Rc};

use anyhow::{Context, Result};
use chomp_course::Course;
use mdbook_driver::{MDBook, builtin_renderers::MarkdownRenderer, config::Config};
use walkdir::{DirEntry, WalkDir};

use crate::contents::Contents;
use crate::engine::{self, Host};
use crate::old_engine::OldEngine;
use crate::preprocessor::Chomp;
use crate::summary::Summary;
use crate::{class_folders, front_page};

/// A course, read from its folder and ready to build.
pub struct Site {
    book: MDBook,
    course: Course,
    is_served: bool,
}

impl Site {
    /// Reads the course's table of contents and its chapters.
    pub fn load(course: &Course) -> Result<Site> {
        let (root, mut config) =
            (&course.root, course.book_toml.parse::<Config>().context("book.toml")?);
        config.update_from_env()?;
        let (source, creates) = (&config.book.src, config.build.create_missing);
        Summary::read(root, source).faults(&root.join(source), creates).or(())?;
        // Directives may stand in included files.
        let after: Option<Vec<String>> = config.get("preprocessor.chomp.after")?;
        if after.is_none() && config.get::<Vec<String>>("preprocessor.chomp.before")?.is_none() {
            config.set("preprocessor.chomp.after", ["links"])?;
        }
        let mut book = MDBook::load_with_config(root, config)?;
        OldEngine::find(root, &book.config).remove(&mut book.config)?;
        Ok(Site { book, course: course.clone(), is_served: false })
    }

    pub(crate) fn contents(&self) -> Contents {
        Contents::of(&self.book.book, self.book.source_dir(), true, &self.course.settings)
    }

    /// Sets the path under which the site will be hosted. Only the 404 page needs to know it.
    pub fn hosted_at(mut self, path: &str) -> Result<Site> {
        self.book.config.set("output.html.site-url", path)?;
        Ok(self)
    }

    /// For a server that runs the author's own examples, which then need no WebAssembly.
    pub fn served(self) -> Result<Site> {
        Site { is_served: true, ..self }.hosted_at("/")
    }

    /// Finds the errors that a build would, but writes and prints nothing.
    pub fn check(mut self) -> Result<()> {
        self.book.with_preprocessor(Chomp { host: Host::Nobody, course: self.course });
        self.book.preprocess_book(&MarkdownRenderer::new()).map(drop)
    }

    /// Writes the site, **emptying `folder` first**.
    pub fn write(mut self, folder: &Path) -> Result<()> {
        self.book.config.build.build_dir = std::path::absolute(folder)?;
        let (source, site) = (self.book.source_dir(), self.book.build_dir_for("html"));
        let private = class_folders::find(&source);
        let chapters: Vec<_> = self.book.book.chapters().flat_map(|one| &one.source_path).collect();
        let has_chapter = |folder: &&PathBuf| {
            chapters.iter().any(|chapter| crate::links::plain(chapter).starts_with(folder))
        };
        class_folders::refuse(&source, private.iter().filter(has_chapter), "chapters as well")?;
        let modules = Rc::default();
        let host = if self.is_served { Host::Served } else { Host::Static(Rc::clone(&modules)) };
        // This takes the place of the command in `book.toml`, which would need cargo.
        self.book.with_preprocessor(Chomp { host, course: self.course.clone() });
        self.book.build().or_else(|error| copy_past_locks(error, &source, &site))?;
        // mdBook has no way to leave a folder out. One may have been made during the build, too.
        for folder in class_folders::find(&site) {
            fs::remove_dir_all(site.join(folder))?;
        }
        front_page::mend(&site, &self.contents())?;
        engine::install(&site)?;
        Ok(modules.take().iter().try_for_each(|(path, bytes)| fs::write(site.join(path), bytes))?)
    }
}

/// mdBook's last step is to copy the chapters' folder, and it stops at a link that leads nowhere,
/// which is how Emacs locks a file. This finishes the step, or gives back any other error.
fn copy_past_locks(error: anyhow::Error, source: &Path, site: &Path) -> Result<()> {
    let is_lock = |entry: &DirEntry| {
        entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.path().exists()
    };
    let said = format!("{error:#}");
    let stopped = |lock: DirEntry| said.contains(&format!("Failed to read {:?}", lock.path()));
    if !WalkDir::new(source).into_iter().flatten().filter(is_lock).any(stopped) {
        return Err(error);
    }
    for entry in WalkDir::new(source).follow_links(true).into_iter().flatten() {
        let copy = site.join(entry.path().strip_prefix(source)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if copy.extension().is_none_or(|end| end != "md") {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
