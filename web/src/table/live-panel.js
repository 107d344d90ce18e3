// A panel that follows the table as it changes.

/** @import { Child } from "../lib/dom.js" */
import { openPanel } from "../parts/dialog.old.js";
import { watch } from "./store.js";

/**
 * @param {string} title
 * @param {() => unknown} inputs What the panel is drawn from; null closes it.
 * @param {(close: () => void) => Child} children
 */
export function livePanel(title, inputs, children) {
  const draw = () => {
    const now = inputs();
    if (now === null || !panel.element.isConnected) panel.close();
    else panel.draw(now, () => children(panel.close));
  };
  const panel = openPanel(title, watch(draw));
  draw();
  return panel;
}
