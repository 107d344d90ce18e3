// What a wrong accuser alone may see: under the pawn that they named, and the two middle bases.

/** @import { Card } from "../table/store.js" */
/** @import { Look } from "../pictures/looks.ts" */
import { h } from "../lib/dom.js";
import { say, utter } from "../lib/text.ts";
import { onBase } from "../parts/base.old.js";
import { crayon } from "../parts/notepad.old.js";
import { picture } from "../pictures/art.js";
import { ANSWER_ROWS } from "../pictures/looks.ts";
import { closeCard } from "../table/intents.js";
import { store } from "../table/store.js";

/** @param {Card} _card @param {import("../types.js").Desk} desk @returns {import("./dialog.js").Face} */
export function wrong(_card, desk) {
  const { looks, shown } = store;
  const parts = desk.accusation ?? [];
  const seen = () =>
    parts.map(({ said, found, right }, index) => {
      const named = looks.get(ANSWER_ROWS[index], said);
      const under = looks.under(said, found);
      return index
        ? part("page.said-label", named, looks.get(named.row, found), right, "circle")
        : part("page.said-who", named, under, right, looks.rows.white.includes(under) && "cross");
    });
  const speech = utter(shown.may_speak_secrets ? "guide.wrong-look" : "guide.wrong-look-secret");
  return {
    line: { ...speech, pictures: ["icon-eye"], pose: "guide-oops" },
    next: ["done"],
    stage: [parts, seen],
    buttons: [
      { key: "done", label: say("page.done"), icon: "icon-next", kind: "go", onTap: closeCard },
    ],
  };
}

/**
 * What was said, above what was there.
 * @param {string} key @param {Look} said @param {Look} found @param {boolean} right
 * @param {"cross" | "circle" | false} mark What `found` says of the answer.
 */
function part(key, said, found, right, mark) {
  return h(
    "div.said",
    { role: "img", "aria-label": say(key, { said: said.phrase, thing: found.phrase }) },
    h("span.marked", null, picture(said.picture), crayon(right ? "circle" : "cross")),
    picture("icon-down"),
    h("span.seen", null, onBase(found), mark && crayon(mark)),
  );
}
