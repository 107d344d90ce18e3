// The board, over as many leaves as it needs, with a place marked for each piece.

import { layoutOf, MARGIN } from "../../board/layout.ts";
import { CELL, centredOn, MansionShapes } from "../../board/mansion.tsx";
import { say } from "../../lib/text.ts";
import { CLUE_COLOURS } from "../../pictures/colours.ts";
import type { Looks } from "../../pictures/looks.ts";
import {
  type Box,
  Glue,
  GlueNumber,
  HEIGHT,
  Leaf,
  Legend,
  rect,
  Shapes,
  Stamp,
  TOP,
  WIDTH,
} from "./leaf.tsx";
import { tiling } from "./tiling.ts";

const FLAP = 8;
/** Scenery more than this many cells beyond the last space is not worth the paper. */
const SCENERY = 4;

export function boardLeaves(looks: Looks) {
  const { left, top, columns, rows } = extent(looks);
  const { across, down, tile, cell, sideways } = tiling(
    columns,
    rows,
    WIDTH - FLAP - 1,
    HEIGHT - TOP - FLAP - 1,
  );
  const [[width, height], count] = [tile, across * down];
  const turn = sideways ? `translate(${rows * cell} 0) rotate(90)` : "";
  const transform = `${turn} scale(${cell / CELL}) translate(${-left * CELL} ${-top * CELL})`;
  // Drawn once, however many leaves show a part of it.
  const whole = (
    <defs>
      <g class="mansion" id="paper-board" transform={transform}>
        <MansionShapes looks={looks} />
        <Places looks={looks} />
      </g>
    </defs>
  );
  return Array.from({ length: count }, (_, n) => {
    const [column, row] = [n % across, Math.floor(n / across)];
    const [right, below] = [column < across - 1 ? FLAP : 0, row < down - 1 ? FLAP : 0];
    return (
      <Leaf
        kind="board"
        title={say("paper.board", { number: n + 1, count })}
        how={say("paper.board-how", { count, across, down })}
      >
        <Legend />
        <Shapes>
          {n === 0 && whole}
          <g transform={`translate(.5 ${TOP})`}>
            <svg
              viewBox={[column * width, row * height, width, height].join(" ")}
              width={width}
              height={height}
              aria-hidden="true"
            >
              <use href="#paper-board" />
            </svg>
            {right > 0 && <Flap box={[width, 0, FLAP, height]} part={n + 2} />}
            {below > 0 && <Flap box={[0, height, width, FLAP]} part={n + across + 1} />}
            <rect class="cut" {...rect(0, 0, width + right, height + below)} />
          </g>
        </Shapes>
      </Leaf>
    );
  });
}

/** Whether the printed board has a place for the answer. */
export function hasMiddle(looks: Looks) {
  const [layout, { left, top, columns, rows }] = [layoutOf(looks.case), extent(looks)];
  const [x, y] = layout.middle ?? [Infinity, Infinity];
  return x > left && x < left + columns && y > top && y < top + rows && !layout.isNarrow([x, y]);
}

/** The part to print, in cells, from its outer corner. */
function extent(looks: Looks) {
  const layout = layoutOf(looks.case);
  const span = (axis: number, first: number, cells: number) => {
    const spaces = looks.case.spaces.map(({ id }) => layout.space(id)[axis]);
    const from = Math.max(first, Math.min(...spaces) - SCENERY);
    const to = Math.min(first + cells - 1, Math.max(...spaces) + SCENERY);
    return [from - 0.5 - MARGIN, to - from + 1 + 2 * MARGIN];
  };
  const [left, columns] = span(0, layout.left, layout.columns);
  const [top, rows] = span(1, layout.top, layout.rows);
  return { left, top, columns, rows };
}

/** Each pawn's start, each furniture's place, and on a yellow space what it lifts. */
function Places({ looks }: { looks: Looks }) {
  const layout = layoutOf(looks.case);
  const centred = (id: string, size: number) => (
    <Stamp name={looks.piece(id).picture} x={-size / 2} y={-size / 2} size={size} />
  );
  return (
    <>
      {looks.case.characters.map(({ id, start }) => (
        <g transform={centredOn(layout.space(start))}>
          <circle class="inked" r={40} fill={looks.piece(id).colour} data-start={id} />
          <circle r={33} fill="white" />
          <Stamp name={looks.piece(id).picture} x={-25} y={-30} size={50} />
          <rect class="inked" {...rect(-28, 22, 56, 19)} rx={8} fill="white" stroke-width={2} />
          <text class="digits" y={36.5} font-size={14}>
            {say("paper.start")}
          </text>
        </g>
      ))}
      {[...layout.furniture].map(([id, point]) => (
        <g transform={centredOn(point)}>
          <rect class="inked" {...rect(-41, -41, 82, 82)} rx={6} fill={CLUE_COLOURS.yellow} />
          <rect {...rect(-35, -35, 70, 70)} rx={3} fill="white" />
          {centred(id, 64)}
        </g>
      ))}
      {looks.case.spaces.map(
        ({ id, furniture }) =>
          furniture && (
            <g transform={`${centredOn(layout.space(id))} translate(27 -27)`}>
              <circle class="inked" r={17} fill="white" />
              {centred(furniture, 25)}
            </g>
          ),
      )}
    </>
  );
}

/** A margin for the next part to be glued on, with that part's number. */
const Flap = ({ box, part }: { box: Box; part: number }) => (
  <>
    <Glue box={box} />
    <GlueNumber number={part} x={box[0] + box[2] / 2} y={box[1] + box[3] / 2} r={3.3} />
  </>
);
