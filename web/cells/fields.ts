// A cell's inputs, and the command that gives an example the same ones.

import { el } from "../ui/dom.ts";
import { typedValue } from "../ui/typed.ts";

export interface Input {
  name: string;
  accepts: string;
  value: string;
}

export class Fields {
  /** Put these in the page. */
  labels: HTMLLabelElement[];
  #inputs: HTMLInputElement[];

  constructor(inputs: Input[], { onChange, onRun }: { onChange: () => void; onRun: () => void }) {
    this.#inputs = inputs.map(({ accepts, value }) =>
      el("input", {
        value,
        placeholder: value,
        title: accepts,
        inputmode: accepts.startsWith("a number") ? "numeric" : null,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        oninput: onChange,
        onkeydown: (event: KeyboardEvent) => event.key === "Enter" && onRun(),
      }),
    );
    this.labels = inputs.map(({ name }, index) => el("label", { class: "chomp-field" }, name, this.#inputs[index]));
  }

  /** An empty field stands for the book's value, which it shows faintly. */
  get args() {
    return this.#inputs.map((input) => typedValue(input.value) || input.defaultValue);
  }

  get changed() {
    return this.args.some((arg, index) => arg !== this.#inputs[index].defaultValue);
  }

  /** Puts a line of the text in each field, or with no text the book's values. */
  fill(text?: string) {
    const values = text?.split("\n") ?? [];
    this.#inputs.forEach((input, index) => (input.value = values[index] ?? input.defaultValue));
  }

  command(example: string) {
    const word = (arg: string) => (/^[\w,]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`);
    return ["cargo run --example", example, ...this.args.map(word)].join(" ");
  }
}
