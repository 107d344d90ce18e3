// A suspect in what it wears, as shapes in a box 100 wide.

import type { ComponentChildren } from "preact";
import type { Puzzle, Suspect } from "../../host/types.ts";
import { Drawing } from "../../pictures/picture.tsx";

type Spot = [x: number, y: number, scale: number];

/** Where a hat, glasses and a scarf go on each drawing. */
const SPOTS: Record<string, [Spot, Spot, Spot]> = {
  cat: [
    [50, 22, 0.9],
    [50, 45, 1],
    [50, 74, 1.05],
  ],
  puppy: [
    [50, 15, 0.9],
    [50, 37, 1],
    [50, 72, 1.05],
  ],
  parrot: [
    [50, 22, 0.95],
    [50, 41, 1],
    [50, 72, 1.1],
  ],
  rabbit: [
    [50, 35, 0.74],
    [50, 52, 0.95],
    [50, 77, 1],
  ],
  tortoise: [
    [30, 19, 0.85],
    [30, 36, 0.92],
    [32, 62, 0.9],
  ],
  piglet: [
    [50, 19, 0.9],
    [50, 39, 1.02],
    [50, 73, 1.05],
  ],
  scarlet: [
    [52, 24, 1.1],
    [50, 51, 0.9],
    [50, 76, 1],
  ],
  grandpa: [
    [50, 20, 0.95],
    [50, 42, 0.95],
    [50, 76, 1.05],
  ],
  baby: [
    [50, 21, 0.95],
    [50, 44, 1],
    [50, 74, 1.05],
  ],
  somebody: [
    [50, 14, 0.95],
    [50, 35, 0.95],
    [50, 60, 0.95],
  ],
};
/** The width of a pair of footprints, by size. */
const FEET = [0, 20, 36, 56];

/** Moves and scales a drawing's box of 100. */
export const Placed = ({
  at: [x, y, size],
  children,
}: {
  at: [x: number, y: number, size: number];
  children: ComponentChildren;
}) => <g transform={`translate(${x} ${y}) scale(${size / 100})`}>{children}</g>;

export function Dressed({ name, wears = [] }: Suspect) {
  const [hat, glasses, scarf] = SPOTS[name] ?? [];
  const worn = (thing: string, spot: Spot | undefined, over?: ComponentChildren) =>
    spot &&
    wears.includes(thing) && (
      <g class="inked" fill="none" transform={`translate(${spot[0]} ${spot[1]}) scale(${spot[2]})`}>
        <use href={`#_worn-${thing}`} />
        {over}
      </g>
    );
  const eyes = name !== "somebody" && <use href="#_eyes" transform="scale(1.25)" />;
  return (
    <g>
      <Placed at={wears.length ? [10, 18, 80] : [6, 10, 88]}>
        <Drawing name={name} />
        {worn("scarf", scarf)}
        {worn("glasses", glasses, eyes)}
        {worn("hat", hat)}
      </Placed>
      {wears.includes("balloon") && <Drawing name="held-balloon" />}
      {wears.includes("flower") && <Drawing name="held-flower" />}
    </g>
  );
}

/** Footprints in the sand, in a box 100 by 60. */
export const Footprints = ({ size }: { size: number }) => (
  <g>
    <rect width={100} height={60} rx={14} fill="#f5d68e" />
    <Placed at={[50 - FEET[size] / 2, 30 - FEET[size] / 2, FEET[size]]}>
      <Drawing name="bare-feet" />
    </Placed>
  </g>
);

/** Whoever is its child, riding in a carriage, in a box 100 by 124. */
export const Riding = ({ children }: { children: ComponentChildren }) => (
  <g>
    {children}
    <Placed at={[0, 26, 100]}>
      <Drawing name="carriage" />
    </Placed>
  </g>
);

const OF_PLACE = ["next-to", "next-to-worn", "before", "after", "between"];

/** Where places matter, the suspects sit in one row behind an engine. */
export const isTrain = ({ clues }: Puzzle) => clues.some(({ kind }) => OF_PLACE.includes(kind));

/** Of each suspect's box, whose width is 100. */
export const figureHeight = (puzzle: Puzzle) =>
  isTrain(puzzle) ? 124 : puzzle.suspects[0].feet ? 160 : 100;

export function Figure({ puzzle, suspect }: { puzzle: Puzzle; suspect: Suspect }) {
  const dressed = <Dressed {...suspect} />;
  return (
    <svg class="suspect-figure" viewBox={`0 0 100 ${figureHeight(puzzle)}`} aria-hidden="true">
      {isTrain(puzzle) ? (
        <Riding>
          <Placed at={[-8, -8, 112]}>{dressed}</Placed>
        </Riding>
      ) : (
        dressed
      )}
      {suspect.feet && (
        <Placed at={[0, 100, 100]}>
          <Footprints size={suspect.feet} />
        </Placed>
      )}
    </svg>
  );
}
