// The Run and Stop buttons, and the place under them where the result appears.

import { Board } from "../board/board.ts";
import { button, enable } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import type { Verdict } from "./compile.ts";
import { drawOutput } from "./output.ts";

/** A run that is over sooner shows no "Running" and no Stop, which would only flicker. */
const QUICK_MS = 150;

const STALE = "Out of date: this came from other code or other inputs.";

/** Text as a sentence, with `code` in backticks set as code. */
export function sentenceWithCode(text: string) {
  const parts = text.replace(/[^.!?]$/, "$&.").split("`");
  return parts.map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

export class RunPanel {
  runButton: HTMLButtonElement;
  stopButton = button("Stop", () => this.#running?.abort(), { "data-action": "stop", hidden: true });
  /** The line above the output that says where it came from. */
  origin = el("div", { class: "chomp-command" });
  #status = el("p", { class: "chomp-verdict", role: "status" });
  #voice = el("span", { class: "chomp-hidden", role: "status" });
  #game = el("div", { class: "chomp-boards", hidden: true });
  #output = el("div", { class: "chomp-output", tabindex: 0, role: "group", "aria-label": "Output" });
  #stale = el("p", { class: "chomp-stale", hidden: true }, STALE);
  #earlier = el("p", { class: "chomp-stale", hidden: true }, "The output below is from an earlier run.");
  result = el(
    "div",
    { class: "chomp-result" },
    this.#stale,
    this.origin,
    this.#status,
    this.#game,
    this.#earlier,
    this.#output,
    this.#voice,
  );
  #work: (signal: AbortSignal) => Promise<Verdict>;
  #player: string;
  #changedSinceRun = false;
  #running: AbortController | undefined;

  /** @param player What a losing game calls the reader's function. */
  constructor(label: string, work: (signal: AbortSignal) => Promise<Verdict>, player = "You") {
    this.#work = work;
    this.#player = player;
    this.runButton = button(label, () => this.run(), { class: "chomp-button primary", "data-action": "run" });
  }

  async run() {
    if (this.#running && !this.#changedSinceRun) return;
    this.#running?.abort("overtaken");
    const { signal } = (this.#running = new AbortController());
    this.result.dataset.state = "running";
    this.#changedSinceRun = false;
    this.#voice.textContent = "";
    const slow = setTimeout(() => {
      if (signal.aborted) return;
      enable(this.runButton, this.#changedSinceRun);
      this.stopButton.hidden = false;
      delete this.#status.dataset.passed;
      this.#status.replaceChildren("Running…");
      this.result.toggleAttribute("data-stale", true);
    }, QUICK_MS);

    const verdict = await this.#work(signal).catch((error) => {
      const why = signal.aborted ? "Stopped." : error.message;
      const headline = why.replace(/^[a-z]/, (first: string) => first.toUpperCase());
      return { passed: false, headline, isUntried: true };
    });
    clearTimeout(slow);
    // A later run has the buttons now.
    if (this.#running?.signal !== signal) return;
    this.#running = undefined;
    if (document.activeElement === this.stopButton) this.runButton.focus();
    enable(this.runButton, true);
    this.stopButton.hidden = true;
    // A run that `show` overtook has nothing more to say.
    if (signal.reason === "overtaken") return;
    this.show(verdict);
    this.setStale(this.#changedSinceRun);
    if (!verdict.headline) this.#voice.textContent = "Finished. The output follows.";
  }

  /**
   * Shows a result, in place of any that is on its way.
   * @param drawn Its output, as the build drew it.
   */
  show({ passed, headline, advice, detail, output, game = [], isUntried }: Verdict, drawn?: string) {
    this.#running?.abort("overtaken");
    this.result.dataset.state = passed ? "passed" : "failed";
    this.#status.dataset.passed = String(passed);
    this.#status.replaceChildren();
    if (headline)
      this.#status.append(el("strong", {}, sentenceWithCode(headline)), " ", ...sentenceWithCode(advice ?? ""));

    // Code that could not be tried has no output of its own, so the last one stays.
    this.#earlier.hidden = !isUntried || !this.#output.hasChildNodes();
    this.#game.hidden = game.length === 0;
    if (isUntried) return;
    this.#game.replaceChildren(...game.map((turn) => picture(turn, game[0].position, this.#player)));
    const more = game.length === 0 && detail;
    const text = [more ? output?.replace(/\n?$/, output && "\n\n") : output, more].filter(Boolean).join("");
    drawOutput(this.#output, text, drawn);
  }

  /** Says whether the result on show came from other code or inputs. */
  setStale(stale: boolean) {
    this.#changedSinceRun = stale;
    this.result.toggleAttribute("data-stale", stale);
    this.#stale.hidden = !stale || (this.origin.hidden && !this.#status.hasChildNodes());
    if (stale) enable(this.runButton, true);
  }
}

function picture(
  { position, bite, yours }: NonNullable<Verdict["game"]>[number],
  frame: string,
  player: string,
): HTMLElement {
  const board = new Board({ position, frame, size: "small", marks: { bite: bite ? [bite] : [] } });
  const stuck = `${yours ? player : "Opponent"}: ${position === "1" ? "the poison" : "to bite"}`;
  const label = bite ? [yours ? player : "Opponent", ": ", el("code", {}, bite)] : [stuck];
  return el("div", {}, board.element, el("span", { class: "chomp-board-label" }, label));
}
