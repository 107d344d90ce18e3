// The ladder of help: its steps for a grown-up to choose from, and the offer of the next to a child.

import { useLayoutEffect } from "preact/hooks";
import { answerOffer, children, progressOf, type Step } from "../lib/children.ts";
import { say, utter } from "../lib/text.ts";
import { currentPath } from "../navigation.ts";
import { Picture } from "../pictures/picture.tsx";
import { Button, Choices, Field } from "./buttons.tsx";
import { Dialog, openOverlay } from "./dialog.tsx";
import { useGlow } from "./glow.tsx";
import { Guide } from "./guide.tsx";

const STEPS: Step[] = [1, 2, 3, 4, 5];
const ICONS: Record<Step, string> = {
  1: "icon-hint",
  2: "icon-pencil",
  3: "icon-accuse",
  4: "icon-walk",
  5: "icon-magnifier",
};

export function Ladder({ chosen, onChoose }: { chosen?: Step; onChoose: (step: Step) => unknown }) {
  const label = say("ladder.title");
  return (
    <Field label={label}>
      <Choices
        name="step"
        label={label}
        class="ladder-step"
        chosen={chosen}
        options={STEPS.map((value) => ({
          value,
          label: say(`ladder.step-${value}`),
          icon: ICONS[value],
        }))}
        onChoose={(step) => step && onChoose(step)}
      />
    </Field>
  );
}

/** Brings her profile up to date, and offers a step that she has earned. False if the screen was left. */
export async function offerNextStep(id: string) {
  const from = currentPath();
  const { offer } = await progressOf(id);
  if (offer && currentPath() === from) {
    const taken = await new Promise<boolean | null>((resolve) =>
      openOverlay((close) => (
        <Offer
          face={children()[id].face}
          step={offer}
          onAnswer={(answer) => {
            resolve(answer);
            close();
          }}
          onGone={() => resolve(null)}
        />
      )),
    );
    if (taken === null) return false;
    await answerOffer(id, offer, taken);
  }
  return currentPath() === from;
}

interface OfferProps {
  face: string;
  step: Step;
  onAnswer: (taken: boolean) => void;
  onGone: () => void;
}

function Offer({ face, step, onAnswer, onGone }: OfferProps) {
  const offer = utter(`ladder.offer-${step}`);
  useGlow(["take-step"]);
  useLayoutEffect(() => onGone, []);
  return (
    <Dialog class="question offer" label={offer.text} onCancel={() => onAnswer(false)}>
      <div class="pictures">
        <Picture name={face} />
        <Picture name="icon-ladder" />
        <Picture name={ICONS[step]} />
      </div>
      <Guide line={{ ...offer, pose: "guide-cheer" }} nudge />
      <div class="buttons">
        <Button
          data-key="not-yet"
          label={say("ladder.not-yet")}
          icon="icon-no"
          class="big"
          onTap={() => onAnswer(false)}
        />
        <Button
          data-key="take-step"
          label={say("ladder.yes")}
          icon="icon-yes"
          class="big go"
          onTap={() => onAnswer(true)}
        />
      </div>
    </Dialog>
  );
}
