// How to play a case, on one page, in pictures. It follows the case's own rules and house rules.

import type { Speech } from "../language/language.ts";
import { inTurn, say, utter } from "../lib/text.ts";
import type { HouseRules } from "../pictures/case.ts";
import type { Looks } from "../pictures/looks.ts";
import { Picture } from "../pictures/picture.tsx";
import { speak } from "../speech/voice.ts";
import { openOverlay, Panel } from "./dialog.tsx";
import { Crayon } from "./notepad.tsx";

/** A sentence, and a strip of pictures that may each have a mark. */
export type Instruction = Speech & { strip: [picture: string, mark?: "cross" | "circle"][] };

export function instructions(looks: Looks, house = looks.houseRules): Instruction[] {
  const { rules, die } = looks.case;
  const { characters, white, yellow, furniture } = looks.rows;
  const number = Math.max(0, ...die.filter((face) => typeof face === "number"));
  const [pawn, culprit] = [characters[0].picture, characters[characters.length - 1].picture];
  const move = [`how.move-${rules.move}`, rules.pass_through ? "how.pass" : "how.no-pass"];
  const cross = ["how.cross", ...(house.together ? [] : ["how.cross-secretly"])];
  const walking: Instruction[] = [
    {
      ...inTurn(...move.map((key) => utter(key))),
      strip: [[`die:${number}`], [pawn], ["icon-walk"]],
    },
    {
      ...utter(`how.land-${rules.white_space}`),
      strip: [["icon-walk"], ["space:yellow"], ["space:white"], ["icon-magnifier"]],
    },
  ];
  return [
    {
      ...(house.together ? looks.question : utter("how.goal", { question: looks.question })),
      strip: [["somebody"], [white[0].picture], [yellow[0].picture], ["icon-question"]],
    },
    {
      ...utter("how.yellow"),
      strip: [["die:yellow"], ["icon-next"], [furniture[1].picture]],
    },
    { ...utter("how.white"), strip: [["die:white"], ["icon-next"], [pawn]] },
    ...(number ? walking : []),
    {
      ...inTurn(...cross.map((key) => utter(key))),
      strip: [["icon-eye"], [yellow[2].picture], ["icon-next"], [yellow[2].picture, "cross"]],
    },
    {
      ...utter("how.marker", { marker: looks.marker }),
      strip: [[looks.marker.picture], ["icon-next"], [culprit, "circle"]],
    },
    {
      ...inTurn(utter(`how.accuse-${rules.accuse}`), utter(ifWrong(house))),
      strip: [
        [culprit, "circle"],
        [white[1].picture, "circle"],
        [yellow[1].picture, "circle"],
        ["icon-trophy"],
      ],
    },
  ];
}

/** The key of the line that says what a wrong accusation costs. */
function ifWrong({ together, endless, second_chance }: HouseRules) {
  if (together) return endless ? "guide.risk-none" : "guide.risk-team";
  return second_chance ? "guide.risk-rest" : "how.wrong-out";
}

export const Strip = ({ strip }: Pick<Instruction, "strip">) => (
  <span class="strip">
    {strip.map(([name, mark]) => (
      <span class="marked">
        <Picture name={name} />
        {mark && <Crayon mark={mark} />}
      </span>
    ))}
  </span>
);

/** Each instruction reads itself aloud when tapped. */
export const HowToPlay = ({
  looks,
  house = looks.houseRules,
}: {
  looks: Looks;
  house?: HouseRules;
}) => (
  <>
    <ol class="how">
      {instructions(looks, house).map(({ text, phrases, strip }, index) => (
        <li>
          <button type="button" data-key={`how ${index}`} onClick={() => speak({ phrases })}>
            <Strip strip={strip} />
            {text}
          </button>
        </li>
      ))}
    </ol>
    {house.head_start > 0 && (
      <p class="portrait-line">
        <Picture name="icon-rocket" />
        {say("page.head_start-about", { count: house.head_start })}
      </p>
    )}
  </>
);

export const openHowToPlay = (looks: Looks, house?: HouseRules) =>
  openOverlay((close) => (
    <Panel title={say("page.how")} spoken={utter("guide.how")} onClose={close}>
      <HowToPlay looks={looks} house={house} />
    </Panel>
  ));
