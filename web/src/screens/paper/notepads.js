// Notepads, six to a leaf: one each for a full table.

/** @import { Looks } from "../../pictures/looks.ts" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { picture } from "../../pictures/art.js";
import { ROWS } from "../../pictures/looks.ts";
import { at, bareLeaf, HEIGHT, named, shapes, WIDTH } from "./leaf.js";

const [ACROSS, DOWN] = [2, 3];
const [WIDE, HIGH] = [WIDTH / ACROSS, HEIGHT / DOWN];

/** @param {Looks} looks */
export function notepadLeaf(looks) {
  const pads = Array.from({ length: ACROSS * DOWN }, (_, n) =>
    at([(n % ACROSS) * WIDE, Math.floor(n / ACROSS) * HIGH, WIDE, HIGH], notepad(looks)),
  );
  const d = `M${WIDE} 0V${HEIGHT}M0 ${HIGH}H${WIDTH}M0 ${2 * HIGH}H${WIDTH}`;
  return bareLeaf("notepads", say("paper.notepads"), shapes(s("path.cut", { d })), pads);
}

/** @param {Looks} looks */
function notepad(looks) {
  const style = { "--across": Math.max(...ROWS.map((row) => looks.rows[row].length)) };
  return h(
    "div.paper-pad",
    { style },
    h("div.pad-head", null, picture("icon-magnifier"), h("p.fit", null, looks.question.text)),
    h(
      "div.pad-rows",
      null,
      ROWS.map((row) =>
        h(
          "div.pad-row",
          null,
          looks.rows[row].map((look) => named(look)),
        ),
      ),
    ),
  );
}
