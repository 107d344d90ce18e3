// The game's own soft sounds, made on the spot from a few notes.

import { screenRoot } from "../lib/controls.ts";
import { settings } from "../lib/saved.ts";
import { audio } from "./audio.ts";
import { after, notes, schedule } from "./synth.ts";

/** A die clicks in a cup, and then bounces twice on the table. */
const RATTLE = [
  ...notes([29, 24, 31, 26, 30, 23, 28], 0.048, 0.035, { wave: "square", level: 0.55 }),
  ...after(
    0.4,
    notes(
      [
        [12, 2],
        [15, 6],
      ],
      0.11,
      0.07,
      { level: 1.3 },
    ),
  ),
];

export const TUNES = {
  tap: notes([12], 0, 0.08),
  roll: RATTLE,
  hop: notes([7], 0, 0.1),
  lift: notes([4, 9, 16], 0.07, 0.18),
  cross: notes([2, -2], 0.14, 0.1),
  turn: notes([7, 12], 0.12, 0.3),
  found: notes([12, 16, 19, 24], 0.09, 0.35),
  wrong: notes([4, 0], 0.25, 0.45),
  win: notes([0, 4, 7, 12, 7, 12, 16], 0.13, 0.5),
};
export const TUNE_VOLUME = 0.12;
const AT_NIGHT = 0.45;

export type Tune = keyof typeof TUNES;

/** By how much to multiply any sound just now: less in a dark house, and 0 if none is wanted. */
export function loudness() {
  if (!settings().sound || screenRoot().querySelector("dialog[data-hushed]")) return 0;
  return document.body.dataset.theme === "night" ? AT_NIGHT : 1;
}

export function play(tune: Tune) {
  const [context, volume] = [audio(), TUNE_VOLUME * loudness()];
  if (context && volume) schedule(TUNES[tune], volume, context.destination);
}
