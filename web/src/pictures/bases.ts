// What comes in the box: the labels of each colour.

import type { Look, Looks } from "./looks.ts";

export type BaseColour = "white" | "yellow";

export const colourUnder = (piece: Look): BaseColour =>
  piece.row === "characters" ? "white" : "yellow";

/** Every base of one colour: its labels, the marker, and blanks for the rest. */
export function basesOf(looks: Looks, colour: BaseColour) {
  const pictured = [...looks.rows[colour], ...(colour === "white" ? [looks.marker] : [])];
  // One goes under each piece, and one to the middle.
  const length = looks.rows[colour === "white" ? "characters" : "furniture"].length + 1;
  return Array.from({ length }, (_, index) => pictured[index] ?? looks.blank);
}
