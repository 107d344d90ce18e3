// The marks to draw on a notepad, which may be fewer than the server knows: a peek's own marks wait
// for the piece to be tipped up, and a circle waits for the guide to explain it.

/** @import { Desk, Lesson, Marks } from "../types.js" */
/** @import { Secret } from "./store.js" */
import { wantsHelp } from "./facts.js";
import { store } from "./store.js";

/** @param {Lesson} lesson */
const pictureOf = ({ row, id }) => `${row}/${id}`;

/** The rows that this peek brought down to one. A marker found by itself needs no more said. @param {Desk} desk @param {Secret} secret */
export function lessonsFrom(desk, { pieces, isNew, seat }) {
  const { looks } = store;
  const rows = pieces.flatMap((piece) => {
    const under = looks.under(piece, desk.sightings[piece]);
    const isLabel = under !== looks.blank && under !== looks.marker;
    return [looks.piece(piece).row, ...(isLabel ? [under.row] : [])];
  });
  const lessons = desk.lessons.filter(
    ({ why, row }) => (why === "last-one" || pieces.length > 1) && rows.includes(row),
  );
  return isNew && wantsHelp(seat) ? lessons : [];
}

/**
 * @param {Desk} desk
 * @param {number} [step] How far the player is through the peek on show: 0 before the piece is
 *   tipped, 1 after, and one more for each lesson.
 * @returns {Marks}
 */
export function shownMarks(desk, step = stepOnShow()) {
  const marks = { ...(desk.own_marks ?? desk.marks) };
  const worksItOut = !wantsHelp(desk.seat) || desk.slips.length > 0;
  for (const lesson of desk.lessons.filter(({ why }) => why === "last-one")) {
    if (!worksItOut) marks[pictureOf(lesson)] ??= "circle";
    else if (!desk.own_marks) delete marks[pictureOf(lesson)];
  }
  const { secret } = store;
  if (secret?.kind !== "peek" || !secret.isNew) return marks;
  for (const lesson of lessonsFrom(desk, secret).slice(Math.max(0, step - 1))) {
    if (marks[pictureOf(lesson)] === "circle") delete marks[pictureOf(lesson)];
  }
  if (step === 0 && !desk.own_marks) {
    for (const picture of secret.pieces.flatMap((piece) => markedBy(desk, piece)))
      delete marks[picture];
  }
  return marks;
}

function stepOnShow() {
  const { kind, step } = store.sheet ?? {};
  return kind === "accuse" ? Infinity : kind === "peek" ? (step ?? 0) : 0;
}

/** The pictures that one sighting marks. @param {Desk} desk @param {string} piece */
function markedBy(desk, piece) {
  const { looks } = store;
  const under = looks.under(piece, desk.sightings[piece]);
  const cleared = looks.rows.characters.filter(
    ({ id }) => under === looks.marker && !(id in desk.sightings),
  );
  return [looks.piece(piece), under, ...cleared].map(({ row, id }) => `${row}/${id}`);
}

/** Whether this is the suspect under whom the marker was found. @param {Desk} desk @param {string} picture */
export function isCaught({ lessons }, picture) {
  return lessons.some((lesson) => lesson.why === "marker" && pictureOf(lesson) === picture);
}
