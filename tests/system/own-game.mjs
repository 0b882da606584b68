// An instructor's own game, from an empty folder to graded homework. All that they type is cut from the manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, chomp, hostSite, open, scratch, violations } from "../browser/support/index.mjs";
import { Learner, downloaded, says, signIn } from "../browser/support/learner.mjs";

const PAGE = readFileSync(join(ROOT, "docs/instructors/own-game.md"), "utf8").replaceAll("\r", "");
const listing = (language) => PAGE.match(new RegExp(`^(\`{3,})${language}\\n([^]*?)^\\1$`, "m"))[2];
const command = (start) =>
  PAGE.match(new RegExp(`^${start}.*`, "m"))[0]
    .split(" ")
    .slice(1);

const movesFrom = (pile) => (pile === 0 ? [] : [pile - 1, Math.floor(pile / 2)]);
const isP = (pile) => !movesFrom(pile).some(isP);
const pileIn = async (root) => Number(await root.locator(".chomp-scene").first().getAttribute("data-position"));

/** Plays to the end, and wins. */
async function win(root) {
  for (;;) {
    await says(root.locator(".chomp-status"), /Your turn|You win\./);
    const pile = await pileIn(root);
    if (pile === 0) return;
    await root.locator(`button[data-move="${movesFrom(pile).find(isP)}"]`).click();
    await root.locator(`.chomp-scene:not([data-position="${pile}"])`).waitFor();
  }
}

/** Adds the page's steps to the test `t`. `bin` is the installed program. */
export async function ownGame(t, bin) {
  const cwd = join(scratch(t), "my-course");
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  chomp(command("chomp new"), { bin, cwd: dirname(cwd) });
  write("examples/pebbles.rs", listing("rust"));

  await t.test("the game runs in the terminal", () => {
    const said = execFileSync("cargo", ["--quiet", ...command("cargo run")], { cwd, encoding: "utf8" });
    assert.equal(said, listing("text"));
  });

  await t.test("its chapter checks its claim, and plays on a static host with no network", async (t) => {
    const build = (status) => chomp(["build", "--out", "site"], { bin, cwd, status });
    const line = PAGE.match(/`(- \[Pebbles\].*?)`/)[1];
    write("book/chapters/SUMMARY.md", read("book/chapters/SUMMARY.md").replace("(stealing.md)", `$&\n${line}`));
    write("book/chapters/pebbles.md", listing("markdown").replace("pebbles 14", "pebbles 15"));
    build(1);
    write("book/chapters/pebbles.md", listing("markdown"));
    build(0);

    const site = await hostSite(join(cwd, "site"));
    t.after(site.close);
    const page = await open(t, `${site.url}pebbles.html`, { reducedMotion: true });
    await page.context().setOffline(true);
    await win(page.locator('[data-widget="other-play"]'));
    const map = page.locator('[data-widget="guess-map"]');
    for (let pile = 0; pile <= 20; pile++) if (isP(pile)) await map.locator(`[data-text="${pile}"]`).click();
    await map.getByRole("button", { name: "Test my guess" }).click();
    await says(map.locator(".chomp-status"), "Both conditions hold");
  });

  await t.test("a student answers it, and keeps their marks when the rules change", async (t) => {
    write("pebbles.yaml", listing("yaml"));
    write("../roster.csv", listing("csv"));
    chomp(command("chomp assign"), { bin, cwd });
    const address = pathToFileURL(join(cwd, "class/pebbles/assignment.html")).href;
    const page = await signIn(await open(t, address, { reducedMotion: true }), "007", "Pat Sample");
    const [who, find, beat] = ["who-wins", "find-the-move", "beat-it"].map((id) => new Learner(page, id).card);
    await who.locator(`[value="${isP(await pileIn(who)) ? "P" : "N"}"]`).click();
    await find.locator(`button[data-move="${movesFrom(await pileIn(find)).find(isP)}"]`).click();
    await win(beat);
    await says(beat.locator(".chomp-state"), "Answered");
    assert.deepEqual(await violations(page), []);
    write("../handed-in/pat.json", (await downloaded(page.getByRole("button", { name: /download/i }).first())).text);

    for (const rule of ["self.0 / 2", "self.0.saturating_sub(2)"]) {
      write("examples/pebbles.rs", listing("rust").replace("self.0 / 2", rule));
      chomp(command("chomp grade"), { bin, cwd });
      assert.match(read("class/pebbles/grades.csv"), /Pat Sample,007,5,/);
    }
  });
}
