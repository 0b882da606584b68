//! Finding an example and running it.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::{fs, io, panic};

use anyhow::{Context, anyhow, bail};
use chomp_examples::{Input, Run, source::EXAMPLES};
use chomp_runner::{Confinement, Ending, Runner};
use chomp_text::words;

use crate::Course;

/// The runs of compiled-in examples, which `chomp serve` need not repeat whatever is edited.
static RUNS: Mutex<BTreeMap<(String, Vec<String>), Run>> = Mutex::new(BTreeMap::new());

/// A program in `examples/`.
pub struct Example {
    name: String,
    /// Its text.
    pub source: String,
    /// Whether this very text is part of the program, and so needs no compiler.
    pub is_compiled_in: bool,
}

/// The text as any system would have saved it.
pub fn normalised(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

impl Example {
    /// The file in the course's `examples/` if there is one, else the copy in this program.
    pub fn find(name: &str, course: &Course) -> anyhow::Result<Example> {
        let (folder, on_disk) = (course.root.join("examples"), Example::on_disk(course));
        let built =
            EXAMPLES.iter().find(|(known, _)| *known == name).map(|(_, text)| normalised(text));
        let source = if on_disk.iter().any(|found| found == name) {
            let text = fs::read_to_string(folder.join(format!("{name}.rs")));
            normalised(&text.map_err(|why| match why.kind() {
                io::ErrorKind::InvalidData => anyhow!("examples/{name}.rs must be saved as UTF-8"),
                _ => anyhow!("cannot read examples/{name}.rs: {why}"),
            })?)
        } else {
            let names =
                on_disk.iter().map(String::as_str).chain(EXAMPLES.iter().map(|(name, _)| *name));
            built.clone().ok_or_else(|| anyhow!(words::unknown("example", name, names)))?
        };
        Ok(Example {
            name: name.to_owned(),
            is_compiled_in: built.as_ref() == Some(&source),
            source,
        })
    }

    /// The names of the files in the course's `examples/`.
    pub(crate) fn on_disk(course: &Course) -> Vec<String> {
        let files = fs::read_dir(course.root.join("examples")).into_iter().flatten().flatten();
        files
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rs")?.to_owned()))
            .filter(|name| name != "build")
            .collect()
    }

    /// Its path from the course's root.
    pub fn file(&self) -> String {
        format!("examples/{}.rs", self.name)
    }

    /// A real run of this very text. One that fails is an error.
    pub fn run(&self, args: &[String]) -> anyhow::Result<Run> {
        let run = if self.is_compiled_in { self.call(args) } else { self.compile(args) };
        let run = run.with_context(|| self.file())?;
        run.error.as_ref().map_or(Ok(()), |why| Err(anyhow!("{}: {why}", self.file())))?;
        Ok(run)
    }

    fn call(&self, args: &[String]) -> anyhow::Result<Run> {
        let mut runs = RUNS.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (self.name.clone(), args.to_vec());
        if !runs.contains_key(&key) {
            let run = panic::catch_unwind(|| chomp_examples::run_to_draw(&self.name, args));
            runs.insert(key.clone(), run.ok().flatten().context("it panicked")?);
        }
        Ok(runs[&key].clone())
    }

    fn compile(&self, args: &[String]) -> anyhow::Result<Run> {
        let runner = Runner::new(Confinement::Caps)
            .context("this example is new or has been changed, so it must be compiled")?;
        let output = |args: &[String]| {
            let ran = runner.example(&self.source, args)?;
            if ran.ending != Ending::Finished {
                bail!(
                    "it {}\n{}",
                    ran.ending.in_words(),
                    ran.errors.trim().replace("main.rs", &self.file())
                );
            }
            Ok(ran.output)
        };
        let printed = output(args)?;
        let help = output(&["--help".to_owned()])?;
        let inputs = help.lines().filter_map(Input::from_help).collect();
        Ok(Run { output: printed, error: None, inputs })
    }
}
