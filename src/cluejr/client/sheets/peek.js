// Tipping a piece up, seeing what is under it, and learning what that means.

/** @import { Secret, Sheet } from "../table/store.js" */
/** @import { Desk, Line } from "../types.js" */
/** @import { Face } from "./card.js" */
import { h } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { say } from "../lib/text.js";
import { onBase, sighting } from "../parts/base.js";
import { lessonLine } from "../parts/lesson.js";
import { picture } from "../pictures/art.js";
import { colourUnder } from "../pictures/bases.js";
import { game, myMove, wantsHelp } from "../table/facts.js";
import { closeSheet, playAction } from "../table/intents.js";
import { lessonsFrom, shownMarks } from "../table/marks.js";
import { teaching } from "../table/moment.js";
import { store, updateSheet } from "../table/store.js";
import { invitation, padFor, slipAdvice, tools } from "./notepad.js";

/** @param {Sheet} sheet @param {Desk} desk @returns {Face} */
export function peek(sheet, desk) {
  const { seat, step, checked } = sheet;
  const secret = /** @type {Secret} */ (store.secret);
  const piece = store.looks.piece(secret.pieces[0]);
  const pad = { ...padFor(desk), before: shownMarks(desk, 0) };
  /** @type {Face["stage"]} */
  const stage = [[secret.pieces, step > 0], () => lifting(secret, desk, step > 0)];
  if (step === 0) {
    const line = { text: say(teaching("tip"), { piece: piece.phrase }), pictures: [piece.picture] };
    return { line, next: ["tip"], stage, pad: { marks: pad.marks }, buttons: [] };
  }

  const help = wantsHelp(seat);
  const lessons = lessonsFrom(desk, secret);
  const sure = help ? invitation(sheet, desk) : null;
  /** What was seen, then a line for each lesson, then the invitation to accuse. */
  const lines = [
    found(secret, desk),
    ...lessons.map((it) => lessonLine(store.looks, it)),
    ...(sure ? [sure.line] : []),
  ];
  const slip = help || checked ? slipAdvice(sheet, desk) : null;
  const last = step >= lines.length;
  const onTap = () => {
    if (desk.slips.length && !checked) updateSheet({ checked: true });
    else if (last) finish(seat);
    else turnTo(step + 1, "found");
  };
  return {
    line: slip?.line ?? lines[Math.min(step, lines.length) - 1],
    next: slip?.next ?? (last && sure ? sure.next : ["done"]),
    stage,
    pad,
    buttons: [
      ...tools(sheet, desk),
      {
        key: "done",
        label: say(last ? "page.done" : "page.next"),
        icon: last ? "icon-yes" : "icon-next",
        kind: "go",
        onTap,
      },
    ],
  };
}

/** @param {number} seat */
function finish(seat) {
  if (myMove() === seat && game().phase === "end") playAction("end");
  else closeSheet();
}

/** @param {number} step @param {"lift" | "found"} tune */
function turnTo(step, tune) {
  play(tune);
  updateSheet({ step });
}

/** @param {Secret} secret @param {Desk} desk @param {boolean} tipped */
function lifting({ pieces }, desk, tipped) {
  const { looks } = store;
  const under = (/** @type {string} */ piece) => looks.under(piece, desk.sightings[piece]);
  if (pieces.length > 1) {
    return h(
      "div.several",
      null,
      pieces.map((piece) => sighting(looks.piece(piece), under(piece))),
    );
  }
  const piece = looks.piece(pieces[0]);
  const colour = colourUnder(piece);
  const figure = picture(piece.picture, "figure");
  if (tipped) return h("div.lifting.tipped", null, onBase(under(piece.id), colour), figure);
  const props = { key: "tip", "aria-label": say("page.lift", { piece: piece.phrase }) };
  return h(
    "button.lifting",
    { ...props, onclick: () => turnTo(1, "lift") },
    h(`span.on-base.${colour}`),
    figure,
  );
}

/** @param {Secret} secret @param {Desk} desk @returns {Line} */
function found({ pieces, isNew, seat }, desk) {
  const { looks } = store;
  if (pieces.length > 1) return { text: say("guide.found-several"), pictures: ["icon-rocket"] };
  const piece = looks.piece(pieces[0]);
  const under = looks.under(piece.id, desk.sightings[piece.id]);
  const gaps = { piece: piece.phrase, thing: under.phrase };
  /** @param {string} name @param {string[]} pictures @returns {Line} */
  const line = (name, pictures) => ({ text: say(teaching(name), gaps), pictures });
  if (!wantsHelp(seat)) return line("found-plainly", [under.picture]);
  if (under === looks.marker)
    return { ...line("found-marker", [under.picture, piece.picture]), pose: "guide-cheer" };
  if (!isNew)
    return {
      ...line(under === looks.blank ? "found-again-blank" : "found-again", [under.picture]),
      pose: "guide-think",
    };
  if (under === looks.blank) return line(`found-blank-${piece.row}`, [under.picture]);
  return line("found", [under.picture, "icon-no"]);
}
