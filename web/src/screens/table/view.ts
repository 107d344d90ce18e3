// What a table's screens are drawn from, and what its players are called.

import type { Scene } from "../../host/types.ts";
import type { Noun } from "../../language/grammar.ts";
import { children } from "../../lib/children.ts";
import { say } from "../../lib/text.ts";
import type { Item, Looks } from "../../pictures/looks.ts";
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

/** In a guided game the first seat is the mouse's, though it is she who taps for it. */
export const isMouse = ({ shown }: TableView, seat: number) => !!shown.solo?.guided && seat === 0;

/** A player is shown as their character. In a guided game she and the mouse are themselves. */
export function characterAt(view: TableView, seat: number): Item {
  const { character, child } = view.shown.seats[seat];
  const item = view.looks.get("characters", character);
  if (!view.shown.solo?.guided) return item;
  const [name, picture] = isMouse(view, seat)
    ? [say("word.mouse"), "guide"]
    : [say("word.detective"), children()[child ?? ""]?.face ?? "person"];
  return { ...item, name, phrase: name, picture, aloud: item };
}

export const nameOf = (view: TableView, seat: number) =>
  view.shown.seats[seat].name || characterAt(view, seat).name;

/** A player, for a line. A name that has been typed is shown, and the character's is said. */
export function playerOf(view: TableView, seat: number): Noun {
  const [{ name }, item] = [view.shown.seats[seat], characterAt(view, seat)];
  return name ? { name, phrase: name, traits: [], aloud: item.aloud ?? item } : item;
}

/** For a question, where two players of one name must be told apart. */
export function fullNameOf(view: TableView, seat: number) {
  const name = nameOf(view, seat);
  const twins = view.shown.seats.some((_, other) => other !== seat && nameOf(view, other) === name);
  return twins ? say("page.name-as", { name, character: characterAt(view, seat).name }) : name;
}
