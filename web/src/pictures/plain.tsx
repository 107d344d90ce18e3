// Drawings for a case that brings none: each of a row has its own shape, colour and name tag.

import { COLOURS } from "./colours.ts";

/** Each is centred on the origin, about 60 across. */
const SHAPES = [
  "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0z",
  "M-25-25h50v50h-50z",
  "M0-31l9 20 22 2-17 15 5 22L0 17l-19 11 5-22-17-15 22-2z",
  "M0 28C-50-6-16-42 0-16C16-42 50-6 0 28z",
  "M12-28A29 29 0 1 0 26 16A26 26 0 0 1 12-28z",
  "M0-28L30 25H-30z",
  "M0-31L26 0L0 31L-26 0z",
];
const TAG_LETTERS = 8;

/** A disc or a square would not stand out on a badge. */
const BADGES = SHAPES.slice(2);
export const SHAPE_COUNT = BADGES.length;
const PAINTS = Object.values(COLOURS);

/** A coloured shape on a disc, different for each number below 45. */
export const Badge = ({ number }: { number: number }) => (
  <g class="inked">
    <circle cx={50} cy={50} r={48} fill="#fffdf6" />
    <path
      d={BADGES[number % SHAPE_COUNT]}
      fill={PAINTS[number % PAINTS.length]}
      transform="translate(50 50) scale(1.1)"
    />
  </g>
);

export function Plain({ row, index, name }: { row: string; index: number; name: string }) {
  const fill = PAINTS[index + (row === "yellow" ? 2 : 0)];
  const shape = (transform: string) => <path d={SHAPES[index]} fill={fill} transform={transform} />;
  return (
    <g class="inked">
      {row === "characters" ? (
        <>
          <path d="M22 80q2-34 28-34t28 34z" fill={fill} />
          <circle cx={50} cy={40} r={21} fill="#ffe0c2" />
          <path d="M42 39v2M58 39v2M43 49q7 6 14 0" fill="none" />
          {shape("translate(50 17) scale(.5)")}
        </>
      ) : row === "furniture" ? (
        <>
          <rect x={16} y={10} width={68} height={68} rx={9} fill="#c98a52" />
          {shape("translate(50 43) scale(.8)")}
        </>
      ) : (
        shape("translate(50 39) scale(1.12)")
      )}
      <rect x={3} y={74} width={94} height={23} rx={9} fill="#fffdf6" stroke-width={2} />
      <text class="digits" x={50} y={92} font-size={19}>
        {[...name].slice(0, TAG_LETTERS).join("")}
      </text>
    </g>
  );
}
