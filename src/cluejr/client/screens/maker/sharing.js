// The last step: house rules, and taking the case elsewhere by link, file or paper.

/** @import { Bench } from "./bench.js" */
import { Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.js";
import { button, control } from "../../parts/buttons.js";
import { confirm } from "../../parts/dialog.js";
import { houseRuleSwitches } from "../../parts/house-rules.js";
import { report } from "../../parts/notice.js";
import { shareCase } from "../../parts/share.js";
import { picture } from "../../pictures/art.js";
import { go } from "../../router.js";
import { card, live } from "./fields.js";

/** Time enough for a browser to take a file that it has been handed. */
const HANDOVER_MS = 60_000;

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
      "sharing",
      h(
        "div.rules",
        null,
        way("link", "icon-link", shareCase),
        way("print", "icon-printer", (ref) => go(`/paper/${ref}`)),
        way("download", "icon-download", (ref) => download(ref, bench.looks.case.id)),
      ),
    ),
    card(
      "house-rules",
      houseRuleSwitches(bench.draft.house_rules, (changes) =>
        bench.edit((draft) => Object.assign(draft.house_rules, changes)),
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

/** Fetched first, so that a failure is told, and the file is named in any script. @param {string} ref @param {string} id */
async function download(ref, id) {
  const response = await fetch(`/api/cases/${ref}/file`).catch(() => null);
  if (!response?.ok) throw new Refusal((await response?.json().catch(() => null)) ?? {});
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: `${id}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDOVER_MS);
}

/** @param {Bench} bench */
async function deleteCase({ keeper, looks }) {
  const question = say("maker.delete-question", { title: looks.case.title });
  const answers = { yes: say("page.delete"), no: say("page.keep") };
  if (!(await confirm({ question, icon: "icon-remove", ...answers }))) return;
  keeper.delete().then(() => go("/", { replace: true }), report);
}
