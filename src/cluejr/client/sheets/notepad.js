// The notepad by itself, and what every sheet needs when a child marks it by hand.

/** @import { Button } from "../parts/buttons.js" */
/** @import { Sheet } from "../table/store.js" */
/** @import { Desk, Line } from "../types.js" */
/** @import { Face, Pad } from "./card.js" */
import { play } from "../lib/sound.js";
import { say } from "../lib/text.js";
import { lessonLine } from "../parts/lesson.js";
import { game, lookOfSeat, myMove, wantsHelp } from "../table/facts.js";
import { closeSheet, openSheet, toggleMark, undoMark } from "../table/intents.js";
import { isCaught, shownMarks } from "../table/marks.js";
import * as narrate from "../table/narration.js";
import { store } from "../table/store.js";

/** @param {Sheet} sheet @param {Desk} desk @returns {Face} */
export function notepad(sheet, desk) {
  const help = wantsHelp(sheet.seat);
  const slip = help ? slipAdvice(sheet, desk) : null;
  const sure = help ? invitation(sheet, desk) : null;
  const lesson = help ? desk.lessons.at(-1) : null;
  // The turn has come round while the notepad lay open.
  const called = myMove() === sheet.seat && game().steps !== sheet.openedAt;
  const call = called ? { text: say("guide.notepad-turn"), pictures: ["icon-yes"] } : null;
  /** @type {Line} */
  const plain = {
    text: say(desk.own_marks ? "guide.notepad-hand" : "guide.notepad"),
    pictures: [lookOfSeat(sheet.seat).picture, "icon-notepad"],
  };
  return {
    line: slip?.line ?? sure?.line ?? call ?? (lesson ? lessonLine(store.looks, lesson) : plain),
    next: slip?.next ?? sure?.next ?? [],
    out: "done",
    pad: padFor(desk),
    buttons: [
      ...tools(sheet, desk),
      { key: "done", label: say("page.close"), icon: "icon-yes", kind: "go", onTap: closeSheet },
    ],
  };
}

/** @param {Desk} desk @returns {Pad} */
export function padFor(desk) {
  /** @param {string} picture */
  const onTap = (picture) => {
    play("cross");
    toggleMark(picture);
  };
  return { marks: shownMarks(desk), onTap: desk.own_marks ? onTap : undefined };
}

/** Undo for a notepad marked by hand, and Accuse when that is allowed. @param {Sheet} sheet @param {Desk} desk */
export function tools({ seat, undo }, desk) {
  /** @type {Button[]} */
  const buttons = [];
  if (desk.own_marks) {
    const label = say("page.undo");
    buttons.push({
      key: "undo",
      label,
      icon: "icon-undo",
      kind: "round",
      disabled: !undo.length,
      onTap: undoMark,
    });
  }
  if (mayAccuse(seat)) {
    const onTap = () => openSheet("accuse", seat);
    buttons.push({ key: "accuse", label: say("page.accuse"), icon: "icon-accuse", onTap });
  }
  return buttons;
}

/** @param {number} seat */
const mayAccuse = (seat) => myMove() === seat && game().may_accuse;

/** Points out the first mark that is wrong or missing. @param {Sheet} sheet @param {Desk} desk */
export function slipAdvice({ checked }, desk) {
  const [first] = desk.slips;
  if (!first) return null;
  const look = store.looks.onNotepad(first.picture);
  const missed = isCaught(desk, first.picture) ? "circle" : checked ? "missed" : "cross";
  const key = `guide.mark-${first.slip === "wrong" ? "wrong" : missed}`;
  /** @type {Line} */
  const line = {
    text: say(key, { thing: look.phrase }),
    pictures: [first.slip === "wrong" ? "icon-undo" : "icon-pencil", look.picture],
    pose: first.slip === "wrong" || checked ? "guide-think" : "guide",
  };
  return { line, next: [first.picture] };
}

/** Once all three are known, and it is allowed. @param {Sheet} sheet @param {Desk} desk */
export function invitation({ seat }, { answer }) {
  return answer && mayAccuse(seat) ? { line: narrate.sure(answer), next: ["accuse"] } : null;
}
