// Who is playing, whose turn it is, and who is out or away.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.js";
import { control } from "../../parts/buttons.js";
import { crayon } from "../../parts/notepad.js";
import { picture } from "../../pictures/art.js";
import { game, lookOfSeat, mySeats, nameOf } from "../../table/facts.js";
import { store } from "../../table/store.js";
import { conditions, openSeat } from "./seat-panel.js";

export function players() {
  return store.shown.seats.map(({ bot, autopilot, away }, seat) => {
    const { picture: portrait, colour } = lookOfSeat(seat);
    const sleepy = away || game().resting.includes(seat);
    const robot = bot ?? (autopilot && "detective");
    return control(
      "player",
      {
        key: `player ${seat}`,
        "aria-label": [nameOf(seat), ...conditions(seat)].join(", "),
        "aria-current": game().to_move === seat,
        style: { "--colour": colour },
      },
      () => openSeat(seat),
      picture(portrait),
      game().out.includes(seat) && crayon("cross"),
      robot && picture(robot, "badge"),
      sleepy && picture("icon-moon", "badge.left"),
    );
  });
}

/** A team's turns, running out; and, for a device with no seat, that it is only watching. */
export function statusLine() {
  const { turns_left, turn } = game();
  const left = turns_left ?? 0;
  const claim = store.shown.claims.find(({ mine }) => mine);
  if (claim) {
    const heard = store.shown.seats.some(({ bot, mine, away }) => !bot && !mine && !away);
    const text = say(heard ? "page.claim-open" : "page.claim-unheard", {
      name: nameOf(claim.seat),
    });
    return h("p.claim", { role: "status" }, picture("icon-hourglass"), text);
  }
  return [
    turns_left !== null &&
      h(
        "p.countdown",
        null,
        picture("icon-hourglass"),
        h("span.sand", { style: { "--left": left / (left + Math.max(0, turn - 1) || 1) } }),
        say("page.turns-left", { count: left }),
      ),
    !mySeats().length &&
      !store.shown.host &&
      h("p.watching", null, picture("icon-tv"), say("page.watching", { code: store.shown.code })),
  ];
}
