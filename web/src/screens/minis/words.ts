// What the mouse says in a mini mystery, and what its pictures are called.

import type { MiniClue, MiniData, MiniSuspect } from "../../host/types.ts";
import type { Gaps } from "../../language/language.ts";
import { inTurn, nounOfDrawing, say, utter } from "../../lib/text.ts";
import type { Line } from "../../parts/guide.tsx";

const gapsOf = ({ kind, about }: MiniClue): Gaps =>
  kind === "not" ? { item: nounOfDrawing(about) } : { worn: say(`mini.wearing-${about}`) };

export const clueSentence = (clue: MiniClue) => utter(`mini.${clue.kind}`, gapsOf(clue));

export function describe({ picture, wears }: MiniSuspect) {
  const [first, second] = wears.map((it) => say(`mini.wearing-${it}`));
  if (!first) return nounOfDrawing(picture).phrase;
  return say("mini.someone", { things: second ? say("mini.and", { first, second }) : first });
}

/** The question; or, once she has tried a suspect, whether that was the answer, and why not. */
export function lineAfter({ about, clues }: MiniData, tried?: MiniSuspect): Line {
  if (!tried) {
    const told = about === "people" ? clues.map(clueSentence) : [];
    return { ...inTurn(utter(`mini.ask-${about}`), ...told), pose: "guide-think" };
  }
  if (tried.against !== null) {
    const clue = clues[tried.against];
    return { ...utter(`mini.miss-${clue.kind}`, gapsOf(clue)), pose: "guide-think" };
  }
  const speech =
    about === "people"
      ? utter("mini.right-person")
      : utter("mini.right-thing", { item: nounOfDrawing(tried.picture) });
  return { ...speech, pose: "guide-cheer" };
}
