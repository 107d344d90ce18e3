// What a try, or a stage of help, does to a question. These are parts of `reduce`.
//
// Invariants:
// - Only the first try counts, and only if it comes before the glow. Waiting is never a miss.
// - Help never goes back a stage, not even after a reload.

import { NARROWED, SHOWN } from "../lib/help.ts";
import { helpWith } from "./facts.ts";
import type { Asked, Help, TableEvent, TableState } from "./state.ts";

type Event<Type> = Extract<TableEvent, { type: Type }>;

/** A wrong choice fades. If one had faded before, the answer glows. */
export function tried(state: TableState, { question, right, missed }: Event<"tried">): TableState {
  const { stage, faded } = helpWith(state, question);
  const miss = missed === null ? null : { question: question.id, key: missed, tapped: true };
  const counted = count({ ...state, miss }, question, right);
  if (right) return withHelp(counted, question, { answered: true });
  return withHelp(counted, question, {
    stage: stage < NARROWED ? NARROWED : SHOWN,
    faded: missed === null ? faded : [...new Set([...faded, missed])],
  });
}

export function helped(state: TableState, { question, stage, fades }: Event<"helped">): TableState {
  const before = helpWith(state, question);
  if (stage <= before.stage) return state;
  const miss = fades === null ? null : { question: question.id, key: fades, tapped: false };
  const faded = fades === null ? before.faded : [...before.faded, fades];
  const given = withHelp({ ...state, miss }, question, { stage, faded });
  return stage === SHOWN ? count(given, question, null) : given;
}

function count(state: TableState, { seat, id, kind }: Asked, unaided: boolean | null): TableState {
  const { tries } = state.memory;
  if (!kind || tries[seat]?.[id]) return state;
  const hers = { ...tries[seat], [id]: { kind, unaided } };
  return { ...state, memory: { ...state.memory, tries: { ...tries, [seat]: hers } } };
}

function withHelp(state: TableState, question: Asked, changes: Partial<Help>): TableState {
  const [{ help }, { seat, id }] = [state.memory, question];
  const hers = { ...help[seat], [id]: { ...helpWith(state, question), ...changes } };
  return { ...state, memory: { ...state.memory, help: { ...help, [seat]: hers } } };
}
