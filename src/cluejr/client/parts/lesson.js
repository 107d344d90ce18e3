// The guide's explanation of a row that is down to one picture.

/** @import { Looks } from "../pictures/looks.js" */
/** @import { Lesson, Line } from "../types.js" */
import { say } from "../lib/text.js";

/** @param {Looks} looks @param {Lesson} lesson @returns {Line} */
export function lessonLine(looks, { row, id, why, crossed }) {
  const look = looks.get(row, id);
  const text = say(`guide.lesson-${why}`, {
    number: say(`word.${crossed}`),
    things: looks.plural(row),
    thing: look.phrase,
    marker: looks.marker.phrase,
  });
  const clue = why === "marker" ? looks.marker.picture : "icon-hint";
  return { text, pictures: [clue, look.picture], pose: "guide-cheer" };
}
