// What the editor offers: the course's names, the reader's own, and a little of Rust's.

import { ifNotIn, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import type { CellName } from "../engine/calls.ts";
import { call } from "../engine/engine.ts";
import { el } from "../ui/dom.ts";

const RUST = "println! format! vec! assert! assert_eq! Some None Vec String Option usize";
const RUST_METHODS =
  "all any clone collect contains count enumerate filter filter_map find is_empty is_none is_some iter " +
  "into_iter len map max max_by_key min push rev sort sum take to_string unwrap zip";
const OWN = /\b(?:let(?:\s+mut)?|for|fn|const|static|struct|enum|trait|type|mod)\s+([A-Za-z_]\w*)/g;
const NEW_NAME = /\b(?:let|mut|for|fn|const|static|struct|enum|trait|type|mod)\s+\w*$/;

let names: Promise<CellName[]> | undefined;

const offer = ({ name, owner, signature, doc }: CellName): Completion => ({
  label: name,
  detail: owner,
  boost: 1,
  info: () => el("div", {}, el("code", {}, signature), doc && el("p", {}, doc)),
});

const plain = (words: string) => words.split(" ").map((label) => ({ label }));

/** @param code All of the notebook's Rust. */
export function completer(code: () => string): CompletionSource {
  return ifNotIn(["LineComment", "BlockComment", "String", "RawString", "Char"], async (context) => {
    const line = context.matchBefore(/.*/)?.text ?? "";
    const word = context.matchBefore(/\b[A-Za-z_]\w*/)?.text ?? "";
    const before = line.slice(0, line.length - word.length);
    const owner = before.match(/(\w+)::$/)?.[1];
    // The dots of `1..` and `0.` start no method.
    const isMember = before.endsWith(".") && !/(\.|\b\d+)\.$/.test(before);
    if (!context.explicit && (NEW_NAME.test(line) || !(owner || isMember || word.length > 1))) return null;

    const known = await (names ??= call("notebook.names", null)).catch(() => ((names = undefined), []));
    let options: Completion[];
    if (owner) {
      options = known.filter((name) => name.owner === owner && name.kind !== "field").map(offer);
    } else if (isMember) {
      options = [
        ...known.filter(({ kind }) => kind === "method" || kind === "field").map(offer),
        ...plain(RUST_METHODS),
      ];
    } else {
      const own = [...new Set([...code().matchAll(OWN)].map(([, name]) => name))].map((label) => ({ label, boost: 2 }));
      options = [...own, ...known.filter((name) => !name.owner).map(offer), ...plain(RUST)];
    }
    // Only names with a part that starts so, or Enter after `else` would take a far-fetched one.
    const holding = options.filter(({ label }) => `_${label}`.includes(`_${word}`));
    // After a whole name there is nothing to complete, and Enter must start a new line.
    if (!context.explicit && holding.some(({ label }) => label === word)) return null;
    return { from: context.pos - word.length, options: holding };
  });
}
