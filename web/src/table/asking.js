// The mouse asks before it tells: while a question is open, its answer does not glow.

/** @import { Line, Skill } from "../types.js" */
import { settings } from "../lib/saved.ts";
import { play } from "../speech/sound.ts";
import { memory, rememberFor } from "./memory.js";
import { store, update } from "./store.js";

/**
 * @typedef {object} Question
 * @property {number} seat
 * @property {Skill} kind
 * @property {string} id The same whenever this question is drawn, and for no other in the game.
 * @property {string[]} right The keys that answer it.
 * @property {(key: string) => Line} [whyNot] With it, a wrong try is met with this and goes no further.
 */

/** @param {number} seat @param {Skill} skill */
export const isAsked = (seat, skill) => store.shown.seats[seat].asks.includes(skill);

/** The question, if its seat's step on the ladder asks that kind. @param {Question} question */
export const ask = (question) => (isAsked(question.seat, question.kind) ? question : undefined);

/** Whether she has neither tried nor been told. @param {Question} [question] */
export const isOpen = (question) => !!question && !memory().tries[question.seat]?.[question.id];

/** The key of her last try, if it was wrong. @param {Question} [question] */
export const missedKey = (question) =>
  question && store.miss?.id === question.id ? store.miss.key : undefined;

/** The reason why her last try was wrong, if it was. @param {Question} [question] */
export const missLine = (question) =>
  question && store.miss?.id === question.id ? store.miss.line : undefined;

/**
 * Notes a try, and says whether it should go ahead. A wrong one does if she makes it twice running.
 * @param {Question | undefined} question @param {string} key
 */
export function attempt(question, key) {
  if (!question) return true;
  const { id, right, whyNot } = question;
  settle(question, right.includes(key));
  if (right.includes(key) || !whyNot || (store.miss?.id === id && store.miss.key === key)) {
    update({ miss: null });
    return true;
  }
  play("tap");
  update({ miss: { id, key, line: { ...whyNot(key), pose: "guide-think" } } });
  return false;
}

/** Lets the answer glow. @param {Question} [question] */
export function tell(question) {
  if (question) settle(question, false);
  update({});
}

/** Only the first outcome counts. @param {Question} question @param {boolean} unaided */
function settle(question, unaided) {
  const { seat, id, kind } = question;
  if (isOpen(question))
    rememberFor("tries", seat, { ...memory().tries[seat], [id]: { kind, unaided } });
}

/**
 * Gives a function to call with the question on show. One that is left alone is answered for her.
 * @param {AbortSignal} signal
 */
export function idleWatch(signal) {
  /** @type {Question | undefined} */
  let open;
  let timer = 0;
  const restart = () => {
    clearTimeout(timer);
    const question = open;
    if (!question) return;
    timer = setTimeout(() => tell(question), settings().think);
  };
  addEventListener("pointerdown", restart, { capture: true, signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return (/** @type {Question | undefined} */ question) => {
    const was = open;
    open = isOpen(question) ? question : undefined;
    if (open?.id !== was?.id || open?.seat !== was?.seat) restart();
  };
}
