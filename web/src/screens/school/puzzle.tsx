// One puzzle on the screen, with the speech, the time to think and the hints that follow her attempt.

import { useLayoutEffect, useReducer } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { Puzzle } from "../../host/types.ts";
import { children } from "../../lib/children.ts";
import { SHOWN } from "../../lib/help.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide } from "../../parts/guide.tsx";
import { report } from "../../parts/notice.tsx";
import { useThinkingTime } from "../../parts/thinking.ts";
import { useScanNames } from "../../scan/names.ts";
import { afterSpeech } from "../../speech/pacing.ts";
import { play } from "../../speech/sound.ts";
import {
  type Attempt,
  type AttemptEvent,
  cellsOf,
  isSolved,
  reduce,
  shownBy,
  wantsHint,
} from "./attempt.ts";
import { ChapterScreen, NextButton, type Visit } from "./frame.tsx";
import { Place } from "./place.tsx";
import { cellKey, hintedQuestion, questionKey, Stage, type StageProps } from "./stage.tsx";
import { keepUnsolved } from "./unsolved.ts";
import { lineOf, scanName } from "./words.ts";

/** The least that a clue is shown for, with the voice off. */
const READING_MS = 1800;

interface Props extends Visit {
  part: number;
  puzzle: Puzzle;
  start: Attempt;
  /** Her first answer was wrong, and she had had no help. */
  onMiss: () => void;
  onSolved: (unaided: boolean) => void;
  onNext: () => void;
}

export function PuzzleScreen({ part, puzzle, start, onMiss, onSolved, onNext, ...visit }: Props) {
  const { chapter, child } = visit;
  const [attempt, send] = useReducer(
    (now: Attempt, event: AttemptEvent) => reduce(puzzle, now, event),
    start,
  );
  const { topic, reading, marks, stage, right } = attempt;
  const solved = isSolved(attempt);
  const isOpen = !solved && !shownBy(puzzle, marks);

  useLayoutEffect(() => {
    if (!reading) return;
    let isCurrent = true;
    afterSpeech(READING_MS).then(() => isCurrent && send({ do: "read-on" }));
    return () => {
      isCurrent = false;
    };
  }, [reading, topic]);

  const thinking = child ? (children()[child]?.thinking ?? "usual") : "until-asked";
  useThinkingTime(isOpen && !reading ? "puzzle" : null, thinking, stage, (next) =>
    send({ do: "wait", stage: next }),
  );

  // It runs again at every event while a hint is wanted, so a request that failed is made again.
  useLayoutEffect(() => {
    if (!wantsHint(puzzle, attempt)) return;
    let isCurrent = true;
    api("POST /api/puzzle/hint", { puzzle, marks }).then(
      ({ step }) => isCurrent && step && send({ do: "hint", step }),
      report,
    );
    return () => {
      isCurrent = false;
    };
  }, [attempt]);

  useLayoutEffect(() => {
    if (part) keepUnsolved(visit, solved ? null : { part, puzzle, attempt });
  }, [attempt]);

  useLayoutEffect(() => {
    if (right === false && start.right) onMiss();
  }, [right]);
  useLayoutEffect(() => {
    if (!solved) return;
    play("win");
    onSolved(right === true);
  }, [solved]);

  // A name between two clues would sound like part of one.
  useScanNames((key) => scanName(puzzle, key));
  useGlow(glowing(puzzle, attempt), {
    point: part === 0,
    choices: isOpen && stage !== SHOWN ? choices(puzzle, attempt) : [],
  });
  return (
    <ChapterScreen name="puzzle" {...visit}>
      <Guide line={lineOf({ chapter, part }, puzzle, attempt)} occasion={topic} />
      <div class="school-stage" data-reading={(reading && !solved) || undefined}>
        <Place chapter={chapter} />
        <Stage puzzle={puzzle} attempt={attempt} send={send} />
      </div>
      <div class="buttons">
        {solved ? (
          <NextButton onTap={onNext} />
        ) : (
          <Tools puzzle={puzzle} attempt={attempt} send={send} />
        )}
      </div>
    </ChapterScreen>
  );
}

function Tools({ puzzle, attempt, send }: Required<StageProps>) {
  const asks = puzzle.rounds.length > 0;
  return (
    <>
      {!asks && (
        <Button
          data-key="undo"
          label={say("school.undo")}
          icon="icon-undo"
          class="round"
          disabled={!attempt.earlier.length}
          onTap={() => send({ do: "undo" })}
        />
      )}
      <Button
        data-key="hint"
        label={say("school.hint")}
        icon="icon-hint"
        class="round"
        onTap={() => send({ do: "ask-for-hint" })}
      />
      <Button
        data-key="name"
        label={say("school.name")}
        icon="icon-accuse"
        class="big go"
        pressed={attempt.picks ? true : undefined}
        disabled={asks && !shownBy(puzzle, attempt.marks)}
        onTap={() => send({ do: "name" })}
      />
    </>
  );
}

function glowing(puzzle: Puzzle, attempt: Attempt) {
  if (isSolved(attempt)) return ["another"];
  if (shownBy(puzzle, attempt.marks)) return ["name"];
  const { stage, step, picks } = attempt;
  if (stage !== SHOWN || !step) return [];
  // She chose to name the answer before the marks showed it.
  if (picks) return puzzle.solution.filter((cell) => !picks.includes(cell)).map(cellKey);
  const question = hintedQuestion(puzzle, attempt);
  return question ? [questionKey(question)] : step.cells.map(cellKey);
}

function choices(puzzle: Puzzle, { marks, picks, replies, uneven }: Attempt) {
  const questions = puzzle.rounds[replies.length]?.map(({ reply }) => reply.about[0]);
  if (questions) return questions.filter((it) => !uneven.includes(it)).map(questionKey);
  // Her own crosses may be wrong, so she can always rub one out.
  const cells = cellsOf(puzzle).filter((cell) => !picks || marks[cell] !== "cross");
  return [...cells.map(cellKey), "name"];
}
