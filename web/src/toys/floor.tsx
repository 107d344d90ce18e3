// A tap on the bare floor leaves a footprint, with a note that rises from left to right.

import { useState } from "preact/hooks";
import { prefersStillness } from "../lib/motion.ts";
import { Picture } from "../pictures/picture.tsx";
import { knocks } from "./sounds.ts";
import { playToySound } from "./speaker.ts";

export const STEPS = [0, 2, 4, 7, 9, 12, 14, 16].map((pitch) => knocks([pitch, pitch + 3], 0.1));

export function Floor() {
  const [print, setPrint] = useState<{ left: string; top: string } | null>(null);
  const step = ({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: Element }) => {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    const [across, down] = [(clientX - x) / width, (clientY - y) / height];
    playToySound(STEPS[Math.floor(across * STEPS.length)] ?? STEPS[0]);
    if (!prefersStillness()) setPrint({ left: `${across * 100}%`, top: `${down * 100}%` });
  };
  return (
    <div class="floor" aria-hidden="true" onClick={step}>
      {print && (
        <div key={print} class="footprint" style={print} onAnimationEnd={() => setPrint(null)}>
          <Picture name="footprint" />
        </div>
      )}
    </div>
  );
}
