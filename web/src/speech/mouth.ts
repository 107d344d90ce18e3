// How far the mouse's mouth is open, which follows the loudness of what it is saying.

import { signal } from "@preact/signals";

const STEP_MS = 90;
/** Speech is at an RMS of 0.1 on average. */
const LEVELS = { open: 0.04, wide: 0.11 };

/** Undefined while nothing is being said. */
export const mouth = signal<"shut" | "open" | "wide" | undefined>(undefined);

/** Moves it until `speech` settles. With no `clip` to follow, it just opens and shuts. */
export async function mouthing(speech: Promise<unknown>, until: AbortSignal, clip?: AudioBuffer) {
  const began = Date.now();
  const timer = setInterval(() => {
    const level = clip ? levelAt(clip, Date.now() - began) : +(mouth.peek() === "shut");
    mouth.value = level > LEVELS.wide ? "wide" : level > LEVELS.open ? "open" : "shut";
  }, STEP_MS);
  const stop = () => {
    clearInterval(timer);
    mouth.value = undefined;
  };
  until.addEventListener("abort", stop);
  await speech;
  until.removeEventListener("abort", stop);
  if (!until.aborted) stop();
}

function levelAt(clip: AudioBuffer, ms: number) {
  const [from, to] = [ms, ms + STEP_MS].map((it) => Math.floor((it * clip.sampleRate) / 1000));
  const samples = clip.getChannelData(0).subarray(from, to);
  return Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / (to - from));
}
