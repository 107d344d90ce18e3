// What a toy does when it is tapped. Places are in the 100 by 100 box of its drawing.

import type { Sound } from "../speech/synth.ts";
import type { Move } from "./moves.ts";

export interface Act {
  sound: Sound;
  /** Moves the whole thing, with its layers. */
  move?: Move;
  /** Stands in for its own picture meanwhile. */
  picture?: string;
  layers?: Layer[];
}

/** By a drawing's name, the acts that its taps go through in turn. */
export type Toys = Record<string, Act[]>;

type Place = [x: number, y: number];

export interface Layer {
  picture: string;
  move?: Move;
  /** A part's pivot, or an extra's middle. */
  at: Place;
  /** An extra's width. A part has none, since it is drawn in the toy's own box. */
  size?: number;
  /** The share of the act that is over before it starts. */
  delay?: number;
  behind?: boolean;
}

/** A piece of the toy itself, such as a door. */
export const part = (picture: string, move?: Move, at: Place = [50, 50]): Layer => ({
  picture,
  move,
  at,
});

/** A small thing that comes and goes, such as a bubble. */
export const extra = (picture: string, move: Move, at: Place, size = 40, delay = 0): Layer => ({
  picture,
  move,
  at,
  size,
  delay,
});

/** The same extra from each of these places, one after another. */
export const stream = (picture: string, move: Move, places: Place[], size = 28) =>
  places.map((at, index) => extra(picture, move, at, size, (0.45 * index) / places.length));

export const behind = (layer: Layer): Layer => ({ ...layer, behind: true });
