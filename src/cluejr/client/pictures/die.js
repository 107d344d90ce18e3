// The faces of the die, and the signs on the two kinds of clue space. A colour comes with the
// outline of what it lets you lift, so that nobody has to remember.

import { s } from "../lib/dom.js";

/** Which of a 3 by 3 grid's places hold a pip, for 1 to 9. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

export const CLUE_COLOURS = { yellow: "#f9cf4f", white: "#ffffff" };

const SIGNS = {
  yellow:
    "M33 48V36q0-11 11-11h12q11 0 11 11v12q-6 1-6 9H39q0-8-6-9zM23 57q0-6 6-6t6 6v4h30v-4q0-6 6-6t6 6v10q0 5-6 5v5h-6v-5H35v5h-6v-5q-6 0-6-5z",
  white:
    "M50 21a13 13 0 0 1 7 24q9 9 10 24q5 1 5 5t-5 4H33q-5 0-5-4t5-5q1-15 10-24a13 13 0 0 1 7-24z",
};

const MAGNIFIER =
  "M44 23a21 21 0 0 1 18 32l14 14q3 4 0 7t-7 0L55 62a21 21 0 1 1-11-39zm0 8a13 13 0 1 0 .1 0z";

/** An armchair for yellow, a pawn for white. @param {"yellow" | "white"} colour */
function clueSign(colour, d = SIGNS[colour]) {
  const fill = colour === "yellow" ? "#8a5a14" : "#6f6480";
  return s("path", { d, fill, "fill-rule": "evenodd", stroke: "none" });
}

/** @param {"yellow" | "white"} colour */
export function clueSpace(colour) {
  const outline = { x: 5, y: 5, width: 90, height: 90, rx: colour === "yellow" ? 26 : 45 };
  // A yellow space leads to one piece, which stands beside it; an armchair there would mislead.
  const sign = clueSign(colour, colour === "yellow" ? MAGNIFIER : undefined);
  return s("g.inked", null, s("rect", { ...outline, fill: CLUE_COLOURS[colour] }), sign);
}

/** @param {string} face */
export function dieFace(face) {
  const colour = face === "yellow" || face === "white" ? face : null;
  const box = { x: 6, width: 88, rx: 20 };
  return s(
    "g.inked",
    null,
    s("rect", { ...box, y: 12, height: 85, fill: colour ? "#d9c9ae" : "#b5353a" }),
    s("rect", { ...box, y: 4, height: 86, fill: colour ? CLUE_COLOURS[colour] : "#e5484d" }),
    colour
      ? s("g", { transform: "translate(-5 -8) scale(1.1)" }, clueSign(colour))
      : [...(PIPS[Number(face) - 1] ?? "")].map((place) => {
          const [cx, cy] = [27 + 23 * (+place % 3), 24 + 23 * Math.floor(+place / 3)];
          return s("circle", { cx, cy, r: 9, fill: "#fffdf6", "stroke-width": 2 });
        }),
  );
}
