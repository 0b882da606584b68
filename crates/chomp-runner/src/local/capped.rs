//! Running a process until it ends or passes a cap.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::cleanup::Cleanup;
use super::system;
use crate::{Ending, Ran};

const TICK: Duration = Duration::from_millis(5);

/// The most processes that a program may have at once, and how often they are counted.
pub(super) const MAX_PROCESSES: usize = 64;
pub(super) const CENSUS: Duration = Duration::from_millis(50);

/// How long to wait for the last of the output, which a stray process may hold open. It is long,
/// because an answer that a busy machine had not yet passed on would count as missing.
const DRAIN: Duration = Duration::from_secs(20);

/// How many times its processor time a program may take on the clock.
const PATIENCE: u64 = 12;

pub(super) struct Caps {
    /// Of processor time, which other work on the machine does not use up.
    pub seconds: u64,
    /// Seconds on the clock, for code that sleeps or blocks.
    pub patience: u64,
    /// In bytes.
    pub memory: u64,
    /// In bytes, for both streams together.
    pub output: usize,
}

impl Caps {
    pub(super) const fn new(seconds: u64, memory: u64, output: usize) -> Caps {
        Caps { seconds, patience: seconds * PATIENCE, memory, output }
    }
}

/// Which stream, and some bytes from it.
pub(super) type Chunk = (usize, Vec<u8>);

/// However it ends, every process in its group is ended too.
pub(super) fn run(mut command: Command, caps: &Caps, stop: &AtomicBool) -> io::Result<Ran> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    system::limit(&mut command, caps);
    let mut child = command.spawn().map_err(|why| {
        let name = command.get_program().display();
        io::Error::new(why.kind(), format!("cannot start {name}: {why}"))
    })?;
    let cleanup = Cleanup::of_group(&child);
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(child.stdout.take(), 0, sender.clone());
    forward(child.stderr.take(), 1, sender);

    let mut streams = [Vec::new(), Vec::new()];
    let mut room = Some(caps.output);
    let mut keep = |(stream, bytes): Chunk| {
        streams[stream].extend(bytes.iter().take(room.unwrap_or(0)));
        room = room.and_then(|room| room.checked_sub(bytes.len()));
        room.is_some()
    };
    let deadline = Instant::now() + Duration::from_secs(caps.patience);
    let mut counted = Instant::now();
    let mut ending = loop {
        if counted.elapsed() > CENSUS {
            let times = system::processes(&child);
            if times.len() > MAX_PROCESSES {
                break Ending::TooManyProcesses;
            }
            // Unix applies this limit itself.
            if cfg!(windows) && times.iter().any(|time| time.as_secs() >= caps.seconds) {
                break Ending::TooSlow(caps.seconds);
            }
            counted = Instant::now();
        }
        match chunks.recv_timeout(TICK).map(&mut keep) {
            Ok(false) => break Ending::TooMuchOutput,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK),
            _ => {}
        }
        match child.try_wait() {
            Ok(Some(status)) if status.success() => break Ending::Finished,
            Ok(Some(status)) => break system::failure(status, caps),
            Err(_) => break Ending::Failed,
            _ if stop.load(Ordering::Relaxed) => break Ending::Stopped,
            _ if Instant::now() <= deadline => {}
            _ => break Ending::Stalled(caps.patience),
        }
    };
    system::end_group(&mut child);
    drop(cleanup);
    child.wait()?;

    let deadline = Instant::now() + DRAIN;
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        if !keep(chunk) {
            ending = Ending::TooMuchOutput;
            break;
        }
    }
    let [output, errors] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if ending == Ending::Failed {
        ending = Ending::of_failure(&errors);
    }
    Ok(Ran { ending, output, errors })
}

pub(super) fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    sender: SyncSender<Chunk>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPIN: &str =
        if cfg!(windows) { "for /l %n in (1,0,2) do @rem" } else { "while :; do :; done" };
    const SLEEP: &str = if cfg!(windows) { "ping -n 3600 127.0.0.1 >nul" } else { "sleep 3600" };

    fn ending(script: &str, seconds: u64, patience: u64) -> Ending {
        let [shell, option] = if cfg!(windows) { ["cmd", "/c"] } else { ["sh", "-c"] };
        let mut shell = Command::new(shell);
        shell.args([option, script]);
        let caps = Caps { patience, ..Caps::new(seconds, 1 << 30, 1000) };
        run(shell, &caps, &false.into()).unwrap().ending
    }

    #[test]
    fn work_is_limited_by_processor_time() {
        assert_eq!(ending(SPIN, 1, 3600), Ending::TooSlow(1));
    }

    #[test]
    fn the_clock_ends_what_never_works() {
        assert_eq!(ending(SLEEP, 3600, 0), Ending::Stalled(0));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn processes_are_capped() {
        let script = "for n in $(seq 80); do sleep 60 & done; wait";
        assert_eq!(ending(script, 3600, 3600), Ending::TooManyProcesses);
    }

    #[test]
    #[cfg(unix)]
    fn a_kill_is_told_from_an_error() {
        assert_eq!(ending("kill -KILL $$", 3600, 3600), Ending::Killed);
        assert_eq!(ending("exit 1", 3600, 3600), Ending::Failed);
    }
}
