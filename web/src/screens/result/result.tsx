// The end: the answer is acted out, and then the winner is cheered beneath it.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Ending, EndingToCome } from "../../ending/ending.tsx";
import { pause } from "../../lib/motion.ts";
import { changeSettings, settings } from "../../lib/saved.ts";
import { inTurn, say, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { HomeButton, Screen } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import type { Line } from "../../parts/guide.tsx";
import { COLOURS } from "../../pictures/colours.ts";
import { play } from "../../speech/sound.ts";
import { finishingElsewhere, mySeats } from "../../table/facts.ts";
import { homePath } from "../../table/in-class.tsx";
import { Reactions } from "../../table/reactions.tsx";
import { Players, Status } from "../play/players.tsx";
import { WaitButton } from "../play/seat-panel.tsx";
import { useAfter } from "../play/use-after-speech.ts";
import { SendBackButton, useEnvelopeSolved } from "../post/send-back.tsx";
import { type GameView, playerOf } from "../table/view.ts";
import { AgainButton, ChangePlayersButton } from "./again.tsx";
import { openDetails } from "./details.tsx";
import { Rewards } from "./rewards.tsx";

const CONFETTI = 36;
/** With the story off, how long the answer is alone on the screen. */
const ANSWER_MS = 2000;

export function ResultScreen({ view }: { view: GameView }) {
  const { looks, shown, game } = view;
  const [answer, bedtime] = [game.ending?.answer ?? [], !!looks.display.bedtime];
  const party = !!game.outcome?.winners.length && !bedtime;
  const [cheered, setCheered] = useState(false);
  // A screen with no seat is for the whole room, where a child who is finishing would see it.
  const isFree = !!mySeats(shown).length || !finishingElsewhere(shown).length;
  const [opened, setOpened] = useState(isFree);
  useEffect(() => setOpened(opened || isFree), [isFree]);
  const [endings, setEndings] = useState(0);
  const [alone] = useState(settings().story ? 0 : ANSWER_MS);
  useAfter(pause, endings ? alone : null, endings, () => {
    play(party ? "win" : "found");
    setCheered(true);
  });
  useLayoutEffect(() => {
    if (mySeats(shown).length) changeSettings({ taught: true });
  }, []);
  useEnvelopeSolved(view);
  const goesOn = cheered && view.session.canSend && !bedtime && !finishingElsewhere(shown).length;
  useGlow(goesOn ? ["again", "more-mysteries"] : []);
  return (
    <Screen name="result" title={looks.title} theme={looks.display.theme}>
      {bedtime && <div class="lights-out" />}
      <h1 class="unseen">{say("page.result")}</h1>
      {opened ? (
        <Ending
          looks={looks}
          answer={answer}
          closing={verdict(view, answer)}
          skipped={!settings().story}
          onEnd={() => setEndings(endings + 1)}
        />
      ) : (
        <EndingToCome onOpen={() => setOpened(true)} />
      )}
      {/* These wait for the answer, so a child who taps on cannot leave before it. */}
      <div class="honours">
        <Players view={view} podium={cheered ? "cheered" : "hidden"} />
        <div class="rewards">{cheered && <Rewards table={shown} bedtime={bedtime} />}</div>
      </div>
      <Status view={view} />
      <Reactions view={view} />
      <div class="buttons">{cheered && <Offers view={view} />}</div>
      <div class="confetti">{cheered && party && <Confetti />}</div>
    </Screen>
  );
}

function verdict(view: GameView, answer: string[]): Line {
  const { looks, game, shown } = view;
  const said = looks.answerSpeech(answer);
  if (looks.display.bedtime)
    return { ...inTurn(said, utter("story.goodnight")), pose: "guide-sleep" };
  const winner = game.outcome?.winners.at(0);
  const finished = shown.seats.some(({ mine, finish }) => mine && finish === "named");
  const praise = utter(`guide.won-${game.ending?.verdict}`, {
    name: winner === undefined ? "" : playerOf(view, winner),
  });
  return {
    ...inTurn(said, praise, ...(finished ? [utter("ladder.finish-done")] : [])),
    pose: winner !== undefined || finished ? "guide-cheer" : "guide-oops",
  };
}

function Offers({ view }: { view: GameView }) {
  const { shown, looks } = view;
  const envelope = shown.solo?.envelope;
  if (shown.solo?.guided)
    return (
      <Button
        data-key="more-mysteries"
        label={say("page.more-mysteries")}
        icon="icon-next"
        class="big go"
        onTap={() => go("/", { replace: true })}
      />
    );
  return (
    <>
      <HomeButton onTap={() => go(homePath(shown.class))} />
      <Button
        data-key="recap"
        label={say("page.recap")}
        icon="icon-chart"
        class="round"
        onTap={() => openDetails(view)}
      />
      <WaitButton view={view} />
      {envelope ? (
        <SendBackButton view={view} envelope={envelope} />
      ) : (
        shown.has_a_say && !shown.class && <ChangePlayersButton view={view} class="round" />
      )}
      {shown.has_a_say && (
        <AgainButton view={view} class={looks.display.bedtime || envelope ? "round" : "big go"} />
      )}
    </>
  );
}

function Confetti() {
  const colours = Object.values(COLOURS).slice(0, 7);
  // Scattered by two irrational steps, so that they fall the same way each time that they are drawn.
  return Array.from({ length: CONFETTI }, (_, n) => (
    <i
      style={{
        "--x": (n * Math.SQRT2) % 1,
        "--delay": (n * Math.E) % 1,
        background: colours[n % colours.length],
      }}
    />
  ));
}
