// Places in a real house to hide the cards, and choosing them in order.

/** @import { Looks } from "../../pictures/looks.ts" */
import { capitalised } from "../../language/grammar.ts";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";

/** @typedef {{id: string, name: string, picture: string}} Place */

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
const USUAL = 7;

/** Ours, and then the case's own furniture, which may be photos of this very house. @param {Looks} looks @returns {Place[]} */
function placesFor(looks) {
  const ours = Object.entries(DRAWINGS).map(([id, picture]) => ({
    id,
    name: say(`hunt.place-${id}`),
    picture,
  }));
  const own = looks.rows.furniture
    .filter((look) => !ours.some((place) => place.picture === look.picture))
    .map(({ id, name, picture }) => ({ id: `furniture/${id}`, name: capitalised(name), picture }));
  return [...ours, ...own];
}

export class PlacePicker {
  element = h("div.choices.places", { role: "group", "aria-label": say("hunt.places") });

  /** @param {Looks} looks @param {number} most @param {() => unknown} onChange */
  constructor(looks, most, onChange) {
    this.offered = placesFor(looks);
    this.most = most;
    this.onChange = onChange;
    /** In the order of the hunt. */
    this.chosen = this.offered.slice(0, Math.min(USUAL, most));
    this.#draw();
  }

  /** @param {Place} place */
  #toggle(place) {
    const others = this.chosen.filter((it) => it !== place);
    this.chosen = others.length < this.chosen.length ? others : [...others, place];
    this.#draw();
    this.onChange();
  }

  #draw() {
    const ids = this.chosen.map(({ id }) => id);
    redraw(this.element, ids, () => this.offered.map((place) => this.#tile(place)));
  }

  /** @param {Place} place */
  #tile(place) {
    const number = this.chosen.indexOf(place) + 1;
    const props = {
      key: `place ${place.id}`,
      "data-one-of": "place",
      "aria-pressed": number > 0,
      disabled: !number && this.chosen.length >= this.most,
    };
    return control(
      "button.tile",
      props,
      () => this.#toggle(place),
      picture(place.picture),
      h("span", null, place.name),
      number > 0 && h("span.order", null, number),
      place === this.chosen.at(-1) && picture(PRESENT, "present"),
    );
  }
}
