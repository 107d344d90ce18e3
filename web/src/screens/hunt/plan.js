// The grown-up's sheet: the answer, what to do, and what goes where.

/** @import { Looks } from "../../pictures/looks.ts" */
/** @import { Card } from "./hunt.js" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { picture } from "../../pictures/art.js";
import { at, bareLeaf, HEIGHT, rect, shapes, stamp, WIDTH, words } from "../paper/leaf.js";
import { BRIGHTS, colourOfCard, numbered } from "./cut-outs.js";
import { PRESENT } from "./places.js";

/** @typedef {{pictures: string[], text: string}} Cell */

const STEPS = ["cut", "hide", "begin", "end"];
/** Each column's heading, left edge and width. */
const COLUMNS = /** @type {const} */ ([
  ["goes", 15, 44],
  ["crosses", 61, 81],
  ["leads", 144, 41],
]);
const [TABLE, HEAD, TALLEST_ROW] = [91, 8, 18];

/** @param {Looks} looks @param {string[]} answer @param {Card[]} cards */
export function planLeaf(looks, answer, cards) {
  return bareLeaf(
    "plan",
    say("hunt.plan"),
    shapes(
      stamp("icon-grown-ups", 0, 0, 16),
      s("rect.edge", { ...rect([0.5, 20, WIDTH - 1, 23]), rx: 5, fill: "#fff3cc" }),
      looks.answer(answer).map((look, n) => stamp(look.picture, 4 + 20 * n, 22.5, 18)),
    ),
    words([19, 0, WIDTH - 19, 9], say("hunt.plan"), "plan-title"),
    words([19, 9.5, WIDTH - 19, 8], looks.title, "lead"),
    words([67, 22, WIDTH - 71, 19], looks.answerSentence(answer), "lead"),
    at(
      [0, 47, WIDTH, 41],
      h(
        "ol.fit.plan-steps",
        null,
        STEPS.map((key) =>
          h("li", null, h("strong", null, say(`hunt.${key}`)), " ", say(`hunt.${key}-how`)),
        ),
      ),
    ),
    table(cards),
  );
}

/** A row for each card, and one for the present. @param {Card[]} cards */
function table(cards) {
  /** @param {{name: string, picture: string}[]} things @returns {Cell} */
  const cell = (...things) => ({
    pictures: things.map((it) => it.picture),
    text: things.map((it) => it.name).join(", "),
  });
  const handed = { name: say("hunt.handed"), picture: "guide" };
  const rows = [
    ...cards.map((it) => [cell(it.foundAt ?? handed), cell(...it.crosses), cell(it.leadsTo)]),
    [cell(cards[cards.length - 1].leadsTo), { pictures: [], text: say("hunt.present") }],
  ];
  const high = Math.min(TALLEST_ROW, (HEIGHT - TABLE - HEAD - 1) / rows.length);
  /** @param {number} row */
  const top = (row) => TABLE + HEAD + row * high;
  const whole = rect([0.5, TABLE, WIDTH - 1, HEAD + rows.length * high]);
  return [
    shapes(
      s("rect", { ...whole, height: HEAD, rx: 3, fill: BRIGHTS[3], opacity: 0.6 }),
      rows.map((_, n) => s("path.guideline", { d: `M.5 ${top(n)}h${WIDTH - 1}` })),
      cards.map((_, n) => numbered(n + 1, 7.5, top(n + 0.5), 4.2, colourOfCard(n + 1))),
      stamp(PRESENT, 2.5, top(cards.length + 0.5) - 5, 10),
      s("rect.frame", { ...whole, rx: 3 }),
    ),
    words([2.5, TABLE, 12, HEAD], say("hunt.card"), "blank-for"),
    COLUMNS.map(([key, x, wide]) => words([x, TABLE, wide, HEAD], say(`hunt.${key}`), "blank-for")),
    rows.map((cells, row) =>
      cells.map(({ pictures, text }, column) => {
        const [name, x, wide] = COLUMNS[column];
        const drawn = pictures.map((it) => picture(it));
        const content = h("div.plan-cell", { "data-column": name }, drawn, h("p.fit", null, text));
        return at([x, top(row) + 0.5, wide, high - 1], content);
      }),
    ),
  ];
}
