// What is on the ship, and in the sky and the sea around it.

import { after, hiss, notes, tone } from "../../speech/synth.ts";
import { behind, extra, part, stream, type Toys } from "../act.ts";
import { path, sizes, turns } from "../moves.ts";
import { boing, bubbles, chime, creak, knocks, SOUNDS, sung, WHISTLED } from "../sounds.ts";

const BUBBLES = stream("toy-bubble", "rise", [
  [22, 36],
  [40, 26],
  [28, 20],
]);
const NOTES = stream("toy-note", "rise", [
  [32, 30],
  [68, 30],
]);
const FIRED = path([0, 0], [30, -70, 20], [-20, -150, -20]);
const RECOIL = path([0, 0], [-12, 4, -8], [0, 0], [0, 0]);
const POP = [tone([2, -10], 0, 0.3), hiss([24, 10], 0, 0.3)];
const REEDS = sung(1300);

export const SHIP: Toys = {
  "ship-wheel": [
    {
      picture: "ship-wheel-post",
      layers: [part("ship-wheel-alone", turns(0, 200, -60, 0), [50, 47])],
      sound: [creak(9), ...after(0.35, knocks([14, 14, 14, 14], 0.09)), creak(5, 0.7)],
    },
  ],
  "ship-cannon": [
    {
      move: RECOIL,
      layers: stream("toy-star", FIRED, [
        [82, 30],
        [70, 24],
        [90, 20],
      ]),
      sound: [...POP, ...after(0.25, notes([24, 28, 31], 0.09, 0.3, { wave: "sine" }))],
    },
    {
      move: RECOIL,
      layers: [extra("toy-duck", FIRED, [78, 28], 52)],
      sound: [...POP, ...after(0.4, notes([6, 4], 0.22, 0.16, sung(1500, 1000)))],
    },
  ],
  "ship-hammock": [
    {
      move: ["skewX(0)", "skewX(14deg)", "skewX(-14deg)", "skewX(8deg)", "skewX(0)"],
      sound: [creak(16), creak(12, 0.5)],
    },
    { move: "squash", layers: [extra("toy-zzz", "rise", [50, 36], 48)], sound: SOUNDS.snore },
  ],
  "ship-barrel": [
    { move: "rock", sound: [...knocks([-3, -3, 0], 0.16), ...after(0.5, bubbles([-2, 3]))] },
    {
      layers: [behind(extra("toy-penguin", "pop", [50, 2], 58))],
      sound: [...knocks([-3, -3], 0.16), boing(11, 0.35)],
    },
  ],
  "ship-sun": [
    {
      picture: "ship-sun-face",
      layers: [part("ship-sun-rays", turns(0, 180))],
      sound: notes([12, 16, 19, 23, 26], 0.11, 0.5, { wave: "sine" }),
    },
    {
      layers: [part("ship-sunglasses", path([0, -40], [0, 0], [0, 0], [0, 0], [0, 0]))],
      sound: notes(
        [
          [16, 28],
          [16, 26, 14],
        ],
        0.35,
        0.3,
        WHISTLED,
      ),
    },
  ],
  "ship-cloud": [
    {
      move: "squash",
      layers: stream("toy-drop", "fall", [
        [30, 78],
        [70, 78],
        [50, 80],
      ]),
      sound: notes([29, 24, 31, 26, 33, 28, 24], 0.11, 0.07, { wave: "sine" }),
    },
    {
      picture: "ship-rainbow",
      layers: [part("ship-cloud", sizes(1, 0.5, 0.5, 0.5, 1), [10, 90])],
      sound: notes([7, 9, 11, 12, 14, 16, 19], 0.09, 0.4),
    },
  ],
  "ship-gull": [
    {
      move: "hop",
      sound: [0, 0.3, 0.55].map((start) => tone([24, 27, 19], start, 0.22, sung(2100))),
    },
    {
      move: path([0, 0], [-60, -40, 15], [-30, -70, -10], [0, 0]),
      sound: [
        ...notes([12, 12, 12], 0.14, 0.1, { wave: "noise" }),
        tone([27, 20], 0.5, 0.5, sung(2100)),
      ],
    },
  ],
  "ship-bell": [{ move: "wiggle", sound: [...chime(17), ...chime(17, 0.22), ...chime(17, 0.7)] }],
  "ship-lantern": [
    {
      picture: "ship-lantern-lit",
      move: "rock",
      sound: [hiss([38, 28], 0, 0.2), ...chime(14, 0.2)],
    },
  ],
  "ship-life-ring": [
    { move: "spin", sound: [tone([14, 22, 12], 0, 0.3, WHISTLED), boing(-1, 0.3)] },
    { layers: [extra("toy-duck", "pop", [50, 42], 56)], sound: SOUNDS.squeak },
  ],
  "ship-anchor": [
    {
      move: path([0, 0], [0, 20], [0, 130], [0, 130], [0, 0]),
      sound: [...knocks([27, 25, 27, 24, 26, 22], 0.06), ...after(0.45, SOUNDS.splash)],
    },
  ],
  "ship-chest": [
    {
      move: "shake",
      sound: [...knocks([5, 5], 0.14), ...chime(29, 0.3, 0.3), ...chime(33, 0.4, 0.4)],
    },
    {
      picture: "ship-chest-open",
      layers: [extra("toy-butterfly", "fly", [50, 36])],
      sound: [creak(7), ...after(0.4, notes([19, 23, 26], 0.1, 0.3, { wave: "sine" }))],
    },
  ],
  "ship-concertina": [
    {
      move: sizes(1, ".6, 1", "1.25, 1", ".6, 1", "1.2, 1", 1),
      layers: NOTES,
      sound: notes([9, 9, 9, 9, 2, 5, 9], 0.16, 0.14, REEDS),
    },
    {
      move: sizes(1, "1.25, 1", ".6, 1", "1.25, 1", ".6, 1", 1),
      layers: NOTES,
      sound: notes([7, 7, 7, 7, 0, 4, 7], 0.16, 0.14, REEDS),
    },
  ],
  "ship-fish": [
    { move: "flip", layers: BUBBLES, sound: bubbles([14, 10, 17], 0.2) },
    {
      picture: "ship-puffer",
      move: "grow",
      sound: [hiss([10, 30], 0, 0.4, { held: true }), boing(8, 0.4)],
    },
  ],
  "ship-jellyfish": [
    { move: "float", sound: [tone([5, 12, 7, 14], 0, 0.9, { ...WHISTLED, wobble: [9, 2] })] },
  ],
  "ship-bottle": [
    {
      move: "rock",
      layers: [extra("toy-heart", "rise", [84, 30])],
      sound: [...bubbles([7]), tone(3, 0.2, 0.7, WHISTLED), hiss(15, 0.2, 0.7, { level: 0.3 })],
    },
  ],
  "ship-submarine": [
    {
      move: path([0, 0], [-30, 10, -8], [-50, -6, 6], [0, 0]),
      layers: BUBBLES,
      sound: [1, 0.5, 0.25].map((level, echo) =>
        tone(26, echo * 0.35, 0.4, { wave: "sine", level }),
      ),
    },
  ],
};
