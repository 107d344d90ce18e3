// The map: a path through the eight places, and where she stands on it.

import { useEffect, useState } from "preact/hooks";
import { children, chosenChild, type Progress } from "../../lib/children.ts";
import { classes } from "../../lib/classes.ts";
import { usePlayers } from "../../lib/players.ts";
import { say, utter } from "../../lib/text.ts";
import { useWakeLock } from "../../lib/wake-lock.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { ChildChoices } from "../../parts/children.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { useScanNames } from "../../scan/names.ts";
import { schoolPath, WhoseTurn } from "./frame.tsx";
import { CHAPTERS, chapterTitle, Place } from "./place.tsx";

/** Through the middles of the places, in a box 100 square: four to a row, or two. */
const PATHS = {
  wide: "M12.5 25Q25 12 37.5 25T62.5 25T87.5 25C102 38 102 62 87.5 75Q75 88 62.5 75T37.5 75T12.5 75",
  tall: "M25 12.5Q50 4 75 12.5C98 20 98 30 75 37.5Q50 46 25 37.5C2 45 2 55 25 62.5Q50 54 75 62.5C98 70 98 80 75 87.5Q50 96 25 87.5",
};

/** A whole class has no `progress`, and every chapter is open to it. */
export function SchoolMap({ child, progress }: { child: string | null; progress?: Progress }) {
  const [line, setLine] = useState<Line>(() => utter("chapter.map"));
  const next = progress?.next_chapter;
  useGlow(next ? [`chapter ${next}`] : []);
  useScanNames((key) => (key.startsWith("chapter ") ? utter("scan.this") : undefined));
  usePlayers(child ? null : []);
  useWakeLock(!child);
  const chosen = chosenChild();
  useEffect(() => {
    if (child && chosen !== child) go(currentPath(), { replace: true });
  }, [chosen]);
  return (
    <Screen name="school" title={say("school.title")} theme="garden">
      <TopBar title={say("school.title")} onHome={() => go(child ? "/" : "/class")}>
        {child ? (
          <WhoseTurn child={child} />
        ) : (
          <Button
            data-key="puzzles"
            label={say("school.print")}
            icon="icon-printer"
            class="round"
            onTap={() => go("/puzzles")}
          />
        )}
      </TopBar>
      {child && Object.keys(children()).length > 1 && <ChildChoices />}
      <Guide line={line} occasion={line} />
      <div class="school-map">
        <Paths />
        {CHAPTERS.map((chapter) => {
          const { open = true, passed = false, page = [] } = progress?.chapters[chapter - 1] ?? {};
          const title = chapterTitle(chapter);
          const refuse = () => setLine({ ...utter("chapter.closed"), pictures: ["padlock"] });
          return (
            <div class="map-spot" style={{ gridArea: "abcdefgh"[chapter - 1] }}>
              <Control
                data-key={`chapter ${chapter}`}
                class={classes("map-place", !open && "not-yet")}
                aria-label={open ? title : say("school.closed", { title })}
                title={say(`school.reasoning-${chapter}`)}
                onTap={open ? () => go(schoolPath(child, chapter)) : refuse}
              >
                <span class="place-frame">
                  <Place chapter={chapter} moment={page.length ? "after" : "before"} />
                </span>
                <span class="place-name">{title}</span>
                {!open && <Picture name="padlock" class="closed" />}
                {passed && <Picture name="icon-star" class="passed" />}
                {progress && chapter === next && (
                  <Picture name={progress.child.face} class="here" />
                )}
              </Control>
            </div>
          );
        })}
      </div>
    </Screen>
  );
}

const Paths = () =>
  Object.entries(PATHS).map(([shape, d]) => (
    <svg
      class={`map-path ${shape}`}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={d} />
      <path d={d} />
      <path d={d} />
    </svg>
  ));
