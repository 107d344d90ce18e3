// Changing which things a draft has. A new number of suspects or furniture brings a new board.

/** @import { Colour } from "../../types.js" */
/** @import { Draft, Group, Thing } from "./draft.js" */
import { COLOURS } from "../../pictures/plain.old.js";
import { keptId } from "./ids.js";
import { limits } from "./limits.js";

/** @typedef {Exclude<Group, "marker">} Row */

const ALL_COLOURS = /** @type {Colour[]} */ (Object.keys(COLOURS));
const PIECES_OVER = /** @type {const} */ ({ white: "characters", yellow: "furniture" });

/** How many a row may have. @param {Draft} draft @param {Row} row */
export function rangeOf({ things }, row) {
  if (row === "characters" || row === "furniture") {
    return { fewest: limits.fewest_pieces[row], most: limits.most_pieces };
  }
  const most = things[PIECES_OVER[row]].length + limits.spare_labels[row];
  return { fewest: limits.fewest_labels, most };
}

/** @param {Draft} draft @param {Row} row @param {Thing} thing */
export function addThing(draft, row, thing) {
  if (row === "characters") {
    const taken = fixColours(draft);
    thing.colour = ALL_COLOURS.find((colour) => !taken.includes(colour));
  }
  draft.things[row].push(thing);
  if (row === "characters" || row === "furniture") fitBoard(draft);
}

/**
 * @param {Draft} draft @param {Row} row @param {number} index
 * @returns {Thing[]} The clues that went too, having nothing left to hide under.
 */
export function removeThing(draft, row, index) {
  if (row === "characters") fixColours(draft);
  draft.things[row].splice(index, 1);
  if (row === "white" || row === "yellow") return [];
  fitBoard(draft);
  const colour = row === "characters" ? "white" : "yellow";
  const clues = draft.things[colour];
  if (clues.length <= rangeOf(draft, colour).most) return [];
  // The last that has not been renamed, or else the last of all.
  return clues.splice(clues.map((clue) => keptId(clue) !== "").lastIndexOf(true), 1);
}

/** Whoever had that colour gets this suspect's old one. @param {Draft} draft @param {number} index @param {Colour} colour */
export function recolour(draft, index, colour) {
  const old = fixColours(draft)[index];
  for (const other of draft.things.characters) if (other.colour === colour) other.colour = old;
  draft.things.characters[index].colour = colour;
}

/** An older draft may leave a colour to follow from a place in the row. @param {Draft} draft */
const fixColours = ({ things }) =>
  things.characters.map((thing, index) => (thing.colour ??= ALL_COLOURS[index]));

/** @param {Draft} draft */
function fitBoard(draft) {
  const { characters, furniture } = draft.things;
  const board = limits.boards[`${characters.length} ${furniture.length}`];
  for (const [index, thing] of characters.entries()) thing.start = board.starts[index];
  for (const [index, thing] of furniture.entries()) {
    Object.assign(thing, { at: board.furniture[index], onBoard: `${index}` });
  }
  draft.spaces = board.spaces;
  Object.assign(draft.display, { rooms: board.rooms, middle: board.middle });
}
