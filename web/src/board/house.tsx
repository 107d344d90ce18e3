// The house on a screen: its floors, then its ornaments as toys, then its walls and paths.

import { useMemo } from "preact/hooks";
import { classes } from "../lib/classes.ts";
import type { Point } from "../pictures/case.ts";
import type { Looks } from "../pictures/looks.ts";
import { Toy, type ToyKit } from "../toys/toy.tsx";
import { layoutOf, MARGIN } from "./layout.ts";
import { AnswerBases, Floors, Overlay, ornamentsOf, WallsAndPaths } from "./mansion.tsx";

/** From a point of the case to its cell on the board. */
export function cellOf(looks: Looks, [x, y]: Point): Point {
  const { left, top } = layoutOf(looks.case);
  return [x - left + MARGIN, y - top + MARGIN];
}

export const placed = ([x, y]: Point) => ({ "--x": x, "--y": y });

export function House({ looks, kit }: { looks: Looks; kit?: ToyKit }) {
  const { middle, isNarrow } = layoutOf(looks.case);
  // The toys wake and rest several times in a turn, and these hundreds of shapes never change.
  const [floors, wallsAndPaths] = useMemo(
    () =>
      [Floors, WallsAndPaths].map((Shapes) => (
        <Overlay looks={looks}>
          <Shapes looks={looks} />
        </Overlay>
      )),
    [looks],
  );
  return (
    <div class="house" aria-hidden="true">
      {floors}
      {kit && <kit.Floor />}
      {ornamentsOf(looks).map(({ picture, at, toy }) => (
        <Toy
          name={picture}
          kit={kit}
          toy={toy}
          class="ornament cell"
          style={placed(cellOf(looks, at))}
        />
      ))}
      {wallsAndPaths}
      {middle && (
        <Toy
          name="middle"
          kit={kit}
          class={classes("middle cell", isNarrow(middle) && "narrow")}
          style={placed(cellOf(looks, middle))}
        >
          <svg class="mansion picture" viewBox="-50 -50 100 100" aria-hidden="true">
            <AnswerBases narrow={isNarrow(middle)} />
          </svg>
        </Toy>
      )}
    </div>
  );
}
