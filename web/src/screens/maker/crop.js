// Fitting a photo to the round frame: drag, pinch or slide, and turn.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { notice } from "../../parts/notice.old.js";
import { picture } from "../../pictures/art.js";
import { newCanvas, openFrame, PAPER, pointOn, SIDE } from "./own-picture.js";

/** A larger photo is shrunk at once, so that an old tablet can move it smoothly. */
const LONGEST_SIDE = 2048;
const MOST_ZOOM = 8;
const ARROW_STEP = 16;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {File} file @param {(picture: string) => unknown} onUse @param {() => boolean} wanted */
export async function cropPhoto(file, onUse, wanted) {
  if (/svg/i.test(file.type) || /\.svgz?$/i.test(file.name)) return notice(say("maker.photo-svg"));
  const photo = await readPhoto(file).catch(() => null);
  if (!wanted()) return;
  if (!photo) return notice(say("maker.photo-unreadable"));
  const crop = new Crop(photo);
  const turn = button({
    key: "turn",
    label: say("maker.turn"),
    icon: "icon-again",
    props: { "data-repeats": true },
    onTap: () => crop.turn(),
  });
  const tools = [
    h("p", null, say("maker.crop-how")),
    h("label.zoom", null, picture("icon-magnifier"), crop.slider),
    turn,
  ];
  openFrame({ title: say("maker.crop"), canvas: crop.canvas, tools }, onUse);
}

/** An `<img>` is the right way up by its EXIF in more browsers than an ImageBitmap. @param {File} file */
async function readPhoto(file) {
  const image = new Image();
  try {
    await new Promise((onload, onerror) => {
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) });
    });
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const { canvas, pen } = newCanvas(
      Math.ceil(image.width * scale),
      Math.ceil(image.height * scale),
    );
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

class Crop {
  /** At 1, the photo's shorter side just fills the frame. */
  #zoom = 1;
  #quarterTurns = 0;
  /** From the middle of the frame to the middle of the photo. */
  #offset = { x: 0, y: 0 };
  /** @type {Map<number, {x: number, y: number}>} */
  #fingers = new Map();
  #photo;
  #pen;

  /** @param {HTMLCanvasElement} photo */
  constructor(photo) {
    const { canvas, pen } = newCanvas(SIDE);
    this.canvas = canvas;
    this.#pen = pen;
    this.#photo = photo;
    this.slider = /** @type {HTMLInputElement} */ (
      h("input", {
        key: "zoom",
        type: "range",
        "aria-label": say("maker.zoom"),
        max: Math.log2(MOST_ZOOM),
        step: 0.02,
        oninput: () => this.#change(0, 0, 2 ** this.slider.valueAsNumber / this.#zoom),
      })
    );
    Object.assign(canvas, { tabIndex: 0 });
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", say("maker.crop-how"));
    this.#listen();
    // In an upright photo, a face is mostly in the upper half.
    this.#change(0, Math.max(0, photo.height / photo.width - 1) * (SIDE / 4), 1);
  }

  turn() {
    this.#quarterTurns++;
    this.#offset = { x: -this.#offset.y, y: this.#offset.x };
    this.#change(0, 0, 1);
  }

  #listen() {
    const { canvas } = this;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, pointOn(canvas, event));
    };
    canvas.onpointermove = (event) => {
      if (!this.#fingers.has(event.pointerId)) return;
      const before = this.#grip();
      this.#fingers.set(event.pointerId, pointOn(canvas, event));
      const { x, y, spread } = this.#grip();
      this.#change(x - before.x, y - before.y, spread / before.spread);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#fingers.delete(event.pointerId);
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.#change(0, 0, 1.1 ** -Math.sign(event.deltaY));
    };
    canvas.onkeydown = (event) => {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      event.preventDefault();
      const [x, y] = ARROWS[event.key];
      this.#change(x * ARROW_STEP, y * ARROW_STEP, 1);
    };
  }

  /** The point between the first two fingers, and how far apart they are. */
  #grip() {
    const [a, b = a] = this.#fingers.values();
    const spread = Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
  }

  /** The photo always fills the frame. @param {number} dx @param {number} dy @param {number} factor */
  #change(dx, dy, factor) {
    const { width, height } = this.#photo;
    const zoom = Math.min(Math.max(this.#zoom * factor, 1), MOST_ZOOM);
    const scale = (zoom * SIDE) / Math.min(width, height);
    const [across, down] = this.#quarterTurns % 2 ? [height, width] : [width, height];
    /** @param {number} offset @param {number} moved @param {number} length */
    const within = (offset, moved, length) => {
      const most = (length * scale - SIDE) / 2;
      return Math.min(Math.max((offset * zoom) / this.#zoom + moved, -most), most);
    };
    this.#offset = { x: within(this.#offset.x, dx, across), y: within(this.#offset.y, dy, down) };
    this.#zoom = zoom;
    this.slider.valueAsNumber = Math.log2(zoom);
    this.#draw(scale);
  }

  /** @param {number} scale */
  #draw(scale) {
    const [pen, photo] = [this.#pen, this.#photo];
    pen.resetTransform();
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.translate(SIDE / 2 + this.#offset.x, SIDE / 2 + this.#offset.y);
    pen.rotate((this.#quarterTurns * Math.PI) / 2);
    pen.scale(scale, scale);
    pen.drawImage(photo, -photo.width / 2, -photo.height / 2);
  }
}
