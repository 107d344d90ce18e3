// Short messages at the top of the screen: one that passes, and one that stays while it is true.

import { Refusal } from "../lib/api.js";
import { h, topDialog } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { picture } from "../pictures/art.js";

const SHOWN_MS = 5000;

const passing = h("div", { role: "alert" });
const lasting = h("div", { role: "status" });
const warnings = h("div", { role: "alert" });
const tray = h("div.notices", null, warnings, lasting, passing);
let timer = 0;

/** @param {string} text @param {string} [icon] */
export function notice(text, icon = "guide-oops") {
  fill(passing, text, icon);
  clearTimeout(timer);
  timer = setTimeout(() => passing.replaceChildren(), SHOWN_MS);
}

/** @param {string | null} text Null takes the banner down. @param {string} icon */
export function banner(text, icon) {
  if (text === null) lasting.replaceChildren();
  else if (lasting.textContent !== text) fill(lasting, text, icon);
}

/** Shows the server's refusal. Anything else is a bug, and goes on to the console. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  notice(error.message);
}

/** @param {HTMLElement} slot @param {string} text @param {string} icon */
function fill(slot, text, icon) {
  keepOnTop();
  slot.replaceChildren(h("p.notice", null, picture(icon), text));
}

// Only what is inside a modal dialog is seen and heard while it is open.
function keepOnTop() {
  const top = topDialog() ?? document.getElementById("screen");
  if (tray.parentNode !== top) top?.append(tray);
}

/** Stays until it is tapped, so that a grown-up who comes later still sees it. */
function warnNotKept() {
  const onclick = () => warnings.replaceChildren();
  const words = say("device.not-kept");
  keepOnTop();
  warnings.replaceChildren(
    h("button.notice.warning", { key: "not-kept", onclick }, picture("guide-oops"), words),
  );
}

let kept = true;
addEventListener("keptchange", (event) => {
  const now = /** @type {CustomEvent<boolean>} */ (event).detail;
  if (now) warnings.replaceChildren();
  else if (kept) warnNotKept();
  kept = now;
});
addEventListener("dialogchange", keepOnTop);
