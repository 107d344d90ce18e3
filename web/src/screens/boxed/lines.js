// What the guide says about a boxed game. It only puts the server's findings into words.

/** @import { Look, Looks } from "../../pictures/looks.ts" */
/** @import { Caption } from "../../types.js" */
/** @import { Refused, Sheet, Sightings } from "./jottings.js" */
import { language, say } from "../../lib/text.ts";
import { lessonLine } from "../../parts/lesson.ts";
import { colourUnder } from "../../pictures/bases.ts";

/** When nothing has just happened. @param {Looks} looks @param {Sheet} sheet @returns {Caption} */
export function restingLine(looks, { answer }) {
  if (!answer) return { text: say("boxed.tap-piece"), pictures: ["icon-tap"] };
  return {
    text: say("boxed.sure", { answer: looks.answerSentence(answer) }),
    pictures: looks.answer(answer).map(({ picture }) => picture),
    pose: "guide-cheer",
  };
}

/** @param {Look} piece @param {Look} [noted] What is already written there. @returns {Caption} */
export function askingLine(piece, noted) {
  const gaps = { piece, thing: noted ?? "" };
  return { text: say(noted ? "boxed.tap-other" : "boxed.tap-seen", gaps), pose: "guide-think" };
}

/**
 * What a change to the sheet means, if there is one.
 * @param {Looks} looks @param {Sheet} was @param {Sheet} now @returns {Caption | null}
 */
export function changeLine(looks, was, now) {
  const changed = looks.pieces.filter(({ id }) => was.sightings[id] !== now.sightings[id]);
  if (changed.length !== 1) return changed.length ? restingLine(looks, now) : null;
  const [piece] = changed;
  if (!Object.hasOwn(now.sightings, piece.id)) {
    const text = say("boxed.rubbed-out", { piece });
    return { text, pictures: ["icon-undo", piece.picture] };
  }
  const learnt = now.lessons
    .filter(({ row, id }) => was.marks[`${row}/${id}`] !== "circle")
    .map((lesson) => lessonLine(looks, lesson));
  const text = learnt.map((line) => line.text).join(" ");
  if (now.answer && learnt.length) {
    return { ...restingLine(looks, now), text: say("boxed.now-sure", { lesson: text }) };
  }
  if (learnt.length) return { ...learnt[0], text };
  return sightingLine(looks, piece, looks.under(piece.id, now.sightings[piece.id]));
}

/** Why a label on the notepad is marked as it is. @param {Looks} looks @param {Sheet} sheet @param {Look} label @returns {Caption} */
export function reasonLine(looks, sheet, label) {
  const lesson = sheet.lessons.find(({ row, id }) => row === label.row && id === label.id);
  if (lesson) return lessonLine(looks, lesson);
  const [piece] = holders(looks, sheet.sightings, label.row, label.id);
  if (piece) return sightingLine(looks, piece, label);
  return { text: say("boxed.still-open", { thing: label }), pictures: [label.picture] };
}

/**
 * Why an entry is impossible, and the pieces whose earlier entries it clashes with.
 * @param {Looks} looks @param {Refused} refused @returns {Caption & {doubted: string[]}}
 */
export function refusalLine(looks, { entry, why, before }) {
  const [piece, thing] = [looks.piece(entry[0]), looks.under(entry[0], entry[1] ?? "")];
  const colour = colourUnder(piece);
  const rivals = why === "none-left" ? looks.rows[colour] : [thing];
  const doubted = rivals
    .flatMap(({ id }) => holders(looks, before, colour, id))
    .filter((other) => other !== piece);
  // Any other reason means that the case has been changed since the entry was made.
  const known = doubted.length && ["seen-twice", "too-many-blanks", "none-left"].includes(why);
  const text = say(`boxed.${known ? why : "not-in-case"}`, {
    piece,
    thing,
    things: looks.kinds(colour),
    others: new Intl.ListFormat(language.code).format(doubted.map(({ phrase }) => phrase)),
    colour: say(`word.${colour}`),
    count: doubted.length,
  });
  return { text, pose: "guide-oops", doubted: known ? doubted.map(({ id }) => id) : [] };
}

/** @param {Looks} looks @param {Look} piece @param {Look} thing @returns {Caption} */
function sightingLine(looks, piece, thing) {
  const key =
    thing === looks.marker
      ? "guide.found-marker"
      : thing === looks.blank
        ? `guide.found-blank-${piece.row}`
        : `boxed.found-${piece.row}`;
  const text = say(key, { piece, pawn: piece, thing, marker: thing });
  return { text, pictures: [piece.picture, thing.picture] };
}

/** The pieces noted as hiding a label. @param {Looks} looks @param {Sightings} sightings @param {string} colour @param {string} id */
const holders = (looks, sightings, colour, id) =>
  looks.pieces.filter((piece) => colourUnder(piece) === colour && sightings[piece.id] === id);
