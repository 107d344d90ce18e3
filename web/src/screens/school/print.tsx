// A page of new puzzles from one chapter, with the answers on a second.

import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button, Choices } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { At, HEIGHT, Leaf, TOP, WIDTH } from "../paper/leaf.tsx";
import { Preview, PrintButton, readyToPrint } from "../paper/preview.tsx";
import { type Posed, PuzzleOnPaper, pose } from "./on-paper.tsx";
import { CHAPTERS, chapterOptions, chapterTitle, loadSchoolArt } from "./place.tsx";

const PARTS = [1, 3, 4, 5] as const;
const HOW: Record<number, string> = { 7: "school.print-how-7", 8: "school.print-how-8" };

export async function open(name: string) {
  const chapter = CHAPTERS.find((it) => `${it}` === name) ?? 1;
  const wanted = PARTS.map((part) => ({ chapter, part }));
  const [puzzles] = await Promise.all([pose(wanted), loadSchoolArt(), readyToPrint()]);
  const title = say("school.print");
  return (
    <Screen name="puzzles" title={title}>
      <TopBar title={title} back>
        <PrintButton />
      </TopBar>
      <div class="page">
        <div class="paper-options">
          <Choices
            name="chapter"
            label={say("school.title")}
            chosen={chapter}
            options={chapterOptions()}
            onChoose={(number) => go(`/puzzles/${number}`, { replace: true })}
          />
          <Button
            data-key="another"
            label={say("school.print-new")}
            icon="icon-again"
            onTap={() => go(currentPath(), { replace: true })}
          />
        </div>
        <Preview>
          <Leaf
            kind="puzzles"
            title={chapterTitle(chapter)}
            how={say(HOW[chapter] ?? "school.print-how")}
          >
            <Puzzles puzzles={puzzles} />
          </Leaf>
          <Leaf
            kind="answers"
            title={say("school.print-answers")}
            how={say("school.print-answers-how")}
          >
            <Puzzles puzzles={puzzles} answered />
          </Leaf>
        </Preview>
      </div>
    </Screen>
  );
}

function Puzzles({ puzzles, answered }: { puzzles: Posed[]; answered?: boolean }) {
  const high = (HEIGHT - TOP) / puzzles.length;
  return puzzles.map((posed, number) => (
    <At box={[0, TOP + number * high, WIDTH, high - 2]}>
      <PuzzleOnPaper {...posed} answered={answered} />
    </At>
  ));
}
