// Every change to a table's state.
//
// Invariants:
// - Tables are shown in order, one step at a time. After a gap or a new game, the latest is shown.
// - The game waits for the story, and for a secret that would otherwise be lost.
// - A card is open only for a seat of this device, and a shared screen holds a desk or a hint only
//   while that card is open.
// - Picks and Undo belong to the card on which they were made.

import type { Desk, TableMessage } from "../host/types.ts";
import { beatsOf, openingBeats } from "./beats.ts";
import {
  deskOf,
  ENOUGH_FOLLOWED,
  isShared,
  type Secret,
  secretOf,
  turnOf,
  wantsHelp,
} from "./facts.ts";
import { helped, tried } from "./questions.ts";
import type { Card, GameMemory, Heard, Instruction, TableEvent, TableState } from "./state.ts";

export function reduce(state: TableState, event: TableEvent): TableState {
  const { card, memory } = state;
  switch (event.type) {
    case "heard":
      return hear(state, event);
    case "beat-over":
      if (state.beats.length > 1) return { ...state, beats: state.beats.slice(1) };
      return state.beats.length ? advance(showNext(state)) : state;
    case "skipped": {
      const skipping = state.skipping === "game" ? "game" : event.until;
      return advance(
        state.beats.length ? showNext({ ...state, skipping }) : { ...state, skipping },
      );
    }
    case "story-over":
      return advance(openSecret(remember({ ...state, story: false }, { told: true })));
    case "answer-seen":
      return advance({ ...state, unfinished: null });
    case "invitation-taken":
      return remember(state, { invited: { ...memory.invited, [event.seat]: true } });
    case "card-opened":
      return openCard(state, event.kind, event.seat);
    case "curtain-opened": {
      if (card?.seat !== event.seat) return state;
      const opened = { ...state, uncovered: event.desk, hint: event.hint };
      return remember(opened, { covered: state.shown.shared });
    }
    case "page-turned": {
      const tipped = card?.kind === "clue" && !card.page;
      const turned = { ...state, card: card && { ...card, page: event.page } };
      return tipped ? follow(turned, "tip", card.seat) : turned;
    }
    case "slip-shown":
      return { ...state, card: card && { ...card, checked: true } };
    case "card-closed":
      return closeCard(state);
    case "picked":
      return remember(state, { picks: { [event.seat]: event.picks } });
    case "marked":
      return remember(withMarks(state, event.desk), { undo: { [event.desk.seat]: event.undo } });
    case "pawn-chosen":
      return follow({ ...state, pawn: event.pawn }, "choose-pawn");
    case "hinted": {
      const [verb, pawn] = event.hint.action.split(" ");
      return { ...state, hint: event.hint, pawn: verb === "move" ? pawn : null };
    }
    case "played": {
      const secret = secretOf(state);
      if (!secret?.holds) return follow(state, instructionFor(state, event.action));
      // She has accused straight from a clue's card, which must hold the screen no longer.
      return putAway({ ...state, card: card && { ...card, under: null } }, secret);
    }
    case "tried":
      return tried(state, event);
    case "helped":
      return helped(state, event);
  }
}

/** The state on arriving at a game: after a reload, a gap, or the game before. */
export function arrive({ table, memory: stored, wantsStory }: Heard): TableState {
  const { open, ...memory } = stored;
  const state = noteShown({
    latest: table,
    shown: table,
    queue: [],
    beats: [],
    skipping: "no",
    story: false,
    unfinished: null,
    card: null,
    uncovered: null,
    pawn: null,
    hint: null,
    miss: null,
    memory,
  });
  const { game, round, seats } = table;
  const early = game && !game.outcome && game.turn <= seats.length && !secretOf(state);
  if (early && round === 1 && wantsStory && !memory.told) return { ...state, story: true };
  const card = stillOpen(state, open);
  return card ? { ...state, card } : openSecret(state);
}

/** What to store of the game on show. */
export function toStore({ memory, card, shown }: TableState): GameMemory {
  return { ...memory, open: card && { card, steps: turnOf(shown).steps } };
}

function hear(state: TableState, heard: Heard): TableState {
  const [{ latest, shown }, { table }] = [state, heard];
  const sameGame = latest.round === table.round && !latest.game === !table.game;
  const steps = (table.game?.steps ?? 0) - (latest.game?.steps ?? 0);
  if (sameGame && (steps === 0 || steps === 1))
    return advance({ ...state, latest: table, queue: [...state.queue, table] });
  // While only computers are left to watch, she may have asked for the next game herself.
  const cutShort = !sameGame && latest.finishing && (shown.finishing || !shown.computers_only);
  const unfinished = cutShort ? latest : state.unfinished;
  const arrived = { ...arrive(heard), unfinished };
  const begins = !sameGame && table.game?.steps === 0 && !arrived.story && !unfinished;
  return begins ? { ...arrived, queue: [table], beats: openingBeats() } : arrived;
}

/** Shows the tables that are waiting, until one has beats or must wait. */
function advance(state: TableState): TableState {
  let now = state;
  while (!now.beats.length && now.queue.length) {
    const [next] = now.queue;
    const stepped = next.game?.steps !== now.shown.game?.steps;
    if (stepped && isHeld(now)) break;
    const beats = stepped && now.skipping === "no" ? beatsOf(next) : [];
    now = beats.length ? { ...leaveMoment(now), beats } : showNext(now);
  }
  return now.skipping === "turn" ? { ...now, skipping: "no" } : now;
}

function isHeld(state: TableState) {
  const secret = secretOf(state);
  const waits = secret?.holds && state.latest.seats[secret.seat].played_here;
  return state.story || state.unfinished || waits;
}

function showNext(state: TableState): TableState {
  const [table, ...queue] = state.queue;
  const [before, after] = [turnOf(state.shown), turnOf(table)];
  const moved = before.steps !== after.steps || before.seat !== after.seat;
  const turnPassed = before.seat !== after.seat && state.skipping === "turn";
  const left = moved ? leaveMoment(state) : state;
  const mine = !left.card || table.seats[left.card.seat]?.mine;
  const next = noteShown({
    ...(mine ? left : withoutCard(left)),
    shown: table,
    queue,
    beats: [],
    skipping: turnPassed ? "no" : state.skipping,
  });
  // A secret comes or goes with a step, and also with its seat, from or to another device.
  const [had, has] = [secretOf(state), secretOf(next)];
  if (!moved && had?.seat === has?.seat) return next;
  return openSecret(showsSecret(next.card) ? withoutCard(next) : next);
}

/** Whatever was open belonged to the moment before. A notepad may be read at any time of a game. */
function leaveMoment(state: TableState): TableState {
  const { card, queue } = state;
  const stays = card?.kind === "notepad" && !card.under && !queue[0].game?.outcome;
  return { ...(stays ? state : withoutCard(state)), pawn: null, hint: null };
}

function noteShown(state: TableState) {
  const { game, shared, finishing } = state.shown;
  if (!game) return state;
  const { covered, watched } = state.memory;
  return remember(state, {
    covered: covered || shared,
    watched: watched || !game.outcome || !!finishing,
  });
}

/** With nobody to hide it from, a secret opens by itself. */
function openSecret(state: TableState) {
  const secret = secretOf(state);
  if (!secret || isShared(state) || state.story) return state;
  return openCard(withoutCard(state), secret.kind, secret.seat);
}

function openCard(state: TableState, kind: Card["kind"], seat: number): TableState {
  const { card, memory, uncovered, shown } = state;
  const under = card?.under ?? (card?.kind === "clue" ? card : null);
  // A piece that has just been tapped on the board need not be tapped again to tip it up.
  const page = kind === "clue" && secretOf(state)?.peeks[0].kind !== "move" ? 1 : 0;
  return {
    ...remember(state, { picks: {}, undo: card ? memory.undo : {} }),
    card: { kind, seat, page, openedAt: turnOf(shown).steps, checked: false, under },
    uncovered: card?.seat === seat ? uncovered : null,
  };
}

/** A secret that has been seen is put away. One that has not can be opened again. */
function closeCard(state: TableState): TableState {
  const [{ card }, secret, open] = [state, secretOf(state), deskOf(state)];
  if (card?.under && open) return { ...state, card: card.under };
  const onShow = open && card?.kind === secret?.kind && card?.seat === secret?.seat;
  if (!secret || !onShow || (card?.kind === "clue" && !card.page)) return withoutCard(state);
  return advance(openSecret(putAway(withoutCard(state), secret)));
}

const withoutCard = (state: TableState): TableState => ({
  ...state,
  card: null,
  uncovered: null,
  hint: isShared(state) ? null : state.hint,
});

const showsSecret = (card: Card | null) => {
  const kind = (card?.under ?? card)?.kind;
  return kind === "clue" || kind === "wrong";
};

const putAway = (state: TableState, { seat, peeks }: Secret) =>
  remember(state, { seen: { ...state.memory.seen, [seat]: peeks[peeks.length - 1].step } });

/** The card that was open when the page was left, if the game has not moved on from it. */
function stillOpen(state: TableState, open: GameMemory["open"]) {
  const [{ shown }, secret] = [state, secretOf(state)];
  if (!open || open.steps !== turnOf(shown).steps) return null;
  const { card } = open;
  if (card.kind === "hint" || !shown.seats[card.seat]?.mine) return null;
  if (!showsSecret(card)) return card;
  const { kind, seat } = card.under ?? card;
  // On a shared screen a secret has its own curtain, among the buttons.
  const behindButton = isShared(state) && !card.under;
  return kind === secret?.kind && seat === secret.seat && !behindButton ? card : null;
}

/** Marks made just now belong on the tables that were sent before them too. */
function withMarks(state: TableState, desk: Desk): TableState {
  const amend = (table: TableMessage): TableMessage => {
    const older = table.desk;
    if (!older) return table;
    // A team's notepad may have had clues since, which must wait for their turn to be shown.
    const same = Object.keys(older.sightings).length === Object.keys(desk.sightings).length;
    const slips = desk.notepad.slips.filter(({ piece }) => !piece || piece in older.sightings);
    const marks = same ? desk.notepad.marks : (desk.own_marks ?? {});
    const notepad = { ...older.notepad, marks, slips, evidence: desk.notepad.evidence };
    return { ...table, desk: { ...older, own_marks: desk.own_marks, notepad } };
  };
  return {
    ...state,
    shown: amend(state.shown),
    queue: state.queue.map(amend),
    uncovered: state.uncovered?.seat === desk.seat ? desk : state.uncovered,
  };
}

/** What she was told to do, if `action` does it. Only a player on her own is told to end a turn. */
function instructionFor(state: TableState, action: string) {
  const { phase, to_move = null } = state.shown.game ?? {};
  if (to_move === null || action.startsWith("accuse")) return null;
  if (phase === "end") return wantsHelp(state, to_move) ? null : phase;
  return !phase || phase === "head-start" || phase === "over" ? null : phase;
}

function follow(state: TableState, what: Instruction | null, seat = turnOf(state.shown).seat) {
  if (!what || seat === null) return state;
  const hers = state.memory.followed[seat] ?? [];
  if (hers.filter((it) => it === what).length >= ENOUGH_FOLLOWED) return state;
  return remember(state, { followed: { ...state.memory.followed, [seat]: [...hers, what] } });
}

const remember = (state: TableState, changes: Partial<TableState["memory"]>): TableState => ({
  ...state,
  memory: { ...state.memory, ...changes },
});
