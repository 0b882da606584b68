// The published JSON Schema, as an editor would use it: another YAML parser, another validator.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse } from "yaml";
import { ROOT } from "./support/index.mjs";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const ajv = new Ajv({ allowUnionTypes: true });
const validate = ajv.compile(JSON.parse(read("docs/exercise.schema.json")));

function assertValid(name, yaml) {
  assert.ok(validate(parse(yaml)), `${name}: ${ajv.errorsText(validate.errors)}`);
}

test("the schema accepts every exercise of the book", () => {
  const names = readdirSync(join(ROOT, "book/exercises"), { recursive: true });
  const files = names.filter((name) => name.endsWith(".yaml"));
  assert.ok(files.length >= 40);
  for (const file of files) assertValid(file, read("book/exercises", file));
});

test("the schema accepts the manual's examples and the version 1 fixture", () => {
  const pages = ["exercises", "exercise-kinds", "exercise-reference"].map((name) => read(`docs/authors/${name}.md`));
  const examples = [...pages.join("\n").matchAll(/```yaml\r?\n(.*?)\n```/gs)];
  assert.ok(examples.length >= 9);
  for (const [, yaml] of examples) assertValid(yaml, yaml);
  assertValid("fixture", read("crates/chomp-exercises/tests/fixtures/version-1.yaml"));
});

test("the schema accepts values that are typed without quotes", () => {
  assertValid("numbers", "{ id: 321, kind: choice, prompt: 1.5, position: 21, options: [No, true, { text: 7 }] }");
  assertValid("lists", "{ id: a, kind: win, position: [3, 2, 1] }");
});

test("the schema rejects faulty exercises", () => {
  for (const yaml of [
    "{ kind: bite, position: 3x3 }",
    "{ id: a, kind: bit, position: 3x3 }",
    "{ id: a, kind: bite, position: 3x3, hnit: Look }",
    "{ id: a, kind: bite, position: d3 }",
    "{ id: a, kind: bite, position: 3x3, steps: [] }",
    "{ id: a, kind: bite, family: { rows: many } }",
    "{ id: a, kind: bite, position: 3x3, belief: luck }",
    "{ id: a, kind: bite, position: 3x3, version: 2 }",
    "{ id: a, kind: choice, prompt: P }",
    "[{ id: a, kind: choice, prompt: P, options: [{ text: A, rihgt: true }] }]",
  ]) {
    assert.equal(validate(parse(yaml)), false, yaml);
  }
});
