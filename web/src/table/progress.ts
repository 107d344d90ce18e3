// When a game is over, what each child did in it goes into her log.

import type { TableMessage } from "../host/types.ts";
import { addToLog } from "../lib/children.ts";
import { gamesAt, memoryOf, remember } from "./memory.ts";

/** Those that the table left behind before this device had shown their results. */
export function recordMissedGames({ code, round, game }: TableMessage) {
  for (const earlier of gamesAt(code))
    if (!game || earlier.round < round)
      recordGame({ ...earlier, results: memoryOf(earlier).results });
}

export function recordGame(table: Pick<TableMessage, "code" | "round" | "results">) {
  for (const { child, seats, ...played } of table.results) {
    // An earlier release counted a game with no log, and left only this sign of it.
    if (child in memoryOf(table).stickers) continue;
    const earned = (stickers: string[]) =>
      remember(table, { stickers: { ...memoryOf(table).stickers, [child]: stickers } });
    const tries: Record<string, (boolean | null)[]> = {};
    const made = seats.flatMap((seat) => Object.values(memoryOf(table).tries[seat] ?? {}));
    for (const { kind, unaided } of made) tries[kind] = [...(tries[kind] ?? []), unaided];
    const followed = seats.flatMap((seat) => memoryOf(table).followed[seat] ?? []);
    addToLog(child, { id: `${table.code} ${table.round}`, tries, followed, played }).then(earned);
    earned([]);
  }
}
