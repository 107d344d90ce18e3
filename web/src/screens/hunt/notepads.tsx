// A notepad for each child, large enough for a crayon.

import { say } from "../../lib/text.ts";
import { ANSWER_ROWS, type Looks } from "../../pictures/looks.ts";
import { At, Named, rect, Stamp, WIDTH, Words } from "../paper/leaf.tsx";
import { BRIGHTS, CardNumber, type CutOut, EDGE, HALF, leavesOf, TopBand } from "./cut-outs.tsx";
import { PRESENT } from "./places.ts";

const [TOP, ROW] = [19, 27.5];
const FOOT = TOP + ANSWER_ROWS.length * ROW;
const INSIDE = WIDTH - 2 * EDGE;

export function notepadLeaves(looks: Looks, cards: number, children: number) {
  const pads = Array.from({ length: children }, (_, n) =>
    notepad(looks, cards, BRIGHTS[(n + 3) % BRIGHTS.length]),
  );
  return leavesOf("notepad", say("paper.notepads"), HALF, pads);
}

function notepad(looks: Looks, cards: number, colour: string): CutOut {
  const style = { "--across": Math.max(...ANSWER_ROWS.map((row) => looks.rows[row].length)) };
  return {
    drawn: (
      <>
        <TopBand size={HALF} y={TOP} fill={colour} />
        <Stamp name="guide" x={6} y={4} size={14} />
        <rect class="ring" {...rect(116, 6, 63, 10)} rx={3} />
        {ANSWER_ROWS.map((_, n) => (
          <path class="fold" d={`M${EDGE} ${TOP + (n + 1) * ROW}h${INSIDE}`} />
        ))}
        <Trail cards={cards} y={FOOT + 5.7} />
      </>
    ),
    written: (
      <>
        <Words box={[22, 4.5, 91, 13]} class="lead" text={looks.question.text} />
        <Words box={[118, 6, 18, 10]} class="blank-for" text={say("hunt.detective")} />
        {ANSWER_ROWS.map((row, n) => (
          <At box={[EDGE + 2, TOP + n * ROW + 1, INSIDE - 4, ROW - 1.5]}>
            <div class="hunt-row" style={style}>
              {looks.rows[row].map((item) => (
                <Named item={item} />
              ))}
            </div>
          </At>
        ))}
      </>
    ),
  };
}

/** A circle to tick for each card, on the way to the present. */
function Trail({ cards, y }: { cards: number; y: number }) {
  const step = 15;
  const left = (WIDTH - cards * step) / 2;
  return (
    <>
      <path class="glue" d={`M${left} ${y}h${cards * step}`} stroke-dasharray="0 1.5" />
      {Array.from({ length: cards }, (_, n) => (
        <CardNumber number={n + 1} x={left + n * step} y={y} r={3.8} />
      ))}
      <Stamp name={PRESENT} x={left + cards * step - 4.7} y={y - 4.9} size={9.4} />
    </>
  );
}
