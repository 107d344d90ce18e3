// What a table's screens are drawn from, and what its players are called.

import type { Scene } from "../../host/types.ts";
import type { Noun } from "../../language/grammar.ts";
import { say } from "../../lib/text.ts";
import type { Looks } from "../../pictures/looks.ts";
import type { Session } from "../../table/session.ts";
import type { TableState } from "../../table/state.ts";

export interface TableView extends TableState {
  looks: Looks;
  session: Session;
}

/** A table at which a game is on show. */
export interface GameView extends TableView {
  game: Scene;
}

export const lookOfSeat = ({ looks, shown }: TableView, seat: number) =>
  looks.get("characters", shown.seats[seat].character);

export const nameOf = (view: TableView, seat: number) =>
  view.shown.seats[seat].name || lookOfSeat(view, seat).name;

/** A player, for a line. A name that has been typed is shown, and the character's is said. */
export function playerOf(view: TableView, seat: number): Noun {
  const [{ name }, look] = [view.shown.seats[seat], lookOfSeat(view, seat)];
  return name ? { name, phrase: name, traits: [], aloud: look } : look;
}

/** For a question, where two players of one name must be told apart. */
export function fullNameOf(view: TableView, seat: number) {
  const name = nameOf(view, seat);
  const twins = view.shown.seats.some((_, other) => other !== seat && nameOf(view, other) === name);
  return twins ? say("page.name-as", { name, character: lookOfSeat(view, seat).name }) : name;
}
