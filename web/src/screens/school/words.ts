// What the mouse says in a puzzle, and what its pictures are called.

import type { Puzzle, PuzzleClue, SolverStep, Suspect } from "../../host/types.ts";
import { capitalised } from "../../language/grammar.ts";
import type { Gaps, Speech } from "../../language/language.ts";
import { englishName, inTurn, language, say, utter, wordsOf } from "../../lib/text.ts";
import type { Line } from "../../parts/guide.tsx";
import { sheetOf } from "../../pictures/sheets.ts";
import { type Attempt, type Mark, shownBy } from "./attempt.ts";

/** Which puzzle of which chapter. Part 0 is the worked example. */
export interface Part {
  chapter: number;
  part: number;
}

/** People and pets have names, which take no article in English. */
function nounOf(drawing: string) {
  const name = englishName(drawing);
  const isSomeone = sheetOf(drawing) !== "things";
  return wordsOf().noun(isSomeone ? capitalised(name) : name, isSomeone);
}

const wearing = (thing: string) => say(`school.wearing-${thing}`);

function gapsOf({ kind, about: [first, second, third] }: PuzzleClue): Gaps {
  switch (kind) {
    case "not":
    case "is":
      return { thing: nounOf(first) };
    case "with":
    case "without":
    case "next-to-worn":
      return { worn: wearing(first) };
    case "either":
      return { worn: wearing(first), or_worn: wearing(second) };
    case "between":
      return { pet: nounOf(first), and_pet: nounOf(second) };
    case "has":
    case "lacks":
      return { pet: nounOf(first), item: nounOf(second) };
    case "has-either":
      return { pet: nounOf(first), item: nounOf(second), or_item: nounOf(third) };
    default:
      return { pet: nounOf(first) };
  }
}

export function clueSpeech(clue: PuzzleClue): Speech {
  const answer = utter(`puzzle.clue-${clue.kind}`, gapsOf(clue));
  return clue.witness ? utter("puzzle.says", { witness: nounOf(clue.witness), answer }) : answer;
}

export const questionSpeech = (worn: string) => utter("puzzle.question", { worn: wearing(worn) });

export const replySpeech = ({ kind, about: [worn] }: PuzzleClue) =>
  inTurn(questionSpeech(worn), utter(`puzzle.owl-${kind}`));

/** What a control is called when one switch offers it. */
export function scanName({ clues }: Puzzle, key: string) {
  const [kind, ...parts] = key.split(" ");
  if (kind === "clue") return clueSpeech(clues[Number(parts[0])]);
  if (kind === "question") return questionSpeech(parts[0]);
  if (kind !== "cell") return undefined;
  return inTurn(...parts.map((it) => utter("scan.thing", { thing: nounOf(it) })));
}

const withMark = (name: string, mark?: Mark) =>
  mark ? say(`school.marked-${mark}`, { name }) : name;

export function suspectLabel({ name, wears = [], feet }: Suspect, mark?: Mark) {
  const all = [...wears.map(wearing), ...(feet ? [say(`school.feet-${feet}`)] : [])];
  const gaps = { name: nounOf(name).name, things: new Intl.ListFormat(language.code).format(all) };
  return withMark(all.length ? say("school.dressed", gaps) : gaps.name, mark);
}

export const squareLabel = (suspect: string, thing: string, mark?: Mark) =>
  withMark(say("school.square", { name: nounOf(suspect).name, thing: nounOf(thing) }), mark);

/** The worked example is no part of the story, so it has its lesson in place of a question. */
export const storyQuestion = ({ chapter, part }: Part) =>
  utter(`chapter.${chapter}-${part ? `part-${part}` : "lesson"}`);

export const fibOf = ({ clues, solution }: Puzzle) =>
  clues.find(({ rules_out }) => rules_out.includes(solution[0]));

export function lineOf(part: Part, puzzle: Puzzle, { topic, marks }: Attempt): Line {
  const thinking = (...lines: Speech[]): Line => ({ ...inTurn(...lines), pose: "guide-think" });
  const isAsking = puzzle.rounds.length > 0 && !shownBy(puzzle, marks);
  const question = [storyQuestion(part), ...(isAsking ? [utter("puzzle.ask")] : [])];
  switch (topic.is) {
    case "opening":
      if (!part.part) return inTurn(utter("puzzle.example"), storyQuestion(part));
      return thinking(...question, ...(puzzle.fibs ? [storyQuestion({ ...part, part: 0 })] : []));
    case "question":
      return thinking(...question);
    case "clue":
      return clueSpeech(puzzle.clues[topic.number]);
    case "step":
      return { ...stepSpeech(puzzle, topic.step), pictures: ["icon-hint"] };
    case "ready":
      return {
        ...utter(part.part ? "puzzle.ready" : "puzzle.step-name"),
        pictures: ["icon-accuse"],
      };
    case "naming":
      return thinking(utter(puzzle.things.length ? "puzzle.name-each" : "puzzle.name-one"));
    case "wrong":
      if (puzzle.fibs) return thinking(utter("puzzle.step-suppose"));
      return thinking(utter("puzzle.wrong"), clueSpeech(puzzle.clues[topic.clues[0]]));
    case "reply":
      return { ...replySpeech(topic.clue), pictures: ["owl"] };
    case "uneven":
      return thinking(utter("puzzle.uneven"));
    case "right":
      return { ...rightSpeech(puzzle), pose: "guide-cheer" };
  }
}

function stepSpeech({ clues }: Puzzle, step: SolverStep): Speech {
  const { reason, mark, cells } = step;
  if (reason === "mistake" || reason === "ask" || reason === "suppose")
    return utter(`puzzle.step-${reason}`);
  const because =
    reason === "clue"
      ? clueSpeech(clues[step.clues?.[0] ?? 0])
      : utter(`puzzle.step-${reason}`, { pet: nounOf(cells[0].split(" ")[0]) });
  return inTurn(because, utter(`puzzle.step-${mark}`));
}

function rightSpeech(puzzle: Puzzle) {
  const witness = puzzle.fibs > 0 && fibOf(puzzle)?.witness;
  if (witness) return utter("puzzle.right-fib", { witness: nounOf(witness) });
  if (puzzle.things.length) return utter("puzzle.right-grid");
  if (puzzle.clues[0].kind !== "not") return utter("puzzle.right-person");
  return utter("puzzle.right-thing", { thing: nounOf(puzzle.solution[0]) });
}
