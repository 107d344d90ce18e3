// One player's panel during a game: their helpers, and what to do when they are away.

import { h } from "../../lib/dom.js";
import { say, utter } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { confirm, sayWayBack } from "../../parts/dialog.old.js";
import { picture } from "../../pictures/art.js";
import { fullNameOf, game, lookOfSeat, nameOf, playerOf } from "../../table/facts.js";
import { command, openCard } from "../../table/intents.js";
import { livePanel } from "../../table/live-panel.js";
import { store } from "../../table/store.js";
import { helpChoices } from "../lobby/seat-editor.js";

/** A seat's state, in words. @param {number} seat */
export function conditions(seat) {
  const { bot, program, mine, away, autopilot } = store.shown.seats[seat];
  const states = {
    program,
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
    fullNameOf(seat),
    () =>
      store.shown.game && store.shown.round === round
        ? [store.shown.seats[seat], conditions(seat), !game().outcome]
        : null,
    (close) => [
      h("p.portrait-line", null, picture(lookOfSeat(seat).picture), conditions(seat).join(" · ")),
      store.shown.seats[seat].mine &&
        store.shown.may_change_help &&
        helpChoices(store.shown.seats[seat]),
      h("div.buttons", null, offers(seat, close)),
    ],
  );
  sayWayBack(utter("guide.this-is", { name: playerOf(seat) }));
}

/** @param {number} seat @param {() => void} close */
function offers(seat, close) {
  const { bot, mine, autopilot, may_autopilot, may_reclaim, last_person } = store.shown.seats[seat];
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
    mine &&
      !game().outcome &&
      offer("open-notepad", "icon-notepad", () => openCard("notepad", seat)),
    mine &&
      autopilot &&
      offer("come-back", "person", () => command("autopilot", { seat, on: false })),
    // The last person in the game is not offered a way to end it by a stray tap.
    may_autopilot && !(mine && last_person) && offer("stand-in", "detective", () => standIn(seat)),
    !bot && !mine && offer(may_reclaim ? "reclaim" : "claim", "icon-phone", claim),
  ];
}

/**
 * With no other person in the game, the computers finish it in an instant: that is always asked.
 * @param {number} seat @param {{surely?: boolean}} [options] `surely`: otherwise there is no question.
 */
export async function standIn(seat, { surely = false } = {}) {
  const ends = store.shown.seats[seat].last_person;
  const question = {
    question: say(`page.stand-in-${ends ? "ends" : "question"}`, { name: fullNameOf(seat) }),
    pictures: [lookOfSeat(seat).picture, "icon-next", "detective"],
    icon: "detective",
    yes: say(ends ? "page.end-game" : "page.allow"),
    no: say("page.refuse"),
  };
  if ((surely && !ends) || (await confirm(question))) command("autopilot", { seat, on: true });
}

/** For someone who watches, and would like to be in the next game. */
export function waitButton() {
  const onTap = () => command("wait");
  return (
    store.shown.may_wait && button({ key: "wait", label: say("page.wait"), icon: "person", onTap })
  );
}
