// The built `chomp` command.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./site.mjs";

export const BIN = resolve(ROOT, process.env.CHOMP_BIN ?? "target/debug/chomp");

/** Runs `chomp` to its end and returns its standard output. Throws unless it exits with `status`. */
export function chomp(args, { bin = BIN, cwd = ROOT, status = 0, ...options } = {}) {
  const said = spawnSync(bin, args, { cwd, encoding: "utf8", ...options });
  if (said.error) throw new Error(`Cannot run ${bin}. Run \`cargo build\`, or set CHOMP_BIN.`, { cause: said.error });
  if (said.status !== status) throw new Error(`chomp ${args.join(" ")} exited with ${said.status}:\n${said.stderr}`);
  return said.stdout;
}

/**
 * Starts `chomp serve`, or another `command` that serves, on a free port unless one is given. Call `stop` when done.
 * `through` is a program that starts it, with that program's arguments, and `base` is the environment that `env` adds to.
 * `url` is its address without the token, and `at(page)` is a page's address with it.
 */
export async function serve({
  bin = BIN,
  cwd = ROOT,
  command = "serve",
  args = [],
  env = {},
  port = 0,
  through = [],
  base = process.env,
} = {}) {
  const [program, ...words] = [...through, bin, command, "--port", String(port), ...args];
  const child = spawn(program, words, { cwd, env: { ...base, ...env } });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  await once(child, "spawn");
  const ended = once(child, "close");
  const stop = () => signal("SIGTERM");
  const signal = async (name) => {
    child.kill(name);
    await ended;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const [, url, token] = line.match(/(http:\/\/\S+)\?token=(\w+)/) ?? [];
    const at = (page) => Object.assign(new URL(page, url), { search: `token=${token}` }).href;
    if (url) return { url, token, at, stop, signal };
  }
  await ended;
  throw new Error(`chomp ${command} ended without an address:\n${errors}`);
}

/** An empty folder that is removed when the test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "chomp-test-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
