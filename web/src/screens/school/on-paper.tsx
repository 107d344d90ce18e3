// A puzzle on paper, with the same pictures as on the screen.

import { api } from "../../host/api.ts";
import type { Puzzle, PuzzleClue, PuzzleOrder } from "../../host/types.ts";
import { type Attempt, begin, cellsOf, type Marks } from "./attempt.ts";
import type { Chapter } from "./place.tsx";
import { Stage } from "./stage.tsx";
import { clueSpeech, questionSpeech, storyQuestion } from "./words.ts";
import "./on-paper.css";

export interface Posed {
  chapter: Chapter;
  part: PuzzleOrder["part"];
  puzzle: Puzzle;
}

/** New puzzles, each with other clues than the one before. */
export async function pose(wanted: Omit<Posed, "puzzle">[]) {
  const posed: Posed[] = [];
  let seen: PuzzleClue[] = [];
  for (const order of wanted) {
    const puzzle = await api("POST /api/puzzle", { ...order, seen });
    posed.push({ ...order, puzzle });
    seen = puzzle.clues;
  }
  return posed;
}

/** As she would leave it. No owl can answer on paper, so there only the first question is chosen. */
function solved(puzzle: Puzzle): Attempt {
  const attempt = begin(false);
  if (puzzle.rounds.length) return { ...attempt, topic: { is: "uneven", clue: puzzle.clues[0] } };
  const markOf = (cell: string) => (puzzle.solution.includes(cell) ? "circle" : "cross");
  const marks: Marks = Object.fromEntries(cellsOf(puzzle).map((it) => [it, markOf(it)]));
  return { ...attempt, marks, topic: { is: "right" } };
}

export function PuzzleOnPaper({ puzzle, answered, ...part }: Posed & { answered?: boolean }) {
  const asks = puzzle.rounds.length > 0;
  const inWords = asks ? [questionSpeech(puzzle.clues[0].about[0])] : puzzle.clues.map(clueSpeech);
  return (
    <div class="puzzle-on-paper">
      <div>
        <p class="fit">
          {[storyQuestion(part), ...(answered ? inWords : [])].map(({ text }) => text).join(" ")}
        </p>
      </div>
      <div>
        <Stage puzzle={puzzle} attempt={answered ? solved(puzzle) : begin(false)} />
      </div>
    </div>
  );
}
