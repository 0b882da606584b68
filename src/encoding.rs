//! `--encoding`, which every command that reads users' files takes.

use chomp_course::Course;
use chomp_text::{Encoding, Reader};

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Told {
    /// How to read text files that were not saved as UTF-8, such as windows-1252
    #[arg(long, value_name = "NAME", value_parser = chomp_text::encoding)]
    pub encoding: Option<&'static Encoding>,
}

impl Told {
    pub(crate) fn reader(self) -> Reader {
        Reader(self.encoding)
    }

    /// The course with this encoding, if one was given, in place of that in its `book.toml`.
    pub(crate) fn over(self, mut course: Course) -> Course {
        course.settings.encoding = self.encoding.or(course.settings.encoding);
        course
    }
}
