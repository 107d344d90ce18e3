// The mouse asks before it tells: while a question is open, its answer does not glow.

import { type HelpStage, NARROWED, narrowing, nextStage, SHOWN } from "../../lib/help.ts";
import { settings } from "../../lib/saved.ts";
import { utter } from "../../lib/text.ts";
import { useGlow } from "../../parts/glow.tsx";
import type { Line } from "../../parts/guide.tsx";
import { useThinkingTime } from "../../parts/thinking.ts";
import { play } from "../../speech/sound.ts";
import { helpWith, isAsked, isOpen, missedKey, myMove, wantsHelp } from "../../table/facts.ts";
import type { Asked, Skill } from "../../table/state.ts";
import type { TableView } from "../table/view.ts";

export interface Question extends Asked {
  /** The keys that answer it. */
  right: string[];
  /** The keys on the screen that are wrong answers to it. */
  wrong: string[];
  /** Those of `wrong` that are crossed off on her notepad. */
  crossed?: string[];
  /** Why a wrong answer is wrong. `tapped` is false if it faded while she only waited. */
  whyNot: (key: string, tapped: boolean) => Line;
}

/** What a screen or a card waits for. */
export interface Prompt {
  /** The keys of the controls that glow. */
  next?: string[];
  /** While it is open, `next` does not glow. */
  question?: Question;
  /** Other questions on the screen, which she may answer first. */
  alongside?: Question[];
  /** Keys that only lead to an answer, such as the pawn that is to move. */
  leads?: string[];
  /** The button that leads back, for a child who is lost here. */
  out?: string;
}

/** The question, if its seat's step on the ladder asks that kind. */
export const ask = (view: TableView, question: Question & { kind: Skill }) =>
  isAsked(view, question.seat, question.kind) ? question : undefined;

/** Why the choice that she has just tried, or that has just faded, is wrong; or what crosses mean. */
export function missLine(view: TableView, question?: Question): Line | undefined {
  if (!question) return undefined;
  const key = missedKey(view, question);
  if (key) return { ...question.whyNot(key, !!view.miss?.tapped), pose: "guide-think" };
  const { stage, faded, answered } = helpWith(view, question);
  const noneFaded = stage === NARROWED && !faded.length && !answered;
  return noneFaded ? { ...utter("guide.notepad"), pose: "guide-think" } : undefined;
}

/** Notes a try, and says whether it should go ahead. A wrong one does if she makes it twice running. */
export function attempt(view: TableView, question: Question | undefined, key: string) {
  if (!question) return true;
  const right = question.right.includes(key);
  const goesAhead = right || (!!view.miss?.tapped && missedKey(view, question) === key);
  view.session.dispatch({ type: "tried", question, right, missed: goesAhead ? null : key });
  if (!goesAhead) play("tap");
  return goesAhead;
}

/** Gives a stage of help. */
export function help(
  view: TableView,
  question: Question,
  stage: HelpStage = nextStage(helpWith(view, question).stage),
) {
  const given = stage === NARROWED ? narrowing(question) : { stage, fades: null };
  view.session.dispatch({ type: "helped", question, ...given });
}

/** A whole class needs time to talk, so it gets help only when it asks. */
export const thinkingTime = ({ shown }: TableView, seat: number) =>
  shown.projector ? "until-asked" : shown.seats[seat].thinking;

/**
 * Marks her choices, brings help in stages, and at last makes the answer glow. While a question is
 * open, it gives the guide's `occasion` to say it again.
 */
export function usePrompt(view: TableView, prompt: Prompt, hinted = false) {
  const { next = [], question, alongside = [], leads = [], out } = prompt;
  const open = isOpen(view, question) ? question : undefined;
  const [seat, { canSend }] = [view.card?.seat ?? myMove(view), view.session];
  const keys = open || !canSend ? [] : next;
  const isNew = !settings().taught && seat !== null && wantsHelp(view, seat);
  const questions = question ? [question, ...alongside] : alongside;
  const faded = questions.flatMap((it) => helpWith(view, it).faded);
  const answers = [...questions.flatMap(({ right, wrong }) => [...right, ...wrong]), ...leads];
  const choices = open && canSend ? answers.filter((key) => !faded.includes(key)) : [];
  useGlow(keys, { point: (hinted || isNew) && keys.length > 0, out, choices, faded });

  const asked = open ? `${open.seat} ${open.id}` : null;
  const stage = open ? helpWith(view, open).stage : SHOWN;
  const time = open ? thinkingTime(view, open.seat) : "usual";
  useThinkingTime(asked, time, stage, (next) => open && help(view, open, next));
  return asked && `${asked} ${stage}`;
}
