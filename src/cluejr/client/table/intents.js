// What a tap asks for. Screens call these, and never the socket.

/** @import { Director } from "./director.js" */
/** @import { Net } from "./net.js" */
/** @import { Sheet } from "./store.js" */
import { report } from "../parts/notice.js";
import { canSend, isShared, myMove } from "./facts.js";
import { isCaught } from "./marks.js";
import { newSheet } from "./secrets.js";
import { store, update, updateSheet } from "./store.js";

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
  if (store.secret?.holds) update({ secret: null });
  const steps = store.latest.game?.steps;
  command("play", { seat, action }, () => store.latest.game?.steps === steps);
}

/** @param {string} pawn */
export const choosePawn = (pawn) => update({ pawn });

export const showAnswer = () => director.skip("game");

/**
 * Opens a card. On a shared screen its curtain is drawn, unless the tap was on a curtain already.
 * @param {Sheet["kind"]} kind @param {number} seat @param {{throughCurtain?: boolean}} [options]
 */
export function openSheet(kind, seat, { throughCurtain = false } = {}) {
  const desk = !isShared() || store.desk?.seat === seat ? store.desk : null;
  update({ desk, sheet: { ...newSheet(kind, seat, store.secret), covered: !desk } });
  if (!desk && throughCurtain) openCurtain();
}

export function openCurtain() {
  const seat = store.sheet?.seat;
  const hinting = store.sheet?.kind === "hint";
  send(async (net) => {
    const { desk } = await net.ask({ type: "look", seat });
    const hint = hinting ? (await net.ask({ type: "hint", seat })).hint : null;
    const { sheet } = store;
    if (sheet && sheet.seat === seat) update({ desk, hint, sheet: { ...sheet, covered: false } });
  });
}

/**
 * Closes the card. A secret that has been seen is put away; one that has not can be opened again.
 * An accusation that was begun from a peek goes back to that peek.
 */
export function closeSheet() {
  const { sheet, secret } = store;
  const onShow = sheet && !sheet.covered && sheet.seat === secret?.seat;
  if (onShow && sheet.kind === "accuse") {
    return update({ sheet: { ...newSheet("peek", sheet.seat), covered: false, step: Infinity } });
  }
  const seen = onShow && (sheet.kind === "wrong" || (sheet.kind === "peek" && sheet.step > 0));
  const dropped = isShared() && { desk: null, hint: null };
  update({ sheet: null, secret: seen ? null : secret, ...dropped });
  director.carryOn();
}

export function askForHint() {
  const seat = myMove();
  if (seat === null) return;
  if (isShared()) return openSheet("hint", seat);
  const steps = store.latest.game?.steps;
  send(async (net) => {
    const { hint } = await net.ask({ type: "hint", seat });
    if (!hint || store.latest.game?.steps !== steps) return;
    update({ hint, pawn: hint.action.startsWith("move") ? hint.action.split(" ")[1] : null });
  });
}

/** Crosses a picture off by hand, or rubs its mark out. @param {string} picture */
export function toggleMark(picture) {
  const { desk, sheet } = store;
  if (!desk?.own_marks || !sheet || !canSend()) return;
  const was = desk.own_marks[picture] ?? null;
  updateSheet({ undo: [...sheet.undo, [picture, was]] });
  mark(sheet.seat, picture, was ? null : isCaught(desk, picture) ? "circle" : "cross");
}

export function undoMark() {
  const { sheet } = store;
  const last = sheet?.undo.at(-1);
  if (!sheet || !last || !canSend()) return;
  updateSheet({ undo: sheet.undo.slice(0, -1) });
  mark(sheet.seat, ...last);
}

/** @param {number} seat @param {string} picture @param {string | null} mark */
function mark(seat, picture, mark) {
  send(async (net) => {
    const { desk } = await net.ask({ type: "mark", seat, picture, mark });
    director.amend(desk);
    if (!store.desk || (isShared() && store.desk.seat !== seat)) return;
    update({ desk: { ...store.desk, own_marks: desk.own_marks, slips: desk.slips } });
  });
}
