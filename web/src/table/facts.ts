// What follows from a table's state. Whatever takes a rule to answer comes from Python.

import type { OpenPeek, TableMessage } from "../host/types.ts";
import { ASKED, SHOWN } from "../lib/help.ts";
import type { Asked, Help, Skill, TableState } from "./state.ts";

/** What a player here has earned the right to see, and has not put away yet. */
export interface Secret {
  /** The card that shows it. */
  kind: "clue" | "wrong";
  seat: number;
  peeks: OpenPeek[];
  /** Whether the game can go on without her, so that showing more of it must wait. */
  holds: boolean;
}

/** Whose move it is and what is on offer: in the game, or for whoever is finishing here after it. */
export function turnOf({ game, finishing }: TableMessage) {
  if (finishing) return { ...finishing, glow: finishing.options };
  const { to_move = null, steps = 0, options = [], glow = [], may_accuse = false } = game ?? {};
  return { seat: to_move, steps, options, glow, may_accuse };
}

/** Whether secrets on this screen wait behind a curtain. */
export const isShared = ({ shown, memory }: TableState) => shown.shared || memory.covered;

/** On a shared screen it is null except while a curtain is open. */
export const deskOf = (state: TableState) => (isShared(state) ? state.uncovered : state.shown.desk);

/** The earliest look that is waiting, with the rest of a head start. */
export function secretOf(state: TableState): Secret | null {
  const { game, finishing, seats } = state.shown;
  if (!game || state.beats.length) return null;
  const waiting = [...game.looks, ...(finishing?.looks ?? [])].filter(
    ({ seat, step }) => seats[seat].played_here && step > (state.memory.seen[seat] ?? 0),
  );
  if (!waiting.length) return null;
  const [{ seat, kind, step }] = waiting;
  // On a shared screen a head start's pieces are all picked first, then seen behind one curtain.
  if (isShared(state) && game.phase === "head-start" && game.to_move === seat) return null;
  return {
    kind: kind === "wrong" ? "wrong" : "clue",
    seat,
    peeks: waiting.filter((it) => it.seat === seat && it.kind === kind),
    holds: game.phase !== "end" || step !== game.steps,
  };
}

export function screenOf(state: TableState) {
  const { game, finishing } = state.shown;
  if (!game) return "lobby";
  return game.outcome && !finishing && !secretOf(state) ? "result" : "play";
}

/** The seat on this device whose move it is. Null too while the screen is catching up. */
export function myMove({ shown, latest, beats }: TableState) {
  const { seat } = turnOf(shown);
  const caughtUp = !beats.length && shown.version === latest.version;
  return caughtUp && seat !== null && shown.seats[seat].played_here ? seat : null;
}

/** The seat that this screen is for just now. Null for someone who only watches. */
export function seatInView(state: TableState) {
  const { finishing, notepads, game } = state.shown;
  return secretOf(state)?.seat ?? finishing?.seat ?? notepads[game?.to_move ?? 0];
}

export const mySeats = ({ seats }: TableMessage) =>
  seats.flatMap(({ mine }, seat) => (mine ? [seat] : []));

/** The seats on other devices that are still looking for the answer of the game that is over. */
export const finishingElsewhere = ({ seats }: TableMessage) =>
  seats.flatMap(({ finish, mine, away }, seat) =>
    finish === "finishing" && !mine && !away ? [seat] : [],
  );

export const wantsHelp = ({ shown }: TableState, seat: number) => shown.seats[seat].help === "full";

export const isAsked = ({ shown }: TableState, seat: number, skill: Skill) =>
  shown.seats[seat].asks.includes(skill);

/** After following an instruction this often, she is no longer given it. */
export const ENOUGH_FOLLOWED = 3;

/** A child who plays a team's game alone has more than one seat. */
export const seatsOfPlayer = ({ seats }: TableMessage, seat: number) =>
  seats.flatMap(({ child }, other) =>
    other === seat || (child && child === seats[seat].child) ? [other] : [],
  );

export const helpWith = ({ memory }: TableState, { seat, id }: Asked): Help =>
  memory.help[seat]?.[id] ?? { stage: ASKED, faded: [], answered: false };

/** Whether its answer does not glow yet. */
export const isOpen = (state: TableState, question?: Asked) =>
  !!question && helpWith(state, question).stage < SHOWN;

/** The key of the wrong choice that is being explained. */
export const missedKey = ({ miss }: TableState, question?: Asked) =>
  question && miss?.question === question.id ? miss.key : undefined;
