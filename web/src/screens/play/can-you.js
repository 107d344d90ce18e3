// "Mr. Green has solved it! Can you?": the invitation to finish, with the answer still covered.

import { h } from "../../lib/dom.js";
import { utter } from "../../lib/text.ts";
import { slots } from "../../parts/base.old.js";
import { picture } from "../../pictures/art.js";
import { game, lookOfSeat, myMove, playerOf } from "../../table/facts.js";
import { memory, rememberFor } from "../../table/memory.js";
import { store, update } from "../../table/store.js";
import { inRoom } from "./scenes.js";

/** @returns {import("./scenes.js").ScenePage | undefined} */
export function canYouPage() {
  const [{ finishing }, seat] = [game(), myMove()];
  if (!finishing || seat === null || store.secret || memory().invited[seat]) return undefined;
  const { solver, reason } = finishing;
  /** @param {number} whose @param {string} badge */
  const figure = (whose, badge) =>
    h("div.figure", null, picture(lookOfSeat(whose).picture), picture(badge, "badge"));
  return {
    id: `can you ${seat}`,
    make: () => ({
      ...utter(`ladder.can-you-${reason}`, { name: playerOf(solver ?? seat) }),
      pose: "guide-think",
      drawing: inRoom("can-you", [
        ...(solver === null ? [] : [figure(solver, "icon-trophy")]),
        figure(seat, "icon-magnifier"),
        slots([null, null, null]),
      ]),
    }),
    close() {
      rememberFor("invited", seat, true);
      update({});
    },
  };
}
