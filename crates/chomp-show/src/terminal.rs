//! Showing things in a terminal.

use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fs};

use crate::{svg, text};

/// Turns a program's output into text, and writes each of its charts as an SVG file.
#[derive(Debug)]
pub struct Terminal {
    stem: PathBuf,
    charts: usize,
}

impl Terminal {
    /// The files are `STEM-1.svg`, `STEM-2.svg` and so on.
    pub fn new(stem: PathBuf) -> Terminal {
        Terminal { stem, charts: 0 }
    }

    /// The output as text, with the path of each chart in its place.
    pub fn text(&mut self, output: &str) -> String {
        text::with_charts(output, |chart| {
            self.charts += 1;
            let mut path = self.stem.clone();
            path.as_mut_os_string().push(format!("-{}.svg", self.charts));
            let written = svg::draw(chart).and_then(|(svg, notes)| {
                fs::write(&path, svg)?;
                Ok(notes.iter().flat_map(|note| ["\n", note]).collect::<String>())
            });
            match written {
                Ok(notes) => format!("Chart: {}{notes}", path.display()),
                Err(why) => format!("Not shown: cannot write {}: {why}.", path.display()),
            }
        })
    }
}

/// The charts lie beside the program, so that `cargo clean` takes them too.
pub(crate) fn print(data: &str) {
    static OWN: LazyLock<Mutex<Terminal>> = LazyLock::new(|| {
        let program = env::current_exe().unwrap_or_else(|_| "chart".into());
        Mutex::new(Terminal::new(program.with_extension("")))
    });
    let text = OWN.lock().unwrap_or_else(PoisonError::into_inner).text(data);
    print!("{text}");
}
