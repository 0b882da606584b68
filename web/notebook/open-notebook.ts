// One open notebook: its name, its bar of buttons and its cells, saved as they change.

import { IS_UNCONFINED, notice } from "../cells/compile.ts";
import { sentenceWithCode } from "../cells/run-panel.ts";
import type { NotebookRun } from "../engine/calls.ts";
import { call } from "../engine/engine.ts";
import { otherVersions } from "../store/other-versions.ts";
import type { SavedWork } from "../store/saved-work.ts";
import { REPEATS, button, confirmAt, enable } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { Cells } from "./cell-list.ts";
import { keepOutput, keptOutput } from "./output-cache.ts";
import { Runs } from "./runs.ts";
import { sharingButtons } from "./sharing.ts";
import { answerOf, newId, read, workOn, type Content } from "./storage.ts";

export interface Options {
  /** Without one it is not the reader's until they change it. */
  id?: string;
  /** Where it was opened. */
  address: string;
  content: Content;
  run?: NotebookRun;
  /** When it first becomes the reader's. */
  onCopied: () => void;
  /** When it is deleted or erased, in any tab. */
  onGone: () => void;
}

const HEADING = /^# (.*)/m;

const UNCONFINED =
  "Somebody else may have written this notebook, and there is no sandbox here. Its code can do whatever you can " +
  "on this computer: read, change or delete your files, and send them over the network. Run it only if you trust it.";

export class OpenNotebook {
  id: string;
  element: HTMLElement;
  cells = new Cells({ onChange: () => this.#changed(), onRun: () => this.#run(), say: (news) => this.#say(news) });
  #runs = new Runs(this.cells, () => this.#draw());
  #title = el("input", { class: "chomp-nb-title", "aria-label": "Name of the notebook", autocomplete: "off" });
  #saved = el("span", { class: "chomp-nb-saved" });
  #keep = button("Keep a copy", () => (this.#changed(), this.focus()), { "data-action": "keep" });
  #delete = button("Delete", () => this.#remove(), { "data-action": "delete-notebook" });
  #stop = button("Stop", () => this.#runs.stop(), { "data-action": "stop" });
  #undo = button("Undo", () => this.cells.travel("undo"), { "data-action": "undo", ...REPEATS });
  #redo = button("Redo", () => this.cells.travel("redo"), { "data-action": "redo", ...REPEATS });
  #status = el("p", { class: "chomp-nb-status", role: "status" });
  #told = el("p", { class: "chomp-notice chomp-nb-told", role: "status" });
  #stranger = el("p", { class: "chomp-notice chomp-nb-stranger" });
  #place = el("p", { class: "chomp-nb-place" }, notice("Run"));
  #limit = el("p", { class: "chomp-notice", role: "status" });
  #detail = el("pre", { class: "chomp-nb-detail", tabindex: 0, role: "group", "aria-label": "The error in full" });
  #work: SavedWork;
  /** Where a stranger's notebook came from. It is forgotten once the reader has said that they trust it. */
  #from: "link" | "file" | undefined;
  #options: Options;
  #shownStatus = "";

  constructor(options: Options) {
    const { id, address, content, run } = (this.#options = options);
    this.id = id ?? newId();
    this.#from = content.from;
    this.#work = workOn(this.id);
    this.cells.show(content.cells);
    const known = keptOutput(id ?? address, this.cells.notebook) ?? run;
    if (known) this.#runs.take(known);

    this.#title.addEventListener("input", () => this.#rename());
    this.#title.addEventListener("blur", () => this.#drawTitle());
    this.#title.addEventListener("keydown", ({ key }) => key === "Enter" && this.cells.list[0]?.select());
    this.#work.onChangeElsewhere(() => this.#follow());
    addEventListener("pagehide", () => {
      if (this.#runs.ending || this.#isOwn)
        keepOutput(this.#isOwn ? this.id : address, this.cells.notebook, this.#runs.current);
    });

    const kept = otherVersions(this.#work, {
      noun: "version",
      words: (draft) =>
        read(draft)
          .content?.cells.map(({ text }) => text)
          .join("\n\n") ?? "",
      fit: async ({ answer }) => answer,
      advice: "Download it as Markdown before you leave.",
    });
    const runAll = button("Run all", () => this.#run(), { class: "chomp-button primary", "data-action": "run-all" });
    const sharing = sharingButtons(this.cells, this.#runs, (...news) => this.#told.replaceChildren(...news));
    this.element = el(
      "section",
      { class: "chomp-nb-sheet", "aria-label": "The open notebook", tabindex: -1 },
      el("div", { class: "chomp-nb-head" }, this.#title, this.#saved),
      el("div", { class: "chomp-nb-files" }, this.#keep, sharing, this.#delete),
      this.#told,
      kept[0],
      this.#stranger,
      el(
        "div",
        { class: "chomp-nb-bar" },
        runAll,
        this.#stop,
        this.#status,
        this.#undo,
        this.#redo,
        kept[1],
        this.#limit,
      ),
      this.#place,
      this.#detail,
      this.cells.element,
    );
    this.#draw();
  }

  /** Whether leaving the page would lose work. */
  get isUnsaved() {
    return this.#work.store.whyUnsaved(this.#work.name) !== "";
  }

  get #isOwn() {
    return this.#work.draft.answer !== null;
  }

  /** At its top, and without raising a phone's keyboard. */
  focus() {
    this.element.focus({ preventScroll: true });
  }

  async #run() {
    if (this.#from && IS_UNCONFINED) {
      // The question replaces the line below the buttons, so that a second press of Run cannot land on its answer.
      if (!this.#place.parentNode) return this.element.querySelector<HTMLElement>('[data-action="no"]')?.focus();
      if (!(await confirmAt(this.#place, UNCONFINED, "Run it", "Do not run it"))) return;
      this.#from = undefined;
      if (this.#isOwn) this.#save();
    }
    this.#runs.start();
  }

  #changed() {
    const wasOwn = this.#isOwn;
    this.#save();
    if (!wasOwn) this.#options.onCopied();
    this.#told.replaceChildren();
    if (!this.#runs.ending?.cell) this.#runs.ending = undefined;
    this.#draw();
  }

  #save(deleted?: boolean) {
    this.#work.update({ answer: answerOf({ ...this.cells.notebook, from: this.#from, deleted }) });
  }

  #remove() {
    this.#save(true);
    this.#leave();
  }

  #leave() {
    this.#runs.stop();
    this.#options.onGone();
  }

  /** Shows what another tab, an import or "Bring it back" has made of it. */
  #follow() {
    const { content } = read(this.#work.draft);
    if (!content || content.deleted) return this.#leave();
    this.#from = content.from;
    this.cells.show(content.cells);
    this.#draw();
  }

  /** A notebook's name is its first heading. */
  get #headingNote() {
    return this.cells.list.find(({ kind, text }) => kind === "note" && HEADING.test(text));
  }

  #rename() {
    const heading = `# ${this.#title.value}`;
    const note = this.#headingNote;
    if (note) note.show(note.text.replace(HEADING, () => heading));
    else this.cells.add("note", 0, heading);
    this.#changed();
  }

  async #drawTitle() {
    const { notebook } = this.cells;
    const [title, limit] = await Promise.all([
      call("notebook.title", notebook).catch(() => this.#title.value),
      call("notebook.check", notebook).then(
        () => "",
        ({ message }) => `This notebook cannot be run or shared: ${message}`,
      ),
    ]);
    // The field holds the heading as it is typed, so that an edit keeps its formulas and its emphasis.
    if (document.activeElement !== this.#title)
      this.#title.value = this.#headingNote?.text.match(HEADING)?.[1] ?? title;
    if (this.#limit.textContent !== limit) this.#limit.textContent = limit;
  }

  #draw() {
    const { history } = this.cells;
    this.#runs.draw();
    this.#drawTitle();
    this.#drawStatus();
    this.#saved.textContent = !this.#isOwn
      ? "Editing makes your own copy"
      : this.isUnsaved
        ? "Not saved"
        : "Saved in this browser";
    this.#keep.hidden = this.#isOwn;
    this.#delete.hidden = !this.#isOwn;
    enable(this.#stop, this.#runs.isRunning);
    enable(this.#undo, history.undo.length > 0);
    enable(this.#redo, history.redo.length > 0);
    this.#undo.title = `Undo ${history.undo.at(-1)?.what ?? "adding, moving or deleting a cell"}`;
    const isUntried = this.#from && this.cells.rust.every(({ result }) => !result);
    this.#stranger.textContent = isUntried
      ? `This notebook came from a ${this.#from}, so somebody else may have written it. ${notice("Run")}`
      : "";
    this.#detail.textContent = this.#runs.ending?.detail ?? "";
    this.element.dataset.state = this.#runs.isRunning ? "running" : "idle";
  }

  #drawStatus() {
    const { isRunning, ending, fresh } = this.#runs;
    const { rust } = this.cells;
    const waiting = rust.filter((cell) => cell.text.trim() && !fresh.includes(cell));
    const [culprit, ...others] = fresh.filter(({ result }) => result?.problem);
    const numbers = new Intl.ListFormat("en-GB").format(
      [culprit, ...others].map((cell) => `${rust.indexOf(cell) + 1}`),
    );
    const isNew = rust.every(({ result }) => !result);
    const tally = `${waiting.length} ${waiting.length === 1 ? "cell is" : "cells are"} not up to date.`;
    const news = ending && !ending.cell && ending.words;
    if (isRunning) this.#say("Running…");
    else if (news) this.#say(news, ending.failed);
    else if (culprit)
      this.#say(others.length > 0 ? `Errors in cells ${numbers}.` : `Error in cell ${numbers}.`, true, () =>
        culprit.edit(culprit.result?.problem?.lines[0]),
      );
    else this.#say(isNew ? "Not run yet." : waiting.length > 0 ? tally : "Every cell is up to date.");
  }

  #say(words: string, failed = false, go?: () => void): void {
    this.#status.dataset.failed = String(failed);
    // A screen reader would say it again at each letter typed.
    if (words === this.#shownStatus && !go) return;
    this.#shownStatus = words;
    this.#status.replaceChildren(...(go ? [button(words, go, { "data-action": "error" })] : sentenceWithCode(words)));
  }
}
