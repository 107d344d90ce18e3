// The labels. Each folds into three layers: its face, a scribble that stops the light, and a back
// that is the same for every label of its colour.

import { say } from "../../lib/text.ts";
import { type BaseColour, basesOf } from "../../pictures/bases.ts";
import { CLUE_COLOURS } from "../../pictures/colours.ts";
import type { Item, Looks } from "../../pictures/looks.ts";
import { At, Leaf, Legend, Named, rect, Shapes, Stamp, TOP, Words } from "./leaf.tsx";

export const SIDE = 26;
/** The side of the part of a label that a piece's window always shows. */
const SHOWN = 19;
const MARGIN = (SIDE - SHOWN) / 2;
/** The middle layer is a little short, to tuck in. */
const INNER = SIDE - 1;
const COLUMNS = [
  ["white", 7],
  ["yellow", 102],
] as const;

export const LabelsLeaf = ({ looks }: { looks: Looks }) => (
  <Leaf kind="labels" title={say("paper.labels")} how={say("paper.labels-how")}>
    <Legend />
    {COLUMNS.map(([colour, x]) => (
      <>
        <Words
          box={[x, TOP + 2, 3 * SIDE, 7]}
          class="column-head"
          text={say(`paper.${colour}-labels`)}
        />
        {basesOf(looks, colour).map((item, row) => (
          <Label item={item} colour={colour} x={x} y={TOP + 11 + row * (SIDE + 2)} />
        ))}
      </>
    ))}
  </Leaf>
);

const Label = ({
  item,
  colour,
  x,
  y,
}: {
  item: Item;
  colour: BaseColour;
  x: number;
  y: number;
}) => (
  <div data-label={`${colour}/${item.id}`}>
    <Shapes>
      <g transform={`translate(${x} ${y})`}>
        <path d={curls(INNER, 0)} fill="none" stroke="#1d1310" stroke-width={0.75} />
        <rect
          class="ring"
          {...rect(INNER + 1.2, 1.2, SIDE - 2.4, SIDE - 2.4)}
          rx={colour === "white" ? 8 : 1}
          fill={CLUE_COLOURS[colour]}
          fill-opacity={0.55}
        />
        <g transform={`translate(${INNER + SIDE} 0)`}>
          <LabelBack colour={colour} />
        </g>
        <path class="fold" d={`M${INNER} 0v${SIDE}m${SIDE} 0V0`} />
        <rect class="cut" {...rect(0, 0, INNER + 2 * SIDE, SIDE)} />
      </g>
    </Shapes>
    <At box={[x + INNER + MARGIN, y + MARGIN, SHOWN, SHOWN]}>
      <Named item={item} class="label-face" />
    </At>
  </div>
);

/** White backs are pale and show a pawn, yellow ones dark with a chest of drawers. */
export function LabelBack({ colour }: { colour: BaseColour }) {
  const white = colour === "white";
  return (
    <>
      <rect width={SIDE} height={SIDE} fill={CLUE_COLOURS[colour]} />
      <path
        d={curls(SIDE, 1000)}
        fill="none"
        stroke={white ? "#6f6480" : "#6b430c"}
        stroke-width={white ? 0.22 : 0.55}
      />
      <Stamp name={white ? "space:white" : "die:yellow"} x={6} y={6} size={SIDE - 12} />
    </>
  );
}

/** Dense curls, like the lining of a bank's envelope. The same arguments give the same curls. */
function curls(width: number, seed: number) {
  const [across, inset] = [13, 2.4];
  /** From 0 to 1. */
  const jumble = (n: number) => Math.abs(Math.sin(n * 12.9898 + seed) * 43758.5453) % 1;
  const along = (place: number, length: number, n: number) =>
    (inset + ((place + jumble(n)) / across) * (length - 2 * inset)).toFixed(2);
  return Array.from({ length: across * across }, (_, n) => {
    const [x, y] = [along(n % across, width, n), along(Math.floor(n / across), SIDE, -n)];
    const [radius, angle] = [0.9 + jumble(n + 0.3), 2 * Math.PI * jumble(n + 0.6)];
    const [dx, dy] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    return `M${x} ${y}m${dx} ${dy}a${radius} ${radius} 0 1 1 ${-2 * dx} ${-2 * dy}`;
  }).join("");
}
