// Her attempt at one puzzle, changed only by named events. Python has said which cells each clue
// rules out, and it gives every hint; nothing is deduced here.

import type { Puzzle, PuzzleClue, SolverStep } from "../../host/types.ts";
import { ASKED, type HelpStage, NARROWED, REPEATED, SHOWN } from "../../lib/help.ts";

export type Mark = NonNullable<SolverStep["mark"]>;
export type Marks = Record<string, Mark>;

/** What the mouse is talking of. */
export type Topic =
  | { is: "opening" | "question" | "ready" | "naming" | "right" }
  | { is: "clue"; number: number }
  | { is: "step"; step: SolverStep }
  | { is: "wrong"; cells: string[]; clues: number[] }
  | { is: "reply" | "uneven"; clue: PuzzleClue };

export interface Attempt {
  marks: Marks;
  /** For Undo. */
  earlier: Marks[];
  /** The cells that she has picked, while she is naming the answer. */
  picks: string[] | null;
  /** What the owl has told her, and the questions of this round that were uneven. */
  replies: PuzzleClue[];
  uneven: string[];
  topic: Topic;
  /** Whether the mouse goes on by itself to the next clue. */
  reading: boolean;
  stage: HelpStage;
  /** The hint that she has yet to follow. */
  step: SolverStep | null;
  /** Whether she has been given a hint before. */
  hinted: boolean;
  /** Null once she has had more help than a game would give before its glow. */
  right: boolean | null;
}

export type AttemptEvent =
  | { do: "read-on" | "undo" | "name" | "ask-for-hint" }
  | { do: "hear-clue"; number: number }
  | { do: "tap"; cell: string }
  | { do: "ask"; worn: string }
  | { do: "wait"; stage: HelpStage }
  | { do: "hint"; step: SolverStep };

export const begin = (guided: boolean): Attempt => ({
  marks: {},
  earlier: [],
  picks: null,
  replies: [],
  uneven: [],
  topic: { is: "opening" },
  reading: true,
  stage: guided ? SHOWN : ASKED,
  step: null,
  hinted: false,
  right: guided ? null : true,
});

/** She hears the clues again and has her time afresh. Her marks stay, and so does any miss or help. */
export const resume = ({ marks, earlier, replies, hinted, right }: Attempt): Attempt => ({
  ...begin(false),
  marks,
  earlier,
  replies,
  hinted,
  right,
});

export const cellOf = (suspect: string, thing: string) => `${suspect} ${thing}`;

export const cellsOf = ({ suspects, things }: Puzzle) =>
  suspects.flatMap(({ name }) => (things.length ? things.map((it) => cellOf(name, it)) : name));

const inLine = (cell: string, other: string) =>
  cell.split(" ").some((part) => other.split(" ").includes(part));

const circled = (marks: Marks) => Object.keys(marks).filter((cell) => marks[cell] === "circle");

/** Keeps the later of any two cells that are in one row or column. */
const apart = (cells: string[]) =>
  cells.filter((cell, at) => !cells.slice(at + 1).some((later) => inLine(cell, later)));

/** The answer that her marks show, right or wrong, if they show just one. */
export function shownBy(puzzle: Puzzle, marks: Marks) {
  const cells = puzzle.things.length ? circled(marks) : cellsOf(puzzle).filter((it) => !marks[it]);
  const isWhole = cells.length === puzzle.solution.length && apart(cells).length === cells.length;
  return isWhole ? cells : null;
}

export const isSolved = ({ topic }: Attempt) => topic.is === "right";

/** Whether Python should be asked for the next step. */
export const wantsHint = (puzzle: Puzzle, it: Attempt) =>
  it.stage >= NARROWED && !it.step && !it.reading && !isSolved(it) && !shownBy(puzzle, it.marks);

export function reduce(puzzle: Puzzle, now: Attempt, event: AttemptEvent): Attempt {
  if (isSolved(now)) return now;
  switch (event.do) {
    case "read-on":
      return readOn(puzzle, now);
    case "hear-clue":
      return { ...now, reading: false, topic: { is: "clue", number: event.number } };
    case "tap":
      return now.picks
        ? pick(puzzle, now, [...now.picks, event.cell])
        : mark(puzzle, now, event.cell);
    case "undo": {
      const marks = now.earlier.at(-1);
      return marks ? { ...withMarks(puzzle, now, marks), earlier: now.earlier.slice(0, -1) } : now;
    }
    case "name": {
      if (now.picks) return { ...now, picks: null, topic: { is: "question" } };
      const naming: Attempt = { ...now, reading: false, topic: { is: "naming" } };
      return pick(puzzle, naming, shownBy(puzzle, now.marks) ?? circled(now.marks));
    }
    case "ask":
      return ask(puzzle, now, event.worn);
    case "wait":
      return event.stage === REPEATED
        ? {
            ...now,
            stage: REPEATED,
            reading: !now.picks,
            topic: { is: now.picks ? "naming" : "question" },
          }
        : help(now, event.stage, now.hinted || event.stage === SHOWN);
    case "ask-for-hint":
      if (shownBy(puzzle, now.marks)) return { ...now, topic: { is: "ready" } };
      return help(now, now.stage >= NARROWED ? SHOWN : NARROWED, true);
    case "hint": {
      const { cells, reason } = event.step;
      const isWhole = now.stage === SHOWN || reason === "ask";
      const step = { ...event.step, cells: isWhole ? cells : cells.slice(0, 1) };
      // Being told which question to ask is being told the answer.
      const right = reason === "ask" ? aided(now) : now.right;
      return { ...now, step, right, hinted: true, picks: null, topic: { is: "step", step } };
    }
  }
}

const aided = ({ right }: Attempt) => (right ? null : right);
const missed = ({ right }: Attempt) => (right ? false : right);

function help(now: Attempt, stage: HelpStage, counts: boolean): Attempt {
  return { ...now, stage, step: null, reading: false, right: counts ? aided(now) : now.right };
}

function readOn(puzzle: Puzzle, now: Attempt): Attempt {
  if (!now.reading) return now;
  if (now.stage === SHOWN || puzzle.rounds.length) return { ...now, reading: false };
  const number = now.topic.is === "clue" ? now.topic.number + 1 : 0;
  if (number < puzzle.clues.length) return { ...now, topic: { is: "clue", number } };
  return { ...now, reading: false, topic: { is: "question" } };
}

/** A tap does what the hint says; or else goes from no mark to a cross and, in a grid, to a circle. */
function mark(puzzle: Puzzle, now: Attempt, cell: string): Attempt {
  const { [cell]: was, ...others } = now.marks;
  const { step } = now;
  const inTurn = !was ? "cross" : was === "cross" && puzzle.things.length ? "circle" : null;
  const follows = step?.cells.includes(cell);
  const next = step && follows ? step.mark : inTurn;
  const marks: Marks = next ? { ...others, [cell]: next } : others;
  const earlier = [...now.earlier, now.marks];
  const cells = step?.cells.filter((it) => it !== cell) ?? [];
  if (step && follows && cells.length) return { ...now, marks, earlier, step: { ...step, cells } };
  return { ...withMarks(puzzle, now, marks), earlier };
}

/** Her time to think begins again, unless she is being led by the glow. */
function withMarks(puzzle: Puzzle, now: Attempt, marks: Marks): Attempt {
  const next: Attempt = { ...now, marks, picks: null, step: null };
  if (now.stage !== SHOWN) next.stage = ASKED;
  if (shownBy(puzzle, marks)) return { ...next, reading: false, topic: { is: "ready" } };
  const isStale = now.stage !== SHOWN && !["opening", "clue"].includes(now.topic.is);
  return isStale && now.topic.is !== "question" ? { ...next, topic: { is: "question" } } : next;
}

function pick(puzzle: Puzzle, now: Attempt, cells: string[]): Attempt {
  const picks = apart(cells);
  if (picks.length < puzzle.solution.length) return { ...now, picks };
  if (picks.every((cell) => puzzle.solution.includes(cell))) {
    const markOf = (cell: string) => (picks.includes(cell) ? "circle" : "cross");
    const marks: Marks = Object.fromEntries(cellsOf(puzzle).map((it) => [it, markOf(it)]));
    return { ...now, marks, picks: null, step: null, topic: { is: "right" } };
  }
  return refuse(puzzle, now, picks);
}

/** Shows the clue that a wrong answer breaks or, where one may be a fib, all that it breaks. */
function refuse(puzzle: Puzzle, now: Attempt, picks: string[]): Attempt {
  const breaking = (number: number) =>
    picks.filter((it) => puzzle.clues[number].rules_out.includes(it));
  const broken = [...puzzle.clues.keys()].filter((number) => breaking(number).length);
  const clues = puzzle.fibs ? broken : broken.slice(0, 1);
  const cells = breaking(clues[0]);
  const crosses: Marks = Object.fromEntries(cells.map((cell) => [cell, "cross"]));
  const all = { ...now.marks, ...crosses };
  // With every suspect crossed off, one of her marks must be wrong, so she begins again.
  const marks = cellsOf(puzzle).every((cell) => all[cell] === "cross") ? crosses : all;
  return {
    ...withMarks(puzzle, now, marks),
    earlier: [...now.earlier, now.marks],
    right: missed(now),
    topic: { is: "wrong", cells, clues },
  };
}

function ask(puzzle: Puzzle, now: Attempt, worn: string): Attempt {
  const told = now.replies.find(({ about }) => about[0] === worn);
  if (told) return { ...now, topic: { is: "reply", clue: told } };
  const question = puzzle.rounds[now.replies.length]?.find(({ reply }) => reply.about[0] === worn);
  if (!question) return { ...now, topic: { is: "ready" } };
  const { reply: clue, halves } = question;
  if (!halves) {
    const uneven = [...now.uneven, worn];
    return { ...now, uneven, reading: false, right: missed(now), topic: { is: "uneven", clue } };
  }
  const crosses: Marks = Object.fromEntries(clue.rules_out.map((cell) => [cell, "cross"]));
  return {
    ...withMarks(puzzle, now, { ...now.marks, ...crosses }),
    replies: [...now.replies, clue],
    uneven: [],
    // The next hint waits until the reply has been heard.
    reading: true,
    topic: { is: "reply", clue },
  };
}
