// Places in a real house to hide the cards.

import { capitalised } from "../../language/grammar.ts";
import { englishName, say } from "../../lib/text.ts";
import type { Item } from "../../pictures/looks.ts";

export interface Place {
  id: string;
  name: string;
  picture: string;
}

export const PRESENT = "house-present";
/** Each place's drawing. The first few are chosen to begin with. */
const DRAWINGS = {
  sofa: "house-sofa",
  fridge: "house-fridge",
  bath: "bathtub",
  table: "dining-table",
  door: "house-door",
  wardrobe: "house-wardrobe",
  bed: "bed",
  television: "house-television",
  curtains: "house-window",
  books: "house-bookcase",
  stairs: "house-stairs",
  toys: "toy-chest",
  shoes: "boot",
  garden: "house-tree",
};
/** With the card that goes with the present, these fill two pages. */
export const USUAL = 7;

/**
 * Ours, and then the case's own furniture, which may be photos of this very house. One that shares a
 * name or a picture with ours stands in for it, so that no two can be confused.
 */
export function placesFor(furniture: Pick<Item, "id" | "name" | "given" | "picture">[]): Place[] {
  const places = Object.entries(DRAWINGS).map(([id, picture]) => ({
    id,
    name: say(`hunt.place-${id}`),
    picture,
  }));
  const ours = [...places];
  for (const { id, given, picture, ...item } of furniture) {
    const name = capitalised(item.name);
    const twin = ours.find((it) => it.name === name) ?? ours.find((it) => it.picture === picture);
    if (!twin) places.push({ id: `furniture/${id}`, name, picture });
    // Our own drawing under its usual name adds nothing.
    else if (twin.picture !== picture || given.toLowerCase() !== englishName(picture)) {
      Object.assign(twin, { name, picture });
      ours.splice(ours.indexOf(twin), 1);
    }
  }
  return places;
}
