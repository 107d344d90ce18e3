// An empty base: a cobweb, which always means "nothing", and a small joke that differs each time.

import { prefersStillness } from "../lib/motion.ts";
import { colourUnder } from "../pictures/bases.ts";
import { ANSWER_ROWS, type Item } from "../pictures/looks.ts";
import { Picture } from "../pictures/picture.tsx";
import { secretOf } from "../table/facts.ts";
import { useToyKit } from "../toys/toy.tsx";
import type { CardView } from "./content.ts";

const JOKE_MS = 2200;

export function EmptyBase({ view, piece }: { view: CardView; piece: Item }) {
  const kit = useToyKit(true);
  const onNotepad = ANSWER_ROWS.flatMap((row) => view.looks.rows[row]);
  const jokes = kit?.jokesBeside([...onNotepad, view.looks.marker].map((it) => it.picture)) ?? [];
  const act = jokes.at(jokeNumber(view, piece, jokes.length));
  const [visitor] = act?.layers ?? [];
  return (
    <span
      class={`on-base empty ${colourUnder(piece)}`}
      role="img"
      aria-label={view.looks.blank.name}
    >
      <Picture name={visitor ? "toy-cobweb" : "icon-cobweb"} />
      {kit && act && visitor && (
        <div key={visitor.picture} class="joke">
          {prefersStillness() ? (
            <Picture name={visitor.picture} />
          ) : (
            <kit.Performance act={act} ms={JOKE_MS} />
          )}
        </div>
      )}
    </span>
  );
}

/** From public facts alone, so that it tells nothing and is the same after a reload. */
function jokeNumber(view: CardView, piece: Item, count: number) {
  const { code, round } = view.shown;
  const first = [...code].reduce((sum, it) => sum + it.charCodeAt(0), round * 5);
  const peek = secretOf(view)?.peeks.find((it) => it.piece === piece.id);
  const shift = peek?.again ? 1 + (peek.step % (count - 1)) : 0;
  return (first + view.looks.pieces.indexOf(piece) + shift) % count;
}
