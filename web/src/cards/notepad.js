// The whole notepad, and the invitation to accuse that other cards make too.

/** @import { Button } from "../parts/buttons.old.js" */
/** @import { Card } from "../table/store.js" */
/** @import { Desk, Line } from "../types.js" */
/** @import { Face } from "./dialog.js" */
import { say, utter } from "../lib/text.ts";
import { lessonLine } from "../parts/lesson.ts";
import { isAsked } from "../table/asking.js";
import { game, lookOfSeat, myMove, wantsHelp } from "../table/facts.js";
import { closeCard, openCard } from "../table/intents.js";
import * as narrate from "../table/narration.js";
import { store } from "../table/store.js";
import { slipLine } from "./idea.js";
import { markOnTap, undoButton } from "./marking.js";

/** @param {Card} card @param {Desk} desk @returns {Face} */
export function notepad(card, desk) {
  const { marks, slips, hiding } = desk.notepad;
  const help = wantsHelp(card.seat);
  const slip = slips.find((it) => help || it.slip === "wrong");
  const sure = help ? invitation(card, desk) : null;
  const advice = slip ? { line: slipLine(slip, desk, false), next: [slip.picture] } : sure;
  return {
    line: advice?.line ?? remark(card, desk, help),
    next: advice?.next ?? [],
    out: "done",
    pad: { marks, hiding, onTap: desk.own_marks ? markOnTap(desk) : undefined },
    buttons: [
      ...undoButton(desk),
      ...accuseButton(card.seat),
      { key: "done", label: say("page.back"), icon: "icon-back", kind: "go", onTap: closeCard },
    ],
  };
}

/** @param {Card} card @param {Desk} desk @param {boolean} help @returns {Line} */
function remark({ seat, openedAt }, desk, help) {
  // The turn has come round while the notepad lay open.
  if (myMove() === seat && game().steps !== openedAt)
    return { ...utter("guide.notepad-turn"), pictures: ["icon-back", "die:3"] };
  const lesson = help && !isAsked(seat, "last-one") && desk.lessons.at(-1);
  if (lesson) return lessonLine(store.looks, lesson);
  return {
    ...utter(desk.own_marks ? "guide.notepad-hand" : "guide.notepad"),
    pictures: [lookOfSeat(seat).picture, "icon-notepad"],
  };
}

/** @param {number} seat */
const mayAccuse = (seat) => myMove() === seat && game().may_accuse;

/** @param {number} seat @returns {Button[]} */
export function accuseButton(seat) {
  const onTap = () => openCard("accuse", seat);
  return mayAccuse(seat)
    ? [{ key: "accuse", label: say("page.accuse"), icon: "icon-accuse", onTap }]
    : [];
}

/** Once all three are known, and it is allowed. @param {Card} card @param {Desk} desk */
export function invitation({ seat }, { answer }) {
  return answer && mayAccuse(seat) ? { line: narrate.sure(seat, answer), next: ["accuse"] } : null;
}
