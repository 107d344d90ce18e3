// Pawns and furniture. Each is a strip that rolls up into a tent with two floors. A label slides in
// between the floors, face down, so it travels with its piece and shows only from below.

import { say } from "../../lib/text.ts";
import { colourUnder } from "../../pictures/bases.ts";
import { CLUE_COLOURS } from "../../pictures/colours.ts";
import type { Item, Looks } from "../../pictures/looks.ts";
import { Assembly } from "./assembly.tsx";
import { At, Glue, GlueNumber, Leaf, Legend, Named, rect, Shapes, TOP, Words } from "./leaf.tsx";

/** The side of a piece's square floor. */
const FLOOR = 28;
const [TAB, WALL, GAP] = [7, 43, 2];
/** How much of the lower floor is left round its window, to hold the label. */
const [LEDGE, SPINE] = [4.5, 3.5];

// Down the strip: a tab, the upper floor, the back wall, the front wall, the lower floor, a tab.
const BACK = TAB + FLOOR;
const RIDGE = BACK + WALL;
const LOWER = RIDGE + WALL;
const LAST = LOWER + FLOOR;
const FOLDS = [TAB, BACK, RIDGE, LOWER, LAST];

export const PiecesLeaf = ({ looks, row }: { looks: Looks; row: "characters" | "furniture" }) => (
  <Leaf kind={row} title={say(`paper.${row}`)} how={say("paper.pieces-how")}>
    <Legend />
    {looks.rows[row].map((piece, n) => (
      <Strip piece={piece} x={0.5 + n * (FLOOR + GAP)} />
    ))}
    <Assembly looks={looks} piece={looks.rows[row][0]} y={TOP + LAST + TAB + 3} />
  </Leaf>
);

function Strip({ piece, x }: { piece: Item; x: number }) {
  const base = CLUE_COLOURS[colourUnder(piece)];
  const wash = piece.row === "characters" ? piece.colour : base;
  const [from, to] = [LOWER + LEDGE, LAST - LEDGE];
  // The flap that closes one end of the pocket lies in the window of the next strip.
  const flap = `V${from + 1}l${TAB} 2V${to - 3}l${-TAB} 2`;
  const window = `V${to}H${FLOOR - SPINE}V${from}H0`;
  const outline = `M2 0H${FLOOR - 2}L${FLOOR} ${TAB}${flap}V${LAST + TAB}H0${window}V${TAB}z`;
  const folds = `${FOLDS.map((y) => `M0 ${y}h${FLOOR}`).join("")}M${FLOOR} ${from + 1}V${to - 1}`;
  const face = WALL - TAB - 3;
  return (
    <>
      <Shapes>
        <g transform={`translate(${x} ${TOP})`}>
          <rect {...rect(0, BACK + TAB, FLOOR, 2 * (WALL - TAB))} fill={wash} opacity={0.28} />
          {[LOWER - TAB, LAST].map((y) => (
            <rect {...rect(0, y, FLOOR, TAB)} fill={base} />
          ))}
          <Glue box={[2, 0.5, FLOOR - 4, TAB - 1]} />
          <Glue box={[1, BACK + 0.5, FLOOR - 2, TAB - 1]} />
          <path class="fold" d={folds} />
          <path class="cut" d={outline} />
          {[TAB / 2, BACK + TAB / 2].map((y, n) => (
            <GlueNumber number={n + 1} x={FLOOR / 2} y={y} />
          ))}
        </g>
      </Shapes>
      <At box={[x + 1, TOP + RIDGE - 2.5 - face, FLOOR - 2, face]}>
        <Named item={piece} class="wall-face upturned" />
      </At>
      <At box={[x + 1, TOP + RIDGE + 2.5, FLOOR - 2, face]}>
        <Named item={piece} class="wall-face" />
      </At>
      <Words box={[x + 2, TOP + TAB + 8, FLOOR - 4, 14]} class="aside" text={say("paper.floor")} />
    </>
  );
}
