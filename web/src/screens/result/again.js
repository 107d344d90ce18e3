// Asking for another game.

import { chooseChild } from "../../lib/children.old.js";
import { say } from "../../lib/text.ts";
import { ask } from "../../parts/dialog.old.js";
import { playCase } from "../../parts/play-case.ts";
import { fullNameOf, lookOfSeat } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { store, update } from "../../table/store.js";

/** @param {string} child @param {{ref: string, quick: boolean}} like */
async function againAlone(child, { ref, quick }) {
  chooseChild(child);
  await playCase(ref, { way: quick ? "quick" : "alone", again: true });
  update({});
}

/** A new game would shut out someone who waits, or stop at the first turn of someone who has gone. */
export function playAgain() {
  const { waiting, seats, watchers } = store.shown;
  const alone = store.shown.solo;
  // A new table, so that the computer's level can follow how she has done.
  if (alone && !watchers && seats[0].child && seats[0].mine)
    return againAlone(seats[0].child, alone);
  const gone = seats.findIndex(({ away, autopilot }) => away && !autopilot);
  if (!waiting && gone < 0) return command("again");
  const about = waiting
    ? {
        question: say("page.again-waiting", { count: waiting }),
        pictures: ["person", "icon-hourglass"],
        icon: "icon-add",
        yes: say("page.let-in"),
      }
    : {
        question: say("page.again-away", { name: fullNameOf(gone) }),
        pictures: [lookOfSeat(gone).picture, "icon-moon"],
        icon: "team",
        yes: say("page.change-players"),
      };
  const other = {
    key: "anyway",
    label: say("page.again-anyway"),
    icon: "icon-again",
    onTap: () => command("again"),
  };
  ask({ ...about, no: say("page.back"), other }, (yes) => yes && command("lobby", { admit: true }));
}
