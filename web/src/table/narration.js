// What the guide says about events, hints and being sure.

/** @import { GameEvent, Line } from "../types.js" */
import { utter } from "../lib/text.ts";
import { oneOf } from "../pictures/art.js";
import { isAsked } from "./asking.js";
import { game, lookOfSeat, playerOf } from "./facts.js";
import { store } from "./store.js";

/**
 * @param {string} key @param {number} seat
 * @param {string[]} [pictures] To follow the player's portrait.
 * @param {import("../language/language.ts").Gaps} [gaps]
 * @returns {Line}
 */
export function about(key, seat, pictures = [], gaps = {}) {
  const speech = utter(key, { name: playerOf(seat), ...gaps });
  return { ...speech, pictures: [lookOfSeat(seat).picture, ...pictures], aside: true };
}

const UNKNOWN = ["somebody", "hidden:white", "hidden:yellow"];

/** @returns {Line} */
export function opening() {
  return {
    ...store.looks.question,
    pictures: ["somebody", "icon-question"],
    pose: "guide-think",
  };
}

/** @param {number} seat */
export const turn = (seat) => about("guide.turn", seat);

/** @param {GameEvent} event */
export function rolled({ seat, roll }) {
  if (typeof roll !== "number") return about(`guide.rolled-${roll}`, seat, [`die:${roll}`]);
  return about("guide.rolled", seat, [`die:${roll}`], { count: roll });
}

/** @param {GameEvent} event @param {string} pawn */
export function walks({ seat }, pawn) {
  const look = store.looks.piece(pawn);
  if (look === lookOfSeat(seat)) return about("guide.walks", seat, ["icon-walk"]);
  return about("guide.moves", seat, ["icon-walk", look.picture], { pawn: look });
}

/** @param {GameEvent} event @param {string} piece */
export function lifts({ seat }, piece) {
  const look = store.looks.piece(piece);
  if (look === lookOfSeat(seat)) return about("guide.lifts-own", seat, ["icon-magnifier"]);
  return about("guide.lifts", seat, ["icon-magnifier", look.picture], { piece: look });
}

/** @param {string} piece @param {string} label @returns {Line} */
export function teamSees(piece, label) {
  const [look, under] = [store.looks.piece(piece), store.looks.under(piece, label)];
  const speech = utter("guide.team-sees", { piece: look, thing: under });
  return { ...speech, pictures: [look.picture, under.picture] };
}

/** @param {GameEvent} event @param {string[]} parts @returns {Line} */
export function accuses({ seat }, parts) {
  const speech = utter("guide.accuses", {
    name: playerOf(seat),
    answer: store.looks.answerSpeech(parts),
  });
  return {
    ...speech,
    pictures: picturesOf(parts),
    pose: "guide-think",
  };
}

/** What a wrong accusation costs, as a picture. */
export const PENALTY_PICTURES = {
  out: "icon-door",
  rest: "icon-moon",
  team: "icon-hourglass",
  none: "icon-heart",
};

/** @param {GameEvent} event @returns {Line} */
export function wrong({ seat }) {
  const { penalty } = game();
  const line = about(`guide.wrong-${penalty}`, seat, [PENALTY_PICTURES[penalty]]);
  return { ...line, pose: "guide-oops", aside: false };
}

/** Why someone who is crossed off is still worth a look. @param {string} pawn @returns {Line} */
export function stillHiding(pawn) {
  const { looks, desk } = store;
  const look = looks.piece(pawn);
  const open = looks.rows.white.filter(({ id }) => desk?.notepad.marks[`white/${id}`] !== "cross");
  return {
    ...utter("guide.still-hiding", { pawn: look, things: looks.kinds("white") }),
    pictures: [look.picture, "icon-magnifier", oneOf(open.map(({ picture }) => picture))],
  };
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
  return { ...utter(`guide.hint-${why}`, { piece: aim ?? "" }), pictures };
}

/** A player who is asked for the accusation is not shown it. @param {number} seat @param {string[]} answer @returns {Line} */
export function sure(seat, answer) {
  if (isAsked(seat, "accuse"))
    return { ...utter("ladder.ask-accuse"), pictures: UNKNOWN, pose: "guide-cheer" };
  return { ...utter("guide.sure"), pictures: picturesOf(answer), pose: "guide-cheer" };
}

/** @returns {Line} */
export function lastChance() {
  const pictures = ["icon-hourglass", "icon-accuse"];
  return { ...utter("ladder.last-chance"), pictures, pose: "guide-think" };
}

/** For a player who is finishing. @param {number} seat @returns {Line} */
export function goOn(seat) {
  const { may_accuse } = game();
  const pictures = [lookOfSeat(seat).picture, may_accuse ? "icon-accuse" : "icon-magnifier"];
  return { ...utter(may_accuse ? "ladder.finish-name" : "ladder.finish-lift"), pictures };
}

/** @param {string[]} answer */
const picturesOf = (answer) => store.looks.answer(answer).map(({ picture }) => picture);
