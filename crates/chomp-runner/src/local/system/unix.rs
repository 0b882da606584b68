//! Linux and macOS.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use crate::Ending;
use crate::local::capped::Caps;

/// Gives the process a group of its own, and limits that hold even if this program dies.
#[allow(unsafe_code, reason = "the standard library cannot set limits")]
pub(in crate::local) fn limit(command: &mut Command, caps: &Caps) {
    // The first limit on processor time sends a signal that names the cause; the second kills.
    let limits = [
        (libc::RLIMIT_CPU, caps.seconds, caps.seconds + 1),
        (libc::RLIMIT_DATA, caps.memory, caps.memory),
        (libc::RLIMIT_FSIZE, 64 << 20, 64 << 20),
        (libc::RLIMIT_CORE, 0, 0),
    ];
    let apply = move || {
        for (resource, first, second) in limits {
            let limit = libc::rlimit { rlim_cur: first as _, rlim_max: second as _ };
            // SAFETY: `limit` outlives the call. It fails only where a limit is already lower,
            // or where the system has no such limit.
            unsafe { libc::setrlimit(resource, &limit) };
        }
        // Outside our group it does not hear Ctrl-C, so it is told to die when we do.
        #[cfg(target_os = "linux")]
        // SAFETY: the call takes only numbers.
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL)
        };
        Ok(())
    };
    // SAFETY: `apply` allocates nothing and makes only system calls, as is required after a fork.
    unsafe { command.process_group(0).pre_exec(apply) };
}

/// Why a process ended without success.
pub(in crate::local) fn failure(status: ExitStatus, caps: &Caps) -> Ending {
    // Bubblewrap passes a signal on as a shell does.
    match status.signal().or(status.code().map(|code| code - 128)) {
        Some(libc::SIGXCPU) => Ending::TooSlow(caps.seconds),
        Some(libc::SIGKILL) => Ending::Killed,
        _ => Ending::Failed,
    }
}

#[allow(unsafe_code, reason = "the standard library cannot signal a group")]
pub(in crate::local) fn end_group(child: &mut Child) {
    if let Ok(group) = libc::pid_t::try_from(child.id()) {
        // SAFETY: the call takes only numbers, and `limit` made this group for the child.
        unsafe { libc::killpg(group, libc::SIGKILL) };
    }
    let _ = child.kill();
}

/// The processor time of each process that is in the child's group or descends from one that is,
/// with that of its ended children. Only Linux lists them. The system's own limit on processes
/// would not do: it counts all that a user runs, and exempts root.
pub(in crate::local) fn processes(child: &Child) -> Vec<Duration> {
    let about = |entry: std::fs::DirEntry| {
        let id: u64 = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        let mut numbers = stat.rsplit_once(") ")?.1.split(' ').skip(1).map(str::parse::<u64>);
        let (parent, group) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        let hundredths: u64 = numbers.skip(8).take(4).flatten().sum();
        Some((id, parent, group, Duration::from_millis(10 * hundredths)))
    };
    // They are listed by id, so a parent comes before its child unless the ids have wrapped.
    let mut ours = std::collections::HashMap::new();
    for (id, parent, group, time) in
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(about)
    {
        if group == u64::from(child.id()) || ours.contains_key(&parent) {
            ours.insert(id, time);
        }
    }
    ours.into_values().collect()
}

/// The same command, run by the user `nobody`, who is given its working folder.
pub(in crate::local) fn as_nobody(mut command: Command, work: &Path) -> io::Result<Command> {
    const NOBODY: u32 = 65_534;
    std::os::unix::fs::chown(work, Some(NOBODY), Some(NOBODY))?;
    command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin").uid(NOBODY).gid(NOBODY);
    Ok(command)
}
