// Where this browser keeps what it remembers of its latest games.

import type { ChildResult } from "../host/types.ts";
import { saved } from "../lib/saved.ts";
import { type GameMemory, NO_MEMORY } from "./state.ts";

const MOST_GAMES = 8;

type Game = { code: string; round: number };
interface Stored extends GameMemory {
  /** By child, once her record has this game: the stickers that it earned. */
  stickers: Record<string, string[]>;
  /** As last heard. The table forgets them when it moves on, perhaps while this page is closed. */
  results: ChildResult[];
}

const games = saved<(Partial<Stored> & { game: string })[]>("cluejr.games", []);

const nameOf = ({ code, round }: Game) => `${code} ${round}`;

export function memoryOf(table: Game): Stored {
  const stored = games.read().find(({ game }) => game === nameOf(table));
  return { ...NO_MEMORY, stickers: {}, results: [], ...stored };
}

/** The games that are remembered of one table, oldest first. */
export const gamesAt = (code: string): Game[] =>
  games
    .read()
    .map(({ game }) => game.split(" "))
    .flatMap(([its, round]) => (its === code ? { code, round: Number(round) } : []))
    .sort((one, other) => one.round - other.round);

export function remember(table: Game, changes: Partial<Stored>) {
  const [game, was] = [nameOf(table), memoryOf(table)];
  if (JSON.stringify({ ...was, ...changes }) === JSON.stringify(was)) return;
  const others = games.read().filter((other) => other.game !== game);
  games.write([{ ...was, ...changes, game }, ...others].slice(0, MOST_GAMES));
}

/** The part that a table's state holds. */
export function gameMemoryOf(table: Game): GameMemory {
  const { stickers, results, ...memory } = memoryOf(table);
  return memory;
}

export const markStoryTold = (code: string) => remember({ code, round: 1 }, { told: true });
