// What Python allows in a case. It is fetched before the maker draws anything.

/** @import { CaseData, Display, Point } from "../../types.js" */
import { api } from "../../lib/api.js";

/**
 * @typedef {object} Limits
 * @property {string[]} built_in Ids that a new case must not take.
 * @property {number} longest_text
 * @property {number} longest_id
 * @property {number} longest_emoji
 * @property {number} fewest_labels
 * @property {Record<"white" | "yellow", number>} spare_labels How many more labels than pieces.
 * @property {Record<"characters" | "furniture", number>} fewest_pieces
 * @property {number} most_pieces
 * @property {number} photo_bytes
 * @property {Record<string, Board>} boards By the numbers of suspects and furniture: `4 2`.
 */

/**
 * Its spaces name furniture by its place in the row.
 * @typedef {Pick<CaseData, "spaces"> & Pick<Display, "rooms" | "middle"> & {starts: string[], furniture: Point[]}} Board
 */

export const limits = /** @type {Limits} */ ({});

export async function loadLimits() {
  Object.assign(limits, await api("GET", "/maker"));
}
