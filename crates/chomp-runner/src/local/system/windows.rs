//! Windows. Time and output are watched from outside, and a program's allocator caps its memory.
#![allow(unsafe_code, reason = "the standard library has neither jobs nor processor time")]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, process, ptr};

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::Threading::GetProcessTimes;

use crate::Ending;
use crate::local::capped::Caps;

/// Microsoft's linkers share one helper process unless each is given a name for its own. A shared
/// helper would end with the first [`job`], and break the other links (rust-lang/rust issue 33145).
pub(in crate::local) fn limit(command: &mut Command, caps: &Caps) {
    static STARTED: AtomicUsize = AtomicUsize::new(0);
    let _ = caps.memory;
    let number = STARTED.fetch_add(1, Ordering::Relaxed);
    command.env("_MSPDBSRV_ENDPOINT_", format!("chomp-{}-{number}", process::id()));
}

/// Puts the child, and all that it goes on to start, in a job. They all end when the handle closes,
/// as it does when this program dies. A crash in the job opens no dialog.
pub(in crate::local) fn job(child: &Child) -> Option<OwnedHandle> {
    let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (kind, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the new handle has no other owner, and `limits` is of the kind and size that are named.
    unsafe {
        let made = HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(ptr::null(), ptr::null()));
        let job = OwnedHandle::try_from(made).ok()?;
        jobs::SetInformationJobObject(job.as_raw_handle(), kind, (&raw const limits).cast(), size);
        jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
        Some(job)
    }
}

/// Why a process ended without success.
pub(in crate::local) fn failure(_: ExitStatus, _: &Caps) -> Ending {
    Ending::Failed
}

/// What the child started ends with its [`job`].
pub(in crate::local) fn end_group(child: &mut Child) {
    let _ = child.kill();
}

/// The processor time of the child alone, over all its threads.
pub(in crate::local) fn processes(child: &Child) -> Vec<Duration> {
    let mut times = [FILETIME::default(); 4];
    let [started, ended, kernel, user] = &mut times;
    // SAFETY: the child keeps its handle open. If the call fails, the times stay at zero.
    unsafe { GetProcessTimes(child.as_raw_handle(), started, ended, kernel, user) };
    let ticks =
        |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    vec![Duration::from_nanos(100 * (ticks(kernel) + ticks(user)))]
}

pub(in crate::local) fn as_nobody(_: Command, _: &Path) -> io::Result<Command> {
    Err(io::Error::other("Windows has no user called nobody"))
}
