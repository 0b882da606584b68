// Count something. The engine reads the number, so `1,234` and `1 234` both work.

import { el } from "../../ui/dom.ts";
import { typedValue } from "../../ui/typed.ts";
import { picture } from "../parts.ts";
import type { Context, View } from "../types.ts";

export default function number({ question, answer, onChange, marking }: Context): View {
  const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", size: "14" });
  input.value = answer?.number ?? "";
  // The plain form is saved, so that `chomp grade` marks the same number as this page read.
  const save = () => onChange(typedValue(input.value) ? { number: typedValue(input.value) } : null);
  input.addEventListener("input", save);
  input.addEventListener("keydown", ({ key }) => key === "Enter" && marking?.check());
  const field = el("label", { class: "chomp-field chomp-number" }, "Your answer", input);
  return {
    element: el("div", {}, ...picture(question.position), field),
    check: { missing: "Type a number first." },
    helpsOnMiss: true,
  };
}
