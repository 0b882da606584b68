// The page and `chomp grade` read typed text alike, and a class's pictures are drawn.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chomp, open, scratch } from "./support/index.mjs";
import { Learner, downloaded, signIn, upload } from "./support/learner.mjs";

const HOMEWORK = "title: T\nexercises:\n  - { id: sum, kind: number, answer: 1234, prompt: '![dot](dot.svg)' }";

function assigned(t, roster) {
  const cwd = scratch(t);
  mkdirSync(join(cwd, "in"));
  writeFileSync(join(cwd, "a.yaml"), HOMEWORK);
  writeFileSync(join(cwd, "dot.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="123" height="45"/>');
  writeFileSync(join(cwd, "roster.csv"), `id,name\n${roster.map((id) => `${id},Pat Sample`).join("\n")}`);
  chomp(["assign", "a.yaml", "--roster", "roster.csv", "--out", "out"], { cwd });
  return { cwd, visit: (name) => open(t, pathToFileURL(join(cwd, "out", name)).href) };
}

const handIn = async (page) => JSON.parse((await downloaded(page.locator('[data-action="download"]'))).text);

test("the page saves what `chomp grade` would read in the typed text", async (t) => {
  const typed = ["１，２３４。", "\u200f١٬٢٣٤", "“१\u00a0२३४”", "𝟙𝟚\u200b𝟛𝟜.", "1’234", "123⁴", "–1234"];
  const ids = typed.flatMap((_, n) => [`raw${n}`, `saved${n}`]);
  const { cwd, visit } = assigned(t, ids);
  const page = await signIn(await visit("assignment.html"), "１２\u200b３.", "Pat Sample");
  for (const [n, text] of typed.entries()) {
    await new Learner(page, "sum").card.locator("input").fill(text);
    await page.locator(`[data-id="sum"][data-state="${n < 5 ? "answered" : "started"}"]`).waitFor();
    const file = await handIn(page);
    assert.equal(file.student, "123");
    writeFileSync(join(cwd, `in/saved${n}.json`), JSON.stringify({ ...file, student: `saved${n}` }));
    file.answers.sum.answer.number = text;
    writeFileSync(join(cwd, `in/raw${n}.json`), JSON.stringify({ ...file, student: `raw${n}` }));
  }
  chomp(["grade", "a.yaml", "--submissions", "in", "--out", "out"], { cwd });
  const rows = readFileSync(join(cwd, "out/scores.csv"), "utf8").trim().split("\r\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",")[3]),
    ids.map((_, n) => (n < 10 ? "1" : "")),
  );
});

test("an id in other digits that already has answers keeps them, and so its questions", async (t) => {
  const { visit } = assigned(t, ["123"]);
  const first = await signIn(await visit("assignment.html"), "7", "Pat Sample");
  await new Learner(first, "sum").card.locator("input").fill("5");
  const old = { ...(await handIn(first)), student: "１２３" };

  const page = await visit("assignment.html");
  await upload(page, "old.json", JSON.stringify(old));
  assert.equal((await handIn(page)).student, "１２３");
  await page.reload();
  const again = await handIn(await signIn(page, "１２３", "Pat Sample"));
  assert.deepEqual([again.student, again.answers.sum.answer], ["１２３", { number: "5" }]);
});

test("the picture that all the worksheets share is drawn on each", async (t) => {
  const page = await assigned(t, ["1", "2"]).visit("worksheets.html");
  await page.emulateMedia({ media: "print" });
  const sizes = await page.locator("img").evaluateAll((all) => all.map((img) => `${img.width}x${img.height}`));
  assert.deepEqual(sizes, ["123x45", "123x45"]);
});
