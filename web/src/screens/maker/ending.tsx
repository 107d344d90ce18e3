// The ending: its three pictures, and what each suspect says on being found out.

import { EndingPicture, openEnding } from "../../ending/ending.tsx";
import { DEED } from "../../ending/scenes.ts";
import { VOICES, voicesOf } from "../../language/voices.ts";
import { say } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { Card, TextField } from "./fields.tsx";
import type { OpenDraft } from "./open-draft.ts";
import { sampleIds } from "./preview.tsx";
import "./ending.css";

const LONGEST_LINE = 120;

export function EndingCard({ open }: { open: OpenDraft }) {
  const { looks, draft } = open;
  return (
    <Card name="ending">
      <div class="ending-pictures">
        {Array.from({ length: DEED }, (_, page) => (
          <EndingPicture looks={looks} answer={sampleIds(looks)} page={page} />
        ))}
      </div>
      <div class="buttons">
        <WatchButton open={open} place="ending" index={0} />
        {draft.display.ending && (
          <Button
            data-key="usual-ending"
            label={say("maker.usual-ending")}
            icon="icon-paint"
            onTap={() => open.apply({ do: "set-display", changes: { ending: undefined } })}
          />
        )}
      </div>
    </Card>
  );
}

export const ConfessionsCard = ({ open }: { open: OpenDraft }) => (
  <Card name="confessions">
    {open.draft.things.characters.map((_, index) => (
      <Confession open={open} index={index} />
    ))}
  </Card>
);

function Confession({ open, index }: { open: OpenDraft; index: number }) {
  const [suspects, { words, rows }] = [open.draft.things.characters, open.looks];
  const { name, picture } = rows.characters[index];
  return (
    <details class="confession">
      <summary data-key={`confession ${index}`}>
        <Picture name={picture} />
        {name}
      </summary>
      <div>
        {(["reason", "amends"] as const).map((key) => (
          <TextField
            open={open}
            place={`${key} ${index}`}
            label={say(`maker.${key}`)}
            value={words.text(suspects[index][key] ?? "")}
            placeholder={say(`ending.${key}`)}
            longest={LONGEST_LINE}
            sentence
            edit={(text) => ({ do: "confess", index, changes: { [key]: text } })}
          />
        ))}
        <div class="buttons" role="group" aria-label={say("maker.voice")}>
          <small>{say("maker.voice")}</small>
          {VOICES.map((voice) => (
            <Control
              data-key={`voice ${index}:${voice}`}
              class="button"
              aria-pressed={voice === voicesOf(suspects)[index]}
              onTap={() => open.apply({ do: "confess", index, changes: { voice } })}
            >
              {say(`maker.voice-${voice}`)}
            </Control>
          ))}
        </div>
        <div class="buttons">
          <WatchButton open={open} place={`${index}`} index={index} />
        </div>
      </div>
    </details>
  );
}

/** Plays the ending in which this suspect did it. */
function WatchButton({ open, place, index }: { open: OpenDraft; place: string; index: number }) {
  const { looks } = open;
  return (
    <Button
      data-key={`watch ${place}`}
      label={say("maker.watch-ending")}
      icon="icon-play"
      onTap={() => openEnding(looks, sampleIds(looks).with(0, looks.rows.characters[index].id))}
    />
  );
}
