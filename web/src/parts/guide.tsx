// The guide: a mouse who says one short sentence, with pictures, and says it again when tapped.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Speech } from "../language/language.ts";
import { topLayer } from "../lib/controls.ts";
import { animate } from "../lib/motion.ts";
import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { mouth } from "../speech/mouth.ts";
import { afterQuiet } from "../speech/pacing.ts";
import { speak, voiceNeedsTap } from "../speech/voice.ts";
import { useBlinking } from "../toys/blinking.ts";
import { point } from "./glow.tsx";

/** What is in the guide's bubble. */
export interface Caption {
  text: string;
  pictures?: string[];
  pose?: "guide" | "guide-think" | "guide-cheer" | "guide-oops" | "guide-sleep";
  /** The picture of a suspect who says it, in the mouse's place. */
  speaker?: string;
  /** Tells what another player does: not worth interrupting for. */
  aside?: boolean;
  /** What the pictures say, for a screen reader. */
  described?: string;
  /** What is shown and said in its place when she is stuck, or taps the mouse. */
  reminder?: Speech;
}

/** Something that the guide says: `{ ...utter(key), pictures }`. */
export type Line = Caption & Speech;

interface Props {
  line: Caption & Partial<Speech>;
  /** What is said aloud in place of a line that is a secret. Null for nothing. */
  spoken?: (Partial<Speech> & Pick<Caption, "reminder">) | null;
  /** Whether the guide waits for the player to act, and reminds her. */
  nudge?: boolean | "silently";
  /** The same words are said again when this changes. */
  occasion?: unknown;
}

const IDLE_MS = 8000;
/** After this many, the child has gone to do something else. */
const NUDGES = 3;
const WIGGLE = [0, -8, 8, -5, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
/** What a bubble holds on the narrowest phone, and how many letters each picture takes from it. */
const ROOM = { lines: 4, letters: 78, aPicture: 14, mostExtra: 3 };

export function Guide({ line, spoken = line, nudge = false, occasion }: Props) {
  const mouse = useRef<HTMLButtonElement>(null);
  useBlinking();
  const phrases = spoken?.phrases ?? [];
  const again = spoken?.reminder?.phrases ?? phrases;
  const [reminded, setReminded] = useState(false);
  const text = (reminded && line.reminder?.text) || line.text;
  const repeat = (aloud: boolean) => {
    animate(mouse.current?.firstElementChild, WIGGLE, 500);
    setReminded(true);
    if (aloud) speak({ phrases: again });
    if (nudge) point();
  };
  useLayoutEffect(() => speak({ phrases }, { politely: line.aside }), [`${phrases}`, occasion]);
  useLayoutEffect(() => setReminded(false), [line.reminder?.text]);
  useEffect(() => {
    let cancel = () => {};
    const remind = (times: number) => {
      cancel = afterQuiet(IDLE_MS, () => {
        if (topLayer().contains(mouse.current)) repeat(nudge !== "silently");
        if (times > 1) remind(times - 1);
      });
    };
    if (nudge) remind(NUDGES);
    return () => cancel();
    // When a nudge is heard must not depend on a caption that others may not see.
  }, [`${again}`, occasion, nudge, nudge === "silently" && line.text]);
  return (
    <div class="guide">
      <button
        ref={mouse}
        type="button"
        class="mouse"
        data-key="guide"
        data-mouth={mouth}
        aria-label={say("page.repeat")}
        onClick={() => repeat(true)}
      >
        <Picture name={line.speaker ?? line.pose ?? "guide"} />
        {voiceNeedsTap() && <Picture name="icon-muted" class="muted" />}
      </button>
      <div class="bubble" role="status" onClick={() => repeat(true)}>
        {!!line.pictures?.length && (
          <div class="pictures">
            {line.pictures.map((name) => (
              <Picture name={name} />
            ))}
          </div>
        )}
        <p style={{ "--more-lines": moreLines({ ...line, text }) }}>{text}</p>
        {line.described && <span class="unseen">{line.described}</span>}
      </div>
    </div>
  );
}

/** Where a bubble's height is fixed, a long caption is set smaller, in this many more lines. */
function moreLines({ text, pictures = [] }: Caption) {
  const room = ROOM.letters - ROOM.aPicture * Math.min(pictures.length, 4);
  // Smaller type gives both more lines and more letters to a line.
  const needed = ROOM.lines * Math.sqrt(text.length / room);
  return Math.min(Math.max(Math.ceil(needed) - ROOM.lines, 0), ROOM.mostExtra);
}
