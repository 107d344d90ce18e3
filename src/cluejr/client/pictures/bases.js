// What comes in the box: the labels of each colour.

/** @import { Look, Looks } from "./looks.js" */

/** @typedef {"white" | "yellow"} BaseColour */

/** Six go under pieces, and one to the middle. */
const BASES = 7;

/** @param {Look} piece @returns {BaseColour} */
export const colourUnder = (piece) => (piece.row === "characters" ? "white" : "yellow");

/** Every base of one colour: its labels, the marker, and blanks for the rest. @param {Looks} looks @param {BaseColour} colour */
export function basesOf(looks, colour) {
  const pictured = [...looks.rows[colour], ...(colour === "white" ? [looks.marker] : [])];
  return Array.from({ length: BASES }, (_, index) => pictured[index] ?? looks.blank);
}
