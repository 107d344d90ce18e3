// A child's casebook: her face, and the stickers for what she has worked out.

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
import "./casebook.css";

export async function open() {
  const id = whoPlays();
  const [progress] = await Promise.all([progressOf(id), loadArt(["minis"])]);
  return <Casebook id={id} opened={progress} />;
}

function Casebook({ id, opened }: { id: string; opened: Progress }) {
  const [progress, setProgress] = useState(opened);
  const [choosingFace, setChoosingFace] = useState(false);
  const { child, stickers } = progress;
  const greeting = stickers.some(({ count }) => count) ? "casebook.hello" : "casebook.empty";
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
        <Guide line={line} occasion={line} />
        <div class="sticker-sheet">
          {stickers.map((sticker) => (
            <Sticker {...sticker} onTap={setLine} />
          ))}
        </div>
      </div>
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
      <span class="stars">
        {Array.from({ length: count }, () => (
          <i />
        ))}
      </span>
    </Control>
  );
}
