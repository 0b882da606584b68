// A teacher's whole job, with the archives for Linux and for Windows: first with no Rust, and then with it.
// Every command must print the same on both, and leave the same files.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { until } from "../browser/support/boards.mjs";
import { serve } from "../browser/support/command.mjs";
import { ROOT } from "../browser/support/site.mjs";
import { linux, packArchives, windows } from "./computers.mjs";

const archives = packArchives();
const computers = [linux(archives), windows(archives)];
const [onLinux, onWindows] = computers;

const COURSE = "Théorie des jeux";
const WEEK = "classe/semaine n°1";
const fixture = (name) => join(ROOT, "tests/fixtures", name);

const at = (computer, name) => join(computer.documents, COURSE, name);
const read = (computer, name) => readFileSync(at(computer, name), "utf8");

function write(name, contents) {
  for (const computer of computers) {
    mkdirSync(dirname(at(computer, name)), { recursive: true });
    writeFileSync(at(computer, name), typeof contents === "function" ? contents(read(computer, name)) : contents);
  }
}

/** Each entry is a name in the zip, and the file to store under it. */
function zip(file, entries) {
  const script = `import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as made:
    for name, file in json.load(sys.stdin): made.write(file, name)`;
  execFileSync("python3", ["-c", script, file], { input: JSON.stringify(entries) });
}

/** Leaves out what may differ: where the teacher's folder is, the slant of a path, and the time. */
function plain(computer, text) {
  const top = [JSON.stringify(computer.shownAs).slice(1, -1), computer.shownAs];
  return top
    .reduce((text, folder) => text.replaceAll(folder, "TOP"), text)
    .replace(/\\+/g, "/")
    .replace(/\d{4}-\d\d-\d\d[T ]\d\d[\d:.-]*/g, "TIME");
}

/** Returns all that the command printed. A word in double quotes may hold spaces. */
function runOn(computer, line, { status = 0, cwd = ".", input = "" } = {}) {
  const typed = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  const [program, ...args] = [...computer.through, computer.bin, ...typed];
  const said = spawnSync(program, args, {
    cwd: at(computer, cwd),
    env: computer.env,
    input,
    encoding: "utf8",
    timeout: 600_000,
  });
  assert.equal(said.status, status, `${computer.shownAs}: chomp ${line}\n${said.error ?? said.stdout + said.stderr}`);
  return plain(computer, said.stdout + said.stderr);
}

function run(line, options) {
  const [wanted, got] = computers.map((computer) => runOn(computer, line, options));
  assert.equal(got, wanted);
  return got;
}

/** With `exactly`, not a byte may differ. */
function assertSameFiles(folder, { exactly = false } = {}) {
  const files = (computer) =>
    readdirSync(at(computer, folder), { recursive: true })
      .map((name) => join(folder, name))
      .filter((name) => statSync(at(computer, name)).isFile())
      .sort();
  assert.deepEqual(files(onWindows), files(onLinux));
  assert.notDeepEqual(files(onLinux), []);
  const differs = (name) => {
    const [wanted, got] = computers.map((computer) => readFileSync(at(computer, name)));
    return !got.equals(wanted) && (exactly || plain(onWindows, String(got)) !== plain(onLinux, String(wanted)));
  };
  assert.deepEqual(files(onLinux).filter(differs), []);
}

async function start(t, computer, command, ...args) {
  const { through, bin, env } = computer;
  const server = await serve({ through, bin, command, args, cwd: at(computer, "."), base: env });
  t.after(server.stop);
  const post = (path, body) => {
    const headers = { "content-type": "application/json", origin: new URL(server.url).origin };
    headers["x-chomp-token"] = server.token;
    return fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  };
  return { post: (...request) => post(...request).then((reply) => reply.text()), ...server };
}

test("the terminal game and the solver", () => {
  assert.match(run("2 2", { cwd: "..", input: "b2\r\nb1\r\n" }), /You win/);
  assert.match(run("solve 8x10", { cwd: ".." }), /i4.*f5/s);
});

test("a closed pipe is a quiet exit", () => {
  for (const { through, bin, env } of computers) {
    const script = '"$@" positions 12 12 | /usr/bin/head -1; exit "${PIPESTATUS[0]}"';
    const said = spawnSync("/bin/bash", ["-c", script, "bash", ...through, bin], { env, encoding: "utf8" });
    assert.deepEqual([said.status, said.stdout, said.stderr], [0, "1\n", ""]);
  }
});

test("new", () => {
  run(`new "${COURSE}"`, { cwd: ".." });
  write("book.toml", (text) => text.replace(/^id = .*/m, 'id = "sample"'));
  assertSameFiles(".", { exactly: true });
});

test("build, with a chapter in a folder, and with the line ends that git gives files on Windows", () => {
  write("book/chapters/unité 2/été.md", "# Été\n\nSee [thin boards](../thin.md).\n\n![A dot](<un point.svg>)\n");
  write("book/chapters/unité 2/un point.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
  write("book/chapters/SUMMARY.md", (text) => text.replace("(thin.md)", "$&\n- [Été](<unité 2/été.md>)"));
  for (const name of readdirSync(at(onWindows, "."), { recursive: true })) {
    if (!/\.(md|rs|yaml|toml)$/.test(name)) continue;
    writeFileSync(at(onWindows, name), read(onWindows, name).replaceAll("\n", "\r\n"));
  }
  run('build --out "le site"');
  assertSameFiles("le site", { exactly: true });
  assert.match(read(onWindows, "le site/unité 2/été.html"), /href="..\/thin.html"/);
});

test("serve shows an edit, and running code says what to install", async (t) => {
  const servers = await Promise.all(computers.map((computer) => start(t, computer, "serve")));
  const page = (server) => fetch(`${server.url}unité 2/été.html`).then((reply) => reply.text());
  for (const server of servers) assert.match(await page(server), /thin boards/);
  write("book/chapters/unité 2/été.md", (text) => `${text}\nAn edit.\n`);
  for (const [index, server] of servers.entries()) {
    await until(() => page(server), /An edit\./);
    const said = await server.post("__chomp/run", { code: "fn main() {}", args: [] });
    assert.match(said, /rustup\.rs/);
    assert.match(said, computers[index].linker);
  }
});

const ASSIGNMENT = `"devoir à rendre.yaml" --out "${WEEK}"`;

test("assign, to students whose names Windows forbids in a file's name", () => {
  write("devoir à rendre.yaml", readFileSync(fixture("classroom/assignment-v1.yaml")));
  write("own-exercises.yaml", readFileSync(fixture("classroom/own-exercises.yaml")));
  write("élèves.csv", 'Name,ID\r\nZoë Sample,00042\r\n"Pat ""P?"" <Sample>.",a:b|c*\r\nNul,aux\r\n');
  run('lint "devoir à rendre.yaml"');
  run(`assign ${ASSIGNMENT} --roster élèves.csv`);
  assert.deepEqual(readdirSync(at(onWindows, WEEK)), readdirSync(at(onLinux, WEEK)));
  assertSameFiles(WEEK);
});

test("grade, from a zip with such names", () => {
  const answers = ["aux/réponses: 1?.json", fixture("classroom/answers-v1.json")];
  for (const computer of computers) zip(at(computer, "reçus.zip"), [answers]);
  run(`grade ${ASSIGNMENT} --submissions reçus.zip`);
  assert.match(read(onWindows, `${WEEK}/scores.csv`), /00042,Zoë Sample,12\.5,/);
  assertSameFiles(WEEK);
});

test("mark", async (t) => {
  for (const computer of computers) {
    const server = await start(t, computer, "mark", WEEK);
    let page = await server.post("do", {});
    assert.match(page, /somebody must eat the poison/);
    for (const request of [
      { action: "tick", line: 0, value: "true" },
      { action: "finish", value: "" },
    ]) {
      page = await server.post("do", { at: page.match(/data-at="(.*?)"/)[1], ...request });
    }
    assert.match(read(computer, `${WEEK}/scores.csv`), /00042,Zoë Sample,17,/);
    await server.stop();
  }
  run(`grade ${ASSIGNMENT}`);
  assertSameFiles(WEEK);
});

test("a course and its class folder move from Windows to Linux", () => {
  const copy = join(onLinux.documents, "copie");
  cpSync(at(onWindows, "."), copy, { recursive: true });
  runOn(onLinux, `grade ${ASSIGNMENT}`, { cwd: "../copie" });
  assert.equal(readFileSync(join(copy, WEEK, "scores.csv"), "utf8"), read(onLinux, `${WEEK}/scores.csv`));
});

test("export", () => {
  for (const format of ["qti", "moodle", "scorm"]) {
    run(`export "devoir à rendre.yaml" --format ${format} --out "exportés/${format} 1"`);
  }
  assertSameFiles("exportés", { exactly: true });
  runOn(onWindows, 'export "devoir à rendre.yaml" --format gradescope --out gradescope.zip');
  const listing = execFileSync("unzip", ["-Z", at(onWindows, "gradescope.zip")], { encoding: "utf8" });
  assert.match(listing, /^-rwxr-xr-x .* setup\.sh$/m);
  assert.match(listing, / chomp\/crates\/chomp-core\/src\/lib\.rs$/m);
  assert.match(run("export first-lesson --format qti --out book/chapters/a.zip", { status: 2 }), /in TOP\/Théorie/);
});

test("update, of a course that an earlier release wrote", () => {
  const cwd = "../Cours de l'an passé";
  for (const computer of computers) {
    mkdirSync(at(computer, cwd));
    execFileSync("tar", ["xzf", fixture("bbd703c/course.tar.gz")], { cwd: at(computer, cwd) });
  }
  write(`${cwd}/book/chapters/hex.md`, (text) => `${text}\nA note of mine.\n`);
  assert.match(run("update --yes", { cwd, status: 1 }), /book\/chapters\/hex\.md/);
  assert.match(read(onWindows, `${cwd}/book/chapters/hex.md`), /A note of mine/);
  assert.equal(read(onWindows, `${cwd}/book/chapters/guessing.md`), read(onLinux, "book/chapters/guessing.md"));
  for (const computer of computers) {
    const settings = at(computer, `${cwd}/book.toml`);
    writeFileSync(settings, readFileSync(settings, "utf8").replace(/^id = .*/m, ""));
  }
  assertSameFiles(cwd);
});

test("update merges an edited chapter, and takes no other line ends for an edit", () => {
  const [name, old] = ["book/chapters/hex.md", "An old line.\n"];
  const current = read(onLinux, name);
  write(".chomp/edition.json", (json) => {
    const edition = JSON.parse(json);
    edition.files[name] = {
      text: old + current,
      sha256: createHash("sha256")
        .update(old + current)
        .digest("hex"),
    };
    return JSON.stringify(edition);
  });
  const ends = (computer, text) => (computer === onWindows ? text.replaceAll("\n", "\r\n") : text);
  for (const computer of computers) writeFileSync(at(computer, name), ends(computer, `${old}${current}\nMine.\n`));
  run("update");
  for (const computer of computers) assert.equal(read(computer, name), ends(computer, `${current}\nMine.\n`));
});

test("a tournament of programs that are compiled already", async () => {
  for (const computer of computers) {
    computer.compilePlayer(at(computer, "Zoë Sample.exe"));
    const names = ["Pat/player.exe", "Sam/Lab 1: bot.exe"].map((name) => [name, at(computer, "Zoë Sample.exe")]);
    zip(at(computer, "joueurs.zip"), [
      ...names,
      ["Pat/why?.txt", join(ROOT, "LICENSE")],
      ["Pat/aux.txt", join(ROOT, "LICENSE")],
    ]);
  }
  const line = "tournament joueurs.zip perfect --board 2x2 --time 20 --out tournoi";
  runOn(onLinux, line);
  assert.match(runOn(onWindows, line, { status: 1 }), /no sandbox.*--no-sandbox/s);
  runOn(onWindows, `${line} --no-sandbox`);
  assertSameFiles("tournoi");
  assert.match(read(onWindows, "tournoi/standings.csv"), /Pat,.*,100,\r\n.*Sam,.*,100,\r\n/s);
  assert.match(run('2 2 --against "Zoë Sample.exe" --second', { input: "b1\n" }), /You lose/);
  assert.match(onWindows.processes(), /services\.exe/);
  await until(() => onWindows.processes().match(/player|bot|Sample/), null);
});

test("each command that compiles says what to install", () => {
  write("notes.md", '```rust\nprintln!("Hello");\n```\n');
  write("mine.rs", "fn main() {}");
  write("examples/thin.rs", (text) => `${text}\n// Edited.\n`);
  for (const computer of computers) {
    for (const line of [
      "check rust-mirror --answer",
      "run notes.md",
      "2 2 --against mine.rs",
      "tournament mine.rs random --no-sandbox --out rust",
      `grade ${ASSIGNMENT} --run-rust --no-sandbox`,
      "build --out edited",
    ]) {
      const said = runOn(computer, line, { status: 1 });
      assert.match(said, /rustup\.rs/, line);
      assert.match(said, computer.linker, line);
    }
  }
});

test("with Rust and no linker, it says which linker to install", () => {
  for (const computer of computers) {
    computer.installRust();
    const said = runOn(computer, "check rust-mirror --answer", { status: 1 });
    assert.match(said, /linker is missing/);
    assert.match(said, computer.linker);
    computer.installLinker();
  }
});

test("a learner checks an exercise, and runs a notebook that needs 3 MB of stack", () => {
  assert.match(run("check rust-mirror --answer"), /^Passed/);
  const cells = [
    `use std::hint::black_box;
     fn deep(n: u64) -> u64 { let row = black_box([n; 100]); if n == 0 { 0 } else { deep(n - 1) + black_box(&row)[0] } }
     println!("été {}", deep(4000));`,
    "vec![1][3];",
  ];
  write("mon carnet.md", cells.map((cell) => `\`\`\`rust\r\n${cell}\r\n\`\`\`\r\n`).join(""));
  assert.match(run('run "mon carnet.md"', { status: 1 }), /été 8002000.*mon carnet\.md:7/s);
});

test("students' Rust is graded, and plays", () => {
  run(`grade ${ASSIGNMENT} --run-rust --no-sandbox`);
  assert.match(read(onWindows, `${WEEK}/scores.csv`), /00042,Zoë Sample,19,/);
  run('new "mon joueur" --player');
  // The Rust for Windows that CI can get may be older than the project asks for.
  for (const name of ["Cargo.toml", ".chomp/chomp-core/Cargo.toml"]) {
    write(`mon joueur/${name}`, (text) => text.replace(/^rust-version.*/m, ""));
  }
  write("mine.rs", "use chomp_core::*; pub fn bite(p: &Position) -> Option<Square> { p.smallest_bite() }");
  run('tournament mine.rs "mon joueur" --board 2x2 --time 60 --no-sandbox --out rust');
  assertSameFiles("rust");
  assert.doesNotMatch(read(onWindows, "rust/standings.csv"), /[a-z]\r\n$/);
});
