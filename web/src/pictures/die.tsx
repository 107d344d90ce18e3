// The faces of the die, and the signs on the two kinds of clue space. A colour comes with the
// outline of what it lets you lift, so that nobody has to remember.

import type { BaseColour } from "./bases.ts";
import { CLUE_COLOURS } from "./colours.ts";

/** Which of a 3 by 3 grid's places hold a pip, for 1 to 9. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** A chest of drawers, which is furniture but none of the six; and a pawn. */
const SIGNS = {
  yellow: {
    d: "M26 24h48q4 0 4 4t-4 4v40h-3v6h-7v-6H36v6h-7v-6h-3V32q-4 0-4-4t4-4zM32 35v14h36V35zM32 53v14h36V53zM50 39a3 3 0 1 0 .1 0zM50 57a3 3 0 1 0 .1 0z",
    fill: "#8a5a14",
  },
  white: {
    d: "M50 21a13 13 0 0 1 7 24q9 9 10 24q5 1 5 5t-5 4H33q-5 0-5-4t5-5q1-15 10-24a13 13 0 0 1 7-24z",
    fill: "#6f6480",
  },
};

const ClueSign = ({ colour }: { colour: BaseColour }) => (
  <path {...SIGNS[colour]} fill-rule="evenodd" stroke="none" />
);

export const ClueSpace = ({ colour }: { colour: BaseColour }) => (
  <g class="inked">
    <circle cx={50} cy={50} r={45} fill={CLUE_COLOURS[colour]} />
    <ClueSign colour={colour} />
  </g>
);

/** A base that is still face down. */
export const HiddenClue = ({ colour }: { colour: BaseColour }) => (
  <g class="inked">
    <circle cx={50} cy={50} r={46} fill={CLUE_COLOURS[colour]} stroke-width={6} />
    <use href="#icon-question" x={16} y={16} width={68} height={68} />
  </g>
);

export function DieFace({ face }: { face: string }) {
  const colour = face === "yellow" || face === "white" ? face : null;
  const box = { x: 6, width: 88, rx: 20 };
  return (
    <g class="inked">
      <rect {...box} y={12} height={85} fill={colour ? "#d9c9ae" : "#b5353a"} />
      <rect {...box} y={4} height={86} fill={colour ? CLUE_COLOURS[colour] : "#e5484d"} />
      {colour && (
        <g transform="translate(-5 -8) scale(1.1)">
          <ClueSign colour={colour} />
        </g>
      )}
      {[...(PIPS[+face - 1] ?? "")].map((place) => (
        <circle
          cx={27 + 23 * (+place % 3)}
          cy={24 + 23 * Math.floor(+place / 3)}
          r={9}
          fill="#fffdf6"
          stroke-width={2}
        />
      ))}
    </g>
  );
}
