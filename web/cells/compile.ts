// Compiling a reader's code: on their own machine under `chomp serve`, else on the Rust Playground.

import type { Job, Notebook, NotebookRun, Verdict as Judged } from "../engine/calls.ts";
import { call } from "../engine/engine.ts";
import { PLAYGROUND_HOST, askPlayground } from "./playground.ts";

/** The page makes short ones too. `isUntried` means that the code was stopped, or could not be run at all. */
export type Verdict = Pick<Judged, "passed" | "headline"> & Partial<Judged> & { isUntried?: boolean };

/** `chomp serve` adds this to each page that it serves, and `pages/serve.ts` gives it the token. */
export type RunnerTag = HTMLMetaElement & { token(): string };
const runner = document.querySelector<RunnerTag>('meta[name="chomp-runner"]');

/** Whether code would run with the reader's own rights. */
export const IS_UNCONFINED = runner !== null && runner.dataset.sandbox !== "true";

/** Where code goes, to follow "compiled". */
export const PLACE = runner ? "on this computer" : "by the Rust Playground";

const NO_TOKEN = "To run code, open the address that `chomp serve` printed when it last started.";

/** What the reader is told before they press the button. */
export function notice(button: string) {
  return runner
    ? `${button} compiles this code on this computer${IS_UNCONFINED ? "" : ", in a sandbox"}.`
    : `${button} sends this code to the Rust Playground (${PLAYGROUND_HOST}), which compiles and runs it.`;
}

/**
 * Rejects, with a message for the reader, when the code could not be tried at all.
 * @param instead A sentence on what to do without a network.
 */
export async function compile(job: Job, signal: AbortSignal, instead: string): Promise<Verdict> {
  if (runner) return onThisComputer(runner, job, signal);
  const request = await call("cells.playground_request", job);
  return call("cells.playground_verdict", [job, await askPlayground(request, signal, instead)]);
}

/** The same, for a whole notebook. */
export async function compileNotebook(notebook: Notebook, signal: AbortSignal, instead: string): Promise<NotebookRun> {
  if (runner) return onThisComputer(runner, notebook, signal, "/notebook");
  const request = await call("notebook.playground_request", notebook);
  return call("notebook.playground_verdict", [notebook, await askPlayground(request, signal, instead)]);
}

async function onThisComputer<Reply>(runner: RunnerTag, job: unknown, signal: AbortSignal, route = ""): Promise<Reply> {
  if (!runner.token()) throw new Error(NO_TOKEN);
  const response = await fetch(runner.content + route, {
    method: "POST",
    headers: { "content-type": "application/json", "x-chomp-token": runner.token() },
    body: JSON.stringify(job),
    signal,
  }).catch(() => {
    throw new Error("`chomp serve` is not answering. Start it again, and open the address that it prints.");
  });
  if (!response.ok) throw new Error(response.status === 403 ? NO_TOKEN : await response.text());
  return response.json();
}
