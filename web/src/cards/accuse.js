// Accusing: a warning if it would be a guess, then three pictures, then a confirmation.

import { inTurn, say, utter } from "../lib/text.ts";
import { slots } from "../parts/base.old.js";
import { ANSWER_ROWS } from "../pictures/looks.ts";
/** @import { Card } from "../table/store.js" */
/** @import { Desk, Line, Slip } from "../types.js" */
/** @import { Face } from "./dialog.js" */
import { play } from "../speech/sound.ts";
import { attempt, isAsked, isOpen, missedKey, missLine } from "../table/asking.js";
import { game, lookOfSeat, wantsHelp } from "../table/facts.js";
import { pick, playAction } from "../table/intents.js";
import { memory } from "../table/memory.js";
import { PENALTY_PICTURES } from "../table/narration.js";
import { store, updateCard } from "../table/store.js";
import { backButton } from "./curtain.js";
import { ideaParts, slipLine, slipPage } from "./idea.js";
import { about, reason } from "./questions.js";

/** @param {Card} card @param {Desk} desk @returns {Face} */
export function accuse(card, desk) {
  const { looks } = store;
  const { seat, page, checked } = card;
  const picks = memory().picks[seat] ?? [];
  const slip = desk.notepad.slips.find((it) => it.slip === "wrong");
  if (slip && !checked) return doubt(slip, desk);
  // With the help turned down, nothing here tells a player whether they are sure.
  const answer = wantsHelp(seat) ? desk.answer : null;
  if (!answer && page === 0 && !game().last_chance) return warning(card, desk);

  const keys = (/** @type {string[]} */ parts) =>
    ANSWER_ROWS.map((row, part) => `${row}/${parts[part]}`);
  const toPick = answer ? keys(answer).filter((key) => !keys(picks).includes(key)) : [];
  const whole = ANSWER_ROWS.every((_, part) => picks[part]);
  const marks = isAsked(seat, "accuse") ? crossesOnly(desk) : desk.notepad.marks;
  const onTap = () => playAction(`accuse ${picks.join(" ")}`);
  const crossedOff = wantsHelp(seat)
    ? keys(picks).find((key) => marks[key] === "cross")
    : undefined;
  const question = toPick.length ? about(desk, "accuse", toPick[0]) : undefined;
  /** @param {string} key A try at the question of its own row. */
  const tryOne = (key) => {
    const right = toPick.find((it) => it.split("/")[0] === key.split("/")[0]);
    if (attempt(right ? about(desk, "accuse", right) : undefined, key)) choose(seat, key);
  };
  const missed = toPick.map((key) => about(desk, "accuse", key)).find(missedKey);
  const told = toPick.filter((key) => !isOpen(about(desk, "accuse", key)));
  return {
    line: missLine(missed) ?? prompt(picks, crossedOff),
    out: "back",
    question: told.length ? undefined : question,
    next: toPick.length || !answer ? told : ["confirm"],
    stage: reason(desk, missedKey(missed)) ?? [
      picks,
      () =>
        slots(ANSWER_ROWS.map((row, part) => (picks[part] ? looks.get(row, picks[part]) : null))),
    ],
    pad: { marks, picked: keys(picks), oneToARow: true, onTap: tryOne },
    buttons: [
      backButton(),
      {
        key: "confirm",
        label: say("page.confirm"),
        icon: "icon-accuse",
        kind: crossedOff ? "" : "go",
        // Finishing is no guess: it ends with the right answer.
        disabled: !whole || (!!game().finishing && toPick.length > 0),
        onTap,
      },
    ],
  };
}

/** She has to find again which ones are left. Nobody is crossed off for the one who was caught. @param {Desk} desk */
function crossesOnly({ notepad: { marks, caught } }) {
  return Object.fromEntries(
    Object.entries(marks).filter(([key, mark]) => mark === "cross" || key === caught),
  );
}

/** @param {number} seat @param {string} key */
function choose(seat, key) {
  const { row, id } = store.looks.onNotepad(key);
  const picks = memory().picks[seat] ?? [];
  play("tap");
  pick(
    seat,
    ANSWER_ROWS.map((it, part) => (it === row ? id : (picks[part] ?? ""))),
  );
}

/** A wrong mark would mislead the accusation, so it comes first. @param {Slip} slip @param {Desk} desk @returns {Face} */
function doubt(slip, desk) {
  const { pictures, ...line } = slipLine(slip, desk, true);
  const onTap = () => updateCard({ checked: true });
  return {
    line,
    next: [slip.picture],
    ...ideaParts(slipPage(slip, desk), desk),
    buttons: [backButton(), { key: "next", label: say("page.next"), icon: "icon-next", onTap }],
  };
}

/** @param {string[]} picks @param {string} [crossedOff] A picked picture that cannot be right. @returns {Line} */
function prompt(picks, crossedOff) {
  const { looks } = store;
  if (crossedOff) {
    const thing = looks.onNotepad(crossedOff);
    const speech = utter("guide.pick-crossed", { thing });
    return { ...speech, pictures: [thing.picture, "icon-no"], pose: "guide-think" };
  }
  const row = ANSWER_ROWS.find((_, part) => !picks[part]);
  if (row === "white" || row === "yellow")
    return {
      ...utter("guide.pick-label", { kind: looks.kind(row) }),
      pictures: [`hidden:${row}`],
    };
  if (row) return { ...utter("guide.pick-who"), pictures: ["somebody"] };
  return { ...utter("guide.pick-done", { answer: looks.answerSpeech(picks) }) };
}

/** @param {Card} card @param {Desk} desk @returns {Face} */
function warning({ seat }, desk) {
  const help = wantsHelp(seat);
  const cost = game().penalty;
  const known = ANSWER_ROWS.map((row) => {
    const lesson = help && desk.lessons.find((it) => it.row === row);
    return lesson ? store.looks.get(row, lesson.id) : null;
  });
  const unsure = utter(help ? "guide.not-sure" : "guide.be-sure");
  return {
    line: {
      ...inTurn(unsure, utter(`guide.risk-${cost}`)),
      pictures: [lookOfSeat(seat).picture, PENALTY_PICTURES[cost]],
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
        onTap: () => updateCard({ page: 1 }),
      },
      { ...backButton(), label: say("page.keep-looking"), icon: "icon-magnifier", kind: "go" },
    ],
  };
}
