// What this browser remembers of a game and the server does not, so that a reload loses nothing.

/** @import { Table } from "../types.js" */
/** @import { Card } from "./store.js" */
import { saved } from "../lib/saved.ts";
import { store } from "./store.js";

/** Only the latest games are remembered. */
const GAMES = 8;

const blank = () => ({
  /** By seat: the step of the last look that has been put away. */
  seen: /** @type {Record<number, number>} */ ({}),
  /** By seat: the parts of an accusation chosen so far, in the answer's order. */
  picks: /** @type {Record<number, string[]>} */ ({}),
  /** By seat: each picture marked by hand, with its mark before. */
  undo: /** @type {Record<number, [string, string | null][]>} */ ({}),
  /** The open card, and how many steps the game had when it was last on show. */
  open: /** @type {{card: Card, steps: number} | null} */ (null),
  /** Rivals have shared this screen, and no notepad has been asked for since. */
  covered: false,
  /** Whether the story has been told or skipped. */
  told: false,
  /** Whether this device has shown the game before its end. */
  watched: false,
  /** By seat, then by question: whether the first try was right, before anything glowed. */
  tries: /** @type {Record<number, Record<string, {kind: string, unaided: boolean}>>} */ ({}),
  /** By seat: whether a hint has been asked for. */
  hinted: /** @type {Record<number, boolean>} */ ({}),
  /** By seat: what has been done since the game ended. */
  finish: /** @type {Record<number, any>} */ ({}),
  /** By seat: whether the invitation to finish has been put away. */
  invited: /** @type {Record<number, boolean>} */ ({}),
  /** By child, once her record has this game: the stickers that it earned. */
  stickers: /** @type {Record<string, string[]>} */ ({}),
  /** For a game that one child began alone: how to lay another like it. */
  alone: /** @type {{ref: string, quick: boolean, matched: boolean} | null} */ (null),
});

/** @typedef {ReturnType<typeof blank>} Memory */

const games = saved("cluejr.games", /** @type {(Memory & {game: string})[]} */ ([]));

/** @typedef {Pick<Table, "code" | "round">} Game */

/** @param {Game} table */
const gameOf = ({ code, round }) => `${code} ${round}`;

/** @param {Game} [table] @returns {Memory} */
export function memory(table = store.shown) {
  return { ...blank(), ...games.read().find(({ game }) => game === gameOf(table)) };
}

/** @param {Partial<Memory>} changes @param {Game} [table] */
export function remember(changes, table = store.shown) {
  const [game, was] = [gameOf(table), memory(table)];
  if (JSON.stringify({ ...was, ...changes }) === JSON.stringify(was)) return;
  const others = games.read().filter((other) => other.game !== game);
  games.write([{ ...was, ...changes, game }, ...others].slice(0, GAMES));
}

/**
 * @template {"seen" | "picks" | "undo" | "tries" | "hinted" | "finish" | "invited"} K
 * @param {K} key @param {number} seat @param {Memory[K][number]} value @param {Game} [table]
 */
export function rememberFor(key, seat, value, table = store.shown) {
  remember({ [key]: { ...memory(table)[key], [seat]: value } }, table);
}

/** Keeps the open card for a reload to come back to. Call it after every change. */
export function rememberCard() {
  const { card, shown } = store;
  if (shown.game) remember({ open: card && { card, steps: shown.game.steps } });
}
