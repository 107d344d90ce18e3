// The page's buttons. Each has a picture, for a player who cannot read, and a name.

/** @import { Child, Props } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { picture } from "../pictures/art.js";
import { play } from "../speech/sound.ts";

/**
 * @typedef {object} Button
 * @property {string} key
 * @property {string} label
 * @property {string} icon
 * @property {() => unknown} onTap
 * @property {string} [kind] Classes: `big`, `go`, `tile`; `round` shows the picture alone.
 * @property {boolean} [disabled]
 * @property {boolean} [pressed] For a switch, or one of several choices.
 * @property {Props} [props] Further attributes.
 */

/** @param {Button} button */
export function button({ key, label, icon, onTap, kind = "", disabled, pressed, props }) {
  const round = kind.includes("round");
  const named = round && { "aria-label": label, title: label };
  return control(
    `button.${kind}`,
    { key, disabled, "aria-pressed": pressed, ...named, ...props },
    onTap,
    picture(icon),
    !round && h("span", null, label),
  );
}

/**
 * A button with any content, which clicks softly.
 * @param {string} classes @param {Props} props @param {() => unknown} onTap @param {Child[]} children
 */
export function control(classes, props, onTap, ...children) {
  const onclick = () => {
    play("tap");
    onTap();
  };
  return h(`button.${classes}`, { type: "button", ...props, onclick }, ...children);
}

/**
 * One of a few, chosen by picture.
 * @template T
 * @param {object} group
 * @param {string} group.key
 * @param {string} group.label
 * @param {T} group.chosen
 * @param {{value: T, label: string, icon: string, disabled?: boolean}[]} group.options
 * @param {(value: T) => unknown} group.onChoose
 * @param {string} [group.kind]
 */
export function choices({ key, label, chosen, options, onChoose, kind = "tile" }) {
  return h(
    "div.choices",
    { role: "group", "aria-label": label },
    options.map(({ value, ...option }) =>
      button({
        ...option,
        key: `${key}:${value}`,
        kind,
        pressed: value === chosen,
        props: { "data-one-of": key },
        onTap: () => onChoose(value),
      }),
    ),
  );
}

/** A heading over some controls. @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) =>
  h("div.field", null, h("h3", null, label), ...controls);
