// A leaf of paper, and the means to draw on it. Lengths are in millimetres. Every colour is in an
// SVG shape, because a browser leaves out backgrounds when it prints.

import { isTime } from "../../language/grammar.ts";
/** @import { Child } from "../../lib/dom.js" */
/** @import { Look } from "../../pictures/looks.ts" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { drawing, picture } from "../../pictures/art.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * What fits within the margins of both A4 and Letter. Safari enlarges a leaf to the page's width and
 * keeps room for a footer, which leaves about 235 on Letter. paper-leaves.css has the same figures.
 */
export const [WIDTH, HEIGHT] = [186, 232];
/** Where a leaf's heading ends. */
export const TOP = 24;

/** @param {string} kind @param {string} title @param {Child[]} children */
export const bareLeaf = (kind, title, ...children) =>
  h("section.leaf", { "data-leaf": kind, "aria-label": title }, ...children);

/** A leaf with a heading, and a line on what to do. @param {string} kind @param {string} title @param {string} how @param {Child[]} children */
export function leaf(kind, title, how, ...children) {
  const heading = [
    at([0, 0, 120, 8], h("h2", null, title)),
    words([0, 9, WIDTH, 13], how, "how-to"),
  ];
  return bareLeaf(kind, title, heading, ...children);
}

/** @param {Box} box */
export const rect = ([x, y, width, height]) => ({ x, y, width, height });

/** Shapes, in the leaf's own millimetres. @param {Child[]} children */
export const shapes = (...children) =>
  s("svg.shapes", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true }, ...children);

/** @param {Box} box @param {Child[]} children */
export function at([x, y, width, height], ...children) {
  const style = { left: `${x}mm`, top: `${y}mm`, width: `${width}mm`, height: `${height}mm` };
  return h("div.placed", { style }, ...children);
}

/** Text that shrinks to fit its box. @param {Box} box @param {string} text @param {string} [kind] */
export const words = (box, text, kind = "") => at(box, h(`p.fit.${kind}`, null, text));

/** A picture over its name, unless it is a clock that shows it. @param {Look} look @param {string} [kind] */
export function named({ picture: drawn, name }, kind = "") {
  const clock = isTime(name) && name === drawn;
  return h(`div.named.${kind}`, null, picture(drawn), !clock && h("p.fit", null, name));
}

/** A picture, among shapes. @param {string} name @param {number} x @param {number} y @param {number} size */
export const stamp = (name, x, y, size) =>
  s("g", { transform: `translate(${x} ${y}) scale(${size / 100})` }, drawing(name));

/** Where glue goes: dotted, so that it shows in any ink. @param {Box} box */
export function glue([x, y, width, height]) {
  const [across, down] = [Math.floor(width / 2), Math.floor(height / 2)];
  const dots = Array.from({ length: across * down }, (_, dot) => {
    const [column, row] = [(dot % across) + 0.5, Math.floor(dot / across) + 0.5];
    return `M${x + (column * width) / across} ${y + (row * height) / down}h0`;
  });
  return s("path.glue", { d: dots.join("") });
}

/** What the three kinds of line mean, for a leaf's top corner. */
export function legend() {
  const samples = [
    s("path.cut", { d: "M123 4h8" }),
    s("path.fold", { d: "M144 4h8" }),
    glue([166, 2, 8, 4]),
  ];
  return [
    shapes(samples),
    ["cut", "fold", "glue"].map((key, n) =>
      words([132.5 + 21.5 * n, 2, 10, 5], say(`paper.${key}`)),
    ),
  ];
}
