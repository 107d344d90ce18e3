// Which act a tap gets: the drawing's own, unless its case says otherwise.

import type { ToyData } from "../host/types.ts";
import { tone } from "../speech/synth.ts";
import { type Act, extra } from "./act.ts";
import { TOYS } from "./sets/all.ts";
import { boing, chime, SOUNDS } from "./sounds.ts";

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

/** @param taps How often it has been tapped before. */
export function actFor(
  picture: string,
  taps: number,
  { move, sound, surprise }: ToyData = {},
): Act {
  if (surprise && taps % 2) return surpriseAct(surprise);
  const acts = Object.hasOwn(TOYS, picture) ? TOYS[picture] : [generalAct(picture)];
  const act = acts[(surprise ? taps / 2 : taps) % acts.length];
  return { ...act, move: move ?? act.move, sound: sound ? SOUNDS[sound] : act.sound };
}

const generalAct = (picture: string): Act => ({ move: "wiggle", sound: [boing(pitchOf(picture))] });

const surpriseAct = (picture: string): Act => ({
  move: "squash",
  layers: [extra(picture, "pop", [50, 30], 62)],
  sound: [tone([0, 19], 0, 0.14, { wave: "sine" }), ...chime(12 + pitchOf(picture), 0.16)],
});

/** So that two home-made things are likely to sound different. */
const pitchOf = (picture: string) =>
  SCALE[[...picture].reduce((sum, it) => sum + (it.codePointAt(0) ?? 0), 0) % SCALE.length];
