import type { ComponentChildren, ComponentProps } from "preact";
import type { Desk } from "../host/types.ts";
import type { Line } from "../parts/guide.tsx";
import type { Notepad } from "../parts/notepad.tsx";
import type { Prompt } from "../screens/play/asking.ts";
import type { GameView } from "../screens/table/view.ts";
import type { Card } from "../table/state.ts";

/** A table at which a card is open, with its curtain out of the way. */
export interface CardView extends GameView {
  card: Card;
  desk: Desk;
}

/** What is on a card. */
export interface Content extends Prompt {
  line: Line;
  stage?: ComponentChildren;
  /** The mark on the stage's picture. */
  mark?: string;
  pad?: Omit<ComponentProps<typeof Notepad>, "looks">;
  dots?: [page: number, of: number];
  /** For a page that turns by itself. */
  after?: { ms: number; turn: () => void };
  buttons?: ComponentChildren;
}
