// The mouse asks before it tells: while a question is open, its answer does not glow.

import { useEffect } from "preact/hooks";
import { settings } from "../../lib/saved.ts";
import { useGlow } from "../../parts/glow.tsx";
import type { Line } from "../../parts/guide.tsx";
import { play } from "../../speech/sound.ts";
import { isAsked, isOpen, missedKey, myMove, wantsHelp } from "../../table/facts.ts";
import type { Asked } from "../../table/state.ts";
import type { TableView } from "../table/view.ts";

export interface Question extends Asked {
  /** The keys that answer it. */
  right: string[];
  /** What a wrong try is met with. */
  whyNot: (key: string) => Line;
}

/** What a screen or a card waits for. */
export interface Prompt {
  /** The keys of the controls that glow. */
  next?: string[];
  /** While it is open, `next` does not glow. */
  question?: Question;
  /** The button that leads back, for a child who is lost here. */
  out?: string;
}

/** The question, if its seat's step on the ladder asks that kind. */
export const ask = (view: TableView, question: Question) =>
  isAsked(view, question.seat, question.kind) ? question : undefined;

/** The reason why her last try was wrong, if it was. */
export function missLine(view: TableView, question?: Question): Line | undefined {
  const key = missedKey(view, question);
  return key && question ? { ...question.whyNot(key), pose: "guide-think" } : undefined;
}

/** Notes a try, and says whether it should go ahead. A wrong one does if she makes it twice running. */
export function attempt(view: TableView, question: Question | undefined, key: string) {
  if (!question) return true;
  const right = question.right.includes(key);
  const goesAhead = right || missedKey(view, question) === key;
  view.session.dispatch({ type: "tried", question, right, missed: goesAhead ? null : key });
  if (!goesAhead) play("tap");
  return goesAhead;
}

/** Lets the answer glow. */
export const tell = ({ session }: TableView, question: Question) =>
  session.dispatch({ type: "tried", question, right: false, missed: null });

/** Makes the answer glow, once she has tried or has left the question alone for a while. */
export function usePrompt(view: TableView, { next = [], question, out }: Prompt, hinted = false) {
  const open = isOpen(view, question) ? question : undefined;
  const seat = view.card?.seat ?? myMove(view);
  const keys = open || !view.session.canSend ? [] : next;
  const isNew = !settings().taught && seat !== null && wantsHelp(view, seat);
  useGlow(keys, { point: (hinted || isNew) && keys.length > 0, out });
  // A whole class needs time to talk, so its answers never glow for want of a tap.
  const timed = view.shown.projector ? undefined : open;
  useEffect(() => {
    if (!timed) return;
    let timer = 0;
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => tell(view, timed), settings().think);
    };
    restart();
    addEventListener("pointerdown", restart, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", restart, true);
    };
  }, [timed?.seat, timed?.id]);
}
