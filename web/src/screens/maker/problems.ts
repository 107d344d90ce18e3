// What is wrong with a draft, and where to say it. Python finds the faults, which stop it from being
// saved. The page adds advice, which does not.

import { api } from "../../host/api.ts";
import type { DraftFault } from "../../host/types.ts";
import { isTime } from "../../language/grammar.ts";
import { say } from "../../lib/text.ts";
import type { Draft, ThingGroup } from "./draft.ts";
import { tidy } from "./ids.ts";
import { timeIn } from "./palette.ts";

export type StepName = "story" | "suspects" | "clues" | "furniture" | "rules" | "share";

export interface DraftProblem {
  /** The key of the control that mends it. */
  place: string;
  text: string;
}

const GAPS = ["{who}", "{white}", "{yellow}"];
const GROUPS: ThingGroup[] = ["characters", "white", "marker", "yellow", "furniture"];
/** By the start of a control's key. The other controls are among the clues. */
const STEPS: [string, StepName][] = [
  ["title", "story"],
  ["answer", "story"],
  ["name characters", "suspects"],
  ["name furniture", "furniture"],
  ["die", "rules"],
];

export const stepOf = ({ place }: DraftProblem) =>
  STEPS.find(([start]) => place.startsWith(start))?.[1] ?? "clues";

export async function findFaults({ title, display, things, kinds, die }: Draft) {
  const names = (group: ThingGroup) => things[group].map(({ name }) => tidy(name));
  const { faults } = await api("POST /api/maker/check", {
    title: tidy(title.name),
    answer: tidy(display.answer ?? ""),
    names: Object.fromEntries(GROUPS.map((group) => [group, names(group)])),
    kinds: { white: tidy(kinds.white.one), yellow: tidy(kinds.yellow.one) },
    die: die.map(String),
  });
  return faults.map(({ place, why }: DraftFault) => problem(place, why));
}

export function adviceFor(draft: Draft): DraftProblem[] {
  const answer = tidy(draft.display.answer ?? "");
  const lacksGap = answer && !GAPS.every((gap) => answer.includes(gap));
  return [
    ...(lacksGap ? [problem("answer", "no-gap")] : []),
    ...GROUPS.flatMap((group) =>
      draft.things[group].flatMap((_, index) => {
        const why = confusionOf(draft, group, index);
        return why ? problem(`name ${group} ${index}`, why) : [];
      }),
    ),
  ];
}

function confusionOf({ things }: Draft, group: ThingGroup, index: number) {
  const { name, picture = "" } = things[group][index];
  // The marker is found among the white labels, so it must not pass for one.
  const others = group === "marker" ? things.white : things[group].slice(0, index);
  if (!tidy(name)) return;
  if (isTime(picture) && ![timeIn(picture), ""].includes(timeIn(name))) return "other-time";
  if (others.some((other) => tidy(other.name) === tidy(name))) return "same-name";
  if (others.some((other) => other.picture === picture)) return "same-picture";
}

const problem = (place: string, why: string): DraftProblem => ({
  place,
  text: say(`maker.${why}`),
});
