// How each player's possibilities fell, turn by turn, and the game's record to keep.

import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.js";
import { download } from "../../parts/buttons.js";
import { openPanel } from "../../parts/dialog.js";
import { picture } from "../../pictures/art.js";
import { game, lookOfSeat, nameOf } from "../../table/facts.js";
import { store } from "../../table/store.js";

const [WIDTH, HEIGHT, ROOM_FOR_NUMBERS] = [300, 58, 13];

export function openRecap() {
  const counts = game().recap ?? [];
  const longest = Math.max(...counts.map((row) => row.length));
  openPanel(say("page.recap")).draw(null, () => [
    h("p", null, say("page.recap-about")),
    h(
      "ul.recap",
      null,
      counts.map((row, seat) => fall(seat, row, longest)),
    ),
    download({ href: `/api/tables/${store.shown.code}/record`, label: say("page.record") }),
  ]);
}

/** @param {number} seat @param {number[]} counts @param {number} longest */
function fall(seat, counts, longest) {
  const { picture: portrait, colour } = lookOfSeat(seat);
  const step = WIDTH / Math.max(longest, 8);
  const numbered = step > 15;
  const bars = counts.map((count, turn) => {
    // By square root, so that the last few steps, from 4 to 2 to 1, still show.
    const height = (HEIGHT - ROOM_FOR_NUMBERS) * Math.sqrt(count / counts[0]);
    const [x, y] = [turn * step, HEIGHT - height];
    const told =
      turn === 0 || turn === counts.length - 1 || (numbered && count !== counts[turn - 1]);
    return [
      s("rect", { x: x + step * 0.1, y: y - 1, width: step * 0.8, height, rx: 2, fill: colour }),
      told && s("text.digits", { x: x + step / 2, y: y - 4, "font-size": 9 }, count),
    ];
  });
  const label = say("page.recap-row", { name: nameOf(seat), counts: counts.join(", ") });
  return h(
    "li",
    null,
    picture(portrait),
    s(
      "svg.bars",
      { viewBox: `-6 0 ${WIDTH + 12} ${HEIGHT}`, role: "img", "aria-label": label },
      bars,
    ),
    picture(game().outcome?.winners.includes(seat) ? "icon-trophy" : "icon-star", "prize"),
  );
}
