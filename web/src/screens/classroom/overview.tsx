// A lesson under way: the code to scan, every table at a glance, and the pause.
// It may be on the projector, so it shows no clue until she opens a table.

import { useMemo, useRef, useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import type { ClassDetails, ClassOverview, ClassState } from "../../host/types.ts";
import { usePoll } from "../../lib/poll.ts";
import { say } from "../../lib/text.ts";
import { useWakeLock } from "../../lib/wake-lock.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report, useBanner } from "../../parts/notice.tsx";
import { SettingsButton } from "../../parts/settings.tsx";
import { Reachable } from "../../parts/share.tsx";
import { Looks, named } from "../../pictures/looks.ts";
import { ClassInvitation } from "./invitation.tsx";
import { groupName, HandoutButton, reopen } from "./setup.tsx";
import { TablePanel } from "./table-panel.tsx";
import { Tally, Tiles } from "./table-tiles.tsx";

const POLL_MS = 2000;

/** The class as the server last told it, and a way to take in the reply to any request about it. */
function useClass(first: ClassOverview) {
  const [overview, setOverview] = useState(first);
  const [offline, setOffline] = useState(false);
  const latest = useRef(0);
  const follow = async (reply: Promise<ClassState>) => {
    const number = ++latest.current;
    const now = (await reply).class;
    setOffline(false);
    // A reply that a later request has overtaken is dropped.
    if (number !== latest.current) return;
    if (now?.code === first.code) setOverview(now);
    else reopen();
  };
  const lose = (error: unknown) => (error instanceof Refusal ? setOffline(true) : report(error));
  usePoll(() => follow(api("GET /api/class")).catch(lose), POLL_MS);
  useBanner(offline ? say("page.reconnecting") : null, "icon-wifi");
  return { ...overview, follow: (reply: Promise<ClassState>) => follow(reply).catch(report) };
}

export function Overview({ first, details }: { first: ClassOverview; details: ClassDetails }) {
  useWakeLock();
  const looks = useMemo(() => new Looks(named(details)), [details]);
  const { paused, tables, follow } = useClass(first);
  const [openCode, setOpenCode] = useState("");
  const opened = tables.find(({ code }) => code === openCode);
  return (
    <Screen
      name="class"
      title={say("class.title")}
      theme={looks.display.theme}
      data-paused={paused ? "" : undefined}
    >
      <TopBar title={looks.title}>
        <SettingsButton />
      </TopBar>
      <div class="page">
        <section class="way-in">
          <Reachable letIn={say("class.let-in")}>
            {(address) => <ClassInvitation address={address} />}
          </Reachable>
          <small>
            {groupName(details)} · {say("class.step", { number: details.step })}
          </small>
        </section>
        <section class="class-tables">
          <div class="heading">
            <Tally tables={tables} />
            <Button
              data-key="pause"
              label={say(paused ? "class.resume" : "class.pause")}
              icon={paused ? "icon-play" : "icon-pause"}
              class="big go pause"
              onTap={() => follow(api("PUT /api/class/pause", { paused: !paused }))}
            />
          </div>
          <Tiles tables={tables} onOpen={setOpenCode} />
        </section>
        <Tools caseRef={details.ref} onEnd={() => follow(api("DELETE /api/class"))} />
      </div>
      {opened && (
        <TablePanel
          looks={looks}
          table={opened}
          onClose={() => setOpenCode("")}
          onRemove={() => follow(api("DELETE /api/class/tables/*", opened.code))}
        />
      )}
    </Screen>
  );
}

function Tools({ caseRef, onEnd }: { caseRef: string; onEnd: () => void }) {
  const play = () => api("POST /api/class/game").then(({ code }) => go(`/t/${code}`), report);
  const end = async () => {
    const words = { question: say("class.end-question"), yes: say("class.end") };
    if (await confirm({ ...words, no: say("page.back"), icon: "icon-remove" })) onEnd();
  };
  return (
    <nav class="buttons">
      <Button data-key="whole-class" label={say("class.whole-class")} icon="icon-tv" onTap={play} />
      <Button
        data-key="minis"
        label={say("school.title")}
        icon="icon-puzzle"
        onTap={() => go("/school/class")}
      />
      <HandoutButton caseRef={caseRef} />
      <Button data-key="end" label={say("class.end")} icon="icon-remove" onTap={end} />
    </nav>
  );
}
