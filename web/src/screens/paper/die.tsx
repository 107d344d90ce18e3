// The net of a die, with the case's own faces; and a mat for the answer, if the board has no middle.

import { say } from "../../lib/text.ts";
import { CLUE_COLOURS } from "../../pictures/colours.ts";
import type { Looks } from "../../pictures/looks.ts";
import { SIDE } from "./labels.tsx";
import { Glue, Leaf, Legend, rect, Shapes, Stamp, TOP, WIDTH, Words } from "./leaf.tsx";

const [EDGE, TAB] = [34, 8];
/** A cross, as [column, row]. The first two are opposite each other. */
const SQUARES = [
  [0, 1],
  [2, 1],
  [1, 0],
  [1, 1],
  [1, 2],
  [1, 3],
];
/**
 * One tab for each of the seven seams, as the corner where it starts and the way that it runs. The
 * two arms have six; the last closes the ring of four.
 */
const TABS = [
  [0, 1, 0],
  [0, 2, 270],
  [1, 2, 180],
  [2, 1, 0],
  [3, 1, 90],
  [3, 2, 180],
  [1, 0, 0],
];
/** In edges: the sides that have no tab, and all the folds. */
const CUTS = "M1 0V1M2 0V1M1 2V4H2V2";
const FOLDS = "M0 1H3V2H0zM1 1V2M2 1V2M1 3H2M1 0H2";

const inMillimetres = (path: string) => path.replace(/\d/g, (edges) => `${+edges * EDGE}`);

export const DieLeaf = ({ looks, withMat }: { looks: Looks; withMat: boolean }) => (
  <Leaf kind="die" title={say("paper.die")} how={say("paper.die-how")}>
    <Legend />
    <Shapes>
      <g transform={`translate(${(WIDTH - 3 * EDGE) / 2} ${TOP + TAB + 4})`}>
        {SQUARES.map(([x, y], n) => (
          <g data-face={looks.case.die[n]}>
            <Stamp
              name={`die:${looks.case.die[n]}`}
              x={x * EDGE + 2}
              y={y * EDGE + 2}
              size={EDGE - 4}
            />
          </g>
        ))}
        {TABS.map(([x, y, turn]) => (
          <g transform={`translate(${x * EDGE} ${y * EDGE}) rotate(${turn})`}>
            <Glue box={[TAB - 1, 1 - TAB, EDGE - 2 * TAB + 2, TAB - 2]} />
            <path class="cut" d={`M0 0L${TAB} ${-TAB}H${EDGE - TAB}L${EDGE} 0`} />
          </g>
        ))}
        <path class="fold" d={inMillimetres(FOLDS)} />
        <path class="cut" d={inMillimetres(CUTS)} />
      </g>
    </Shapes>
    {withMat && <Mat centre={WIDTH / 2} y={TOP + 4 * EDGE + 20} />}
  </Leaf>
);

function Mat({ centre, y }: { centre: number; y: number }) {
  const side = SIDE + 4;
  const place = (x: number, fill: string) => (
    <>
      <rect class="ring" {...rect(x, y + 14, side, side)} rx={4} fill={fill} />
      <Stamp name="icon-question" x={x + 5} y={y + 19} size={side - 10} />
    </>
  );
  return (
    <>
      <Shapes>
        <rect class="cut" {...rect(centre - 40, y, 80, 50)} rx={6} />
        {place(centre - 3 - side, CLUE_COLOURS.white)}
        {place(centre + 3, CLUE_COLOURS.yellow)}
      </Shapes>
      <Words box={[centre - 36, y + 4, 72, 8]} class="column-head" text={say("paper.middle")} />
    </>
  );
}
