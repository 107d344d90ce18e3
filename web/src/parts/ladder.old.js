// The ladder of help: its steps for a grown-up to choose from, and the offer of the next to a child.

/** @import { Step } from "../lib/children.old.js" */
import { h } from "../lib/dom.js";
import { say, utter } from "../lib/text.ts";
import { glow } from "../next.js";
import { picture } from "../pictures/art.js";
import { button, choices, field } from "./buttons.old.js";
import { openDialog } from "./dialog.old.js";
import { Guide } from "./guide.old.js";

/** @type {Record<Step, string>} */
const ICONS = {
  1: "icon-hint",
  2: "icon-pencil",
  3: "icon-accuse",
  4: "icon-walk",
  5: "icon-magnifier",
};

/** @param {Step} chosen @param {(step: Step) => unknown} onChoose */
export function ladder(chosen, onChoose) {
  const label = say("ladder.title");
  const options = Object.entries(ICONS).map(([step, icon]) => ({
    value: /** @type {Step} */ (Number(step)),
    label: say(`ladder.step-${step}`),
    icon,
  }));
  return field(
    label,
    choices({ key: "step", label, chosen, options, onChoose, kind: "ladder-step" }),
  );
}

/**
 * @param {string} face Whose.
 * @param {Step} step
 * @returns {Promise<boolean | null>} Whether she takes it; null if the screen was left.
 */
export function offerStep(face, step) {
  return new Promise((resolve) => {
    /** @param {boolean | null} yes */
    const answer = (yes) => () => {
      resolve(yes);
      dialog.close();
    };
    const [guide, offer] = [new Guide(), utter(`ladder.offer-${step}`)];
    const dialog = openDialog(
      "question.offer",
      offer.text,
      answer(false),
      h(
        "div.pictures",
        null,
        [face, "icon-ladder", ICONS[step]].map((name) => picture(name)),
      ),
      guide.element,
      h(
        "div.buttons",
        null,
        button({
          key: "not-yet",
          label: say("ladder.not-yet"),
          icon: "icon-no",
          kind: "big",
          onTap: answer(false),
        }),
        button({
          key: "take-step",
          label: say("ladder.yes"),
          icon: "icon-yes",
          kind: "big.go",
          onTap: answer(true),
        }),
      ),
    );
    addEventListener("popstate", answer(null), { once: true });
    guide.tell({ ...offer, pose: "guide-cheer" }, { nudge: true });
    glow(["take-step"]);
  });
}
