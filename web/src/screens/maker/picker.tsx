// Choosing a picture: a photo, a finger drawing, one of our drawings, any emoji, or a clock.

import { useRef, useState } from "preact/hooks";
import { isTime } from "../../language/grammar.ts";
import { classes } from "../../lib/classes.ts";
import { say, wordsOf } from "../../lib/text.ts";
import { Button, Choices, Field, FileButton } from "../../parts/buttons.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { FAMILY } from "../../pictures/family.ts";
import { isEmoji } from "../../pictures/names.ts";
import { Crop, readPhoto } from "./crop.tsx";
import type { ThingGroup } from "./draft.ts";
import { nameOfPicture, type PictureKind, readEmoji, readTime, shelves } from "./palette.ts";
import { Sketch } from "./sketch.tsx";

const KINDS: { value: PictureKind; icon: string }[] = [
  { value: "drawings", icon: "teddy-bear" },
  { value: "emoji", icon: "🦄" },
  { value: "clocks", icon: "3:00" },
];

interface Wanted {
  title: string;
  /** What the picture is for. */
  group?: ThingGroup;
  chosen?: string;
  /** The pictures that its row has already. */
  used?: (string | undefined)[];
}

type OnPick = (picture: string) => void;

export const pickPicture = (wanted: Wanted, onPick: OnPick) =>
  openOverlay((close) => (
    <Panel title={wanted.title} onClose={close} forGrownUps>
      <Picker
        {...wanted}
        onPick={(picture) => {
          close();
          onPick(picture);
        }}
      />
    </Panel>
  ));

function Picker({ group, chosen, used = [], onPick }: Wanted & { onPick: OnPick }) {
  const like = chosen ?? used.at(-1) ?? "";
  const [kind, setKind] = useState<PictureKind>(
    isTime(like) ? "clocks" : isEmoji(like) ? "emoji" : "drawings",
  );
  return (
    <div class="picker">
      <OwnWays onPick={onPick} />
      <Choices
        name="kind"
        label={say("maker.kind-of-picture")}
        class=""
        chosen={kind}
        options={KINDS.map((it) => ({ ...it, label: say(`maker.${it.value}`) }))}
        onChoose={setKind}
      />
      {kind === "emoji" && <Typed what="emoji" read={readEmoji} onPick={onPick} />}
      {kind === "clocks" && <Typed what="time" read={readTime} onPick={onPick} />}
      {shelves(group)[kind].map(({ name, pictures }) => (
        <Field key={name} label={say(`maker.shelf-${name}`)}>
          <div class={classes("shelf", name === "family" && name)}>
            {pictures.map((picture) => (
              <Button
                data-key={`pick ${picture}`}
                label={labelOf(picture, group)}
                icon={picture}
                class={classes(
                  "round portrait-choice",
                  picture !== chosen && used.includes(picture) && "used",
                )}
                pressed={picture === chosen}
                onTap={() => onPick(picture)}
              />
            ))}
          </div>
        </Field>
      ))}
    </div>
  );
}

/** The family's drawings share names, so theirs are numbered. */
export function labelOf(picture: string, group?: ThingGroup) {
  const { name } = wordsOf().noun(nameOfPicture(picture, group), group === "characters");
  return FAMILY.has(picture) ? `${name} ${picture.split("-")[1]}` : name;
}

export function OwnWays({ onPick }: { onPick: OnPick }) {
  const [making, setMaking] = useState<HTMLCanvasElement | "drawing" | null>(null);
  const ends = { onUse: onPick, onDiscard: () => setMaking(null) };
  const photo = {
    class: "tile",
    accept: "image/*",
    onFile: (file: File) => readPhoto(file).then(setMaking),
  };
  return (
    <div class="own-ways">
      {/* A computer would only open its files, as the next button does. */}
      {navigator.maxTouchPoints > 0 && (
        <FileButton
          data-key="take-photo"
          label={say("maker.take-photo")}
          icon="icon-camera"
          capture="environment"
          {...photo}
        />
      )}
      <FileButton
        data-key="choose-photo"
        label={say("maker.choose-photo")}
        icon="icon-photos"
        {...photo}
      />
      <Button
        data-key="draw"
        label={say("maker.draw")}
        icon="icon-pencil"
        class="tile"
        onTap={() => setMaking("drawing")}
      />
      {making === "drawing" ? <Sketch {...ends} /> : making && <Crop photo={making} {...ends} />}
    </div>
  );
}

interface TypedProps {
  what: "emoji" | "time";
  read: (text: string) => string;
  onPick: OnPick;
}

/** A field for a picture that is on no shelf. */
function Typed({ what, read, onPick }: TypedProps) {
  const box = useRef<HTMLInputElement>(null);
  const [wrong, setWrong] = useState(false);
  const label = say(`maker.any-${what}`);
  const use = () => {
    const picture = read(box.current?.value.trim() ?? "");
    if (picture) onPick(picture);
    else setWrong(true);
  };
  return (
    <form
      class="typed"
      onSubmit={(event) => {
        event.preventDefault();
        use();
      }}
    >
      <input ref={box} data-key="typed" aria-label={label} placeholder={label} autocomplete="off" />
      <Button data-key="use" label={say("maker.use")} icon="icon-yes" onTap={use} />
      <div class="problem-note" role="alert">
        {wrong && <p>{say(`maker.bad-${what}`)}</p>}
      </div>
    </form>
  );
}
