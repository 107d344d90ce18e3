// A chapter: what has happened, a worked example, five puzzles, and how it ends.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { ChapterStanding, Puzzle, PuzzleClue, PuzzleOrder } from "../../host/types.ts";
import { addToLog, progressOf } from "../../lib/children.ts";
import { inTurn, say, utter } from "../../lib/text.ts";
import { useWakeLock } from "../../lib/wake-lock.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { report } from "../../parts/notice.tsx";
import { type Attempt, begin, resume } from "./attempt.ts";
import { ChapterScreen, NextButton, PARTS, schoolPath, type Visit } from "./frame.tsx";
import { type Chapter, Place } from "./place.tsx";
import { PuzzleScreen } from "./puzzle.tsx";
import { foundByClass, keepFoundByClass, unsolvedAt } from "./unsolved.ts";

type Page =
  | { is: "opening" }
  | { is: "puzzle"; part: PuzzleOrder["part"]; puzzle: Puzzle; start: Attempt }
  | { is: "ending"; more: string | null };

/** The clues of the last puzzle, on any visit, so that the next has others. */
let seen: PuzzleClue[] = [];

interface Props {
  chapter: Chapter;
  child: string | null;
  /** Hers in every chapter, as she arrives. */
  standings?: ChapterStanding[];
}

export function ChapterStory({ chapter, child, standings }: Props) {
  const standing = standings?.[chapter - 1];
  const [found, setFound] = useState(standing?.found ?? foundByClass(chapter));
  const [page, setPage] = useState<Page>({ is: "opening" });
  useWakeLock(!child);
  const visit = { chapter, child, found };
  // Of two taps on a slow line, the first to be answered turns the page.
  const turnTo = (next: Page) => setPage((now) => (now === page ? next : now));

  const pose = async (part: PuzzleOrder["part"]) => {
    const left = unsolvedAt(visit, part);
    const puzzle = left?.puzzle ?? (await api("POST /api/puzzle", { chapter, part, seen }));
    seen = puzzle.clues;
    turnTo({ is: "puzzle", part, puzzle, start: left ? resume(left.attempt) : begin(part === 0) });
  };
  const end = async () => {
    const next = child ? (await progressOf(child)).chapters.at(chapter) : undefined;
    const opens = next?.open && !standings?.[chapter].open;
    turnTo({
      is: "ending",
      more: opens ? "chapter.opens" : next && !next.open ? "chapter.again" : null,
    });
  };
  const goOn = () =>
    (found.length < PARTS.length ? pose(PARTS[found.length]) : end()).catch(report);
  const showExample = () => pose(0).catch(report);

  if (page.is === "opening") {
    const isNew = standing && !standing.begun;
    return (
      <Scene
        {...visit}
        moment="before"
        line={{ ...utter(`chapter.${chapter}-opening`), pose: "guide-oops" }}
        onNext={isNew ? showExample : goOn}
      >
        {!isNew && (
          <Button
            data-key="example"
            label={say("school.example")}
            icon="icon-hint"
            onTap={showExample}
          />
        )}
      </Scene>
    );
  }
  if (page.is === "ending") {
    const speech = inTurn(
      utter(`chapter.${chapter}-ending`),
      ...(page.more ? [utter(page.more)] : []),
    );
    return (
      <Scene
        {...visit}
        moment="after"
        line={{ ...speech, pose: "guide-cheer" }}
        onNext={() => go(schoolPath(child))}
      >
        {child && (
          <Button
            data-key="casebook"
            label={say("casebook.title")}
            icon="icon-casebook"
            class="round"
            onTap={() => go(`/casebook/${chapter}`)}
          />
        )}
      </Scene>
    );
  }
  const { part, puzzle, start } = page;
  const keep = (right: boolean | null, picture: string | null) =>
    child && part && addToLog(child, { puzzle: { chapter, part, right, found: picture } });
  const solve = (unaided: boolean) => {
    // Of a grid, the first row's thing stands for the whole answer.
    const picture = puzzle.solution[0].replace(/.* /, "");
    if (part) setFound([...found, picture]);
    if (part && !child) keepFoundByClass(chapter, part < PARTS.length ? [...found, picture] : []);
    keep(unaided || null, picture);
  };
  return (
    <PuzzleScreen
      key={part}
      {...visit}
      part={part}
      puzzle={puzzle}
      start={start}
      onMiss={() => keep(false, null)}
      onSolved={solve}
      onNext={goOn}
    />
  );
}

interface SceneProps extends Visit {
  moment: "before" | "after";
  line: Line;
  onNext: () => unknown;
  children: ComponentChildren;
}

function Scene({ moment, line, onNext, children, ...visit }: SceneProps) {
  useGlow(["another"]);
  return (
    <ChapterScreen name="chapter" {...visit}>
      <Guide line={line} />
      <div class="school-scene">
        <div class="place-frame">
          <Place
            chapter={visit.chapter}
            moment={moment}
            found={moment === "after" ? visit.found : []}
          />
        </div>
      </div>
      <div class="buttons">
        {children}
        <NextButton onTap={onNext} />
      </div>
    </ChapterScreen>
  );
}
