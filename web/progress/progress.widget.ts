// The progress page: every chapter's exercises, with export, import and reset.

import { counted } from "../board/squares.ts";
import { messageOf } from "../exercises/parts.ts";
import { checkAllReadable } from "../exercises/saved-answers.ts";
import { read, workOn } from "../notebook/storage.ts";
import { isFilled, type Entries } from "../store/entry.ts";
import { storageNotice } from "../store/other-versions.ts";
import { parse } from "../store/progress-file.ts";
import { store } from "../store/reader-store.ts";
import { button } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { download, fileButton, textOf } from "../ui/files.ts";
import { AT_RISK, backup, exportWork } from "./export.ts";
import { meter, tally, type Listed } from "./meter.ts";
import { noteExercises } from "./sidebar.ts";

export const needsEngine = false;

interface Chapter {
  title: string;
  link: string;
  exercises: Listed[];
}

const LARGEST_IMPORT_MB = 4;

export default function progress(element: HTMLElement, { chapters }: { chapters: Chapter[] }) {
  const total = el("p", { class: "chomp-total" });
  store.watch(() => (total.textContent = tally(chapters.flatMap(({ exercises }) => exercises))));
  const list = el("ul", { class: "chomp-chapters" }, chapters.map(chapterRow));
  element.replaceChildren(
    el("div", { class: "chomp-panel" }, total, storageNotice(store), list, ...controls(chapters)),
  );
  for (const { link, exercises } of chapters)
    noteExercises(
      link,
      exercises.map(({ id }) => id),
    );
}

function chapterRow({ title, link, exercises }: Chapter) {
  const count = el("span", { class: "chomp-count" });
  store.watch(() => (count.textContent = tally(exercises)));
  return el("li", {}, el("a", { href: link }, title), meter(exercises), count);
}

/** "4 exercises and 1 cell": each kind of work is counted by the word that starts its names. */
function amount(entries: Entries) {
  const worked = [...entries].filter(
    ([, { current, others, best }]) => isFilled(current) || others[0] || best !== null,
  );
  const kinds = worked
    .map(([name]) => name.split("/")[0])
    .sort()
    .reverse();
  const counts = [...new Set(kinds)].map((kind) => counted(kinds.filter((each) => each === kind).length, kind));
  return new Intl.ListFormat("en-GB").format(counts) || "no exercises";
}

function controls(chapters: Chapter[]) {
  const status = el("p", { class: "chomp-status", role: "status" });

  function exportAll() {
    const text = exportWork();
    status.textContent = `Exported your work on ${amount(store.all())}.`;
    if (store.unreadable().length > 0) status.append(" The data that cannot be read is not in the file.");
    if (new Blob([text]).size > LARGEST_IMPORT_MB * 2 ** 20) {
      status.append(` The file is over the limit of ${LARGEST_IMPORT_MB} MB, so Import will refuse it.`);
    }
  }

  /** @param name An entry's. */
  function mention(name: string) {
    const exercise = chapters.flatMap(({ exercises }) => exercises).find(({ id }) => name === `exercise/${id}`);
    if (exercise) return el("a", { href: exercise.link }, exercise.title);
    const [kind, id = ""] = name.split("/");
    if (kind === "notebook") {
      const { content } = read(workOn(id).draft);
      const heading = content?.cells.find(({ kind, text }) => kind === "note" && text.startsWith("# "));
      return heading ? `the notebook “${heading.text.slice(2).split("\n")[0]}”` : "a notebook with no name";
    }
    const example = `the example “${id.split(".")[0]}”`;
    return (
      { cell: `your edit of ${example}`, input: `your inputs to ${example}` }[kind] ??
      `an ${kind} that this book does not list`
    );
  }

  async function importFrom(file: File) {
    try {
      const imported = parse(await textOf(file, LARGEST_IMPORT_MB));
      await checkAllReadable(imported);
      const { conflicts, isSaved } = store.add(imported);
      backup.noteFile(imported);
      status.textContent = isSaved
        ? `Imported work on ${amount(imported)} from ${file.name}.`
        : `${file.name} was read, but this browser could not save all of it. Keep the file.`;
      if (conflicts.length === 0) return;
      const names = conflicts.flatMap((name) => [", ", mention(name)]).slice(1);
      status.append(
        " The file and this browser differ on ",
        ...names,
        ". The newer answer is in place, and the other is kept under it.",
      );
    } catch (error) {
      status.textContent = `${file.name} was not imported, because ${messageOf(error)} Nothing has changed.`;
    }
  }

  function reset() {
    const question = `Erase all your work on this course from this browser? You have worked on ${amount(store.all())}. Only an export can bring that back.`;
    if (!confirm(question)) return;
    store.erase();
    status.textContent = "Your work has been erased.";
  }

  const unreadable = () => store.unreadable().map(({ text }) => text);
  const saveUnreadable = () => download("chomp-progress-unreadable.json", unreadable().join("\n"));
  const rescue = button("Download the unreadable data", saveUnreadable, { "data-action": "rescue" });
  store.watch(() => (rescue.hidden = unreadable().length === 0));
  const buttons = [
    button("Export", exportAll, { "data-action": "export" }),
    ...fileButton("Import…", importFrom),
    rescue,
    button("Reset…", reset, { "data-action": "reset" }),
  ];
  const reminder = el("p", { class: "chomp-reminder" }, `${AT_RISK} Export it to keep a copy.`);
  backup.watch(() => (reminder.hidden = !backup.isAtRisk));
  return [el("div", { class: "chomp-controls" }, buttons), status, reminder];
}
