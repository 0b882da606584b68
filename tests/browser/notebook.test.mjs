// The notebook's page on a static host: editing, saving and sharing. Nothing here may ask another host for anything.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./support/boards.mjs";
import { cellOf } from "./support/cell.mjs";
import { FIXTURES } from "./support/course.mjs";
import { SITE, open, ready, tabTo, tap, violations } from "./support/index.mjs";
import { fence, notebookIn } from "./support/notebook.mjs";

async function visit(t, options, address = "") {
  const page = await open(t, `notebook.html${address}`, options);
  return { page, notebook: notebookIn(page) };
}

async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await ready(tab);
  return { tab, other: notebookIn(tab) };
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("by keyboard alone, cells are added, completed, moved, deleted and brought back", async (t) => {
  const { page, notebook } = await visit(t);
  await tabTo(page, notebook.button("new"));
  await press(page, "Enter");
  await page.keyboard.type("let board = Position::rect");
  await page.getByRole("option", { name: /^rectangle/ }).waitFor();
  // CodeMirror takes no key in the instant after its list opens.
  await page.waitForTimeout(150);
  await press(page, "Tab");
  await page.keyboard.type("(2, 3);");
  const code = "let board = Position::rectangle(2, 3);";
  await press(page, "Escape", "b", "m", "Enter");
  await page.keyboard.type("So $n^2$.");
  await press(page, "Control+Enter");
  await notebook.note(2).note.locator("math msup").waitFor();
  await press(page, "Alt+ArrowUp");
  assert.deepEqual(await notebook.texts(), ["# Untitled", "So $n^2$.", code]);
  await press(page, "ArrowDown", "d", "d");
  assert.deepEqual(await notebook.texts(), ["# Untitled", "So $n^2$."]);
  await press(page, "z", "z");
  assert.deepEqual(await notebook.texts(), ["# Untitled", code, "So $n^2$."]);
  await press(page, "Shift+Z");
  assert.deepEqual(await notebook.texts(), ["# Untitled", "So $n^2$.", code]);

  await tabTo(page, notebook.cell(1).editor);
  await tabTo(page, page.getByRole("link", { name: "the reference" }));
  await page.reload();
  await ready(page);
  assert.deepEqual(await notebook.texts(), ["# Untitled", "So $n^2$.", code]);
  assert.deepEqual(await violations(page), []);
});

test("a double click acts once, and no order of Undo and adding loses typing", async (t) => {
  const { page, notebook } = await visit(t);
  await notebook.load(["1", "2", "3"].map(fence).join("\n"));
  await notebook.cell(1).button("delete").dblclick();
  assert.deepEqual(await notebook.texts(), ["2", "3"]);
  await notebook.cell(2).button("add-rust").click();
  await page.keyboard.type("4");
  await notebook.button("undo").click();
  await notebook.cell(2).button("add-note").click();
  await notebook.button("undo").dblclick();
  assert.deepEqual(await notebook.texts(), ["2", "3", "4"]);
});

test("the notebooks to start from show their output at once, and editing one makes a copy", async (t) => {
  const { page, notebook } = await visit(t, { phone: true, theme: "dark" });
  const starters = notebook.root.locator('a[href^="#start="]');
  assert.equal(await starters.count(), 8);
  for (const starter of await starters.all()) {
    if (await starter.isHidden()) await tap(notebook.root.locator("summary").first());
    await tap(starter);
    await until(() => notebook.title.inputValue(), await starter.textContent());
    await notebook.root.locator(".chomp-output :is(.chomp-board, .chomp-scene, svg, table)").first().waitFor();
    assert.match(await notebook.status.textContent(), /Every cell is up to date/);
    assert.ok(await page.locator(".content").evaluate((content) => content.scrollWidth <= content.clientWidth));
  }
  assert.deepEqual(await violations(page), []);
  const [address, original] = [page.url(), await notebook.texts()];
  assert.equal(await notebook.own.count(), 0);

  await tap(notebook.cell(1).editor);
  await page.keyboard.type("7");
  await page.waitForURL(/#mine=/, { timeout: 15_000 });
  assert.match(await notebook.status.textContent(), /not up to date/);
  await until(() => notebook.own.count(), 1);
  await page.goto(address);
  await until(notebook.texts, original);
});

test("notebooks are renamed, deleted and brought back, and a second tab follows", async (t) => {
  const { page, notebook } = await visit(t);
  await notebook.button("new").click();
  await page.keyboard.type("1;");
  await notebook.title.fill("Steps");
  const { tab, other } = await secondTab(page);
  await other.cell(1).editor.fill("2;");
  await until(notebook.texts, ["# Steps", "2;"]);
  await notebook.cell(1).button("add-rust").click();
  await page.keyboard.type("3;");
  await until(other.texts, ["# Steps", "2;", "3;"]);

  await notebook.button("new").click();
  await until(() => notebook.own.count(), 2);
  await other.button("delete-notebook").click();
  await until(() => notebook.own.count(), 1);
  await other.button("undelete").click();
  await until(other.texts, ["# Steps", "2;", "3;"]);
  await other.button("delete-notebook").click();
  await tab.close();
  await notebook.root.locator("summary").first().click();
  await notebook.button("erase-notebook").click();
  await notebook.button("yes").click();
  await until(() => page.evaluate(() => JSON.stringify(localStorage).includes("Steps")), false);
});

test("version 1 is imported, a clash keeps both, and Export has them", async (t) => {
  const { page, notebook } = await visit(t);
  const { tab } = await secondTab(page, new URL("progress.html", page.url()).href);
  const load = (text) =>
    tab
      .locator('input[type="file"]')
      .setInputFiles({ name: "p.json", mimeType: "text/json", buffer: Buffer.from(text) });
  const fixture = readFileSync(join(FIXTURES, "notebook-v1.json"), "utf8");
  await load(fixture);
  await notebook.own.click();
  await until(notebook.texts, ["# Steps", "let k = 3;", ""]);
  assert.match(await notebook.root.textContent(), /came from a link/);
  assert.match(await notebook.root.locator('[aria-label="Deleted"]').textContent(), /Old/);

  await notebook.cell(1).editor.fill("let k = 4;");
  // Until the edit reaches the other tab, the import has nothing to clash with.
  await until(() => tab.evaluate(() => JSON.stringify(localStorage).includes("let k = 4;")), true);
  await load(fixture);
  await tab.getByText("differ on the notebook “Steps”").waitFor();
  await notebook.root.locator(".chomp-earlier summary").click();
  await notebook.button("restore").click();
  await until(notebook.texts, ["# Steps", "let k = 3;", ""]);
  const [file] = await Promise.all([tab.waitForEvent("download"), tab.locator('[data-action="export"]').click()]);
  assert.match(readFileSync(await file.path(), "utf8"), /let k = 3;[^]*let k = 4;/);

  await load(fixture.replace("notebook/steps", "notebook/newer").replace('version\\":1', 'version\\":2'));
  await until(
    () => notebook.root.locator('[aria-label="Yours"]').textContent(),
    /cannot be read, because a newer edition/,
  );
});

test("a notebook goes out and comes back as Markdown and as a link, and its markup stays text", async (t) => {
  const { page, notebook } = await visit(t);
  const note =
    '# Mine\n\n<img src="x" onerror="window.hit = 1"> <script>window.hit = 1</script> [go](javascript:window.hit=1) ![](https://example.org/a.png)';
  await notebook.load(`${note}\n\n${fence("let a = 1;")}`.replaceAll("\n", "\r\n"));
  assert.match(await notebook.root.textContent(), /came from a file.*Rust Playground/);
  const file = await notebook.download("download");
  assert.equal(file.name, "mine.md");
  await notebook.load(file.text);
  assert.deepEqual(await notebook.texts(), [note, "let a = 1;"]);

  await notebook.button("link").click();
  const theirs = await open(t, await page.getByLabel("Link", { exact: true }).inputValue());
  const shared = notebookIn(theirs);
  assert.deepEqual(await shared.texts(), [note, "let a = 1;"]);
  assert.match(await shared.root.textContent(), /came from a link/);
  await until(() => shared.note(1).note.textContent(), /<script>window.hit = 1<\/script>/);
  assert.equal(await shared.note(1).note.locator('img, script, [href^="javascript" i]').count(), 0);
  await shared.note(1).root.press("Shift+Enter");
  assert.match(await shared.status.textContent(), /Not run yet/);
  assert.equal(await theirs.evaluate(() => window.hit), undefined);
});

test("a damaged or oversized file or link changes nothing, and says why", async (t) => {
  const { page, notebook } = await visit(t);
  await notebook.load(fence("let a = 1;"));
  await notebook.button("link").click();
  const [address, link] = [page.url(), await page.getByLabel("Link", { exact: true }).inputValue()];
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const files = {
    "zeros.md": "a\0\0\0b",
    "many.md": fence("1;").repeat(101),
    "long.md": "a".repeat(200_000),
    "huge.md": "a".repeat(2e6),
  };
  for (const [name, contents] of Object.entries(files)) {
    await notebook.choose(contents, name);
    await until(() => notebook.news.textContent(), new RegExp(`^${name} was not opened: .{15,} Nothing has changed`));
  }
  await page.goto(link.slice(0, -6));
  await until(() => notebook.news.textContent(), /link was not opened: .{15,}/);
  await page.goto(address.replace(/=.*/, "=other"));
  await until(() => notebook.news.textContent(), /not saved in this browser/);
  assert.deepEqual([await notebook.texts(), await stored(), page.url()], [["let a = 1;"], before, address]);
});

test("with storage blocked it works, and says that nothing is saved", async (t) => {
  const { page, notebook } = await visit(t, { blockedStorage: true });
  await notebook.button("new").click();
  await page.keyboard.type("1;");
  assert.match(await notebook.root.locator(".chomp-nb-bar").textContent(), /will not keep.*Download it as Markdown/);
  assert.match((await notebook.download("download")).text, /1;/);
});

test("a cell of the book opens with its edit, and only then is the editor fetched", async (t) => {
  const fetched = [];
  const page = await open(t, "square.html", {
    before: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  assert.deepEqual(
    fetched.filter((url) => /chomp-engine\/notebook/.test(url)),
    [],
  );
  const cell = cellOf(page, "square");
  await cell.editor.fill('println!("mine {board}");');
  await cell.button("notebook").click();
  await page.waitForURL(/notebook\.html#/);
  await ready(page);
  assert.match((await notebookIn(page).texts()).join("\n"), /println!\("mine \{board\}"\);/);
  assert.doesNotMatch(await notebookIn(page).root.textContent(), /came from a link/);
  assert.match(
    readFileSync(join(SITE, "chomp-engine/notebook.js"), "utf8"),
    /@codemirror\/view[^]*Marijn Haverbeke[^]*Permission is hereby granted/,
  );
});

test("without script the page lists those to start from, and in print a notebook has no buttons", async (t) => {
  const still = await open(t, "notebook.html", { noScript: true });
  assert.equal(await still.locator('[data-widget="notebook"] li').count(), 8);
  const { page, notebook } = await visit(t, {}, "#start=l-shapes");
  await page.emulateMedia({ media: "print" });
  assert.equal(await notebook.root.locator("button:visible").count(), 0);
  assert.ok(await notebook.cell(1).editor.isVisible());
});
