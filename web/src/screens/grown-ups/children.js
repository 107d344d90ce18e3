// Each child's name, face and help, and what she can do unaided.

/** @import { Child, Progress } from "../../lib/children.old.js" */
import { addChild, children, forgetChild, updateChild } from "../../lib/children.old.js";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button, choices, field } from "../../parts/buttons.old.js";
import { childName, faceChoices } from "../../parts/children.old.js";
import { confirm, openPanel } from "../../parts/dialog.old.js";
import { ladder } from "../../parts/ladder.old.js";
import { report } from "../../parts/notice.old.js";

const LEVELS = ["rookie", "detective", "master"];

export function childList() {
  const element = h("div.buttons.child-list");
  const draw = () =>
    redraw(element, children(), () => [
      Object.entries(children()).map(([id, child]) =>
        button({
          key: `edit ${id}`,
          label: childName(child),
          icon: child.face,
          kind: "child",
          onTap: () => edit(id, draw),
        }),
      ),
      button({
        key: "add-child",
        label: say("grown-ups.add-child"),
        icon: "icon-add",
        kind: "child",
        onTap: () => edit(addChild(), draw),
      }),
    ]);
  draw();
  return element;
}

/** @param {string} id @param {() => void} onChange */
function edit(id, onChange) {
  const panel = openPanel(say("grown-ups.this-child"), onChange);
  const body = h("div.child-editor");
  /** @param {Partial<Child>} [changes] */
  const change = (changes) =>
    updateChild(id, { changes }).then((progress) => {
      // A new name changes nothing here, and the tap that ended the typing must not lose its button.
      redraw(body, { ...progress.child, name: null }, () => settings(progress, change));
      onChange();
    }, report);
  const forget = async () => {
    const question = say("grown-ups.forget-question", { name: childName(children()[id]) });
    const words = { question, yes: say("grown-ups.forget"), no: say("page.keep") };
    if (!(await confirm({ ...words, pictures: [children()[id].face], icon: "icon-remove" })))
      return;
    forgetChild(id);
    panel.close();
  };
  const name = /** @type {HTMLInputElement} */ (
    h("input", {
      key: "child-name",
      value: children()[id].name,
      placeholder: say("grown-ups.name"),
      "aria-label": say("grown-ups.name"),
      autocomplete: "off",
      onchange: () => change({ name: name.value }),
    })
  );
  panel.draw(null, () => [
    name,
    body,
    button({
      key: "forget-child",
      label: say("grown-ups.forget"),
      icon: "icon-remove",
      onTap: forget,
    }),
  ]);
  change();
}

/** @param {Progress} progress @param {(changes: Partial<Child>) => unknown} change */
function settings(progress, change) {
  const { face, step, step_fixed, level } = progress.child;
  const label = say("grown-ups.level");
  return [
    faceChoices(face, (face) => change({ face })),
    field(
      say("grown-ups.can-do"),
      h(
        "ul.report",
        null,
        sentences(progress).map((it) => h("li", null, it)),
      ),
    ),
    ladder(step, (step) => change({ step })),
    button({
      key: "step-fixed",
      label: say("grown-ups.step-fixed"),
      icon: "icon-ladder",
      kind: "switch",
      pressed: step_fixed,
      onTap: () => change({ step_fixed: !step_fixed }),
    }),
    field(
      label,
      choices({
        key: "level",
        label,
        chosen: level,
        options: [
          { value: null, label: say("grown-ups.level-follows"), icon: "icon-magic" },
          ...LEVELS.map((value) => ({ value, label: say(`page.${value}`), icon: value })),
        ],
        onChoose: (level) => change({ level }),
      }),
    ),
  ];
}

/** @param {Progress} progress */
function sentences({ report: findings, child: { solved, games } }) {
  const all = findings.map(({ kind, can, right, of }) =>
    say(can ? "casebook.can" : "casebook.learning", {
      doing: say(`casebook.${kind}`),
      right,
      count: of,
    }),
  );
  if (solved) all.push(say("casebook.solved", { count: solved, games }));
  return all.length ? all : [say("casebook.nothing-yet")];
}
