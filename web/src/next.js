// The glow: what a young child should tap next. Nothing else sets `data-next`.

import { find, focusInPlace, topDialog } from "./lib/dom.js";
import { guardedFor } from "./lib/taps.js";
import { picture } from "./pictures/art.js";

/** @type {string[]} */
let keys = [];
let pointing = false;
let wayOut = "";
let timer = 0;
/** @type {SVGElement | undefined} */
let hand;

/**
 * Makes the controls with these keys glow, and no others. Call it again after redrawing them.
 * @param {string[]} wanted
 * @param {{point?: boolean, out?: string}} [options] `point`: whether a hand also points at the
 *   first of them. `out`: where the hand points if none glows. Going back never glows.
 */
export function glow(wanted, { point = false, out = "" } = {}) {
  wayOut = out;
  keys = wanted;
  pointing = point;
  apply();
}

/** Brings out the hand, for a child who has stopped. */
export function point() {
  pointing = true;
  apply();
}

function apply() {
  clearTimeout(timer);
  const controls = keys.flatMap((key) => find(key, topDialog()) ?? []);
  // A control under the last tap would ignore another just yet, so the glow waits for it.
  const wait = Math.max(0, ...controls.map(guardedFor));
  if (wait) timer = setTimeout(apply, wait);
  const ready = wait ? [] : controls;
  for (const lit of document.querySelectorAll("[data-next]")) {
    if (!ready.some((control) => control === lit)) lit.removeAttribute("data-next");
  }
  for (const control of ready) control.setAttribute("data-next", "");

  const [first] = ready;
  hand ??= picture("icon-tap", "hand");
  // A panel or a question with nothing to glow shows its way back at once.
  const back = controls.length ? null : topDialog()?.querySelector("[data-way-back]");
  const aim = back ?? (pointing && (keys.length ? first : find(wayOut, topDialog())));
  if (!aim) hand.remove();
  else if (hand.parentNode !== aim) aim.append(hand);
  // When the control that had the focus has gone, a keyboard carries on from the next thing to do.
  const adrift = document.activeElement?.matches("body, dialog");
  if (adrift) focusInPlace(first);
}

// A dialog that opens or closes changes which controls can be tapped.
addEventListener("dialogchange", apply);
addEventListener("tapsfree", apply);
