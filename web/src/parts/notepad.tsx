// Rows of pictures with crosses and circles: the notepad, the rows to accuse from, and one
// row's line-up.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../lib/classes.ts";
import { say } from "../lib/text.ts";
import type { Marks, Row } from "../pictures/case.ts";
import { ANSWER_ROWS, type Item, type Looks } from "../pictures/looks.ts";
import { Picture } from "../pictures/picture.tsx";
import { Scribble } from "./scribble.tsx";

/** Short rows keep the size of this many, or a small case's notepad would grow too tall. */
const FEWEST_ACROSS = 6;

const STROKES = {
  cross: ["M18 16Q48 46 84 84", "M83 17Q50 52 16 83"],
  circle: ["M58 7C20 2 3 30 6 54S34 96 56 94S97 70 94 44S66 3 38 11"],
};

/** A crayon stroke, which draws itself if it is `fresh` when it appears. */
export function Crayon({ mark, fresh = false }: { mark: "cross" | "circle"; fresh?: boolean }) {
  const [drawsItself] = useState(fresh);
  return (
    <svg
      class={classes("crayon", mark, drawsItself && "fresh")}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {STROKES[mark].map((d) => (
        <path d={d} pathLength={1} />
      ))}
    </svg>
  );
}

interface Props {
  looks: Looks;
  marks: Marks;
  rows?: Row[];
  /** With it, each picture is a button whose key is its `row/id`. */
  onTap?: (picture: string) => void;
  /** Whether a tap marks a picture. A scribble then does too. */
  byHand?: boolean;
  /** Whether a tap takes the place of the last one in its row. */
  oneToARow?: boolean;
  /** Stands the row on a stage. This is the picture that is being talked of. */
  lineUp?: string;
  /** Pictures to show as chosen. */
  picked?: string[];
  /** Characters who are crossed off, and still hide a clue. */
  hiding?: string[];
}

export function Notepad({
  looks,
  marks,
  rows = ANSWER_ROWS,
  onTap,
  byHand,
  oneToARow,
  lineUp,
  picked,
  hiding = [],
}: Props) {
  const shownBefore = useRef(false);
  useLayoutEffect(() => {
    shownBefore.current = true;
  }, []);
  const note = (item: Item) => {
    const key = `${item.row}/${item.id}`;
    const mark = marks[key];
    const hides = mark === "cross" && item.row === "characters" && hiding.includes(item.id);
    const shared = {
      class: classes("note", key === lineUp && "talked-of"),
      "data-mark": mark ?? "",
      "aria-label": mark ? say(`page.${hides ? "hiding" : mark}`, { name: item.name }) : item.name,
    };
    const thing = (
      <span class="thing">
        <Picture name={item.picture} />
        <span class="mark">
          {mark && <Crayon key={mark} mark={mark} fresh={shownBefore.current || key === lineUp} />}
          {hides && <Picture name="hidden:white" class="badge" />}
        </span>
      </span>
    );
    if (!onTap)
      return (
        <span key={key} role="img" {...shared}>
          {thing}
        </span>
      );
    return (
      <button
        key={key}
        type="button"
        data-key={key}
        data-one-of={oneToARow ? item.row : undefined}
        aria-pressed={picked?.includes(key)}
        onClick={() => onTap(key)}
        {...shared}
      >
        {thing}
        {byHand && <Scribble onScribble={() => mark || onTap(key)} />}
      </button>
    );
  };
  const across = Math.max(
    ...rows.map((row) => looks.rows[row].length),
    rows.length > 1 ? FEWEST_ACROSS : 0,
  );
  return (
    <div class={lineUp ? "line-up" : "notepad"} style={{ "--across": across }}>
      {rows.map((row) => (
        <div key={row} class={`notes ${row}`} role="group" aria-label={looks.kinds(row).name}>
          {looks.rows[row].map(note)}
        </div>
      ))}
    </div>
  );
}
