// What a hunt's cards, notepads and invitations share: their place on a leaf, a frame and bunting.

import type { ComponentChildren } from "preact";
import { At, HEIGHT, Leaf, rect, Shapes, WIDTH } from "../paper/leaf.tsx";

type Size = [width: number, height: number];
/** Shapes, and what lies over them, in its own millimetres. */
export type CutOut = { drawn: ComponentChildren; written: ComponentChildren };

export const QUARTER: Size = [WIDTH / 2, HEIGHT / 2];
export const HALF: Size = [WIDTH, HEIGHT / 2];
/** Between the cut and the frame, for hurried scissors. */
export const EDGE = 3;
/** Light enough to write on, in any ink. */
export const BRIGHTS = ["#ffb3a8", "#ffdd75", "#a8e0a8", "#a9d8f5", "#d9bdf5", "#ffc792"];

/** Cards are numbered from 1. */
export const colourOfCard = (number: number) => BRIGHTS[(number - 1) % BRIGHTS.length];

/** As many leaves as these need. */
export function leavesOf(kind: string, title: string, [width, height]: Size, cutOuts: CutOut[]) {
  const across = WIDTH / width;
  const each = across * (HEIGHT / height);
  return Array.from({ length: Math.ceil(cutOuts.length / each) }, (_, leaf) => (
    <Leaf kind={kind} title={title}>
      {cutOuts.slice(leaf * each, (leaf + 1) * each).map(({ drawn, written }, n) => (
        <At
          box={[(n % across) * width, Math.floor(n / across) * height, width, height]}
          data-cut-out={kind}
        >
          <Shapes size={[width, height]}>
            <rect class="guideline" {...rect(0.15, 0.15, width - 0.3, height - 0.3)} />
            {drawn}
            <rect class="frame" {...rect(EDGE, EDGE, width - 2 * EDGE, height - 2 * EDGE)} rx={5} />
          </Shapes>
          {written}
        </At>
      ))}
    </Leaf>
  ));
}

type Band = { size: Size; y: number; fill: string };

/** Fills the frame from its top down to `y`. */
export const TopBand = ({ size: [width], y, fill }: Band) => (
  <path
    class="ring"
    d={`M${EDGE} ${y}V${EDGE + 5}a5 5 0 0 1 5-5H${width - EDGE - 5}a5 5 0 0 1 5 5V${y}z`}
    fill={fill}
  />
);

/** Fills the frame from `y` to its foot. */
export const FootBand = ({ size: [width, height], y, fill }: Band) => (
  <path
    d={`M${EDGE} ${y}V${height - EDGE - 5}a5 5 0 0 0 5 5H${width - EDGE - 5}a5 5 0 0 0 5-5V${y}z`}
    fill={fill}
    opacity={0.35}
  />
);

/** A string of flags across the top of the frame. */
export function Bunting({ size: [width], flags }: { size: Size; flags: number }) {
  const [top, sag, step] = [EDGE + 3, 3.5, (width - 2 * EDGE) / flags];
  const on = (n: number) => [EDGE + n * step, top + sag * Math.sin((Math.PI * n) / flags)];
  const knots = Array.from({ length: flags + 1 }, (_, n) => on(n));
  return (
    <>
      {knots.slice(1).map((_, n) => {
        const [x, y] = on(n + 0.5);
        return (
          <path
            class="ring"
            d={`M${on(n + 0.08)}L${x} ${y + 8}L${on(n + 0.92)}z`}
            fill={BRIGHTS[n % BRIGHTS.length]}
          />
        );
      })}
      <path class="edge" d={`M${knots.join("L")}`} />
    </>
  );
}

/** A card's number in a circle. */
export const CardNumber = ({
  number,
  x,
  y,
  r,
  fill = colourOfCard(number),
}: {
  number: number;
  x: number;
  y: number;
  r: number;
  fill?: string;
}) => (
  <>
    <circle class="edge" cx={x} cy={y} r={r} fill={fill} />
    <text class="digits" x={x} y={y + 0.46 * r} font-size={1.32 * r}>
      {number}
    </text>
  </>
);
