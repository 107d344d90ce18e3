// Accusing: a warning if it would be a guess, then three pictures, then a confirmation.

/** @import { Sheet } from "../table/store.js" */
/** @import { Desk, Line } from "../types.js" */
/** @import { Face } from "./card.js" */
import { play } from "../lib/sound.js";
import { say } from "../lib/text.js";
import { slots } from "../parts/base.js";
import { ANSWER_ROWS } from "../pictures/looks.js";
import { wantsHelp } from "../table/facts.js";
import { playAction } from "../table/intents.js";
import { shownMarks } from "../table/marks.js";
import { penalty } from "../table/narration.js";
import { store, updateSheet } from "../table/store.js";
import { backButton } from "./curtain.js";

const PENALTY_PICTURES = { out: "icon-no", rest: "icon-moon", team: "icon-hourglass" };

/** @param {Sheet} sheet @param {Desk} desk @returns {Face} */
export function accuse(sheet, desk) {
  const { looks } = store;
  const { picks, seat, step } = sheet;
  // With the help turned down, nothing here tells a player whether they are sure.
  const answer = wantsHelp(seat) ? desk.answer : null;
  if (!answer && step === 0) return warning(sheet, desk);

  const keys = (/** @type {string[]} */ parts) =>
    ANSWER_ROWS.map((row, part) => `${row}/${parts[part]}`);
  const toPick = answer ? keys(answer).filter((key) => !keys(picks).includes(key)) : [];
  const whole = ANSWER_ROWS.every((_, part) => picks[part]);
  const marks = shownMarks(desk);
  const onTap = () => playAction(`accuse ${picks.join(" ")}`);
  const crossedOff = wantsHelp(seat)
    ? keys(picks).find((key) => marks[key] === "cross")
    : undefined;
  return {
    line: prompt(sheet, crossedOff),
    out: "back",
    next: toPick.length || !answer ? toPick : ["confirm"],
    stage: [
      picks,
      () =>
        slots(ANSWER_ROWS.map((row, part) => (picks[part] ? looks.get(row, picks[part]) : null))),
    ],
    pad: { rows: ANSWER_ROWS, marks, picked: keys(picks), onTap: pick },
    buttons: [
      backButton(),
      {
        key: "confirm",
        label: say("page.confirm"),
        icon: "icon-accuse",
        kind: crossedOff ? "" : "go",
        disabled: !whole,
        onTap,
      },
    ],
  };
}

/** @param {string} key */
function pick(key) {
  const { row, id } = store.looks.onNotepad(key);
  play("tap");
  updateSheet({
    picks: ANSWER_ROWS.map((it, part) => (it === row ? id : (store.sheet?.picks[part] ?? ""))),
  });
}

/** @param {Sheet} sheet @param {string} [crossedOff] A picked picture that cannot be right. @returns {Line} */
function prompt({ picks }, crossedOff) {
  const { looks } = store;
  if (crossedOff) {
    const { phrase, picture } = looks.onNotepad(crossedOff);
    const text = say("guide.pick-crossed", { thing: phrase });
    return { text, pictures: [picture, "icon-no"], pose: "guide-think" };
  }
  const row = ANSWER_ROWS.find((_, part) => !picks[part]);
  if (row === "white" || row === "yellow")
    return {
      text: say("guide.pick-label", { kind: looks.case[row].name }),
      pictures: ["icon-question"],
    };
  if (row) return { text: say("guide.pick-who"), pictures: ["somebody"] };
  return { text: say("guide.pick-done", { answer: looks.answerSentence(picks) }) };
}

/** @param {Sheet} sheet @param {Desk} desk @returns {Face} */
function warning({ seat }, desk) {
  const help = wantsHelp(seat);
  const cost = penalty(store.shown);
  const known = ANSWER_ROWS.map((row) => {
    const lesson = help && desk.lessons.find((it) => it.row === row);
    return lesson ? store.looks.get(row, lesson.id) : null;
  });
  const text = `${say(help ? "guide.not-sure" : "guide.be-sure")} ${say(`guide.risk-${cost}`)}`;
  return {
    line: {
      text,
      pictures: ["icon-accuse", PENALTY_PICTURES[cost]],
      pose: "guide-think",
    },
    next: [],
    out: "back",
    stage: [known, () => slots(known)],
    buttons: [
      {
        key: "guess",
        label: say(help ? "page.guess" : "page.accuse"),
        icon: "icon-accuse",
        onTap: () => updateSheet({ step: 1 }),
      },
      { ...backButton(), label: say("page.keep-looking"), icon: "icon-magnifier", kind: "go" },
    ],
  };
}
