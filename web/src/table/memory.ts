// Where this browser keeps what it remembers of its latest games.

import { saved } from "../lib/saved.ts";
import { type GameMemory, NO_MEMORY } from "./state.ts";

const MOST_GAMES = 8;

type Game = { code: string; round: number };
interface Stored extends GameMemory {
  /** By child, once her record has this game: the stickers that it earned. */
  stickers: Record<string, string[]>;
}

const games = saved<(Partial<Stored> & { game: string })[]>("cluejr.games", []);

const nameOf = ({ code, round }: Game) => `${code} ${round}`;

export function memoryOf(table: Game): Stored {
  const stored = games.read().find(({ game }) => game === nameOf(table));
  return { ...NO_MEMORY, stickers: {}, ...stored };
}

export function remember(table: Game, changes: Partial<Stored>) {
  const [game, was] = [nameOf(table), memoryOf(table)];
  if (JSON.stringify({ ...was, ...changes }) === JSON.stringify(was)) return;
  const others = games.read().filter((other) => other.game !== game);
  games.write([{ ...was, ...changes, game }, ...others].slice(0, MOST_GAMES));
}

/** The part that a table's state holds. */
export function gameMemoryOf(table: Game): GameMemory {
  const { stickers: _, ...memory } = memoryOf(table);
  return memory;
}

export const markStoryTold = (code: string) => remember({ code, round: 1 }, { told: true });
