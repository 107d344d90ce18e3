// On the result of a mystery that came by post.

import { useLayoutEffect } from "preact/hooks";
import { envelopes, markSolved } from "../../lib/envelopes.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { notice } from "../../parts/notice.tsx";
import { Picture } from "../../pictures/picture.tsx";
import type { GameView, TableView } from "../table/view.ts";
import "./send-back.css";

/** Her envelope leaves the first page once she has been brought to the answer. */
export function useEnvelopeSolved({ shown: { solo, seats } }: TableView) {
  useLayoutEffect(() => {
    const [{ child }] = seats;
    if (solo?.envelope && child) markSolved(solo.envelope, child);
  }, []);
}

export function SendBackButton({ view, envelope }: { view: GameView; envelope: string }) {
  const offer = () =>
    import("./solved-picture.tsx")
      .then(({ offerSolvedPicture }) => offerSolvedPicture(view))
      .catch(() => notice(say("page.offline")));
  return (
    <Button
      data-key="send-back"
      label={say("post.send-back")}
      icon={envelopes.read()[envelope]?.sender.face ?? "icon-heart"}
      class="big send-back"
      onTap={offer}
    >
      <Picture name="icon-envelope" class="badge" />
    </Button>
  );
}
