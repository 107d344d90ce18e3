// The drawn family of `art/family.svg`.

/** Each kind in the drawn family, and how tall it stands. */
const HEIGHTS = { mum: 1, dad: 1, girl: 0.92, boy: 0.92, baby: 0.88, granny: 1, grandad: 1 };
const OF_EACH = 6;

/** From a name such as `mum-3` to its height. Listed here, so that their sheet can come late. */
export const FAMILY = new Map<string, number>(
  Object.entries(HEIGHTS).flatMap(([kind, height]) =>
    Array.from({ length: OF_EACH }, (_, n) => [`${kind}-${n + 1}`, height] as const),
  ),
);
