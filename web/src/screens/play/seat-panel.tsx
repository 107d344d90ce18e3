// One player's panel during a game: their helpers, and what to do when they are away.

import { useState } from "preact/hooks";
import { say, utter } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { currentPerson } from "../../parts/play-case.ts";
import { Picture } from "../../pictures/picture.tsx";
import { HelpChoices } from "../lobby/help-choices.tsx";
import {
  characterAt,
  fullNameOf,
  type GameView,
  nameOf,
  playerOf,
  type TableView,
} from "../table/view.ts";

interface Props {
  view: GameView;
  seat: number;
  onClose: () => void;
}

/** A seat's state, in words. */
export function conditions({ shown, game }: GameView, seat: number) {
  const { bot, program, mine, away, autopilot, finish } = shown.seats[seat];
  const finishing = finish === "finishing";
  const [out, resting] = [game.out.includes(seat) && !finishing, game.resting.includes(seat)];
  const states = { program, here: mine, away, autopilot, out, resting, finishing };
  const words = Object.entries(states).flatMap(([state, holds]) =>
    holds ? [say(`page.is-${state}`)] : [],
  );
  return bot ? [say(`page.${bot}`), ...words] : words;
}

export function SeatPanel({ view, seat, onClose }: Props) {
  const [handingOver, setHandingOver] = useState(false);
  if (handingOver) return <StandInQuestion view={view} seat={seat} onClose={onClose} />;
  const { session, shown, game } = view;
  const { bot, mine, autopilot, may_autopilot, may_reclaim, last_person } = shown.seats[seat];
  const offer = (key: string, icon: string, onTap: () => unknown) => (
    <Button
      data-key={key}
      label={say(`page.${key}`, { name: nameOf(view, seat) })}
      icon={icon}
      onTap={onTap}
    />
  );
  const closing = (act: () => unknown) => () => {
    onClose();
    act();
  };
  const notepad = closing(() => session.openCard("notepad", seat));
  const comeBack = closing(() => session.command({ do: "autopilot", seat, on: false }));
  const claim = closing(() => session.command({ do: "claim", seat }));
  // The last person in the game is not offered a way to end it by a stray tap.
  const mayHandOver = may_autopilot && !(mine && last_person);
  return (
    <Panel
      title={fullNameOf(view, seat)}
      spoken={utter("guide.this-is", { name: playerOf(view, seat) })}
      onClose={onClose}
    >
      <p class="portrait-line">
        <Picture name={characterAt(view, seat).picture} />
        {conditions(view, seat).join(" · ")}
      </p>
      {mine && shown.may_change_help && !shown.finishing && (
        <HelpChoices seat={shown.seats[seat]} command={session.command} />
      )}
      <div class="buttons">
        {mine && !game.outcome && offer("open-notepad", "icon-notepad", notepad)}
        {mine && autopilot && offer("come-back", "person", comeBack)}
        {mayHandOver && offer("stand-in", "detective", () => setHandingOver(true))}
        {!bot && !mine && offer(may_reclaim ? "reclaim" : "claim", "icon-phone", claim)}
      </div>
    </Panel>
  );
}

export function StandInQuestion({ view, seat, onClose }: Props) {
  const ends = view.shown.seats[seat].last_person;
  const answer = (yes: boolean) => {
    onClose();
    if (yes) view.session.command({ do: "autopilot", seat, on: true });
  };
  return (
    <Confirm
      question={say(`page.stand-in-${ends ? "ends" : "question"}`, {
        name: fullNameOf(view, seat),
      })}
      pictures={[characterAt(view, seat).picture, "icon-next", "detective"]}
      icon="detective"
      yes={say(ends ? "page.end-game" : "page.allow")}
      no={say("page.refuse")}
      onAnswer={answer}
    />
  );
}

/** Asks for a seat in the next game, for whoever plays on this device. */
export const waitForSeat = ({ session }: TableView) =>
  session.command({ do: "wait", person: currentPerson() });

export const WaitButton = ({ view }: { view: TableView }) =>
  view.shown.may_wait && (
    <Button
      data-key="wait"
      label={say("page.wait")}
      icon="person"
      onTap={() => waitForSeat(view)}
    />
  );
