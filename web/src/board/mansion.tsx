// The part of a board that never changes: rooms, walls, doors, paths and spaces, from above.

import type { ComponentChildren } from "preact";
import type { BaseColour } from "../pictures/bases.ts";
import type { Point } from "../pictures/case.ts";
import { CLUE_COLOURS } from "../pictures/colours.ts";
import { ClueSpace } from "../pictures/die.tsx";
import type { Looks } from "../pictures/looks.ts";
import { canDraw } from "../pictures/names.ts";
import { Drawing, FromSheet } from "../pictures/picture.tsx";
import { awaitedSheet, sheetOf } from "../pictures/sheets.ts";
import { type Layout, layoutOf, MARGIN, midway } from "./layout.ts";

/** A cell's size, in the drawing's units. A cell's point is its centre. */
export const CELL = 100;
/** Keeps a picture's outlines, in brown, and turns its colours to the yellow of its space. */
const IN_YELLOW = ".3 .6 .1 0 .42  .3 .6 .1 0 .22  .1 .2 0 0 0  0 0 0 1 0";

/** The whole house as one drawing, for paper. */
export function MansionShapes({ looks }: { looks: Looks }) {
  const layout = layoutOf(looks.case);
  return (
    <>
      <Floors looks={looks} />
      <g class="ornaments">
        {ornamentsOf(looks).map(({ picture, at }) => (
          <g transform={`${centredOn(at)} ${scaled(0.9)}`}>
            <Drawing name={picture} />
          </g>
        ))}
      </g>
      <WallsAndPaths looks={looks} />
      {layout.middle && (
        <g transform={centredOn(layout.middle)}>
          <AnswerBases narrow={layout.isNarrow(layout.middle)} />
        </g>
      )}
    </>
  );
}

/** Shapes that cover the whole board on a screen, where toys lie between such sheets. */
export function Overlay({ looks, children }: { looks: Looks; children: ComponentChildren }) {
  const { left, top, columns, rows } = layoutOf(looks.case);
  const whole = box([left - MARGIN, top - MARGIN], [columns + 2 * MARGIN, rows + 2 * MARGIN]);
  return (
    <svg class="mansion overlay" viewBox={Object.values(whole).join(" ")} aria-hidden="true">
      {children}
    </svg>
  );
}

export const ornamentsOf = (looks: Looks) =>
  layoutOf(looks.case)
    .rooms.flatMap((room) => room.ornaments)
    .filter((it) => canDraw(it.picture));

/** The drawing that takes the place of the rooms' floors and walls, if the case has one. */
const backdropOf = ({ display: { backdrop = "" } }: Looks) =>
  sheetOf(backdrop) || awaitedSheet(backdrop) ? backdrop : undefined;

export function Floors({ looks }: { looks: Looks }) {
  const { left, top, columns, rows, rooms } = layoutOf(looks.case);
  const whole = box([left, top], [columns, rows]);
  const backdrop = backdropOf(looks);
  return (
    <>
      <rect {...whole} fill={floor(rooms.length && !backdrop ? "floor-middle" : "floor-plain")} />
      {backdrop ? (
        <FromSheet name={backdrop} {...whole} />
      ) : (
        rooms.map((room) => <rect {...box(room.at, room.size)} fill={floor(room.floor)} />)
      )}
      <rect class="dark" {...whole} />
    </>
  );
}

export function WallsAndPaths({ looks }: { looks: Looks }) {
  const layout = layoutOf(looks.case);
  const { spaces } = looks.case;
  const { left, top, columns, rows, links } = layout;
  const whole = box([left, top], [columns, rows]);
  const paths = links.map(([a, b]) => line(a, b)).join("");
  // One rug lies under a piece of furniture and the yellow space that lifts it.
  const rugs = spaces
    .map(({ id, furniture }) => {
      const piece = furniture && layout.furniture.get(furniture);
      return piece ? line(layout.space(id), piece) : "";
    })
    .join("");
  return (
    <>
      <filter id="in-yellow" color-interpolation-filters="sRGB">
        <feColorMatrix values={IN_YELLOW} />
      </filter>
      {!backdropOf(looks) && <InnerWalls layout={layout} />}
      <rect class="wall outer" {...whole} rx={6} />
      <path class="runner-edge" d={paths} />
      <path class="runner" d={paths} />
      <path class="clue-rug-edge" d={rugs} />
      <path class="clue-rug" d={rugs} />
      {spaces.map(({ id, kind, furniture }) => (
        <g transform={centredOn(layout.space(id))}>
          <Space kind={kind} furniture={furniture && looks.piece(furniture).picture} />
        </g>
      ))}
    </>
  );
}

function box([x, y]: Point, [columns, rows]: Point) {
  return { x: (x - 0.5) * CELL, y: (y - 0.5) * CELL, width: columns * CELL, height: rows * CELL };
}

const line = (a: Point, b: Point) => `M${a[0] * CELL} ${a[1] * CELL}L${b[0] * CELL} ${b[1] * CELL}`;
export const centredOn = ([x, y]: Point) => `translate(${x * CELL} ${y * CELL})`;
/** Puts a drawing's middle on the origin. */
const scaled = (by: number) => `scale(${by}) translate(-50 -50)`;
const floor = (name = "") =>
  `url(#${sheetOf(name) === "rooms" && name.startsWith("floor-") ? name : "floor-plain"})`;

const InnerWalls = ({ layout: { rooms, links, roomAt } }: { layout: Layout }) => (
  <>
    {rooms.map((room) => (
      <rect class="wall" {...box(room.at, room.size)} />
    ))}
    {links
      .filter(([a, b]) => roomAt(a) !== roomAt(b))
      .map(([a, b]) => (
        <Door from={a} to={b} />
      ))}
  </>
);

function Door({ from, to }: { from: Point; to: Point }) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g class="door" transform={`${centredOn(midway(from, to))} rotate(${degrees})`}>
      <rect class="sill" x={-6} y={-30} width={12} height={60} />
      {[-38, 26].map((y) => (
        <rect class="post" x={-8} y={y} width={16} height={12} rx={3} />
      ))}
    </g>
  );
}

/** A yellow space wears the outline of its own furniture. */
function Space({ kind, furniture }: { kind?: BaseColour; furniture?: string }) {
  if (!kind) return <circle class="space" r={22} />;
  if (!furniture)
    return (
      <g transform={scaled(0.76)}>
        <ClueSpace colour={kind} />
      </g>
    );
  return (
    <>
      <circle class="yellow-space" r={35} />
      <g transform={scaled(0.52)} filter="url(#in-yellow)">
        <Drawing name={furniture} />
      </g>
    </>
  );
}

/** The two face-down bases that hold the answer, around the origin. */
export const AnswerBases = ({ narrow }: { narrow: boolean }) => (
  <g transform={`scale(${narrow ? 0.62 : 1})`}>
    <AnswerBase x={-42} colour="white" />
    <AnswerBase x={42} colour="yellow" />
  </g>
);

const AnswerBase = ({ x, colour }: { x: number; colour: BaseColour }) => (
  <g class="inked" transform={`translate(${x} 8)`}>
    <circle cy={7} r={36} fill="#cdbb9c" />
    <circle r={36} fill={CLUE_COLOURS[colour]} />
    <g transform={scaled(0.5)}>
      <Drawing name="icon-question" />
    </g>
  </g>
);
