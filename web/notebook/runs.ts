// Running a notebook, and keeping each cell's output beside the code that made it.

import { compileNotebook } from "../cells/compile.ts";
import type { Notebook, NotebookRun as Run } from "../engine/calls.ts";
import type { Cells } from "./cell-list.ts";
import type { Cell } from "./cell.ts";
import { dependenciesOf, isSameCode, standsAlone } from "./dependencies.ts";

const OFFLINE = "To run a notebook without a network, open the book with `cargo run -- serve`.";

const codesOf = (cells: { kind: string; text: string }[]) =>
  cells.filter(({ kind }) => kind === "rust").map(({ text }) => text);

export class Runs {
  /** How the last run ended. */
  ending: { words: string; failed?: boolean; cell?: Cell; detail?: string } | undefined;
  #running: { stopper: AbortController; codes: string[]; cells: Cell[] } | undefined;
  /** The cells that the last run did not reach. */
  #blocked: Cell[] = [];
  #endedBy: Cell | undefined;
  #cells: Cells;
  #onChange: () => void;

  constructor(cells: Cells, onChange: () => void) {
    this.#cells = cells;
    this.#onChange = onChange;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /** The Rust cells whose output came from the code as it is now. */
  get fresh() {
    const { rust } = this.#cells;
    const all = dependenciesOf(codesOf(rust));
    return rust.filter((cell, at) => cell.isFresh(all[at]));
  }

  /** The cell that ended the last run with `return` or `exit(0)`, unless it has changed since. */
  get #ender() {
    return this.fresh.find((cell) => cell === this.#endedBy);
  }

  /** What of the last run is still true. */
  get current(): Run {
    const { fresh } = this;
    const results = this.#cells.list.map((cell) => (fresh.includes(cell) ? cell.result : undefined));
    const problems = results.flatMap((result, cell) => (result?.problem ? [{ ...result.problem, cell }] : []));
    const endedBy = this.#ender ? this.#cells.list.indexOf(this.#ender) : null;
    return { outputs: results.map((result) => result?.output ?? null), problems, endedBy };
  }

  /** A second press changes nothing, unless the code has changed: then it starts again. */
  async start() {
    const { list, notebook } = this.#cells;
    const codes = codesOf(list);
    if (this.#running && isSameCode(this.#running.codes, codes)) return;
    this.#running?.stopper.abort();
    const running = (this.#running = { stopper: new AbortController(), codes, cells: list });
    const { signal } = running.stopper;
    this.#onChange();
    try {
      const run = await compileNotebook(notebook, signal, OFFLINE);
      signal.throwIfAborted();
      this.take(run, list, notebook);
      await this.#runAbove(run, list, notebook, signal);
    } catch (error) {
      if (this.#running !== running) return;
      this.ending = signal.aborted ? { words: "Stopped." } : { words: (error as Error).message, failed: true };
    }
    if (this.#running === running) this.#running = undefined;
    this.#onChange();
  }

  stop() {
    this.#running?.stopper.abort();
  }

  /** Gives each cell its part of a run. The cells may have been edited or moved since it began. */
  take(run: Run, list: Cell[] = this.#cells.list, notebook: Notebook = this.#cells.notebook) {
    const [problem] = run.problems;
    this.#endedBy = list[run.endedBy ?? -1];
    this.#blocked = this.#deal(run, list, notebook);
    const cell = list[problem?.cell ?? -1];
    if (!problem) this.ending = { words: "" };
    else if (cell) this.ending = { words: problem.headline, failed: true, cell };
    else this.ending = { words: `${problem.headline} ${problem.advice}`.trim(), failed: true, detail: problem.detail };
  }

  draw() {
    const { rust } = this.#cells;
    const all = dependenciesOf(codesOf(rust));
    const culprit = this.ending?.cell ?? this.#ender;
    const number = culprit ? rust.indexOf(culprit) + 1 : 0;
    const reason = this.ending?.cell
      ? `of the error in cell ${number}`
      : `cell ${number} ended the program with “return” or “exit”`;
    rust.forEach((cell, at) => {
      const isBlocked = number > 0 && this.#blocked.includes(cell) && cell.text.trim() && !cell.isFresh(all[at]);
      const blocked = isBlocked ? `Not run, because ${reason}.` : "";
      cell.drawResult(all[at], { isRunning: this.#running?.cells.includes(cell) ?? false, blocked });
    });
  }

  /** Returns the cells that were not reached. They keep their old output, but not an old error. */
  #deal({ outputs, problems }: Run, list: Cell[], { cells }: Notebook): Cell[] {
    const all = dependenciesOf(codesOf(cells));
    let number = 0;
    return list.filter((cell, at) => {
      const { kind, text: code } = cells[at];
      if (kind !== "rust") return false;
      const [dependencies, output, own] = [
        all[number++],
        outputs[at] ?? null,
        problems.find(({ cell }) => cell === at) ?? null,
      ];
      const isReached = output !== null || own !== null;
      if (isReached) cell.result = { output, problem: own, code, dependencies };
      else if (cell.result?.problem) cell.result = undefined;
      return !isReached;
    });
  }

  /**
   * One cell that does not compile stops the whole program, and may hide the errors of other cells.
   * So the cells above it get a run of their own.
   */
  async #runAbove({ problems }: Run, list: Cell[], { cells }: Notebook, signal: AbortSignal): Promise<void> {
    const above = list.slice(0, problems[0]?.cell ?? 0);
    const { fresh } = this;
    if (!above.some((cell) => this.#blocked.includes(cell) && !fresh.includes(cell) && cell.text.trim())) return;
    this.#onChange();
    const run = await compileNotebook({ cells: cells.slice(0, above.length) }, signal, OFFLINE);
    signal.throwIfAborted();
    const hasRun = run.outputs.some((output) => output !== null);
    if (!hasRun && !run.problems.every(({ detail }) => standsAlone(detail, codesOf(cells.slice(above.length))))) return;
    this.#deal(run, above, { cells });
    const [problem] = run.problems;
    const cell = above[problem?.cell ?? -1];
    if (cell) this.ending = { words: problem.headline, failed: true, cell };
    if (!hasRun) await this.#runAbove(run, above, { cells }, signal);
  }
}
