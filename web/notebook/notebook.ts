// The notebook's page. The address says which notebook is open: `#mine=ID`, `#start=NAME`, or a shared link.

import type { Notebook, NotebookRun } from "../engine/calls.ts";
import { call } from "../engine/engine.ts";
import { attempt } from "../store/store.ts";
import { button } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { fileButton } from "../ui/files.ts";
import { FROM_THE_BOOK } from "./link.ts";
import { NotebookList, restore } from "./notebook-list.ts";
import { OpenNotebook, type Options } from "./open-notebook.ts";
import { addressOf, all, create, type Content } from "./storage.ts";

export interface Starter {
  name: string;
  title: string;
  notebook: Notebook;
  run: NotebookRun;
}

const BLANK: Notebook = {
  cells: [
    { kind: "note", text: "# Untitled" },
    { kind: "rust", text: "" },
  ],
};
/** What a new reader finds open. The Playground compiles `Memo` far sooner than the solver. */
const FIRST: Notebook = {
  cells: [
    {
      kind: "note",
      text: "# My first notebook\n\nWhich bites win on $4 \\times 7$? Press **Run all**, then try another board.",
    },
    { kind: "rust", text: "let board = Position::rectangle(4, 7);\nboard" },
    {
      kind: "rust",
      text: 'for bite in Memo::new().winning_bites(&board) {\n    println!("{bite} wins, and leaves:");\n    show(&board.after(bite));\n}',
    },
  ],
};
/** More than this is not even read. Rust holds the real limit. */
const LARGEST_FILE = 2 ** 20;

export async function start(element: HTMLElement, { starters }: { starters: Starter[] }): Promise<void> {
  const notebookList = new NotebookList(starters);
  const news = el("p", { class: "chomp-notice chomp-nb-news", role: "status" });
  const notebookArea = el("div");
  /** By address. One that is put away keeps its output and its Undo, and its run goes on. */
  const notebookViews = new Map<string, OpenNotebook>();
  let open: { address: string; notebookView: OpenNotebook } | undefined;

  function show(address: string, options: Pick<Options, "id" | "content" | "run">): OpenNotebook {
    const notebookView: OpenNotebook =
      notebookViews.get(address) ?? new OpenNotebook({ ...options, address, onCopied, onGone });
    function onCopied() {
      notebookViews.delete(address);
      notebookViews.set(addressOf(notebookView.id), notebookView);
      show(addressOf(notebookView.id), options);
    }
    function onGone() {
      if (open?.notebookView === notebookView) afterDeleting(notebookView.id);
    }
    notebookViews.set(address, notebookView);
    if (open?.notebookView !== notebookView) notebookArea.replaceChildren(notebookView.element);
    open = { address, notebookView };
    if (address !== location.hash && (address || isOurs(location.hash)))
      history.replaceState(null, "", address || location.pathname);
    notebookList.mark(address);
    return notebookView;
  }

  function showLatest() {
    const latest = all().find(({ content }) => content && !content.deleted);
    return latest?.content
      ? show(addressOf(latest.id), { id: latest.id, content: latest.content })
      : show("", { content: FIRST });
  }

  function afterDeleting(id: string) {
    const hadFocus = notebookArea.contains(document.activeElement);
    showLatest();
    if (!all().some((each) => each.id === id && each.content))
      return news.replaceChildren("That notebook has been erased.");
    const back = button("Bring it back", () => restore(id), { "data-action": "undelete" });
    news.replaceChildren("The notebook is deleted. It stays in the list until you erase it. ", back);
    if (hadFocus) back.focus();
  }

  /** Rejects, in words, if the address names a notebook that cannot be opened. */
  async function follow(address: string) {
    const named = new URLSearchParams(address.slice(1));
    if (named.has("mine")) {
      const { id = "", content, fault } = all().find((each) => each.id === named.get("mine")) ?? {};
      if (content?.deleted) throw new Error("it is deleted. The list of notebooks can bring it back");
      if (!content) throw new Error(fault ?? "it is not saved in this browser. To share a notebook, use Copy link");
      return show(addressOf(id), { id, content });
    }
    const starter = starters.find(({ name }) => name === named.get("start"));
    if (starter) return show(address, { content: starter.notebook, run: starter.run });
    const notebook = await call("notebook.read_link", address);
    if (address !== location.hash) return undefined;
    if (!notebook) throw new Error("this book has none of that name");
    const isBooks = attempt(() => sessionStorage.getItem(FROM_THE_BOOK)) === address;
    return show(address, { content: { ...notebook, from: isBooks ? undefined : "link" } });
  }

  async function route() {
    const isFirst = !open;
    try {
      if (isOurs(location.hash)) {
        const notebookView = await follow(location.hash);
        news.replaceChildren();
        notebookList.element.open = false;
        if (!isFirst) notebookView?.focus();
      } else if (isFirst || (location.hash === "" && open?.address)) {
        const heading = location.hash;
        showLatest();
        notebookList.element.open = true;
        if (heading) history.replaceState(null, "", heading);
      } else if (open?.address) {
        // The page has scrolled to a heading. A reload must still find this notebook.
        history.replaceState(null, "", open.address);
      }
    } catch (error) {
      refuse("The notebook in this link", error);
      if (open) show(open.address, { content: FIRST });
      else showLatest();
    }
  }

  function refuse(what: string, error: unknown): void {
    const { message } = error as Error;
    news.replaceChildren(`${what} was not opened: ${message.replace(/\.$/, "")}. Nothing has changed.`);
  }

  function add(content: Content) {
    const id = create(content);
    history.pushState(null, "", addressOf(id));
    news.replaceChildren();
    notebookList.element.open = false;
    return show(addressOf(id), { id, content });
  }

  async function openFile(file: File) {
    try {
      if (file.size > LARGEST_FILE) throw new Error("it is over 1 MB, far past the limit on a notebook");
      const bytes = [...new Uint8Array(await file.arrayBuffer())];
      const notebook = await call("notebook.read", { name: file.name, bytes });
      add({ ...notebook, from: "file" }).focus();
      news.replaceChildren();
    } catch (error) {
      refuse(file.name, error);
    }
  }

  const fresh = button("New notebook", () => add(BLANK).cells.rust[0].edit(), { "data-action": "new" });
  const top = el(
    "div",
    { class: "chomp-nb-top" },
    el("div", { class: "chomp-controls" }, fresh, fileButton("Open a file…", openFile)),
    notebookList.element,
  );
  const page = el("div", { class: "chomp-nb" }, top, news, notebookArea);
  // The link of the one that is open changes no address.
  notebookList.element.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.hash === location.hash) route();
  });
  element.replaceChildren(page);
  await route();
  addEventListener("hashchange", route);
  addEventListener(
    "beforeunload",
    (event) => [...notebookViews.values()].some(({ isUnsaved }) => isUnsaved) && event.preventDefault(),
  );
}

/** The page's headings have addresses too. */
function isOurs(address: string) {
  return address.includes("=");
}
