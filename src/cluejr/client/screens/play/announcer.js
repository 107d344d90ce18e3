// Tells everyone when a seat changes hands, and asks for consent when one is wanted elsewhere.

import { say } from "../../lib/text.js";
import { ask } from "../../parts/dialog.js";
import { notice } from "../../parts/notice.js";
import { lookOfSeat, mySeats, nameOf } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { store } from "../../table/store.js";

export function announcer() {
  let [version, seated] = [-1, false];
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
    if (seated && !mySeats().length && !store.shown.game && !store.shown.host)
      notice(say("page.removed"));
    [version, seated] = [store.shown.version, mySeats().length > 0];

    for (const [claim, withdraw] of asking) {
      if (claims.some((open) => open.claim === claim)) continue;
      asking.delete(claim);
      withdraw();
    }
    for (const { claim, seat } of claims.filter(
      (open) => open.may_answer && !met.has(open.claim),
    )) {
      const name = nameOf(seat);
      met.add(claim);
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
  };
}
