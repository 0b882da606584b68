//! Why a classroom command cannot go on.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::{fmt, io};

/// A message for the instructor that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    refusal: bool,
}

/// A result whose error is for the instructor.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An unusable file, or a failure of the machine.
    pub fn new(message: impl fmt::Display) -> Error {
        Error { message: message.to_string(), refusal: false }
    }

    /// A wrong call, or input past a stated limit.
    pub fn refusal(message: impl fmt::Display) -> Error {
        Error { message: message.to_string(), refusal: true }
    }

    /// The refusal of `what`, which has more than `limit` bytes.
    pub fn too_large(what: &str, limit: u64) -> Error {
        Error::refusal(format!("{what} may hold at most {} MB", limit / MB))
    }

    /// A failure to read or write a file, as `verb` says.
    pub fn io(verb: &str, path: &Path, cause: io::Error) -> Error {
        // Windows locks a file while Excel has it open.
        let locked = cfg!(windows) && matches!(cause.raw_os_error(), Some(5 | 32));
        let advice = if locked { "; if it is open in another program, close it" } else { "" };
        let why = match cause.kind() {
            io::ErrorKind::NotFound if verb == "read" && path.is_relative() => {
                "there is no such file or folder in the current folder. If it is in another \
                 folder, put that folder's name and a / in front"
                    .into()
            }
            io::ErrorKind::NotFound => "there is no such file or folder".into(),
            _ => cause.to_string(),
        };
        Error::new(format!("cannot {verb} {}: {why}{advice}", path.display()))
    }

    /// The same error, with its place in front.
    pub fn at(self, place: impl fmt::Display) -> Error {
        Error { message: format!("{place}: {}", self.message), ..self }
    }

    /// Whether the input is past a stated limit or the call is wrong, rather than a file unusable.
    pub fn is_refusal(&self) -> bool {
        self.refusal
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The bytes in a megabyte.
pub const MB: u64 = 1 << 20;

/// Everything that `source` holds, or `None` past the limit. Declared sizes are not believed.
pub fn read_capped(source: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// A whole file, which a refusal calls `what`.
pub fn read_file(path: &Path, what: &str, limit: u64) -> Result<Vec<u8>> {
    File::open(path)
        .and_then(|file| read_capped(file, limit))
        .map_err(|cause| Error::io("read", path, cause))?
        .ok_or_else(|| Error::too_large(what, limit).at(path.display()))
}
