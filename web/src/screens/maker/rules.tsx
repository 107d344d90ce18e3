// The step for the die and the four rules.

import { say } from "../../lib/text.ts";
import { Choices, Field } from "../../parts/buttons.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import type { Draft } from "./draft.ts";
import { Card, PictureButton, ProblemNote } from "./fields.tsx";
import type { OpenDraft } from "./open-draft.ts";

type Rules = Draft["rules"];

const FACES: Draft["die"] = ["yellow", "white", 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const RulesStep = ({ open }: { open: OpenDraft }) => (
  <>
    <Card name="die">
      <div class="sides" data-key="die" tabindex={-1}>
        {open.draft.die.map((face, side) => (
          <PictureButton
            data-key={`side ${side}`}
            label={say("maker.side-shows", { number: side + 1, face })}
            picture={`die:${face}`}
            onTap={() => pickFace(open, side)}
          />
        ))}
      </div>
      <ProblemNote open={open} place="die" />
    </Card>
    <Card name="rules">
      <Rule open={open} rule="move" values={["own", "any"]} icons={["person", "team"]} />
      <Rule
        open={open}
        rule="pass_through"
        values={[true, false]}
        icons={["icon-fast", "icon-slow"]}
      />
      <Rule
        open={open}
        rule="white_space"
        values={["any", "moved"]}
        icons={["team", "space:white"]}
      />
      <Rule
        open={open}
        rule="accuse"
        values={["anytime", "end"]}
        icons={["icon-accuse", "icon-hourglass"]}
      />
    </Card>
  </>
);

interface RuleProps<Name extends keyof Rules> {
  open: OpenDraft;
  rule: Name;
  /** The easier comes first. */
  values: Rules[Name][];
  icons: string[];
}

function Rule<Name extends keyof Rules>({ open, rule, values, icons }: RuleProps<Name>) {
  return (
    <Field label={say(`maker.${rule}`)}>
      <Choices
        name={rule}
        label={say(`maker.${rule}`)}
        class="rule"
        chosen={open.draft.rules[rule]}
        options={values.map((value, at) => ({
          value,
          icon: icons[at],
          label: say(`maker.${rule}-${value}`),
        }))}
        onChoose={(value) => open.apply({ do: "set-rules", changes: { [rule]: value } })}
      />
    </Field>
  );
}

function pickFace(open: OpenDraft, side: number) {
  const title = say("maker.side", { number: side + 1 });
  const options = FACES.map((value) => ({
    value,
    icon: `die:${value}`,
    label:
      typeof value === "number" ? say("maker.steps", { count: value }) : say(`maker.face-${value}`),
  }));
  openOverlay((close) => (
    <Panel title={title} onClose={close} forGrownUps>
      <Choices
        name="face"
        label={title}
        chosen={open.draft.die[side]}
        options={options}
        onChoose={(face) => {
          close();
          open.apply({ do: "set-side", side, face });
        }}
      />
    </Panel>
  ));
}
