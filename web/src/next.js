// For the screens that are still to be converted.

import { point, wanted } from "./parts/glow.tsx";

export { point };

const entry = { keys: [""].slice(1), point: false, out: "" };
wanted.add(entry);

/** @param {string[]} keys @param {{point?: boolean, out?: string}} [options] */
export function glow(keys, options = {}) {
  Object.assign(entry, { keys, point: false, out: "", ...options });
  point(false);
}
