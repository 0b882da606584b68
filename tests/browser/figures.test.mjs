// Charts, maps, the sieve and the game of divisors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chomp, open, tabTo, violations } from "./support/index.mjs";

const CHAPTERS = [
  "square",
  "thin",
  "stealing",
  "search",
  "three-rows",
  "sieve",
  "pairing",
  "guessing",
  "hex",
  "sums",
  "grundy",
];

const widget = (page, name) => page.locator(`[data-widget="${name}"]`).first();
const shown = (map) => map.locator(".chomp-map-side .chomp-board").getAttribute("data-position");
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const solve = (position) => JSON.parse(chomp(["solve", position, "--json"]));

/** The middle of something, in the window. */
async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Where a point of a chart is, read from the ticks as a reader would. */
async function pointOf(map, x, y) {
  await map.locator(".chomp-plot").evaluate((plot) => plot.scrollIntoView({ block: "center" }));
  return map.evaluate(
    (element, values) =>
      ["x", "y"].map((axis, index) => {
        const ticks = [...element.querySelectorAll(`.chomp-tick[data-axis="${axis}"]`)];
        const [[from, start], [to, end]] = [ticks[0], ticks.at(-1)].map((tick) => {
          const box = tick.getBoundingClientRect();
          return [Number(tick.dataset.text), axis === "x" ? box.x + box.width / 2 : box.y + box.height / 2];
        });
        return start + ((values[index] - from) * (end - start)) / (to - from);
      }),
    [x, y],
  );
}

async function hover(page, map, x, y) {
  await page.mouse.move(...(await pointOf(map, x, y)));
  return shown(map);
}

test("pointing at a drawn mark shows its board, and a click plays it", async (t) => {
  const page = await open(t, "thin.html");
  const map = widget(page, "map");
  const dot = await middle(map.locator(".chomp-plot-marks circle").nth(2));
  await page.mouse.move(...dot);
  assert.equal(await shown(map), "3,2");
  await page.mouse.click(...dot);
  const game = map.locator(".chomp-map-game");
  await game.locator('.chomp-board[data-position="3,2"] [data-square="c1"]').click();
  await game.locator('.chomp-board[data-position="2,1"]').waitFor();
});

test("an N-position on a map is shown with its winning bite", async (t) => {
  const page = await open(t, "square.html");
  const map = widget(page, "map");
  assert.equal(await hover(page, map, 5, 2), "6,1,1");
  assert.match(await map.getByRole("status").innerText(), /won by d1/);
  assert.equal(await map.locator('.chomp-map-side [data-is~="winning"]').count(), 1);
});

test("a map works by keyboard alone, and gets the focus back from its game", async (t) => {
  const page = await open(t, "thin.html");
  const map = widget(page, "map");
  await tabTo(page, map.getByRole("application"));
  assert.equal(await shown(map), "6,5");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await shown(map), "7,3");
  await page.keyboard.press("Enter");
  await map.locator('.chomp-map-game .chomp-board[data-position="7,3"] button:focus').waitFor();
  await map.getByRole("button", { name: "Close" }).press("Enter");
  assert.equal(await map.locator(":focus").getAttribute("role"), "application");
  assert.match(page.url(), /thin\.html$/);
});

test("one tap points, and a second plays", async (t) => {
  const page = await open(t, "thin.html", { phone: true, touch: true });
  const map = widget(page, "map");
  const place = await pointOf(map, 4, 3);
  await page.touchscreen.tap(...place);
  assert.equal(await shown(map), "4,3");
  assert.equal(await map.locator(".chomp-map-game").isVisible(), false);
  await page.touchscreen.tap(...place);
  await map.locator('.chomp-map-game .chomp-board[data-position="4,3"]').waitFor();
});

test("the atlas shows a board's openings, and does not offer one too large to play", async (t) => {
  const page = await open(t, "sieve.html");
  const [square, long] = await page.locator('[data-widget="map"]').all();
  assert.equal(await hover(page, square, 13, 6), Array(6).fill(13).join());
  assert.match(await square.getByRole("status").innerText(), /6×13 is won by l4 and i5/);
  await page.mouse.click(...(await pointOf(long, 42, 10)));
  assert.match(await long.getByRole("status").innerText(), /10×42 is won by aj5, ad7 and z8/);
  assert.equal(await long.getByRole("button", { name: "Too large" }).isDisabled(), true);
  assert.equal(await long.locator(".chomp-map-game").isVisible(), false);
});

test("the slider chooses the third row, and says how its list ends", async (t) => {
  const page = await open(t, "three-rows.html");
  const map = widget(page, "three-rows");
  const summary = () => map.locator(".chomp-map-summary").innerText();
  await map.getByRole("slider").fill("4");
  assert.match(await summary(), /stops at \(7,\s7,\s4\)/);
  assert.equal(await hover(page, map, 6, 4), "10,6,4");
  assert.equal(await hover(page, map, 9, 2), "11,9,2");
  await press(map, "Longer third row");
  assert.match(await summary(), /Third row 5: the overhang settles at 4/);
  await map.getByRole("slider").fill("120");
  assert.match(await summary(), /repeat (70, 72|72, 70), /);
});

test("every mark that the arrow keys reach on the three-row map is a P-position", async (t) => {
  const page = await open(t, "three-rows.html");
  const map = widget(page, "three-rows");
  await map.getByRole("slider").fill("7");
  await map.getByRole("application").focus();
  const seen = new Set();
  for (const key of "Right Right Right Down Down Left Left Left Up".split(" ")) {
    await page.keyboard.press(`Arrow${key}`);
    seen.add(await shown(map));
  }
  assert.equal(seen.size, 9);
  for (const position of seen) assert.equal(solve(position).outcome, "P", position);
});

test("zoom magnifies about the mark, and a drag pans without playing", async (t) => {
  const page = await open(t, "three-rows.html");
  const map = widget(page, "three-rows");
  const cell = async () => (await pointOf(map, 101, 60))[0] - (await pointOf(map, 100, 60))[0];
  const whole = await cell();
  await press(map, "Zoom in");
  await press(map, "Zoom in");
  assert.ok(Math.abs((await cell()) / whole - 4) < 0.05);
  assert.equal(await hover(page, map, 100, 71), "171,100,100");

  const [x, y] = await pointOf(map, 100, 71);
  await page.mouse.down();
  await page.mouse.move(x - 90, y, { steps: 3 });
  await page.mouse.up();
  assert.ok(Math.abs((await pointOf(map, 100, 71))[0] - (x - 90)) < 2);
  assert.equal(await map.locator(".chomp-map-game").isVisible(), false);
});

test("a very long position is played on squares large enough to press", async (t) => {
  const page = await open(t, "three-rows.html", { phone: true });
  const map = widget(page, "three-rows");
  await map.getByRole("slider").fill("200");
  await press(map, "Play this position");
  const square = map.locator('.chomp-map-game [data-square="a3"]');
  assert.ok((await square.boundingBox()).width >= 24);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await square.click();
  await map.locator('.chomp-map-game .chomp-board[data-position="201,200"]').waitFor();
});

test("the map's Print button prints it alone, on one page", async (t) => {
  const page = await open(t, "three-rows.html");
  await page.evaluate(() => (window.print = () => {}));
  await press(widget(page, "three-rows"), "Print");
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.equal(await pages(), 1);
  assert.ok((await pages()) > 3, "the next printing is of the whole chapter");
});

test("the sieve steps to the P-positions, and back", async (t) => {
  const page = await open(t, "sieve.html");
  const sieve = widget(page, "sieve");
  const positions = (state) =>
    sieve.locator(`[data-state="${state}"] .chomp-board`).evaluateAll((all) => all.map((b) => b.dataset.position));
  const expected = chomp(["positions", "3", "4"]).trim().split(/\s+/);
  await press(sieve, "Next step");
  assert.deepEqual(await positions("crossed"), ["1,1", "1,1,1", "2", "3", "4"]);
  for (let step = 1; step < expected.length; step++) await press(sieve, "Next step");
  assert.deepEqual((await positions("kept")).sort(), expected.sort());
  assert.deepEqual(await positions("open"), []);
  await press(sieve, "Back");
  assert.equal((await positions("kept")).length, expected.length - 1);
});

test("naming a divisor bites the board, and the computer answers perfectly", async (t) => {
  const page = await open(t, "disguise.html", { reducedMotion: true });
  const game = widget(page, "divisors");
  await press(game, "72");
  await game.getByText("The computer names 12.").waitFor();
  assert.equal(await game.locator(".chomp-board").getAttribute("data-position"), "4,2,2");
  assert.deepEqual(await game.locator('.chomp-divisor[data-is="eaten"]').allInnerTexts(), ["12", "24", "36", "72"]);
  await press(game, "Undo");
  assert.equal(await game.locator(".chomp-board").getAttribute("data-position"), "4,4,4");
});

test("the game of divisors can be won on its board", async (t) => {
  const page = await open(t, "disguise.html", { reducedMotion: true });
  const game = widget(page, "divisors");
  const position = () => game.locator(".chomp-board").getAttribute("data-position");
  while ((await position()) !== "1") {
    await game.locator(`[data-square="${solve(await position()).winning_bites[0]}"]`).click();
    await game.getByText(/Your turn|You win/).waitFor();
  }
  assert.match(await game.getByRole("status").innerText(), /You win/);
});

for (const chapter of CHAPTERS) {
  test(`the charts of ${chapter} are legible at 360 px without script, on a page under 1 MB`, async (t) => {
    const page = await open(t, `${chapter}.html`, { phone: true, noScript: true });
    assert.ok(Buffer.byteLength(await page.content()) < 1e6);
    const faults = await page.locator(".chomp-chart").evaluateAll((charts) =>
      charts.map((chart) => {
        const words = [...chart.querySelectorAll(".chomp-axis-title:not(:empty), .chomp-tick, .chomp-chart-label")];
        const boxes = words.map((word) => word.getBoundingClientRect());
        const apart = (a, b) =>
          a.right <= b.left || b.right <= a.left || a.bottom <= b.top + 2 || b.bottom <= a.top + 2;
        const isBad = (box, index) =>
          box.height < 12 ||
          box.left < 0 ||
          box.right > 360 ||
          !boxes.slice(0, index).every((other) => apart(box, other));
        return words.filter((_, index) => isBad(boxes[index], index)).map((word) => word.outerHTML);
      }),
    );
    assert.ok(faults.length > 0);
    assert.deepEqual(faults.flat(), []);
  });
}

test("marks stand out from their panel in all five themes", async (t) => {
  const page = await open(t, "thin.html");
  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    const contrasts = await widget(page, "map").evaluate((map, name) => {
      document.documentElement.className = `js ${name}`;
      const context = document.createElement("canvas").getContext("2d");
      const luminance = (colour) => {
        context.fillStyle = colour;
        context.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const behind = (part, colour = getComputedStyle(part).backgroundColor) =>
        colour === "rgba(0, 0, 0, 0)" ? behind(part.parentElement) : colour;
      const panel = luminance(behind(map));
      return [...map.querySelectorAll("g, .chomp-tick")]
        .map((part) => luminance(getComputedStyle(part).color))
        .map((ink) => Math.max(ink / panel, panel / ink));
    }, theme);
    assert.ok(Math.min(...contrasts) > 4.5, `${theme}: ${contrasts}`);
  }
});

test("axe finds nothing in the figures once they are in use", async (t) => {
  const page = await open(t, "sieve.html", { theme: "dark", reducedMotion: true });
  await press(widget(page, "sieve"), "Next step");
  await press(widget(page, "map"), "Play this position");
  await page.locator(".chomp-map-game [data-square]").first().waitFor();
  assert.deepEqual(await violations(page, ".chomp-figure"), []);
});
