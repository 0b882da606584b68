// Cells that draw: from the build, from new inputs, and from an edit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellOf } from "./support/cell.mjs";
import { open, violations } from "./support/index.mjs";
import { EXECUTE, standIn } from "./support/playground.mjs";

const CHARTS = { winning: "scarce", square: "arms", thin: "two_rows", stealing: "openings", search: "growth" };
const described = (cell) => cell.output.locator(".chomp-figure .chomp-chart").getAttribute("aria-label");

test("each chart is drawn before any script, and the page draws the same one again", async (t) => {
  for (const [chapter, example] of Object.entries(CHARTS)) {
    const cell = cellOf(await open(t, `${chapter}.html`), example);
    const built = await cell.output.locator(".chomp-plot-marks").elementHandle();
    await cell.run();
    assert.equal(await built.evaluate((svg) => svg.isConnected), false);
    assert.equal(await cell.output.locator(".chomp-plot-marks").innerHTML(), await built.innerHTML());
  }
  const still = cellOf(await open(t, "search.html", { noScript: true }), "growth");
  assert.match(await described(still), /For positions: 1×1, 1; 2×2, 5; 3×3, 19;.*For games: 1×1, 1; 2×2, 4;/);
});

test("a map is redrawn offline, opens its boards by keyboard, and Reset brings the book's back", async (t) => {
  let fetched;
  const isModule = (request) => request.url().includes("charts.wasm");
  const before = (page) => void (fetched = page.waitForEvent("requestfinished", isModule));
  const page = await open(t, "thin.html", { phone: true, before });
  const cell = cellOf(page, "two_rows");
  const book = await described(cell);
  // The cell has not been in view.
  await fetched;
  await page.context().setOffline(true);
  for (const [third, found] of [
    ["1", /are at 2 and 2; 3 and 1\.$/],
    ["2", /are at 4 and 2; 5 and 3; .* 10 and 8\.$/],
  ]) {
    await cell.field("third row").fill(third);
    await cell.run();
    assert.match(await described(cell), found);
  }
  const board = () => cell.output.locator(".chomp-map-side .chomp-board").getAttribute("data-position");
  const first = await board();
  await cell.output.locator(".chomp-map-surface").press("ArrowRight");
  assert.notEqual(await board(), first);
  await page.keyboard.press("Enter");
  await cell.output.locator(".chomp-map-game button[data-square]").first().waitFor();
  assert.deepEqual(await violations(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await cell.button("reset").click();
  assert.equal(await described(cell), book);
});

test("when the drawing cannot be fetched the text stays, and the cell says so and tries again", async (t) => {
  const before = (page) => page.route("**/charts.wasm*", (route) => route.abort());
  const page = await open(t, "play.html", { before, expected: /Failed to load resource/ });
  const cell = cellOf(page, "rules");
  await cell.field("bite").fill("b2");
  await cell.run();
  assert.match(
    await cell.output.textContent(),
    /^\s*b2 leaves 7,1,1,1:What it showed could not be drawn: the book's WebAssembly/,
  );
  await page.unroute("**/charts.wasm*");
  await cell.output.getByRole("button", { name: "Try again" }).click();
  await cell.output.locator('.chomp-board[data-position="7,1,1,1"]').waitFor();
});

test("a run that cannot be made leaves the chart in place", async (t) => {
  const before = (page) => page.route("**/charts.wasm*", (route) => route.abort());
  const page = await open(t, "search.html", { before, expected: /Failed to load resource/ });
  const cell = cellOf(page, "growth");
  const book = await described(cell);
  await cell.run();
  await page.getByText("The output below is from an earlier run.").filter({ visible: true }).waitFor();
  assert.equal(await described(cell), book);
});

test("an edit draws through the Playground, keeps its drawings at a panic, and adds no markup", async (t) => {
  const execute = standIn(t);
  const answer = async (route) =>
    route.fulfill({
      headers: { "access-control-allow-origin": "*" },
      json: await execute(route.request().postDataJSON()),
    });
  const page = await open(t, "search.html", { before: (page) => page.route(EXECUTE, answer) });
  const cell = cellOf(page, "growth");
  await cell.run(`let img = "<img src=x>";
    print!("{img}");
    show([Position::rectangle(2, 3), Position::rectangle(1, 2)]);
    show(chomp_show::Table::new([img], [[img]]));
    show(Chart::bar([(img, 1)]).title(img).axes(img, img).named(img));
    panic!("afterwards");`);
  const kinds = await cell.output.evaluate((output) =>
    [...output.children].map((child) => child.className || child.localName),
  );
  assert.deepEqual(kinds, ["pre", "chomp-boards", "chomp-table", "chomp-figure", "pre"]);
  assert.equal(await cell.output.locator("img").count(), 0);
  assert.match(await cell.output.textContent(), /^<img src=x>.*afterwards/s);
});
