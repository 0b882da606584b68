//! `chomp serve`, over a real socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::support::{TinyBook, chomp, run};

pub(super) struct Server {
    child: Child,
    pub address: String,
    pub token: String,
}

impl Server {
    pub(super) fn start(folder: &Path) -> Server {
        Server::start_with(folder, |serve| serve)
    }

    pub(super) fn start_with(
        folder: &Path,
        more: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Server {
        let mut command = chomp(&["serve", "--port", "0"]);
        command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let child = more(&mut command).spawn().unwrap();
        let mut server = Server { child, address: String::new(), token: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let printed = line.trim_end().strip_prefix("http://").expect("an address");
        let (address, token) = printed.split_once("/?token=").expect("a token");
        (server.address, server.token) = (address.into(), token.into());
        server
    }

    fn send(&self, request: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(600))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        BufReader::new(stream)
    }

    fn ask(&self, path: &str, host: &str) -> BufReader<TcpStream> {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"))
    }

    /// What a page sends to run code.
    pub(super) fn post_request(&self, route: &str, token: &str, job: &Value) -> String {
        let (host, body) = (&self.address, job.to_string());
        format!(
            "POST /__chomp/run{route} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             X-Chomp-Token: {token}\r\nContent-Type: application/json\r\nConnection: close\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    pub(super) fn post(&self, route: &str, token: &str, job: &Value) -> String {
        std::io::read_to_string(self.send(&self.post_request(route, token, job))).unwrap()
    }

    fn get_as(&self, path: &str, host: &str) -> String {
        let mut reply = Vec::new();
        self.ask(path, host).read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into_owned()
    }

    pub(super) fn get(&self, path: &str) -> String {
        self.get_as(path, &self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn an_empty_folder_gets_the_whole_book() {
    let empty = tempfile::tempdir().unwrap();
    let server = Server::start(empty.path());
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/").contains("chomp-board"));
    assert!(server.get("/thin.html").contains("cargo run --example thin"));
    assert!(server.get("/chomp-engine/chomp.wasm").contains("content-type: application/wasm"));
    assert_eq!(empty.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_edit_is_announced_and_a_broken_one_keeps_the_last_good_book() {
    let book = TinyBook::new("First");
    let server = Server::start(book.root());
    let lines = server.ask("/__chomp/editions", &server.address).lines().map(Result::unwrap);
    let mut news = lines.filter(|line| line.starts_with("data:"));
    assert!(news.next().unwrap().contains(r#""error":null"#));

    book.write("Broken\n`chomp:nothing`");
    news.find(|line| line.contains("one.md:2")).unwrap();
    assert!(server.get("/one.html").contains("<p>First</p>"));

    book.write("Mended");
    news.find(|_| server.get("/one.html").contains("<p>Mended</p>")).unwrap();
}

#[test]
fn every_file_that_the_book_is_made_from_is_watched() {
    let book = TinyBook::new("{{#include ../../notes/a.md}}\n\n```chomp-exercises\n```");
    book.add("notes/a.md", "Start");
    let server = Server::start(book.root());
    let lines = server.ask("/__chomp/editions", &server.address).lines().map(Result::unwrap);
    let mut news = lines.filter(|line| line.starts_with("data:"));
    let mut wait_for = |text: &str, is_there: bool| {
        news.find(|_| server.get("/one.html").contains(text) == is_there).unwrap();
    };
    let exercise = |title: &str| {
        let yaml = format!("{{ id: a, kind: bite, position: 2x3, title: {title} }}");
        book.add("book/exercises/one/a.yaml", &yaml);
    };

    // A folder that was not there at first, that goes, and that comes back.
    for title in ["Arrived", "Returned"] {
        exercise(title);
        wait_for(title, true);
        exercise("Edited");
        wait_for("Edited", true);
        std::fs::remove_dir_all(book.root().join("book/exercises")).unwrap();
        wait_for("Edited", false);
    }
    book.add("far/b.md", "Nested");
    book.add("notes/a.md", "{{#include ../far/b.md}}");
    wait_for("Nested", true);
    book.add("far/b.md", "Changed");
    wait_for("Changed", true);
}

#[test]
fn a_rebuild_gives_what_a_first_build_would() {
    let book = TinyBook::new("First");
    let summary = |lines: &str| format!("# Summary\n\n{lines}- [One](one.md)\n- [Two](two.md)\n");
    let yaml = |id: &str, more: &str| format!("{{ id: {id}, kind: bite, position: 2x3, {more} }}");
    let svg = |size: u8| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}"/>"#);
    let borrow = "```chomp-exercise\nid: a\n```\n\n";
    let two = format!("{borrow}[Chapter 9](one.md), [chapter 9](spare.md)\n\n");
    book.add("book/chapters/SUMMARY.md", &summary(""));
    book.add("book/chapters/two.md", &(two + "```chomp-board\nposition: 2x3\n```"));
    book.add("book/chapters/spare.md", "# Spare");
    book.add("book/exercises/one/a.yaml", &yaml("a", "title: Plain"));
    book.add("far/dot.svg", &svg(1));

    let page = |server: &Server| {
        let page = server.get("/two.html");
        page[page.find("<main>").unwrap()..page.find("</main>").unwrap()].to_owned()
    };
    let server = Server::start(book.root());
    let lines = server.ask("/__chomp/editions", &server.address).lines().map(Result::unwrap);
    let mut news = lines.filter(|line| line.starts_with("data:"));
    // None of these touches the page's own file, and each changes the page.
    let mut check = |edit: &dyn Fn()| {
        let before = page(&server);
        edit();
        let wanted = page(&Server::start(book.root()));
        assert_ne!(before, wanted);
        news.find(|_| page(&server) == wanted).unwrap();
    };
    check(&|| book.write(&borrow.repeat(2)));
    check(&|| book.add("book/chapters/spare.md", "# Other"));
    check(&|| book.add("book/chapters/SUMMARY.md", &summary("- [Spare](spare.md)\n")));
    check(&|| book.configure("poison = \"bottom-left\""));
    let pictured = yaml("a", "title: Pictured, prompt: '![A dot](../../../far/dot.svg)'");
    check(&|| book.add("book/exercises/one/a.yaml", &pictured));
    check(&|| {
        book.add("far/dot.svg", &svg(2));
        book.write(&(borrow.repeat(2) + "An edit."));
    });
}

#[test]
fn only_the_site_is_served_and_only_by_a_local_name() {
    let book = TinyBook::new("Text");
    let server = Server::start(book.root());
    let missing = server.get("/no/such/page.html");
    assert!(missing.starts_with("HTTP/1.1 404") && missing.contains(r#"<base href="/">"#));
    assert!(server.get("/../book.toml").starts_with("HTTP/1.1 404"));
    assert!(server.get_as("/", "localhost").starts_with("HTTP/1.1 200"));
    for host in ["elsewhere.example", "localhost.elsewhere.example"] {
        assert!(server.get_as("/", host).starts_with("HTTP/1.1 403"));
    }
}

#[test]
fn a_busy_port_is_named_with_another_to_keep_to() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let said = run(&mut chomp(&["serve", "--port", &port]));
    assert!(said.status == 1 && said.err.contains(&format!("port {port} is in use")), "{said:?}");
    let advised: u16 =
        said.err.split(['`', ' ']).filter_map(|word| word.parse().ok()).next_back().unwrap();
    assert!(advised > port.parse().unwrap() && said.err.contains("every time"), "{said:?}");
}
