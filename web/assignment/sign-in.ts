// Asking who the student is, or taking that from their answer file. The computer may be shared, so
// stored answers open only once the student has said that they are theirs.

import { call } from "../engine/engine.ts";
import { messageOf, sentence } from "../exercises/parts.ts";
import { button, confirmAt } from "../ui/buttons.ts";
import { el } from "../ui/dom.ts";
import { fileButton } from "../ui/files.ts";
import { typedValue } from "../ui/typed.ts";
import type { AnswerFile, Assignment } from "./answer-file.ts";
import { bringAlong, underOtherIds } from "./correct-id.ts";
import { lastStudent } from "./last-student.ts";
import { addFile, readFile } from "./load-answers.ts";
import { isSameName, slotApart, slotsNamed, StudentAnswers, studentKeyOf } from "./student-answers.ts";

interface Visitor {
  student: string;
  name: string;
  loaded?: { file: File; answerFile: AnswerFile };
}

const keyOf = (student: string) => call("exercises.student", { student });

/** It is no `form`, which a frame may forbid. */
export function signIn(
  assignment: Assignment,
  onStart: (studentAnswers: StudentAnswers, news: string) => Promise<void>,
) {
  const onkeydown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Otherwise the same press would answer a question that takes the focus.
    event.preventDefault();
    step(start);
  };
  const field = { autocomplete: "off", maxlength: 100, "aria-required": true, onkeydown };
  const id = el("input", { name: "student", autocapitalize: "off", spellcheck: "false", ...field });
  const name = el("input", { name: "name", ...field });
  const status = el("p", { class: "chomp-notice", role: "status" });
  const controls = el(
    "div",
    { class: "chomp-controls" },
    button("Start", () => step(start), { class: "chomp-button primary", "data-action": "start" }),
    fileButton("Continue from an answer file…", (file) => step(() => load(file))),
  );
  /** A file with no name in it, which waits for the student to type theirs. */
  let waiting: Visitor["loaded"];

  /** Runs one step at a time, and holds the fields as they are while it asks about them. */
  async function step(act: () => Promise<void>) {
    if (id.readOnly) return;
    id.readOnly = name.readOnly = true;
    status.textContent = "";
    await act().catch((error) => (status.textContent = sentence(messageOf(error))));
    id.readOnly = name.readOnly = false;
  }

  async function start() {
    const loaded = waiting?.answerFile.student === id.value ? waiting : undefined;
    // An id decides the questions, so one that already has answers is used exactly as it was typed.
    const typed = id.value.trim();
    const key = await keyOf(typed);
    const slots = [key, slotApart(key, name.value.trim())];
    const isInUse = loaded || slots.some((slot) => key && new StudentAnswers(assignment, typed, slot).hasAnswers);
    return identify({ student: isInUse ? typed : typedValue(typed), name: name.value.trim(), loaded });
  }

  async function load(file: File) {
    const answerFile = await readFile(file, assignment).catch((error) => {
      status.textContent = `${file.name} was not loaded, because ${messageOf(error)}`;
    });
    if (!answerFile) return;
    const [student, owner] = [answerFile.student.trim(), answerFile.name.trim()];
    const isOtherId = id.value.trim() && (await keyOf(typedValue(id.value))) !== (await keyOf(typedValue(student)));
    if (isOtherId || (owner && name.value.trim() && !isSameName(owner, name.value))) {
      const question = `${file.name} holds answers for the id ${student}, ${under(owner)}, which is not what you typed. Are they yours?`;
      if (!(await confirmAt(controls, question, `Yes, use the id ${student}`, "No"))) return;
    }
    const visitor = { student, name: owner || name.value.trim(), loaded: { file, answerFile } };
    if (visitor.name) return identify(visitor);
    waiting = visitor.loaded;
    id.value = answerFile.student;
    status.textContent = `${file.name} has no name in it. Type your name, and press Start to load it.`;
    name.focus();
  }

  /** Opens nothing, and changes nothing, if the answers under that id turn out to be a classmate's. */
  async function identify(visitor: Visitor) {
    const key = await keyOf(visitor.student);
    if (!key || !visitor.name) {
      (key ? name : id).focus();
      throw new Error(`type your ${key ? "name" : "student id"} first`);
    }
    offer?.remove();
    const slot = slotsNamed(assignment, visitor.name).find((each) => studentKeyOf(each) === key) ?? key;
    const stored = new StudentAnswers(assignment, visitor.student, slot);
    const isSame = isSameName(stored.name, visitor.name);
    const differs = isSame || !stored.name ? "" : `, which is not “${visitor.name}”`;
    const question = `This browser holds answers for the id ${visitor.student}, ${under(stored.name)}${differs}. Are they yours?`;
    if (!stored.hasAnswers || (await confirmAt(controls, question, "Yes, they are mine", "No"))) {
      return open(visitor, stored);
    }
    status.textContent = "Those answers were left as they are. Check your id, and try again.";
    if (isSame) return;
    const apart = () => open(visitor, new StudentAnswers(assignment, visitor.student, slotApart(key, visitor.name)));
    const label = `${visitor.student} is my id: start without them`;
    status.append(button(label, () => step(apart), { "data-action": "start-apart" }));
  }

  async function open({ student, name, loaded }: Visitor, own: StudentAnswers) {
    const news = [];
    own.name = name;
    own.correctedTo = "";
    if (loaded) news.push(addFile(loaded.file, loaded.answerFile, own, assignment));
    for (const other of underOtherIds(assignment, own)) {
      const question = `This browser holds answers under your name for another id, ${other.student}. Are they yours, and is ${student} your right id?`;
      if (await confirmAt(controls, question, "Yes, bring them along", "No, leave them")) {
        news.push(await bringAlong(assignment, other, own));
      }
    }
    await onStart(own, news.join(" "));
  }

  function offerToContinue(last: StudentAnswers) {
    const carryOn = () => step(() => onStart(last, ""));
    return el(
      "div",
      { class: "chomp-continue" },
      el("p", {}, "Are you ", el("strong", {}, last.name), `, who was working here with the id ${last.student}?`),
      button("Yes, continue", carryOn, { class: "chomp-button primary", "data-action": "continue" }),
    );
  }

  const last = lastStudent(assignment);
  const offer = last && offerToContinue(last);
  return el(
    "div",
    { class: "chomp-panel chomp-sign-in" },
    offer,
    el("p", {}, "Your id decides which questions you get, so type it as your instructor has it."),
    el("label", { class: "chomp-field" }, "Student id", id),
    el("label", { class: "chomp-field" }, "Name", name),
    controls,
    status,
    el(
      "p",
      { class: "chomp-carry" },
      "To carry on later, open this same copy of the page in this browser, and type the same id and name. To carry on anywhere else, download your answers, and choose “Continue from an answer file” there.",
    ),
  );
}

const under = (name: string) => (name ? `under the name “${name}”` : "with no name");
