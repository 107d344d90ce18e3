// The rules on one leaf: how to deal so that nobody sees, and then the same steps as on the screen.

/** @import { Looks } from "../../pictures/looks.ts" */
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { howSteps } from "../../parts/how-to-play.old.js";
import { crayon } from "../../parts/notepad.old.js";
import { cover, picture } from "../../pictures/art.js";
import { basesOf } from "../../pictures/bases.ts";
import { bareLeaf } from "./leaf.js";

/** @typedef {Omit<ReturnType<typeof howSteps>[number], "phrases">[]} Steps */

/** @typedef {{players: number, turns: number}} Team */

/** @param {Looks} looks @param {Team[]} teams Empty unless the mystery counts a team's turns. */
export function rulesLeaf(looks, teams) {
  const [goal, ...turn] = howSteps(looks);
  return bareLeaf(
    "rules",
    say("page.how"),
    h(
      "header.rules-head",
      null,
      cover(looks.display.cover),
      h("h2.fit", null, looks.title),
      h("p.fit", null, say("paper.goal", { goal: goal.text, most: looks.rows.characters.length })),
    ),
    h(
      "div.fit.rules-body",
      null,
      column(say("paper.set-up"), setUp(looks)),
      column(say("paper.your-turn"), turn),
      h(
        "div.details",
        null,
        details(looks, teams).map(([title, how]) =>
          h("p", null, h("strong", null, title), " ", how),
        ),
      ),
    ),
    h("p.small-print", null, say("page.small-print")),
  );
}

/** The fine points, with the mystery's own house rules: each a title and its text. @param {Looks} looks @param {Team[]} teams */
function details(looks, teams) {
  const { head_start, second_chance, together } = looks.houseRules;
  const walks = looks.case.die.some((face) => typeof face === "number");
  const keys = [
    head_start && "head-start",
    together && "together",
    walks && "walking",
    !together && "peeking",
    "thinking",
    together ? "accusing-together" : second_chance ? "second-chance" : "accusing",
    teams.length > 0 && "turns",
  ];
  const gaps = {
    count: head_start,
    teams: teams.map((team) => say("paper.team", team)).join(" "),
  };
  return keys.flatMap((key) => (key ? [[say(`paper.${key}`), say(`paper.${key}-how`, gaps)]] : []));
}

/** @param {Looks} looks @returns {Steps} */
function setUp(looks) {
  const { characters, furniture } = looks.rows;
  const blanks = [...basesOf(looks, "white"), ...basesOf(looks, "yellow")].includes(looks.blank);
  const aside = [looks.marker.picture, ...(blanks ? [looks.blank.picture] : [])];
  const extras = say(blanks ? "paper.marker-and-blanks" : "paper.marker", {
    marker: looks.marker.phrase,
  });
  const first = looks.display.who_starts
    ? looks.words.whoStarts(looks.display)
    : say("paper.youngest");
  /** @type {[string, string[]][]} */
  const steps = [
    ["aside", aside],
    ["middle", ["space:white", "die:yellow", "icon-question"]],
    ["mix", [...aside, "icon-eyes-shut"]],
    ["pawns", ["space:white", "icon-next", characters[0].picture]],
    ["furniture", ["die:yellow", "icon-next", furniture[1].picture]],
    [looks.case.rules.move, ["icon-notepad", "icon-pencil"]],
  ];
  return steps.map(([key, pictures], n) => ({
    text: `${n + 1}. ${say(`paper.deal-${key}`, { extras, first })}`,
    strip: pictures.map((name) => [name]),
  }));
}

/** @param {string} title @param {Steps} steps */
function column(title, steps) {
  const items = steps.map(({ text, strip }) => {
    const pictures = strip.map(([name, mark]) =>
      h("span.marked", null, picture(name), mark && crayon(mark)),
    );
    return h("li", null, h("span.strip", null, pictures), h("p", null, text));
  });
  return h("div.rule-steps", null, h("h3", null, title), h("ol", null, items));
}
