// Who is found under an empty base. They make no sound, which would tell a rival that it is empty.

import { type Act, extra, type Layer, part } from "../act.ts";
import { type Move, path } from "../moves.ts";

/** @param emoji Those that look like it. */
const joke = (picture: string, emoji: string[], move: Move, ...extras: Layer[]) => ({
  lookalikes: [picture, ...emoji],
  act: { sound: [], layers: [part(picture, move), ...extras] },
});

/** As many as a board can have pieces, so that no two bases in a game hide the same. */
const JOKES = [
  joke("toy-spider", ["🕷"], path([0, -70], [0, 10], [0, -20], [0, 4], [0, 0])),
  joke("toy-snail", ["🐌"], path([45, 0], [30, 0], [25, 0], [8, 0], [0, 0])),
  joke("toy-dust-bunny", [], "squash", extra("toy-puff", "rise", [0, 70])),
  joke("toy-ladybird", ["🐞"], "spin"),
  joke("toy-worm", ["🪱", "🐛"], "rock", extra("toy-page", "fly", [16, 56])),
  joke("toy-balloon", ["🎈"], "float"),
  joke("toy-ghost", ["👻"], "grow", extra("toy-heart", "rise", [100, 30], 30)),
  joke("toy-frog", ["🐸"], "hop"),
  joke("toy-owl", ["🦉"], "wiggle", extra("toy-zzz", "rise", [100, 24])),
  joke("toy-penguin", ["🐧"], "shake"),
  joke("toy-bird", ["🐦"], "rock", extra("toy-note", "rise", [104, 30], 30)),
  joke("toy-sheep", ["🐑"], "swing"),
];

/** Those that a child could not take for one of these pictures of a case's own. */
export const jokesBeside = (pictures: string[]): Act[] =>
  JOKES.filter(
    ({ lookalikes }) => !lookalikes.some((it) => pictures.some((own) => own.includes(it))),
  ).map(({ act }) => act);
