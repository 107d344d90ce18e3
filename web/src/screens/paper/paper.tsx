// Paper for one case: the whole game to cut out, or notepads alone.

import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { TeamTurns } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { Choices } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import type { CaseData } from "../../pictures/case.ts";
import { fetchCase, type Looks } from "../../pictures/looks.ts";
import { type Guest, GuestChoices, guestOf, looksWith } from "../boxed/guest.tsx";
import { boardLeaves, hasMiddle } from "./board.tsx";
import { DieLeaf } from "./die.tsx";
import { LabelsLeaf } from "./labels.tsx";
import { NotepadsLeaf } from "./notepads.tsx";
import { PiecesLeaf } from "./pieces.tsx";
import { Preview, PrintButton, readyToPrint } from "./preview.tsx";
import { RulesLeaf } from "./rules.tsx";

const KINDS = [
  ["set", "icon-scissors"],
  ["notepads", "icon-notepad"],
];

export async function open(ref: string) {
  const [data, { teams }] = await Promise.all([
    fetchCase(ref),
    api("GET /api/cases/*/teams", ref),
    readyToPrint(),
  ]);
  return <Paper data={data} teams={teams} />;
}

function Paper({ data, teams }: { data: CaseData; teams: TeamTurns[] }) {
  const [what, setWhat] = useState("set");
  const [guest, setGuest] = useState<Guest | null>(null);
  const looks = looksWith(data, guest);
  const either = guestOf(looks);
  const leaves = [
    ...(what === "set" ? restOfSet(looks, teams) : []),
    <NotepadsLeaf looks={looks} />,
  ];
  useGlow(["print"]);
  return (
    <Screen name="paper" title={looks.title} theme={looks.display.theme}>
      <TopBar title={looks.title} back>
        <PrintButton />
      </TopBar>
      <div class="page">
        <div class="paper-options">
          <Choices
            name="paper"
            label={say("paper.what")}
            chosen={what}
            options={KINDS.map(([value, icon]) => ({ value, icon, label: say(`paper.${value}`) }))}
            onChoose={setWhat}
          />
          {either && <GuestChoices chosen={either.picture} onChoose={setGuest} />}
          <p role="status">{say(`paper.${what}-about`, { count: leaves.length })}</p>
        </div>
        <Preview>{leaves}</Preview>
      </div>
    </Screen>
  );
}

const restOfSet = (looks: Looks, teams: TeamTurns[]) => [
  <RulesLeaf looks={looks} teams={teams} />,
  ...boardLeaves(looks),
  <PiecesLeaf looks={looks} row="characters" />,
  <PiecesLeaf looks={looks} row="furniture" />,
  <LabelsLeaf looks={looks} />,
  <DieLeaf looks={looks} withMat={!hasMiddle(looks)} />,
];
