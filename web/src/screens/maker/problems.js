// What is wrong with a draft, in plain words, and where to say it. The server has the last word.

/** @import { Draft, Group } from "./draft.js" */
import { isTime } from "../../language/grammar.ts";
import { say } from "../../lib/text.ts";
import { tidy } from "./ids.js";
import { limits } from "./limits.js";
import { timeIn } from "./palette.js";

/**
 * @typedef {object} Problem
 * @property {string} step
 * @property {string} place The key of the control that mends it.
 * @property {string} text
 * @property {boolean} [mild] The case plays even so.
 */

/** @type {Record<Group, string>} */
const STEP_OF = {
  characters: "suspects",
  white: "clues",
  marker: "clues",
  yellow: "clues",
  furniture: "furniture",
};

/** @param {Draft} draft @returns {Problem[]} */
export function problemsOf(draft) {
  const groups = /** @type {Group[]} */ (Object.keys(STEP_OF));
  return [
    ...inStory(draft),
    ...groups.flatMap((group) => [...inGroup(draft, group)]),
    ...inColour(draft, "white"),
    ...inColour(draft, "yellow"),
  ];
}

/** @param {Draft} draft @returns {Generator<Problem>} */
function* inStory({ title, display }) {
  if (!tidy(title.name)) yield { step: "story", place: "title", text: say("maker.no-title") };
  const answer = tidy(display.answer ?? "");
  const at = { step: "story", place: "answer" };
  if (/[{}]/.test(answer.replace(/\{(who|white|yellow)\}/g, ""))) {
    yield { ...at, text: say("maker.braces") };
  } else if ([...answer].length > limits.longest_text) {
    yield { ...at, text: say("maker.too-long") };
  } else if (answer && !["{who}", "{white}", "{yellow}"].every((gap) => answer.includes(gap))) {
    yield { ...at, text: say("maker.no-gap"), mild: true };
  }
}

/** @param {Draft} draft @param {Group} group @returns {Generator<Problem>} */
function* inGroup({ things }, group) {
  for (const [index, { name, picture }] of things[group].entries()) {
    const at = { step: STEP_OF[group], place: `name ${group} ${index}` };
    // The marker is found among the white labels, so it must not pass for one.
    const others = group === "marker" ? things.white : things[group].slice(0, index);
    if (!tidy(name)) {
      yield { ...at, text: say("maker.no-name") };
    } else if (picture && isTime(picture) && ![timeIn(picture), ""].includes(timeIn(name))) {
      yield { ...at, text: say("maker.other-time"), mild: true };
    } else if (others.some((other) => tidy(other.name) === tidy(name))) {
      yield { ...at, text: say("maker.same-name"), mild: true };
    } else if (picture && others.some((other) => other.picture === picture)) {
      yield { ...at, text: say("maker.same-picture"), mild: true };
    }
  }
}

/** @param {Draft} draft @param {"white" | "yellow"} colour @returns {Generator<Problem>} */
function* inColour({ kinds, die }, colour) {
  if (!tidy(kinds[colour].one)) {
    yield { step: "clues", place: `one ${colour}`, text: say("maker.no-kind") };
  }
  if (!die.includes(colour)) {
    yield { step: "rules", place: "die", text: say(`maker.no-${colour}-face`) };
  }
}
