// Whom a mystery is from: a name, and a drawn face or a photo. This device remembers them.

import "../maker/pictures.css";
import "../maker/own-picture.css";
import type { Sender } from "../../host/types.ts";
import { saved } from "../../lib/saved.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { FAMILY } from "../../pictures/family.ts";
import { isPhoto } from "../../pictures/photos.ts";
import { blankPaper, newCanvas } from "../maker/own-picture.tsx";
import { labelOf, OwnWays } from "../maker/picker.tsx";

/** Every byte of a photo is in the link, and an envelope shows it small. */
const [PHOTO_SIDE, PHOTO_QUALITY] = [144, 0.6];

export const sender = saved<Sender>("cluejr.sender", { face: "granny-1", name: null });

const change = (changes: Partial<Sender>) => sender.write({ ...sender.read(), ...changes });

export function SenderFields() {
  const { face, name } = sender.read();
  return (
    <div class="sender">
      <Button
        data-key="face"
        label={say("post.your-picture")}
        icon={face}
        class="tile"
        onTap={pickFace}
      />
      <label>
        {say("post.your-name")}
        <input
          data-key="sender"
          value={name ?? ""}
          placeholder={say("post.name-example")}
          autocomplete="off"
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </label>
    </div>
  );
}

const pickFace = () =>
  openOverlay((close) => {
    const pick = async (picture: string) => {
      change({ face: isPhoto(picture) ? await smaller(picture) : picture });
      close();
    };
    return (
      <Panel title={say("post.your-picture")} onClose={close} forGrownUps>
        <div class="picker">
          <OwnWays onPick={pick} />
          <div class="shelf family">
            {[...FAMILY.keys()].map((face) => (
              <Button
                data-key={`pick ${face}`}
                label={labelOf(face, "characters")}
                icon={face}
                class="round portrait-choice"
                pressed={face === sender.read().face}
                onTap={() => pick(face)}
              />
            ))}
          </div>
        </div>
      </Panel>
    );
  });

async function smaller(url: string) {
  const [image, canvas] = [Object.assign(new Image(), { src: url }), newCanvas(PHOTO_SIDE)];
  await image.decode();
  blankPaper(canvas).drawImage(image, 0, 0, PHOTO_SIDE, PHOTO_SIDE);
  return canvas.toDataURL("image/jpeg", PHOTO_QUALITY);
}
