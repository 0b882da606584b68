// The page of `chomp mark`.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { chomp, open, scratch, serve, tabTo, violations } from "./support/index.mjs";

const HOMEWORK = `version: 1
id: proofs
title: Proofs
exercises:
  - id: theft
    kind: written
    title: Stealing
    position: 3x4
    prompt: Prove that the first player wins.
    points: 6
    rubric: [Splits into cases., Steals the reply., Concludes.]
    solution: Bite the far corner.
`;
const HOSTILE = `<img src=x onerror="document.title='ran'"><script>document.title='ran'</script> [a](javascript:1)
$\\operatorname{<img src=x>}$ </textarea></main> *kept*`;
const PROOFS = ["First, with $m \\times n$ squares.", "Second.", HOSTILE];

/** A graded class of three, with `chomp mark` running on it. */
async function marking(t) {
  const cwd = scratch(t);
  const path = (name) => join(cwd, name);
  writeFileSync(path("proofs.yaml"), HOMEWORK);
  chomp(["assign", "proofs.yaml", "--out", "out"], { cwd });
  const html = readFileSync(path("out/assignment.html"), "utf8");
  const { revision, generator, exercises } = JSON.parse(html.match(/id="chomp-assignment-data">(.*?)<\/script>/s)[1]);
  mkdirSync(path("in"));
  PROOFS.forEach((text, index) => {
    const answers = { theft: { revision: exercises[0].revision, answer: { text } } };
    const who = { student: `s${index}`, name: `Pat Sample ${index}` };
    const file = { format: "chomp-answers", version: 1, assignment: "proofs", revision, generator, answers, ...who };
    writeFileSync(path(`in/${index}.json`), JSON.stringify(file));
  });
  const grade = () => chomp(["grade", "proofs.yaml", "--submissions", "in", "--out", "out"], { cwd });
  grade();
  const start = async () => {
    const server = await serve({ cwd, command: "mark", args: ["out"] });
    t.after(server.stop);
    return server;
  };
  const scores = () =>
    [...readFileSync(path("out/scores.csv"), "utf8").matchAll(/^s\d,.*,(.*)$/gm)].map((row) => row[1]);
  return { path, grade, scores, start, server: await start() };
}

const settled = (page) => page.waitForSelector("main[data-at]:not([aria-busy])");

async function tab(t, server, options) {
  const page = await open(t, server.at(""), options);
  await settled(page);
  return page;
}

/** Types as fast as the browser takes keys. A word in brackets is a key's name. */
async function keys(page, typed) {
  for (const [, name, text] of typed.matchAll(/\[([\w+]+)\]|([^[]+)/g)) {
    await (name ? page.keyboard.press(name) : page.keyboard.type(text));
  }
  await settled(page);
}

const text = (page, selector) => page.locator(selector).innerText();
const score = (page) => text(page, "#score b");

test("a class is marked and finished by keyboard alone, however slow the replies", async (t) => {
  const { server, scores, path } = await marking(t);
  const page = await tab(t, server);
  assert.equal(await page.locator("#answer math").count(), 1);
  assert.equal(await page.getAttribute("#asked .chomp-board", "data-position"), "4,4,4");
  assert.match(await text(page, "#model"), /far corner/);
  assert.doesNotMatch(await page.content(), /Pat Sample/);
  await page.route("**/do", (route) => setTimeout(() => route.continue(), 80));

  await keys(page, "1322cWhy is $n > 1$?[Enter]2fcIn 2 cases.[Enter]");
  assert.match(await text(page, "#left"), /^2 of 3 marked/);
  await page.unroute("**/do");
  await keys(page, "lAssumes it[Tab]-1[Enter]124a0.5[Escape]cwhy");
  await page.waitForSelector("#earlier li:first-child math");
  await keys(page, "[ArrowDown][Enter]");
  assert.equal(await page.inputValue("#comment"), "Why is $n > 1$?");
  assert.equal(await page.locator("#preview math").count(), 1);
  assert.equal(await score(page), "3.5");

  await keys(page, "[Escape][ArrowLeft]n");
  assert.match(await text(page, "#answer"), /Pat Sample 1[^]*Second/);
  assert.equal(await page.inputValue("#comment"), "In 2 cases.");
  await tabTo(page, page.getByLabel("Points of line 2"));
  await keys(page, "3[Enter][ArrowLeft]");
  assert.match(await text(page, "#answer"), /First/);
  await keys(page, "s[ArrowDown]");
  await keys(page, "[ArrowDown]");
  assert.match(await text(page, "#answer"), /Second/, "the flagged one");

  await tabTo(page, page.locator("#finish"));
  await keys(page, "[Enter]");
  assert.match(await text(page, "#finished"), /work from 3 of 3/);
  assert.deepEqual(scores(), ["4", "3", "4.5"]);
  assert.match(readFileSync(path("out/feedback/pat-sample-1-s1.html"), "utf8"), /In 2 cases\./);
  assert.deepEqual(await violations(page, "body"), []);
  await keys(page, "[Escape]");
  assert.equal(await score(page), "3");
});

test("a second tab, a closed tab, a grade run and a killed program lose nothing", async (t) => {
  const { server, start, grade, scores } = await marking(t);
  const [first, second] = [await tab(t, server), await tab(t, server)];
  await first.getByText("Splits into cases.").click();
  await keys(first, "cFrom one.[Escape]f");
  await keys(second, "c");
  await keys(second, "From two.[Escape]2");
  assert.equal(await score(second), "4");
  assert.equal(await second.inputValue("#comment"), "From one.\n\nFrom two.");
  grade();
  assert.deepEqual(scores(), ["4", "", ""]);

  await keys(first, "[Enter]3");
  await first.evaluate(() => (window.setTimeout = () => 0));
  await keys(first, "cLast words");
  await first.goto("about:blank");
  await keys(second, "[ArrowRight]");
  while ((await second.inputValue("#comment")) !== "Last words") await keys(second, "n");
  await server.signal("SIGKILL");

  const again = await tab(t, await start());
  assert.match(await text(again, "#whose"), /3 of 3/);
  await keys(again, "[ArrowLeft]");
  await again.reload();
  await settled(again);
  assert.deepEqual([await score(again), await again.inputValue("#comment")], ["2", "Last words"]);
});

test("what cannot be saved is said, and its answer stays on the screen", async (t) => {
  const { server, path } = await marking(t);
  const page = await tab(t, server, { expected: /Failed to load resource/ });
  await keys(page, "1a7[Enter]");
  assert.match(await text(page, "#failure"), /Not saved: “7” is not a number from −6 to 6/);
  assert.match(await text(page, "#whose"), /1 of 3/);

  const log = path("out/instructor-only/marks.jsonl");
  renameSync(log, `${log}.away`);
  mkdirSync(log);
  await keys(page, "2");
  assert.equal(await page.getByRole("checkbox").nth(1).isChecked(), false);
  await keys(page, "cKeep this[Enter]");
  assert.match(await text(page, "#failure"), /Not saved: cannot .*marks\.jsonl/);
  rmdirSync(log);
  renameSync(`${log}.away`, log);
  await keys(page, "[Enter][ArrowLeft]");
  assert.deepEqual([await text(page, "#failure"), await page.inputValue("#comment")], ["", "Keep this"]);

  await server.stop();
  await keys(page, "3");
  assert.match(await text(page, "#failure"), /Not saved: chomp mark is not answering/);
});

test("a student's text stays text, and the page asks where the sheet disagrees", async (t) => {
  const { server, path } = await marking(t);
  const page = await tab(t, server, { theme: "dark", phone: true, expected: /Content Security Policy/ });
  await keys(page, "[Enter][Enter]1");
  await page.fill("#comment", HOSTILE);
  const sheet = path("out/marking.csv");
  await keys(page, "[Escape]f");
  writeFileSync(sheet, readFileSync(sheet, "utf8").replace("Sample 2,theft,6,", "Sample 2,theft,6,5"));
  await page.reload();
  await settled(page);
  assert.equal(await text(page, "#answer .writing"), HOSTILE);
  assert.equal(await page.inputValue("#comment"), HOSTILE);
  assert.equal(await page.locator("main :is(img, script, a, em)").count(), 0);
  assert.match(await text(page, ".reason"), /marking\.csv gives this answer 5, and this page gives it 2/);
  assert.deepEqual(await violations(page, "body"), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await keys(page, "p");
  assert.equal(await score(page), "2");

  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" })));
  assert.equal(await page.evaluate(() => "ran" in window), false, "the policy stops a script that gets in");
});

test("the class's data needs the token, this host and this origin", async (t) => {
  const { server } = await marking(t);
  const { origin, port } = new URL(server.url);
  const status = (changes) =>
    new Promise((resolve, reject) => {
      const all = { origin, "x-chomp-token": server.token, "content-type": "application/json", ...changes };
      const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
      const heard = (response) => resolve(response.resume().statusCode);
      request(`${server.url}do`, { method: "POST", headers }, heard).on("error", reject).end("{}");
    });
  assert.equal(await status({}), 200);
  for (const changes of [
    { "x-chomp-token": null },
    { "x-chomp-token": "0".repeat(server.token.length) },
    { origin: null },
    { origin: "http://other.example" },
    { host: `other.example:${port}`, origin: `http://other.example:${port}` },
  ]) {
    assert.equal(await status(changes), 403, JSON.stringify(changes));
  }
  const page = await open(t, server.url, { expected: /403/ });
  await page.getByText("needs the token").waitFor();
  assert.doesNotMatch(await page.content(), /Proofs|Second/);
});
