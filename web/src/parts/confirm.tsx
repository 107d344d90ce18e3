// Asks before something that is hard to undo. No, Escape and a tap outside all go back.

import type { ComponentChildren } from "preact";
import type { Speech } from "../language/language.ts";
import { utter } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { Button } from "./buttons.tsx";
import { Dialog, openOverlay, useWayBack } from "./dialog.tsx";

export interface Confirmation {
  /** Plain text is not read aloud. */
  question: string | Speech;
  /** Who or what it is about. */
  pictures?: string[];
  /** For the answer yes. */
  icon: string;
  yes: string;
  no: string;
}

interface Props extends Confirmation {
  onAnswer: (yes: boolean) => unknown;
  /** Further answers. */
  children?: ComponentChildren;
}

export function Confirm({ question, pictures = [], icon, yes, no, onAnswer, children }: Props) {
  const text = typeof question === "string" ? question : question.text;
  const goBack = () => onAnswer(false);
  useWayBack(typeof question === "string" ? utter("guide.for-grown-ups") : question);
  return (
    <Dialog class="question" label={text} onCancel={goBack} onTapOutside={goBack}>
      <div class="pictures">
        {["guide-think", ...pictures].map((name) => (
          <Picture name={name} />
        ))}
      </div>
      <p>{text}</p>
      <div class="buttons">
        <Button
          data-key="no"
          data-way-back=""
          label={no}
          icon="icon-back"
          class="big go"
          onTap={goBack}
        />
        <Button data-key="yes" label={yes} icon={icon} class="big" onTap={() => onAnswer(true)} />
        {children}
      </div>
    </Dialog>
  );
}

/** It never settles if the screen is left first. */
export const confirm = (asked: Confirmation) =>
  new Promise<boolean>((resolve) =>
    openOverlay((close) => (
      <Confirm
        {...asked}
        onAnswer={(yes) => {
          close();
          resolve(yes);
        }}
      />
    )),
  );
