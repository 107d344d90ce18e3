// The game: players along the top, the board, the guide, the buttons and the notepad.

import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import { layoutOf } from "../../board/layout.ts";
import { CardDialog } from "../../cards/card-dialog.tsx";
import { classes } from "../../lib/classes.ts";
import { isToy } from "../../lib/controls.ts";
import { cutShort } from "../../lib/motion.ts";
import { players } from "../../lib/players.ts";
import { say, utter } from "../../lib/text.ts";
import { go, useBackGuard } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { openDialogs } from "../../parts/dialog.tsx";
import { HomeButton, Screen } from "../../parts/frame.tsx";
import { Guide } from "../../parts/guide.tsx";
import { openHowToPlay } from "../../parts/how-to-play.tsx";
import { SettingsButton } from "../../parts/settings.tsx";
import { fetchInFixedOrder } from "../../speech/clips.ts";
import { seatInView } from "../../table/facts.ts";
import { homePath } from "../../table/in-class.tsx";
import { Reactions } from "../../table/reactions.tsx";
import { PastResultsButton } from "../result/details.tsx";
import { Invite, InviteButton } from "../table/invite.tsx";
import type { GameView } from "../table/view.ts";
import { Actions } from "./actions.tsx";
import { attempt, usePrompt } from "./asking.ts";
import { CanYou, isInvited } from "./can-you.tsx";
import { type Moment, momentOf } from "./moment.ts";
import { beatMs, useBeats } from "./pace.ts";
import { Players, Status } from "./players.tsx";
import { SideNotepad } from "./side-notepad.tsx";
import { Story } from "./story.tsx";
import { useAfterSpeech } from "./use-after-speech.ts";

/** How long a turn that has found nothing stays, for anyone who would rather accuse. */
const PASSING_MS = 2000;

export function PlayScreen({ view }: { view: GameView }) {
  const { looks, session, shown, card } = view;
  const moment = momentOf(view);
  const { columns, rows } = layoutOf(looks.case);
  // What lies over the board waits for the end of a pause, and for the last game's answer.
  const waits = !!(view.latest.class?.paused || view.unfinished);
  const invited = isInvited(view);
  const covered = waits || view.story || invited || !!card;
  useBeats(view);
  const asking = usePrompt(view, covered ? {} : moment, !!view.hint);
  const passes = moment.passes && !covered && session.canSend;
  useAfterSpeech(passes ? PASSING_MS : null, view.game.steps, () => session.play("end"));
  useEffect(() => {
    const left = new AbortController();
    fetchInFixedOrder(left.signal);
    return () => left.abort();
  }, []);
  const skip = ({ target }: MouseEvent) => {
    if (!(target instanceof Element) || target.closest("button, a") || isToy(target)) return;
    session.dispatch({ type: "skipped", until: "turn" });
    cutShort();
  };
  return (
    <Screen
      name="play"
      title={looks.title}
      theme={looks.display.bedtime ? "night" : looks.display.theme}
      class={classes(shown.projector && "projector")}
      style={{ "--board-shape": columns / rows }}
      onClickCapture={skip}
    >
      <h1 class="unseen">{looks.title}</h1>
      <TableBar view={view} />
      <LiveBoard view={view} moment={moment} />
      <Status view={view} />
      <div class="talk">
        <Guide
          line={moment.line}
          spoken={covered ? null : moment.spoken}
          nudge={!covered && !asking && !!moment.next && !view.beats.length}
          occasion={asking}
        />
        <Reactions view={view} />
      </div>
      <Actions view={view} main={moment.main} />
      <SideNotepad view={view} />
      {!waits && card && <CardDialog key={card.seat} view={view} card={card} />}
      {!waits && invited && <CanYou view={view} />}
      {!waits && view.story && (
        <Story
          looks={looks}
          pictures={session.case.value?.story ?? []}
          onEnd={() => session.dispatch({ type: "story-over" })}
        />
      )}
    </Screen>
  );
}

function LiveBoard({ view, moment }: { view: GameView; moment: Moment }) {
  const { shown, game, session } = view;
  const [seat, beat] = [seatInView(view), view.beats.at(0)];
  const coming = (beat && view.queue[0].game) || game;
  const walker = coming.last?.action.split(" ")[1] ?? "";
  const onTap = (key: string) => {
    if (key.startsWith("pawn ")) session.dispatch({ type: "pawn-chosen", pawn: key.slice(5) });
    else if (session.canSend && attempt(view, moment.question, key)) session.play(key);
  };
  // With one switch, a touch anywhere is that switch.
  const reachable = !openDialogs.value.length && !players().some((it) => it.one_switch);
  return (
    <Board
      looks={view.looks}
      positions={beat?.space ? { ...coming.positions, [walker]: beat.space } : coming.positions}
      lifted={shown.finishing?.lifted ?? game.lifted[seat ?? game.to_move ?? 0]}
      me={seat === null || shown.solo?.guided ? undefined : shown.seats[seat].character}
      hinted={view.hint && !view.card ? moment.next?.[0] : undefined}
      raised={moment.targets?.find(({ space }) => space)?.key.split(" ")[1]}
      lifting={beat?.kind === "lift" ? coming.last?.lifted : null}
      motionMs={beatMs(view)}
      reveal={moment.next?.[0]}
      targets={moment.targets}
      onTap={onTap}
      playful={reachable}
      watched={beat?.kind === "hop" ? walker : beat?.kind === "lift" ? coming.last?.lifted : null}
    />
  );
}

function TableBar({ view }: { view: GameView }) {
  const { shown, looks } = view;
  const [open, setOpen] = useState<"leave" | "invite" | null>(null);
  const leave = () => (shown.class?.teacher ? go(homePath(shown.class)) : setOpen("leave"));
  useBackGuard(leave);
  const extras = (close: () => void) => {
    const instead = (act: () => void) => () => {
      close();
      act();
    };
    const how = () => openHowToPlay(looks, shown.house_rules);
    return (
      <>
        <Button data-key="how" label={say("page.how")} icon="icon-book" onTap={instead(how)} />
        <PastResultsButton view={view} onOpen={close} />
        {!shown.class?.number && <InviteButton onOpen={instead(() => setOpen("invite"))} />}
      </>
    );
  };
  return (
    <header class="table-bar">
      <HomeButton onTap={leave} />
      <Players view={view} />
      <SettingsButton extras={extras} />
      {open === "invite" && <Invite onClose={() => setOpen(null)} />}
      {open === "leave" && (
        <Confirm
          question={utter("page.leave-question")}
          pictures={["icon-door"]}
          icon="icon-home"
          yes={say("page.leave")}
          no={say("page.stay")}
          onAnswer={(yes) => (yes ? go("/") : setOpen(null))}
        />
      )}
    </header>
  );
}
