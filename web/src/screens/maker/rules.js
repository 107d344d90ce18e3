// The step for the die and the four rules.

/** @import { CaseData, Face } from "../../types.js" */
/** @import { Bench } from "./bench.js" */
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { choices, field } from "../../parts/buttons.old.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { card, pictureButton, problemNote } from "./fields.js";

/** @type {Face[]} */
const FACES = ["yellow", "white", 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Each rule's values, the gentler first, with their pictures. @type {[keyof CaseData["rules"], [string | boolean, string][]][]} */
const RULES = [
  [
    "move",
    [
      ["own", "person"],
      ["any", "team"],
    ],
  ],
  [
    "pass_through",
    [
      [true, "icon-fast"],
      [false, "icon-slow"],
    ],
  ],
  [
    "white_space",
    [
      ["any", "team"],
      ["moved", "space:white"],
    ],
  ],
  [
    "accuse",
    [
      ["anytime", "icon-accuse"],
      ["end", "icon-hourglass"],
    ],
  ],
];

/** @param {Bench} bench */
export function rulesStep(bench) {
  const faces = bench.draft.die.map((face, side) => {
    const label = say("maker.side-shows", { number: side + 1, face });
    const read = () => ({ label, name: `die:${face}` });
    return pictureButton(bench, `side ${side}`, read, () => pickFace(bench, side));
  });
  const rules = RULES.map(([rule, values]) =>
    field(
      say(`maker.${rule}`),
      choices({
        key: rule,
        label: say(`maker.${rule}`),
        kind: "rule",
        chosen: bench.draft.rules[rule],
        options: values.map(([value, icon]) => ({
          value,
          icon,
          label: say(`maker.${rule}-${value}`),
        })),
        onChoose: (value) => bench.edit((draft) => Object.assign(draft.rules, { [rule]: value })),
      }),
    ),
  );
  return [
    card("die", h("div.sides", { key: "die", tabindex: -1 }, faces), problemNote(bench, "die")),
    card("rules", rules),
  ];
}

/** @param {Bench} bench @param {number} side */
function pickFace(bench, side) {
  const title = say("maker.side", { number: side + 1 });
  const panel = openGrownUpsPanel(title);
  panel.draw(null, () =>
    choices({
      key: "face",
      label: title,
      chosen: bench.draft.die[side],
      options: FACES.map((value) => ({
        value,
        icon: `die:${value}`,
        label:
          typeof value === "number"
            ? say("maker.steps", { count: value })
            : say(`maker.face-${value}`),
      })),
      onChoose: (face) => {
        panel.close();
        bench.edit((draft) => draft.die.splice(side, 1, face));
      },
    }),
  );
}
