// A run's output in the page. Rust draws whatever the program showed, and escapes all that it said.

import { call } from "../engine/engine.ts";
import startGuess from "../figures/guess-map.widget.ts";
import startMap from "../figures/map.widget.ts";
import startGame from "../games/other-play.widget.ts";
import { button } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { errorSentence } from "../ui/widget-frame.ts";

/** What Rust must draw: the start of what `show` prints, and the codes that steer a terminal. */
const TO_DRAW = ["\u001eshow ", "\u001b", "\r", "\b"];

/** The widgets that an output can hold. */
const WIDGETS: Record<string, (element: HTMLElement, config: never) => unknown> = {
  map: startMap,
  "other-play": startGame,
  "guess-map": startGuess,
};

/** What each element is to hold, so that a slow drawing cannot cover a later one. */
const wanted = new WeakMap<Element, string>();

const draw = (element: Element, output: string): Promise<string> =>
  call("shown.html", { output, upwards: !!element.closest("[data-poison=bottom-left]") });

/** How long a chapter is open before it fetches the module that draws for cells that are out of sight. */
const SETTLED_MS = 3000;

/** Fetches the module that draws while there is a network: soon, or as soon as a cell is in sight. */
export function prepareToDraw(cell: Element) {
  setTimeout(() => draw(cell, "").catch(() => {}), SETTLED_MS);
  const observer = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    draw(cell, "").catch(() => {});
  });
  observer.observe(cell);
}

/**
 * Fills a `.chomp-output`. It never rejects: it says what went wrong, and offers to try again.
 * @param drawn The same output as the build drew it.
 */
export async function drawOutput(element: HTMLElement, output: string, drawn?: string) {
  wanted.set(element, output);
  const text = (words: string) => (words.trim() ? [el("pre", {}, el("samp", {}, words.trimEnd()))] : []);
  if (drawn === undefined && !TO_DRAW.some((code) => output.includes(code)))
    return element.replaceChildren(...text(output));

  element.ariaBusy = "true";
  const html = drawn ?? (await draw(element, output).catch((error: Error) => error));
  element.ariaBusy = null;
  if (wanted.get(element) !== output) return;
  if (html instanceof Error) {
    const again = el("button", { class: "chomp-button", type: "button" }, "Try again");
    again.addEventListener("click", () => drawOutput(element, output));
    const why = el(
      "p",
      { class: "chomp-unshown", role: "alert" },
      `What it showed could not be drawn: ${html.message}. `,
      again,
    );
    return element.replaceChildren(
      ...text(
        output
          .split("\u001e")
          .filter((part) => !part.startsWith("show "))
          .join("")
          .replaceAll(/^end$/gm, ""),
      ),
      why,
    );
  }
  element.innerHTML = html;
  element.querySelectorAll<HTMLElement>(".chomp-widget").forEach(start);
}

async function start(widget: HTMLElement) {
  try {
    await WIDGETS[widget.dataset.widget ?? ""](widget, JSON.parse(widget.dataset.config ?? "") as never);
    widget.dataset.ready = "live";
  } catch (error) {
    const again = button("Try again", () => (why.remove(), start(widget)));
    const why = el("p", { class: "chomp-unshown" }, `This is only a picture for now. ${errorSentence(error)} `, again);
    widget.before(why);
    widget.dataset.ready = "failed";
  }
}
