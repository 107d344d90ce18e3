// Drawings for a case that brings none: each of a row has its own shape, colour and name tag.

import { s } from "../lib/dom.js";

export const COLOURS = {
  red: "#e5484d",
  yellow: "#f6c445",
  green: "#4cae6a",
  blue: "#3d84d6",
  purple: "#8a56b8",
  pink: "#f28fb8",
  orange: "#f58b3c",
  brown: "#9a6238",
  white: "#e9e4dc",
};

/** Each is centred on the origin, about 60 across. */
const SHAPES = [
  "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0z",
  "M-25-25h50v50h-50z",
  "M0-31l9 20 22 2-17 15 5 22L0 17l-19 11 5-22-17-15 22-2z",
  "M0 28C-50-6-16-42 0-16C16-42 50-6 0 28z",
  "M12-28A29 29 0 1 0 26 16A26 26 0 0 1 12-28z",
  "M0-28L30 25H-30z",
  "M0-31L26 0L0 31L-26 0z",
];
const TAG_LETTERS = 8;

/** A disc or a square would not stand out on a badge. */
const BADGES = SHAPES.slice(2);
export const SHAPE_COUNT = BADGES.length;

/** A coloured shape on a disc, different for each number below 45. @param {number} number */
export function badge(number) {
  const paints = Object.values(COLOURS);
  const shape = { d: BADGES[number % SHAPE_COUNT], fill: paints[number % paints.length] };
  return s(
    "g.inked",
    null,
    s("circle", { cx: 50, cy: 50, r: 48, fill: "#fffdf6" }),
    s("path", { ...shape, transform: "translate(50 50) scale(1.1)" }),
  );
}

/** @param {string} row @param {number} index @param {string} name */
export const plainName = (row, index, name) => `plain:${row}:${index}:${name}`;

/** @param {string} plainName */
export function plain(plainName) {
  const [, row, index, ...name] = plainName.split(":");
  const fill = Object.values(COLOURS)[+index + (row === "yellow" ? 2 : 0)];
  /** @param {string} transform @param {string} colour */
  const shape = (transform, colour) => s("path", { d: SHAPES[+index], fill: colour, transform });
  const tag = [...name.join(":")].slice(0, TAG_LETTERS).join("");
  const body = {
    characters: () => [
      s("path", { d: "M22 80q2-34 28-34t28 34z", fill }),
      s("circle", { cx: 50, cy: 40, r: 21, fill: "#ffe0c2" }),
      s("path", { d: "M42 39v2M58 39v2M43 49q7 6 14 0", fill: "none" }),
      shape("translate(50 17) scale(.5)", fill),
    ],
    furniture: () => [
      s("rect", { x: 16, y: 10, width: 68, height: 68, rx: 9, fill: "#c98a52" }),
      shape("translate(50 43) scale(.8)", fill),
    ],
  }[row];
  return s(
    "g.inked",
    null,
    body ? body() : shape("translate(50 39) scale(1.12)", fill),
    s("rect", { x: 3, y: 74, width: 94, height: 23, rx: 9, fill: "#fffdf6", "stroke-width": 2 }),
    s("text.digits", { x: 50, y: 92, "font-size": 19 }, tag),
  );
}
