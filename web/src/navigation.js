// The address bar and the Back button. A path names a screen, such as `/t/BKTZ`.

import { backend } from "./host/backend.ts";

/** The state of each address that has been shown. A link that has just been opened has none. */
const SHOWN = "shown";

let onArrive = () => {};

/** @type {{path: string, ask: () => void, signal: AbortSignal} | undefined} */
let guard;

export const currentPath = () => backend.path();

/** Calls `visit` now, and whenever the path changes. @param {() => void} visit */
export function followAddress(visit) {
  onArrive = visit;
  history.replaceState(SHOWN, "");
  addEventListener("popstate", ({ state }) => {
    history.replaceState(SHOWN, "");
    if (!guard || guard.signal.aborted || state !== SHOWN) return visit();
    history.pushState(SHOWN, "", backend.address(guard.path));
    if (!document.querySelector("dialog.question")) guard.ask();
  });
  visit();
}

/** Until `signal`, the browser's Back stays here and calls `ask`. @param {() => void} ask @param {AbortSignal} signal */
export function guardLeaving(ask, signal) {
  guard = { path: currentPath(), ask, signal };
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](SHOWN, "", backend.address(path));
  onArrive();
}

/** Gives the screen on show another path, for a reload to come back to. @param {string} path */
export const renamePath = (path) => history.replaceState(SHOWN, "", backend.address(path));

/**
 * Reads a value from after the `#`, and takes it out of the address bar.
 * @param {string} name
 */
export function takeFromFragment(name) {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value) renamePath(currentPath());
  return value;
}
