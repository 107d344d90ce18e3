// The mouse tells her what to tap until she knows. After that it does so only if she is stuck.

import type { Gaps, Speech } from "../../language/language.ts";
import { children } from "../../lib/children.ts";
import { settings } from "../../lib/saved.ts";
import { canSay, utter } from "../../lib/text.ts";
import type { Line } from "../../parts/guide.tsx";
import { ENOUGH_FOLLOWED, seatsOfPlayer, wantsHelp } from "../../table/facts.ts";
import type { Instruction } from "../../table/state.ts";
import { playerOf, type TableView } from "../table/view.ts";

/** A line in its teaching form, in someone's first game, if it has one. */
export const teaching = (name: string, gaps?: Gaps) =>
  utter(!settings().taught && canSay(`teach.${name}`) ? `teach.${name}` : `guide.${name}`, gaps);

const childAt = ({ shown }: TableView, seat: number) =>
  Object.entries(children()).find(([id]) => id === shown.seats[seat].child)?.[1];

/** Whether she has followed it often enough, in this game and those before. */
export function knows(view: TableView, seat: number, instruction: Instruction) {
  const here = seatsOfPlayer(view.shown, seat).flatMap((it) => view.memory.followed[it] ?? []);
  const before = childAt(view, seat)?.followed?.[instruction] ?? 0;
  return before + here.filter((it) => it === instruction).length >= ENOUGH_FOLLOWED;
}

/** `words`, or once she knows them only that it is her turn. That is said where people take turns. */
export function instruct(view: TableView, seat: number, kind: Instruction, words: Speech): Line {
  if (!knows(view, seat, kind)) return words;
  const hers = seatsOfPlayer(view.shown, seat);
  const others = view.shown.seats.some(({ bot }, other) => !bot && !hers.includes(other));
  const { text, phrases } = utter("guide.your-turn", { name: playerOf(view, seat) });
  return { text, phrases: kind === "roll" && others ? phrases : [], reminder: words };
}

/** Whether a clue card's pages wait for her tap. */
export const pagesWait = (view: TableView, seat: number) =>
  view.shown.seats[seat].thinking !== "usual" || !!childAt(view, seat)?.one_switch;

/**
 * Whether the game goes on by itself when she has nothing to decide. For a player on her own it does
 * not, as that would tell her that she cannot be sure yet.
 */
export const movesOn = (view: TableView, seat: number) =>
  settings().moveOn && wantsHelp(view, seat) && !view.shown.projector;
