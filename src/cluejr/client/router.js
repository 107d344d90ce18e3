// Addresses to screens. A screen's module is fetched when it is first shown.

import { glow } from "./next.js";
import { becomeOwner } from "./parts/owner.js";
import { trouble } from "./parts/trouble.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root Empty, and the screen's to fill.
 * @property {string} name What follows the screen's part of the address: a table's code, say.
 * @property {AbortSignal} signal Aborted when the screen is left.
 */

/** @type {Record<string, () => Promise<{show: (visit: Visit) => void | Promise<void>}>>} */
const SCREENS = {
  "": () => import("./screens/home.js"),
  t: () => import("./screens/table.js"),
  c: () => import("./screens/case-link.js"),
  join: () => import("./screens/join.js"),
  how: () => import("./screens/how.js"),
  make: () => import("./screens/maker/maker.js"),
  tables: () => import("./screens/tables.js"),
  paper: () => import("./screens/paper/paper.js"),
  notepad: () => import("./screens/boxed/boxed.js"),
  gallery: () => import("./screens/gallery.js"),
};

let leaving = new AbortController();

/** @type {{path: string, ask: () => void, signal: AbortSignal} | undefined} */
let guard;

export function startRouter() {
  addEventListener("popstate", () => {
    if (!guard || guard.signal.aborted) return visit();
    history.pushState(null, "", guard.path);
    if (!document.querySelector("dialog.question")) guard.ask();
  });
  visit();
}

/** Until `signal`, the browser's Back stays here and calls `ask`. @param {() => void} ask @param {AbortSignal} signal */
export function guardLeaving(ask, signal) {
  guard = { path: location.pathname, ask, signal };
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  visit();
}

/**
 * Reads a secret from after the `#`, and takes it out of the address bar.
 * @param {string} name
 */
export function takeFromFragment(name) {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value) history.replaceState(null, "", location.pathname);
  return value;
}

async function visit() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, screen = "", name = ""] = location.pathname.split("/");
  const root = document.createElement("div");
  glow([]);
  document.getElementById("screen")?.replaceChildren(root);
  scrollTo(0, 0);
  try {
    const owner = takeFromFragment("owner");
    if (owner) await becomeOwner(owner);
    const { show } = await (SCREENS[screen] ?? SCREENS[""])();
    if (!signal.aborted) await show({ root, name: decodeURIComponent(name), signal });
  } catch (error) {
    if (!signal.aborted) trouble(root, error);
  }
}
