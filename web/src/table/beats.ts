// One step of a game, as the things that are shown of it one after another.

import type { GameEvent, TableMessage } from "../host/types.ts";

export interface Beat {
  kind:
    | "opening"
    | "turn"
    | "roll"
    | "rolled"
    | "hop"
    | "stop"
    | "lift"
    | "team-sees"
    | "accuses"
    | "wrong";
  /** At the middle pace. */
  ms: number;
  /** Whether the next waits until the guide has spoken. */
  heardOut: boolean;
  /** Where a pawn hops to. */
  space?: string;
}

const told = (kind: Beat["kind"], ms: number): Beat => ({ kind, ms, heardOut: true });
const shown = (kind: Beat["kind"], ms: number): Beat => ({ kind, ms, heardOut: false });

export const openingBeats = () => [told("opening", 2800)];

/** The beats of the step that made `table`. */
export function beatsOf(table: TableMessage): Beat[] {
  const event = table.game?.last;
  if (!event) return [];
  const { played_here: here, bot, autopilot } = table.seats[event.seat];
  // A computer's turn has one line, which goes on over all of it but the last beat.
  const computer = !!bot || autopilot;
  if (event.roll) {
    const roll: Beat = { kind: "roll", ms: 520, heardOut: !here && !computer };
    if (here) return [roll];
    return computer
      ? [shown("turn", 450), roll, shown("rolled", 500)]
      : [roll, told("rolled", 500)];
  }
  if (event.correct !== null) {
    const accuses = told("accuses", here ? 1200 : 2600);
    if (!event.correct) return [accuses, told("wrong", 2400)];
    // It names the answer, which stays covered for a child who has yet to find it.
    return table.finishing ? [] : [accuses];
  }
  // A player here sees what she lifts on a card.
  return [
    ...walk(event, !here && !(computer && event.lifted)),
    ...(here ? [] : lift(table, event)),
  ];
}

function walk({ route, lifted }: GameEvent, heardOut: boolean): Beat[] {
  if (!route) return [];
  const ms = Math.max(170, 420 / route.length);
  const hops = route.map((space): Beat => ({ kind: "hop", ms, heardOut: false, space }));
  return [...hops, { kind: "stop", ms: lifted ? 0 : 250, heardOut }];
}

function lift({ house_rules, desk }: TableMessage, { lifted }: GameEvent): Beat[] {
  if (!lifted) return [];
  const shared = house_rules.together && desk?.sightings[lifted];
  return [told("lift", 850), ...(shared ? [told("team-sees", 1400)] : [])];
}
