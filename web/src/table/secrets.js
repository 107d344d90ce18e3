// Which secret is waiting for a player on this device, and the card that shows it.

/** @import { Table } from "../types.js" */
/** @import { Card, Secret } from "./store.js" */
import { isShared } from "./facts.js";
import { memory } from "./memory.js";

/**
 * The earliest look that someone here has taken and not put away, with the rest of a head start.
 * @param {Table} table @returns {Secret | null}
 */
export function secretAt(table) {
  const [scene, { seen }] = [table.game, memory(table)];
  const waiting = (scene?.looks ?? []).filter(
    ({ seat, step }) => table.seats[seat].played_here && step > (seen[seat] ?? 0),
  );
  if (!scene || !waiting.length) return null;
  const { seat, kind, step } = waiting[0];
  // On a shared screen a head start's pieces are all picked first, then seen behind one curtain.
  if (isShared(table) && scene.phase === "head-start" && scene.to_move === seat) return null;
  return {
    kind: kind === "wrong" ? "wrong" : "clue",
    seat,
    looks: waiting.filter((look) => look.seat === seat && look.kind === kind),
    holds: scene.phase !== "end" || step !== scene.steps,
  };
}

/**
 * @param {Card["kind"]} kind @param {number} seat @param {Table} table
 * @param {Secret | null} secret @returns {Card}
 */
export function newCard(kind, seat, table, secret) {
  // A piece that has just been tapped on the board need not be tapped again to tip it up.
  const page = kind === "clue" && secret?.looks[0].kind !== "move" ? 1 : 0;
  const openedAt = table.game?.steps ?? 0;
  return { kind, seat, covered: true, page, openedAt, checked: false, under: null };
}

/**
 * The card that was open when the page was left, if the game has not moved on from it.
 * @param {Table} table @param {Secret | null} secret
 */
export function rememberedCard(table, secret) {
  const { open } = memory(table);
  if (!open || open.card.kind === "hint" || open.steps !== table.game?.steps) return null;
  const { kind, seat } = open.card.under ?? open.card;
  const showsSecret = kind === "clue" || kind === "wrong";
  return showsSecret && (kind !== secret?.kind || seat !== secret.seat) ? null : open.card;
}
