// The guide's explanation of a row that is down to one picture.

/** @import { Looks } from "../pictures/looks.js" */
/** @import { Lesson, Line } from "../types.js" */
import { utter } from "../lib/text.js";

/** @param {Looks} looks @param {Lesson} lesson @returns {Line} */
export function lessonLine(looks, { row, id, why }) {
  const look = looks.get(row, id);
  const gaps = { things: looks.kinds(row), thing: look, marker: looks.marker };
  const clue = why === "marker" ? looks.marker.picture : "icon-hint";
  return {
    ...utter(`guide.lesson-${why}`, gaps),
    pictures: [clue, look.picture],
    pose: "guide-cheer",
  };
}
