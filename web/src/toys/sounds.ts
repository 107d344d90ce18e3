// Sounds that a case file may name, and what several toys build theirs from.

import type { ToyData } from "../host/types.ts";
import { hiss, notes, type Sound, tone } from "../speech/synth.ts";

/** A voice that sings these vowels. */
export const sung = (...vowel: number[]) => ({ wave: "sawtooth", held: true, vowel }) as const;
export const WHISTLED = { wave: "sine", held: true } as const;

export const boing = (pitch: number, start = 0) =>
  tone([pitch - 7, pitch + 5, pitch], start, 0.55, { wobble: [16, 2] });

/** Glass or metal, whose overtone is out of tune. */
export const chime = (pitch: number, start = 0, length = 0.7): Sound => [
  tone(pitch, start, length, { wave: "sine" }),
  tone(pitch + 17.6, start, length / 2, { wave: "sine", level: 0.3 }),
];

/** Wood on wood. */
export const knocks = (pitches: number[], step: number) =>
  notes(
    pitches.map((it) => [it + 5, it]),
    step,
    0.07,
  );

export const bubbles = (pitches: number[], step = 0.11) =>
  notes(
    pitches.map((it) => [it, it + 10]),
    step,
    0.1,
    { wave: "sine" },
  );

export const creak = (pitch: number, start = 0) =>
  tone([pitch - 24, pitch - 17, pitch - 20], start, 0.35, { ...sung(900, 1500), wobble: [23, 2] });

export const SOUNDS = {
  boing: [boing(4)],
  bell: chime(24, 0, 1),
  drum: [
    ...notes(
      [
        [3, -7],
        [3, -7],
        [8, -2],
      ],
      0.17,
      0.22,
    ),
    hiss(36, 0.34, 0.3, { level: 0.4 }),
  ],
  honk: notes([4, 4], 0.26, 0.2, { ...sung(1100), wave: "square" }),
  squeak: notes(
    [
      [24, 31, 28],
      [26, 34, 29],
    ],
    0.22,
    0.16,
    WHISTLED,
  ),
  splash: [hiss([38, 20], 0, 0.6), ...bubbles([9, 16, 12])],
  whoosh: [hiss([8, 34, 16], 0, 0.65, { held: true })],
  giggle: notes(
    [
      [14, 12],
      [13, 11],
      [12, 10],
      [11, 8],
    ],
    0.13,
    0.1,
    sung(2000, 1600),
  ),
  bark: notes(
    [
      [2, 7, -5],
      [4, 9, -3],
    ],
    0.28,
    0.17,
    sung(500, 1100, 500),
  ),
  meow: [tone([10, 16, 14, 8], 0, 0.7, sung(2200, 1400, 1000, 600))],
  snore: [
    tone([-30, -27], 0, 0.6, sung(450, 700)),
    tone([24, 14], 0.7, 0.55, { ...WHISTLED, level: 0.15 }),
  ],
} satisfies Record<NonNullable<ToyData["sound"]>, Sound>;
