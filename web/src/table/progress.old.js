// When a game is over, what each child did in it goes into her record.

import { children, updateChild } from "../lib/children.old.js";
import { game } from "./facts.js";
import { memory, remember } from "./memory.js";
import { store, update } from "./store.js";

/** Once for each game, and only for one that was played here. */
export async function recordProgress() {
  const table = store.shown;
  const { watched, tries, hinted, finish, alone } = memory();
  const { last, outcome } = game();
  for (const id of watched ? Object.keys(children()) : []) {
    const hers = table.seats.flatMap(({ child, mine }, seat) =>
      mine && child === id ? [seat] : [],
    );
    if (!hers.length || id in memory(table).stickers) continue;
    /** @param {string[]} stickers */
    const earned = (stickers) =>
      remember({ stickers: { ...memory(table).stickers, [id]: stickers } }, table);
    earned([]); // at once, or a redraw meanwhile would count the game twice
    const solved = !!last?.correct && hers.includes(last.seat);
    const played = {
      won: hers.some((seat) => outcome?.winners.includes(seat)),
      named_answer: solved || hers.some((seat) => finish[seat]?.ended === "named"),
      helped: !solved || hers.some((seat) => hinted[seat]),
      matched: !!alone?.matched && table.round === 1,
      step: table.seats[hers[0]].step,
    };
    const made = hers.flatMap((seat) => Object.values(tries[seat] ?? {}));
    const { new_stickers } = await updateChild(id, { tries: made, played });
    earned(new_stickers);
    update({});
  }
}
