// Handing a file to the player.

import { request } from "./api.js";
import { h } from "./dom.js";

/** Time enough for a browser to take a file that it has been handed. */
const HANDOVER_MS = 60_000;

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDOVER_MS);
}

/** Saves what a route answers. @param {string} path @param {string} name */
export async function download(path, name) {
  saveFile(await (await request("GET", path)).blob(), name);
}
