// The two steps of an entry: the pieces, and then all that one of them might hide.

import { classes } from "../../lib/classes.ts";
import { say } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { basesOf, colourUnder } from "../../pictures/bases.ts";
import type { Item, Looks } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import type { Sightings } from "./entries.ts";

export const notedUnder = (looks: Looks, sightings: Sightings, { id }: Item) =>
  Object.hasOwn(sightings, id) ? looks.under(id, sightings[id]) : undefined;

type Props = { looks: Looks; onTap: (item: Item) => void };

/** Each piece on its base, which is turned up once something is noted there. */
export function Pieces({
  looks,
  sightings,
  doubted,
  onTap,
}: Props & { sightings: Sightings; doubted: string[] }) {
  const liftable = (piece: Item) => {
    const noted = notedUnder(looks, sightings, piece);
    return (
      <Control
        class={classes(
          "button liftable",
          noted && "noted",
          doubted.includes(piece.id) && "doubted",
        )}
        data-key={`piece ${piece.id}`}
        onTap={() => onTap(piece)}
      >
        {/* Not an `aria-label`, which would have to repeat the name tags on plain drawings. */}
        <span class="unseen">
          {noted ? say("page.sighting", { piece: piece.phrase, thing: noted.phrase }) : piece.name}
        </span>
        <Picture name={piece.picture} />
        <span class={classes(noted ? "on-base" : "face-down", colourUnder(piece))}>
          {noted && <Picture name={noted.picture} />}
        </span>
      </Control>
    );
  };
  return (
    <div class="liftables" role="group" aria-label={say("boxed.pieces")}>
      <div>{looks.rows.characters.map(liftable)}</div>
      <div>{looks.rows.furniture.map(liftable)}</div>
    </div>
  );
}

export function Labels({ looks, piece, noted, onTap }: Props & { piece: Item; noted?: Item }) {
  const colour = colourUnder(piece);
  return (
    <div class="underneath">
      <Picture name={piece.picture} />
      <div class="seeables" role="group" aria-label={looks.kinds(colour).name}>
        {[...new Set(basesOf(looks, colour))].map((thing) => (
          <Control
            class={`button seeable ${colour}`}
            data-key={`saw ${thing.id}`}
            aria-label={thing.name}
            aria-pressed={thing === noted || undefined}
            onTap={() => onTap(thing)}
          >
            <Picture name={thing.picture} />
          </Control>
        ))}
      </div>
    </div>
  );
}
