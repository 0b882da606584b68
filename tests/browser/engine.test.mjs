// The WebAssembly module, and the script that loads it and starts the widgets.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { importFromWeb } from "../../scripts/import-typescript.mjs";
import { cellOf } from "./support/cell.mjs";
import { ROOT, SITE, open, scratch } from "./support/index.mjs";

const [{ connect }] = await importFromWeb("engine/wasm.ts");

const bytes = readFileSync(join(SITE, "chomp-engine/chomp.wasm"));
const examples = readdirSync(join(ROOT, "examples")).flatMap((file) => file.match(/^(?!build\.)(.+)\.rs$/)?.[1] ?? []);

function native(example, args) {
  const said = spawnSync("cargo", ["run", "--quiet", "--example", example, "--", ...args], {
    cwd: ROOT,
    encoding: "utf8",
  });
  return { output: said.stdout, error: said.status === 0 ? null : said.stderr.match(/^Error: (.*)$/m)?.[1] };
}

/** Other values for an input, from what `--help` says that it accepts. */
function valuesFor(accepts) {
  const [, least, most] = accepts.match(/from (\d+) to (\d+)/) ?? [];
  if (least) return [least, String(Math.min(most, Number(least) + 5))];
  return accepts.startsWith("a square") ? ["b2", "a2"] : ["2x3", "3 × 3"];
}

/** A terminal has a board in letters, or a file's path, where the page is handed something to draw. */
function asInATerminal(output) {
  // eslint-disable-next-line no-control-regex -- what is shown lies between record separators
  const printed = output.split(/\x1eshow [^]*?\x1eend\n/);
  return new RegExp(`^${printed.map((text) => text.replace(/[^\w\s]/g, "\\$&")).join("[^]+")}$`);
}

for (const example of examples) {
  test(`${example} prints in WebAssembly what it prints under cargo`, async () => {
    const [call, callCharts] = await Promise.all(
      [bytes, readFileSync(join(SITE, "chomp-engine/charts.wasm"))].map(connect),
    );
    const isLight = await call("cells.run", { example, args: [] }).then(
      () => true,
      (error) => {
        assert.equal(error.message, `no example named ${example}`);
        return false;
      },
    );
    const inputs = native(example, ["--help"])
      .output.split("\n")
      .flatMap((line) => line.match(/^ {2}.+?: (.*)/)?.[1] ?? []);
    const others = [0, 1].map((index) => inputs.map((accepts) => valuesFor(accepts)[index]));
    assert.equal(native(example, []).error, null);
    for (const args of [[], ...others, ["nonsense"]]) {
      const [expected, ran] = [native(example, args), await callCharts("shown.run", { example, args })];
      assert.equal(ran.error, expected.error, args.join(" "));
      assert.match(expected.output, asInATerminal(ran.output));
      if (isLight) assert.deepEqual(await call("cells.run", { example, args }), ran, args.join(" "));
    }
  });
}

test("an example whose reader has gone ends quietly", async () => {
  const child = spawn("cargo", ["run", "--quiet", "--example", "rules"], { cwd: ROOT });
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  assert.doesNotMatch(errors.join(""), /panicked|Error/);
  assert.equal(status, 0);
});

test("the staleness check names a changed or new source or dependency, and overlooks line ends", (t) => {
  const copy = scratch(t);
  for (const part of ["scripts", "examples", "crates", "web", "src", "benches", "Cargo.toml", "Cargo.lock"]) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
  const check = () => spawnSync(process.execPath, [join(copy, "scripts/wasm.mjs"), "check"], { encoding: "utf8" });
  const rules = join(copy, "examples/rules.rs");
  writeFileSync(rules, readFileSync(rules, "utf8").replace(/\r?\n/g, "\r\n"));
  assert.doesNotMatch(check().stderr, /rules\.rs/);

  appendFileSync(join(copy, "crates/chomp-core/src/mirror.rs"), "// changed\n");
  writeFileSync(join(copy, "examples/new.rs"), "");
  assert.doesNotMatch(check().stderr, /Cargo\.lock/);
  const manifest = join(copy, "crates/chomp-wasm/Cargo.toml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("[dependencies]", "$&\nclap.workspace = true"));
  spawnSync("cargo", ["update", "--workspace", "--offline"], { cwd: copy });
  const { status, stderr } = check();
  assert.equal(status, 1);
  assert.match(stderr, /mirror\.rs has changed.*new\.rs has changed.*Cargo\.lock has changed/s);
});

test("the bundles' check names a changed module or sheet, and a new page's sheet", (t) => {
  const copy = scratch(t);
  for (const part of ["scripts", "web", "package.json", "package-lock.json"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  const files = ["web/ui/dom.ts", "web/board/board.css", "web/pages/new.css"];
  for (const file of files) appendFileSync(join(copy, file), "/* changed */\n");
  const { status, stderr } = spawnSync(process.execPath, [join(copy, "scripts/bundle.mjs"), "check"], {
    encoding: "utf8",
  });
  assert.equal(status, 1);
  for (const file of files) assert.ok(stderr.includes(`${file} has changed`), stderr);
});

test("each bundle holds only the features that its page uses", async () => {
  const unwanted = {
    chomp: /^web\/(assignment|scorm)\/|notebook\/(?!link|storage)|node_modules/,
    assignment: /^web\/(scorm|notebook|lecture)\/|node_modules/,
    scorm: /^web\/(notebook|lecture)\/|node_modules/,
  };
  for (const [page, pattern] of Object.entries(unwanted)) {
    const options = { absWorkingDir: ROOT, bundle: true, metafile: true, write: false };
    const { metafile } = await build({ ...options, entryPoints: [`web/pages/${page}.ts`] });
    const sources = Object.keys(metafile.inputs);
    assert.ok(sources.includes("web/board/board.ts"), page);
    assert.deepEqual(
      sources.filter((path) => pattern.test(path)),
      [],
      page,
    );
  }
});

test("a wrong call is refused in words, and the next one is answered", async () => {
  const call = await connect(bytes);
  await assert.rejects(call("cells.walk", {}), /no function named "walk"/);
  await assert.rejects(call("cells.run", { example: 7 }), /bad request/);
  assert.match((await call("cells.run", { example: "rules", args: [] })).output, /d3/);
});

test("the module names no folder of the machine that built it", () => {
  for (const folder of [ROOT, `${homedir()}/`, "registry/src"]) assert.ok(!bytes.includes(folder), folder);
});

test("the module is fetched once, under an address that changes with its content", async (t) => {
  const asked = [];
  const page = await open(t, "square.html", { before: (page) => page.on("request", (sent) => asked.push(sent.url())) });
  await cellOf(page, "square").run();
  const code = ["chomp.js", "chomp.wasm", "charts.wasm", "notebook.js", "notebook.wasm"];
  const fonts = ["fonts/stix-two-math.woff2", "fonts/OFL.txt"];
  const hash = [...code, "notebook.css", "proof.js", "book.css", "saved-notebook.css", ...fonts]
    .reduce((hash, file) => hash.update(readFileSync(join(SITE, "chomp-engine", file))), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
  assert.deepEqual(
    asked.flatMap((url) => url.match(/chomp\.wasm\?(.*)/)?.[1] ?? []),
    [hash],
  );
});

test("without the module a cell says so", async (t) => {
  const before = (page) => page.route(/chomp\.wasm/, (route) => route.abort());
  const cell = cellOf(await open(t, "square.html", { before, expected: /wasm|WebAssembly/ }), "square");
  await cell.run();
  assert.match(await cell.verdict.textContent(), /WebAssembly could not be loaded/);
});

test("a widget that fails half-way keeps its still", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      const replace = Element.prototype.replaceChildren;
      Element.prototype.replaceChildren = function (...children) {
        const cell = this.closest('[data-widget="cell"]');
        if (!cell) return replace.apply(this, children);
        cell.innerHTML = "";
        throw new Error("broken");
      };
    });
  const cell = cellOf(await open(t, "square.html", { before, expected: /cell widget could not start/ }), "square");
  assert.match(await cell.output.textContent(), /wins every game/);
});

for (const [where, address] of [
  ["from disk", pathToFileURL(join(SITE, "square.html")).href],
  ["for print", "print.html"],
]) {
  test(`opened ${where}, the stills stay`, async (t) => {
    const page = await open(t, address);
    assert.equal(await page.locator('.chomp-widget:not([data-ready="still"])').count(), 0);
    assert.match(await cellOf(page, "square").output.textContent(), /wins every game/);
  });
}
