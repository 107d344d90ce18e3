// Behind the grown-ups' door: how the children are doing, things to do, and unfinished games.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import { backend } from "../../host/backend.ts";
import { RELAYS } from "../../host/relay/status.ts";
import type { TableCard } from "../../host/types.ts";
import { forgetTable } from "../../lib/friends.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { ChosenAnswers } from "../../parts/chosen-answers.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report } from "../../parts/notice.tsx";
import { SettingsButton } from "../../parts/settings.tsx";
import { TableButton } from "../../parts/table-card.tsx";
import { ReceivedEnvelopes } from "../post/received.tsx";
import { ChildList, loadReports } from "./children.tsx";
import { ThingsToDo } from "./things-to-do.tsx";
import "./grown-ups.css";

async function load() {
  const [home, reports] = await Promise.all([api("GET /api/home"), loadReports()]);
  return { home, reports };
}

export const open = async () => <GrownUps opened={await load()} />;

function GrownUps({ opened }: { opened: Awaited<ReturnType<typeof load>> }) {
  const [{ home, reports }, setLoaded] = useState(opened);
  const { tables } = home;
  const refresh = () => load().then(setLoaded, report);
  // Counted so that the chosen answers, which load themselves, are loaded again.
  const [restores, setRestores] = useState(0);
  const restored = () => {
    setRestores(restores + 1);
    refresh();
  };
  return (
    <Screen name="grown-ups" title={say("grown-ups.title")}>
      <TopBar title={say("grown-ups.title")}>
        <SettingsButton />
      </TopBar>
      <div class="page">
        <ChildList reports={reports} />
        <ChosenAnswers key={restores} />
        <Section title={say("grown-ups.things-to-do")}>
          <ThingsToDo home={home} onRestored={restored} />
          {!backend.isServer && (
            <p class="small-print">
              {say(RELAYS.length ? "relay.class-needs-server" : "device.needs-server")}
            </p>
          )}
        </Section>
        <ReceivedEnvelopes />
        {tables.length > 0 && (
          <Section title={say("page.unfinished")}>
            <ul class="unfinished">
              {tables.map((table) => (
                <UnfinishedGame key={table.code} table={table} onRemoved={refresh} />
              ))}
            </ul>
          </Section>
        )}
      </div>
    </Screen>
  );
}

const Section = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section>
    <h2>{title}</h2>
    {children}
  </section>
);

function UnfinishedGame({ table, onRemoved }: { table: TableCard; onRemoved: () => unknown }) {
  const remove = async () => {
    const agreed = await confirm({
      question: say("page.forget-question"),
      icon: "icon-remove",
      yes: say("page.forget"),
      no: say("page.keep"),
    });
    const removed = () => {
      forgetTable(table.code);
      onRemoved();
    };
    if (agreed) api("DELETE /api/home/tables/*", table.code).then(removed, report);
  };
  return (
    <li>
      <TableButton table={table} icon="icon-play" verb={say("page.carry-on")} />
      <Button
        data-key={`forget ${table.code}`}
        label={say("page.forget")}
        icon="icon-remove"
        class="round"
        onTap={remove}
      />
    </li>
  );
}
