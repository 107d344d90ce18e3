// One table as this device has it: what Python has said, how much of that is on the screen so far,
// and what is open. Only `reduce.ts` changes it.

import type { Desk, Hint, SeatView, TableMessage } from "../host/types.ts";
import type { HelpStage } from "../lib/help.ts";
import type { Beat } from "./beats.ts";

export type Skill = SeatView["asks"][number];
/** What the mouse tells her to do, until she knows. */
export type Instruction =
  "roll" | "choose-pawn" | "move" | "peek-pawn" | "peek-furniture" | "tip" | "end";
export type Marking = [picture: string, mark: "cross" | "circle" | null];

/** The open card, on which one seat's secrets may be shown. */
export interface Card {
  kind: "clue" | "wrong" | "notepad" | "accuse" | "hint";
  seat: number;
  page: number;
  /** How many steps the game had when it was opened. */
  openedAt: number;
  /** Whether the player has tried to go on with a slip on the notepad. */
  checked: boolean;
  /** The card from which it was opened, and to which it goes back. */
  under: Card | null;
}

/** How far she has been helped with one question. */
export interface Help {
  stage: HelpStage;
  /** The keys of the choices that have been shown to be wrong. */
  faded: string[];
  answered: boolean;
}

/** What only this browser knows of a game. It is a stored format, so that a reload loses nothing. */
export interface GameMemory {
  /** By seat: the step of the last look that has been put away. */
  seen: Record<number, number>;
  /** By seat: the parts of an accusation chosen on the open card, in the answer's order. */
  picks: Record<number, string[]>;
  /** By seat: each picture marked by hand on the open card, with its mark before. */
  undo: Record<number, Marking[]>;
  /** The open card, and how many steps the game had when it was last on show. */
  open: { card: Card; steps: number } | null;
  /** Rivals have shared this screen, and no notepad has been asked for since. */
  covered: boolean;
  /** Whether the story has been told or skipped. */
  told: boolean;
  /** Whether this device has shown the game while there was still something to play. */
  watched: boolean;
  /** By seat, then by question: whether the first try was right. Null if the glow came first. */
  tries: Record<number, Record<string, { kind: Skill; unaided: boolean | null }>>;
  /** By seat, then by question. */
  help: Record<number, Record<string, Help>>;
  /** By seat: each time that she has followed an instruction, up to as many as matter. */
  followed: Record<number, Instruction[]>;
  /** By seat: whether the invitation to finish has been put away. */
  invited: Record<number, boolean>;
}

export const NO_MEMORY: GameMemory = {
  seen: {},
  picks: {},
  undo: {},
  open: null,
  covered: false,
  told: false,
  watched: false,
  tries: {},
  help: {},
  followed: {},
  invited: {},
};

export interface TableState {
  latest: TableMessage;
  shown: TableMessage;
  /** The tables that have been heard and not shown yet. */
  queue: TableMessage[];
  /** What is left to show on the way to the first table of the queue. */
  beats: Beat[];
  /** How far the viewer has asked to skip. */
  skipping: "no" | "turn" | "game";
  /** Whether the story is being told. The game waits for it. */
  story: boolean;
  /** The game that a child was finishing when the others left it. This one waits for its answer. */
  unfinished: TableMessage | null;
  card: Card | null;
  /** On a shared screen, the desk behind the curtain that is open. */
  uncovered: Desk | null;
  /** The pawn chosen to move, where any may. */
  pawn: string | null;
  hint: Hint | null;
  /** The wrong choice that is being explained: she has tapped it, or it has faded. */
  miss: { question: string; key: string; tapped: boolean } | null;
  memory: Omit<GameMemory, "open">;
}

/** Something that the mouse asks before it tells. */
export interface Asked {
  seat: number;
  /** Null if it is too easy to say anything about what she can do. */
  kind: Skill | null;
  /** The same whenever this question is drawn, and for no other in the game. */
  id: string;
}

export interface Heard {
  type: "heard";
  table: TableMessage;
  /** What was stored of that table's game. */
  memory: GameMemory;
  wantsStory: boolean;
}

export type TableEvent =
  | Heard
  | { type: "beat-over" }
  | { type: "skipped"; until: "turn" | "game" }
  | { type: "story-over" }
  | { type: "answer-seen" }
  | { type: "invitation-taken"; seat: number }
  | { type: "card-opened"; kind: Card["kind"]; seat: number }
  | { type: "curtain-opened"; seat: number; desk: Desk; hint: Hint | null }
  | { type: "page-turned"; page: number }
  | { type: "slip-shown" }
  | { type: "card-closed" }
  | { type: "picked"; seat: number; picks: string[] }
  | { type: "marked"; desk: Desk; undo: Marking[] }
  | { type: "pawn-chosen"; pawn: string }
  | { type: "hinted"; hint: Hint }
  | { type: "played"; action: string }
  | { type: "tried"; question: Asked; right: boolean; missed: string | null }
  | { type: "helped"; question: Asked; stage: HelpStage; fades: string | null };
