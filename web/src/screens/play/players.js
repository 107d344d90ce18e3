// Who is playing, whose turn it is, who is out or away, and who is waiting to join.

import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";
import { chosenNote } from "../../table/chosen-note.js";
import { fullNameOf, game, lookOfSeat, seatInView } from "../../table/facts.js";
import { tableNumber } from "../../table/in-class.old.js";
import { store } from "../../table/store.js";
import { conditions, openSeat } from "./seat-panel.js";

/**
 * @param {Element} strip @param {number[]} [winners] Given once the game is over.
 * @param {number[]} [finishers] Those who found the answer afterwards, and are cheered as much.
 */
export function drawPlayers(strip, winners, finishers = []) {
  const { seats } = store.shown;
  const { to_move, out, resting } = game();
  const me = winners ? null : seatInView();
  redraw(strip, [seats, to_move, out, resting, me, winners, finishers], () =>
    seats.map(({ bot, program, autopilot, away }, seat) => {
      const { picture: portrait, colour } = lookOfSeat(seat);
      const won = winners?.includes(seat);
      const finished = !won && finishers.includes(seat);
      const isOut = !winners && out.includes(seat);
      const robot = bot ?? (autopilot ? "detective" : program && "icon-program");
      const states = winners ? [say(won ? "page.won" : "page.well-played")] : conditions(seat);
      const corner = isOut ? "icon-door" : (away || resting.includes(seat)) && "icon-moon";
      return control(
        `player.${won || finished ? "winner" : ""}.${isOut ? "out" : ""}.${seat === me ? "me" : ""}`,
        {
          key: `player ${seat}`,
          "aria-label": [fullNameOf(seat), ...states].join(", "),
          "aria-current": to_move === seat,
          style: { "--colour": colour },
        },
        () => openSeat(seat),
        picture(portrait),
        won ? picture("icon-trophy", "badge") : robot && picture(robot, "badge"),
        finished && picture("icon-magnifier", "badge"),
        corner && picture(corner, "badge.left"),
        seat === me && picture("icon-me", "pin"),
      );
    }),
  );
}

/** One line about the table, if there is anything to say. @param {Element} element */
export function drawStatus(element) {
  const { seats, claims, has_a_say, waiting, is_waiting, answer_chosen } = store.shown;
  const { turns_left, turn, outcome } = game();
  const inputs = [seats, claims, has_a_say, waiting, is_waiting, answer_chosen, turns_left, turn];
  redraw(element, inputs, () => [
    !outcome &&
      turns_left !== null &&
      !store.shown.house_rules.endless &&
      countdown(turns_left, turn),
    note() || chosenNote(),
  ]);
}

/** A team's turns, running out. @param {number} left @param {number} turn */
function countdown(left, turn) {
  return h(
    "p.countdown",
    null,
    picture("icon-hourglass"),
    h("span.sand", { style: { "--left": left / (left + Math.max(0, turn - 1) || 1) } }),
    say("page.turns-left", { count: left }),
  );
}

function note() {
  const { seats, claims, has_a_say, waiting, is_waiting, code } = store.shown;
  /** @param {string} kind @param {string[]} pictures @param {string} text */
  const line = (kind, pictures, text) =>
    h(
      `p.${kind}`,
      { role: "status" },
      pictures.map((name) => picture(name)),
      text,
    );
  const claim = claims.find(({ mine }) => mine);
  if (claim) {
    const heard = seats.some(({ bot, program, mine, away }) => !bot && !program && !mine && !away);
    const name = fullNameOf(claim.seat);
    const text = say(heard ? "page.claim-open" : "page.claim-unheard", { name });
    return line("claim", [lookOfSeat(claim.seat).picture, "icon-hourglass"], text);
  }
  if (store.shown.class?.number) return tableNumber();
  if (is_waiting) return line("watching", ["icon-hourglass"], say("page.is-waiting"));
  if (!has_a_say) return line("watching", ["icon-tv"], say("page.watching", { code }));
  return (
    waiting > 0 &&
    line("waiting", ["person", "icon-hourglass"], say("page.waiting", { count: waiting }))
  );
}
