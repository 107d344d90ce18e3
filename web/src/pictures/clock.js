// A clock face for any time, with the time in digits too.

import { s } from "../lib/dom.js";
import { say } from "../lib/text.js";

// A colour to an hour, so that a child who cannot tell the time can still match two clocks.
const RIMS =
  "#f58b3c #e5484d #3d84d6 #4cae6a #f6c445 #8a56b8 #f28fb8 #c98a52 #9bc53d #7fc8f8 #b9a6e0 #2fb3b0".split(
    " ",
  );

/** @param {string} time */
export function clock(time) {
  const [hour, minute] = time.split(":").map(Number);
  /** @param {number} degrees @param {number} from @param {number} to @param {object} props */
  const ray = (degrees, from, to, props) =>
    s("path", {
      d: `M50 ${38 - from}V${38 - to}`,
      transform: `rotate(${degrees} 50 38)`,
      ...props,
    });
  const digits = say("word.clock", { hour: time.split(":")[0], minute: time.split(":")[1] });
  const fill = RIMS[hour % 12];
  return s(
    "g.inked",
    null,
    s("circle", { cx: 50, cy: 38, r: 35, fill }),
    s("circle", { cx: 50, cy: 38, r: 26.5, fill: "#fffdf6", "stroke-width": 2 }),
    RIMS.map((_, mark) => ray(mark * 30, 21.5, 23, { "stroke-width": 1.6 })),
    ray(minute * 6, 0, 21, { "stroke-width": 3 }),
    ray(hour * 30 + minute / 2, 0, 14.5, { "stroke-width": 5.5, stroke: "#c7353a" }),
    s("circle", { cx: 50, cy: 38, r: 2, fill: "#4a2f27" }),
    s("rect", { x: 8, y: 68, width: 84, height: 29, rx: 11, fill: "#fffdf6" }),
    s("text.digits", { x: 50, y: 92.5, "font-size": 29 }, digits),
  );
}
