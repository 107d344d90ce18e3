// The cards to hide. Each shows what to cross off, and footprints to a picture of the next place.

import { say } from "../../lib/text.ts";
import { Crayon } from "../../parts/notepad.tsx";
import type { Item, Looks } from "../../pictures/looks.ts";
import { inMood } from "../../pictures/names.ts";
import { At, Named, Stamp, Words } from "../paper/leaf.tsx";
import {
  BRIGHTS,
  Bunting,
  CardNumber,
  type CutOut,
  colourOfCard,
  FootBand,
  leavesOf,
  QUARTER,
  TopBand,
} from "./cut-outs.tsx";
import { type Place, PRESENT } from "./places.ts";

export type Card = { foundAt?: Place; crosses: Item[]; leadsTo: Place };

/** Each footprint's x, y and heading, from the mouse to the next place. */
const FOOTPRINTS = [
  [20, 76.5, 15],
  [25, 72.5, 35],
  [27, 66.5, 60],
  [34, 67.5, 90],
  [40, 65.5, 115],
];

export function cardLeaves(looks: Looks, answer: string[], cards: Card[]) {
  const clues = cards.map((card, n) => clue(card, n + 1, n === cards.length - 1));
  return leavesOf("card", say("hunt.cards"), QUARTER, [...clues, solved(looks, answer)]);
}

const clue = ({ crosses, leadsTo }: Card, number: number, last: boolean): CutOut => ({
  drawn: (
    <>
      <TopBand size={QUARTER} y={17} fill={colourOfCard(number)} />
      <FootBand size={QUARTER} y={59} fill={colourOfCard(number)} />
      <CardNumber number={number} x={11.5} y={10} r={5} fill="white" />
      <Stamp name="icon-pencil" x={76.5} y={5} size={10} />
      {FOOTPRINTS.map(([x, y, turn]) => (
        <g transform={`translate(${x} ${y}) rotate(${turn})`}>
          <Stamp name="footprint" x={-3} y={-3} size={6} />
        </g>
      ))}
      <Stamp name={last ? "guide-cheer" : "guide"} x={6} y={79} size={24} />
      <circle class="edge" cx={63} cy={82.5} r={21} fill="white" />
      <Stamp name={leadsTo.picture} x={47.5} y={67} size={31} />
      {last && <Stamp name={PRESENT} x={31.5} y={84} size={19} />}
    </>
  ),
  written: (
    <>
      <Words
        box={[18, 4.5, 57, 11]}
        class="shout"
        text={say("hunt.cross-off", { count: crosses.length })}
      />
      <At box={[5, 19, 83, 39]}>
        <div class="crossed-off" style={{ "--across": crosses.length }}>
          {crosses.map((item) => (
            <Named item={item} data-crosses={`${item.row}/${item.id}`}>
              <Crayon mark="cross" />
            </Named>
          ))}
        </div>
      </At>
      <Words
        box={[7, 104.3, 79, 7.7]}
        class="direction"
        text={say(last ? "hunt.present-here" : "hunt.look-here", { place: leadsTo.name })}
      />
    </>
  ),
});

/** It goes with the present, for the children to check their notepads by. */
function solved(looks: Looks, answer: string[]): CutOut {
  const [who, ...labels] = looks.answer(answer);
  return {
    drawn: (
      <>
        <FootBand size={QUARTER} y={88} fill={BRIGHTS[1]} />
        <Bunting size={QUARTER} flags={9} />
        <circle class="edge" cx={46.5} cy={54} r={22.5} fill={BRIGHTS[1]} />
        <Stamp name={inMood(who, "sheepish")} x={29} y={36} size={35} />
        {labels.map((item, n) => (
          <>
            <circle class="edge" cx={19 + 55 * n} cy={73} r={12.5} fill="white" />
            <Stamp name={item.picture} x={10 + 55 * n} y={64} size={18} />
            <Stamp name="icon-star" x={9 + 64 * n} y={35} size={11} />
          </>
        ))}
      </>
    ),
    written: (
      <>
        <Words box={[7, 19, 79, 11]} class="shout loud" text={say("hunt.solved")} />
        <Words box={[8, 90, 77, 21]} class="direction" text={looks.answerSentence(answer)} />
      </>
    ),
  };
}
