// The drawn family of art/family.svg. They are named here, so that the sheet need not be fetched
// until one of them is shown.

import { s } from "../lib/dom.js";

/** Each kind, and how tall it stands. */
const HEIGHTS = { mum: 1, dad: 1, girl: 0.92, boy: 0.92, baby: 0.88, granny: 1, grandad: 1 };
const OF_EACH = 6;

/** Each picture's name, such as `mum-3`, to its height. */
export const FAMILY = new Map(
  Object.entries(HEIGHTS).flatMap(([kind, height]) =>
    Array.from({ length: OF_EACH }, (_, n) => [`${kind}-${n + 1}`, height]),
  ),
);

/** @param {string} name @param {string} mood */
export function relative(name, mood) {
  const tilt = mood === "sheepish" ? -4 : 0;
  return s(
    "g",
    { transform: `translate(50 97) scale(${FAMILY.get(name)}) rotate(${tilt}) translate(-50 -97)` },
    s("use", { href: `#${name}`, width: 100, height: 100 }),
    s("use", { href: `#_kin-${mood}` }),
  );
}
