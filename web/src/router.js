// Addresses to screens. A screen's module is fetched when it is first shown.

import { currentPath, followAddress, takeFromFragment } from "./navigation.js";
import { glow } from "./next.js";
import { becomeOwner } from "./parts/owner.js";
import { trouble } from "./parts/trouble.js";
import * as home from "./screens/home.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root Empty, and the screen's to fill.
 * @property {string} name What follows the screen's part of the address: a table's code, say.
 * @property {AbortSignal} signal Aborted when the screen is left.
 */

/** @type {Record<string, () => Promise<{show: (visit: Visit) => void | Promise<void>}>>} */
const SCREENS = {
  "": async () => home,
  t: () => import("./screens/table.js"),
  c: () => import("./screens/case-link.js"),
  minis: () => import("./screens/minis.js"),
  casebook: () => import("./screens/casebook.js"),
  "grown-ups": () => import("./screens/grown-ups/grown-ups.js"),
  join: () => import("./screens/join.js"),
  class: () => import("./screens/classroom/classroom.js"),
  how: () => import("./screens/how.js"),
  make: () => import("./screens/maker/maker.js"),
  tables: () => import("./screens/tables.js"),
  paper: () => import("./screens/paper/paper.js"),
  answer: () => import("./screens/hunt/answer.js"),
  hunt: () => import("./screens/hunt/hunt.js"),
  notepad: () => import("./screens/boxed/boxed.js"),
  replay: () => import("./screens/replay/replay.js"),
  gallery: () => import("./screens/gallery.js"),
};

let leaving = new AbortController();

const holdsCase = () => location.hash.startsWith("#case=");

export const startRouter = () => followAddress(visit);

async function visit() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, screen = "", name = ""] = currentPath().split("/");
  const root = document.createElement("div");
  glow([]);
  document.getElementById("screen")?.replaceChildren(root);
  scrollTo(0, 0);
  try {
    const owner = takeFromFragment("owner");
    if (owner) await becomeOwner(owner);
    const { show } = await (SCREENS[holdsCase() ? "c" : screen] ?? SCREENS[""])();
    if (!signal.aborted) await show({ root, name: decodeURIComponent(name), signal });
  } catch (error) {
    if (!signal.aborted) trouble(root, error);
  }
}
