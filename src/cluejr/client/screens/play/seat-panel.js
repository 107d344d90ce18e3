// One player's panel during a game: their helpers, and what to do when they are away.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.js";
import { button } from "../../parts/buttons.js";
import { confirm } from "../../parts/dialog.js";
import { picture } from "../../pictures/art.js";
import { game, lookOfSeat, nameOf } from "../../table/facts.js";
import { command, openSheet } from "../../table/intents.js";
import { livePanel } from "../../table/live-panel.js";
import { store } from "../../table/store.js";
import { helpChoices } from "../lobby/seat-editor.js";

/** A seat's state, in words. @param {number} seat */
export function conditions(seat) {
  const { bot, mine, away, autopilot } = store.shown.seats[seat];
  const states = {
    here: mine,
    away,
    autopilot,
    out: game().out.includes(seat),
    resting: game().resting.includes(seat),
  };
  const words = Object.entries(states).flatMap(([state, holds]) =>
    holds ? [say(`page.is-${state}`)] : [],
  );
  return bot ? [say(`page.${bot}`), ...words] : words;
}

/** @param {number} seat */
export function openSeat(seat) {
  const { round } = store.shown;
  livePanel(
    nameOf(seat),
    () =>
      store.shown.game && store.shown.round === round
        ? [store.shown.seats[seat], conditions(seat)]
        : null,
    (close) => [
      h("p.portrait-line", null, picture(lookOfSeat(seat).picture), conditions(seat).join(" · ")),
      store.shown.seats[seat].mine && helpChoices(store.shown.seats[seat]),
      h("div.buttons", null, offers(seat, close)),
    ],
  );
}

/** @param {number} seat @param {() => void} close */
function offers(seat, close) {
  const { bot, mine, autopilot, may_autopilot, may_reclaim } = store.shown.seats[seat];
  /** @param {string} key @param {string} icon @param {() => unknown} act */
  const offer = (key, icon, act) => {
    const onTap = () => {
      close();
      act();
    };
    return button({ key, label: say(`page.${key}`, { name: nameOf(seat) }), icon, onTap });
  };
  const claim = () => command("claim", { seat });
  return [
    mine && offer("open-notepad", "icon-notepad", () => openSheet("notepad", seat)),
    mine &&
      autopilot &&
      offer("come-back", "person", () => command("autopilot", { seat, on: false })),
    may_autopilot && othersPlayOn(seat) && offer("stand-in", "detective", () => standIn(seat)),
    undefined,
    !bot && !mine && offer(may_reclaim ? "reclaim" : "claim", "icon-phone", claim),
  ];
}

/** With no other person in the game, the computers would finish it in an instant. @param {number} seat */
function othersPlayOn(seat) {
  return store.shown.seats.some(
    ({ bot, autopilot }, other) =>
      other !== seat && !bot && !autopilot && !game().out.includes(other),
  );
}

/** @param {number} seat */
async function standIn(seat) {
  const question = say("page.stand-in-question", { name: nameOf(seat) });
  const answers = { yes: say("page.allow"), no: say("page.refuse") };
  if (await confirm({ question, icon: "detective", ...answers }))
    command("autopilot", { seat, on: true });
}
