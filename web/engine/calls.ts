// Written from `crates/chomp-wasm` by `npm run calls`.

export type Analysis = { position: string, outcome: string, winning: Array<string>,
/**
 * What each winning bite leaves.
 */
leaves: Array<string>, replies: Array<[string, string]>, };

export type AnalysisRequest = { position: string,
/**
 * Whether to list the answer to every bite of a P-position.
 */
replies?: boolean, };

/**
 * A learner's answer. Its JSON, such as `{"bites":["d3"]}`, is stored, and so does not change.
 *
 * It holds only what the learner chose: no score, and none of the opponent's bites.
 */
export type Answer = { "outcome": string } | { "bites": string[] } | { "game": string[] } | { "position": string } | { "number": string } | { "choice": Array<string> } | { "order": Array<string> } | { "code": string } | { "text": string } | { "moves": Array<string> };

export type Anything = unknown;

/**
 * A request about one variant of an exercise.
 */
export type Asked = {
/**
 * Otherwise opaque.
 */
exercise: { id: string, fingerprint: string }, generator: number, seed: number, answer?: Answer,
/**
 * The seeds drawn before this one, the oldest first.
 */
seen?: Array<number>, };

export type BiteRequest = { position: string,
/**
 * The reader's bite. Without one, `player` chooses.
 */
square?: string, player?: Player, seed?: number,
/**
 * The strategy to hold the bite against.
 */
strategy?: Player, };

/**
 * All that a function does when it bites first on a board.
 */
export type BiteTable = {
/**
 * Where play starts.
 */
board: string,
/**
 * One for each position that it can come to face, but the lone poison.
 */
turns: Array<BiteTableRow>, };

/**
 * What a function does in one position.
 */
export type BiteTableRow = {
/**
 * The position that it faces.
 */
position: string,
/**
 * Its bite, which is legal.
 */
bite: string | null,
/**
 * Or why there is none, in a sentence.
 */
failure: string | null, };

export type Blunder = {
/**
 * How many bites came before it.
 */
turn: number, winning: Array<string>, };

export type BookCell = { title: string,
/**
 * Its whole file.
 */
code: string,
/**
 * What its fields hold.
 */
args: Array<string>,
/**
 * The core's strategy that it rewrites, where it is no example.
 */
strategy?: string, };

/**
 * What a cell holds.
 */
export type CellKind = "rust" | "note";

/**
 * Something that a cell can name without `use`.
 */
export type CellName = {
/**
 * As it is typed.
 */
name: string,
/**
 * Its type or its module, or nothing where it stands alone.
 */
owner: string,
/**
 * What it is.
 */
kind: NameKind,
/**
 * Its declaration, on one line.
 */
signature: string,
/**
 * The prose of its doc comment, as Markdown.
 */
doc: string, };

export type ChompMatch = {
/**
 * Where it began.
 */
position: string,
/**
 * Both players' bites.
 */
bites: Array<string>, players?: Players, };

export type Game = { line: Line, computer_first: boolean, over: boolean, won: boolean, };

export type Guess = { position: string,
/**
 * "P" or "N".
 */
colour: string,
/**
 * The positions that have their colours already.
 */
coloured: Array<string>, };

/**
 * An option to pick or a step to place.
 */
export type Item = {
/**
 * Its name in an [`Answer`]. It comes from the text alone.
 */
id: string,
/**
 * Prose.
 */
text: string, };

/**
 * An edited cell, or an answer to an exercise.
 */
export type Job = {
/**
 * The reader's whole file.
 */
code: string,
/**
 * A cell's arguments.
 */
args?: Array<string>,
/**
 * How an exercise is judged. A cell has none.
 */
judge?: Judge | null,
/**
 * Whether the reader is to play against the judged function, on the judge's first board. The
 * code then has the whole core, and the verdict has a table of its bites.
 */
play?: boolean, };

/**
 * Which of the learner's functions to call, on which boards, and what it must do.
 */
export type Judge = {
/**
 * What the function must do.
 */
task: JudgeTask,
/**
 * The function's name.
 */
function: string,
/**
 * The boards to try it on.
 */
boards: string[], };

/**
 * What a learner's function must do.
 */
export type JudgeTask = "after" | "winning-bite" | "play-first" | "play-second" | "count-games" | "count-positions";

export type Judgement = {
/**
 * "right", "wrong", or "early" for a right guess that the colours so far do not prove.
 */
verdict: string,
/**
 * The winning bite that decides it or, for "early", a bite to a position with no colour.
 */
bite: string | null, leaves: string | null,
/**
 * For a P-position called N: every bite, with the reply that beats it.
 */
replies: Array<[string, string]>, };

/**
 * A kind of exercise.
 */
export type KindName = "classify" | "bite" | "win" | "counterexample" | "number" | "choice" | "order" | "rust" | "written" | "other-game";

/**
 * Bites to play on a board.
 */
export type Line = { bites: Array<string>,
/**
 * The start, then what each bite leaves, so that script needs no rules to play them.
 */
positions: Array<string>,
/**
 * Which bite was the learner's losing one.
 */
mistake: number | null, };

export type Link = { query: string, };

export type Mark = {
/**
 * From 0 to 1, or none where no machine marks.
 */
score: number | null, message: string, lines: Array<Line>,
/**
 * After a wrong "N": each bite on offer, with its reply.
 */
replies: Array<Line>, notes: Array<Note>, };

export type Move = { square: string, before: string, after: string, taken: number, over: boolean,
/**
 * What the strategy would have bitten.
 */
advice: string | null,
/**
 * The case of the thin-board proof, if this is a reply to a step.
 */
case: string | null,
/**
 * The length k of the shorter side, if this leaves the step (k + 1, k).
 */
step: number | null, };

/**
 * What a name stands for.
 */
export type NameKind = "function" | "method" | "type" | "module" | "constant" | "field";

/**
 * Something that the author wrote.
 */
export type Note = {
/**
 * The option or step that it is about.
 */
id: string | null,
/**
 * Whether that option or step is right.
 */
right: boolean | null,
/**
 * Prose. It is empty where the author gave no feedback.
 */
text: string, };

/**
 * Cells of Rust and notes, in order.
 */
export type Notebook = {
/**
 * From the top.
 */
cells: Array<NotebookCell>, };

/**
 * Some Rust, or a note.
 */
export type NotebookCell = {
/**
 * Which it is.
 */
kind: CellKind,
/**
 * The code, or the Markdown.
 */
text: string, };

export type NotebookFile = { name: string, bytes: Array<number>, };

export type NotebookPage = { notebook: Notebook, run: NotebookRun, styles: string, bottomLeft: boolean, };

/**
 * What stopped a run. All of it is plain text.
 */
export type NotebookProblem = {
/**
 * The index of the cell at fault, among all the cells.
 */
cell: number | null,
/**
 * Its lines at fault, counted from 1. The first matters most.
 */
lines: Array<number>,
/**
 * What happened, in a sentence.
 */
headline: string,
/**
 * What to do about it. It may be empty.
 */
advice: string,
/**
 * The compiler's errors or a panic's message, to show as they are. It may be empty.
 */
detail: string, };

/**
 * What each cell printed, and what stopped the run.
 */
export type NotebookRun = {
/**
 * One for each cell. A note has none, nor has a cell that was not reached.
 */
outputs: Array<string | null>,
/**
 * At most one for each cell, from the top. There is none if the run succeeded.
 */
problems: Array<NotebookProblem>,
/**
 * The cell whose `return` or `exit(0)` kept the later cells from running.
 */
endedBy: number | null, };

/**
 * What an exercise on another game asks for.
 */
export type OtherAsk = "outcome" | "move" | "grundy" | "win";

export type OtherMatch = {
/**
 * The game's name and the position that it began in.
 */
start: string,
/**
 * The game's table, unless it is built in.
 */
table?: string, moves: Array<string>,
/**
 * Left out for a question's picture, which nobody plays on.
 */
players?: Players,
/**
 * Whether the computer plays the mirror strategy for as long as it can.
 */
mirror?: boolean,
/**
 * Whether to star the winning moves.
 */
stars?: boolean,
/**
 * Whether to work the nim-sum under the picture.
 */
working?: boolean,
/**
 * Whether the poison is drawn bottom-left.
 */
upwards?: boolean,
/**
 * For a question that asks for a move: the one picked so far, or an empty text.
 */
picked?: string, };

export type OtherPicture = { html: string, said: string,
/**
 * How many moves came before the position in the picture.
 */
turn: number, };

export type Output = { output: string,
/**
 * Whether the poison is drawn bottom-left.
 */
upwards: boolean, };

export type Painting = {
/**
 * The largest position on the map.
 */
game: string,
/**
 * Unless the game is built in: just the positions on the map. The place of each is its index
 * and 0.
 */
table?: string, painted: Array<[number, number]>, };

export type PaintingVerdict = { said: string,
/**
 * Where the guess fails, and then where a move from there lands inside it, if one does.
 */
flaw: Array<[number, number]>, };

export type Player = "perfect" | "sparring" | "random" | "mirror" | "thin";

/**
 * Who plays a match.
 */
export type Players = "reader-first" | "computer-first" | "friends";

/**
 * What comes back: a run, or only an `error`.
 */
export type PlaygroundReply = { success: boolean, stdout: string, stderr: string, error: string | null,
/**
 * Such as `Exited with signal 9 (SIGKILL): kill program`.
 */
exitDetail: string, };

/**
 * What is sent.
 */
export type PlaygroundRequest = { channel: string, mode: string, edition: string, crateType: string, tests: boolean, code: string, };

export type PressesRequest = { position: string,
/**
 * In the editor, the bar whose empty places can be filled.
 */
on?: string, };

export type Printed = { output: string, error: string | null, };

/**
 * A button under the picture.
 */
export type ProofButton = {
/**
 * Its words, which also name the press.
 */
name: string,
/**
 * Whether it can be pressed.
 */
enabled: boolean,
/**
 * Whether it is on, if it is one that stays pressed.
 */
pressed: boolean | null, };

export type ProofPresses = { name: string, presses: Array<string>, };

/**
 * What the reader sees of a proof.
 */
export type ProofView = {
/**
 * The picture. Each thing to press in it is a `button[data-move]`.
 */
html: string,
/**
 * What has happened, and what to do next.
 */
said: string,
/**
 * The `data-case` of each step to light.
 */
cases: Array<string>,
/**
 * A proof has the same buttons in every view.
 */
buttons: Array<ProofButton>, };

/**
 * What a learner sees of an exercise. Its JSON holds nothing else.
 */
export type Question = {
/**
 * The exercise's id.
 */
id: string,
/**
 * The exercise's kind.
 */
kind: KindName,
/**
 * Plain text.
 */
title: string,
/**
 * Prose.
 */
prompt: string,
/**
 * Prose, from a nudge to nearly the answer.
 */
hints: Array<string>,
/**
 * Prose: the start of each line of a proof, for the learner to complete.
 */
outline: Array<string>,
/**
 * The seed that drew it.
 */
seed: number,
/**
 * The version of the generator that drew it.
 */
generator: number,
/**
 * The exercise's fingerprint.
 */
fingerprint: string,
/**
 * The board; for a counterexample, the space to build in.
 */
position: string | null,
/**
 * Whether the learner must pick all the bites or options that are right.
 */
multiple: boolean,
/**
 * The options or steps, in the order to show them.
 */
items: Array<Item>,
/**
 * The code to start from.
 */
starter: string | null,
/**
 * How the code is judged.
 */
judge: Judge | null,
/**
 * In place of a board: another game's name and position.
 */
game?: string,
/**
 * That game's table, unless it is built in.
 */
table?: string,
/**
 * In a match of that game: whether the learner moves second.
 */
opponent_starts?: boolean,
/**
 * What is asked about that game.
 */
ask?: OtherAsk, };

export type Routes = { whole: string, corner: string,
/**
 * What the far corner leaves.
 */
nibbled: string,
/**
 * The rest is there only when a reply is given.
 */
theft: Theft | null, };

export type Run = { example: string, args: Array<string>, };

export type Setup = { position: string, rows: number, columns: number, over: boolean, query: string, };

export type SetupRequest = {
/**
 * As the reader typed it, so a fault in it is told in their terms.
 */
position: string,
/**
 * The bar to draw it on, which grows if it has to.
 */
on?: string, };

export type Solution = { summary: string,
/**
 * HTML.
 */
text: string | null, answer: Answer, lines: Array<Line>, notes: Array<Note>, };

export type Standing = {
/**
 * Who is to move. Once the game is over, that is the loser.
 */
turn: "you" | "rival", over: boolean, computerIsToMove: boolean, };

export type StealRequest = { position: string, reply?: string, };

export type StrategyOnBoard = { strategy: string,
/**
 * As the reader typed it.
 */
board: string, };

export type Theft = { two_bites: string, one_bite: string, reply_wins: boolean, corner_wins: boolean, };

/**
 * One turn of a game against the reader's function.
 */
export type Turn = {
/**
 * The position before the bite.
 */
position: string,
/**
 * `None` on the last turn, where the game stops.
 */
bite: string | null,
/**
 * Whether the reader's function is to move.
 */
yours: boolean, };

/**
 * What the reader is told of a run. All of it is plain text.
 */
export type Verdict = {
/**
 * Whether a cell ran to its end, or an answer is right.
 */
passed: boolean,
/**
 * What happened, in a sentence.
 */
headline: string,
/**
 * What to look at next. It may be empty.
 */
advice: string,
/**
 * Lines to show as they are: the compiler's errors, a panic or a losing game.
 */
detail: string,
/**
 * What the reader's code printed; in an exercise, during the call that went wrong.
 */
output: string,
/**
 * The lines of the reader's file that the detail points at, counted from 1.
 */
lines: Array<number>,
/**
 * The game that beats the reader's function, if there is one.
 */
game: Array<Turn>,
/**
 * The function as an opponent, if the job asked for that and the code ran.
 */
biteTable?: BiteTable, };

export type Who = { student: string, assignment?: string, exercise?: string, };

export type Calls = {
  "boards.analyse": { request: AnalysisRequest, reply: Analysis },
  "boards.bite": { request: BiteRequest, reply: Move },
  "boards.colour": { request: Guess, reply: Judgement },
  "boards.presses": { request: PressesRequest, reply: Array<[string, string]> },
  "boards.read_link": { request: Link, reply: Setup | null },
  "boards.review": { request: ChompMatch, reply: Blunder | null },
  "boards.setup": { request: SetupRequest, reply: Setup },
  "boards.standing": { request: ChompMatch, reply: Standing },
  "boards.steal": { request: StealRequest, reply: Routes },
  "cells.run": { request: Run, reply: Printed },
  "exercises.accept": { request: Asked, reply: null },
  "exercises.draw": { request: Asked, reply: Question },
  "exercises.game": { request: Asked, reply: Game },
  "exercises.mark": { request: Asked, reply: Mark },
  "exercises.next": { request: Asked, reply: number },
  "exercises.readable": { request: Anything, reply: boolean },
  "exercises.seed": { request: Who, reply: number },
  "exercises.solution": { request: Asked, reply: Solution },
  "exercises.student": { request: Who, reply: string },
  "games.picture": { request: OtherMatch, reply: OtherPicture },
  "games.reply": { request: OtherMatch, reply: string },
  "games.review": { request: OtherMatch, reply: OtherPicture },
  "games.standing": { request: OtherMatch, reply: Standing },
  "games.test_guess": { request: Painting, reply: PaintingVerdict },
  "cells.playground_request": { request: Job, reply: PlaygroundRequest },
  "cells.playground_verdict": { request: [Job, PlaygroundReply], reply: Verdict },
  "cells.run_strategy": { request: StrategyOnBoard, reply: Verdict },
  "cells.strategy_judge": { request: StrategyOnBoard, reply: Judge },
  "proofs.view": { request: ProofPresses, reply: ProofView },
  "shown.run": { request: Run, reply: Printed },
  "shown.html": { request: Output, reply: string },
  "notebook.check": { request: Notebook, reply: null },
  "notebook.link": { request: Notebook, reply: string },
  "notebook.link_to_cell": { request: BookCell, reply: string },
  "notebook.names": { request: null, reply: Array<CellName> },
  "notebook.note": { request: string, reply: string },
  "notebook.page": { request: NotebookPage, reply: string },
  "notebook.playground_request": { request: Notebook, reply: PlaygroundRequest },
  "notebook.playground_verdict": { request: [Notebook, PlaygroundReply], reply: NotebookRun },
  "notebook.read": { request: NotebookFile, reply: Notebook },
  "notebook.read_link": { request: string, reply: Notebook | null },
  "notebook.title": { request: Notebook, reply: string },
  "notebook.typeset": { request: string, reply: string },
  "notebook.write": { request: Notebook, reply: string },
};
