// What every card needs when a child marks the notepad by hand.

import { say } from "../lib/text.ts";
/** @import { Button } from "../parts/buttons.old.js" */
/** @import { Desk } from "../types.js" */
import { play } from "../speech/sound.ts";
import { attempt } from "../table/asking.js";
import { toggleMark, undoMark } from "../table/intents.js";
import { memory } from "../table/memory.js";
import { toMark } from "./questions.js";

/** @param {Desk} desk @param {string} [due] The picture that she has been asked to mark. @returns {(picture: string) => void} */
export function markOnTap(desk, due) {
  const { seat } = desk;
  return (picture) => {
    if (!attempt(toMark(desk, due), picture)) return;
    play("cross");
    toggleMark(seat, picture);
  };
}

/** @param {Desk} desk @returns {Button[]} */
export function undoButton({ seat, own_marks }) {
  if (!own_marks) return [];
  const disabled = !memory().undo[seat]?.length;
  const onTap = () => undoMark(seat);
  return [
    { key: "undo", label: say("page.undo"), icon: "icon-undo", kind: "round", disabled, onTap },
  ];
}
