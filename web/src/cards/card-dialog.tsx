// The dialog in which one player sees their secrets. Each kind of card says what goes on it.

import { Fragment } from "preact";
import { classes } from "../lib/classes.ts";
import { SHOWN } from "../lib/help.ts";
import { inTurn, say, utter } from "../lib/text.ts";
import { Button } from "../parts/buttons.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { point } from "../parts/glow.tsx";
import { Guide } from "../parts/guide.tsx";
import { Notepad } from "../parts/notepad.tsx";
import { Picture } from "../pictures/picture.tsx";
import { help, thinkingTime, usePrompt } from "../screens/play/asking.ts";
import { useAfterSpeech } from "../screens/play/use-after-speech.ts";
import { characterAt, type GameView, nameOf, playerOf } from "../screens/table/view.ts";
import { deskOf, seatsOfPlayer } from "../table/facts.ts";
import type { Card } from "../table/state.ts";
import { accuse } from "./accuse.tsx";
import { clue } from "./clue.tsx";
import { curtain } from "./curtain.tsx";
import { hint } from "./hint.tsx";
import { notepad } from "./notepad.tsx";
import { wrong } from "./wrong.tsx";

const CONTENTS = { clue, wrong, notepad, accuse, hint };

export function CardDialog({ view, card }: { view: GameView; card: Card }) {
  const desk = deskOf(view);
  const content = desk ? CONTENTS[card.kind]({ ...view, card, desk }) : curtain(view, card.seat);
  const { line, stage, pad, dots, after, question } = content;
  // Others may be listening, and even a silence or a click could tell them something.
  const hushed = !!desk && !view.shown.may_speak_secrets;
  const asking = usePrompt(view, content);
  // A last page ends the turn, so it waits until that can be sent.
  const ms = after && view.session.canSend ? after.ms : null;
  useAfterSpeech(ms, `${card.kind} ${card.page}`, () => after?.turn());
  // A child who taps the large picture that she is to cross off is shown where to do so.
  const tapStage = ({ target }: MouseEvent) => {
    // The tap that tips a piece arrives here too, when the next page has been drawn already.
    if (!question || (target instanceof Element && target.closest("button"))) return;
    help(view, question, question.kind === "cross" ? SHOWN : undefined);
    setTimeout(point);
  };
  return (
    <Dialog
      class={classes("card", view.shown.projector && "projected")}
      label={say("page.secrets-of", { name: nameOf(view, card.seat) })}
      data-seat={card.seat}
      data-card={!desk ? "curtain" : pad?.lineUp ? "clue" : card.kind}
      data-hushed={hushed ? "" : undefined}
      onCancel={view.session.closeCard}
    >
      <Guide
        line={line}
        spoken={hushed ? overheard(view, card) : line}
        nudge={!after && !asking && (hushed ? "silently" : true)}
        occasion={hushed ? undefined : asking}
      />
      <div class="stage" data-mark={content.mark ?? ""} onClick={tapStage}>
        <Fragment key={card.kind}>{stage}</Fragment>
      </div>
      {isTeam(view, card) && <Picture name={characterAt(view, card.seat).picture} class="whose" />}
      <div class="pad">
        {pad && (
          <Notepad key={`${card.kind} ${pad.rows} ${pad.lineUp}`} looks={view.looks} {...pad} />
        )}
      </div>
      <div class="dots" aria-hidden="true">
        {dots &&
          dots[1] > 1 &&
          Array.from({ length: dots[1] }, (_, page) => (
            <i class={classes(page < dots[0] && "reached")} />
          ))}
      </div>
      <div class="buttons">
        {content.buttons}
        {asking && question && thinkingTime(view, card.seat) !== "usual" && (
          <Button
            data-key="hint"
            label={say("page.hint")}
            icon="icon-hint"
            class="round"
            onTap={() => help(view, question)}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Whether she has teammates at this screen, who must know which of them is being asked. */
function isTeam({ shown }: GameView, { seat }: Card) {
  const hers = shown.solo?.guided ? [seat] : seatsOfPlayer(shown, seat);
  const others = shown.seats.some(({ mine }, other) => mine && !hers.includes(other));
  return shown.house_rules.together && others;
}

/** What is said aloud while a card is open, whatever its owner knows. */
function overheard(view: GameView, { kind, seat }: Card) {
  if (kind !== "accuse") return utter(`guide.overheard-${kind}`, { name: playerOf(view, seat) });
  if (view.shown.finishing) return utter("ladder.finish-name");
  return inTurn(utter("guide.be-sure"), utter(`guide.risk-${view.game.penalty}`));
}
