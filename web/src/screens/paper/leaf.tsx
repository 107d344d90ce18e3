// A leaf of paper, and the means to draw on it. Lengths are in millimetres. Every colour is in an
// SVG shape, because a browser leaves out backgrounds when it prints.

import type { ComponentChildren, HTMLAttributes } from "preact";
import { isTime } from "../../language/grammar.ts";
import { say } from "../../lib/text.ts";
import type { Item } from "../../pictures/looks.ts";
import { Drawing, Picture } from "../../pictures/picture.tsx";

export type Box = [x: number, y: number, width: number, height: number];
type Parent = { children?: ComponentChildren };

/**
 * What fits within the margins of both A4 and Letter. Safari enlarges a leaf to the page's width and
 * keeps room for a footer, which leaves about 235 on Letter. paper-leaves.css has the same figures.
 */
export const [WIDTH, HEIGHT] = [186, 232];
/** Where a leaf's heading ends. */
export const TOP = 24;

export const rect = (...[x, y, width, height]: Box) => ({ x, y, width, height });

/** With `how`, a line on what to do, it has a heading. */
export const Leaf = ({
  kind,
  title,
  how,
  children,
}: { kind: string; title: string; how?: string } & Parent) => (
  <div class="sheet-of-paper">
    <section class="leaf" data-leaf={kind} aria-label={title}>
      {how && (
        <>
          <At box={[0, 0, 120, 8]}>
            <h2>{title}</h2>
          </At>
          <Words box={[0, 9, WIDTH, 13]} class="how-to" text={how} />
        </>
      )}
      {children}
    </section>
  </div>
);

/** Shapes, in millimetres. */
export const Shapes = ({ size = [WIDTH, HEIGHT], children }: { size?: number[] } & Parent) => (
  <svg class="shapes" viewBox={`0 0 ${size.join(" ")}`} aria-hidden="true">
    {children}
  </svg>
);

export function At({ box, ...props }: { box: Box } & HTMLAttributes<HTMLDivElement>) {
  const [left, top, width, height] = box.map((length) => `${length}mm`);
  return <div class="placed" style={{ left, top, width, height }} {...props} />;
}

/** Text that shrinks to fit its box. */
export const Words = ({
  box,
  text,
  class: kind = "",
}: {
  box: Box;
  text: string;
  class?: string;
}) => (
  <At box={box}>
    <p class={`fit ${kind}`}>{text}</p>
  </At>
);

/** A picture over its name, unless it is a clock that shows it. */
export const Named = ({
  item: { picture, name },
  class: kind = "",
  children,
  ...props
}: { item: Item; class?: string } & Parent) => (
  <div class={`named ${kind}`} {...props}>
    <Picture name={picture} />
    {!(isTime(name) && picture.endsWith(name)) && <p class="fit">{name}</p>}
    {children}
  </div>
);

/** A picture, among shapes. */
export const Stamp = ({
  name,
  x,
  y,
  size,
}: {
  name: string;
  x: number;
  y: number;
  size: number;
}) => (
  <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
    <Drawing name={name} />
  </g>
);

/** Where glue goes: dotted, so that it shows in any ink. */
export function Glue({ box: [x, y, width, height] }: { box: Box }) {
  const [across, down] = [Math.floor(width / 2), Math.floor(height / 2)];
  const dots = Array.from({ length: across * down }, (_, dot) => {
    const [column, row] = [(dot % across) + 0.5, Math.floor(dot / across) + 0.5];
    return `M${x + (column * width) / across} ${y + (row * height) / down}h0`;
  });
  return <path class="glue" d={dots.join("")} />;
}

/** The number of a place to glue. */
export const GlueNumber = ({
  number,
  x,
  y,
  r = 2.5,
}: {
  number: number;
  x: number;
  y: number;
  r?: number;
}) => (
  <>
    <circle class="ring" cx={x} cy={y} r={r} />
    <text class="digits" x={x} y={y + 1.3} font-size={3.7}>
      {number}
    </text>
  </>
);

/** What the three kinds of line mean, for a leaf's top corner. */
export const Legend = () => (
  <>
    <Shapes>
      <path class="cut" d="M123 4h8" />
      <path class="fold" d="M144 4h8" />
      <Glue box={[166, 2, 8, 4]} />
    </Shapes>
    {["cut", "fold", "glue"].map((key, n) => (
      <Words box={[132.5 + 21.5 * n, 2, 10, 5]} text={say(`paper.${key}`)} />
    ))}
  </>
);
