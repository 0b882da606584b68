//! A player's process during one game, with caps on each bite.

use std::collections::VecDeque;
use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use chomp_core::{IllegalBite, MAX_SIDE, Position, Square};

use super::{Failure, Player, java, main_in, without_folder};
use crate::local::capped::{self, CENSUS, Caps, Chunk, MAX_PROCESSES};
use crate::local::cleanup::Cleanup;
use crate::local::system;
use crate::{Ending, Ran};

/// How much a player may print for one bite, in bytes.
const MAX_OUTPUT: usize = 100_000;

/// How much of a player's standard error is kept, in bytes from its end.
const KEPT: usize = 2_000;

/// More than one player takes in any game that the solver can follow.
const MOST_BITES: u64 = 200;

/// How many hosts a player may keep waiting. Each holds three files open.
const MOST_IDLE: usize = 2;

/// The time that a bite may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Of the processor, in all the player's threads and processes. Only Linux counts it.
    pub processor: Duration,
    /// From the question to the answer.
    pub waiting: Duration,
}

impl Clock {
    /// With these two limits.
    pub fn new(processor: Duration, waiting: Duration) -> Clock {
        Clock { processor, waiting }
    }
}

/// A player in one game. It is started at its first turn, and ended when this is dropped.
pub struct PlayerProcess<'a> {
    player: &'a Player<'a>,
    clock: Clock,
    process: Option<Process>,
}

pub(super) struct Process {
    child: Child,
    caps: Caps,
    output: Receiver<Chunk>,
    /// What it has printed after its last answer.
    unread: VecDeque<u8>,
    errors: Arc<Mutex<Vec<u8>>>,
    /// Closes when its standard error does.
    errors_open: Receiver<()>,
    _cleanup: Option<Cleanup>,
}

impl Player<'_> {
    /// Readies it for one game.
    pub fn process(&self, clock: Clock) -> PlayerProcess<'_> {
        PlayerProcess { player: self, clock, process: None }
    }

    fn start(&self, clock: Clock) -> io::Result<Process> {
        if let Some(mut host) = self.idle.lock().ok().and_then(|mut idle| idle.pop())
            && matches!(host.child.try_wait(), Ok(None))
        {
            return Ok(host);
        }
        let host = self.host.map(|folder| main_in(folder).into()).into_iter();
        let words: Vec<_> = host.chain(self.words.iter().cloned()).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("RUST_BACKTRACE", "0");
        // Python would otherwise hold its answers back, and order its sets by chance.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONHASHSEED", "0");
        let readable: Vec<_> =
            java::settings().iter().map(PathBuf::as_path).chain(self.host).collect();
        let mut command =
            self.runner.confinement.around(command, self.folder.path(), &readable, false)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // The system's limit is for the whole game, and stops work between turns too.
        let seconds = (clock.processor.as_secs() + 1).saturating_mul(MOST_BITES);
        let caps = Caps { seconds, patience: 0, memory: 1 << 30, output: MAX_OUTPUT };
        system::limit(&mut command, &caps);
        let mut child = command.spawn()?;
        // The sandbox dies with this program by itself.
        let _cleanup = self.host.is_none().then(|| Cleanup::of_group(&child));

        let (sender, output) = mpsc::sync_channel(4);
        capped::forward(child.stdout.take(), 0, sender);
        let (errors, (open, errors_open)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let (mut pipe, kept) = (child.stderr.take(), Arc::clone(&errors));
        thread::spawn(move || {
            let (_open, mut buffer) = (open, [0; 16 * 1024]);
            while let Some(Ok(length @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut buffer))
                && let Ok(mut kept) = kept.lock()
            {
                kept.extend_from_slice(&buffer[..length]);
                let extra = kept.len().saturating_sub(KEPT);
                kept.drain(..extra);
            }
        });
        Ok(Process { child, caps, output, unread: VecDeque::new(), errors, errors_open, _cleanup })
    }
}

impl PlayerProcess<'_> {
    /// The player's bite, which is legal. After a failure the game is over. The outer error is
    /// a fault of the machine.
    pub fn bite(&mut self, position: &Position) -> io::Result<Result<Square, Failure>> {
        let (player, answer) = (self.player, self.ask(position));
        // A player that is still running, or only late, was started well enough.
        if self.process.is_none() && answer.as_ref().is_err_and(|why| !why.is_late) {
            if !player.folder.path().is_dir() {
                let folder = player.folder.path().display();
                return Err(io::Error::other(format!("{folder} was deleted; try again")));
            }
            // Once is enough, since a broken machine fails the other players too.
            if !player.is_machine_checked.swap(true, Ordering::Relaxed) {
                player.runner.check_machine()?;
            }
        }
        Ok(answer)
    }

    fn ask(&mut self, position: &Position) -> Result<Square, Failure> {
        let PlayerProcess { player, clock, .. } = *self;
        let started = self.process.take().map_or_else(|| player.start(clock), Ok);
        let mut process = started.map_err(|why| {
            let program = Path::new(&player.words[0]).file_name().unwrap_or_default();
            let detail = format!("{}: {why}", program.display());
            Failure { detail, ..Failure::new("could not be started") }
        })?;
        let is_answer = |line: &str| match player.is_harnessed {
            true => line.starts_with('\u{1}'),
            false => !line.trim().is_empty(),
        };
        let line = process.ask(&position.to_string(), is_answer, clock, player.folder.path())?;
        self.process = Some(process);
        let bite = if player.is_harnessed { returned(&line) } else { printed(&line) }?;
        position.bite(bite).map(|_| bite).map_err(|why| match why {
            IllegalBite::Poison => Failure::new("ate the poison"),
            IllegalBite::NotThere(_) => Failure::new(format!("bit {bite}, which is not there")),
        })
    }

    /// The last of what it has written to its standard error since this was last called.
    pub fn errors(&mut self) -> String {
        self.process.as_mut().map(Process::errors).unwrap_or_default()
    }

    /// Ends the player, so that it starts afresh at its next turn.
    pub fn end(&mut self) {
        let PlayerProcess { player, clock, .. } = *self;
        if let Some(mut host) = self.process.take().filter(|_| player.host.is_some())
            && host.ask("", |line| line == "\u{2}\n", clock, player.folder.path()).is_ok()
            && let Ok(mut idle) = player.idle.lock()
            && idle.len() < MOST_IDLE
        {
            host.errors();
            idle.push(host);
        }
    }
}

impl Drop for PlayerProcess<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

fn printed(line: &str) -> Result<Square, Failure> {
    let nonsense = |why| Failure { detail: format!("{why}"), ..Failure::new("answered nonsense") };
    line.parse().map_err(nonsense)
}

fn returned(line: &str) -> Result<Square, Failure> {
    let numbers = line[1..].trim().split_once(' ');
    match numbers.and_then(|(row, column)| row.parse().ok().zip(column.parse().ok())) {
        Some((row @ 1..=MAX_SIDE, column @ 1..=MAX_SIDE)) => Ok(Square { row, column }),
        Some((row, column)) => Err(Failure::new(format!(
            "bit row {row}, column {column}, which is off the board; both count from 1"
        ))),
        None => Err(Failure::new("returned None, and so gave up")),
    }
}

impl Process {
    /// Writes a line, and reads until one answers it. Messages leave out the player's `folder`.
    fn ask(
        &mut self,
        question: &str,
        is_answer: impl Fn(&str) -> bool,
        clock: Clock,
        folder: &Path,
    ) -> Result<String, Failure> {
        // A player that has ended or does not listen is found out by its silence.
        let question = format!("{question}\n");
        let _ = self.child.stdin.as_mut().map(|input| input.write_all(question.as_bytes()));
        let late = |what: String| Failure { is_late: true, ..Failure::new(what) };
        let (asked, mut room, mut is_open) = (Instant::now(), self.caps.output, true);
        // Counting processes is slow, so a bite's time is counted from the first census after it
        // was asked for, and a quick answer needs none.
        let (mut counted, mut before) = (asked, None);
        let mut line = Vec::new();
        loop {
            while self.unread.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
                let line = String::from_utf8_lossy(&mem::take(&mut line)).into_owned();
                if is_answer(&line) {
                    return Ok(line);
                }
            }
            if asked.elapsed() > clock.waiting {
                let detail = "A player prints one line for each that it reads, and flushes it.";
                let what = format!("gave no answer in {} s", clock.waiting.as_secs_f64());
                return Err(Failure { detail: detail.into(), ..late(what) });
            } else if !is_open {
                if let Ok(Some(status)) = self.child.try_wait() {
                    return Err(self.last_words(system::failure(status, &self.caps), folder));
                }
                thread::sleep(Duration::from_millis(1));
            }
            match self.output.recv_timeout(CENSUS) {
                Ok((_, bytes)) => {
                    let flood = || Failure::new(Ending::TooMuchOutput.in_words());
                    room = room.checked_sub(bytes.len()).ok_or_else(flood)?;
                    self.unread.extend(bytes);
                }
                // Its last line may lack an end.
                Err(RecvTimeoutError::Disconnected) if mem::take(&mut is_open) => {
                    self.unread.push_back(b'\n');
                }
                Err(_) => {}
            }
            if counted.elapsed() >= CENSUS {
                let processes = system::processes(&self.child);
                let used: Duration = processes.iter().sum();
                if processes.len() > MAX_PROCESSES {
                    return Err(Failure::new(Ending::TooManyProcesses.in_words()));
                } else if used.saturating_sub(*before.get_or_insert(used)) > clock.processor {
                    let seconds = clock.processor.as_secs_f64();
                    return Err(late(format!("took over {seconds} s of processor time")));
                }
                counted = Instant::now();
            }
        }
    }

    fn last_words(&mut self, ending: Ending, folder: &Path) -> Failure {
        system::end_group(&mut self.child);
        let _ = self.errors_open.recv_timeout(Duration::from_secs(1));
        let errors = without_folder(&self.errors(), folder);
        let ending = if ending == Ending::Failed { Ending::of_failure(&errors) } else { ending };
        let failure = Failure::of(&Ran { ending, output: String::new(), errors });
        match ending {
            Ending::Failed => Failure { what: "ended without answering".into(), ..failure },
            _ => failure,
        }
    }

    fn errors(&mut self) -> String {
        let bytes = self.errors.lock().map(|mut kept| mem::take(&mut *kept)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::end_group(&mut self.child);
        let _ = self.child.wait();
    }
}
