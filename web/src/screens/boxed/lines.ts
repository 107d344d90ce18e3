// What the guide says about a boxed game. It only puts the server's findings into words.

import { language, say } from "../../lib/text.ts";
import type { Caption } from "../../parts/guide.tsx";
import { lessonLine } from "../../parts/lesson.ts";
import { colourUnder } from "../../pictures/bases.ts";
import type { Item, Looks } from "../../pictures/looks.ts";
import type { Sightings } from "./entries.ts";
import type { Refused, Sheet } from "./sheet.ts";

/** When nothing has just happened. */
export function restingLine(looks: Looks, { answer }: Sheet): Caption {
  if (!answer) return { text: say("boxed.tap-piece"), pictures: ["icon-tap"] };
  return {
    text: say("boxed.sure", { answer: looks.answerSentence(answer) }),
    pictures: looks.answer(answer).map(({ picture }) => picture),
    pose: "guide-cheer",
  };
}

/** @param noted What is already written there. */
export function askingLine(piece: Item, noted?: Item): Caption {
  const gaps = { piece, thing: noted ?? "" };
  return { text: say(noted ? "boxed.tap-other" : "boxed.tap-seen", gaps), pose: "guide-think" };
}

/** What a change to the sheet means, if there is one. */
export function changeLine(looks: Looks, was: Sheet, now: Sheet): Caption | null {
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

/** Why a label on the notepad is marked as it is. */
export function reasonLine(looks: Looks, sheet: Sheet, label: Item): Caption {
  const lesson = sheet.lessons.find(({ row, id }) => row === label.row && id === label.id);
  if (lesson) return lessonLine(looks, lesson);
  const [piece] = holders(looks, sheet.sightings, label.row, label.id);
  if (piece) return sightingLine(looks, piece, label);
  return { text: say("boxed.still-open", { thing: label }), pictures: [label.picture] };
}

/** Why an entry is impossible, and the pieces whose earlier entries it clashes with. */
export function refusalLine(
  looks: Looks,
  { entry, why, before }: Refused,
): Caption & { doubted: string[] } {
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

function sightingLine(looks: Looks, piece: Item, thing: Item): Caption {
  const key =
    thing === looks.marker
      ? "guide.found-marker"
      : thing === looks.blank
        ? `guide.found-blank-${piece.row}`
        : `boxed.found-${piece.row}`;
  const text = say(key, { piece, pawn: piece, thing, marker: thing });
  return { text, pictures: [piece.picture, thing.picture] };
}

/** The pieces noted as hiding a label. */
const holders = (looks: Looks, sightings: Sightings, colour: string, id: string) =>
  looks.pieces.filter((piece) => colourUnder(piece) === colour && sightings[piece.id] === id);
