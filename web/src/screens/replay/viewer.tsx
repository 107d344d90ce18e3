// A recorded game on the real board, a step at a time, with any seat's notepad beside it.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import type { ReplayedGame } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Notepad } from "../../parts/notepad.tsx";
import type { Looks } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { ending, tell } from "./telling.ts";

const HOP_MS = 130;
const ARROW_KEYS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

export function Viewer({ looks, game }: { looks: Looks; game: ReplayedGame }) {
  // `hops` counts along the frame's route, which is walked only when stepping forward.
  const [{ at, hops }, setPlace] = useState({ at: 0, hops: Infinity });
  // Without a chosen seat, the notepad is that of whoever plays.
  const [chosenSeat, setChosenSeat] = useState<number | null>(null);
  const [secrets, setSecrets] = useState(game.outcome !== null);
  const { turn, step, positions, notepads } = game.frames[at];
  const { pawn = "", route = [] } = step ?? {};
  const walking = hops < route.length;
  const seat = chosenSeat ?? step?.seat ?? 0;
  const { marks, lifted, solutions } = game.notepads[notepads[seat]];
  const goTo = (to: number) =>
    game.frames[to] && setPlace({ at: to, hops: to === at + 1 ? 1 : Infinity });

  useEffect(() => {
    if (!walking) return;
    const timer = setTimeout(() => setPlace((it) => ({ ...it, hops: it.hops + 1 })), HOP_MS);
    return () => clearTimeout(timer);
  }, [at, hops]);
  useLayoutEffect(() => {
    const onKey = ({ key, altKey, target }: KeyboardEvent) => {
      const by = ARROW_KEYS[key];
      if (by && !altKey && !(target instanceof HTMLInputElement)) goTo(at + by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [at]);

  const { icon, words } = tell(looks, game, step, secrets);
  const last = game.frames.length - 1;
  const arrow = (way: string, picture: string, by: number) => (
    <Button
      data-key={way}
      data-repeats=""
      label={say(`replay.${way}`)}
      icon={picture}
      class="round"
      onTap={() => goTo(at + by)}
    />
  );
  return (
    <div class="replay">
      <Board
        looks={looks}
        positions={walking ? { ...positions, [pawn]: route[hops] } : positions}
        lifted={lifted}
        motionMs={walking ? HOP_MS : 0}
        trail={route}
      />
      <div class="replay-side">
        <div>
          <div class="replay-controls">
            {arrow("back", "icon-back", -1)}
            <input
              type="range"
              data-key="steps"
              aria-label={say("replay.steps")}
              max={last}
              value={at}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
            />
            {arrow("on", "icon-next", 1)}
          </div>
          <div class="replay-story" role="status">
            <Picture name={icon} />
            <p>
              <b>
                {say(turn ? "replay.turn" : step ? "replay.head-start" : "replay.start", { turn })}
              </b>
              {[...words, ...(at === last ? ending(looks, game) : [])].join(" ")}
            </p>
          </div>
        </div>
        <div>
          <div class="replay-seats">
            {game.players.map((id, number) => (
              <Button
                data-key={`seat:${number}`}
                label={say("replay.notepad-of", { name: looks.piece(id).name })}
                icon={looks.piece(id).picture}
                class="round"
                pressed={number === seat}
                onTap={() => setChosenSeat(chosenSeat === number ? null : number)}
              />
            ))}
            {secrets && <span>{say("replay.answers-left", { count: solutions })}</span>}
          </div>
          <div class="replay-notepad">
            {secrets ? (
              <Notepad looks={looks} marks={marks} />
            ) : (
              <Button
                data-key="secrets"
                label={say("replay.show-secrets")}
                icon="icon-eye"
                onTap={() => setSecrets(true)}
              />
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
