// The last step: house rules, a party's answer and hunt, and taking the case elsewhere by link, file or paper.

/** @import { Bench } from "./bench.js" */
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/files.old.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button, control } from "../../parts/buttons.old.js";
import { confirm } from "../../parts/dialog.old.js";
import { houseRuleSwitches } from "../../parts/house-rules.js";
import { report } from "../../parts/notice.old.js";
import { shareCase } from "../../parts/share.tsx";
import { picture } from "../../pictures/art.js";
import { copyOf, toSave } from "./draft.js";
import { card, live } from "./fields.js";
import { whoWillSee } from "./own-picture.js";

/**
 * @param {Bench} bench
 * @param {(action: (ref: string) => unknown) => unknown} onceSaved
 */
export function sharingStep(bench, onceSaved) {
  /** @param {string} key @param {string} icon @param {(ref: string) => unknown} action */
  const way = (key, icon, action) =>
    control(
      "button.rule",
      { key },
      () => onceSaved(action),
      picture(icon),
      h("span", null, say(`maker.${key}`), h("small", null, say(`maker.${key}-about`))),
    );
  const deleteButton = () =>
    button({
      key: "delete",
      label: say("maker.delete"),
      icon: "icon-remove",
      onTap: () => deleteCase(bench),
    });
  return [
    card(
      "party",
      h(
        "div.rules",
        null,
        way("choose-answer", "icon-key", (ref) => go(`/answer/${ref}`)),
        way("hunt", "footprint", (ref) => go(`/hunt/${ref}`)),
      ),
    ),
    card(
      "sharing",
      h(
        "div.rules",
        null,
        way("link", "icon-link", shareCase),
        way("print", "icon-printer", (ref) => go(`/paper/${ref}`)),
        way("download", "icon-download", async (ref) =>
          download(`/cases/${ref}/file`, (await api("GET", `/cases/${ref}`)).file_name),
        ),
        way("duplicate", "icon-copy", async () => {
          const { ref } = await api("POST", "/cases", toSave(copyOf(bench.draft)));
          if (!bench.keeper.signal.aborted) go(`/make/${ref}`);
        }),
      ),
      JSON.stringify(bench.draft).includes('"data:image/') && whoWillSee(),
    ),
    card(
      "house-rules",
      houseRuleSwitches(
        bench.draft.house_rules,
        (changes) => bench.edit((draft) => Object.assign(draft.house_rules, changes)),
        false,
        bench.looks.pieces.length,
      ),
    ),
    live(
      bench,
      h("div.buttons"),
      () => bench.keeper.key !== "",
      (own) => own && deleteButton(),
    ),
  ];
}

/** @param {Bench} bench */
async function deleteCase({ keeper, looks }) {
  const question = say("maker.delete-question", { title: looks.title });
  const answers = { yes: say("page.delete"), no: say("page.keep") };
  if (!(await confirm({ question, icon: "icon-remove", ...answers }))) return;
  keeper.delete().then(() => go("/", { replace: true }), report);
}
