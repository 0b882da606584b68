//! Doing a job on the Rust Playground, where there is no compiler at hand.
//!
//! These are the bodies of its `POST /execute`, as `ui/src/public_http_api.rs` in
//! `rust-lang/rust-playground` defines them. The page does the sending.

use serde::{Deserialize, Serialize};

use crate::program::{IMPORT, MAX_CODE, Program};
use crate::ran::points_at_code;
use crate::{Ending, Job, Ran, Verdict};

/// How long the Playground lets a job take, compiling included.
const SECONDS: u64 = 10;

/// What is sent.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PlaygroundRequest"))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    channel: &'static str,
    mode: &'static str,
    edition: &'static str,
    crate_type: &'static str,
    tests: bool,
    code: String,
}

/// What comes back: a run, or only an `error`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PlaygroundReply"))]
#[serde(default)]
pub struct Reply {
    success: bool,
    stdout: String,
    stderr: String,
    error: Option<String>,
    /// Such as `Exited with signal 9 (SIGKILL): kill program`.
    #[serde(rename = "exitDetail")]
    exit_detail: String,
}

/// The Playground takes one file and no arguments. The reader's lines come first, so that they
/// keep their numbers; then each library as a module, with the arguments written in.
pub fn request(job: &Job) -> Result<Request, String> {
    if job.code.len() > MAX_CODE {
        return Err(format!("the program {}", Ending::TooLong.in_words()));
    }
    Ok(request_for(job.program()?, &job.args))
}

/// The same for any program.
pub fn request_for(program: Program, args: &[String]) -> Request {
    let words = [&["main".to_owned()], args].concat();
    let args = format!("{words:?}.into_iter().map(std::ffi::OsString::from)");
    let code = program.in_one_file(&args);
    Request {
        channel: "stable",
        // Only this mode checks overflow and `debug_assert!`, as the local runner does.
        mode: "debug",
        edition: "2024",
        crate_type: "bin",
        tests: false,
        code,
    }
}

/// Fails where the Playground itself did.
pub fn verdict(job: &Job, reply: Reply) -> Result<Verdict, String> {
    job.verdict(ran(reply)?)
}

/// What the reply says of the program. A time-out says nothing of it, and so is an error.
pub fn ran(reply: Reply) -> Result<Ran, String> {
    let Reply { success, stdout: output, stderr, error, exit_detail } = reply;
    let is_killed = exit_detail.contains("SIGKILL");
    let stderr = stderr.replace("src/main.rs", "main.rs").replace(IMPORT, "");
    // Cargo and the program share the stream, and cargo's last line says what it runs.
    let (ending, errors) = match (error, stderr.split_once("     Running `")) {
        (Some(why), _) if why.contains("timed out") => {
            return Err(format!(
                "the Rust Playground gave up after its {SECONDS} seconds, which include waiting \
                 and compiling. It may only be busy, so try again. If this happens every time, \
                 look for an endless loop, or run the code under `chomp serve`"
            ));
        }
        (Some(why), _) if why.contains("bytes of output") => (Ending::TooMuchOutput, ""),
        (Some(why), _) => return Err(format!("the Rust Playground failed: {why}")),
        (None, _) if is_killed => (Ending::Killed, ""),
        (None, None) if stderr.contains("(signal: 9, SIGKILL") => (Ending::TooHardToCompile, ""),
        (None, Some((_, rest))) => {
            let errors = rest.split_once('\n').map_or("", |(_, errors)| errors);
            (if success { Ending::Finished } else { Ending::of_failure(errors) }, errors)
        }
        (None, None) => match stderr.find("\nerror") {
            Some(start) if points_at_code(&stderr) => (Ending::DidNotCompile, &stderr[start..]),
            Some(start) => {
                let why = stderr[start..].trim().lines().next().unwrap_or_default();
                return Err(format!("the Rust Playground failed: {why}"));
            }
            None => return Err("the Rust Playground's reply was not understood".into()),
        },
    };
    Ok(Ran { ending, output, errors: errors.to_owned() })
}
