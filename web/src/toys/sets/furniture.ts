// The furniture, and the two bases in the middle that hold the answer.

import { after, hiss, notes, tone } from "../../speech/synth.ts";
import { type Act, extra, part, stream, type Toys } from "../act.ts";
import { onFoot, path, sizes } from "../moves.ts";
import { boing, bubbles, chime, knocks, SOUNDS, sung, WHISTLED } from "../sounds.ts";

/** "Twinkle, twinkle, little star", in semitones. */
const VERSE = [0, 0, 7, 7, 9, 9, 7, 5, 5, 4, 4, 2, 2, 0];
const BRIDGE = [7, 7, 5, 5, 4, 4, 2];

const pianoKey = (pitch: number): Act => ({
  move: onFoot(sizes(1, "1.06, .92", 1, 1, 1, 1)),
  layers: [
    extra("toy-key", sizes(1, 1), [16 + pitch * 6, 60], 18),
    extra("toy-note", "rise", [22 + pitch * 7, 40]),
  ],
  sound: [1, 0.4, 0.15].map((level, index) =>
    tone(12 + pitch + [0, 12, 19][index], 0, 1 - index / 4, { level, wave: "sine" }),
  ),
});

export const FURNITURE: Toys = {
  piano: [...VERSE, ...BRIDGE, ...BRIDGE, ...VERSE].map(pianoKey),
  "pool-table": [
    {
      layers: [
        part("toy-baize"),
        extra(
          "toy-white-ball",
          path([0, 0], [110, -10], [40, -70], [-50, 20], [0, 0]),
          [41, 46],
          14,
        ),
        extra("toy-red-ball", path([0, 0], [0, 0], [110, -90], [-180, -80], [0, 0]), [62, 47], 14),
        extra(
          "toy-red-ball",
          path([0, 0], [0, 0], [0, -260], [0, 0], [0, -70], [0, 0]),
          [68, 39],
          14,
        ),
      ],
      sound: [
        ...knocks([14], 0),
        ...after(0.26, knocks([28, 31, 26], 0.09)),
        ...after(0.75, knocks([2, -1], 0.1)),
      ],
    },
  ],
  desk: [
    {
      layers: [
        part("toy-drawer", path([0, 0], [-9, 9], [-9, 9], [-9, 9], [0, 0])),
        extra("toy-plane", "fly", [58, 62], 48, 0.15),
      ],
      sound: [
        hiss([6, 12], 0, 0.22, { held: true }),
        hiss([24, 38, 30], 0.3, 0.6, { held: true, level: 0.5 }),
      ],
    },
    {
      move: "shake",
      layers: stream(
        "toy-page",
        "rise",
        [
          [44, 38],
          [60, 36],
        ],
        32,
      ),
      sound: [...knocks([24, 26, 23, 25, 24, 26], 0.09), ...chime(31, 0.62)],
    },
  ],
  chair: [
    {
      move: "squash",
      layers: [extra("toy-puff", "grow", [10, 74], 32)],
      sound: [tone([-14, -19, -17, -26], 0, 0.6, { ...sung(500, 350), wobble: [21, 2] })],
    },
    { move: "spin", sound: [tone([4, 21, 9], 0, 0.8, { ...WHISTLED, wobble: [7, 1] })] },
  ],
  plant: [
    {
      move: onFoot(sizes(1, "1, 1.1", "1, 1.1", 1)),
      layers: stream(
        "toy-flower",
        "pop",
        [
          [50, 14],
          [20, 28],
          [80, 28],
        ],
        38,
      ),
      sound: [...bubbles([12, 16, 19], 0.16), ...chime(31, 0.5)],
    },
    {
      move: "rock",
      layers: [extra("toy-ladybird", "fly", [50, 46], 40)],
      sound: notes([36, 39, 35, 40], 0.15, 0.2, { wave: "noise", held: true }),
    },
  ],
  "dining-table": [
    {
      layers: [
        extra(
          "toy-jelly",
          onFoot(sizes(0.3, "1.2, .8", ".85, 1.2", "1.15, .85", ".9, 1.1", 1)),
          [50, 28],
          56,
        ),
      ],
      sound: [...chime(26, 0, 0.3), tone([2, 5], 0.2, 0.8, { wave: "sine", wobble: [9, 4] })],
    },
    {
      move: "hop",
      sound: [26, 31, 28, 33].flatMap((pitch, beat) => chime(pitch, 0.3 + beat * 0.12, 0.2)),
    },
  ],
  bed: [
    {
      move: "squash",
      layers: stream("toy-feather", "rise", [
        [28, 40],
        [44, 36],
      ]),
      sound: [boing(0), boing(2, 0.3)],
    },
    {
      layers: [extra("toy-sheep", path([-70, 30, -20], [0, -20], [70, 30, 20]), [50, 26], 52)],
      sound: [tone([7, 6], 0.15, 0.7, { ...sung(700, 1600, 1500), wobble: [11, 1.2] })],
    },
  ],
  bathtub: [
    { layers: [extra("toy-duck", "hop", [39, 30], 46)], sound: SOUNDS.squeak },
    {
      move: "rock",
      layers: stream(
        "toy-bubble",
        "rise",
        [
          [22, 42],
          [58, 42],
          [40, 36],
          [74, 44],
        ],
        32,
      ),
      sound: [
        hiss([14, 24, 14], 0, 0.8, { held: true, level: 0.4 }),
        ...bubbles([2, 7, 4, 11, 9], 0.15),
      ],
    },
  ],
  middle: [
    {
      move: "shake",
      layers: [extra("toy-padlock", "pop", [50, 30], 52)],
      sound: notes(
        [
          [7, 7],
          [3, 1],
        ],
        0.26,
        0.2,
        sung(800, 650),
      ),
    },
  ],
};
