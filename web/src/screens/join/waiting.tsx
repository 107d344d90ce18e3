// A newcomer waits to be let in. She is told nothing of the table until then.

import { useLayoutEffect, useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import { usePoll } from "../../lib/poll.ts";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { NewcomerNumber } from "../../parts/let-in.tsx";
import { useBanner } from "../../parts/notice.tsx";
import { Picture } from "../../pictures/picture.tsx";

const ASK_EVERY_MS = 1000;
const PASSING = ["offline", "storage"];

interface Props {
  shortCode: string;
  firstNumber: number;
}

export function Waiting(props: Props) {
  const [refusal, setRefusal] = useState<Refusal>();
  const again = () =>
    go(refusal?.code === "not-let-in" ? `/join/${props.shortCode}` : "/join", { replace: true });
  return (
    <Screen name="join-waiting" title={say("page.join")}>
      <TopBar title={say("page.join")} />
      <div class="page centred">
        {refusal ? (
          <>
            <Picture name="guide-oops" />
            <p role="alert">{refusal.message}</p>
            <Button
              data-key="ask-again"
              label={say("joining.ask-again")}
              icon="icon-again"
              class="big go"
              onTap={again}
            />
          </>
        ) : (
          <Asking {...props} onRefusal={setRefusal} />
        )}
      </div>
    </Screen>
  );
}

function Asking({ shortCode, firstNumber, onRefusal }: Props & { onRefusal(why: Refusal): void }) {
  const [number, setNumber] = useState(firstNumber);
  const [offline, setOffline] = useState(false);
  useBanner(offline ? say("page.reconnecting") : null, "icon-wifi");
  useLayoutEffect(() => () => void api("DELETE /api/join/*", shortCode).catch(() => {}), []);
  usePoll(async () => {
    const from = currentPath();
    try {
      const reply = await api("POST /api/join/*", shortCode);
      setOffline(false);
      if (reply.number) setNumber(reply.number);
      else if (currentPath() === from) go(`/t/${reply.code}`, { replace: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (PASSING.includes(error.code)) setOffline(true);
      else onRefusal(error);
    }
  }, ASK_EVERY_MS);
  return (
    <>
      <Picture name="guide-think" />
      <h2>{say("joining.waiting")}</h2>
      <NewcomerNumber number={number} />
      <p>{say("joining.waiting-number")}</p>
    </>
  );
}
