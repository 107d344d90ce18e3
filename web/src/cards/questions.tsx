// What the mouse asks on a card: what to cross off, which one is left, and each part of the answer.

import { utter } from "../lib/text.ts";
import { OnBase, Sighting, UnknownPart } from "../parts/base.tsx";
import { Crayon } from "../parts/notepad.tsx";
import { ask, attempt, missLine } from "../screens/play/asking.ts";
import { play } from "../speech/sound.ts";
import { missedKey } from "../table/facts.ts";
import type { CardView, Face } from "./face.ts";

/** The question that a picture puts, if its mark is missing. */
export function toMark(view: CardView, picture = "") {
  const { seat, notepad } = view.desk;
  if (!notepad.slips.some((it) => it.slip === "missed" && it.picture === picture)) return undefined;
  const whyNot = () => utter("ladder.miss-cross");
  return ask(view, { seat, kind: "cross", id: `cross ${picture}`, right: [picture], whyNot });
}

/** `due` is the picture that she has been asked to mark. */
export const markOnTap = (view: CardView, due?: string) => (picture: string) => {
  if (!attempt(view, toMark(view, due), picture)) return;
  play("cross");
  view.session.toggleMark(picture);
};

/** The page that asks which one is left, until she has circled it. */
export function whichIsLeft(view: CardView, picture: string): Face | undefined {
  const [{ own_marks }, question] = [view.desk, toFind(view, "last-one", picture)];
  if (!question || !own_marks || own_marks[picture] === "circle") return undefined;
  const { row } = view.looks.onNotepad(picture);
  const onTap = (key: string) => {
    // There is no insisting here: only one can be circled.
    if (!attempt(view, question, key) || key !== picture) return;
    play("found");
    view.session.circle(picture);
  };
  const missed = missedKey(view, question);
  return {
    line: missLine(view, question) ?? { ...utter("ladder.ask-last-one"), pose: "guide-think" },
    question,
    next: [picture],
    stage: missed ? (
      <Reason key={missed} view={view} picture={missed} />
    ) : (
      <div key={row} class="idea">
        <div class="hero">
          <UnknownPart row={row} />
        </div>
      </div>
    ),
    // As a row of the notepad: on the line-up's shelf, the answer would be standing alone.
    pad: { rows: [row], marks: own_marks, onTap },
  };
}

/** The question whose answer is `picture`. */
export function toFind(view: CardView, kind: "last-one" | "accuse", picture: string) {
  const whyNot = (key: string) => whyItIsNot(view, key);
  return ask(view, {
    seat: view.desk.seat,
    kind,
    id: `${kind} ${picture}`,
    right: [picture],
    whyNot,
  });
}

function whyItIsNot({ looks, desk: { notepad } }: CardView, key: string) {
  const look = looks.onNotepad(key);
  const isPerson = look.row === "characters";
  if (isPerson && notepad.caught)
    return utter("ladder.miss-marker", { pawn: look, marker: looks.marker });
  const seen = !isPerson && notepad.evidence[key];
  return utter(seen ? "ladder.miss-seen" : "ladder.miss-crossed", { thing: look });
}

/** A wrong try in pictures: what she saw that rules it out, and then itself, crossed off. */
export function Reason({ view: { looks, desk }, picture }: { view: CardView; picture: string }) {
  const look = looks.onNotepad(picture);
  const caught = look.row === "characters" && desk.notepad.caught;
  const piece = caught ? looks.onNotepad(caught).id : desk.notepad.evidence[picture];
  return (
    <div class="reason">
      {piece && (
        <Sighting piece={looks.piece(piece)} under={looks.under(piece, desk.sightings[piece])} />
      )}
      <div class="ruled-out">
        <OnBase look={look} />
        <Crayon mark="cross" fresh />
      </div>
    </div>
  );
}
