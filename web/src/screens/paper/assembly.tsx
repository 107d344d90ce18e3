// Four drawings of how a piece is made and used.

import { say } from "../../lib/text.ts";
import { colourUnder } from "../../pictures/bases.ts";
import { CLUE_COLOURS } from "../../pictures/colours.ts";
import type { Item, Looks } from "../../pictures/looks.ts";
import { LabelBack } from "./labels.tsx";
import { GlueNumber, rect, Shapes, Stamp, WIDTH, Words } from "./leaf.tsx";

const PANEL = WIDTH / 4;
/** The first two drawings are seen from the end, so that the strip is a line. */
const ROLLED = "M12.5 23L10.5 29H33L22 2";

export function Assembly({ looks, piece, y }: { looks: Looks; piece: Item; y: number }) {
  const colour = colourUnder(piece);
  const fill = CLUE_COLOURS[colour];
  const figures = [
    <>
      <path class="edge" d={`${ROLLED}L8 30L2 37`} />
      <GlueNumber number={1} x={17} y={24} />
    </>,
    <>
      <path class="edge" d={`${ROLLED}L7.5 32H36L33.3 25`} />
      <GlueNumber number={2} x={39} y={24} />
    </>,
    <>
      <g transform="matrix(.62 0 -.3 -.2 9.5 33.5)">
        <LabelBack colour={colour} />
      </g>
      <path class="edge" d="M21 33L13.5 28L21 3z" fill="#d9c9ae" />
      <path class="edge" d="M21 3h20v30h-20z" fill="white" />
      <path class="edge" d="M21 28h20v5h-20z" fill={fill} />
      <Stamp name={piece.picture} x={22} y={7} size={18} />
      <path class="edge" d="M3 23h8m-2.5-2.5l2.5 2.5l-2.5 2.5" />
    </>,
    <>
      <path class="edge" d="M9 10l3-8h20l3 8z" fill="white" />
      <rect class="edge" {...rect(9, 10, 26, 25)} fill="white" />
      <rect class="edge" {...rect(9, 14, 22.5, 17)} fill={fill} />
      <Stamp name={looks.rows[colour][0].picture} x={14} y={15.5} size={14} />
    </>,
  ];
  return figures.map((figure, n) => (
    <>
      <Shapes>
        <g transform={`translate(${n * PANEL + 7} ${y}) scale(.75)`}>{figure}</g>
      </Shapes>
      <Words
        box={[n * PANEL + 1, y + 29, PANEL - 3, 20]}
        class="caption"
        text={say(`paper.assemble-${n + 1}`)}
      />
    </>
  ));
}
