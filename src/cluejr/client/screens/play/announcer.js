// Tells everyone when a seat changes hands, and asks for consent when one is wanted elsewhere.

import { say } from "../../lib/text.js";
import { ask } from "../../parts/dialog.js";
import { notice } from "../../parts/notice.js";
import { lookOfSeat, nameOf } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { store } from "../../table/store.js";

export function announcer() {
  let version = -1;
  /** @type {Set<string>} */
  const met = new Set();
  /** @type {Map<string, () => void>} How to take back the question that each claim has put. */
  const asking = new Map();
  return () => {
    const { news, claims } = store.shown;
    if (news && version >= 0 && version !== store.shown.version && store.shown.seats[news.seat]) {
      notice(
        say(`page.news-${news.what}`, { name: nameOf(news.seat) }),
        lookOfSeat(news.seat).picture,
      );
    }
    version = store.shown.version;

    for (const [claim, withdraw] of asking) {
      if (claims.some((open) => open.claim === claim)) continue;
      asking.delete(claim);
      withdraw();
    }
    for (const { claim, seat, mine, may_answer } of claims.filter((open) => !met.has(open.claim))) {
      const name = nameOf(seat);
      if (mine || may_answer) met.add(claim);
      if (mine) notice(say("page.claim-sent", { name }), "icon-hourglass");
      else if (may_answer) {
        const words = {
          question: say("page.claim-question", { name }),
          yes: say("page.allow"),
          no: say("page.refuse"),
        };
        asking.set(
          claim,
          ask({ ...words, icon: "icon-yes" }, (yes) => command("consent", { claim, yes })),
        );
      }
    }
  };
}
