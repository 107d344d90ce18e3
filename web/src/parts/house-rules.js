// The house rules, as switches.

/** @import { HouseRules } from "../types.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { control } from "./buttons.old.js";
import { QUICK_HEAD_START } from "./new-table.js";

/** A team's head starts add up, so each gets less. */
const TEAM_HEAD_START = 1;

/** Peeks for each player in a quick game: at most half of the pieces. @param {boolean} together @param {number} [pieces] */
export const quickPeeks = (together, pieces = Infinity) =>
  together ? TEAM_HEAD_START : Math.min(QUICK_HEAD_START, Math.floor(pieces / 2));

/**
 * @param {HouseRules} rules
 * @param {(changes: Partial<HouseRules>) => unknown} onChange @param {boolean} [disabled]
 * @param {number} [pieces] How many the case has.
 */
export function houseRuleSwitches(rules, onChange, disabled = false, pieces = Infinity) {
  /** @param {boolean} together */
  const peeks = (together) => quickPeeks(together, pieces);
  /** @param {keyof HouseRules} rule @param {string} icon @param {Partial<HouseRules>} changes */
  const toggle = (rule, icon, changes) =>
    control(
      "button.rule.switch",
      { key: rule, disabled, "data-one-of": "rule", "aria-pressed": Boolean(rules[rule]) },
      () => onChange(changes),
      picture(icon),
      h(
        "span",
        null,
        h("strong", null, say(`page.${rule}`)),
        h(
          "small",
          null,
          say(`page.${rule}-about`, { count: rules.head_start || peeks(rules.together) }),
        ),
      ),
    );
  const together = !rules.together;
  return h(
    "div.rules",
    null,
    toggle("head_start", "icon-rocket", {
      head_start: rules.head_start ? 0 : peeks(rules.together),
    }),
    toggle("second_chance", "icon-heart", { second_chance: !rules.second_chance, together: false }),
    toggle("together", "team", {
      together,
      second_chance: false,
      ...(rules.head_start > 0 && { head_start: peeks(together) }),
    }),
    rules.together && toggle("endless", "icon-endless", { endless: !rules.endless }),
  );
}
