// Rows of faces: the children whom this device remembers, and the faces that one of them can have.

import type { ChildProfile, ChildProgress } from "../host/types.ts";
import { children, chooseChild, chosenChild } from "../lib/children.ts";
import { say } from "../lib/text.ts";
import { Choices } from "./buttons.tsx";

export const childName = ({ name }: ChildProfile) => name ?? say("casebook.detective");

export const ChildChoices = () => (
  <Choices
    name="child"
    label={say("casebook.who")}
    class="child"
    chosen={chosenChild()}
    options={Object.entries(children()).map(([value, child]) => ({
      value,
      label: childName(child),
      icon: child.face,
    }))}
    onChoose={(id) => id && chooseChild(id)}
  />
);

interface FaceChoicesProps {
  progress: ChildProgress;
  onChoose: (face?: string) => unknown;
}

export const FaceChoices = ({ progress: { child, faces }, onChoose }: FaceChoicesProps) => (
  <Choices
    name="face"
    label={say("casebook.face")}
    class="round portrait-choice"
    chosen={child.face}
    options={faces.map((value, index) => ({
      value,
      label: say("casebook.face-number", { number: index + 1 }),
      icon: value,
    }))}
    onChoose={onChoose}
  />
);
