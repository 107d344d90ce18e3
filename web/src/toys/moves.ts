// Movements, each as the transforms that it passes through. Only transforms, which need no painting.

import type { ToyData } from "../host/types.ts";

export const turns = (...degrees: number[]) => degrees.map((it) => `rotate(${it}deg)`);
export const sizes = (...scales: (number | string)[]) => scales.map((it) => `scale(${it})`);
/** Through these places, in hundredths of its own width, and turned by a third number if given. */
export const path = (...places: number[][]) =>
  places.map(([x, y, degrees = 0]) => `translate(${x}%, ${y}%) rotate(${degrees}deg)`);
/** The same, pivoting on its foot. */
export const onFoot = (frames: string[]) =>
  frames.map((it) => `translateY(42%) ${it} translateY(-42%)`);

/** Those that a case file may name. */
const WHOLE = {
  wiggle: turns(0, -11, 11, -8, 8, -3, 0),
  hop: path([0, 0], [0, -24], [0, 0], [0, -14], [0, 0], [0, 0]),
  spin: turns(0, -20, 380, 360),
  squash: onFoot(sizes(1, "1.2, .7", ".88, 1.15", "1.08, .9", ".97, 1.04", 1)),
  rock: onFoot(turns(0, -13, 13, -8, 0)),
  shake: path([0, 0], [-5, 0], [5, 0], [-5, 0], [5, 0], [-4, 0], [4, 0], [-2, 0], [0, 0]),
  flip: sizes(1, "-1, 1", 1, "-1, 1", 1),
  grow: onFoot(sizes(1, 1.25, 1.2, 1.25, 1)),
  float: path([0, 0], [-6, -16, -7], [6, -22, 7], [-4, -12, -4], [0, 0]),
} satisfies Record<NonNullable<ToyData["move"]>, string[]>;

const MOVES = {
  ...WHOLE,
  swing: turns(0, 24, -24, 16, -10, 0),
  turn: turns(0, 720),
  open: sizes(1, "-.45, 1", "-.5, 1", "-.5, 1", "-.45, 1", 1),
  rise: path([0, 0], [-14, -40, -10], [14, -85, 10]),
  fall: path([0, 0], [0, 120]),
  pop: [
    "translateY(40%) scale(.2)",
    ...turns(-9, 9, -6, 0).map((it) => `translateY(0) scale(1) ${it}`),
    "translateY(40%) scale(.2)",
  ],
  fly: path([0, 0], [-60, -40, -20], [10, -80, 10], [90, -50, 25]),
};

export type Move = keyof typeof MOVES | string[];

export const framesOf = (move: Move): Keyframe[] =>
  (Array.isArray(move) ? move : MOVES[move]).map((transform) => ({
    transform,
    easing: "ease-in-out",
  }));
