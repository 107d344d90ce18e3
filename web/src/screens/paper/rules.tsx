// The rules on one leaf: how to deal so that nobody sees, and then the same steps as on the screen.

import type { TeamTurns } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { type Instruction, instructions, Strip } from "../../parts/how-to-play.tsx";
import { basesOf } from "../../pictures/bases.ts";
import type { Looks } from "../../pictures/looks.ts";
import { Cover } from "../../pictures/picture.tsx";
import { Leaf } from "./leaf.tsx";

type Steps = Omit<Instruction, "phrases">[];

export function RulesLeaf({ looks, teams }: { looks: Looks; teams: TeamTurns[] }) {
  const [goal, ...turn] = instructions(looks);
  return (
    <Leaf kind="rules" title={say("page.how")}>
      <header class="rules-head">
        <Cover name={looks.display.cover} />
        <h2 class="fit">{looks.title}</h2>
        <p class="fit">
          {say("paper.goal", { goal: goal.text, most: looks.rows.characters.length })}
        </p>
      </header>
      <div class="fit rules-body">
        <Column title={say("paper.set-up")} steps={setUp(looks)} />
        <Column title={say("paper.your-turn")} steps={turn} />
        <div class="details">
          {details(looks, teams).map(([title, how]) => (
            <p>
              <strong>{title}</strong> {how}
            </p>
          ))}
        </div>
      </div>
      <p class="small-print">{say("page.small-print")}</p>
    </Leaf>
  );
}

const Column = ({ title, steps }: { title: string; steps: Steps }) => (
  <div class="rule-steps">
    <h3>{title}</h3>
    <ol>
      {steps.map(({ text, strip }) => (
        <li>
          <Strip strip={strip} />
          <p>{text}</p>
        </li>
      ))}
    </ol>
  </div>
);

/** The fine points, with the mystery's own house rules: each a title and its text. */
function details(looks: Looks, teams: TeamTurns[]) {
  const { head_start, second_chance, together } = looks.houseRules;
  const walks = looks.case.die.some((face) => typeof face === "number");
  const keys = [
    head_start && "head-start",
    together && "together",
    walks && "walking",
    !together && "peeking",
    "thinking",
    together ? "accusing-together" : second_chance ? "second-chance" : "accusing",
    teams.length > 0 && "turns",
  ];
  const gaps = {
    count: head_start,
    teams: teams.map((team) => say("paper.team", { ...team })).join(" "),
  };
  return keys.flatMap((key) => (key ? [[say(`paper.${key}`), say(`paper.${key}-how`, gaps)]] : []));
}

function setUp(looks: Looks): Steps {
  const { characters, furniture } = looks.rows;
  const blanks = [...basesOf(looks, "white"), ...basesOf(looks, "yellow")].includes(looks.blank);
  const aside = [looks.marker.picture, ...(blanks ? [looks.blank.picture] : [])];
  const extras = say(blanks ? "paper.marker-and-blanks" : "paper.marker", {
    marker: looks.marker.phrase,
  });
  const first = looks.display.who_starts
    ? looks.words.whoStarts(looks.display)
    : say("paper.youngest");
  const steps: [string, string[]][] = [
    ["aside", aside],
    ["middle", ["space:white", "die:yellow", "icon-question"]],
    ["mix", [...aside, "icon-eyes-shut"]],
    ["pawns", ["space:white", "icon-next", characters[0].picture]],
    ["furniture", ["die:yellow", "icon-next", furniture[1].picture]],
    [looks.case.rules.move, ["icon-notepad", "icon-pencil"]],
  ];
  return steps.map(([key, pictures], n) => ({
    text: `${n + 1}. ${say(`paper.deal-${key}`, { extras, first })}`,
    strip: pictures.map((name) => [name]),
  }));
}
