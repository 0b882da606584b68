//! What `serve` and `mark` share: a server for this machine alone, whose address holds a token.

mod token;

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, anyhow};
use axum::Router;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

pub(crate) use token::Token;

/// Loopback only. If the port is in use, `advice` is given a free one, and ends the message.
pub(crate) fn listen(port: u16, advice: impl Fn(u16) -> String) -> anyhow::Result<TcpListener> {
    let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            let is_free = |&port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
            let free = (port..=u16::MAX).chain(3000..port).find(is_free).unwrap_or(0);
            Err(anyhow!("port {port} is in use{}", advice(free)))
        }
        result => result.with_context(|| format!("cannot listen on port {port}")),
    }?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

/// Prints the address and its `purpose`, and serves until the user stops the program.
pub(crate) fn run(
    listener: TcpListener,
    app: Router,
    token: &Token,
    purpose: &str,
    open: bool,
) -> anyhow::Result<()> {
    let url = token.address(listener.local_addr()?);
    let app = app.layer(middleware::from_fn(only_by_local_name));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(async {
        let server = axum::serve(tokio::net::TcpListener::from_std(listener)?, app);
        writeln!(std::io::stdout(), "{url}")?;
        eprintln!("{purpose} Do not share the address.");
        eprintln!("Press Ctrl+C to stop.");
        let _opened = open.then(|| {
            token::open_in_browser(&url).inspect_err(|error| {
                eprintln!("Could not open a browser ({error}). Open the address yourself.");
            })
        });
        tokio::select! {
            result = server => result,
            result = asked_to_stop() => result,
        }
    })?)
}

/// Another site can point its own name at this machine and then read the pages.
/// Its requests still carry that name.
async fn only_by_local_name(request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let name = host.unwrap_or_default().split(':').next().unwrap_or_default();
    if name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost") {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "This server answers only as localhost or 127.0.0.1.\n")
            .into_response()
    }
}

#[cfg(unix)]
async fn asked_to_stop() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let outlives_terminal = is_under_nohup();
    let mut terminal_closed = signal(SignalKind::hangup())?;
    tokio::select! {
        result = tokio::signal::ctrl_c() => result,
        _ = terminal_closed.recv(), if !outlives_terminal => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

/// Linux lists the signals that a process was told to ignore, with the hang-up as the lowest bit.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored.is_some_and(|mask| u64::from_str_radix(mask.trim(), 16).is_ok_and(|bits| bits & 1 == 1))
}

#[cfg(windows)]
async fn asked_to_stop() -> std::io::Result<()> {
    let mut terminal_closed = tokio::signal::windows::ctrl_close()?;
    tokio::select! {
        result = tokio::signal::ctrl_c() => result,
        _ = terminal_closed.recv() => Ok(()),
    }
}
