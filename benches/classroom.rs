//! Assigning, grading and marking with the real command: `cargo bench --bench classroom`.
//!
//! The aim is 5 seconds for 300 students, and no more than ten times as long for 3,000. With
//! 3,000, the marking page should open in 2 seconds, and save a mark and show the next in 100 ms.

mod class;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, ensure};
use chomp_course::Course;
use chomp_exercises::Library;
use serde_json::{Value, json};

const WITH_A_PROOF: &str = "three-proofs";
const ASSIGNMENTS: [&str; 2] = ["first-lesson", WITH_A_PROOF];
const CLASSES: [usize; 2] = [300, 3000];

fn main() -> anyhow::Result<()> {
    let (library, mut out) = (library()?, io::stdout());
    let mut marking = Vec::new();
    writeln!(out, "assignment    students  assign   grade   total   ratio")?;
    for assignment in ASSIGNMENTS {
        let mut smallest = None;
        for students in CLASSES {
            let scratch = tempfile::tempdir()?;
            let times = run(scratch.path(), assignment, students, &library)?;
            let [assign, grade] = times.map(|time| time.as_secs_f64());
            if assignment == WITH_A_PROOF {
                marking.push((students, mark(scratch.path(), students)?));
            }
            let total = assign + grade;
            let ratio = total / *smallest.get_or_insert(total);
            writeln!(
                out,
                "{assignment:<13} {students:>8} {assign:>6.2}s {grade:>6.2}s {total:>6.2}s {ratio:>6.1}x"
            )?;
        }
    }
    writeln!(out, "\nmarking  students    open  mark and next: median  slowest  rescore   finish")?;
    for (students, times) in marking {
        let [open, median, slowest, rescore, finish] = times.map(|time| time.as_secs_f64() * 1e3);
        writeln!(
            out,
            "{students:>17} {open:>5.0}ms {median:>20.1}ms {slowest:>6.1}ms {rescore:>6.1}ms {finish:>6.0}ms"
        )?;
    }
    Ok(())
}

fn library() -> anyhow::Result<Library> {
    let course = Course::at(env!("CARGO_MANIFEST_DIR").as_ref())?.context("found no course")?;
    let (library, faults) = course.exercises();
    Ok(faults.or(library)?)
}

fn run(
    folder: &Path,
    assignment: &str,
    students: usize,
    library: &Library,
) -> anyhow::Result<[Duration; 2]> {
    fs::write(folder.join("roster.csv"), class::roster(students))?;
    let (assign, _) = chomp(folder, &format!("assign {assignment} --roster roster.csv --out out"))?;

    class::hand_in(folder, students, library.exercises())?;
    let (grade, said) = chomp(
        folder,
        &format!("grade {assignment} --roster roster.csv --submissions in --out out"),
    )?;
    ensure!(
        said.contains(&format!("work from {students} of {students}")),
        "not all were graded: {said}"
    );
    Ok([assign, grade])
}

/// Marks every proof as the page does. Opening is timed from the start of the program, once with
/// no marks and once with all, and the longer counts.
fn mark(folder: &Path, students: usize) -> anyhow::Result<[Duration; 5]> {
    let (mut server, first) = timed(|| Server::start(folder))?;
    let mut times = Vec::new();
    for student in 0..students {
        let comment = format!("Say why $n > {}$ matters.", student % 50);
        let mark = || {
            server.ask(json!({ "action": "tick", "line": student % 3, "value": "true" }))?;
            server.ask(json!({ "action": "comment", "value": comment }))?;
            server.ask(json!({ "action": "onward" }))
        };
        times.push(timed(mark)?.1);
    }
    times.sort();
    drop(server);
    let (mut server, again) = timed(|| Server::start(folder))?;
    let (_, rescore) =
        timed(|| server.ask(json!({ "action": "points", "line": 0, "value": "2" })))?;
    let (page, finish) = timed(|| server.ask(json!({ "action": "finish" })))?;
    ensure!(page.contains("are saved") && !page.contains("Not marked yet"), "not all were marked");
    Ok([first.max(again), times[students / 2], times[students - 1], rescore, finish])
}

fn timed<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<(T, Duration)> {
    let started = Instant::now();
    Ok((work()?, started.elapsed()))
}

/// `chomp mark`, with a page open.
struct Server {
    child: Child,
    host: String,
    token: String,
    /// The answer on the page.
    at: String,
}

impl Server {
    fn start(folder: &Path) -> anyhow::Result<Server> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chomp"));
        command.args(["mark", "out"]).current_dir(folder);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        let address = line.trim().trim_start_matches("http://").split_once("/?token=");
        let (host, token) = address.context("no address")?;
        let mut server =
            Server { child, host: host.into(), token: token.into(), at: String::new() };
        server.send("GET /", "")?;
        server.send("GET /mark.js", "")?;
        server.ask(json!({ "action": "show" })).map(|_| server)
    }

    fn ask(&mut self, mut request: Value) -> anyhow::Result<String> {
        request["at"] = json!(self.at);
        let page = self.send("POST /do", &request.to_string())?;
        self.at = page
            .split("data-at=\"")
            .nth(1)
            .and_then(|rest| rest.split('"').next())
            .context("no answer")?
            .into();
        Ok(page)
    }

    fn send(&self, route: &str, body: &str) -> anyhow::Result<String> {
        let (Server { host, token, .. }, length) = (self, body.len());
        let request = format!(
            "{route} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nX-Chomp-Token: {token}\r\n\
             Content-Type: application/json\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        let mut stream = TcpStream::connect(host)?;
        stream.write_all(request.as_bytes())?;
        let reply = io::read_to_string(stream)?;
        ensure!(reply.starts_with("HTTP/1.1 200"), "{route}: {reply}");
        Ok(reply)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn chomp(folder: &Path, line: &str) -> anyhow::Result<(Duration, String)> {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_chomp"))
        .args(line.split(' '))
        .current_dir(folder)
        .output()?;
    let warnings = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && warnings.is_empty(), "chomp {line}: {warnings}");
    Ok((started.elapsed(), String::from_utf8(output.stdout)?))
}
