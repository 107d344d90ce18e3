// Who is playing, whose turn it is, who is out or away, and who is waiting to join.

import { useState } from "preact/hooks";
import { classes } from "../../lib/classes.ts";
import { say } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { ChosenNote } from "../../table/chosen-note.tsx";
import { finishingElsewhere, seatInView, turnOf } from "../../table/facts.ts";
import { TableNumber } from "../../table/in-class.tsx";
import { characterAt, fullNameOf, type GameView, isMouse } from "../table/view.ts";
import { conditions, SeatPanel } from "./seat-panel.tsx";

interface Props {
  view: GameView;
  /** On the result they stand on a podium, which is hidden until the answer is out. */
  podium?: "hidden" | "cheered";
}

export function Players({ view, podium }: Props) {
  const [open, setOpen] = useState<number | null>(null);
  return (
    <div
      class={classes("players", podium && "podium")}
      role="group"
      aria-label={say("page.players")}
      inert={podium === "hidden"}
    >
      {view.shown.seats.map((_, seat) => (
        <Player view={view} podium={podium} seat={seat} onTap={() => setOpen(seat)} />
      ))}
      {open !== null && <SeatPanel view={view} seat={open} onClose={() => setOpen(null)} />}
    </div>
  );
}

function Player({ view, podium, seat, onTap }: Props & { seat: number; onTap: () => void }) {
  const { bot, program, autopilot, away, finish } = view.shown.seats[seat];
  const [{ out, resting, outcome }, item] = [view.game, characterAt(view, seat)];
  const won = podium === "cheered" && outcome?.winners.includes(seat);
  // Those who found the answer afterwards are cheered as much.
  const finished = podium === "cheered" && !won && finish === "named";
  const isOut = !podium && out.includes(seat) && finish !== "finishing";
  const me =
    !podium && (view.shown.solo?.guided ? !isMouse(view, seat) : seat === seatInView(view));
  const robot = bot ?? (autopilot ? "detective" : program && "icon-program");
  const badge = won ? "icon-trophy" : finished ? "icon-magnifier" : robot;
  const corner = isOut ? "icon-door" : (away || resting.includes(seat)) && "icon-moon";
  const states = podium ? [say(won ? "page.won" : "page.well-played")] : conditions(view, seat);
  return (
    <Control
      class={classes("player", (won || finished) && "winner", isOut && "out", me && "me")}
      data-key={`player ${seat}`}
      aria-label={[fullNameOf(view, seat), ...states].join(", ")}
      aria-current={turnOf(view.shown).seat === seat}
      style={{ "--colour": item.colour }}
      // A guided game's help is part of its lesson, and cannot be changed.
      inert={view.shown.solo?.guided}
      onTap={onTap}
    >
      <Picture name={item.picture} />
      {badge && <Picture name={badge} class="badge" />}
      {corner && <Picture name={corner} class="badge left" />}
      {me && <Picture name="icon-me" class="pin" />}
    </Control>
  );
}

/** A team's turns, and one line about the table if there is anything to say. */
export function Status({ view }: { view: GameView }) {
  const { turns_left: left, turn, outcome } = view.game;
  return (
    <div class="status">
      {!outcome && left !== null && !view.shown.house_rules.endless && (
        <p class="countdown">
          <Picture name="icon-hourglass" />
          <span class="sand" style={{ "--left": left / (left + Math.max(0, turn - 1) || 1) }} />
          {say("page.turns-left", { count: left })}
        </p>
      )}
      {note(view)}
    </div>
  );
}

function note(view: GameView) {
  const { seats, claims, has_a_say, waiting, is_waiting, answer_chosen } = view.shown;
  const line = (kind: string, pictures: string[], text: string) => (
    <p class={kind} role="status">
      {pictures.map((name) => (
        <Picture name={name} />
      ))}
      {text}
    </p>
  );
  const about = (kind: string, seat: number, icon: string, key: string) =>
    line(kind, [characterAt(view, seat).picture, icon], say(key, { name: fullNameOf(view, seat) }));
  const [claim, [finisher]] = [claims.find(({ mine }) => mine), finishingElsewhere(view.shown)];
  if (claim) {
    const heard = seats.some(({ bot, program, mine, away }) => !bot && !program && !mine && !away);
    return about("claim", claim.seat, "icon-hourglass", `page.claim-${heard ? "open" : "unheard"}`);
  }
  if (view.shown.class?.number) return <TableNumber place={view.shown.class} />;
  if (finisher !== undefined)
    return about("finishing", finisher, "icon-magnifier", "page.still-finishing");
  if (is_waiting) return line("watching", ["icon-hourglass"], say("page.is-waiting"));
  if (!has_a_say) return line("watching", ["icon-tv"], say("page.watching"));
  if (waiting)
    return line("waiting", ["person", "icon-hourglass"], say("page.waiting", { count: waiting }));
  return answer_chosen && <ChosenNote />;
}
