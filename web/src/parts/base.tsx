// A label as it is found: on a white base or a yellow one.

import { say } from "../lib/text.ts";
import { colourUnder } from "../pictures/bases.ts";
import { ANSWER_ROWS, type Item } from "../pictures/looks.ts";
import { Picture } from "../pictures/picture.tsx";

/** `colour` is the base's, if it is not the label's row. */
export const OnBase = ({ item, colour = item.row }: { item: Item; colour?: string }) => (
  <span class={`on-base ${colour}`} role="img" aria-label={item.name}>
    <Picture name={item.picture} />
  </span>
);

/** A piece beside what was under it. */
export const Sighting = ({ piece, under }: { piece: Item; under: Item }) => (
  <span
    class="sighting"
    role="img"
    aria-label={say("page.sighting", { piece: piece.phrase, thing: under.phrase })}
  >
    <Picture name={piece.picture} />
    <OnBase item={under} colour={colourUnder(piece)} />
  </span>
);

/** A part of the answer that is not known yet. */
export const UnknownPart = ({ row }: { row: string }) => (
  <span class={`on-base unknown ${row}`} role="img" aria-label={say("page.unknown")}>
    <Picture name={row === "characters" ? "somebody" : "icon-question"} />
  </span>
);

/** The three parts of an answer. */
export const Slots = ({ parts }: { parts: (Item | null)[] }) => (
  <div class="slots">
    {parts.map((item, part) =>
      item ? (
        <OnBase key={`${item.row}/${item.id}`} item={item} />
      ) : (
        <UnknownPart row={ANSWER_ROWS[part]} />
      ),
    )}
  </div>
);
