//! The route by which a page runs a reader's edited code, or a notebook, under `chomp serve`.
//!
//! It executes what it is sent, so it answers only the person who started the server.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use axum::extract::{DefaultBodyLimit, Request, State, rejection::JsonRejection};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing::post};
use chomp_notebook::{Notebook, Run};
use chomp_runner::{Confinement, Job, Runner, Verdict, sandbox_problem};
use tokio::sync::Semaphore;

use crate::server::Token;

const PATH: &str = "/__chomp/run";

/// The most runs at one time. Others wait their turn.
const MAX_RUNS: usize = 2;

/// The largest request, in bytes. The runner has a lower limit of its own on the code.
const MAX_BODY: usize = 1_000_000;

pub(super) struct Endpoint {
    pub token: Token,
    is_sandboxed: bool,
    /// Set once Rust has been found, which may be after the reader has installed it.
    runner: OnceLock<Runner>,
    turns: Arc<Semaphore>,
}

impl Endpoint {
    /// Uses the sandbox wherever that starts, and starts compiling what cells need.
    pub(super) fn start(token: Token, no_sandbox: bool) -> Arc<Endpoint> {
        let problem = if no_sandbox { None } else { sandbox_problem() };
        if let Some(why) = &problem {
            eprintln!(
                "Code that you run from the book can use your files and the network, because {why}"
            );
        }
        let is_sandboxed = !no_sandbox && problem.is_none();
        let turns = Arc::new(Semaphore::new(MAX_RUNS));
        let endpoint = Arc::new(Endpoint { token, is_sandboxed, runner: OnceLock::new(), turns });
        let early = endpoint.clone();
        // A fault here comes back at the first run, where the reader sees it.
        std::thread::spawn(move || early.runner().and_then(chomp_notebook::warm_up));
        endpoint
    }

    pub(super) fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route(PATH, post(job))
            .route(&format!("{PATH}/notebook"), post(notebook))
            .route_layer(middleware::from_fn_with_state(self.clone(), guard))
            .layer(DefaultBodyLimit::max(MAX_BODY))
            .with_state(self)
    }

    /// Tells a page of the routes. A page without it knows that there is no runner.
    pub(super) fn meta(&self) -> String {
        let sandbox = self.is_sandboxed;
        format!(r#"<meta name="chomp-runner" content="{PATH}" data-sandbox="{sandbox}">"#)
    }

    fn runner(&self) -> io::Result<&Runner> {
        if let Some(runner) = self.runner.get() {
            return Ok(runner);
        }
        let runner = match self.is_sandboxed {
            true => Runner::new(Confinement::Sandbox)?,
            false => Runner::working_in(Path::new("."))?,
        };
        Ok(self.runner.get_or_init(|| runner))
    }

    /// Adds to the advice on a failure whose words tell of something that the sandbox withholds.
    fn explain_sandbox(&self, words: [&str; 2], advice: &mut String) {
        const SIGNS: [&str; 5] =
            ["os error", "Os {", "lookup address", "environment variable", "NotPresent"];
        if self.is_sandboxed && SIGNS.iter().any(|sign| words.concat().contains(sign)) {
            *advice = format!(
                "{advice} The code ran in a sandbox, which hides your files and the network. If you \
                 trust the code, run its notebook with `chomp run`, or start the server with \
                 `chomp serve --no-sandbox`."
            )
            .trim_start()
            .to_owned();
        }
    }
}

/// A refusal is plain text.
type Refusal = (StatusCode, String);

async fn guard(State(endpoint): State<Arc<Endpoint>>, request: Request, next: Next) -> Response {
    match endpoint.token.admit(request.headers(), "running code", "chomp serve") {
        Ok(()) => next.run(request).await,
        Err(why) => (StatusCode::FORBIDDEN, why).into_response(),
    }
}

/// Ends the run when the page hangs up, as it does on Stop, or when the server shuts down.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

type Body<T> = Result<Json<T>, JsonRejection>;

async fn job(State(at): State<Arc<Endpoint>>, body: Body<Job>) -> Result<Json<Verdict>, Refusal> {
    let job = read(body)?;
    let mut verdict = in_turn(at.clone(), move |runner, stop| runner.run(&job, stop)).await?;
    if !verdict.passed {
        at.explain_sandbox([&verdict.headline, &verdict.detail], &mut verdict.advice);
    }
    Ok(Json(verdict))
}

async fn notebook(
    State(at): State<Arc<Endpoint>>,
    body: Body<Notebook>,
) -> Result<Json<Run>, Refusal> {
    let notebook = read(body)?;
    notebook.check().map_err(|why| (StatusCode::PAYLOAD_TOO_LARGE, why))?;
    let mut run = in_turn(at.clone(), move |runner, stop| notebook.run(runner, stop)).await?;
    for problem in &mut run.problems {
        at.explain_sandbox([&problem.headline, &problem.detail], &mut problem.advice);
    }
    Ok(Json(run))
}

fn read<T>(body: Body<T>) -> Result<T, Refusal> {
    body.map(|Json(value)| value).map_err(|why| match why.status() {
        StatusCode::PAYLOAD_TOO_LARGE => (why.status(), "the code is far too long to run".into()),
        status => (status, why.body_text()),
    })
}

async fn in_turn<T: Send + 'static>(
    endpoint: Arc<Endpoint>,
    work: impl FnOnce(&Runner, &AtomicBool) -> io::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    let turn = endpoint.turns.clone().acquire_owned().await;
    let stopper = StopOnDrop::default();
    let stop = stopper.0.clone();
    let done = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        endpoint.runner().and_then(|runner| work(runner, &stop)).map_err(|why| why.to_string())
    });
    let verdict = done.await.unwrap_or_else(|why| Err(why.to_string()));
    verdict.map_err(|why| (StatusCode::INTERNAL_SERVER_ERROR, why))
}
