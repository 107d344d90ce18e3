import { expect, test } from "vitest";
import type { Puzzle, PuzzleClue, SolverStep } from "../../host/types.ts";
import { ASKED, NARROWED, REPEATED, SHOWN } from "../../lib/help.ts";
import { type AttemptEvent, begin, isSolved, reduce, shownBy, wantsHint } from "./attempt.ts";

const clue = (kind: PuzzleClue["kind"], about: string, ...rules_out: string[]): PuzzleClue => ({
  kind,
  about: about.split(" "),
  rules_out,
});
const named = (...names: string[]) => names.map((name) => ({ name }));

const LINE_UP: Puzzle = {
  suspects: named("cat", "puppy", "rabbit", "piglet"),
  things: [],
  clues: [clue("with", "hat", "cat", "puppy"), clue("with", "scarf", "puppy", "rabbit")],
  solution: ["piglet"],
  fibs: 0,
  rounds: [],
};
const GRID: Puzzle = {
  ...LINE_UP,
  suspects: named("cat", "puppy"),
  things: ["ball", "sock"],
  clues: [clue("lacks", "cat sock", "cat sock")],
  solution: ["cat ball", "puppy sock"],
};
const UNEVEN = { reply: clue("with", "flower", "cat"), halves: false };
const [HAT, SCARF] = LINE_UP.clues.map((reply) => ({ reply, halves: true }));
const ASKING: Puzzle = {
  ...LINE_UP,
  rounds: [
    [UNEVEN, HAT],
    [UNEVEN, SCARF],
  ],
};
const STEP: SolverStep = { reason: "clue", mark: "cross", cells: ["cat", "puppy"], clues: [0] };

const tap = (cell: string): AttemptEvent => ({ do: "tap", cell });
const wait = (stage: 1 | 2 | 3): AttemptEvent => ({ do: "wait", stage });
const [NAME, UNDO, READ_ON, ASK_FOR_HINT] = (
  ["name", "undo", "read-on", "ask-for-hint"] as const
).map((it) => ({ do: it }));
const HINT: AttemptEvent = { do: "hint", step: STEP };
const after = (puzzle: Puzzle, ...events: AttemptEvent[]) =>
  events.reduce((now, event) => reduce(puzzle, now, event), begin(false));

test("the mouse reads each clue in turn, and then asks again", () => {
  const topics = [1, 2, 3].map((times) => after(LINE_UP, ...Array(times).fill(READ_ON)));
  expect(topics.map(({ topic, reading }) => [topic, reading])).toEqual([
    [{ is: "clue", number: 0 }, true],
    [{ is: "clue", number: 1 }, true],
    [{ is: "question" }, false],
  ]);
});

test("a mark is no guess, even on the answer, and can be undone", () => {
  const all = ["piglet", "cat", "puppy", "rabbit"].map(tap);
  expect(after(LINE_UP, ...all).right).toBe(true);
  expect(after(LINE_UP, ...all, UNDO, UNDO, UNDO).marks).toEqual({ piglet: "cross" });
  const solved = after(LINE_UP, ...all, tap("piglet"), NAME);
  expect([isSolved(solved), solved.right]).toEqual([true, true]);
});

test("she can name the answer with no marks, or think better of naming it", () => {
  expect(isSolved(after(LINE_UP, NAME, tap("piglet")))).toBe(true);
  expect(after(LINE_UP, NAME, NAME, tap("piglet")).marks).toEqual({ piglet: "cross" });
});

test("a wrong answer is shown the clue that it breaks, or all of them where one is a fib", () => {
  const wrong = after(LINE_UP, NAME, tap("rabbit"));
  expect([wrong.topic, wrong.right, wrong.marks]).toEqual([
    { is: "wrong", cells: ["rabbit"], clues: [1] },
    false,
    { rabbit: "cross" },
  ]);
  expect(after({ ...LINE_UP, fibs: 1 }, NAME, tap("puppy")).topic).toMatchObject({ clues: [0, 1] });
});

test("a wrong answer never leaves every suspect crossed off", () => {
  const wrong = after(LINE_UP, ...["piglet", "cat", "puppy"].map(tap), NAME);
  expect(wrong.marks).toEqual({ rabbit: "cross" });
});

test("a grid's square goes from a cross to a circle, and its circles are her answer", () => {
  const circle = (cell: string) => [tap(cell), tap(cell)];
  expect(after(GRID, ...circle("cat ball"), tap("cat ball")).marks).toEqual({});
  expect(shownBy(GRID, after(GRID, ...circle("cat ball"), ...circle("puppy ball")).marks)).toBe(
    null,
  );
  expect(isSolved(after(GRID, ...circle("cat ball"), NAME, tap("puppy sock")))).toBe(true);
  expect(after(GRID, NAME, tap("cat ball"), tap("puppy ball")).picks).toEqual(["puppy ball"]);
  const wrong = after(GRID, ...circle("cat sock"), ...circle("puppy ball"), NAME);
  expect(wrong.marks).toEqual({ "cat sock": "cross", "puppy ball": "circle" });
});

test("waiting brings the clues again and one cross for nothing, and is never a wrong answer", () => {
  expect(after(LINE_UP, wait(REPEATED))).toMatchObject({ reading: true, right: true });
  expect(wantsHint(LINE_UP, after(LINE_UP, wait(NARROWED)))).toBe(true);
  const once = [wait(NARROWED), HINT];
  expect(after(LINE_UP, ...once).step?.cells).toEqual(["cat"]);
  expect(after(LINE_UP, ...once, tap("cat"))).toMatchObject({ stage: ASKED, right: true });
  expect(after(LINE_UP, ...once, tap("cat"), ...once).right).toBe(null);
  expect(after(LINE_UP, wait(SHOWN)).right).toBe(null);
});

test("a hint that she asks for is help, and a second leads her by the glow to the end", () => {
  expect(after(LINE_UP, ASK_FOR_HINT)).toMatchObject({ stage: NARROWED, right: null });
  const led = [ASK_FOR_HINT, HINT, ASK_FOR_HINT, HINT, tap("cat")];
  expect(after(LINE_UP, ...led).step?.cells).toEqual(["puppy"]);
  expect(wantsHint(LINE_UP, after(LINE_UP, ...led, tap("puppy")))).toBe(true);
  expect(after(LINE_UP, ASK_FOR_HINT, NAME, tap("cat")).right).toBe(null);
});

test("only a question that halves them is answered", () => {
  const ask = (worn: string): AttemptEvent => ({ do: "ask", worn });
  expect(after(ASKING, ask("flower"))).toMatchObject({ marks: {}, replies: [], right: false });
  const solved = after(ASKING, ask("hat"), ask("hat"), ask("scarf"), NAME);
  expect([isSolved(solved), solved.right, solved.replies.length]).toEqual([true, true, 2]);
});
