// What the mouse asks on a card: what to cross off, which one is left, and each part of the answer.

import { inTurn, utter } from "../lib/text.ts";
import { OnBase, Sighting, UnknownPart } from "../parts/base.tsx";
import type { Line } from "../parts/guide.tsx";
import { Crayon } from "../parts/notepad.tsx";
import type { Marks } from "../pictures/case.ts";
import { ask, attempt, missLine, type Question } from "../screens/play/asking.ts";
import { play } from "../speech/sound.ts";
import { helpWith, isAsked, missedKey } from "../table/facts.ts";
import type { CardView, Content } from "./content.ts";

/** The parts of a question that she answers by tapping `picture`, among those of its row. */
function pick({ looks, card, desk }: CardView, name: string, picture: string, marks?: Marks) {
  const keys = looks.rows[looks.onNotepad(picture).row].map(({ row, id }) => `${row}/${id}`);
  const wrong = keys.filter((key) => key !== picture);
  const shown = marks ?? desk.own_marks ?? desk.notepad.marks;
  const crossed = wrong.filter((key) => shown[key] === "cross");
  return { seat: card.seat, id: `${name} ${picture}`, right: [picture], wrong, crossed };
}

/** The question that a picture puts, if its mark is missing. */
export function toMark(view: CardView, picture = "") {
  const { slips } = view.desk.notepad;
  if (!slips.some((it) => it.slip === "missed" && it.picture === picture)) return undefined;
  const whyNot = (_: string, tapped: boolean) =>
    utter(tapped ? "ladder.miss-cross" : "ladder.ask-match");
  return ask(view, { ...pick(view, "cross", picture), kind: "cross", whyNot });
}

/** `due` is the picture that she has been asked to mark. */
export const markOnTap = (view: CardView, due?: string) => (picture: string) => {
  if (!attempt(view, toMark(view, due), picture)) return;
  play("cross");
  view.session.toggleMark(picture);
};

/** The page that asks which one is left, until she has circled it. */
export function whichIsLeft(view: CardView, picture: string): Content | undefined {
  const { own_marks, notepad } = view.desk;
  const [marks, question] = [own_marks ?? notepad.marks, toFind(view, "last-one", picture)];
  if (!question || marks[picture] === "circle") return undefined;
  const { row } = view.looks.onNotepad(picture);
  const stage = (
    <div key={row} class="idea">
      <div class="hero">
        <UnknownPart row={row} />
      </div>
    </div>
  );
  const content = { line: utter("ladder.ask-last-one"), stage };
  return pickOne(view, question, content, marks, () => view.session.circle(picture));
}

/** The page that asks who had the marker, for a child who does not circle the culprit by hand. */
export function whoHadIt(view: CardView, picture: string): Content | undefined {
  const { looks, desk, card, shown } = view;
  const culprit = looks.onNotepad(picture);
  const cleared = Object.keys(desk.sightings).filter((piece) => piece !== culprit.id);
  const marks: Marks = Object.fromEntries(cleared.map((id) => [`characters/${id}`, "cross"]));
  const whyNot = (key: string) => whyItIsNot(view, key);
  const question = { ...pick(view, "culprit", picture, marks), kind: null, whyNot };
  const isHers = shown.seats[card.seat].marks === "auto" && isAsked(view, card.seat, "last-one");
  if (!isHers || helpWith(view, question).answered) return undefined;
  const stage = (
    <div class="reason">
      <Sighting piece={culprit} under={looks.marker} />
    </div>
  );
  const line = utter("guide.ask-culprit", { marker: looks.marker });
  return pickOne(view, question, { line, stage }, marks);
}

function pickOne(
  view: CardView,
  question: Question,
  content: Content,
  marks: Marks,
  then = () => {},
): Content {
  const [[picture], missed] = [question.right, missedKey(view, question)];
  const onTap = (key: string) => {
    // There is no insisting here: only one can be circled.
    if (!attempt(view, question, key) || key !== picture) return;
    play("found");
    then();
  };
  return {
    line: missLine(view, question) ?? { ...content.line, pose: "guide-think" },
    question,
    next: [picture],
    stage: missed ? <Reason key={missed} view={view} picture={missed} /> : content.stage,
    // As a row of the notepad: on the line-up's shelf, the answer would be standing alone.
    pad: { rows: [view.looks.onNotepad(picture).row], marks, onTap },
  };
}

/** `line` tells her that `picture` is part of the answer. She is praised if she has just said so. */
export function praise(view: CardView, picture: string, line: Line): Line {
  const answered = (name: string) =>
    helpWith(view, { ...pick(view, name, picture), kind: null }).answered;
  const praised = answered("last-one") || answered("culprit");
  return praised ? { ...line, ...inTurn(utter("guide.right"), line) } : line;
}

/** The question whose answer is `picture`. */
export function toFind(view: CardView, kind: "last-one" | "accuse", picture: string) {
  const whyNot = (key: string) => whyItIsNot(view, key);
  return ask(view, { ...pick(view, kind, picture), kind, whyNot });
}

function whyItIsNot({ looks, desk: { notepad } }: CardView, key: string) {
  const item = looks.onNotepad(key);
  const isPerson = item.row === "characters";
  if (isPerson && notepad.caught)
    return utter("ladder.miss-marker", { pawn: item, marker: looks.marker });
  const seen = !isPerson && notepad.evidence[key];
  return utter(seen ? "ladder.miss-seen" : "ladder.miss-crossed", { thing: item });
}

/** A wrong try in pictures: what she saw that rules it out, and then itself, crossed off. */
export function Reason({ view: { looks, desk }, picture }: { view: CardView; picture: string }) {
  const item = looks.onNotepad(picture);
  const caught = item.row === "characters" && desk.notepad.caught;
  const piece = caught ? looks.onNotepad(caught).id : desk.notepad.evidence[picture];
  return (
    <div class="reason">
      {piece && (
        <Sighting piece={looks.piece(piece)} under={looks.under(piece, desk.sightings[piece])} />
      )}
      <div class="ruled-out">
        <OnBase item={item} />
        <Crayon mark="cross" fresh />
      </div>
    </div>
  );
}
