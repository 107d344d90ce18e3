// One idea on a card: one large picture, and under it the line-up of that picture's own row.

/** @import { Look } from "../pictures/looks.ts" */
/** @import { Desk, Idea, Line, Marks, Slip } from "../types.js" */
/** @import { Face } from "./dialog.js" */
import { h } from "../lib/dom.js";
import { utter } from "../lib/text.ts";
import { onBase } from "../parts/base.old.js";
import { crayon } from "../parts/notepad.old.js";
import { inMood, picture } from "../pictures/art.js";
import { colourUnder } from "../pictures/bases.ts";
import { store } from "../table/store.js";
import { markOnTap } from "./marking.js";

/**
 * An idea, and the piece that gave it. `plain` only shows what is under the piece, and `doubt` a
 * picture that has been marked by mistake.
 * @typedef {object} Page
 * @property {Idea["kind"] | "plain" | "doubt"} kind
 * @property {string | null} piece
 * @property {string | null} picture
 * @property {string[]} [left] Without it, the line-up is as the notepad has it.
 */

const ANSWERS = ["culprit", "last-one"];

/** @param {Page} page @param {Desk} desk @returns {Pick<Face, "stage" | "mark" | "pad">} */
export function ideaParts(page, desk) {
  /** @type {Face["stage"]} */
  const stage = [[page.kind, page.piece, page.picture], () => hero(page, desk)];
  if (!page.picture) return { stage };
  const byHand = desk.own_marks && page.kind !== "last-one";
  const marks = byHand ? (desk.own_marks ?? {}) : marksAfter(page, desk);
  const rows = [store.looks.onNotepad(page.picture).row];
  const onTap = byHand ? markOnTap(desk, page.picture) : undefined;
  const pad = { rows, lineUp: page.picture, marks, onTap };
  // A large cross would say "not the answer", just when the words say that it may be.
  return { stage, mark: page.kind === "doubt" ? "" : (marks[page.picture] ?? "to-do"), pad };
}

/** The page on which a slip can be put right. @param {Slip} slip @param {Desk} desk @returns {Page} */
export function slipPage({ picture, slip, piece }, desk) {
  if (slip === "wrong") return { kind: "doubt", piece: null, picture };
  const person = picture.startsWith("characters/") ? "innocent" : "label";
  return { kind: desk.notepad.caught === picture ? "culprit" : person, piece, picture };
}

/** @param {Slip} slip @param {Desk} desk @param {boolean} late @returns {Line} */
export function slipLine({ picture, slip }, desk, late) {
  const missed = desk.notepad.caught === picture ? "circle" : late ? "missed" : "cross";
  const look = store.looks.onNotepad(picture);
  return {
    ...utter(`guide.mark-${slip === "wrong" ? "wrong" : missed}`, { thing: look }),
    pictures: [slip === "wrong" ? "icon-undo" : "icon-pencil", look.picture],
    pose: slip === "wrong" || late ? "guide-think" : "guide",
  };
}

/** @param {Page} page @param {Desk} desk @returns {Marks} */
function marksAfter({ kind, picture, left }, desk) {
  if (!left || !picture) return desk.notepad.marks;
  const { row } = store.looks.onNotepad(picture);
  const gone = store.looks.rows[row].filter(({ id }) => !left.includes(id));
  const marks = Object.fromEntries(gone.map(({ id }) => [`${row}/${id}`, "cross"]));
  return /** @type {Marks} */ (ANSWERS.includes(kind) ? { ...marks, [picture]: "circle" } : marks);
}

/** @param {Page} page @param {Desk} desk */
function hero({ kind, piece: id, picture: key }, desk) {
  const { looks } = store;
  const piece = id ? looks.piece(id) : null;
  const under = piece && looks.under(piece.id, desk.sightings[piece.id]);
  const shown = under === looks.blank ? { ...looks.blank, picture: "icon-cobweb" } : under;
  const found = piece && shown && onBase(shown, colourUnder(piece));
  /** @param {Element | null} large @param {Element | false | null} aside @param {string} how */
  const layOut = (large, aside, how) =>
    h(
      `div.idea.${how}`,
      {
        "data-idea": kind,
        "data-under": id,
        style: { "--from": key ? offset(looks.onNotepad(key)) : 0 },
      },
      aside && h("div.aside", null, aside),
      h(
        "div.hero",
        null,
        large,
        crayon("cross", true),
        crayon("circle", true),
        picture("icon-pencil", "to-do"),
      ),
    );
  const look = key ? looks.onNotepad(key) : null;
  const mood = kind === "innocent" ? "relieved" : ANSWERS.includes(kind) && "sheepish";
  const about = look && onBase(mood ? { ...look, picture: inMood(look, mood) } : look);
  if (kind === "last-one") return layOut(about, null, "forward");
  if (kind === "culprit") return layOut(about, found, "forward");
  if (kind === "innocent") return layOut(about, null, "forward");
  if (kind === "doubt") return layOut(about, picture("icon-question"), "");
  if (!piece) return layOut(about, null, "");
  return layOut(found, picture(inMood(piece, "surprised")), "tipped");
}

/** How far along its line-up a picture stands, from -0.5 to 0.5. @param {Look} look */
function offset(look) {
  const row = store.looks.rows[look.row];
  return (row.indexOf(look) + 0.5) / row.length - 0.5;
}
