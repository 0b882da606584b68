//! Rendering an exercise's prose while its placeholders are still empty.

use chomp_text::{Fault, markdown, pictures::Pictures, yaml::Node};

use crate::Exercise;
use crate::placeholders::{ANSWER, OF_BOARD};

impl Exercise {
    /// A copy with each piece of prose changed, usually from Markdown to HTML.
    ///
    /// The function meets each placeholder as a long number, which Markdown and LaTeX both leave
    /// whole, and must keep it.
    pub fn map_text<E>(
        &self,
        mut change: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Exercise, E> {
        let mut changed = self.clone();
        for text in changed.texts() {
            *text = render(text, &mut change)?;
        }
        Ok(changed)
    }

    /// Marks the author's prose, which is already HTML, with its language. `node` is the exercise
    /// in its file. A prompt that it leaves out is the program's, and so is in English.
    pub fn in_language(mut self, language: Option<&str>, node: &Node) -> Exercise {
        for html in self.texts().skip(usize::from(node.get("prompt").is_none())) {
            *html = markdown::in_language(std::mem::take(html), language);
        }
        self
    }

    /// Puts the pictures into prose that is already HTML. `node` is the exercise in its file.
    pub fn with_pictures(mut self, pictures: &Pictures, node: &Node) -> Result<Exercise, Fault> {
        self.texts().try_for_each(|html| pictures.carry(html, node))?;
        Ok(self)
    }

    pub(crate) fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        let own = [&mut self.prompt].into_iter().chain(&mut self.hints).chain(&mut self.solution);
        let filled = self.filled.iter_mut().flatten().map(|item| &mut item.text);
        own.chain(filled).chain(self.task.rules_mut().texts())
    }
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    OF_BOARD.iter().map(|entry| entry.0).chain([ANSWER, "{{rules}}"])
}

pub(super) fn render<E>(
    text: &str,
    change: impl FnOnce(&str) -> Result<String, E>,
) -> Result<String, E> {
    // Too long to be the number of an entry in a Markdown list.
    let stand_ins = || names().zip(10..).map(|(name, n)| (name, format!("7305918264{n}5")));
    let hidden =
        stand_ins().fold(text.to_owned(), |text, (name, digits)| text.replace(name, &digits));
    Ok(stand_ins().fold(change(&hidden)?, |text, (name, digits)| text.replace(&digits, name)))
}
