// What a child sees if she gets ahead of the download: the mouse on its way to the cake.

/** @import { Progress } from "./python-worker.ts" */
import { h, redraw, restyle } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { picture } from "../../pictures/art.js";

/** The rest is for Python to start, which reports nothing. */
const DOWNLOAD_SHARE = 0.85;

const element = h("div.progress", { role: "status" });
/** @type {Progress} */
let latest = { share: 0, trouble: null };
let waiting = 0;

/** @param {Progress} progress */
export function setProgress(progress) {
  latest = progress;
  draw();
}

/** Covers the screen until `ready`. @param {Promise<void>} ready */
export async function showProgressUntil(ready) {
  waiting++;
  draw();
  try {
    await ready;
  } finally {
    waiting--;
    draw();
  }
}

function draw() {
  const { share, trouble } = latest;
  if (!waiting && trouble !== "fault") return element.remove();
  if (!element.isConnected) document.body.append(element);
  element.classList.toggle("starting", share >= 1);
  restyle(element, { "--share": share < 1 ? share * DOWNLOAD_SHARE : 1 });
  redraw(element, trouble, () => (trouble === "fault" ? explanation() : journey(trouble)));
}

/** @param {Progress["trouble"]} trouble */
function journey(trouble) {
  return [
    h(
      "div.journey",
      null,
      picture(trouble ? "guide-think" : "guide", "walker"),
      picture(trouble ? "icon-wifi" : "cake", "goal"),
      h("div.track"),
    ),
    h("p", null, say(trouble ? "device.loading-again" : "device.loading")),
  ];
}

function explanation() {
  return [
    picture("guide-oops"),
    h("h1", null, say("device.cannot-run")),
    h("p", null, say("device.cannot-run-why")),
  ];
}
