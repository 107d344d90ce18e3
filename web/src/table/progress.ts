// When a game is over, what each child did in it goes into her log.

import type { CaseData, TableMessage } from "../host/types.ts";
import { addToLog, keepInLog } from "../lib/children.ts";
import { gamesAt, memoryOf, remember } from "./memory.ts";

/** Those that the table left behind before this device had shown their results. */
export function recordMissedGames({ code, round, game }: TableMessage, its: CaseData) {
  for (const earlier of gamesAt(code))
    if (!game || earlier.round < round)
      recordGame({ ...earlier, results: memoryOf(earlier).results }, its);
}

/** `its` is the table's case. Her casebook keeps a copy, as the table may be anywhere, and may go. */
export function recordGame(table: Pick<TableMessage, "code" | "round" | "results">, its: CaseData) {
  for (const { child, seats, ...played } of table.results) {
    // An earlier release counted a game with no log, and left only this sign of it.
    if (child in memoryOf(table).stickers) continue;
    const earned = (stickers: string[]) =>
      remember(table, { stickers: { ...memoryOf(table).stickers, [child]: stickers } });
    const tries: Record<string, (boolean | null)[]> = {};
    const made = seats.flatMap((seat) => Object.values(memoryOf(table).tries[seat] ?? {}));
    for (const { kind, unaided } of made) tries[kind] = [...(tries[kind] ?? []), unaided];
    const followed = seats.flatMap((seat) => memoryOf(table).followed[seat] ?? []);
    if (played.solved) {
      const { fingerprint } = played.solved;
      keepInLog(child, [{ id: `copy ${fingerprint}`, at: 0, copy: { fingerprint, case: its } }]);
    }
    addToLog(child, { id: `${table.code} ${table.round}`, tries, followed, played }).then(earned);
    earned([]);
  }
}
