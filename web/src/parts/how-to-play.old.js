// How to play a case, on one page, in pictures. It follows the case's own rules and house rules.

/** @import { Looks } from "../pictures/looks.ts" */
/** @import { HouseRules, Speech } from "../types.js" */
import { h } from "../lib/dom.js";
import { inTurn, say, utter } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { speak } from "../speech/voice.ts";
import { openPanel, sayWayBack } from "./dialog.old.js";
import { crayon } from "./notepad.old.js";

/**
 * The steps, each a sentence and a strip of pictures. A picture may be followed by its mark.
 * @param {Looks} looks @param {HouseRules} [house]
 * @returns {(Speech & {strip: [string, ("cross" | "circle")?][]})[]}
 */
export function howSteps(looks, house = looks.houseRules) {
  const { rules, die } = looks.case;
  const { characters, white, yellow, furniture } = looks.rows;
  const number = Math.max(0, ...die.filter((face) => typeof face === "number"));
  const [pawn, culprit] = [characters[0].picture, characters[characters.length - 1].picture];
  const move = [`how.move-${rules.move}`, rules.pass_through ? "how.pass" : "how.no-pass"];
  const cross = ["how.cross", ...(house.together ? [] : ["how.cross-secretly"])];
  /** @type {ReturnType<typeof howSteps>} */
  const walking = [
    {
      ...inTurn(...move.map((key) => utter(key))),
      strip: [[`die:${number}`], [pawn], ["icon-walk"]],
    },
    {
      ...utter(`how.land-${rules.white_space}`),
      strip: [["icon-walk"], ["space:yellow"], ["space:white"], ["icon-magnifier"]],
    },
  ];
  return [
    {
      ...(house.together ? looks.question : utter("how.goal", { question: looks.question })),
      strip: [["somebody"], [white[0].picture], [yellow[0].picture], ["icon-question"]],
    },
    {
      ...utter("how.yellow"),
      strip: [["die:yellow"], ["icon-next"], [furniture[1].picture]],
    },
    { ...utter("how.white"), strip: [["die:white"], ["icon-next"], [pawn]] },
    ...(number ? walking : []),
    {
      ...inTurn(...cross.map((key) => utter(key))),
      strip: [["icon-eye"], [yellow[2].picture], ["icon-next"], [yellow[2].picture, "cross"]],
    },
    {
      ...utter("how.marker", { marker: looks.marker }),
      strip: [[looks.marker.picture], ["icon-next"], [culprit, "circle"]],
    },
    {
      ...inTurn(utter(`how.accuse-${rules.accuse}`), utter(ifWrong(house))),
      strip: [
        [culprit, "circle"],
        [white[1].picture, "circle"],
        [yellow[1].picture, "circle"],
        ["icon-trophy"],
      ],
    },
  ];
}

/** The key of the line that says what a wrong accusation costs. @param {HouseRules} house */
function ifWrong({ together, endless, second_chance }) {
  if (together) return endless ? "guide.risk-none" : "guide.risk-team";
  return second_chance ? "guide.risk-rest" : "how.wrong-out";
}

/** Each step reads itself aloud when tapped. @param {Looks} looks @param {HouseRules} [house] */
export function howToPlay(looks, house = looks.houseRules) {
  /** @param {[string, ("cross" | "circle")?]} entry */
  const drawn = ([name, mark]) => h("span.marked", null, picture(name), mark && crayon(mark));
  const steps = howSteps(looks, house).map(({ text, phrases, strip }) =>
    h(
      "li",
      null,
      h(
        "button",
        { onclick: () => speak({ phrases }) },
        h("span.strip", null, strip.map(drawn)),
        text,
      ),
    ),
  );
  const peeks = house.head_start > 0 && say("page.head_start-about", { count: house.head_start });
  return [
    h("ol.how", null, steps),
    peeks && h("p.portrait-line", null, picture("icon-rocket"), peeks),
  ];
}

/** @param {Looks} looks @param {HouseRules} [house] */
export function openHowToPlay(looks, house) {
  openPanel(say("page.how")).draw(null, () => howToPlay(looks, house));
  sayWayBack(utter("guide.how"));
}
