// Who is found under an empty base. They make no sound, which would tell a rival that it is empty.

import { type Act, extra, type Layer, part, stream } from "../act.ts";
import { type Move, path } from "../moves.ts";

const joke = (picture: string, move: Move, ...extras: Layer[]): Act => ({
  sound: [],
  layers: [part(picture, move), ...extras],
});

/** As many as a board can have pieces, so that no two bases in a game hide the same. */
export const JOKES = [
  joke("toy-spider", path([0, -70], [0, 10], [0, -20], [0, 4], [0, 0])),
  joke("toy-snail", path([45, 0], [30, 0], [25, 0], [8, 0], [0, 0])),
  joke("toy-dust-bunny", "squash", extra("toy-puff", "rise", [0, 70])),
  joke("toy-ladybird", "spin"),
  joke("toy-worm", "rock", extra("toy-page", "fly", [16, 56])),
  joke("toy-moth", "float"),
  joke("toy-ghost", "grow", extra("toy-heart", "rise", [100, 30], 30)),
  joke("toy-frog", "hop"),
  joke("toy-owl", "wiggle", extra("toy-zzz", "rise", [100, 24])),
  joke("toy-penguin", "shake"),
  joke(
    "toy-fish",
    "flip",
    ...stream("toy-bubble", "rise", [
      [0, 40],
      [8, 24],
    ]),
  ),
  joke("toy-sheep", "swing", extra("toy-note", "rise", [104, 30], 30)),
];
