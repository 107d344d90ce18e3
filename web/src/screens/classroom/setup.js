// Setting a lesson up: the case, who shares a tablet, and the step of the ladder.

/** @import { CaseCard, Home } from "../../types.js" */
/** @import { Lesson } from "./types.js" */
import { api } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button, choices, control, field } from "../../parts/buttons.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { ladder } from "../../parts/ladder.old.js";
import { report } from "../../parts/notice.old.js";
import { settingsButton } from "../../parts/settings.old.js";
import { cover } from "../../pictures/art.js";

/** @type {Record<string, Omit<Lesson, "step">>} */
const GROUPS = {
  pairs: { players: 2, together: false },
  "teams-2": { players: 2, together: true },
  "teams-3": { players: 3, together: true },
  "teams-4": { players: 4, together: true },
};

/** @param {Omit<Lesson, "step">} group */
export const groupName = ({ players, together }) =>
  together ? say("class.teams", { count: players }) : say("class.pairs");

/** @param {string} ref */
export const handoutButton = (ref) =>
  button({
    key: "handout",
    label: say("class.handout"),
    icon: "icon-printer",
    onTap: () => go(`/class/${ref}`),
  });

/** @param {import("../../router.tsx").Visit} visit */
export async function showSetup({ root, signal }) {
  /** @type {Home} */
  const { cases } = await api("GET", "/home");
  if (signal.aborted) return;
  setScreen(root, "class-setup", say("class.title"));
  const form = h("div.page");
  root.append(
    topBar(say("class.title"), () => go("/"), settingsButton()),
    form,
  );

  const chosen = { ref: cases[0].ref, group: "teams-2", step: /** @type {Lesson["step"]} */ (2) };
  /** @param {Partial<typeof chosen>} changes */
  const choose = (changes) => {
    Object.assign(chosen, changes);
    draw();
  };
  const begin = () => {
    const lesson = { ...GROUPS[chosen.group], step: chosen.step };
    api("POST", "/class", { case: chosen.ref, lesson }).then(
      () => signal.aborted || go("/class", { replace: true }),
      report,
    );
  };
  /** @type {() => void} */
  const draw = () =>
    redraw(form, chosen, () => [
      field(
        say("class.mystery"),
        h(
          "div.choices",
          { role: "group", "aria-label": say("class.mystery") },
          cases.map((card) => caseChoice(card, chosen.ref, (ref) => choose({ ref }))),
        ),
      ),
      h(
        "div.fields",
        null,
        groupChoices(chosen.group, (group) => choose({ group })),
        ladder(chosen.step, (step) => choose({ step })),
      ),
      h(
        "div.buttons",
        null,
        handoutButton(chosen.ref),
        button({
          key: "begin",
          label: say("class.begin"),
          icon: "icon-play",
          kind: "big.go",
          onTap: begin,
        }),
      ),
    ]);
  draw();
}

/** @param {CaseCard} card @param {string} chosen @param {(ref: string) => void} onChoose */
const caseChoice = (card, chosen, onChoose) =>
  control(
    "button.case-choice",
    { key: `case:${card.ref}`, "aria-pressed": card.ref === chosen, "data-one-of": "case" },
    () => onChoose(card.ref),
    cover(card.display.cover),
    h("span", null, titleOf(card)),
  );

/** @param {string} chosen @param {(group: string) => void} onChoose */
function groupChoices(chosen, onChoose) {
  const label = say("class.groups");
  const options = Object.entries(GROUPS).map(([value, group]) => ({
    value,
    label: groupName(group),
    icon: group.together ? "team" : "icon-curtain",
  }));
  return field(
    label,
    choices({ key: "group", label, chosen, options, onChoose }),
    h("p.about", null, say(GROUPS[chosen].together ? "class.teams-about" : "class.pairs-about")),
    h("p.about", null, say("class.same-deal")),
  );
}
