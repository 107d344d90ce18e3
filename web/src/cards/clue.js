// The clue card: tipping a piece up, then what that teaches, one idea to a page.

/** @import { Button } from "../parts/buttons.old.js" */
/** @import { Card, Secret } from "../table/store.js" */
/** @import { Desk, Line, StandingLook } from "../types.js" */
/** @import { Face } from "./dialog.js" */
/** @import { Page } from "./idea.js" */
import { h } from "../lib/dom.js";
import { say, utter } from "../lib/text.ts";
import { slots } from "../parts/base.old.js";
import { lessonLine } from "../parts/lesson.ts";
import { picture } from "../pictures/art.js";
import { colourUnder } from "../pictures/bases.ts";
import { play } from "../speech/sound.ts";
import { isAsked, missLine } from "../table/asking.js";
import { game, myMove, wantsHelp } from "../table/facts.js";
import { closeCard, openCard, playAction } from "../table/intents.js";
import { teaching } from "../table/moment.js";
import { lastChance } from "../table/narration.js";
import { store, updateCard } from "../table/store.js";
import { ideaParts, slipLine, slipPage } from "./idea.js";
import { undoButton } from "./marking.js";
import { accuseButton, invitation } from "./notepad.js";
import { toMark, whichIsLeft } from "./questions.js";

/** How long a page stays before the next comes by itself. A head start goes quickly. */
const PAGE_MS = { one: 2400, several: 1400 };

/** @param {Card} card @param {Desk} desk @returns {Face} */
export function clue(card, desk) {
  const { seat, checked } = card;
  const { looks } = /** @type {Secret} */ (store.secret);
  if (card.page === 0) return unlifted(looks[0].piece);

  const help = wantsHelp(seat);
  const pages = looks.flatMap((look) => pagesOf(look, desk, looks.length > 1));
  const sure = help ? invitation(card, desk) : null;
  const lastTurn = !sure && game().last_chance && myMove() === seat;
  const count = pages.length + (sure || lastTurn ? 1 : 0);
  const number = Math.min(card.page, count);
  const page = pages.at(number - 1);
  const toCome = pages.slice(number).flatMap((it) => (it.kind === "last-one" ? [] : it.picture));
  const slip = desk.notepad.slips.find((it) => it.slip === "wrong" || !toCome.includes(it.picture));
  const pointed = help || checked ? slip : undefined;
  const last = number === count;
  const turn = () => turnTo(number + 1, pages[number]?.kind === "label" ? "lift" : "found");
  const onTap = () => {
    if (slip && !checked) updateCard({ checked: true });
    else if (last) finish(seat);
    else turn();
  };
  const key = last ? "done" : "next";
  /** @type {Button[]} */
  const buttons = [
    {
      key: "notepad",
      label: say("page.notepad"),
      icon: "icon-notepad",
      kind: "round",
      onTap: () => openCard("notepad", seat),
    },
    ...undoButton(desk),
    ...(last ? accuseButton(seat) : []),
    { key, label: say(`page.${key}`), icon: "icon-next", kind: "go", onTap },
  ];
  /** @type {Face["dots"]} */
  const dots = [number, count];
  if (pointed) {
    const { pictures, ...line } = slipLine(pointed, desk, checked);
    const here = page?.picture === pointed.picture && pointed.slip === "missed";
    const parts = ideaParts(here ? page : slipPage(pointed, desk), desk);
    const question = toMark(desk, pointed.picture);
    return {
      line: missLine(question) ?? line,
      next: [pointed.picture],
      question,
      ...parts,
      dots,
      buttons,
    };
  }
  if (!page) return { ...invite(desk, sure?.line), dots, buttons };
  const asking = page.kind === "last-one" && page.picture && whichIsLeft(desk, page.picture);
  if (asking) return { ...asking, dots, buttons: buttons.slice(0, 1) };
  const ms = looks[0].kind === "head-start" ? PAGE_MS.several : PAGE_MS.one;
  const after = last || slip ? undefined : { ms, turn };
  const line = lineFor(page, desk, help);
  return { line, next: after ? [] : [key], ...ideaParts(page, desk), dots, after, buttons };
}

/**
 * The last page, for a player who is sure or whose team has no more turns.
 * @param {Desk} desk @param {Line} [sure] @returns {Omit<Face, "buttons">}
 */
function invite({ seat, answer }, sure) {
  const shown = sure && answer && !isAsked(seat, "accuse");
  const parts = shown ? store.looks.answer(answer) : [null, null, null];
  return {
    line: sure ? { ...sure, pictures: [] } : lastChance(),
    next: [sure ? "accuse" : "done"],
    stage: [parts, () => h("div.solved", null, slots(parts))],
  };
}

/** @param {StandingLook} look @param {Desk} desk @param {boolean} brief @returns {Page[]} */
function pagesOf({ piece, again }, desk, brief) {
  if (again || !Object.hasOwn(desk.clues, piece)) {
    const under = store.looks.under(piece, desk.sightings[piece]);
    const isLabel = store.looks.rows[under.row].includes(under);
    return [{ kind: "plain", piece, picture: isLabel ? `${under.row}/${under.id}` : null }];
  }
  const ideas = desk.clues[piece];
  // Among several pieces, a pawn that hid a label gets no second page just to say that it is clear.
  const aside = brief && !desk.own_marks && ideas.length > 1 && ideas.at(-1)?.kind === "innocent";
  return ideas.slice(0, aside ? -1 : undefined).map((idea) => ({ ...idea, piece }));
}

/** @param {string} id @returns {Face} */
function unlifted(id) {
  const piece = store.looks.piece(id);
  const colour = colourUnder(piece);
  const props = { key: "tip", "aria-label": say("page.lift", { piece: piece.phrase }) };
  const draw = () =>
    h(
      "button.unlifted",
      { ...props, onclick: () => turnTo(1, "lift") },
      h(`span.on-base.${colour}`),
      picture(piece.picture, "figure"),
      picture(`hidden:${colour}`, "badge"),
    );
  const line = utter(teaching("tip"), { piece });
  return { line, next: ["tip"], stage: [id, draw], buttons: [] };
}

/** @param {Page} page @param {Desk} desk @param {boolean} help @returns {Line} */
function lineFor({ kind, piece: id, picture: key }, desk, help) {
  const { looks } = store;
  const piece = looks.piece(id ?? "");
  const under = looks.under(piece.id, desk.sightings[piece.id]);
  const gaps = { piece, pawn: piece, thing: under, marker: looks.marker };
  /** @param {string} name @param {Line["pose"]} [pose] @returns {Line} */
  const line = (name, pose) => ({ ...utter(teaching(name), gaps), pose });
  const lesson = desk.lessons.find(({ row, id }) => `${row}/${id}` === key);
  if (lesson && (kind === "last-one" || kind === "culprit"))
    return { ...lessonLine(looks, lesson), pictures: [] };
  if (kind === "innocent")
    return line(under === looks.blank ? "found-blank-characters" : "innocent");
  if (kind === "nothing") return line("found-blank-furniture", "guide-think");
  if (kind === "marker") return line("found-plainly", "guide-cheer");
  if (kind === "plain" && store.secret?.looks.some((look) => look.again && look.piece === id))
    return line(under === looks.blank ? "found-again-blank" : "found-again", "guide-think");
  if (under === looks.blank) return line("found-blank-furniture");
  return line(help && kind === "label" ? "found" : "found-plainly");
}

/** @param {number} seat */
function finish(seat) {
  if (myMove() === seat && game().phase === "end") playAction("end");
  else closeCard();
}

/** @param {number} page @param {"lift" | "found"} tune */
function turnTo(page, tune) {
  play(tune);
  updateCard({ page });
}
