// The suspects and the pets.

import { after, hiss, notes, tone } from "../../speech/synth.ts";
import { behind, extra, part, stream, type Toys } from "../act.ts";
import { onFoot, path, sizes, turns } from "../moves.ts";
import { boing, bubbles, chime, knocks, SOUNDS, sung, WHISTLED } from "../sounds.ts";

const NOTES = stream("toy-note", "rise", [
  [84, 44],
  [16, 40],
]);
const HEARTS = stream("toy-heart", "rise", [
  [72, 62],
  [88, 46],
  [20, 52],
]);
const ASLEEP = [extra("toy-zzz", "rise", [84, 34])];
const HAT_OFF = part(
  "toy-green-hat",
  path([0, 0], [14, -18, 32], [16, -20, 38], [14, -18, 32], [0, 0]),
  [72, 30],
);

export const CHARACTERS: Toys = {
  scarlet: [
    {
      move: onFoot(turns(0, 9, 9, 0)),
      layers: HEARTS,
      sound: [
        tone([7, 9], 0, 0.22, sung(350)),
        tone([12, 26], 0.24, 0.08),
        tone([16, 12], 0.3, 0.3, sung(600, 1200)),
      ],
    },
    {
      move: "flip",
      layers: NOTES,
      sound: notes([7, 11, 14, 19], 0.2, 0.24, { ...sung(700, 1200), wobble: [6, 0.4] }),
    },
  ],
  mustard: [
    {
      picture: "toy-mustard",
      layers: [
        part("toy-moustache-left", turns(0, 30, -14, 34, -8, 0), [50, 59]),
        part("toy-moustache-right", turns(0, -30, 14, -34, 8, 0), [50, 59]),
        part("toy-mustard-nose"),
      ],
      sound: [boing(-2), boing(3, 0.42)],
    },
    {
      move: path([0, 0], [-7, -9, -6], [0, 0], [7, -9, 6], [0, 0], [0, -16], [0, 0]),
      layers: NOTES,
      sound: [...notes([-5, 0, 4], 0.15, 0.13, sung(1200)), tone(7, 0.45, 0.45, sung(1400))],
    },
  ],
  white: [
    {
      move: "rock",
      layers: [
        extra(
          "toy-pancake",
          path([0, 0], [-10, -90, -180], [0, 0, -360], [0, 0, -360]),
          [84, 42],
          46,
        ),
      ],
      sound: [tone([7, 24, 7], 0, 0.7, WHISTLED), hiss(14, 0.72, 0.12)],
    },
    {
      move: onFoot(sizes(1, ".96, 1.08", ".92, 1.15", "1.18, .76", 1, 1)),
      layers: [
        extra("toy-puff", "grow", [22, 66], 40, 0.5),
        extra("toy-puff", "grow", [78, 68], 34, 0.5),
      ],
      sound: [
        ...notes(
          [
            [4, 7],
            [7, 11],
          ],
          0.3,
          0.22,
          sung(1000),
        ),
        hiss([42, 30], 0.68, 0.25),
        tone([14, 5], 0.76, 0.22, sung(450)),
      ],
    },
  ],
  orchid: [
    {
      move: "wiggle",
      layers: stream("toy-bubble", "rise", [
        [84, 56],
        [92, 46],
        [78, 40],
        [88, 30],
      ]),
      sound: bubbles([7, 12, 9, 16, 14, 21, 19]),
    },
    {
      move: "shake",
      layers: [
        extra("toy-puff", "pop", [80, 46], 56, 0.3),
        extra("toy-star", "rise", [84, 40], 26, 0.4),
      ],
      sound: [
        hiss([26, 42], 0, 0.45, { held: true, level: 0.4 }),
        tone([12, -8], 0.45, 0.3),
        ...chime(28, 0.6, 0.4),
      ],
    },
  ],
  green: [
    {
      picture: "toy-green",
      layers: [HAT_OFF],
      sound: notes(
        [
          [17, 26],
          [26, 21, 24],
        ],
        0.3,
        0.28,
        WHISTLED,
      ),
    },
    {
      picture: "toy-green",
      layers: [extra("toy-bird", "pop", [42, 14], 42), HAT_OFF],
      sound: notes([23, 19, 23, 19], 0.24, 0.2, WHISTLED),
    },
  ],
  peacock: [
    {
      layers: [behind(part("toy-fan", sizes(0.3, 1.05, 0.98, 1.05, 1, 0.3), [50, 72]))],
      sound: [
        hiss([24, 38], 0, 0.3, { held: true, level: 0.4 }),
        ...notes([12, 16, 19, 23, 26, 31], 0.07, 0.6),
      ],
    },
    {
      move: "grow",
      layers: NOTES,
      sound: [tone([11, 19, 19, 19], 0, 1, { ...sung(800, 1300), wobble: [6.5, 0.9] })],
    },
  ],
  plum: [
    {
      move: "wiggle",
      layers: stream(
        "toy-page",
        "fly",
        [
          [44, 78],
          [56, 76],
          [50, 72],
        ],
        32,
      ),
      sound: [
        ...notes([34, 37, 33, 38, 35], 0.08, 0.07, { wave: "noise" }),
        tone([-3, -5, 2], 0.5, 0.45, sung(400)),
      ],
    },
    { move: onFoot(turns(0, 8, 13, 16, -4, 0)), layers: ASLEEP, sound: SOUNDS.snore },
  ],
  cat: [
    { move: onFoot(sizes(1, ".9, 1.18", ".9, 1.18", 1)), layers: [HEARTS[1]], sound: SOUNDS.meow },
    {
      move: "rock",
      layers: [extra("toy-moth", "fly", [56, 48])],
      sound: notes(
        [
          [-38, -36],
          [-36, -39],
        ],
        0.5,
        0.48,
        sung(380),
      ),
    },
  ],
  puppy: [
    { move: "hop", sound: SOUNDS.bark },
    {
      move: "flip",
      layers: [extra("toy-bone", path([0, 0], [0, -100, 180], [0, 0, 360]), [50, 60], 46)],
      sound: [tone([5, 14, 14, 12, 9], 0, 1, sung(900, 450, 400))],
    },
  ],
  parrot: [
    {
      move: "float",
      layers: stream(
        "toy-feather",
        "fall",
        [
          [14, 56],
          [86, 52],
        ],
        32,
      ),
      sound: notes(
        [
          [14, 21, 16],
          [16, 23, 14],
        ],
        0.3,
        0.24,
        { ...sung(1500, 2200), wobble: [45, 2] },
      ),
    },
    {
      move: "spin",
      layers: NOTES,
      sound: notes(
        [
          [19, 31],
          [19, 30, 17],
        ],
        0.32,
        0.3,
        WHISTLED,
      ),
    },
  ],
  rabbit: [
    {
      move: path([0, 0], [-12, -26, -8], [-16, 0], [0, -28], [16, 0], [10, -18, 8], [0, 0]),
      sound: [boing(12), boing(16, 0.36)],
    },
    {
      move: "shake",
      layers: stream("toy-puff", "grow", [
        [18, 88],
        [82, 88],
      ]),
      sound: knocks([-3, -3, -1, -3, -3, -1], 0.1),
    },
  ],
  tortoise: [
    {
      picture: "toy-shell",
      move: "rock",
      sound: [tone([19, 0], 0, 0.25, WHISTLED), ...after(0.5, knocks([9, 9], 0.16))],
    },
    {
      move: path([0, 0], [12, 0, 6], [-26, 0, -6], [-26, 0], [0, 0]),
      layers: [extra("toy-puff", "grow", [96, 84], 34, 0.25)],
      sound: [tone([-17, -15, 2, -5], 0, 0.8, { ...sung(500, 1400), wobble: [28, 1] })],
    },
  ],
  piglet: [
    {
      move: "squash",
      sound: notes(
        [
          [-14, -7, -12],
          [-12, -4, -12],
        ],
        0.28,
        0.2,
        { ...sung(600, 1800), wobble: [38, 3] },
      ),
    },
    {
      move: "hop",
      layers: [
        behind(extra("toy-puddle", "grow", [50, 84], 104)),
        ...stream(
          "toy-drop",
          "rise",
          [
            [10, 84],
            [90, 84],
          ],
          22,
        ),
      ],
      sound: [tone([19, 28, 24], 0, 0.35, sung(2400)), ...after(0.4, SOUNDS.splash)],
    },
  ],
  grandpa: [
    {
      move: "squash",
      sound: notes(
        [
          [-7, -10],
          [-8, -11],
          [-10, -14],
        ],
        0.24,
        0.18,
        sung(550, 450),
      ),
    },
    {
      move: onFoot(turns(0, -8, -12, 0)),
      layers: ASLEEP,
      sound: [
        tone([-33, -28], 0, 0.7, sung(500)),
        hiss([26, 18], 0.8, 0.5, { held: true, level: 0.2 }),
      ],
    },
  ],
};
