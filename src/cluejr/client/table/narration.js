// What the guide says about events, hints and being sure.

/** @import { GameEvent, Line, Table } from "../types.js" */
import { say } from "../lib/text.js";
import { lookOfSeat, nameOf } from "./facts.js";
import { store } from "./store.js";

/**
 * @param {string} key @param {number} seat
 * @param {string[]} [pictures] To follow the player's portrait.
 * @param {Record<string, string | number>} [gaps]
 * @returns {Line}
 */
export function about(key, seat, pictures = [], gaps = {}) {
  const text = say(key, { name: nameOf(seat), ...gaps });
  return { text, pictures: [lookOfSeat(seat).picture, ...pictures], aside: true };
}

/** @returns {Line} */
export function opening() {
  return {
    text: store.looks.question,
    pictures: ["somebody", "icon-question"],
    pose: "guide-think",
  };
}

/** @param {number} seat */
export const turn = (seat) => about("guide.turn", seat);

/** @param {GameEvent} event */
export function rolled({ seat, roll }) {
  const face = typeof roll === "number" ? roll : say(`word.${roll}`);
  return about("guide.rolled", seat, [`die:${roll}`], { face });
}

/** @param {GameEvent} event @param {string} pawn */
export function walks({ seat }, pawn) {
  const look = store.looks.piece(pawn);
  if (look === lookOfSeat(seat)) return about("guide.walks", seat, ["icon-walk"]);
  return about("guide.moves", seat, ["icon-walk", look.picture], { piece: look.phrase });
}

/** @param {GameEvent} event @param {string} piece */
export function lifts({ seat }, piece) {
  const look = store.looks.piece(piece);
  if (look === lookOfSeat(seat)) return about("guide.lifts-own", seat, ["icon-magnifier"]);
  return about("guide.lifts", seat, ["icon-magnifier", look.picture], { piece: look.phrase });
}

/** @param {string} piece @param {string} label @returns {Line} */
export function teamSees(piece, label) {
  const [look, under] = [store.looks.piece(piece), store.looks.under(piece, label)];
  const text = say("guide.team-sees", { piece: look.phrase, thing: under.phrase });
  return { text, pictures: [look.picture, under.picture] };
}

/** @param {GameEvent} event @param {string[]} parts @returns {Line} */
export function accuses({ seat }, parts) {
  const text = say("guide.accuses", {
    name: nameOf(seat),
    answer: store.looks.answerSentence(parts),
  });
  return {
    text,
    pictures: picturesOf(parts),
    pose: "guide-think",
  };
}

/** @param {Table} table @param {GameEvent} event @returns {Line} */
export function wrong(table, { seat }) {
  return {
    ...about(`guide.wrong-${penalty(table)}`, seat, ["icon-no"]),
    pose: "guide-oops",
    aside: false,
  };
}

/** What a wrong accusation costs at this table. @param {Table} table */
export function penalty({ house_rules }) {
  return house_rules.together ? "team" : house_rules.second_chance ? "rest" : "out";
}

/** @param {import("../types.js").Hint} hint @returns {Line} */
export function hinted({ action, why, piece }) {
  const [verb, ...parts] = action.split(" ");
  const { looks } = store;
  const aim = piece ? looks.piece(piece) : null;
  const mover =
    verb === "move"
      ? [looks.piece(parts[0]).picture, "icon-walk"]
      : [{ roll: "die:3", end: "icon-next" }[verb] ?? "icon-hint"];
  const pictures =
    verb === "accuse"
      ? picturesOf(parts)
      : [...mover, ...(why === "white-space" ? ["space:white"] : aim ? [aim.picture] : [])];
  return { text: say(`guide.hint-${why}`, { piece: aim?.phrase ?? "" }), pictures };
}

/** @param {string[]} answer @returns {Line} */
export function sure(answer) {
  return { text: say("guide.sure"), pictures: picturesOf(answer), pose: "guide-cheer" };
}

/** @param {string[]} answer */
const picturesOf = (answer) => store.looks.answer(answer).map(({ picture }) => picture);
