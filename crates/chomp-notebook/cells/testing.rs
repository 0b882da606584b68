// Runs a cell's `#[test]` functions, and its own `fn main`.

use std::panic::{self, Location};
use std::process::{ExitCode, exit};
use std::sync::Mutex;

/// Where the running test last panicked, and its message.
static PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

/// Each failure, in the form that `src/run.rs` reads.
static FAILURES: Mutex<String> = Mutex::new(String::new());

/// What a test or a `main` may return.
#[diagnostic::on_unimplemented(
    message = "a test or a `main` cannot return a `{Self}`",
    note = "it returns nothing, or a `Result<(), _>`"
)]
pub trait Returned {
    fn error(self) -> Option<String>;
}

impl Returned for () {
    fn error(self) -> Option<String> {
        None
    }
}

impl Returned for ExitCode {
    fn error(self) -> Option<String> {
        (self != ExitCode::SUCCESS).then(|| format!("{self:?}"))
    }
}

impl<T: Returned, Why: std::fmt::Debug> Returned for Result<T, Why> {
    fn error(self) -> Option<String> {
        self.map_or_else(|why| Some(format!("{why:?}")), T::error)
    }
}

/// Its place and its message. Only the cells' own `Error` knows its place.
#[track_caller]
fn failure(returned: impl Returned) -> Option<(String, String)> {
    let (error, here) = (returned.error()?, Location::caller());
    Some(match error.strip_prefix('\u{1d}').and_then(|ours| ours.split_once('\n')) {
        Some((place, message)) => (place.into(), message.into()),
        None => (here.to_string(), error),
    })
}

/// Ends the program if the cell's `main` returned an error.
#[track_caller]
pub fn after_main(returned: impl Returned) {
    if let Some((place, message)) = failure(returned) {
        eprintln!("Error: \u{1d}{place}\n{message}");
        exit(1);
    }
}

/// A test with `#[should_panic]` has the words that its panic must hold, which may be none.
#[track_caller]
pub fn test<T: Returned>(name: &str, test: fn() -> T, should_panic: Option<&str>) {
    let here = Location::caller().to_string();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(Location::to_string).unwrap_or_default();
        *PANIC.lock().unwrap() = Some((place, panic.payload_as_str().unwrap_or_default().into()));
    }));
    let ended = panic::catch_unwind(test).map_err(|_| PANIC.lock().unwrap().take());
    panic::set_hook(usual);

    let failed = match (ended.map_err(Option::unwrap_or_default), should_panic) {
        (Ok(returned), None) => failure(returned),
        (Ok(_), Some(_)) => Some((here.clone(), "It should panic, but it did not.".into())),
        (Err(panic), None) => Some(panic),
        (Err((_, message)), Some(words)) if message.contains(words) => None,
        (Err((place, message)), Some(words)) => {
            Some((place, format!("It should panic with {words:?}, but it said {message:?}.")))
        }
    };
    println!("test {name} ... {}", if failed.is_some() { "FAILED" } else { "ok" });
    if let Some((place, message)) = failed {
        *FAILURES.lock().unwrap() += &format!("\u{1d}test {name}\n{here}\n{place}\n{message}\n");
    }
}

pub fn ignore(name: &str) {
    println!("test {name} ... ignored");
}

/// Ends the program if any of the cell's tests failed.
pub fn after_tests() {
    let failures = FAILURES.lock().unwrap();
    if !failures.is_empty() {
        eprint!("{failures}");
        exit(1);
    }
}
