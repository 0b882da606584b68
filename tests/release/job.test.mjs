// A teacher's whole job, with the archives for Linux and for Windows, and no Rust on either computer.
// Every command must print the same on both, and leave the same files.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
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
  const said = spawnSync(program, args, { cwd: at(computer, cwd), env: computer.env, input, encoding: "utf8" });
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
  run("lint");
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
  run(`assign ${ASSIGNMENT} --roster élèves.csv`);
  assertSameFiles(WEEK);
});

test("grade, from a zip with such names", () => {
  const pack = "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1], 'w'); z.write(*sys.argv[2:]); z.close()";
  const answers = [fixture("classroom/answers-v1.json"), "aux/réponses: 1?.json"];
  for (const computer of computers) execFileSync("python3", ["-c", pack, at(computer, "reçus.zip"), ...answers]);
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

test("a tournament of programs that are compiled already", () => {
  for (const computer of computers) {
    mkdirSync(at(computer, "joueurs/Zoë Sample"), { recursive: true });
    computer.compilePlayer(at(computer, "joueurs/Zoë Sample/player.exe"));
  }
  const line = "tournament joueurs perfect --board 2x2 --time 20 --out tournoi";
  runOn(onLinux, line);
  assert.match(runOn(onWindows, line, { status: 1 }), /no sandbox.*--no-sandbox/s);
  runOn(onWindows, `${line} --no-sandbox`);
  assertSameFiles("tournoi");
  assert.match(read(onWindows, "tournoi/standings.csv"), /Zoë Sample,.*,0,\r\n/);
  assert.match(run('2 2 --against "joueurs/Zoë Sample/player.exe" --second', { input: "b1\n" }), /You lose/);
  assert.match(onWindows.processes(), /tasklist/);
  assert.doesNotMatch(onWindows.processes(), /player/);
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
