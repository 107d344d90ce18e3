// The house rules, as switches.

import type { QuickPeeks, TableRulesData } from "../host/types.ts";
import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { Control } from "./buttons.tsx";

export type RuleChanges = Partial<Omit<TableRulesData, "head_start">> & {
  head_start?: QuickPeeks["team"];
};

interface Props {
  rules: TableRulesData;
  /** Python's head starts for a quick game. */
  quickPeeks: QuickPeeks;
  onChange: (changes: RuleChanges) => unknown;
  disabled?: boolean;
}

export function HouseRuleSwitches({ rules, quickPeeks, onChange, disabled }: Props) {
  const { head_start, second_chance, together, endless } = rules;
  const peeks = (team: boolean) => (team ? quickPeeks.team : quickPeeks.rivals);
  const toggle = (rule: keyof TableRulesData, icon: string, changes: RuleChanges) => (
    <Control
      class="button rule switch"
      data-key={rule}
      data-one-of="rule"
      aria-pressed={Boolean(rules[rule])}
      disabled={disabled}
      onTap={() => onChange(changes)}
    >
      <Picture name={icon} />
      <span>
        <strong>{say(`page.${rule}`)}</strong>
        <small>{say(`page.${rule}-about`, { count: head_start || peeks(together) })}</small>
      </span>
    </Control>
  );
  /** A quick game stays one when rivals become a team, or a team rivals. */
  const asTeam = (team: boolean) => ({
    together: team,
    ...(head_start > 0 && team !== together && { head_start: peeks(team) }),
  });
  return (
    <div class="rules">
      {toggle("head_start", "icon-rocket", { head_start: head_start ? 0 : peeks(together) })}
      {toggle("second_chance", "icon-heart", { ...asTeam(false), second_chance: !second_chance })}
      {toggle("together", "team", { ...asTeam(!together), second_chance: false })}
      {together && toggle("endless", "icon-endless", { endless: !endless })}
    </div>
  );
}
