// All that toys need and a game does not, in one script that `toy.tsx` fetches late.

import { TUNE_VOLUME, TUNES } from "../speech/sound.ts";
import type { Sound } from "../speech/synth.ts";
import { actFor } from "./choose.ts";
import { STEPS } from "./floor.tsx";
import { TOYS } from "./sets/all.ts";
import { SOUNDS } from "./sounds.ts";
import { render } from "./speaker.ts";

export { Floor } from "./floor.tsx";
export { Performance } from "./performance.tsx";
export { jokesBeside } from "./sets/jokes.ts";
export { playToySound } from "./speaker.ts";
export { actFor, TOYS };

/** Every sound that the page makes, by name, for the test that measures them. */
export async function renderEverySound() {
  const numbered = (name: string, sounds: Sound[]) =>
    sounds.map((sound, index) => [`${name}-${index + 1}`, sound] as const);
  const general = [0, 1].map((taps) => actFor("", taps, { surprise: "toy-star" }));
  const toys = [
    ...Object.entries({ ...TOYS, general }).flatMap(([name, acts]) =>
      numbered(
        name,
        acts.map(({ sound }) => sound),
      ),
    ),
    ...numbered("floor", STEPS),
    ...Object.entries(SOUNDS),
  ];
  return Promise.all([
    ...toys.map(async ([name, sound]) => [name, await render(sound)]),
    ...Object.entries(TUNES).map(async ([name, sound]) => [
      `game-${name}`,
      await render(sound, TUNE_VOLUME),
    ]),
  ]);
}
