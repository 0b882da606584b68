// The book's buttons.

import { el } from "./dom.ts";

/** For a button that readers press several times running. See `second-click.ts`. */
export const REPEATS = { "data-repeats": true };

export function button(label: string, act: () => unknown, attributes: Record<string, string | boolean> = {}) {
  const onclick = () => element.getAttribute("aria-disabled") === "true" || act();
  const element: HTMLButtonElement = el(
    "button",
    { type: "button", class: "chomp-button", lang: "en", onclick, ...attributes },
    label,
  );
  return element;
}

/** Unlike `disabled`, this leaves the focus where it is. */
export function enable(control: HTMLElement, enabled: boolean) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** Asks in place of these controls, since a frame may forbid `confirm`. */
export function confirmAt(controls: HTMLElement, text: string, yes: string, no: string): Promise<boolean> {
  const asker = document.activeElement as HTMLElement | null;
  return new Promise((resolve) => {
    const reply = (isYes: boolean) => () => {
      box.replaceWith(controls);
      asker?.focus();
      resolve(isYes);
    };
    const decline = button(no, reply(false), { "data-action": "no" });
    const buttons = el("div", { class: "chomp-controls" }, button(yes, reply(true), { "data-action": "yes" }), decline);
    const box = el(
      "div",
      { class: "chomp-confirm", role: "alertdialog", "aria-label": text },
      el("p", {}, text),
      buttons,
    );
    controls.replaceWith(box);
    decline.focus();
  });
}
