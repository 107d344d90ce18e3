// A row of faces, one for each child whom this device remembers.

import { children, chooseChild, chosenChild, FACES } from "../lib/children.old.js";
import { say } from "../lib/text.ts";
import { choices } from "./buttons.old.js";

/** @param {import("../lib/children.old.js").Child} child */
export const childName = ({ name }) => name ?? say("casebook.detective");

/** @param {() => void} onChange */
export function childChoices(onChange) {
  return choices({
    key: "child",
    label: say("casebook.who"),
    chosen: chosenChild(),
    kind: "child",
    options: Object.entries(children()).map(([value, child]) => ({
      value,
      label: childName(child),
      icon: child.face,
    })),
    onChoose: (id) => {
      if (id) chooseChild(id);
      onChange();
    },
  });
}

/** @param {string} chosen @param {(face: string) => unknown} onChoose */
export function faceChoices(chosen, onChoose) {
  return choices({
    key: "face",
    label: say("casebook.face"),
    kind: "round.portrait-choice",
    chosen,
    options: FACES.map((value, index) => ({
      value,
      label: say("casebook.face-number", { number: index + 1 }),
      icon: value,
    })),
    onChoose,
  });
}
