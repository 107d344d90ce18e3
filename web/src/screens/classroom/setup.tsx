// Setting a lesson up: the case, who shares a tablet, and the step of the ladder.

import { useState } from "preact/hooks";
import { api, type Reply } from "../../host/api.ts";
import type { ClassRules } from "../../host/types.ts";
import { say, titleOf } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button, Choices, Control, Field } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { Ladder } from "../../parts/ladder.tsx";
import { report } from "../../parts/notice.tsx";
import { SettingsButton } from "../../parts/settings.tsx";
import { Cover } from "../../pictures/picture.tsx";

const GROUPS: Record<string, Omit<ClassRules, "step">> = {
  pairs: { players: 2, together: false },
  "teams-2": { players: 2, together: true },
  "teams-3": { players: 3, together: true },
  "teams-4": { players: 4, together: true },
};

export const groupName = ({ players, together }: { players: number; together: boolean }) =>
  together ? say("class.teams", { count: players }) : say("class.pairs");

export const HandoutButton = ({ caseRef }: { caseRef: string }) => (
  <Button
    data-key="handout"
    label={say("class.handout")}
    icon="icon-printer"
    onTap={() => go(`/class/${caseRef}`)}
  />
);

/** The teacher's screen shows whatever her class now is. */
export const reopen = () => currentPath().startsWith("/class") && go("/class", { replace: true });

export function Setup({ cases }: Pick<Reply<"GET /api/home">, "cases">) {
  const [caseRef, setCaseRef] = useState<string>(cases[0].ref);
  const [group, setGroup] = useState("teams-2");
  const [step, setStep] = useState<ClassRules["step"]>(2);
  const lesson = { ...GROUPS[group], step };
  const begin = () => api("POST /api/class", { case: caseRef, lesson }).then(reopen, report);
  return (
    <Screen name="class-setup" title={say("class.title")}>
      <TopBar title={say("class.title")}>
        <SettingsButton />
      </TopBar>
      <div class="page">
        <Field label={say("class.mystery")}>
          <div class="choices" role="group" aria-label={say("class.mystery")}>
            {cases.map((card) => (
              <Control
                class="button case-choice"
                data-key={`case:${card.ref}`}
                data-one-of="case"
                aria-pressed={card.ref === caseRef}
                onTap={() => setCaseRef(card.ref)}
              >
                <Cover name={card.display.cover} />
                <span>{titleOf(card)}</span>
              </Control>
            ))}
          </div>
        </Field>
        <div class="fields">
          <Field label={say("class.groups")}>
            <Choices
              name="group"
              label={say("class.groups")}
              chosen={group}
              options={Object.entries(GROUPS).map(([value, it]) => ({
                value,
                label: groupName(it),
                icon: it.together ? "team" : "icon-curtain",
              }))}
              onChoose={setGroup}
            />
            <p class="about">{say(lesson.together ? "class.teams-about" : "class.pairs-about")}</p>
            <p class="about">{say("class.same-deal")}</p>
          </Field>
          <Ladder chosen={step} onChoose={setStep} />
        </div>
        <div class="buttons">
          <HandoutButton caseRef={caseRef} />
          <Button
            data-key="begin"
            label={say("class.begin")}
            icon="icon-play"
            class="big go"
            onTap={begin}
          />
        </div>
      </div>
    </Screen>
  );
}
