// What comes in the box: the labels of each colour.

import type { Item, Looks } from "./looks.ts";

export type BaseColour = "white" | "yellow";

export const colourUnder = (piece: Item): BaseColour =>
  piece.row === "characters" ? "white" : "yellow";

/** Every base of one colour: its labels, the marker and its blanks. */
export const basesOf = (looks: Looks, colour: BaseColour): Item[] => [
  ...looks.rows[colour],
  ...(colour === "white" ? [looks.marker] : []),
  ...Array(looks.case.blanks?.[colour] ?? 0).fill(looks.blank),
];
