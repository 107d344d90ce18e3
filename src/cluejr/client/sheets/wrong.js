// What a wrong accuser alone may see: under the pawn that they named, and the two middle bases.

/** @import { Secret, Sheet } from "../table/store.js" */
/** @import { Look } from "../pictures/looks.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { onBase } from "../parts/base.js";
import { crayon } from "../parts/notepad.js";
import { picture } from "../pictures/art.js";
import { maySpeakSecrets } from "../table/facts.js";
import { closeSheet } from "../table/intents.js";
import { store } from "../table/store.js";

/** @param {Sheet} _sheet @param {import("../types.js").Desk} desk @returns {import("./card.js").Face} */
export function wrong(_sheet, desk) {
  const { looks } = store;
  const { named } = /** @type {Secret} */ (store.secret);
  const [who, white, yellow] = looks.answer(named);
  const [, ...middle] = looks.answer([who.id, ...(desk.middle ?? [])]);
  const under = looks.under(who.id, desk.sightings[who.id]);
  const seen = () => [
    part("page.said-who", who, under, under === looks.marker),
    part("page.said-label", white, middle[0], white === middle[0]),
    part("page.said-label", yellow, middle[1], yellow === middle[1]),
  ];
  const text = say(maySpeakSecrets() ? "guide.wrong-look" : "guide.wrong-look-secret");
  return {
    line: { text, pictures: ["icon-eye"], pose: "guide-oops" },
    next: ["done"],
    stage: [named, seen],
    buttons: [
      { key: "done", label: say("page.done"), icon: "icon-yes", kind: "go", onTap: closeSheet },
    ],
  };
}

/** What was said, above what was there. @param {string} key @param {Look} said @param {Look} found @param {boolean} right */
function part(key, said, found, right) {
  return h(
    "div.said",
    { role: "img", "aria-label": say(key, { said: said.phrase, thing: found.phrase }) },
    h("span.marked", null, picture(said.picture), crayon(right ? "circle" : "cross")),
    onBase(found),
  );
}
