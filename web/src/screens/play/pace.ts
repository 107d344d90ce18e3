// How fast a step is shown, and the timer and sounds that go with each of its beats.

import { useLayoutEffect, useRef } from "preact/hooks";
import { pause, prefersStillness } from "../../lib/motion.ts";
import { settings } from "../../lib/saved.ts";
import { play, type Tune } from "../../speech/sound.ts";
import { lineOver } from "../../speech/voice.ts";
import type { Beat } from "../../table/beats.ts";
import type { GameView, TableView } from "../table/view.ts";
import { beatLine } from "./narration.ts";

const PACE = { slow: 1.7, walk: 1, fast: 0.35 };
/** A screen this many steps behind hurries, so that a TV keeps up with the players. */
const FAR_BEHIND = 24;
const SOUNDS: Partial<Record<Beat["kind"], Tune>> = {
  roll: "roll",
  hop: "hop",
  lift: "lift",
  wrong: "wrong",
};

function paceOf({ queue, shown }: TableView) {
  const event = queue[0].game?.last;
  if (queue.length > FAR_BEHIND && !shown.computers_only) return PACE.fast;
  return !event || shown.seats[event.seat].played_here ? 1 : PACE[settings().speed];
}

/** How long the beat on show lasts. */
export function beatMs(view: TableView) {
  const beat = view.beats.at(0);
  const onlyMotion = beat?.kind === "roll" || beat?.kind === "hop";
  return !beat || (onlyMotion && prefersStillness()) ? 0 : beat.ms * paceOf(view);
}

/** At the fast pace, what the others do is only shown. */
export function beatLineAtPace(view: GameView) {
  if (!view.beats.length) return undefined;
  const line = beatLine(view, view.beats[0]);
  return line.aside && paceOf(view) < 1 ? { ...line, phrases: [] } : line;
}

export function useBeats(view: GameView) {
  const [{ session, shown }, beat, mover] = [view, view.beats.at(0), view.game.to_move];
  useLayoutEffect(() => {
    if (!beat) return;
    let onShow = true;
    const wait = async () => {
      if (document.hidden) return;
      const [tune, ms] = [SOUNDS[beat.kind], beatMs(view)];
      if (tune) play(tune);
      if (ms) await pause(ms);
      if (beat.heardOut) await lineOver();
    };
    // After this drawing, in which the guide begins its line.
    Promise.resolve()
      .then(wait)
      .then(() => onShow && session.dispatch({ type: "beat-over" }));
    return () => {
      onShow = false;
    };
  }, [beat]);

  const before = useRef(mover);
  useLayoutEffect(() => {
    if (mover !== before.current && mover !== null && shown.seats[mover].played_here) play("turn");
    before.current = mover;
  }, [mover]);
}
