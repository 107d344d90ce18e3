// The picture beside each hour's clock. Each has an outline of its own, and none is in a mystery.

import type { VNode } from "preact";

interface Sign {
  /** The clock's rim has it too. */
  colour: string;
  /** In a box of 50 by 50, filled with `colour`. */
  shapes: () => VNode;
}

const PAPER = "#fffdf6";
const INK = "#4a2f27";

/** From twelve o'clock to eleven. */
export const SIGNS: Sign[] = [
  {
    colour: "#f58b3c",
    shapes: () => (
      <>
        <path d="M25 1l5.5 9 10.5-2.5-1 11L49 25l-9 6.5 1 11L30.5 40 25 49l-5.5-9L9 42.5l1-11L1 25l9-6.5-1-11L19.5 10z" />
        <circle cx={25} cy={25} r={10.5} fill="#ffe37d" />
      </>
    ),
  },
  {
    colour: "#e5484d",
    shapes: () => (
      <>
        <path d="M21 14q3-9 12-9l1 8M23 36q2 8 9 9l1-8" fill={PAPER} />
        <path d="M13 25L2 13q3 12 0 24zM11 25q8-13 20-13t18 13q-6 13-18 13T11 25z" />
        <circle cx={37} cy={22} r={4} fill={PAPER} stroke-width={1.5} />
        <circle cx={37.5} cy={22} r={1.8} fill={INK} stroke="none" />
      </>
    ),
  },
  {
    colour: "#3d84d6",
    shapes: () => (
      <>
        <path d="M23 2v29H5zM28 9l16 22H28z" fill={PAPER} />
        <path d="M2 35h46l-9 13H11z" />
      </>
    ),
  },
  {
    colour: "#4cae6a",
    shapes: () => (
      <>
        <path d="M21 40h8v9h-8z" fill="#9a6238" />
        <path d="M25 1l11 15h-5l11 13h-6l10 12H4l10-12H8l11-13h-5z" />
      </>
    ),
  },
  {
    colour: "#f6c445",
    shapes: () => (
      <>
        <path d="M39 11l10 4-10 5z" fill="#f58b3c" />
        <path d="M2 23q9 6 20 1a11.5 11.5 0 1 1 16 0q7 5 6 12-2 11-20 11Q3 47 2 23z" />
        <path d="M14 33q6 9 16 2" fill="none" stroke-width={2} />
        <circle cx={32} cy={13} r={2} fill={INK} stroke="none" />
      </>
    ),
  },
  {
    colour: "#8a56b8",
    shapes: () => (
      <>
        <path d="M25 24C18 4 1 1 2 14q1 10 10 13-9 6-6 15 9 9 19-10 10 19 19 10 3-9-6-15 9-3 10-13C49 1 32 4 25 24z" />
        <path d="M11 16h.1M39 16h.1" stroke={PAPER} stroke-width={7} />
        <path d="M25 17v21" stroke-width={5} />
        <path d="M19 5q5 3 6 12 1-9 6-12" fill="none" stroke-width={2} />
      </>
    ),
  },
  {
    colour: "#f28fb8",
    shapes: () => (
      <>
        <path d="M25 49Q9 48 8 33q15 1 17 16 2-15 17-16-1 15-17 16V28" fill="#4cae6a" />
        <path d="M12 3l8 7 5-9 5 9 8-7q4 26-13 26T12 3z" />
      </>
    ),
  },
  {
    colour: "#c98a52",
    shapes: () => (
      <>
        <path d="M1 46l8-7h25q2-5 2-16a6 6 0 0 1 12 0q0 23-12 23z" fill="#ffe6b8" />
        <path d="M40 17l-2-8M45 17l3-8" fill="none" stroke-width={2} />
        <circle cx={19} cy={25} r={16} />
        <path d="M19 25a3 3 0 1 1 5 3 8 8 0 1 1 3-11" fill="none" stroke-width={2} />
      </>
    ),
  },
  {
    colour: "#9bc53d",
    shapes: () => (
      <>
        <path d="M18 35q-1 9-8 7t-8 6" fill="none" />
        <path d="M44 2l4 24-31 10 4-30z" />
        <path d="M44 2L34 16l14 10zM21 6l13 10-17 20z" fill={PAPER} stroke-width={2} />
      </>
    ),
  },
  {
    colour: "#7fc8f8",
    shapes: () => (
      <>
        <path d="M13 31a10 10 0 0 1-1-20 13 13 0 0 1 24 0 10 10 0 1 1 2 20z" />
        <path d="M14 38l-3 8M26 38l-3 8M38 38l-3 8" stroke-width={4} />
      </>
    ),
  },
  {
    colour: "#b9a6e0",
    shapes: () => (
      <>
        <circle cx={25} cy={42} r={6} fill={INK} />
        <path d="M3 40q8-7 8-19Q12 8 21 6a4 4 0 0 1 8 0q9 2 10 15 0 12 8 19z" />
      </>
    ),
  },
  {
    colour: "#2fb3b0",
    shapes: () => (
      <>
        <path d="M19 26h12l3 18q-9 8-18 0z" fill={PAPER} />
        <path d="M2 27C2-5 48-5 48 27z" />
        <path d="M13 19h.1M25 11h.1M36 19h.1" stroke={PAPER} stroke-width={7} />
      </>
    ),
  },
];
