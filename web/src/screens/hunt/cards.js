// The cards to hide. Each shows what to cross off, and footprints to a picture of the next place.

/** @import { Look, Looks } from "../../pictures/looks.ts" */
/** @import { CutOut } from "./cut-outs.js" */
/** @import { Card } from "./hunt.js" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { crayon } from "../../parts/notepad.old.js";
import { inMood } from "../../pictures/art.js";
import { at, named, stamp, words } from "../paper/leaf.js";
import {
  BRIGHTS,
  bunting,
  colourOfCard,
  footBand,
  leavesOf,
  numbered,
  QUARTER,
  topBand,
} from "./cut-outs.js";
import { PRESENT } from "./places.js";

/** Each footprint's x, y and heading, from the mouse to the next place. */
const STEPS = [
  [20, 76.5, 15],
  [25, 72.5, 35],
  [27, 66.5, 60],
  [34, 67.5, 90],
  [40, 65.5, 115],
];

/** @param {Looks} looks @param {string[]} answer @param {Card[]} cards */
export function cardLeaves(looks, answer, cards) {
  const clues = cards.map((card, n) => clue(card, n + 1, n === cards.length - 1));
  return leavesOf("card", say("hunt.cards"), QUARTER, [...clues, solved(looks, answer)]);
}

/** @param {Card} card @param {number} number @param {boolean} last @returns {CutOut} */
function clue({ crosses, leadsTo }, number, last) {
  const colour = colourOfCard(number);
  const footprints = STEPS.map(([x, y, turn]) =>
    s("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, stamp("footprint", -3, -3, 6)),
  );
  return {
    drawn: [
      topBand(QUARTER, 17, colour),
      footBand(QUARTER, 59, colour),
      numbered(number, 11.5, 10, 5),
      stamp("icon-pencil", 76.5, 5, 10),
      footprints,
      stamp(last ? "guide-cheer" : "guide", 6, 79, 24),
      s("circle.edge", { cx: 63, cy: 82.5, r: 21, fill: "white" }),
      stamp(leadsTo.picture, 47.5, 67, 31),
      last && stamp(PRESENT, 31.5, 84, 19),
    ],
    written: [
      words([18, 4.5, 57, 11], say("hunt.cross-off", { count: crosses.length }), "shout"),
      at([5, 19, 83, 39], crossedOff(crosses)),
      words(
        [7, 104.3, 79, 7.7],
        say(last ? "hunt.present-here" : "hunt.look-here", { place: leadsTo.name }),
        "direction",
      ),
    ],
  };
}

/** @param {Look[]} crosses */
function crossedOff(crosses) {
  const crossed = crosses.map((look) => {
    const figure = named(look);
    figure.append(crayon("cross"));
    figure.dataset.crosses = `${look.row}/${look.id}`;
    return figure;
  });
  return h("div.crossed-off", { style: { "--across": crosses.length } }, crossed);
}

/** It goes with the present, for the children to check their notepads by. @param {Looks} looks @param {string[]} answer @returns {CutOut} */
function solved(looks, answer) {
  const [who, white, yellow] = looks.answer(answer);
  return {
    drawn: [
      footBand(QUARTER, 88, BRIGHTS[1]),
      bunting(QUARTER, 9),
      s("circle.edge", { cx: 46.5, cy: 54, r: 22.5, fill: BRIGHTS[1] }),
      stamp(inMood(who, "sheepish"), 29, 36, 35),
      [white, yellow].map((look, n) => [
        s("circle.edge", { cx: 19 + 55 * n, cy: 73, r: 12.5, fill: "white" }),
        stamp(look.picture, 10 + 55 * n, 64, 18),
      ]),
      [9, 73].map((x) => stamp("icon-star", x, 35, 11)),
    ],
    written: [
      words([7, 19, 79, 11], say("hunt.solved"), "shout.loud"),
      words([8, 90, 77, 21], looks.answerSentence(answer), "direction"),
    ],
  };
}
