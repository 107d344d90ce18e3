// The guide's explanation of a row that is down to one picture.

import { utter } from "../lib/text.ts";
import type { Row } from "../pictures/case.ts";
import type { Looks } from "../pictures/looks.ts";
import type { Line } from "./guide.tsx";

export function lessonLine(
  looks: Looks,
  { row, id, why }: { row: Row; id: string; why: string },
): Line {
  const item = looks.get(row, id);
  const gaps = { things: looks.kinds(row), thing: item, marker: looks.marker };
  const clue = why === "marker" ? looks.marker.picture : "icon-hint";
  return {
    ...utter(`guide.lesson-${why}`, gaps),
    pictures: [clue, item.picture],
    pose: "guide-cheer",
  };
}
