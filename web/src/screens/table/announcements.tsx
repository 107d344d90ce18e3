// What a table tells a device, whichever screen is on show.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableMessage } from "../../host/types.ts";
import { inTurn, say, utter } from "../../lib/text.ts";
import { Slots } from "../../parts/base.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { notice } from "../../parts/notice.tsx";
import { mySeats } from "../../table/facts.ts";
import { InRoom, SceneDialog } from "../play/scene.tsx";
import { characterAt, fullNameOf, nameOf, type TableView } from "./view.ts";

/** Tells everyone when a seat changes hands. */
export function useSeatNews(view: TableView) {
  const { shown } = view;
  const before = useRef(shown);
  useLayoutEffect(() => {
    const [was, { news }] = [before.current, shown];
    before.current = shown;
    if (news && was.version !== shown.version && shown.seats[news.seat]) {
      const text = say(`page.news-${news.what}`, { name: nameOf(view, news.seat) });
      notice(text, characterAt(view, news.seat).picture);
    }
    const unseated = mySeats(was).length && !mySeats(shown).length;
    if (unseated && !shown.game && !shown.host) notice(say("page.removed"));
  }, [shown]);
}

/** Asks for consent when a seat is wanted on another device. */
export function ClaimQuestion({ view }: { view: TableView }) {
  const [answered, setAnswered] = useState<number[]>([]);
  const open = view.latest.claims.find(
    ({ claim, may_answer }) => may_answer && !answered.includes(claim),
  );
  if (!open) return null;
  const { claim, seat } = open;
  const answer = (yes: boolean) => {
    setAnswered([...answered, claim]);
    view.session.command({ do: "consent", claim, yes });
  };
  return (
    <Confirm
      key={claim}
      question={say("page.claim-question", { name: fullNameOf(view, seat) })}
      pictures={[characterAt(view, seat).picture, "icon-next", "icon-phone"]}
      icon="icon-yes"
      yes={say("page.allow")}
      no={say("page.refuse")}
      onAnswer={answer}
    />
  );
}

/** The answer of a game that the others left while she was still finishing it. */
export function MissedAnswer({
  view: { looks, session },
  table,
}: {
  view: TableView;
  table: TableMessage;
}) {
  const answer = table.game?.ending?.answer ?? [];
  const { text, phrases } = inTurn(utter("guide.unveil"), looks.answerSpeech(answer));
  return (
    <SceneDialog
      line={{ text: `${say("page.moved-on")} ${text}`, phrases }}
      onClose={() => session.dispatch({ type: "answer-seen" })}
    >
      <div class="page-of-story">
        <InRoom kind="can-you" things={[<Slots parts={looks.answer(answer)} />]} />
      </div>
    </SceneDialog>
  );
}
