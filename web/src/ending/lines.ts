// What is said in an ending. It touches no page, so the recording script uses this very code.

import type { AppearanceData } from "../host/types.ts";
import type { CaseWords } from "../language/case-words.ts";
import type { Noun } from "../language/grammar.ts";
import { inVoice, type Voice } from "../language/voices.ts";
import type { Display } from "../pictures/case.ts";

/** What the mouse says over each of the three pictures. */
export function narration(words: CaseWords, { ending }: Display, answer: Noun[]) {
  const [who, white, yellow] = answer;
  return (
    ending?.map((scene) => words.about(scene.words, answer)) ??
    [1, 2, 3].map((page) => words.language.utter(`story.ending-${page}`, { who, white, yellow }))
  );
}

/** The culprit's reason, and then her way of making up. */
export function confession(words: CaseWords, said: AppearanceData, voice: Voice) {
  return (["reason", "amends"] as const).map((key) =>
    inVoice(
      voice,
      said[key] ? words.sentence(said[key]) : words.language.utter(`ending.${key}`, {}),
    ),
  );
}
