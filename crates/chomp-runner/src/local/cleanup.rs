//! Clearing up after a run if this program dies first, as it does when its terminal closes.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Child;

/// A shell that waits for this program to die, and then does one thing. Dropping it calls that off.
#[derive(Debug)]
pub(super) struct Cleanup(Option<Child>);

impl Cleanup {
    pub(super) fn of_group(leader: &Child) -> Cleanup {
        Cleanup::start(r#"kill -s KILL -- "-$1""#, leader.id().to_string().as_ref())
    }

    /// The second try is for a compiler that was still writing there.
    pub(super) fn of_folder(folder: &Path) -> Cleanup {
        Cleanup::start(r#"rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }"#, folder.as_os_str())
    }

    /// Its input is a pipe that only we hold, so the pipe ends when we do, however that happens.
    #[cfg(unix)]
    fn start(chore: &str, argument: &OsStr) -> Cleanup {
        use std::os::unix::process::CommandExt;
        use std::process::{Command, Stdio};

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("read -r line; {chore}"), "sh"]).arg(argument);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Cleanup(shell.process_group(0).spawn().ok())
    }

    #[cfg(not(unix))]
    fn start(_: &str, _: &OsStr) -> Cleanup {
        Cleanup(None)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            let _ = shell.kill().and_then(|()| shell.wait());
        }
    }
}
