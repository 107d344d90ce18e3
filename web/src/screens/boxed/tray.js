// The two steps of an entry: the pieces, and then all that one of them might hide.

/** @import { Look, Looks } from "../../pictures/looks.ts" */
/** @import { Sightings } from "./jottings.js" */
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";
import { basesOf, colourUnder } from "../../pictures/bases.ts";

/** What is noted under a piece. @param {Looks} looks @param {Sightings} sightings @param {Look} piece */
export const notedUnder = (looks, sightings, { id }) =>
  Object.hasOwn(sightings, id) ? looks.under(id, sightings[id]) : undefined;

/**
 * Each piece on its base, which is turned up once something is noted there.
 * @param {Looks} looks @param {Sightings} sightings
 * @param {string[]} doubted Pieces to point out. @param {(piece: Look) => void} onTap
 */
export function pieceButtons(looks, sightings, doubted, onTap) {
  /** @param {Look} piece */
  const liftable = (piece) => {
    const [noted, colour] = [notedUnder(looks, sightings, piece), colourUnder(piece)];
    const label = noted
      ? say("page.sighting", { piece: piece.phrase, thing: noted.phrase })
      : piece.name;
    return control(
      `button.liftable.${noted ? "noted" : ""}.${doubted.includes(piece.id) ? "doubted" : ""}`,
      { key: `piece ${piece.id}` },
      () => onTap(piece),
      // Not an `aria-label`, which would have to repeat the name tags on plain drawings.
      h("span.unseen", null, label),
      picture(piece.picture),
      h(`span.${noted ? "on-base" : "face-down"}.${colour}`, null, noted && picture(noted.picture)),
    );
  };
  const { characters, furniture } = looks.rows;
  const rows = [characters, furniture].map((row) => h("div", null, row.map(liftable)));
  return h("div.liftables", { role: "group", "aria-label": say("boxed.pieces") }, rows);
}

/** @param {Looks} looks @param {Look} piece @param {Look | undefined} noted @param {(thing: Look) => void} onTap */
export function labelButtons(looks, piece, noted, onTap) {
  const colour = colourUnder(piece);
  const buttons = [...new Set(basesOf(looks, colour))].map((thing) =>
    control(
      `button.seeable.${colour}`,
      {
        key: `saw ${thing.id}`,
        "aria-label": thing.name,
        "aria-pressed": thing === noted || undefined,
      },
      () => onTap(thing),
      picture(thing.picture),
    ),
  );
  return h(
    "div.underneath",
    null,
    picture(piece.picture),
    h("div.seeables", { role: "group", "aria-label": looks.kinds(colour).name }, buttons),
  );
}
