// Tells everyone when a seat changes hands, and asks for consent when one is wanted elsewhere.

import { say } from "../../lib/text.ts";
import { ask } from "../../parts/dialog.old.js";
import { notice } from "../../parts/notice.old.js";
import { fullNameOf, lookOfSeat, mySeats, nameOf } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { store } from "../../table/store.js";

export function announcer() {
  let [version, seated] = [-1, false];
  /** @type {Set<number>} */
  const answered = new Set();
  /** @type {Map<number, ReturnType<typeof ask>>} The question that each claim has put. */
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

    const open = claims.filter(({ claim, may_answer }) => may_answer && !answered.has(claim));
    for (const [claim, question] of asking) {
      // A change of screen takes a question with it, and then it is put again.
      if (question.element.isConnected && open.some((it) => it.claim === claim)) continue;
      asking.delete(claim);
      question.close();
    }
    for (const { claim, seat } of open.filter((it) => !asking.has(it.claim))) {
      const question = {
        question: say("page.claim-question", { name: fullNameOf(seat) }),
        pictures: [lookOfSeat(seat).picture, "icon-next", "icon-phone"],
        icon: "icon-yes",
        yes: say("page.allow"),
        no: say("page.refuse"),
      };
      /** @param {boolean} yes */
      const answer = (yes) => {
        answered.add(claim);
        command("consent", { claim, yes });
      };
      asking.set(claim, ask(question, answer));
    }
  };
}
