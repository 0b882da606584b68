// A map or a list on which the reader paints the positions that they think are P, and has the guess tested.

import { call } from "../engine/engine.ts";
import { widgetState } from "../store/widget-state.ts";
import { button } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { Status, controls, errorSentence, showLive } from "../ui/widget-frame.ts";

/** Rows down and columns across. */
const STEPS: Record<string, number[]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const INVITATION = "Paint each position that you think is P. Then test your guess.";

export default function (element: HTMLElement, config: { game: string; table?: string }): void {
  const map = element.firstElementChild?.cloneNode(true) as HTMLElement;
  const memory = widgetState<string[]>(element);
  const painted = new Set(memory.recall());
  const status = new Status();
  const arrow = el("span", { class: "chomp-paint-arrow", hidden: true });
  const isList = map.matches(".chomp-paint-list");
  if (!isList) map.firstElementChild?.append(arrow);
  let edition = 0;

  const cells = [...map.querySelectorAll<HTMLElement>("[data-place]")].map((still, index) => {
    const { place = "", name, text } = still.dataset;
    const attributes = {
      type: "button",
      style: still.getAttribute("style"),
      "aria-label": name,
      tabindex: index ? -1 : 0,
    };
    const cell = el("button", { ...attributes, "data-place": place, "data-text": text }, [...still.children]);
    cell.addEventListener("click", () => (painted.delete(place) || painted.add(place), changed()));
    cell.addEventListener("focus", () => cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
    cell.addEventListener("keydown", (event) => step(cell, event));
    still.replaceWith(cell);
    return cell;
  });

  function step(cell: HTMLButtonElement, event: KeyboardEvent): void {
    const [down, across] = STEPS[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    if (isList) return cells[cells.indexOf(cell) + down + across]?.focus();
    const { style } = cell;
    const [row, column] = [Number(style.gridRowStart) + down, Number(style.gridColumnStart) + across];
    cells.find(({ style }) => Number(style.gridRowStart) === row && Number(style.gridColumnStart) === column)?.focus();
  }

  function changed() {
    edition++;
    memory.keep([...painted]);
    for (const cell of cells) cell.ariaPressed = String(painted.has(cell.dataset.place ?? ""));
    point([]);
    status.say(INVITATION);
  }

  /** Rings the places of a flaw, with an arrow between them if there are two. */
  function point(flaw: number[][]) {
    const [from, to] = flaw.map((at) => cells.find(({ dataset }) => dataset.place === at.join()));
    for (const cell of cells) cell.toggleAttribute("data-flaw", cell === from || cell === to);
    arrow.hidden = !to;
    if (!from || !to) return;
    const [row, column] = [from.style.gridRowStart, from.style.gridColumnStart].map(Number);
    const [down, across] = [Number(to.style.gridRowStart) - row, Number(to.style.gridColumnStart) - column];
    arrow.style.cssText = `--row:${row};--column:${column};--length:${Math.hypot(down, across)};rotate:${Math.atan2(down, across)}rad`;
  }

  async function test() {
    const asked = edition;
    const places = [...painted].map((place) => place.split(",").map(Number) as [number, number]);
    const verdict = await call("games.test_guess", { ...config, painted: places }).catch((error) => ({
      said: errorSentence(error),
      flaw: [],
    }));
    if (asked !== edition) return;
    point(verdict.flaw);
    status.say(verdict.said);
  }

  changed();
  const clear = button("Clear", () => (painted.clear(), changed()));
  showLive(
    element,
    map,
    ...[...element.querySelectorAll(".chomp-caption")].map((note) => note.cloneNode(true) as HTMLElement),
    status.element,
    controls(button("Test my guess", test, { class: "chomp-button primary" }), clear),
  );
}
