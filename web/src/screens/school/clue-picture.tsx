// Each kind of clue as a picture, 100 high, that needs no words. Whoever is sought is the grey figure
// with a question mark.

import type { ComponentChildren } from "preact";
import type { PuzzleClue, Suspect } from "../../host/types.ts";
import { Drawing } from "../../pictures/picture.tsx";
import { Dressed, Footprints, Placed, Riding } from "./figure.tsx";

const WIDTHS: Record<PuzzleClue["kind"], number> = {
  not: 180,
  is: 190,
  with: 170,
  without: 170,
  either: 240,
  bigger: 190,
  smaller: 190,
  "next-to": 210,
  "next-to-worn": 210,
  before: 230,
  after: 230,
  between: 254,
  has: 180,
  lacks: 180,
  "has-either": 240,
};

export type Size = [width: number, height: number];

/** A witness stands under the bubble, which leaves all the width to the clue. */
const WITH_WITNESS: Size = [196, 150];
export const QUESTION: Size = [200, 100];
const MARGIN = 4;

/** The size that all of these are drawn at. */
export const sizeOf = (clues: PuzzleClue[]): Size =>
  clues[0].witness ? WITH_WITNESS : [Math.max(...clues.map(({ kind }) => WIDTHS[kind])), 100];

/** A picture's width over its height. */
export const shapeOf = ([width, height]: Size) => (width + 2 * MARGIN) / (height + 2 * MARGIN);

type Box = [x: number, y: number, size: number];

const Thing = ({ name, at }: { name: string; at: Box }) => (
  <Placed at={at}>
    <Drawing name={name} />
  </Placed>
);

const Sought = ({ wears }: { wears?: string[] }) => (
  <g>
    <Dressed name="somebody" wears={wears} />
    <Thing name="icon-question" at={wears ? [36, 68, 28] : [30, 19, 40]} />
  </g>
);

const Stroke = ({
  d,
  colour = "#4a2f27",
  width = 6,
}: {
  d: string;
  colour?: string;
  width?: number;
}) => (
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d={d} stroke="#fffdf6" stroke-width={width + 4} />
    <path d={d} stroke={colour} stroke-width={width} />
  </g>
);

/** A thing that is so, or is not. */
const Judged = ({ name, yes, at }: { name: string; yes: boolean; at: Box }) => (
  <Placed at={at}>
    <Thing name={name} at={[6, 6, 88]} />
    {yes ? (
      <Thing name="icon-yes" at={[56, 60, 46]} />
    ) : (
      // Thin, or it would hide what it crosses out.
      <g>
        <path d="M8 8L92 92M92 8L8 92" stroke="#d93a40" stroke-width={4.5} stroke-linecap="round" />
        <Thing name="icon-no" at={[64, 64, 38]} />
      </g>
    )}
  </Placed>
);

/** A thing that may be so. */
const Doubted = ({ name, at }: { name: string; at: Box }) => (
  <Placed at={at}>
    <Thing name={name} at={[0, 0, 94]} />
    <circle class="inked" cx={88} cy={78} r={23} fill="white" />
    <Thing name="icon-question" at={[68, 58, 40]} />
  </Placed>
);

const Arrow = ({ from, to }: { from: number; to: number }) => {
  const back = from < to ? -8 : 8;
  return (
    <Stroke d={`M${from} 11H${to}m${back} -7l${-back} 7l${back} 7`} colour="#1558c0" width={5} />
  );
};

const Seat = ({ x, children }: { x: number; children: ComponentChildren }) => (
  <Placed at={[x, 14, 69]}>
    <Riding>{children}</Riding>
  </Placed>
);

const Sitter = ({ x, name }: { x: number; name?: string }) => (
  <Seat x={x}>{name ? <Dressed name={name} /> : <Sought />}</Seat>
);

/** Any number of carriages. */
const Gap = ({ x }: { x: number }) => <Stroke d={`M${x} 86h0m8 0h0m8 0h0`} width={5} />;

/** Two ways that it may go. One arrow between the two things would look like a swap. */
const OneOrOther = ({ who, things }: { who: ComponentChildren; things: string[] }) => (
  <g>
    <Doubted name={things[0]} at={[0, 30, 64]} />
    <Placed at={[82, 22, 76]}>{who}</Placed>
    <Doubted name={things[1]} at={[168, 30, 64]} />
    <Stroke
      d="M120 24q-8-30-70-2m5 -10l-5 10l11 2M120 24q8-30 70-2m-5 -10l5 10l-11 2"
      colour="#1558c0"
      width={5}
    />
  </g>
);

const Walker = ({
  x,
  feet,
  children,
}: {
  x: number;
  feet: number;
  children: ComponentChildren;
}) => (
  <g>
    <Placed at={[x + 10, -4, 58]}>{children}</Placed>
    <Placed at={[x, 53, 78]}>
      <Footprints size={feet} />
    </Placed>
  </g>
);

function Shapes({ clue, suspects }: Pick<Props, "clue" | "suspects">) {
  const {
    kind,
    about: [first, ...rest],
  } = clue;
  switch (kind) {
    case "not":
      return (
        <g>
          <Thing name="icon-question" at={[-6, 20, 60]} />
          <Stroke d="M52 44h28M52 58h28" width={5} />
          <path d="M73 32L59 70" stroke="#d93a40" stroke-width={5} stroke-linecap="round" />
          <Judged name={first} yes={false} at={[80, 0, 100]} />
        </g>
      );
    case "is":
      return (
        <g>
          <Placed at={[-4, 6, 84]}>
            <Sought />
          </Placed>
          <Stroke d="M72 44h20M72 58h20" />
          <Judged name={first} yes at={[94, 2, 94]} />
        </g>
      );
    case "with":
    case "without":
      return (
        <g>
          <Placed at={[-4, 0, 98]}>
            <Sought wears={kind === "with" ? [first] : undefined} />
          </Placed>
          <Judged name={`lone-${first}`} yes={kind === "with"} at={[88, 10, 80]} />
        </g>
      );
    case "either":
      return <OneOrOther who={<Sought />} things={[first, ...rest].map((it) => `lone-${it}`)} />;
    case "bigger":
    case "smaller":
      return (
        <g>
          <Walker x={0} feet={kind === "bigger" ? 3 : 1}>
            <Sought />
          </Walker>
          <Stroke d={kind === "bigger" ? "M86 64l18 12-18 12" : "M104 64L86 76l18 12"} />
          <Walker x={112} feet={suspects.find(({ name }) => name === first)?.feet ?? 2}>
            <Dressed name={first} />
          </Walker>
        </g>
      );
    case "next-to":
    case "next-to-worn":
      return (
        <g>
          <Sitter x={1} />
          <Seat x={70}>
            {kind === "next-to" ? (
              <Dressed name={first} />
            ) : (
              <Dressed name="somebody" wears={[first]} />
            )}
          </Seat>
          <Sitter x={139} />
          <Arrow from={78} to={52} />
          <Arrow from={132} to={158} />
        </g>
      );
    case "before":
    case "after":
      return (
        <g>
          <Thing name="engine" at={[0, 34, 66]} />
          <Sitter x={64} name={kind === "after" ? first : undefined} />
          <Gap x={139} />
          <Sitter x={160} name={kind === "before" ? first : undefined} />
          {kind === "before" ? <Arrow from={180} to={114} /> : <Arrow from={114} to={180} />}
        </g>
      );
    case "between":
      return (
        <g>
          <Sitter x={0} name={first} />
          <Gap x={73} />
          <Sitter x={93} />
          <Gap x={166} />
          <Sitter x={185} name={rest[0]} />
          <Arrow from={60} to={102} />
          <Arrow from={194} to={152} />
        </g>
      );
    case "has":
    case "lacks":
      return (
        <g>
          <Thing name={first} at={[0, 4, 92]} />
          <Judged name={rest[0]} yes={kind === "has"} at={[94, 8, 84]} />
        </g>
      );
    case "has-either":
      return <OneOrOther who={<Dressed name={first} />} things={rest} />;
  }
}

const Frame = ({ size, children }: { size: Size; children: ComponentChildren }) => (
  <svg
    class="clue-picture"
    viewBox={`${-MARGIN} ${-MARGIN} ${size[0] + 2 * MARGIN} ${size[1] + 2 * MARGIN}`}
    aria-hidden="true"
  >
    {children}
  </svg>
);

interface Props {
  clue: PuzzleClue;
  suspects: Suspect[];
  size: Size;
  /** Whether its witness has been found out. */
  fibbed?: boolean;
}

export function CluePicture({ clue, suspects, size, fibbed }: Props) {
  const { kind, witness } = clue;
  const scale = witness ? 0.94 : 1;
  const middle = size[0] / 2;
  return (
    <Frame size={size}>
      {witness && (
        <g>
          <path
            class="inked"
            fill="white"
            d="M18 1H178q17 0 17 17V82q0 17-17 17H118L72 126l16-27H18Q1 99 1 82V18Q1 1 18 1Z"
          />
          <Thing name={fibbed ? `mood:sheepish\n${witness}` : witness} at={[2, 88, 66]} />
        </g>
      )}
      <Placed at={[middle - (WIDTHS[kind] * scale) / 2, 50 - 50 * scale, 100 * scale]}>
        <Shapes clue={clue} suspects={suspects} />
      </Placed>
      {fibbed && <Stroke d="M10 88L186 12" colour="#d93a40" />}
    </Frame>
  );
}

/** "Was it someone with this?" */
export const QuestionPicture = ({ worn }: { worn: string }) => (
  <Frame size={QUESTION}>
    <Placed at={[-4, 0, 98]}>
      <Sought wears={[worn]} />
    </Placed>
    <Thing name={`lone-${worn}`} at={[84, 14, 74]} />
    <Thing name="icon-question" at={[140, 16, 70]} />
  </Frame>
);

/** The owl says a clue, as a witness does. */
export const ReplyPicture = ({ clue }: { clue: PuzzleClue }) => (
  <Frame size={QUESTION}>
    <Thing name="owl" at={[-8, 30, 66]} />
    <path
      class="inked"
      fill="white"
      d="M78 6H182q16 0 16 16V78q0 16-16 16H78q-16 0-16-16V66L48 60l14-10V22q0-16 16-16Z"
    />
    <Placed at={[66, 12, 75]}>
      <Shapes clue={clue} suspects={[]} />
    </Placed>
  </Frame>
);
