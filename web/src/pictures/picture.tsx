// From a picture's name to SVG.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isTime } from "../language/grammar.ts";
import { classes } from "../lib/classes.ts";
import { Clock } from "./clock.tsx";
import { ClueSpace, DieFace, HiddenClue } from "./die.tsx";
import { FAMILY } from "./family.ts";
import { canDraw, isEmoji } from "./names.ts";
import { Photo } from "./photo.tsx";
import { isPhoto } from "./photos.ts";
import { Plain } from "./plain.tsx";
import { awaitedSheet, loadArt, sheetOf } from "./sheets.ts";

type Box = { x?: number; y?: number; width: number; height: number };

const WIDE = { viewBox: "0 0 400 300", preserveAspectRatio: "xMidYMid slice" };
const ONE_OF = ["translate(-8 8) rotate(-12) scale(.66)", "translate(44 -6) rotate(12) scale(.66)"];

/** A square picture, hidden from screen readers: whatever holds it gives the name. */
export function Picture({ name, class: kind }: { name: string; class?: string }) {
  // A screen has about a hundred, and each step of a game draws the whole screen.
  return useMemo(
    () => (
      <svg
        key={name}
        class={classes("picture", kind)}
        viewBox="0 0 100 100"
        aria-hidden="true"
        data-picture={name.replace(/data:image\S+/g, "photo")}
      >
        <Drawing name={name} />
      </svg>
    ),
    [name, kind],
  );
}

/** The same, as shapes in a 100 by 100 box, to go inside other SVG. */
export function Drawing({ name }: { name: string }) {
  if (isPhoto(name)) return <Photo name={name} />;
  if (isTime(name)) return <Clock time={name} />;
  if (FAMILY.has(name)) return <Relative name={name} mood="calm" />;
  const [, form, rest = ""] = name.match(/^([a-z-]+):(.*)/s) ?? [];
  const colour = rest === "white" ? "white" : "yellow";
  switch (form) {
    case "clock": {
      const [sign, ...time] = rest.split(":");
      return <Clock time={time.join(":")} sign={+sign} />;
    }
    case "die":
      return <DieFace face={rest} />;
    case "space":
      return <ClueSpace colour={colour} />;
    case "hidden":
      return <HiddenClue colour={colour} />;
    case "one-of":
      return <OneOf names={rest.split("\n")} />;
    case "mood": {
      const [mood, who] = rest.split("\n");
      return <InMood name={who} mood={mood} />;
    }
    case "plain": {
      const [row, index, ...words] = rest.split(":");
      return <Plain row={row} index={+index} name={words.join(":")} />;
    }
  }
  if (isEmoji(name))
    return (
      <text class="emoji" x={50} y={78} font-size={78}>
        {name}
      </text>
    );
  return <FromSheet name={canDraw(name) ? name : "icon-question"} width={100} height={100} />;
}

/** A drawing in a box of any size. One of a place's appears when its sheet comes. */
export function FromSheet({ name, ...box }: { name: string } & Box) {
  const sheet = awaitedSheet(name);
  useEffect(() => {
    if (sheet) loadArt([sheet]).catch(() => {});
  }, [sheet]);
  return sheet ? null : <use href={`#${name}`} {...box} />;
}

/** One of the drawn family, who appears when their sheet comes. */
function Relative({ name, mood }: { name: string; mood: string }) {
  useEffect(() => void loadArt(["family"]).catch(() => {}), []);
  const tilt = mood === "sheepish" ? -4 : 0;
  return (
    <g transform={`translate(50 97) scale(${FAMILY.get(name)}) rotate(${tilt}) translate(-50 -97)`}>
      <use href={`#${name}`} width={100} height={100} />
      <use href={`#_kin-${mood}`} />
    </g>
  );
}

/** One whom we have not drawn in that mood gets its signs, such as a blush. */
function InMood({ name, mood }: { name: string; mood: string }) {
  const hasSigns = sheetOf(`mood-${mood}`);
  if (FAMILY.has(name)) return <Relative name={name} mood={hasSigns ? mood : "calm"} />;
  if (sheetOf(`${name}-${mood}`)) return <Drawing name={`${name}-${mood}`} />;
  return (
    <g>
      <Drawing name={name} />
      {hasSigns && <Drawing name={`mood-${mood}`} />}
    </g>
  );
}

const OneOf = ({ names }: { names: string[] }) => (
  <g>
    {names.map((name, index) => (
      <g transform={ONE_OF[index]}>
        <Drawing name={name} />
      </g>
    ))}
    <g transform="translate(24 48) scale(.52)">
      <HiddenClue colour="white" />
    </g>
  </g>
);

/** A drawing from the story's sheet, 4 wide by 3 high. */
export const Scenery = ({ name }: { name: string }) => (
  <svg class="scenery" {...WIDE} aria-hidden="true">
    <FromSheet name={`story-${name}`} width={400} height={300} />
  </svg>
);

/** A case's cover, 4 wide by 3 high. Any other picture is shown in front of the mansion. */
export function Cover({
  name = "cover-plain",
  children,
}: {
  name?: string;
  children?: ComponentChildren;
}) {
  const whole = sheetOf(name) === "covers";
  return (
    <svg class="cover" {...WIDE} aria-hidden="true">
      <use href={`#${whole ? name : "cover-plain"}`} width={400} height={300} />
      {isPhoto(name) && (
        <g transform="translate(80 30) scale(2.4)">
          <Photo name={name} />
        </g>
      )}
      {!whole && !isPhoto(name) && canDraw(name) && (
        <>
          <circle cx={305} cy={205} r={80} fill="#fff6e3" stroke="#4a2f27" stroke-width={4} />
          <g transform="translate(245 145) scale(1.2)">
            <Drawing name={name} />
          </g>
        </>
      )}
      {children}
    </svg>
  );
}
