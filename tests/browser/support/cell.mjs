// The parts of a cell or a Rust exercise, and using them.

/** `root` is the locator of a `.chomp-cell` or a `.chomp-exercise`. */
export function cellIn(root) {
  const cell = {
    root,
    editor: root.locator("textarea"),
    output: root.locator(".chomp-output"),
    verdict: root.locator(".chomp-verdict"),
    command: root.locator(".chomp-command"),
    stale: root.locator(".chomp-stale").first(),
    notes: async () => (await root.locator(".chomp-cell-note").allTextContents()).join(" "),
    field: (name) => root.getByLabel(name, { exact: true }),
    button: (action) => root.locator(`.chomp-cell-box button[data-action="${action}"]`),
    blamed: () => root.locator(".chomp-faulty").allTextContents(),
    done: () =>
      root
        .locator('.chomp-result:not([data-state="running"], :has([aria-busy]))')
        .waitFor({ state: "attached", timeout: 120_000 }),
    /** Presses Run, after putting `code` in the editor if it is given. */
    async run(code) {
      if (code !== undefined) await cell.editor.fill(code);
      await cell.button("run").click();
      await cell.done();
    },
  };
  return cell;
}

export const cellOf = (page, example) => cellIn(page.locator(`.chomp-cell[data-example="${example}"]`).first());

export async function exerciseOf(page, id) {
  const root = page.locator(`.chomp-exercise[data-id="${id}"]`);
  await root.scrollIntoViewIfNeeded();
  return cellIn(root);
}
