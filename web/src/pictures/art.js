// For the screens that are still to be converted.

import { h, render } from "preact";
import { Cover, Drawing, Picture, Scenery } from "./picture.tsx";

export { canDraw, inMood, isEmoji, oneOf } from "./names.ts";
export { drawings, loadArt, SHEETS } from "./sheets.ts";

/** @param {any} component @param {any} props @returns {any} */
function node(component, props) {
  const box = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  render(h(component, props), box);
  return box.firstChild;
}
/** @param {string} name @returns {SVGElement} */
export const picture = (name, kind = "") =>
  node(Picture, { name, class: kind.replaceAll(".", " ") });
/** @param {string} name @returns {SVGElement} */
export const drawing = (name) => node(Drawing, { name });
/** @param {string} name @returns {SVGElement} */
export const scenery = (name) => node(Scenery, { name });
/** @param {string} [name] @returns {SVGElement} */
export const cover = (name) => node(Cover, { name });
