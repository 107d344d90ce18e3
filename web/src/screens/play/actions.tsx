// The row of buttons: one big one for whatever comes next, with help, notepad and accuse beside it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CurtainButton } from "../../cards/curtain.tsx";
import { animate } from "../../lib/motion.ts";
import { say } from "../../lib/text.ts";
import { Button, type ButtonProps, Control } from "../../parts/buttons.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { point } from "../../parts/glow.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { isShared, myMove, mySeats, seatInView, secretOf, turnOf } from "../../table/facts.ts";
import { AgainButton } from "../result/again.tsx";
import { characterAt, type GameView } from "../table/view.ts";
import type { Moment } from "./moment.ts";
import { beatMs } from "./pace.ts";
import { StandInQuestion, WaitButton } from "./seat-panel.tsx";

/** It rattles from side to side, and then is thrown. */
const TUMBLE = [
  ...[-1, 1, -1, 1, -1].map((side) => ({
    transform: `translate(${9 * side}%, 0) rotate(${16 * side - 360}deg) scale(.75)`,
  })),
  { transform: "translate(0, -25%) rotate(-150deg) scale(1.1)" },
  { transform: "translate(0, 0) rotate(12deg) scale(1)" },
  { transform: "none" },
];

type Props = { view: GameView };

export function Actions({ view, main }: Props & Pick<Moment, "main">) {
  const seat = seatInView(view);
  return (
    <div class="actions">
      <div class="main">
        <Main view={view} main={main} />
      </div>
      <div class="tools">
        {main === "skip-to-end" ? (
          <AgainButton view={view} class="tile" />
        ) : seat === null ? (
          <WaitButton view={view} />
        ) : (
          <Tools view={view} seat={seat} />
        )}
      </div>
    </div>
  );
}

/** A square button whose label is the sentence that has its key. */
const Tile = (props: Omit<ButtonProps, "label">) => (
  <Button class="tile" label={say(`page.${props["data-key"]}`)} {...props} />
);

function Main({ view, main }: Props & Pick<Moment, "main">) {
  const { session, shown, looks } = view;
  switch (main) {
    case "roll":
      return (
        <Control
          class="roll"
          data-key="roll"
          aria-label={say("page.roll")}
          onTap={() => session.play("roll")}
        >
          <Picture name={`die:${looks.case.die.at(-1)}`} class="tossed" />
        </Control>
      );
    case "end":
      return (
        <Tile data-key="end" icon="icon-next" class="tile go" onTap={() => session.play("end")} />
      );
    case "look":
      return <LookButton view={view} />;
    case "skip-to-end": {
      const skip = () => session.dispatch({ type: "skipped", until: "game" });
      return <Tile data-key="show-answer" icon="icon-eye" class="tile go" onTap={skip} />;
    }
    case "give-up":
      return <GiveUpButton view={view} />;
    case "come-back": {
      const comeBack = () => {
        for (const seat of mySeats(shown))
          if (shown.seats[seat].autopilot) session.command({ do: "autopilot", seat, on: false });
      };
      return <Tile data-key="come-back" icon="person" class="tile go" onTap={comeBack} />;
    }
    case "stand-in":
      return <StandInButton view={view} seat={view.game.to_move ?? 0} />;
    default:
      return <Die view={view} />;
  }
}

function Die({ view }: Props) {
  const die = useRef<HTMLDivElement>(null);
  const beat = view.beats.at(0)?.kind;
  const thrown = (beat === "roll" || beat === "rolled") && view.queue[0].game;
  const [{ roll }, mover] = [thrown || view.game, view.game.to_move ?? 0];
  useLayoutEffect(() => {
    if (beat === "roll") animate(die.current, TUMBLE, beatMs(view));
  }, [beat]);
  return (
    <div ref={die} class="die">
      {roll ? (
        <div role="img" aria-label={say("page.die-shows", { face: say(`word.${roll}`) })}>
          <Picture name={`die:${roll}`} />
        </div>
      ) : (
        <Picture name={view.shown.seats[mover].bot ?? characterAt(view, mover).picture} />
      )}
    </div>
  );
}

function LookButton({ view }: Props) {
  const secret = secretOf(view);
  if (!secret) return null;
  const open = () => {
    view.session.openCard(secret.kind, secret.seat);
    view.session.openCurtain();
  };
  if (isShared(view))
    return <CurtainButton data-key="look" view={view} seat={secret.seat} onTap={open} />;
  return <Tile data-key="look" icon="icon-eye" class="tile go" onTap={open} />;
}

function GiveUpButton({ view }: Props) {
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes && view.shown.finishing) view.session.giveUp(view.shown.finishing.seat);
  };
  return (
    <>
      <Tile data-key="show-answer" icon="icon-eye" class="round" onTap={() => setAsking(true)} />
      {asking && (
        <Confirm
          question={say("page.give-up-question")}
          pictures={["icon-eye"]}
          icon="icon-eye"
          yes={say("page.show-answer")}
          no={say("page.keep-looking")}
          onAnswer={answer}
        />
      )}
    </>
  );
}

/** It asks first only if the computers would then end the game in an instant. */
function StandInButton({ view, seat }: Props & { seat: number }) {
  const [asking, setAsking] = useState(false);
  const onTap = () =>
    view.shown.seats[seat].last_person
      ? setAsking(true)
      : view.session.command({ do: "autopilot", seat, on: true });
  return (
    <>
      <Button
        data-key="stand-in"
        class="tile"
        label={say("page.stand-in-short")}
        icon="detective"
        onTap={onTap}
      />
      {asking && <StandInQuestion view={view} seat={seat} onClose={() => setAsking(false)} />}
    </>
  );
}

/** `seat` is the one whose notepad is on offer. */
function Tools({ view, seat }: Props & { seat: number }) {
  const { session, shown } = view;
  const [acting, { options, may_accuse }] = [secretOf(view) ? null : myMove(view), turnOf(shown)];
  const obvious = isShared(view) && options.length < 2 && !shown.finishing;
  // Everything on offer to a finisher helps her, so the hand is all the hint that she needs.
  const help = () => (shown.finishing ? point() : session.askForHint(acting ?? seat));
  return (
    <>
      <Tile data-key="hint" icon="icon-hint" disabled={acting === null || obvious} onTap={help} />
      <Tile
        data-key="notepad"
        icon="icon-notepad"
        class="tile small-screens"
        onTap={() => session.openCard("notepad", seat)}
      />
      <Tile
        data-key="accuse"
        icon="icon-accuse"
        disabled={acting === null || !may_accuse}
        onTap={() => session.openCard("accuse", acting ?? seat)}
      />
    </>
  );
}
