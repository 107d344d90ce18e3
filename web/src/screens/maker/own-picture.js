// What a cropped photo and a finger drawing share: the round frame, and becoming a picture.

/** @import { Child } from "../../lib/dom.js" */
import { backend } from "../../host/backend.ts";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { picture } from "../../pictures/art.js";
import { limits } from "./limits.js";

/** The side of the frame's canvas, in pixels. */
export const SIDE = 512;
export const PAPER = "#fffdf6";
/** About 250 dots to the inch on a printed label. The smaller is for what will not compress. */
const KEPT_SIDES = [256, 128];
const QUALITIES = [0.86, 0.75, 0.6, 0.45];

/** @param {number} width @param {number} [height] */
export function newCanvas(width, height = width) {
  const canvas = /** @type {HTMLCanvasElement} */ (h("canvas", { width, height }));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  return { canvas, pen };
}

/** Where a finger is, in a canvas's own pixels. @param {HTMLCanvasElement} canvas @param {MouseEvent} event */
export function pointOn(canvas, { clientX, clientY }) {
  const { x, y, width } = canvas.getBoundingClientRect();
  return { x: ((clientX - x) * SIDE) / width, y: ((clientY - y) * SIDE) / width };
}

export const whoWillSee = () =>
  h(
    "p.who-will-see",
    null,
    picture("icon-eye"),
    say(backend.canInvite ? "maker.seen-on-server" : "maker.seen-on-device"),
  );

/**
 * @param {{title: string, canvas: HTMLCanvasElement, tools: Child}} parts
 * @param {(picture: string) => unknown} onUse
 */
export function openFrame({ title, canvas, tools }, onUse) {
  const panel = openGrownUpsPanel(title);
  const onTap = () => {
    panel.close();
    onUse(toPicture(canvas));
  };
  const use = button({ key: "use", label: say("maker.use"), icon: "icon-yes", kind: "go", onTap });
  panel.draw(null, () =>
    h(
      "div.own-picture",
      null,
      h("div.round-frame", null, canvas),
      h("div.tools", null, tools, use),
      whoWillSee(),
    ),
  );
}

/** A small JPEG of only what is in the frame. A canvas holds none of a photo's metadata. @param {HTMLCanvasElement} framed */
function toPicture(framed) {
  let url = "";
  for (const side of KEPT_SIDES) {
    const { canvas, pen } = newCanvas(side);
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, side, side);
    pen.arc(side / 2, side / 2, side / 2 + 2, 0, 2 * Math.PI);
    pen.clip();
    pen.drawImage(framed, 0, 0, side, side);
    for (const quality of QUALITIES) {
      url = canvas.toDataURL("image/jpeg", quality);
      if (url.length * 0.75 <= limits.photo_bytes) return url;
    }
  }
  return url;
}
