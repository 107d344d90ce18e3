// An invitation for each child, to fill in by hand.

/** @import { Looks } from "../../pictures/looks.ts" */
/** @import { CutOut } from "./cut-outs.js" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { cover, drawings } from "../../pictures/art.js";
import { at, rect, stamp, words } from "../paper/leaf.js";
import { BRIGHTS, bunting, footBand, HALF, leavesOf } from "./cut-outs.js";
import { PRESENT } from "./places.js";

const BLANKS = ["for", "when", "where", "from"];

/** @param {Looks} looks @param {number} children */
export function invitationLeaves(looks, children) {
  const all = Array.from({ length: children }, () => invitation(looks));
  return leavesOf("invitation", say("hunt.invitations"), HALF, all);
}

/** Our covers show our own suspects, who are not this mystery's. @param {Looks} looks */
function starsTheFamily({ display, rows }) {
  const ours = drawings("people", "pets");
  const ourCover = !display.cover || drawings("covers").includes(display.cover);
  return ourCover && rows.characters.some(({ picture }) => !ours.includes(picture));
}

/** Two to a row, in the place of the cover and the row under it. @param {string[]} faces */
function familyPortrait(faces) {
  const rows = Math.ceil(faces.length / 2);
  const step = Math.min(38, 81 / rows);
  const placed = faces.map((face, n) => {
    const inRow = Math.min(2, faces.length - (n - (n % 2)));
    const x = 50 + ((n % 2) - inRow / 2) * step;
    const y = 65 + (Math.floor(n / 2) - rows / 2) * step;
    return stamp(face, x + 1, y + 1, step - 2);
  });
  return [s("rect.edge", { ...rect([10, 22, 80, 86]), rx: 4, fill: BRIGHTS[3] }), placed];
}

/** @param {string[]} faces */
function rowOfFaces(faces) {
  const size = Math.min(24, 82 / faces.length);
  const left = 50 - (size * faces.length) / 2;
  return faces.map((face, n) => stamp(face, left + n * size, 97 - size / 2, size));
}

/** @param {Looks} looks @returns {CutOut} */
function invitation(looks) {
  const faces = looks.rows.characters.map((look) => look.picture);
  const portrait = starsTheFamily(looks);
  /** @param {number} n */
  const line = (n) => 79 + 9.5 * n;
  return {
    drawn: [
      footBand(HALF, 69, BRIGHTS[1]),
      bunting(HALF, 17),
      portrait ? familyPortrait(faces) : rowOfFaces(faces),
      BLANKS.map((_, n) => s("path.cut", { d: `M115 ${line(n)}H177` })),
      stamp("guide", 97, 50, 18),
      stamp(PRESENT, 162, 53, 15),
    ],
    written: [
      !portrait && at([10, 22, 80, 60], h("div.framed", null, cover(looks.display.cover))),
      words([95, 19, 84, 12], say("hunt.calling"), "shout.loud"),
      words([95, 32, 84, 17], looks.title, "shout"),
      words([116, 51, 45, 16], say("hunt.come"), "direction"),
      BLANKS.map((key, n) => words([97, line(n) - 6, 17, 8], say(`hunt.${key}`), "blank-for")),
    ],
  };
}
