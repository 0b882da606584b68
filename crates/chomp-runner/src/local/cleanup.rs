//! Clearing up after a run if this program dies first, as it does when its terminal closes.

use std::path::Path;
use std::process::Child;

/// A shell that waits for this program to die, and then does one thing. Dropping it calls that off.
#[cfg(unix)]
#[derive(Debug)]
pub(super) struct Cleanup(Option<Child>);

#[cfg(unix)]
impl Cleanup {
    pub(super) fn of_group(leader: &Child) -> Cleanup {
        Cleanup::start(r#"kill -s KILL -- "-$1""#, leader.id().to_string().as_ref())
    }

    /// The second try is for a compiler that was still writing there.
    pub(super) fn of_folder(folder: &Path) -> Cleanup {
        Cleanup::start(r#"rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }"#, folder.as_os_str())
    }

    /// Its input is a pipe that only we hold, so the pipe ends when we do, however that happens.
    fn start(chore: &str, argument: &std::ffi::OsStr) -> Cleanup {
        use std::os::unix::process::CommandExt;
        use std::process::{Command, Stdio};

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("read -r line; {chore}"), "sh"]).arg(argument);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Cleanup(shell.process_group(0).spawn().ok())
    }
}

#[cfg(unix)]
impl Drop for Cleanup {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            let _ = shell.kill().and_then(|()| shell.wait());
        }
    }
}

/// Ends a process and all that it started, when this is dropped or this program dies.
#[cfg(windows)]
#[derive(Debug)]
pub(super) struct Cleanup {
    _job: Option<std::os::windows::io::OwnedHandle>,
}

#[cfg(windows)]
impl Cleanup {
    pub(super) fn of_group(leader: &Child) -> Cleanup {
        Cleanup { _job: super::system::job(leader) }
    }

    /// A folder stays behind if this program is killed.
    pub(super) fn of_folder(_: &Path) -> Cleanup {
        Cleanup { _job: None }
    }
}
