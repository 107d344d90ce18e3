// Where the casebook is open. It is in the address, so that a reload or a replay comes back to it.

import type { Casebook } from "../../host/types.ts";

export type Place =
  | { part: "mysteries"; ref?: string; game?: string }
  | { part: "school"; chapter?: number }
  | { part: "stickers" | "past" };

export function pathOf(place: Place) {
  const name = nameOf(place);
  return name ? `/casebook/${encodeURIComponent(name)}` : "/casebook";
}

function nameOf(place: Place) {
  if (place.part === "school") return `${place.chapter ?? place.part}`;
  if (place.part !== "mysteries") return place.part;
  return place.game ? `page-${place.game.replace(" ", "-")}` : place.ref && `case-${place.ref}`;
}

/** What the book does not have opens it at its front. */
export function placeNamed(name: string, { mysteries }: Pick<Casebook, "mysteries">): Place {
  if (name === "stickers" || name === "school" || name === "past") return { part: name };
  if (/^\d+$/.test(name)) return { part: "school", chapter: Number(name) };
  const places = mysteries.flatMap(({ card: { ref }, pages }) =>
    [undefined, ...pages].map((page): Place => ({ part: "mysteries", ref, game: page?.game })),
  );
  return places.find((place) => nameOf(place) === name) ?? { part: "mysteries" };
}
