// The README's commands, typed into a shell as they stand, in this checkout, where they are built already.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { until } from "../browser/support/boards.mjs";
import { ROOT } from "../browser/support/site.mjs";

const cwd = ROOT;
const readme = readFileSync(join(ROOT, "README.md"), "utf8");
const commands = [...readme.matchAll(/```sh\n(.*?)```/gs)]
  .flatMap(([, block]) => block.trim().split("\n"))
  .map((line) => line.replace(/\s+#.*/, ""));

function prints(pattern, { input = "", status = 0, writes } = {}) {
  return (command, t) => {
    const made = writes && join(cwd, writes.split("/")[0]);
    if (made) {
      assert.ok(!existsSync(made), `this test writes ${made}; move yours away`);
      t.after(() => rmSync(made, { recursive: true, force: true }));
    }
    const said = spawnSync(command, { cwd, input, shell: true, encoding: "utf8" });
    assert.equal(said.status, status, said.stderr);
    assert.match(said.stdout + said.stderr, pattern);
    if (writes) assert.ok(existsSync(join(cwd, writes)), `${writes} was not written`);
  };
}

async function servesTheBook(command) {
  const server = spawn(command, { cwd, shell: true, detached: true });
  const ended = once(server, "close");
  try {
    const url = await new Promise((resolve, reject) => {
      let said = "";
      const hear = (text) => {
        said += text;
        const address = said.match(/(http:\/\/\S+:\d+)\S*\n/);
        if (address) resolve(address[1]);
      };
      server.stdout.on("data", hear);
      server.stderr.on("data", hear);
      ended.then(() => reject(new Error(said)));
    });
    // mdBook names its address a moment before it listens.
    await until(() => fetch(`${url}/thin.html`).then((reply) => reply.text(), String), /data-example="thin"/);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
    await ended;
  }
}

const expected = {
  "cargo run -- serve": servesTheBook,
  "cargo run -- 4 5": prints(/The computer bites/, { input: "chomp d 2\n" }),
  // CI runs this one itself.
  "cargo test": (command) =>
    assert.match(readFileSync(join(ROOT, ".ci/run"), "utf8"), RegExp(`^step ${command}$`, "m")),
  "cargo run -- solve 8x10": prints(/Winning bite: i4.*Winning bite: f5/s),
  "cargo run -- check rust-mirror": prints(/rust-mirror\.rs/, { status: 1, writes: "rust-mirror.rs" }),
  "cargo run -- assign first-lesson --out week-1": prints(/assignment\.html/, { writes: "week-1/assignment.html" }),
  "cargo run -- build --out site": prints(/Wrote/, { writes: "site/thin.html" }),
  "cargo run --example thin -- 2x9": prints(/Open with i2\..*The strategy wins every game/s),
  "mdbook serve": servesTheBook,
};

test("every command in the README has an expectation", () => assert.deepEqual(commands, Object.keys(expected)));

for (const command of commands) test(command, (t) => expected[command](command, t));
