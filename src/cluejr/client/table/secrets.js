// When a player on this device gets to see something, and the card that shows it.

/** @import { Scene, Table } from "../types.js" */
/** @import { Secret, Sheet } from "./store.js" */
import { isShared, playedHere } from "./facts.js";
import { store } from "./store.js";

/**
 * What the last event lets someone here see. It goes by public facts alone.
 * @param {Table} table
 * @param {Scene | null} before The scene just before it; null after a reload or a reconnect.
 * @returns {Secret | null}
 */
export function secretAfter(table, before) {
  const now = table.game;
  if (!now?.last?.lifted || !playedHere(table.seats[now.last.seat])) return null;
  const { seat, lifted, action } = now.last;
  const secret = {
    seat,
    pieces: [lifted],
    named: action.split(" ").slice(1),
    isNew: !before?.lifted[seat].includes(lifted),
    tapped: action.startsWith("peek"),
  };
  if (action.startsWith("accuse")) {
    return before || now.phase !== "over" ? { ...secret, kind: "wrong", holds: true } : null;
  }
  if (now.phase === "end") return { ...secret, kind: "peek", holds: false };
  if (!isShared(table)) return before && { ...secret, kind: "peek", holds: true };
  // A head start on a shared screen: one opening of the curtain shows all of its pieces.
  const finished = now.phase !== "head-start" || now.to_move !== seat;
  return finished ? { ...secret, kind: "peek", pieces: now.lifted[seat], holds: true } : null;
}

/**
 * @param {Sheet["kind"]} kind @param {number} seat @param {Secret | null} [secret]
 * @returns {Sheet}
 */
export function newSheet(kind, seat, secret) {
  const step = kind === "peek" && secret?.tapped ? 1 : 0;
  return {
    kind,
    seat,
    covered: true,
    step,
    openedAt: store.shown?.game?.steps ?? 0,
    picks: [],
    checked: false,
    undo: [],
  };
}
