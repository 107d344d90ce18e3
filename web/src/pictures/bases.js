// What comes in the box: the labels of each colour.

/** @import { Look, Looks } from "./looks.js" */

/** @typedef {"white" | "yellow"} BaseColour */

/** @param {Look} piece @returns {BaseColour} */
export const colourUnder = (piece) => (piece.row === "characters" ? "white" : "yellow");

/** Every base of one colour: its labels, the marker, and blanks for the rest. @param {Looks} looks @param {BaseColour} colour */
export function basesOf(looks, colour) {
  const pictured = [...looks.rows[colour], ...(colour === "white" ? [looks.marker] : [])];
  // One goes under each piece, and one to the middle.
  const length = looks.rows[colour === "white" ? "characters" : "furniture"].length + 1;
  return Array.from({ length }, (_, index) => pictured[index] ?? looks.blank);
}
