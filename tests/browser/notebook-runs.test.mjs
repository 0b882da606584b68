// Running a notebook: under `chomp serve`, and through a stand-in for the Rust Playground.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { importFromWeb } from "../../scripts/import-typescript.mjs";
import { until } from "./support/boards.mjs";
import { cellOf } from "./support/cell.mjs";
import { open, ready, serve, tap, violations } from "./support/index.mjs";
import { fence, notebookIn } from "./support/notebook.mjs";
import { EXECUTE, standIn } from "./support/playground.mjs";

const [{ dependenciesOf }] = await importFromWeb("notebook/dependencies.ts");

let server;
before(async () => (server = await serve()));
after(() => server.stop());

async function served(t, codes, options) {
  const page = await open(t, server.at("notebook.html"), options);
  const notebook = notebookIn(page);
  if (codes) await notebook.load(codes.map(fence).join("\n"));
  return { page, notebook };
}

const prints = (cell, text) => until(async () => (await cell.output.textContent()).trim(), text);

test("output depends on the cells above, and on those below only through their items", () => {
  const cells = ["f();", "let a = 1;", "fn f() { g() }", "fn h() {}", "fn g() {}"];
  assert.deepEqual(dependenciesOf(cells)[0].output, ["f();", "fn f() { g() }", "fn g() {}"]);
  assert.deepEqual(dependenciesOf(cells)[3].output, cells);
  assert.deepEqual(dependenciesOf(["a.b();", "", "impl A {}"])[0].output, ["a.b();", "impl A {}"]);
});

test("the first notebook runs, and its output outlasts a reload and goes into a saved page", async (t) => {
  const { page, notebook } = await served(t, null, { phone: true });
  assert.match(await notebook.root.textContent(), /on this computer/);
  await tap(notebook.button("keep"));
  await tap(notebook.cell(1).button("run"));
  await prints(notebook.cell(2), /d3 wins/);
  await page.reload();
  await ready(page);
  await notebook.cell(2).output.locator('.chomp-board[data-position="7,7,3,3"]').waitFor();
  const { name, text } = await notebook.download("save-page");
  assert.equal(name, "my-first-notebook.html");
  assert.match(text, /d3 wins[^]*data-position="7,7,3,3"/);
  assert.doesNotMatch(text, /<script|data-token/);
});

test("Shift+Enter runs and goes on, and output from other code says so", async (t) => {
  const { page, notebook } = await served(t, ['let a = 2;\nprintln!("<b>{a}</b>");']);
  await notebook.cell(1).editor.press("Shift+Enter");
  await page.keyboard.type('println!("{}", a * 3);');
  await prints(notebook.cell(1), "<b>2</b>");
  assert.equal(await notebook.cell(1).state.textContent(), "");
  await page.keyboard.press("Control+Enter");
  await prints(notebook.cell(2), "6");

  await notebook.cell(1).editor.press("Control+Home");
  await page.keyboard.type(" ");
  assert.match(await notebook.cell(1).state.textContent(), /Out of date: this cell has changed/);
  assert.match(await notebook.cell(2).state.textContent(), /Out of date: another cell has changed/);
  assert.doesNotMatch((await notebook.download("save-page")).text, /&lt;b&gt;2/);
  await notebook.cell(1).editor.press("Control+z");
  assert.match(await notebook.status.textContent(), /Every cell is up to date/);
  await notebook.cell(2).button("up").click();
  assert.match(await notebook.cell(1).state.textContent(), /Out of date/);
});

test("an error is marked at its cell and line, and what came before it is shown", async (t) => {
  const { page, notebook } = await served(
    t,
    ['println!("one");', "let a = 1;\nlet b: bool = a;", 'println!("three");'],
    { theme: "dark" },
  );
  await notebook.run();
  assert.deepEqual(await notebook.cell(2).blamed(), ["let b: bool = a;"]);
  assert.match(await notebook.cell(2).problem.textContent(), /mismatched types/);
  await prints(notebook.cell(1), "one");
  assert.match(await notebook.cell(3).state.textContent(), /Not run, because of the error in cell 2/);
  assert.deepEqual(await violations(page), []);

  await notebook.cell(2).editor.fill('println!("two");\npanic!("mine");');
  await notebook.run();
  await prints(notebook.cell(2), "two");
  assert.deepEqual(await notebook.cell(2).blamed(), ['panic!("mine");']);
  await notebook.button("error").click();
  await page.keyboard.press("Control+/");
  await notebook.run();
  await prints(notebook.cell(3), "three");
  assert.equal(await notebook.cell(2).problem.textContent(), "");
});

test("an error that another cell's error hides is marked too, and an early end gives its reason", async (t) => {
  const { notebook } = await served(t, ["let a: bool = 1;", "let b = ;", "3"]);
  await notebook.run();
  assert.deepEqual(
    [await notebook.cell(1).blamed(), await notebook.cell(2).blamed()],
    [["let a: bool = 1;"], ["let b = ;"]],
  );
  assert.equal(await notebook.status.textContent(), "Errors in cells 1 and 2.");
  await notebook.cell(1).editor.fill('print!("1 of 2\\r\\x1b[32m2 of 2");');
  await notebook.cell(2).editor.fill("return;");
  await notebook.run();
  await prints(notebook.cell(1), "2 of 2");
  assert.match(await notebook.cell(3).state.textContent(), /Not run, because cell 2 ended the program/);
});

test("a shared link keeps its output over a heading's link and a reload", async (t) => {
  const { page, notebook } = await served(t, ["6 * 7"]);
  await notebook.button("link").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await notebook.button("new").click();
  await page.goto(link);
  await until(notebook.texts, ["6 * 7"]);
  await notebook.run();
  await page.locator('main a[href="#limits"]').click();
  await until(() => page.url(), link);
  await page.reload();
  await ready(page);
  await prints(notebook.cell(1), "42");
});

test("Enter after a whole name starts a new line", async (t) => {
  const { page, notebook } = await served(t, ["let board = 1; let boards = 2;"]);
  await notebook.cell(1).editor.press("End");
  await page.keyboard.type(" boar");
  await page.getByRole("listbox").waitFor();
  await page.keyboard.type("d");
  await page.getByRole("listbox").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  assert.deepEqual(await notebook.texts(), ["let board = 1; let boards = 2; board\n"]);
});

test("Stop ends an endless run, and so does running mended code", async (t) => {
  const { notebook } = await served(t, ["loop {}"]);
  await notebook.button("run-all").click();
  await notebook.button("stop").click();
  await until(() => notebook.status.textContent(), "Stopped.");
  await notebook.button("run-all").click();
  await notebook.cell(1).editor.fill('println!("out");');
  await notebook.run();
  await prints(notebook.cell(1), "out");
});

test("a cell of the book prints the same in a notebook", async (t) => {
  const page = await open(t, server.at("square.html"));
  const cell = cellOf(page, "square");
  const inBook = (await cell.output.textContent()).trim().split("\n")[0];
  await cell.button("notebook").click();
  await page.waitForURL(/notebook\.html#/);
  await ready(page);
  await notebookIn(page).run();
  await page.locator(".chomp-output", { hasText: inBook }).waitFor();
});

test("with no sandbox, a stranger's notebook runs only once it is trusted", async (t) => {
  const unconfined = await serve({ args: ["--no-sandbox"] });
  t.after(unconfined.stop);
  const page = await open(t, unconfined.at("notebook.html"), { expected: /__chomp\/editions/ });
  const notebook = notebookIn(page);
  let runs = 0;
  page.on("request", (request) => (runs += request.url().includes("/__chomp/run")));
  await notebook.load(fence('print!("ran");'));
  await notebook.button("run-all").click();
  await notebook.button("run-all").click();
  assert.match(await page.getByRole("alertdialog").textContent(), /read, change or delete your files/);
  await notebook.button("no").click();
  await notebook.button("run-all").click();
  assert.equal(runs, 0);
  await notebook.button("yes").click();
  await notebook.done();
  await prints(notebook.cell(1), "ran");
  await page.reload();
  await ready(page);
  await notebook.run();
  assert.equal(runs, 2);
});

test("editing a notebook's name keeps the formula in its heading", async (t) => {
  const { notebook } = await served(t);
  await notebook.load("# Bars of $3 \\times n$\n");
  await until(() => notebook.title.inputValue(), /Bars/);
  await notebook.title.press("End");
  await notebook.title.pressSequentially(" again");
  assert.match((await notebook.download("download")).text, /^# Bars of \$3 \\times n\$ again$/m);
});

test("the Playground gets one request however often Run is pressed, and typing meanwhile is kept", async (t) => {
  const [execute, routes] = [standIn(t), []];
  const before = (page) => page.route(EXECUTE, (route) => void routes.push(route));
  const page = await open(t, "notebook.html", { before, expected: /Failed to load resource.*play\.rust-lang/ });
  const notebook = notebookIn(page);
  await notebook.load(["let p = Position::rectangle(2, 3);\nshow(&p);", 'println!("{p}");'].map(fence).join("\n"));
  await notebook.button("run-all").dblclick();
  await notebook.cell(1).button("run").click();
  await until(() => routes.length, 1);
  await notebook.cell(2).editor.fill("// typed meanwhile");
  const json = await execute(routes[0].request().postDataJSON());
  await routes[0].fulfill({ headers: { "access-control-allow-origin": "*" }, json });
  await notebook.cell(1).output.locator('.chomp-board[data-position="3,3"]').waitFor();
  await prints(notebook.cell(2), "3,3");
  assert.match(await notebook.cell(2).state.textContent(), /Out of date/);
  assert.deepEqual([(await notebook.texts())[1], routes.length], ["// typed meanwhile", 1]);

  await notebook.button("run-all").click();
  await until(() => routes.length, 2);
  await routes[1].abort("internetdisconnected");
  await until(() => notebook.status.textContent(), /could not be reached.*cargo run -- serve/);
  await prints(notebook.cell(2), "3,3");
});
