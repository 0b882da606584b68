//! Who can run code under `chomp serve`, and what that code can reach.

#[cfg(unix)]
use std::fs;

use serde_json::{Value, json};

use super::serving::Server;
use crate::support::TinyBook;

fn notebook(code: &str) -> Value {
    json!({ "cells": [{ "kind": "rust", "text": code }] })
}

#[test]
fn the_token_is_in_no_reply_and_only_it_runs_code() {
    let book = TinyBook::new("Text");
    book.add("mine.txt", "my own");
    let server = Server::start_with(book.root(), |serve| serve.arg("--no-sandbox"));
    let token = &server.token;
    for path in ["/", "/one.html", "/missing.html", &format!("/?token={token}")] {
        let reply = server.get(path);
        assert!(!reply.contains(&token[32..]) && !reply.contains("set-cookie"), "{path}");
        assert_eq!(reply.contains("data-token-is-right=true"), path.contains("token"));
    }
    assert!(server.get("/?token=old").contains("data-token-is-right=false"));

    let code = notebook(r#"print!("{}", std::fs::read_to_string("mine.txt")?);"#);
    for wrong in ["", &token[..32], &Server::start(book.root()).token] {
        assert!(server.post("/notebook", wrong, &code).starts_with("HTTP/1.1 403"));
    }
    assert!(server.post("/notebook", token, &code).contains(r#""outputs":["my own"]"#));
}

#[test]
#[ignore = "needs Linux with bubblewrap"]
fn the_sandbox_is_the_default_and_its_errors_say_how_to_leave_it() {
    let book = TinyBook::new("Text");
    book.add("mine.txt", "my own");
    let server = Server::start(book.root());
    assert!(server.get("/").contains(r#"data-sandbox="true""#));
    let run = |route, body: Value| server.post(route, &server.token, &body);
    assert!(run("/notebook", notebook("print!(\"ran\");")).contains(r#""outputs":["ran"]"#));
    assert!(!run("/notebook", notebook("panic!();")).contains("sandbox"));

    let (file, port) = (book.root().join("mine.txt"), &server.address);
    for reply in [
        run("/notebook", notebook(&format!("print!(\"{{:?}}\", std::fs::read({file:?})?);"))),
        run("/notebook", notebook("std::fs::write(\"results.csv\", \"\").unwrap();")),
        run("/notebook", notebook(&format!("std::net::TcpStream::connect({port:?})?;"))),
        run("", json!({ "code": format!("fn main() {{ print!(include_str!({file:?})); }}") })),
    ] {
        assert!(reply.contains("`chomp run`") && reply.contains("--no-sandbox"), "{reply}");
    }
}

#[cfg(unix)]
fn script(book: &TinyBook, name: &str, lines: &str) -> std::path::PathBuf {
    book.add(name, &format!("#!/bin/sh\n{lines}\n"));
    let file = book.root().join(name);
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    file
}

#[cfg(target_os = "linux")]
#[test]
fn where_apparmor_stops_the_sandbox_the_remedy_is_named() {
    let book = TinyBook::new("Text");
    script(&book, "bin/bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
    let log = book.root().join("log");
    let server = Server::start_with(book.root(), |serve| {
        serve.env("PATH", book.root().join("bin")).stderr(fs::File::create(&log).unwrap())
    });
    assert!(server.get("/").contains(r#"data-sandbox="false""#));
    let said = fs::read_to_string(log).unwrap();
    assert!(said.contains("can use your files") && said.contains("apparmor_parser"), "{said}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs root"]
fn nobody_cannot_find_the_token_or_run_code() {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let (book, temporary) = (TinyBook::new("Text"), tempfile::tempdir().unwrap());
    let browser = script(&book, "browser", "echo \"$@\" > opened");
    let opened = book.root().join("opened");
    assert!(Command::new("mkfifo").arg(&opened).status().unwrap().success());
    let server = Server::start_with(book.root(), |serve| {
        serve.arg("--open").env("BROWSER", browser).env("TMPDIR", temporary.path())
    });
    let opened = fs::read_to_string(opened).unwrap();
    assert!(!opened.contains(&server.token));
    assert!(fs::read_to_string(opened.trim()).unwrap().contains(&server.token));

    let as_nobody = |script: &str, argument: &str| {
        let mut bash = Command::new("bash");
        bash.args(["-c", script, &server.address.replace(':', "/"), argument]);
        let said = bash.uid(65_534).gid(65_534).current_dir(temporary.path()).output().unwrap();
        String::from_utf8_lossy(&said.stdout).into_owned()
    };
    let send =
        |request: &str| as_nobody(r#"exec 3<>/dev/tcp/$0; printf %s "$1" >&3; cat <&3"#, request);
    let page = send("GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    assert!(page.contains("<p>Text</p>") && !page.contains(&server.token));
    let job = server.post_request("/notebook", "", &notebook(""));
    assert!(send(&job).starts_with("HTTP/1.1 403"));

    assert!(as_nobody("ls", "").contains("chomp-"), "the server's folders are here");
    assert_eq!(as_nobody(r#"find . -mindepth 2; cat "$1""#, opened.trim()), "");
}
