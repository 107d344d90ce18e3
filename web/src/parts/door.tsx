// The grown-ups' door: it opens for someone who can read three numbers, which are never spoken.

import { useState } from "preact/hooks";
import { say, utter } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { Picture } from "../pictures/picture.tsx";
import { Button, Control } from "./buttons.tsx";
import { openOverlay, Panel } from "./dialog.tsx";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LENGTH = 3;
/** A grown-up who goes to and fro is asked once. */
const STAYS_OPEN_MS = 2 * 60 * 1000;
let openedAt = -Infinity;

export const DoorButton = () => (
  <Button
    data-key="grown-ups"
    label={say("grown-ups.title")}
    icon="icon-grown-ups"
    onTap={() => behindTheDoor(() => go("/grown-ups"))}
  />
);

/** Calls `act` once a grown-up has opened the door. */
export function behindTheDoor(act: () => unknown) {
  if (performance.now() - openedAt < STAYS_OPEN_MS) return void act();
  const left = [...DIGITS];
  const wanted = Array.from(
    { length: LENGTH },
    () => left.splice(Math.random() * left.length, 1)[0],
  );
  openOverlay((close) => <Keypad wanted={wanted} onClose={close} onOpen={act} />);
}

function Keypad({
  wanted,
  onClose,
  onOpen,
}: {
  wanted: number[];
  onClose: () => void;
  onOpen: () => unknown;
}) {
  const [typed, setTyped] = useState<number[]>([]);
  const type = (digits: number[]) => {
    if (digits.length < LENGTH) return setTyped(digits);
    // Only the whole is judged, and a miss closes it, so trying every button gets nowhere.
    onClose();
    if (`${digits}` !== `${wanted}`) return;
    openedAt = performance.now();
    onOpen();
  };
  return (
    <Panel title={say("grown-ups.title")} spoken={utter("guide.for-grown-ups")} onClose={onClose}>
      <p class="portrait-line">
        <Picture name="icon-grown-ups" />
        <span>
          {say("grown-ups.knock")}
          <strong class="password">{wanted.map((it) => say(`word.${it}`)).join(", ")}</strong>
        </span>
      </p>
      <div class="keypad">
        {DIGITS.map((digit) => (
          <Control
            class="button round"
            data-key={`digit ${digit}`}
            aria-pressed={typed.includes(digit)}
            onTap={() => type([...typed, digit])}
          >
            {digit}
          </Control>
        ))}
      </div>
    </Panel>
  );
}
