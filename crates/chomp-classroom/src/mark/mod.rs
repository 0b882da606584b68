//! The marking page: one answer at a time, beside its rubric. Each request is answered with the
//! whole page as it then stands, so the script holds no marks and works out no score.

mod answers;
mod changes;
mod comments;
mod page;
mod panel;
mod request;
mod session;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::SystemTime;
use std::{fs, thread};

use chomp_classfiles::{Error, Result};
use chomp_course::Course;

pub use page::marking_page;
pub use request::MarkingRequest;

use crate::grade::Sheet;
use crate::record::{self, Log, Record};
use answers::Answers;
use session::Session;

type Job = (MarkingRequest, Sender<Result<String>>);

/// A class folder that is open for marking. It takes no lock, and follows what other programs
/// write there.
#[derive(Clone)]
pub struct Marking(Sender<Job>);

impl Marking {
    /// Fails if the folder has no graded work, or cannot be read. The class's course adds to the
    /// report, and marking does not need it.
    pub fn open(folder: &Path, course: Option<Course>) -> Result<Marking> {
        let ((sender, jobs), folder) = (mpsc::channel(), PathBuf::from(folder));
        // The marked class borrows from the record, so both live on one thread's stack.
        thread::spawn(move || {
            let mut waiting: Option<Job> = jobs.recv().ok();
            while let Some(first) = waiting {
                let reply = first.1.clone();
                waiting =
                    until_changed(&folder, course.as_ref(), first, &jobs).unwrap_or_else(|error| {
                        let _ = reply.send(Err(error));
                        jobs.recv().ok()
                    });
            }
        });
        let marking = Marking(sender);
        marking.answer(MarkingRequest::default()).map(|_| marking)
    }

    /// Does what is asked, saves it, and gives the HTML to show.
    pub fn answer(&self, request: MarkingRequest) -> Result<String> {
        let (reply, replied) = mpsc::channel();
        let stopped = || Error::new("marking has stopped; start `chomp mark` again");
        self.0.send((request, reply)).map_err(|_| stopped())?;
        replied.recv().map_err(|_| stopped())?
    }
}

/// Reads the folder and does jobs, until one finds that the folder has changed. It returns that job.
fn until_changed(
    folder: &Path,
    course: Option<&Course>,
    mut job: Job,
    jobs: &Receiver<Job>,
) -> Result<Option<Job>> {
    let as_read = stamps(folder);
    let (record, assignment) = Record::as_it_stands(folder)?;
    let sheet = Sheet::open(folder, record.remembered.encoding_in(folder), false)?;
    let (log, entries) = Log::read(folder)?;
    let answers = Answers::new(&assignment, &record, sheet, entries)?;
    let mut session = Session { folder, course, answers, log };
    loop {
        // Nobody hears the reply if the tab was closed, but the change is saved.
        let _ = job.1.send(session.answer(&job.0).map(|html| record.pictures().put_back(&html)));
        match jobs.recv().ok() {
            Some(next) if stamps(folder) == as_read && !session.log.has_changed() => job = next,
            next => return Ok(next),
        }
    }
}

/// These change when the record or the marking sheet does.
fn stamps(folder: &Path) -> Vec<Option<(SystemTime, u64)>> {
    let stamp = |path| fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
    Sheet::paths(folder).into_iter().chain([folder.join(record::PATH)]).map(stamp).collect()
}
