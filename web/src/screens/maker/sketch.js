// Drawing a picture with a finger.

import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button, control } from "../../parts/buttons.old.js";
import { COLOURS } from "../../pictures/plain.old.js";
import { newCanvas, openFrame, PAPER, pointOn, SIDE } from "./own-picture.js";

/** White is the paper's own, and so rubs out. */
const CRAYONS = { black: "#33221c", ...COLOURS, white: PAPER, peach: "#ffd5b0", tan: "#d19a66" };
const WIDTHS = { thin: 16, thick: 64 };

/** @typedef {{paint: string, width: number, points: {x: number, y: number}[]}} Stroke */

/** @param {(picture: string) => unknown} onUse */
export function sketch(onUse) {
  const pad = new Pad();
  openFrame({ title: say("maker.draw"), canvas: pad.canvas, tools: pad.tools }, onUse);
}

class Pad {
  tools = h("div.crayons");
  #crayon = { paint: CRAYONS.black, width: WIDTHS.thin };
  /** @type {Stroke[]} */
  #strokes = [];
  /** By finger, so that a hand that rests on the glass does not join up with one that draws. @type {Map<number, Stroke>} */
  #drawing = new Map();
  #pen;

  constructor() {
    const { canvas, pen } = newCanvas(SIDE);
    this.canvas = canvas;
    this.#pen = pen;
    pen.lineCap = pen.lineJoin = "round";
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", say("maker.draw"));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      const stroke = { ...this.#crayon, points: [pointOn(canvas, event)] };
      this.#strokes.push(stroke);
      this.#drawing.set(event.pointerId, stroke);
      this.#paint(stroke);
      this.#drawTools();
    };
    canvas.onpointermove = (event) => {
      const stroke = this.#drawing.get(event.pointerId);
      if (!stroke) return;
      stroke.points.push(pointOn(canvas, event));
      this.#paint({ ...stroke, points: stroke.points.slice(-2) });
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#drawing.delete(event.pointerId);
    this.#paintAll();
  }

  /** @param {Stroke} stroke */
  #paint({ paint, width, points }) {
    const pen = this.#pen;
    Object.assign(pen, { strokeStyle: paint, lineWidth: width });
    pen.beginPath();
    // A line of no length is not drawn, and a tap should leave a dot.
    pen.moveTo(points[0].x - 0.1, points[0].y);
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.stroke();
  }

  #paintAll() {
    this.#pen.fillStyle = PAPER;
    this.#pen.fillRect(0, 0, SIDE, SIDE);
    for (const stroke of this.#strokes) this.#paint(stroke);
    this.#drawTools();
  }

  #drawTools() {
    const { paint, width } = this.#crayon;
    const undo = () => {
      this.#strokes.pop();
      this.#paintAll();
    };
    redraw(this.tools, [paint, width, this.#strokes.length > 0], () => [
      Object.entries(CRAYONS).map(([name, it]) =>
        this.#choice(`colour-${name}`, it === paint, { paint: it, width }, "blob"),
      ),
      Object.entries(WIDTHS).map(([name, it]) =>
        this.#choice(name, it === width, { paint, width: it }, `blob.${name}`),
      ),
      button({
        key: "undo",
        label: say("page.undo"),
        icon: "icon-undo",
        kind: "round",
        disabled: this.#strokes.length === 0,
        props: { "data-repeats": true },
        onTap: undo,
      }),
    ]);
  }

  /** @param {string} key @param {boolean} chosen @param {Omit<Stroke, "points">} crayon @param {string} classes */
  #choice(key, chosen, crayon, classes) {
    const title = say(`maker.${key}`);
    const choose = () => {
      this.#crayon = crayon;
      this.#drawTools();
    };
    const props = { key, title, "aria-label": title, "aria-pressed": chosen };
    const blob = h(`span.${classes}`, { style: { background: crayon.paint } });
    return control("button.round", props, choose, blob);
  }
}
