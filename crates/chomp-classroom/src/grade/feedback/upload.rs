//! `feedback.zip`: each student's page, under the name by which a learning system takes it back.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufWriter, Write};

use chomp_classfiles::{Lookup, Sender};
use zip::CompressionMethod::{Deflated, Stored};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::assignment::HeldPictures;
use crate::grade::{Class, Source, Work};
use crate::record::Handed;

/// Canvas names the page after the student's own file, so it may open in a text editor.
const RENAME: &str =
    "<!-- To read your feedback, rename this file to feedback.html and open it again. -->\n";

/// Where each student's page goes.
pub(in crate::grade) struct Upload {
    /// In the roster's order.
    names: Vec<Option<String>>,
    is_canvas: bool,
}

impl Upload {
    /// A page goes only to an account that is plainly its student's, since it shows their marks.
    pub(in crate::grade) fn of(class: &Class, files: &[Handed]) -> Upload {
        let lookup = Lookup::new(&class.roster);
        let sent = files.iter().filter_map(|file| Sender::returning(&file.path));
        // A download holds one attempt of a student's, and a later download is read later.
        let latest: HashMap<Sender, String> = sent.collect();
        let mut accounts = vec![HashSet::new(); class.works.len()];
        for sender in latest.keys() {
            if let Some(student) = lookup.sender(sender) {
                accounts[student].insert(sender.clone());
            }
        }
        // Where the roster does not know the account, it is that which sent their answers.
        for (own, work) in accounts.iter_mut().zip(&class.works) {
            if let Some(work) = work.as_ref().filter(|_| own.is_empty()) {
                own.extend(senders(work).filter(|sender| lookup.sender(sender).is_none()));
            }
        }
        let mut claims = HashMap::<_, usize>::new();
        accounts.iter().flatten().for_each(|sender| *claims.entry(sender).or_default() += 1);
        let only = |own: &HashSet<Sender>| match Vec::from_iter(own)[..] {
            [sender] if claims[sender] == 1 => latest.get(sender).cloned(),
            _ => None,
        };
        let names = accounts.iter().zip(&class.works);
        Upload {
            names: names.map(|(own, work)| only(own).filter(|_| work.is_some())).collect(),
            is_canvas: latest.keys().all(|sender| matches!(sender, Sender::Canvas { .. })),
        }
    }

    pub(in crate::grade) fn has(&self, student: usize) -> bool {
        self.names[student].is_some()
    }

    /// `pages` are in the roster's order. With their pictures they may not all fit in memory.
    pub(in crate::grade) fn zip(
        &self,
        pages: &[Option<String>],
        pictures: &HeldPictures,
        file: &File,
    ) -> io::Result<()> {
        let mut zip = ZipWriter::new(BufWriter::new(file));
        let first = if self.is_canvas { RENAME } else { "" };
        for (name, page) in self.names.iter().zip(pages) {
            if let Some((name, page)) = name.as_ref().zip(page.as_ref()) {
                let whole = pictures.put_back(page);
                // Pictures are compressed already, so a page that is mostly pictures gains little.
                let is_pictures = whole.len() > 2 * page.len();
                let method = if is_pictures { Stored } else { Deflated };
                zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method))?;
                [first, &whole].iter().try_for_each(|text| zip.write_all(text.as_bytes()))?;
            }
        }
        zip.finish()?.flush()
    }

    /// A sentence to a line.
    pub(in crate::grade) fn how_to_upload(&self) -> &'static [&'static str] {
        match self.is_canvas {
            true => &[
                "In Canvas: the assignment, Re-Upload Submissions.",
                "Each upload adds a comment for every student, so upload it only once.",
            ],
            false => &[
                "In Moodle: the assignment, Submissions, Actions, Upload feedback files in a zip.",
                "That is offered once Feedback files is ticked in the assignment's settings.",
                "Import the grades first, because Moodle treats this upload as a change of grade.",
            ],
        }
    }
}

/// The accounts that sent the files from which the work was marked.
fn senders(work: &Work) -> impl Iterator<Item = Sender> {
    let latest = if let Source::File(file) = work.source { Some(file) } else { None };
    let files = work.answers.iter().filter_map(|marked| marked.file).chain(latest);
    files.filter_map(|file| Some(Sender::returning(&file.path)?.0))
}
