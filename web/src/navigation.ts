// The address bar and the Back button. A path names a screen, such as `/t/BKTZ`.

import { useLayoutEffect } from "preact/hooks";
import { backend } from "./host/backend.ts";
import { screenRoot } from "./lib/controls.ts";
import { useLatest } from "./lib/latest.ts";

/** The state of each address that has been shown. A link that has just been opened has none. */
interface Entry {
  /** Whether the one before it is ours too. */
  isLater: boolean;
  /** The part of its screen that was on show. */
  part?: string;
}

const [FIRST, LATER]: Entry[] = [{ isLater: false }, { isLater: true }];
const entry = (): Entry => history.state ?? FIRST;
const markShown = (address?: string) => history.replaceState(entry(), "", address);

let onArrive = () => {};

/** While there is one, the browser's Back stays at its `path`, and calls `ask`. */
let guard: { path: string; ask: () => void } | undefined;

export const currentPath = () => backend.path();

/** Calls `visit` now, and whenever the path changes. */
export function followAddress(visit: () => void) {
  onArrive = visit;
  markShown();
  addEventListener("popstate", ({ state }) => {
    markShown();
    if (!guard || !state) return visit();
    history.pushState(LATER, "", backend.address(guard.path));
    if (!screenRoot().querySelector("dialog.question")) guard.ask();
  });
  visit();
}

/** While its component is drawn, the browser's Back stays here and calls `ask`. */
export function useBackGuard(ask: () => void) {
  const latest = useLatest(ask);
  // `useEffect` would leave the first frame unguarded.
  useLayoutEffect(() => {
    const mine = { path: currentPath(), ask: () => latest.current() };
    guard = mine;
    return () => {
      if (guard === mine) guard = undefined;
    };
  }, []);
}

export function go(path: string, { replace = false }: { replace?: boolean } = {}) {
  if (replace) renamePath(path);
  else history.pushState(LATER, "", backend.address(path));
  onArrive();
}

/** For something that covers this screen and has no address: Back then shows this screen afresh. */
export const addHistoryEntry = () => history.pushState(LATER, "");

/** As `addHistoryEntry`, for a dialog: however often it opens, there is only one such entry. */
export function addDialogEntry() {
  if (rememberedPart() === "dialog") return;
  addHistoryEntry();
  rememberPart("dialog");
}

/** To the screen that led here, or else to the first page. */
export const goBack = () => (entry().isLater ? history.back() : go("/", { replace: true }));

/** Gives the screen on show another path, for a reload to come back to. */
export function renamePath(path: string) {
  markShown(backend.address(path));
  if (guard) guard.path = path;
}

/** For a screen with several parts: Back or a reload then finds this one in `rememberedPart`. */
export const rememberPart = (part: string) => history.replaceState({ ...entry(), part }, "");

export const rememberedPart = () => entry().part;

/** Reads a value from after the `#`, and takes it out of the address bar. */
export function takeFromFragment(name: string) {
  // Some mail programs escape the `=`.
  const value = new URLSearchParams(location.hash.slice(1).replace(/%3D/i, "=")).get(name);
  if (value) renamePath(currentPath());
  return value;
}
