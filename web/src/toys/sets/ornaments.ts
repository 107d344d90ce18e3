// What stands in the rooms of a house.

import { after, hiss, notes, tone } from "../../speech/synth.ts";
import { behind, extra, part, stream, type Toys } from "../act.ts";
import { onFoot, path, sizes, turns } from "../moves.ts";
import { boing, bubbles, chime, creak, knocks, SOUNDS, sung, WHISTLED } from "../sounds.ts";

const NOTES = stream("toy-note", "rise", [
  [30, 40],
  [66, 44],
  [48, 34],
]);
const HARP = [0, 4, 7, 9, 12, 16, 19, 21, 24];
const FRIDGE_DOOR = part("toy-fridge-door", "open", [74, 50]);
const FRIDGE_OPENS = tone([-5, 10], 0, 0.1, { wave: "sine" });
const FLICKER = sizes(1, "1.1, 1.5", ".95, 1.2", "1.15, 1.6", "1, 1.3", 1);
const CLICK = knocks([26], 0);

export const ORNAMENTS: Toys = {
  "decor-globe": [
    {
      layers: [part("toy-globe", "turn", [48, 40])],
      sound: [0, 0.07, 0.15, 0.24, 0.35, 0.48, 0.64, 0.84].map((start, beat) =>
        tone(23 - beat, start, 0.06),
      ),
    },
    {
      layers: [
        part("toy-globe", turns(0, -360), [48, 40]),
        part("toy-orbit", turns(0, 360), [48, 40]),
      ],
      sound: [tone([-14, -7, -12], 0, 1.1, { ...sung(500, 1100, 600), wobble: [30, 1] })],
    },
  ],
  "decor-lamp": [
    {
      layers: [behind(part("toy-light", sizes(0.4, 1, 1, 1, 1, 0.4), [50, 30])), part("toy-shade")],
      sound: [...CLICK, ...chime(19, 0.08, 0.9)],
    },
    {
      layers: [
        part("toy-shade"),
        extra(
          "toy-moth",
          path([-70, 10], [0, -40, 30], [70, 10, 90], [0, 50, 200], [-70, 10, 330]),
          [50, 30],
        ),
      ],
      sound: [
        ...CLICK,
        tone([-2, 2, -3, 1], 0.1, 0.9, { ...sung(1400), wobble: [13, 0.6], level: 0.7 }),
      ],
    },
  ],
  "decor-cue-rack": [
    {
      move: onFoot(["skewX(0)", "skewX(14deg)", "skewX(-14deg)", "skewX(8deg)", "skewX(0)"]),
      sound: knocks([7, 11, 14, 19, 14, 11, 7], 0.1),
    },
  ],
  "decor-dartboard": [
    {
      layers: [
        extra(
          "toy-dart",
          path([-130, -60, -20], [0, 0], [0, 0, 9], [0, 0, -7], [0, 0, 4], [0, 0]),
          [32, 40],
          48,
        ),
      ],
      sound: [
        hiss([38, 26], 0, 0.22, { held: true, level: 0.5 }),
        tone([8, -4], 0.22, 0.08),
        tone(3, 0.26, 0.6, { wobble: [24, 1.5] }),
      ],
    },
    {
      move: "spin",
      layers: stream("toy-star", "rise", [
        [20, 40],
        [80, 40],
      ]),
      sound: notes([14, 18, 21, 26, 21, 26], 0.1, 0.14, { wave: "square" }),
    },
  ],
  "decor-bookcase": [
    {
      move: "rock",
      layers: stream(
        "toy-book",
        path([0, 0], [40, -20, 60], [70, 110, 170]),
        [
          [40, 30],
          [56, 46],
        ],
        34,
      ),
      sound: [
        hiss([20, 28], 0, 0.25, { held: true, level: 0.4 }),
        ...after(0.55, knocks([-2, 1, -4], 0.16)),
      ],
    },
    {
      picture: "toy-passage",
      layers: [
        extra("toy-ghost", "pop", [44, 54], 56),
        part("decor-bookcase", sizes(1, ".14, 1", ".12, 1", ".12, 1", ".14, 1", 1), [86, 50]),
      ],
      sound: [creak(0), tone([9, 14, 7], 0.4, 0.7, { ...WHISTLED, wobble: [6, 0.7], level: 0.35 })],
    },
  ],
  "decor-books": [
    {
      move: "squash",
      layers: [extra("toy-book", path([0, 0], [0, -50, 180], [0, 0, 360]), [52, 20], 44)],
      sound: [
        ...notes([30, 33, 36, 33, 30, 27], 0.08, 0.08, { wave: "noise" }),
        tone([4, -5], 0.8, 0.12),
      ],
    },
    {
      layers: [extra("toy-worm", "pop", [56, 18], 52)],
      sound: [
        ...notes([18, 22, 18], 0.17, 0.09, { wave: "noise" }),
        tone([19, 26], 0.6, 0.2, WHISTLED),
      ],
    },
  ],
  "decor-watering-can": [
    {
      move: turns(0, -26, -30, -26, 0),
      layers: stream(
        "toy-drop",
        "fall",
        [
          [12, 48],
          [4, 44],
          [18, 52],
        ],
        20,
      ),
      sound: [
        hiss([36, 40], 0, 0.9, { held: true, level: 0.3 }),
        ...bubbles([24, 21, 26, 22, 27], 0.16),
      ],
    },
    {
      layers: [extra("toy-flower", "pop", [60, 20], 50)],
      move: "grow",
      sound: [tone([5, 24], 0, 0.5, WHISTLED), ...chime(24, 0.5)],
    },
  ],
  "decor-fountain": [
    {
      layers: [
        part("toy-jet", sizes(0.4, 1.2, 1, 1.25, 0.4), [50, 40]),
        ...stream(
          "toy-drop",
          "fall",
          [
            [14, 36],
            [86, 36],
          ],
          20,
        ),
      ],
      sound: [hiss([22, 36, 30], 0, 1, { held: true }), ...bubbles([14, 19, 12], 0.3)],
    },
    {
      layers: [extra("toy-frog", path([-50, 30], [-10, -80, -10], [50, 30, 20]), [50, 60], 46)],
      sound: [
        ...notes(
          [
            [-20, -15],
            [-17, -10],
          ],
          0.2,
          0.15,
          sung(700, 1300),
        ),
        hiss([34, 20], 0.8, 0.35, { level: 0.5 }),
      ],
    },
  ],
  "decor-harp": [
    { move: "rock", layers: NOTES, sound: notes(HARP, 0.07, 0.6) },
    {
      move: "wiggle",
      layers: stream("toy-star", "fall", [
        [76, 20],
        [56, 24],
        [36, 16],
      ]),
      sound: notes(HARP.toReversed(), 0.07, 0.6),
    },
  ],
  "decor-gramophone": [
    {
      move: "squash",
      layers: NOTES,
      sound: notes([7, 9, 12, 16, 12, 16], 0.16, 0.17, { ...sung(1300), wobble: [7, 0.3] }),
    },
    {
      move: "shake",
      sound: notes(
        [
          [0, 19],
          [19, -5],
          [0, 24],
        ],
        0.17,
        0.15,
        sung(900, 2000),
      ),
    },
  ],
  "decor-stove": [
    {
      move: "shake",
      layers: stream(
        "toy-puff",
        "rise",
        [
          [42, 22],
          [54, 20],
          [46, 18],
        ],
        30,
      ),
      sound: [
        ...bubbles([-3, 0, -2, 2], 0.09),
        tone([26, 31, 31], 0.35, 0.7, { ...WHISTLED, level: 0.5, wobble: [9, 0.3] }),
      ],
    },
    {
      layers: stream(
        "toy-popcorn",
        path([0, 0], [-30, -90, -90], [-80, 60, -200]),
        [
          [44, 22],
          [70, 24],
          [56, 20],
          [84, 26],
        ],
        24,
      ),
      move: "squash",
      sound: [0, 0.16, 0.24, 0.42, 0.5, 0.58].map((start, beat) =>
        tone([8 + beat, 24], start, 0.05),
      ),
    },
  ],
  "decor-fridge": [
    {
      picture: "toy-fridge",
      layers: [FRIDGE_DOOR],
      sound: [
        FRIDGE_OPENS,
        tone(-10, 0.1, 0.9, { ...sung(450), level: 0.4 }),
        tone([2, -8], 1.05, 0.12),
      ],
    },
    {
      picture: "toy-fridge",
      layers: [extra("toy-penguin", "pop", [48, 56], 60), FRIDGE_DOOR],
      sound: [
        FRIDGE_OPENS,
        ...after(
          0.35,
          notes(
            [
              [9, 12],
              [9, 14],
              [9, 7],
            ],
            0.22,
            0.17,
            sung(1500, 1100),
          ),
        ),
      ],
    },
  ],
  "decor-sink": [
    {
      layers: stream(
        "toy-drop",
        path([0, 0], [0, 60]),
        [
          [40, 30],
          [40, 30],
          [40, 30],
        ],
        24,
      ),
      move: "wiggle",
      sound: bubbles([19, 15, 22], 0.28),
    },
    {
      layers: [extra("toy-bubble", sizes(0.2, 0.7, 1, 1.2), [50, 30], 60)],
      sound: [
        tone([0, 16], 0, 0.9, { ...WHISTLED, level: 0.5, wobble: [12, 0.5] }),
        tone([19, 33], 1, 0.06),
      ],
    },
  ],
  "decor-dresser": [
    {
      move: "shake",
      sound: [29, 33, 28, 34, 30, 32].flatMap((pitch, beat) => chime(pitch, beat * 0.1, 0.16)),
    },
    {
      layers: [
        extra(
          "toy-plate",
          path([0, 0], [-60, -50, 200], [0, -80, 400], [60, -50, 600], [0, 0, 720]),
          [50, 32],
          36,
        ),
      ],
      sound: [
        tone([21, 26, 21], 0, 0.8, { ...WHISTLED, wobble: [14, 0.8], level: 0.4 }),
        ...chime(29, 0.85, 0.3),
      ],
    },
  ],
  "decor-candles": [
    {
      layers: stream(
        "toy-flame",
        onFoot(FLICKER),
        [
          [25, 22],
          [50, 14],
          [75, 22],
        ],
        24,
      ),
      sound: notes(
        [
          [12, 26],
          [15, 29],
          [18, 32],
        ],
        0.2,
        0.22,
        { wave: "noise", held: true },
      ),
    },
  ],
  "decor-fireplace": [
    {
      layers: [
        extra("toy-flame", onFoot(FLICKER), [50, 66], 36),
        ...stream(
          "toy-star",
          "rise",
          [
            [38, 56],
            [62, 56],
          ],
          16,
        ),
      ],
      sound: [
        hiss([2, 12, 4], 0, 0.9, { held: true }),
        ...notes([38, 33, 40, 35, 39], 0.17, 0.03, { wave: "noise" }),
      ],
    },
    {
      layers: [
        extra("toy-puff", "grow", [50, 70], 60),
        extra("toy-owl", "pop", [50, 60], 52, 0.15),
      ],
      sound: [
        hiss([22, 8], 0, 0.3),
        ...after(
          0.4,
          notes(
            [
              [9, 10, 8],
              [9, 10, 7],
            ],
            0.32,
            0.26,
            WHISTLED,
          ),
        ),
      ],
    },
  ],
  "decor-fishbowl": [
    {
      layers: [
        part("toy-empty-bowl"),
        extra(
          "toy-fish",
          path([0, 40, 40], [-10, -80, 40], [10, -90, 200], [0, 40, 360]),
          [48, 42],
          40,
        ),
      ],
      sound: [
        ...bubbles([7], 0),
        tone([14, 26, 14], 0.12, 0.6, { ...WHISTLED, level: 0.3 }),
        hiss([32, 22], 0.8, 0.3),
      ],
    },
    {
      move: "rock",
      layers: stream(
        "toy-bubble",
        "rise",
        [
          [36, 44],
          [48, 30],
          [60, 26],
        ],
        22,
      ),
      sound: bubbles([4, 4, 9, 4], 0.18),
    },
  ],
  "decor-rug": [
    {
      move: "float",
      layers: stream(
        "toy-star",
        "fall",
        [
          [24, 72],
          [76, 72],
        ],
        20,
      ),
      sound: [...SOUNDS.whoosh, ...after(0.2, notes([24, 25, 28, 31], 0.12, 0.4, { level: 0.5 }))],
    },
  ],
  "decor-coat-stand": [
    {
      move: "flip",
      sound: notes(
        [
          [14, 30],
          [14, 30],
          [14, 26],
        ],
        0.28,
        0.26,
        { wave: "noise", held: true },
      ),
    },
    {
      move: "wiggle",
      layers: [extra("toy-bird", "pop", [69, 38], 42)],
      sound: notes(
        [
          [31, 36],
          [31, 36],
          [36, 29],
        ],
        0.16,
        0.1,
        WHISTLED,
      ),
    },
  ],
  "decor-stairs": [
    {
      layers: [
        extra(
          "toy-spring",
          path(
            [0, 0],
            [-25, -25, -90],
            [-50, 40, -180],
            [-75, 15, -270],
            [-100, 80, -360],
            [-130, 55, -450],
            [-160, 130, -540],
          ),
          [78, 16],
          34,
        ),
      ],
      sound: [boing(14), boing(9, 0.35), boing(4, 0.7)],
    },
    {
      layers: [part("toy-cupboard"), extra("toy-spider", "pop", [70, 72], 46, 0.15)],
      sound: [creak(5), ...after(0.45, knocks([28, 30, 28, 30, 28], 0.07))],
    },
  ],
};
