// The suspects' voices. A phrase that one of them says begins with the voice's name in brackets,
// so the same words in two voices are two clips.

import type { AppearanceData } from "../host/types.ts";
import type { Speech } from "./language.ts";

export type Voice = NonNullable<AppearanceData["voice"]>;

/** The pitch at which a device says words that we could not have recorded. */
export const DEVICE_PITCH: Record<Voice, number> = {
  bright: 1.7,
  booming: 0.3,
  warm: 0.9,
  shy: 0.75,
  grand: 1.4,
  dreamy: 0.6,
  quick: 1.55,
  squeaky: 2,
  slow: 0.45,
};

export const VOICES = Object.keys(DEVICE_PITCH) as Voice[];

/** The whole line is one clip, which keeps its timing. */
export const inVoice = (voice: Voice, { text, phrases }: Speech): Speech => ({
  text,
  phrases: phrases.length ? [`[${voice}] ${phrases.join(" ")}`] : [],
});

/** With no voice, the phrase is the mouse's. */
export function splitVoice(phrase: string) {
  const voice = VOICES.find((it) => phrase.startsWith(`[${it}] `));
  return { voice, words: voice ? phrase.slice(`[${voice}] `.length) : phrase };
}

/** Each suspect's voice. Those who name none take, in turn, the voices that are left. */
export function voicesOf(suspects: AppearanceData[]) {
  const spare = VOICES.filter((voice) => suspects.every((it) => it.voice !== voice));
  return suspects.map(({ voice }) => voice ?? spare.shift() ?? VOICES[0]);
}
