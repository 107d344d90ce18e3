// Soft sounds, made on the spot from a few notes.

import { settings } from "../lib/saved.ts";
import { audio } from "./audio.ts";

/** Each note is [semitones above middle C, start, length], in seconds. */
const TUNES = {
  tap: [[12, 0, 0.08]],
  roll: [-5, 0, -3, 2, -1, 4].map((note, beat) => [note, beat * 0.07, 0.06]),
  hop: [[7, 0, 0.1]],
  lift: [4, 9, 16].map((note, beat) => [note, beat * 0.07, 0.18]),
  cross: [2, -2].map((note, beat) => [note, beat * 0.14, 0.1]),
  turn: [7, 12].map((note, beat) => [note, beat * 0.12, 0.3]),
  found: [12, 16, 19, 24].map((note, beat) => [note, beat * 0.09, 0.35]),
  wrong: [4, 0].map((note, beat) => [note, beat * 0.25, 0.45]),
  win: [0, 4, 7, 12, 7, 12, 16].map((note, beat) => [note, beat * 0.13, 0.5]),
};
const MIDDLE_C = 261.63;
const VOLUME = 0.12;

export type Tune = keyof typeof TUNES;

export function play(tune: Tune) {
  const context = audio();
  if (!context || !settings().sound) return;
  if (document.querySelector("dialog[data-hushed]")) return;
  for (const [note, delay, length] of TUNES[tune]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, {
      type: "triangle",
      frequency: MIDDLE_C * 2 ** (note / 12),
    });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(0, start);
    fade.gain.linearRampToValueAtTime(VOLUME, start + 0.012);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
