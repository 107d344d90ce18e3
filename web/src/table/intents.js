// What a tap asks for. Screens call these, and never the socket.

/** @import { Desk } from "../types.js" */
/** @import { Director } from "./director.js" */
/** @import { Card } from "./store.js" */
import { report } from "../parts/notice.old.js";
import { canSend, game, isShared, myMove } from "./facts.js";
import { memory, remember, rememberFor } from "./memory.js";
import { newCard } from "./secrets.js";
import { store, update } from "./store.js";

/** @typedef {Pick<import("./net.js").Net, "ask" | "command">} Net */
/** @typedef {[picture: string, mark: string | null]} Marking */

/** A busy lobby, or computers playing on, can make a command stale several times over. */
const TRIES = 12;

/** @type {Net} */
let net;
/** @type {Director} */
let director;
/** @type {Promise<unknown>} */
let line = Promise.resolve();

/** @param {Net} toServer @param {Director} onScreen */
export function attach(toServer, onScreen) {
  [net, director, line] = [toServer, onScreen, Promise.resolve()];
}

/**
 * Requests go one after another, so that each is made against the version that the last produced.
 * @param {(net: Net) => Promise<void>} request
 */
async function send(request) {
  const mine = net;
  update({ sending: store.sending + 1 });
  const sent = line.then(() => request(mine)).catch(report);
  line = sent.catch(() => {});
  try {
    await sent;
  } finally {
    if (mine === net) update({ sending: store.sending - 1 });
  }
}

/**
 * Sends a command. If the table has moved on, it is sent again as long as it still means the same.
 * @param {string} name @param {object} [keys] @param {() => boolean} [stillMeant]
 */
export function command(name, keys = {}, stillMeant = () => true) {
  const { round } = store.latest;
  return send(async (net) => {
    for (let tries = 0; tries < TRIES && store.latest.round === round && stillMeant(); tries++) {
      if (await net.command({ do: name, ...keys })) return;
    }
  });
}

/** @param {string} action */
export function playAction(action) {
  const seat = myMove();
  if (seat === null || !canSend()) return;
  // Accusing straight from a head start's card: that card must hold the screen no longer.
  if (store.secret?.holds) putSecretAway();
  if (action.startsWith("accuse")) rememberFor("picks", seat, []);
  const steps = store.latest.game?.steps;
  command("play", { seat, action }, () => store.latest.game?.steps === steps);
}

/** @param {string} pawn */
export const choosePawn = (pawn) => update({ pawn });

export const showAnswer = () => (game().finishing ? command("give-up") : director.skip("game"));

/** @param {number} picture Past the last, the story is over. */
export function turnStory(picture) {
  if (picture < store.storyPictures.length) return update({ story: picture });
  remember({ told: true });
  store.story = null;
  director.resume();
}

/**
 * Opens a card. On a shared screen its curtain is drawn, unless the tap was on a curtain already.
 * @param {Card["kind"]} kind @param {number} seat @param {{throughCurtain?: boolean}} [options]
 */
export function openCard(kind, seat, { throughCurtain = false } = {}) {
  const { card, shown, secret } = store;
  const desk = !isShared() || store.desk?.seat === seat ? store.desk : null;
  const under = card?.under ?? (card?.kind === "clue" ? card : null);
  update({ desk, card: { ...newCard(kind, seat, shown, secret), covered: !desk, under } });
  if (!desk && throughCurtain) openCurtain();
}

export function openCurtain() {
  const seat = store.card?.seat;
  const hinting = store.card?.kind === "hint";
  send(async (net) => {
    const { desk } = await net.ask({ type: "look", seat });
    const hint = hinting ? (await net.ask({ type: "hint", seat })).hint : null;
    const { card } = store;
    if (!card || card.seat !== seat) return;
    if (!store.shown.shared) remember({ covered: false });
    update({ desk, hint, card: { ...card, covered: false } });
  });
}

/** Closes the card. A secret that has been seen is put away; one that has not can be opened again. */
export function closeCard() {
  const { card, secret } = store;
  if (card?.under && !card.covered) return update({ card: { ...card.under, covered: false } });
  const onShow = card && !card.covered && card.kind === secret?.kind && card.seat === secret.seat;
  const dropped = isShared() && { desk: null, hint: null };
  if (!onShow || (card.kind === "clue" && !card.page)) return update({ card: null, ...dropped });
  Object.assign(store, { card: null, ...dropped });
  putSecretAway();
  director.resume();
}

/** Its card stays on the screen until the next event is shown. */
function putSecretAway() {
  for (const { seat, step } of store.secret?.looks ?? []) rememberFor("seen", seat, step);
  if (store.secret) store.secret = { ...store.secret, holds: false };
}

/** @param {number} seat @param {string[]} picks */
export function pick(seat, picks) {
  rememberFor("picks", seat, picks);
  update({});
}

export function askForHint() {
  const seat = myMove();
  if (seat === null) return;
  rememberFor("hinted", seat, true);
  if (isShared()) return openCard("hint", seat);
  const steps = store.latest.game?.steps;
  send(async (net) => {
    const { hint } = await net.ask({ type: "hint", seat });
    if (!hint || store.latest.game?.steps !== steps) return;
    update({ hint, pawn: hint.action.startsWith("move") ? hint.action.split(" ")[1] : null });
  });
}

/** Crosses a picture off by hand, or rubs its mark out. @param {number} seat @param {string} picture */
export function toggleMark(seat, picture) {
  // It is judged in its turn, so that a quick tap on the next picture is not lost.
  mark(seat, (undo, { own_marks, notepad }) => {
    const was = own_marks?.[picture] ?? null;
    undo.push([picture, was]);
    return [picture, was ? null : notepad.caught === picture ? "circle" : "cross"];
  });
}

/** Circles the one that is left. @param {number} seat @param {string} picture */
export const circle = (seat, picture) => mark(seat, () => [picture, "circle"]);

/** @param {number} seat */
export const undoMark = (seat) => mark(seat, (undo) => undo.pop());

/**
 * @param {number} seat
 * @param {(undo: Marking[], desk: Desk) => Marking | undefined} choose It may change `undo`.
 */
function mark(seat, choose) {
  send(async (net) => {
    const undo = [...(memory().undo[seat] ?? [])];
    const chosen = store.desk?.own_marks && choose(undo, store.desk);
    if (!chosen) return;
    const { desk } = await net.ask({ type: "mark", seat, picture: chosen[0], mark: chosen[1] });
    if (!store.shown) return;
    rememberFor("undo", seat, undo);
    director.amend(desk);
    if (!isShared()) update({ desk: store.shown.desk });
    else if (store.desk?.seat === seat) update({ desk });
  });
}
