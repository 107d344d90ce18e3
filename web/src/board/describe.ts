import { say } from "../lib/text.ts";
import type { Looks } from "../pictures/looks.ts";
import { layoutOf } from "./layout.ts";

/** A space in words, for someone who cannot see it. */
export function describeSpace(looks: Looks, id: string | undefined) {
  const space = looks.case.spaces.find((it) => it.id === id);
  if (!space) return "";
  const layout = layoutOf(looks.case);
  const thing = looks.piece(space.furniture ?? "").phrase;
  const place = say(`page.space-${space.kind ?? "plain"}`, { id: space.id, thing });
  const room = layout.roomAt(layout.space(space.id));
  return room ? say("page.in-room", { place, room: looks.words.text(room.name) }) : place;
}
