//! How a command's result becomes its exit status.

use std::io::{ErrorKind, Write};
use std::{error::Error, fmt, process::ExitCode};

use anstyle::AnsiColor;

#[derive(Debug)]
struct Refused(String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refused {}

/// A wrong call or a refused size, which exits with 2. Any other error exits with 1.
pub(crate) fn refused(why: impl fmt::Display) -> anyhow::Error {
    Refused(why.to_string()).into()
}

/// Reports an error, if there is one, and chooses the status.
pub(crate) fn status(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    report(&error);
    ExitCode::from(if error.is::<Refused>() { 2 } else { 1 })
}

fn is_closed_pipe(cause: &std::io::Error) -> bool {
    /// Rust gives this error of Windows no kind.
    const PIPE_NOT_CONNECTED: i32 = 233;
    cause.kind() == ErrorKind::BrokenPipe
        || cfg!(windows) && cause.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

/// Prints an error and its causes on standard error.
pub(crate) fn report(error: &anyhow::Error) {
    let red = AnsiColor::Red.on_default().bold();
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{red}error:{red:#} {error:#}");
}
