// The end: the answer, unveiled a part at a time, is the picture. The winner is cheered beneath it.

import { useEffect, useState } from "preact/hooks";
import { changeSettings, settings } from "../../lib/saved.ts";
import { inTurn, say, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { OnBase, UnknownPart } from "../../parts/base.tsx";
import { Button } from "../../parts/buttons.tsx";
import { HomeButton, Screen } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { COLOURS } from "../../pictures/colours.ts";
import { inMood } from "../../pictures/names.ts";
import { Picture, Scenery } from "../../pictures/picture.tsx";
import { play } from "../../speech/sound.ts";
import { finishingElsewhere, mySeats } from "../../table/facts.ts";
import { homePath } from "../../table/in-class.tsx";
import { Players, Status } from "../play/players.tsx";
import { WaitButton } from "../play/seat-panel.tsx";
import { useAfterSpeech } from "../play/use-after-speech.ts";
import { type GameView, playerOf } from "../table/view.ts";
import { AgainButton, ChangePlayersButton } from "./again.tsx";
import { openDetails } from "./details.tsx";
import { Rewards } from "./rewards.tsx";

const PART_MS = 650;
const OWNING_UP_MS = 2800;
/** After the three parts, the culprit owns up, and then comes the cheer. */
const [OWNS_UP, CHEERED] = [4, 5];
const CONFETTI = 36;

export function ResultScreen({ view }: { view: GameView }) {
  const { looks, shown, game } = view;
  const [answer, bedtime] = [game.ending?.answer ?? [], !!looks.display.bedtime];
  const [culprit, ...labels] = looks.answer(answer);
  const party = !!game.outcome?.winners.length && !bedtime;
  const [unveiled, setUnveiled] = useState(0);
  const cheered = unveiled === CHEERED;
  const unveil = () => {
    const next = unveiled + 1 === OWNS_UP && !settings().story ? CHEERED : unveiled + 1;
    if (next !== OWNS_UP) play(next < OWNS_UP ? "lift" : party ? "win" : "found");
    setUnveiled(next);
  };
  useAfterSpeech(cheered ? null : unveiled === OWNS_UP ? OWNING_UP_MS : PART_MS, unveiled, unveil);
  useEffect(() => {
    if (mySeats(shown).length) changeSettings({ taught: true });
  }, []);
  const goesOn = cheered && view.session.canSend && !bedtime && !finishingElsewhere(shown).length;
  useGlow(goesOn ? ["again", "more-mysteries"] : []);
  const meanwhile: Line =
    unveiled === OWNS_UP
      ? utter("story.own-up", { who: culprit })
      : { ...utter("guide.unveil"), pose: "guide-think" };
  return (
    <Screen name="result" title={looks.title} theme={looks.display.theme}>
      <h1 class="unseen">{say("page.result")}</h1>
      <Guide line={cheered ? verdict(view, answer) : meanwhile} />
      <div class="answer" onClick={() => unveiled === OWNS_UP && unveil()}>
        {bedtime && <Scenery name="night" />}
        <div class="part characters">
          {unveiled ? (
            <>
              <span class="culprit" role="img" aria-label={culprit.name}>
                <Picture name={inMood(culprit, bedtime && cheered ? "relieved" : "sheepish")} />
              </span>
              <Picture name={looks.marker.picture} class="marker" />
            </>
          ) : (
            <Picture name="somebody" class="unknown" />
          )}
        </div>
        {labels.map((look, index) => (
          <div class={`part ${look.row}`}>
            {unveiled > index + 1 ? <OnBase look={look} /> : <UnknownPart row={look.row} />}
          </div>
        ))}
        <div class="sorry">{unveiled === OWNS_UP && <Picture name="icon-heart" />}</div>
      </div>
      {/* Nothing can be tapped until the answer is out, so a child who taps on cannot skip it. */}
      <Players view={view} podium={cheered ? "cheered" : "hidden"} />
      <Status view={view} />
      <div class="rewards">{cheered && <Rewards table={shown} bedtime={bedtime} />}</div>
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
      {shown.has_a_say && !shown.class && <ChangePlayersButton view={view} class="round" />}
      {shown.has_a_say && (
        <AgainButton view={view} class={looks.display.bedtime ? "round" : "big go"} />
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
