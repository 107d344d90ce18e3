// The children whom this device remembers. Python reads and updates a record; it is only kept here.

import { api } from "./api.js";
import { changeSettings, randomId, saved, settings } from "./saved.ts";

/** @typedef {1 | 2 | 3 | 4 | 5} Step */

/**
 * The part of a record that the page shows.
 * @typedef {object} Child
 * @property {string} face
 * @property {string | null} [name]
 * @property {Step} [step]
 * @property {boolean} [step_fixed]
 * @property {string | null} [level]
 * @property {number} [games]
 * @property {number} [solved]
 */

/**
 * @typedef {object} Progress
 * @property {Required<Child>} child
 * @property {{sticker: string, count: number}[]} stickers
 * @property {string[]} new_stickers
 * @property {{kind: string, can: boolean, right: number, of: number}[]} report
 * @property {Step | null} offer
 */

export const FACES = [
  ...["scarlet", "mustard", "green", "peacock", "plum", "orchid", "white"],
  ...["cat", "puppy", "rabbit", "piglet"],
];

const stored = saved("cluejr.children", /** @type {Record<string, Child>} */ ({}));

/** By id. A record from a damaged backup still has a face, so that it can be seen and forgotten. */
export const children = () =>
  Object.fromEntries(
    Object.entries(stored.read()).map(([id, child]) => [
      id,
      { ...child, face: typeof child?.face === "string" ? child.face : FACES[0] },
    ]),
  );

/** The id of the one whose face was last tapped, if there is any. @returns {string | undefined} */
export function chosenChild() {
  const { child } = settings();
  return Object.hasOwn(children(), child) ? child : Object.keys(children())[0];
}

/** @param {string} child */
export const chooseChild = (child) => changeSettings({ child });

/** The id of a new child, with a face that no other has. */
export function addChild() {
  const [id, all] = [randomId(), children()];
  const taken = Object.values(all).map(({ face }) => face);
  stored.write({ ...all, [id]: { face: FACES.find((it) => !taken.includes(it)) ?? FACES[0] } });
  return id;
}

/** The chosen child, or else a first one. */
export const whoPlays = () => chosenChild() ?? addChild();

/** @param {string} id */
export function forgetChild(id) {
  const { [id]: _, ...others } = children();
  stored.write(others);
}

/** @type {Promise<unknown>} */
let line = Promise.resolve();

/**
 * Tells Python what has happened, and keeps the record that comes back. Calls go one after another,
 * so that none undoes the last.
 * @param {string} id
 * @param {{changes?: Partial<Child>, tries?: object[], played?: object, takes_step?: boolean}} [news]
 * @returns {Promise<Progress>}
 */
export function updateChild(id, { changes, ...news } = {}) {
  const updated = line.then(async () => {
    const progress = await api("POST", "/child", {
      child: { ...children()[id], ...changes },
      ...news,
    });
    if (Object.hasOwn(children(), id)) stored.write({ ...children(), [id]: progress.child });
    return progress;
  });
  line = updated.catch(() => {});
  return updated;
}
