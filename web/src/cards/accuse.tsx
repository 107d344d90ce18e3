// Accusing: a warning if it would be a guess, then three pictures, then a confirmation.

import type { Desk, ExplainedSlip } from "../host/types.ts";
import { inTurn, say, utter } from "../lib/text.ts";
import { Slots } from "../parts/base.tsx";
import { Button } from "../parts/buttons.tsx";
import type { Line } from "../parts/guide.tsx";
import { ANSWER_ROWS, type Looks } from "../pictures/looks.ts";
import { attempt, missLine } from "../screens/play/asking.ts";
import { PENALTY_PICTURES } from "../screens/play/narration.ts";
import { characterAt } from "../screens/table/view.ts";
import { play } from "../speech/sound.ts";
import { isAsked, isOpen, missedKey, wantsHelp } from "../table/facts.ts";
import { BackButton } from "./buttons.tsx";
import type { CardView, Content } from "./content.ts";
import { ideaParts, slipLine, slipPage } from "./idea.tsx";
import { Reason, toFind } from "./questions.tsx";

const keysOf = (parts: string[]) => ANSWER_ROWS.map((row, part) => `${row}/${parts[part]}`);

export function accuse(view: CardView): Content {
  const { card, desk } = view;
  const slip = desk.notepad.slips.find((it) => it.slip === "wrong");
  if (slip && !card.checked) return doubt(view, slip);
  // With the help turned down, nothing here tells a player whether they are sure.
  const answer = wantsHelp(view, card.seat) ? desk.answer : null;
  if (!answer && card.page === 0 && !view.game.last_chance) return warning(view);
  return sheet(view, answer);
}

function sheet(view: CardView, answer: string[] | null): Content {
  const { looks, desk, session } = view;
  const { seat } = view.card;
  const picks = ANSWER_ROWS.map((_, part) => view.memory.picks[seat]?.[part] ?? "");
  const picked = keysOf(picks);
  const toPick = answer ? keysOf(answer).filter((key) => !picked.includes(key)) : [];
  const marks = isAsked(view, seat, "accuse") ? crossesOnly(desk) : desk.notepad.marks;
  const crossedOff = wantsHelp(view, seat)
    ? picked.find((key) => marks[key] === "cross")
    : undefined;
  const questions = toPick.map((key) => toFind(view, "accuse", key));
  const missed = questions.find((it) => missedKey(view, it));
  const [miss, told] = [
    missedKey(view, missed),
    toPick.filter((_, n) => !isOpen(view, questions[n])),
  ];
  const pick = (key: string) => {
    const { row, id } = looks.onNotepad(key);
    const question = questions.find((it) => it?.right[0].startsWith(`${row}/`));
    if (!attempt(view, question, key)) return;
    play("tap");
    session.dispatch({ type: "picked", seat, picks: picks.with(ANSWER_ROWS.indexOf(row), id) });
  };
  const parts = ANSWER_ROWS.map((row, part) => (picks[part] ? looks.get(row, picks[part]) : null));
  return {
    line: missLine(view, missed ?? questions[0]) ?? prompt(looks, picks, crossedOff),
    out: "back",
    question: told.length ? undefined : questions[0],
    alongside: questions.slice(told.length ? 0 : 1).filter((it) => !!it),
    next: toPick.length || !answer ? told : ["confirm"],
    stage: miss ? <Reason key={miss} view={view} picture={miss} /> : <Slots parts={parts} />,
    pad: { marks, picked, oneToARow: true, onTap: pick },
    buttons: (
      <>
        <BackButton view={view} />
        <Button
          data-key="confirm"
          label={say("page.confirm")}
          icon="icon-accuse"
          class={crossedOff ? "" : "go"}
          // Finishing is no guess: it ends with the right answer.
          disabled={picks.includes("") || (!!view.shown.finishing && toPick.length > 0)}
          onTap={() => session.play(`accuse ${picks.join(" ")}`)}
        />
      </>
    ),
  };
}

/** She has to find again which ones are left, but for the one who was caught. */
const crossesOnly = ({ notepad: { marks, caught } }: Desk) =>
  Object.fromEntries(
    Object.entries(marks).filter(([key, mark]) => mark === "cross" || key === caught),
  );

/** `crossedOff` is a picked picture that cannot be right. */
function prompt(looks: Looks, picks: string[], crossedOff?: string): Line {
  if (crossedOff) {
    const thing = looks.onNotepad(crossedOff);
    const speech = utter("guide.pick-crossed", { thing });
    return { ...speech, pictures: [thing.picture, "icon-no"], pose: "guide-think" };
  }
  const row = ANSWER_ROWS.find((_, part) => !picks[part]);
  if (row === "white" || row === "yellow")
    return { ...utter("guide.pick-label", { kind: looks.kind(row) }), pictures: [`hidden:${row}`] };
  if (row) return { ...utter("guide.pick-who"), pictures: ["somebody"] };
  return utter("guide.pick-done", { answer: looks.answerSpeech(picks) });
}

/** A wrong mark would mislead the accusation, so it comes first. */
const doubt = (view: CardView, slip: ExplainedSlip): Content => ({
  line: { ...slipLine(view, slip, true), pictures: [] },
  next: [slip.picture],
  ...ideaParts(view, slipPage(view, slip)),
  buttons: (
    <>
      <BackButton view={view} />
      <Button
        data-key="next"
        label={say("page.next")}
        icon="icon-next"
        onTap={() => view.session.dispatch({ type: "slip-shown" })}
      />
    </>
  ),
});

function warning(view: CardView): Content {
  const [{ seat }, { penalty }] = [view.card, view.game];
  const help = wantsHelp(view, seat);
  const known = ANSWER_ROWS.map((row) => {
    const lesson = help && view.desk.lessons.find((it) => it.row === row);
    return lesson ? view.looks.get(row, lesson.id) : null;
  });
  return {
    line: {
      ...inTurn(utter(help ? "guide.not-sure" : "guide.be-sure"), utter(`guide.risk-${penalty}`)),
      pictures: [characterAt(view, seat).picture, PENALTY_PICTURES[penalty]],
      pose: "guide-think",
    },
    out: "back",
    stage: <Slots parts={known} />,
    buttons: (
      <>
        <Button
          data-key="guess"
          label={say(help ? "page.guess" : "page.accuse")}
          icon="icon-accuse"
          onTap={() => view.session.dispatch({ type: "page-turned", page: 1 })}
        />
        <BackButton view={view} label={say("page.keep-looking")} icon="icon-magnifier" class="go" />
      </>
    ),
  };
}
