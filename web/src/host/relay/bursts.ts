// Which of the tables that wait to go to a guest need not go at all.

import type { ServerMessage } from "../types.ts";

/** A round of five computers' turns. After more steps than this, nobody watches them one by one. */
const MOST_STEPS = 20;

export interface WaitingTable {
  socket: number;
  /** The same for tables that show the same step of a game. */
  step: string;
  hasNews: boolean;
}

/** Undefined for any other message. */
export function describe(socket: number, message: ServerMessage): WaitingTable | undefined {
  if (message.type !== "table") return undefined;
  return { socket, step: `${message.round} ${message.game?.steps}`, hasNews: !!message.news };
}

/** A table is whole, so the latest would do. But the page acts out each step, and tells of news. */
export function replacedBy(latest: WaitingTable, waiting: WaitingTable[]) {
  const earlier = waiting.filter(({ socket }) => socket === latest.socket);
  if (earlier.length >= MOST_STEPS) return earlier;
  return earlier.filter(({ step, hasNews }) => step === latest.step && !hasNews);
}
