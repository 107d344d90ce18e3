// A label as it is found: on a white base or a yellow one.

/** @import { Look } from "../pictures/looks.ts" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { colourUnder } from "../pictures/bases.ts";
import { ANSWER_ROWS } from "../pictures/looks.ts";

/** @param {Look} look @param {string} [colour] The base's, if it is not the label's row. */
export function onBase(look, colour = look.row) {
  return h(
    `span.on-base.${colour}`,
    { role: "img", "aria-label": look.name },
    picture(look.picture),
  );
}

/** A piece beside what was under it. @param {Look} piece @param {Look} under */
export function sighting(piece, under) {
  const label = say("page.sighting", { piece: piece.phrase, thing: under.phrase });
  return h(
    "span.sighting",
    { role: "img", "aria-label": label },
    picture(piece.picture),
    onBase(under, colourUnder(piece)),
  );
}

/** A part of the answer that is not known yet. @param {string} row */
export function unknownPart(row) {
  const props = { role: "img", "aria-label": say("page.unknown") };
  return h(
    `span.on-base.unknown.${row}`,
    props,
    picture(row === "characters" ? "somebody" : "icon-question"),
  );
}

/** The three parts of an answer. @param {(Look | null)[]} parts */
export function slots(parts) {
  return h(
    "div.slots",
    null,
    parts.map((look, part) => (look ? onBase(look) : unknownPart(ANSWER_ROWS[part]))),
  );
}
