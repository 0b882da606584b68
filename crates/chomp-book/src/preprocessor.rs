//! The preprocessor, as mdBook sees it.

use std::collections::HashSet;
use std::fs;
use std::io::{Read, Write};

use anyhow::{Context, Result, bail};
use chomp_course::{Course, Settings};
use chomp_text::Fault;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{MDBOOK_VERSION, Preprocessor, PreprocessorContext};

use crate::contents::Contents;
use crate::engine::{self, Boot, Host};
use crate::links::Destinations;
use crate::memory::Memory;
use crate::old_engine::OldEngine;
use crate::page::Page;
use crate::summary::Summary;
use crate::{chapter, class_folders, includes, links};

/// Answers one call from stock mdBook: a book as JSON in, the expanded book out.
pub fn preprocess(mut input: impl Read, mut output: impl Write) -> Result<()> {
    let mut json = Vec::new();
    input.read_to_end(&mut json)?;
    // Another version's book has another shape, so the version is read alone first.
    #[derive(serde::Deserialize)]
    struct Caller {
        mdbook_version: String,
    }
    let (caller, _): (Caller, serde::de::IgnoredAny) = serde_json::from_slice(&json)
        .context("expected a book from mdBook on standard input; to build it, run `chomp build`")?;
    let series = MDBOOK_VERSION.rsplit_once('.').map_or(MDBOOK_VERSION, |(series, _)| series);
    if !caller.mdbook_version.starts_with(&format!("{series}.")) {
        bail!(
            "this book needs mdBook {series}, and this is mdBook {}. Install it with \
             `cargo install mdbook --version ^{series}`, or use `cargo run -- serve`, \
             which needs no mdBook",
            caller.mdbook_version
        );
    }
    let (context, book) = mdbook_preprocessor::parse_input(&json[..])?;
    let (root, config) = (&context.root, &context.config);
    let emptied = links::plain(&root.join(&config.build.build_dir));
    let content = [root.join(&config.book.src), root.join(chomp_course::EXERCISES)];
    if let Some(lost) = content.iter().find(|path| path.starts_with(&emptied) && path.exists()) {
        bail!(
            "mdBook would empty {}, and {} with it; put `build-dir = \"target/book\"` under \
             `[build]` in book.toml",
            emptied.display(),
            lost.display()
        );
    }
    Summary::read(root, &config.book.src).faults(&root.join(&config.book.src), false).or(())?;
    let source = root.join(&config.book.src);
    let why = "stock mdBook would publish them (`chomp build` leaves them out)";
    class_folders::refuse(&source, class_folders::find(&source).iter(), why)?;
    // This finds the line of a faulty setting, which mdBook's copy of the settings has lost.
    Course::at(root)?;
    let settings: Option<Settings> = config.get("preprocessor.chomp").context("book.toml")?;
    let settings =
        Settings { language: config.book.language.clone(), ..settings.unwrap_or_default() };
    let course = Course::new(root, &config.book.src, settings);
    let book = Chomp { host: Host::Mdbook, course }.run(&context, book)?;
    if context.renderer == "html" {
        // mdBook takes no files from a preprocessor, but publishes those among the chapters.
        engine::install(&context.root.join(&context.config.book.src))
            .context("stock mdBook needs the engine among the chapters; `chomp build` does not")?;
    }
    Ok(output.write_all(&serde_json::to_vec(&book)?)?)
}

pub(crate) struct Chomp {
    pub host: Host,
    pub course: Course,
}

impl Preprocessor for Chomp {
    fn name(&self) -> &str {
        "chomp"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let source = &context.config.book.src;
        let mut page = Page::new(self.course.clone());
        page.host = self.host.clone();
        let mut faults = Summary::read(&context.root, source).spell_titles(&mut book, &mut page);
        let renames = context.config.build.use_default_preprocessors;
        page.contents =
            Contents::of(&book, context.root.join(source), renames, &self.course.settings);
        let mut destinations = Destinations::new(context.root.join(source));
        let old_engine = OldEngine::find(&context.root, &context.config);
        let boot = Boot::new(old_engine, page.course.settings.clone());
        let mut memory = matches!(self.host, Host::Served).then(|| Memory::recall(&mut page));
        let (mut links, mut elsewhere) = (Vec::new(), Vec::new());
        let (mut warnings, mut left_out) = (Vec::new(), Vec::new());

        book.for_each_chapter_mut(|chapter| {
            let Some(saved) = &chapter.source_path else { return };
            let Some(listed) = page.contents.find(&links::plain(saved)) else { return };
            let path = &listed.path.clone();
            let on_disk = context.root.join(source).join(saved);
            let written = fs::read_to_string(&on_disk).unwrap_or_default();
            let text = chapter.content.replace("\r\n", "\n").replace('\r', "\n");
            let file = source.join(saved).to_string_lossy().replace('\\', "/");
            let fault =
                |(line, message): (usize, String)| Fault::new(&file, &written, line, message);
            let as_written =
                |(line, rest)| (includes::line_as_written(&written, &text, line), rest);

            page.chapter = path.clone();
            let expanded = match &mut memory {
                Some(memory) => memory.expand(&text, &mut page),
                None => chapter::expand(&text, &mut page),
            };
            let folder = on_disk.parent().unwrap_or(&context.root);
            let are_filled = written.trim_start_matches('\u{feff}') != chapter.content;
            let holes = includes::faults(&written, folder, are_filled);
            let is_whole = holes.is_empty() && expanded.is_sound();
            faults.extend(holes.into_iter().map(fault));
            faults.extend(expanded.faults.into_iter().map(as_written).map(fault));
            faults.extend(expanded.elsewhere.iter().cloned());
            for (line, target) in expanded.links.into_iter().map(as_written) {
                links.push((path.clone(), target, fault((line, String::new()))));
            }
            for (target, place) in expanded.links_elsewhere {
                elsewhere.push((path.clone(), target, place));
            }
            warnings.extend(expanded.warnings);
            left_out.extend(expanded.left_out);
            destinations.add(path, is_whole.then_some(&expanded.markdown));
            chapter.content = boot.above(&expanded.markdown, path);
        });
        if let Some(memory) = memory {
            memory.keep(&page);
        }

        // An exercise's link stands in its chapter too, as a link to a page.
        links.retain(|(chapter, target, _)| {
            let is_same = |link: &String| link.replace(".md", ".html") == *target;
            !elsewhere.iter().any(|(on, link, _)| on == chapter && is_same(link))
        });
        for (chapter, target, mut fault) in links.into_iter().chain(elsewhere) {
            if let Err(error) = destinations.check(&chapter, &target) {
                fault.message = format!("{error:#}");
                faults.extend([fault]);
            }
        }
        if matches!(self.host, Host::Nobody) {
            return Ok(faults.or(book)?);
        }
        page.contents.left_out.extend(left_out);
        if let Some(note) = page.contents.note() {
            eprintln!("note: {note}");
        }
        let mut given = HashSet::new();
        for warning in warnings.iter().filter(|&warning| given.insert(warning)) {
            eprintln!("warning: {warning}");
        }
        Ok(faults.or(book)?)
    }
}
