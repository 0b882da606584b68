// A notebook's output, kept for this tab alone so that a reload does not lose it.
//
// It is not part of the store: it can be made again, and could leave no room there for the work.

import { courseKey } from "../book/course.ts";
import type { Notebook, NotebookRun as Run } from "../engine/calls.ts";

const PREFIX = courseKey("notebook-output/");

/** @param id The notebook's id, or the address of one that is not the reader's own. */
export function keepOutput(id: string, notebook: Notebook, run: Run): void {
  try {
    sessionStorage.removeItem(PREFIX + id);
    sessionStorage.setItem(PREFIX + id, JSON.stringify({ version: 2, notebook, run }));
  } catch {
    // Its cells will say that they have not run.
  }
}

/** Only if it came from these very cells. */
export function keptOutput(id: string, notebook: Notebook): Run | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? "");
    return kept.version === 2 && JSON.stringify(kept.notebook) === JSON.stringify(notebook) ? kept.run : undefined;
  } catch {
    return undefined;
  }
}
