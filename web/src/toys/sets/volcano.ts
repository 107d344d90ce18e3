// What stands in the school's science room.

import { after, hiss, notes, tone } from "../../speech/synth.ts";
import { behind, extra, part, stream, type Toys } from "../act.ts";
import { onFoot, path, sizes, turns } from "../moves.ts";
import { boing, bubbles, chime, knocks, SOUNDS, sung, WHISTLED } from "../sounds.ts";

const BUBBLES = stream("toy-bubble", "rise", [
  [44, 22],
  [58, 18],
  [50, 12],
]);
const STARS = stream("toy-star", "rise", [
  [26, 44],
  [74, 48],
  [50, 30],
]);
const WHEEL = part("volcano-hamster-wheel", "turn", [50, 47]);
const CRACK = knocks([21, 25, 23], 0.09);
const BEEPING = { ...sung(1200), wave: "square" } as const;

export const VOLCANO: Toys = {
  "volcano-fish-tank": [
    {
      picture: "volcano-tank-empty",
      layers: [
        part("volcano-goldfish", path([0, 0], [-16, -4], [12, 6], [-8, 2], [0, 0])),
        ...BUBBLES,
      ],
      sound: bubbles([2, 7, 4, 11, 9], 0.15),
    },
    {
      picture: "volcano-tank-empty",
      layers: [
        part("volcano-goldfish", path([0, 0], [-10, -56, 120], [10, -56, 240], [0, 0, 360])),
      ],
      sound: [tone([7, 24], 0, 0.4, WHISTLED), ...after(0.7, SOUNDS.splash)],
    },
  ],
  "volcano-skeleton": [
    { move: "shake", sound: knocks([19, 14, 22, 16, 24, 17, 21, 12, 19], 0.065) },
    {
      move: path([0, 0], [-12, -8, -14], [0, 0], [12, -8, 14], [0, 0], [0, -16], [0, 0]),
      layers: stream("toy-note", "rise", [
        [16, 40],
        [84, 50],
      ]),
      sound: knocks([9, 12, 16, 15, 16, 12, 9], 0.17),
    },
  ],
  "volcano-microscope": [
    { move: "grow", sound: [...knocks([28, 28], 0.08), tone([4, 21], 0.2, 0.5, WHISTLED)] },
    {
      layers: [extra("toy-ladybird", "pop", [36, 50], 66)],
      sound: [tone([28, 9], 0, 0.4, WHISTLED), boing(16, 0.4)],
    },
  ],
  "volcano-smoke": [
    {
      move: onFoot(sizes(1, 0.3, 1.3, 1)),
      layers: stream("toy-puff", "rise", [
        [30, 40],
        [70, 36],
      ]),
      sound: [hiss([2, 14, 6], 0, 0.4), hiss([4, 18, 8], 0.45, 0.5)],
    },
    {
      picture: "volcano-burst",
      move: onFoot(sizes(0.2, 1.5, 1.3, 1.6, 1.4, 0.2)),
      layers: STARS,
      sound: [hiss([-2, 26, 10], 0, 1, { held: true }), ...bubbles([-3, 2, 0, 7, 5], 0.16)],
    },
  ],
  "volcano-moon": [
    {
      move: "rock",
      layers: [extra("toy-zzz", "rise", [66, 36])],
      sound: notes([16, 12, 14, 7], 0.25, 0.4, { wave: "sine" }),
    },
  ],
  "volcano-planet": [
    { move: "flip", sound: [tone([12, 24, 17], 0, 1, { ...WHISTLED, wobble: [7, 1.5] })] },
  ],
  "volcano-rocket": [
    {
      move: "shake",
      layers: stream("toy-puff", "grow", [
        [30, 86],
        [70, 86],
      ]),
      sound: [...notes([19, 19, 19], 0.24, 0.1, BEEPING), hiss([4, 12], 0.7, 0.3)],
    },
    {
      move: path([0, 0], [0, 5], [0, -120], [0, -120], [0, 0]),
      layers: [behind(extra("toy-flame", turns(175, 185, 175, 185), [50, 96], 36))],
      sound: [hiss([0, 36], 0, 0.7, { held: true }), tone([28, 12], 0.75, 0.5, WHISTLED)],
    },
  ],
  "volcano-bulb": [
    { picture: "volcano-bulb-lit", move: "wiggle", sound: [...knocks([30], 0), ...chime(28, 0.1)] },
  ],
  "volcano-cactus": [
    { move: "squash", sound: notes([26, 29, 26, 31], 0.09, 0.08) },
    {
      layers: [extra("toy-flower", "pop", [50, 10], 44)],
      sound: notes([12, 16, 19, 24, 28], 0.08, 0.3, { wave: "sine" }),
    },
  ],
  "volcano-hamster": [
    {
      picture: "volcano-hamster-stand",
      layers: [WHEEL, part("volcano-hamster-alone", "hop")],
      sound: [...knocks([24, 22, 24, 22, 24, 22], 0.1), tone([29, 35, 31], 0.65, 0.2, WHISTLED)],
    },
    {
      picture: "volcano-hamster-stand",
      layers: [WHEEL, part("volcano-hamster-alone", "turn", [50, 47])],
      sound: [tone([22, 33, 22, 33, 24], 0, 0.9, WHISTLED)],
    },
  ],
  "volcano-egg": [
    { move: "rock", sound: CRACK },
    {
      picture: "volcano-egg-shell",
      layers: [behind(part("volcano-dinosaur", onFoot(sizes(0.3, 1.1, 1, 1.05, 1, 0.3))))],
      sound: [...CRACK, tone([7, 14, 5], 0.35, 0.6, { ...sung(600, 1200, 700), wobble: [28, 1] })],
    },
  ],
  "volcano-frog": [
    { move: "hop", sound: notes([-12, -7], 0.22, 0.18, { ...sung(700, 1300), wobble: [34, 3] }) },
  ],
  "volcano-flask": [
    {
      picture: "volcano-flask-green",
      layers: BUBBLES,
      sound: bubbles([12, 17, 14, 21, 19, 24], 0.08),
    },
    {
      picture: "volcano-flask-blue",
      move: "shake",
      layers: STARS,
      sound: [hiss([30, 42], 0, 0.6, { held: true }), ...chime(23, 0.6)],
    },
  ],
  "volcano-magnet": [
    {
      layers: [
        extra(
          "volcano-paper-clip",
          path([110, 40, 40], [90, 30, 60], [0, 0, 70], [0, 0, 70]),
          [62, 86],
        ),
      ],
      sound: [tone([-10, 2], 0, 0.7, { ...sung(800), wobble: [18, 0.5] }), ...chime(31, 0.7, 0.3)],
    },
  ],
  "volcano-cogs": [
    {
      picture: "volcano-axles",
      layers: [
        part("volcano-big-cog", turns(0, 180), [36, 60]),
        part("volcano-small-cog", turns(0, -180), [73, 29]),
      ],
      sound: knocks([10, 17, 10, 17, 10, 17, 10, 17], 0.12),
    },
  ],
  "volcano-robot": [
    { move: "rock", sound: notes([16, 4, 21, 9, 24], 0.13, 0.1, BEEPING) },
    {
      move: "flip",
      layers: [extra("toy-heart", "rise", [50, 30])],
      sound: notes([12, 12, 19, 16, [12, 28]], 0.17, 0.15, BEEPING),
    },
  ],
};
