// Building a position by hand, with its analysis kept up to date.

import { Board } from "../board/board.ts";
import { rowsOf } from "../board/squares.ts";
import type { Setup } from "../engine/calls.ts";
import { call } from "../engine/engine.ts";
import type { WidgetState } from "../store/widget-state.ts";
import { REPEATS, button, enable } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { typedValue } from "../ui/typed.ts";
import { Status, controls, errorSentence, menu, phrase, sizes, toggle } from "../ui/widget-frame.ts";
import { hint } from "./commentary.ts";

const UNDOS = 100;

export class PositionEditor {
  setups: Setup[];
  element: HTMLDivElement;
  #status = new Status();
  #leaves = el("div", { class: "chomp-boards chomp-leaves" });
  #field = el("input", { type: "text", size: 14, spellcheck: "false", autocomplete: "off", autocapitalize: "off" });
  #analysing: boolean;
  /** Counts changes, so that a slow analysis does not land on a newer position. */
  #changes = 0;
  #undo = button("Undo", () => this.#adopt(this.setups.slice(0, -1)), REPEATS);
  #rows: ReturnType<typeof menu>;
  #columns: ReturnType<typeof menu>;
  #board: Board;
  #onChange: () => void;

  /** @param setups The position on show, after those that Undo goes back to. */
  constructor(setups: Setup[], onChange: () => void, keptAnalysing: WidgetState<boolean>) {
    this.#analysing = keptAnalysing.recall() ?? true;
    this.setups = setups;
    const { setup } = this;
    this.#onChange = onChange;
    this.#board = new Board({
      position: setup.position,
      frame: this.frame,
      mode: "edit",
      label: "The position being built.",
      onEdit: (position) => this.#set(position, this.frame),
    });
    const resize = () => {
      const [rows, columns] = [this.#rows, this.#columns].map(({ select }) => Number(select.value));
      const frame = `${rows}x${columns}`;
      const isWhole = this.setup.position === rowsOf(this.frame).join();
      const inside = rowsOf(this.setup.position)
        .slice(0, rows)
        .map((length) => Math.min(length, columns));
      this.#set(isWhole ? frame : inside.join(), frame);
    };
    this.#rows = menu("Rows", sizes(1), setup.rows, resize);
    this.#columns = menu("Columns", sizes(1), setup.columns, resize);
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.#set(this.#field.value, undefined, true);
    };
    const showAnalysis = (pressed: boolean) => {
      this.#analysing = pressed;
      keptAnalysing.keep(pressed);
      this.draw();
    };
    const typed = [
      el("label", { class: "chomp-field" }, "Position", this.#field),
      el("button", { class: "chomp-button" }, "Set"),
    ];
    this.element = el(
      "div",
      {},
      this.#board.element,
      this.#status.element,
      controls(
        this.#rows.element,
        this.#columns.element,
        this.#undo,
        button("Whole bar", () => this.#set(this.frame)),
        toggle("Analysis", showAnalysis, this.#analysing),
      ),
      el("form", { class: "chomp-controls", onsubmit }, typed),
      this.#leaves,
    );
  }

  get setup() {
    return this.setups[this.setups.length - 1];
  }

  get frame() {
    return `${this.setup.rows}x${this.setup.columns}`;
  }

  async #set(position: string, on?: string, typed = false) {
    const change = ++this.#changes;
    try {
      const setup = await call("boards.setup", { position: typedValue(position), on });
      if (change !== this.#changes) return;
      await this.#adopt([...this.setups.slice(-UNDOS, setup.query === this.setup.query ? -1 : undefined), setup]);
    } catch (error) {
      if (change !== this.#changes) return;
      this.#showSetup();
      if (typed) this.#field.value = position;
      this.#field.setAttribute("aria-invalid", String(typed));
      this.#status.say(errorSentence(error));
    }
  }

  #adopt(setups: Setup[]) {
    this.setups = setups;
    this.#onChange();
    return this.draw();
  }

  #showSetup() {
    enable(this.#undo, this.setups.length > 1);
    this.#leaves.replaceChildren();
    this.#board.show(this.setup.position, { frame: this.frame });
    this.#rows.set(this.setup.rows);
    this.#columns.set(this.setup.columns);
    this.#field.value = this.setup.position;
    this.#field.removeAttribute("aria-invalid");
  }

  async draw() {
    const change = ++this.#changes;
    const { position, over } = this.setup;
    this.#showSetup();
    if (!this.#analysing) return this.#status.say("Choose a square to take it away, or an empty place to fill it.");
    const slow = setTimeout(() => change === this.#changes && this.#status.say("Solving…"), 200);
    const analysis = await call("boards.analyse", { position, replies: true }).finally(() => clearTimeout(slow));
    if (change !== this.#changes) return;
    const { outcome, winning, leaves, replies } = analysis;
    this.#board.show(position, { marks: { winning }, notes: Object.fromEntries(replies) });
    const rows = rowsOf(position);
    const name = rows.length > 1 && rows[0] === rows.at(-1) ? `${rows.length}×${rows[0]}` : `\`${position}\``;
    if (outcome === "N")
      this.#status.say(`${name} is an **N-position**: the player to move wins.`, `Here ${hint(winning)}`);
    else
      this.#status.say(
        `${name} is a **P-position**: the player to move loses.`,
        !over && "Each square shows the answer to a bite there.",
      );
    const thumbnail = (left: string, index: number) =>
      el(
        "div",
        {},
        new Board({ position: left, frame: this.frame, size: "small" }).element,
        el("span", { class: "chomp-board-label" }, phrase(`\`${winning[index]}\` leaves \`${left}\``)),
      );
    this.#leaves.replaceChildren(...leaves.map(thumbnail));
  }
}
