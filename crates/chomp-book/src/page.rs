//! What a directive may ask of the page that it stands on.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use chomp_core::PoisonCorner;
use chomp_course::Course;
use chomp_solver::Solver;
use chomp_text::Fault;
use chomp_text::markdown::{self, For};
use chomp_text::math::Typesetter;
use maud::{Markup, PreEscaped, html};

use crate::contents::{self, Contents};
use crate::directives::Shelf;
use crate::engine::Host;
use crate::{links, values};

/// The chapter being built, and what all chapters share.
pub(crate) struct Page {
    pub course: Course,
    /// Which way up boards are drawn.
    pub poison: PoisonCorner,
    pub solver: Solver,
    /// It knows the chapter's equations.
    pub typesetter: Typesetter,
    pub host: Host,
    pub contents: Contents,
    /// The links in the Markdown that directives have rendered, until they are checked.
    pub links: Vec<String>,
    /// Those that were typed in another file: each with the place to blame.
    pub links_elsewhere: Vec<(String, Fault)>,
    /// The chapter's file, from the source folder.
    pub chapter: PathBuf,
    /// The ids of the exercises, and the names of the guesses, that the chapter has shown so far.
    pub exercises_shown: Vec<String>,
    /// Whether the chapter draws on a file that [`Memory`](crate::memory::Memory) may not see.
    pub reads_anywhere: bool,
    pub warnings: Vec<String>,
    pub ids_given: usize,
    /// The book's exercises, once a directive has asked for them.
    pub shelf: Option<Arc<Shelf>>,
    shared: HashMap<TypeId, Rc<dyn Any>>,
}

impl Page {
    pub(crate) fn new(course: Course) -> Page {
        Page {
            poison: course.settings.poison,
            typesetter: course.settings.typesetter(),
            course,
            solver: Solver::new(),
            host: Host::default(),
            contents: Contents::default(),
            links: Vec::new(),
            links_elsewhere: Vec::new(),
            chapter: PathBuf::new(),
            exercises_shown: Vec::new(),
            reads_anywhere: false,
            warnings: Vec::new(),
            ids_given: 0,
            shelf: None,
            shared: HashMap::new(),
        }
    }

    /// The chapter's path without its extension.
    pub(crate) fn key(&self) -> String {
        contents::key(&self.chapter)
    }

    /// The address of a chapter's page, from this one.
    pub(crate) fn link_to(&self, chapter: &Path) -> String {
        links::address(&self.chapter, chapter)
    }

    /// An id that is unique in the whole book, since the print page joins all chapters.
    pub(crate) fn id(&mut self, prefix: &str) -> String {
        self.ids_given += 1;
        format!("chomp-{prefix}-{}", self.ids_given)
    }

    /// The one value of this type in a build, made when it is first asked for.
    pub(crate) fn shared<T: Any>(
        &mut self,
        make: impl FnOnce(&mut Page) -> anyhow::Result<T>,
    ) -> anyhow::Result<Rc<T>> {
        let known = self.shared.get(&TypeId::of::<T>()).and_then(|any| any.clone().downcast().ok());
        let value = known.map_or_else(|| make(self).map(Rc::new), Ok)?;
        self.shared.insert(TypeId::of::<T>(), value.clone());
        Ok(value)
    }

    /// Tells the author of something that does not fail the build. Each warning is given once.
    pub(crate) fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    /// Paragraphs of Markdown as HTML, with their values and mathematics.
    pub(crate) fn markdown(&mut self, text: &str) -> anyhow::Result<String> {
        let mut typesetter = std::mem::take(&mut self.typesetter);
        let html = self.markdown_with(text, &mut typesetter);
        self.typesetter = typesetter;
        Ok(markdown::in_language(html?, self.course.settings.other_language()))
    }

    /// The same for text whose equations are its own, and with no mark of its language.
    pub(crate) fn markdown_with(
        &mut self,
        text: &str,
        typesetter: &mut Typesetter,
    ) -> anyhow::Result<String> {
        let html = markdown::render_with(text, For::Book, typesetter, |code| {
            let value = values::is_meant(code).then(|| values::render(code, self))?;
            Some(value.map_err(|error| format!("{error:#}")))
        });
        let html = self.contents.relink(&self.chapter, &html.map_err(anyhow::Error::msg)?);
        self.links
            .extend(crate::html::attribute_values(&html, "href").into_iter().map(String::from));
        Ok(html)
    }

    /// One paragraph of Markdown as HTML, without the `<p>` around it.
    pub(crate) fn inline(&mut self, text: &str) -> anyhow::Result<Markup> {
        Ok(PreEscaped(markdown::inline(&self.markdown(text)?).to_owned()))
    }

    /// A `<figcaption>`, or nothing where there is no caption.
    pub(crate) fn caption(&mut self, text: Option<&str>) -> anyhow::Result<Markup> {
        Ok(
            html! { @if let Some(text) = text { figcaption.chomp-caption { (self.inline(text)?) } } },
        )
    }
}
