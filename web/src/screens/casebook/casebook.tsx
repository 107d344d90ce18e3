// A child's casebook: her face, the stickers for what she has worked out, and her chapters' pages.

import { useState } from "preact/hooks";
import type { StickerCount } from "../../host/types.ts";
import { changeChild, type Progress, progressOf, whoPlays } from "../../lib/children.ts";
import { classes } from "../../lib/classes.ts";
import { say, utter } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { childName, FaceChoices } from "../../parts/children.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { report } from "../../parts/notice.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { loadArt } from "../../pictures/sheets.ts";
import { CHAPTERS, loadSchoolArt } from "../school/place.tsx";
import { OpenPage, SmallPage, Stars } from "./pages.tsx";
import "./casebook.css";

/** With a chapter's number for its name, it opens at that page. */
export async function open(name: string) {
  const id = whoPlays();
  const [progress] = await Promise.all([progressOf(id), loadArt(["stickers"]), loadSchoolArt()]);
  return <Casebook id={id} opened={progress} firstPage={Number(name)} />;
}

function Casebook({ id, opened, firstPage }: { id: string; opened: Progress; firstPage: number }) {
  const [page, setPage] = useState(firstPage);
  const [progress, setProgress] = useState(opened);
  const [choosingFace, setChoosingFace] = useState(false);
  const { child, stickers, chapters } = progress;
  const isWritten = (chapter: number) => chapters[chapter - 1]?.page.length > 0;
  const hasAny = stickers.some(({ count }) => count) || CHAPTERS.some(isWritten);
  const greeting = hasAny ? "casebook.hello" : "casebook.empty";
  const [line, setLine] = useState<Line>(() => utter(greeting));
  const title = child.name ? say("casebook.title-of", { name: child.name }) : say("casebook.title");
  const chooseFace = (face?: string) => {
    setChoosingFace(false);
    changeChild(id, { face }).then(setProgress, report);
  };
  return (
    <Screen name="casebook" title={title}>
      <TopBar title={title}>
        <Button
          data-key="my-face"
          label={`${childName(child)}: ${say("casebook.face")}`}
          icon={child.face}
          class="round"
          onTap={() => setChoosingFace(true)}
        />
      </TopBar>
      <div class="page">
        <Guide line={line} spoken={isWritten(page) ? null : line} occasion={line} />
        <div class="sticker-sheet">
          {stickers.map((sticker) => (
            <Sticker {...sticker} onTap={setLine} />
          ))}
          <div class="chapter-pages">
            {CHAPTERS.map((chapter) => (
              <SmallPage
                chapter={chapter}
                standing={chapters[chapter - 1]}
                onTap={() =>
                  isWritten(chapter) ? setPage(chapter) : setLine(utter("casebook.to-come"))
                }
              />
            ))}
          </div>
        </div>
      </div>
      {isWritten(page) && (
        <OpenPage chapter={page} standing={chapters[page - 1]} onClose={() => setPage(0)} />
      )}
      {choosingFace && (
        <Panel title={say("casebook.face")} onClose={() => setChoosingFace(false)}>
          <FaceChoices progress={progress} onChoose={chooseFace} />
        </Panel>
      )}
    </Screen>
  );
}

function Sticker({ sticker, count, onTap }: StickerCount & { onTap: (line: Line) => void }) {
  const name = `sticker-${sticker}`;
  const speech = utter(count ? `casebook.${name}` : "casebook.to-come");
  return (
    <Control
      data-key={name}
      class={classes("sticker", count && "earned")}
      aria-label={speech.text}
      onTap={() => onTap({ ...speech, pictures: [name], pose: count ? "guide-cheer" : "guide" })}
    >
      <Picture name={name} />
      <Stars count={count} />
    </Control>
  );
}
