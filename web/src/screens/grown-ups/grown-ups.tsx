// Behind the grown-ups' door: the children's help, and making, printing, hosting and deleting.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Reply } from "../../host/api.ts";
import { backend } from "../../host/backend.ts";
import type { CaseCard, TableCard } from "../../host/types.ts";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { ChosenAnswers } from "../../parts/chosen-answers.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { KeepSafe } from "../../parts/keep-safe.tsx";
import { report } from "../../parts/notice.tsx";
import { letHomeNetworkIn } from "../../parts/owner.ts";
import { SettingsButton } from "../../parts/settings.tsx";
import { openShare } from "../../parts/share.tsx";
import { TableButton } from "../../parts/table-card.tsx";
import { ChildList } from "./children.tsx";
import "./grown-ups.css";

export const open = async () => <GrownUps opened={await api("GET /api/home")} />;

function GrownUps({ opened }: { opened: Reply<"GET /api/home"> }) {
  const [home, setHome] = useState(opened);
  const { cases, tables, owner } = home;
  const refresh = () => api("GET /api/home").then(setHome, report);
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
        <Tools owner={owner} onRestored={restored} />
        {!backend.canInvite && <p class="small-print">{say("device.needs-server")}</p>}
        <Section title={say("grown-ups.children")}>
          <ChildList />
        </Section>
        <ChosenAnswers key={restores} />
        <Section title={say("grown-ups.mysteries")}>
          <ul class="case-list">
            {cases.map((card) => (
              <CaseRow key={card.ref} card={card} cards={cases} />
            ))}
          </ul>
        </Section>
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

function Tools({ owner, onRestored }: { owner: boolean; onRestored: () => unknown }) {
  const [keepingSafe, setKeepingSafe] = useState(false);
  const link = (screen: string, icon: string, words: string) => (
    <Button data-key={screen} label={say(words)} icon={icon} onTap={() => go(`/${screen}`)} />
  );
  const shareWithTablet = () =>
    letHomeNetworkIn().then(
      () => openShare({ title: say("page.tablet"), how: say("page.tablet-how"), path: "/" }),
      report,
    );
  return (
    <nav class="buttons">
      {owner && (
        <Button
          data-key="lan"
          label={say("page.tablet")}
          icon="icon-tablet"
          onTap={shareWithTablet}
        />
      )}
      {backend.canInvite && link("join", "icon-devices", "page.join")}
      {backend.canInvite && link("class", "team", "class.title")}
      {link("make", "icon-paint", "page.make-new")}
      {link("puzzles", "icon-printer", "school.print")}
      {link("notepad", "icon-box", "page.boxed")}
      {link("replay", "icon-tv", "replay.title")}
      <Button
        data-key="keep-safe"
        label={say("device.keep-safe")}
        icon="icon-download"
        onTap={() => setKeepingSafe(true)}
      />
      {owner && link("tables", "icon-key", "page.tables")}
      {keepingSafe && <KeepSafe onClose={() => setKeepingSafe(false)} onRestored={onRestored} />}
    </nav>
  );
}

function CaseRow({ card, cards }: { card: CaseCard; cards: CaseCard[] }) {
  const link = (screen: string, icon: string, words: string) => (
    <Button
      data-key={`${screen} ${card.ref}`}
      label={say(words)}
      icon={icon}
      class="tile"
      onTap={() => go(`/${screen}/${card.ref}`)}
    />
  );
  return (
    <li>
      <CaseCover card={card} cards={cards} />
      <span>{titleOf(card)}</span>
      <div class="case-links">
        {card.mine ? link("make", "icon-paint", "page.make") : link("how", "icon-book", "page.how")}
        {link("paper", "icon-printer", "page.paper")}
        {link("answer", "icon-key", "hunt.answer")}
        {link("hunt", "footprint", "hunt.title")}
      </div>
    </li>
  );
}

function UnfinishedGame({ table, onRemoved }: { table: TableCard; onRemoved: () => unknown }) {
  const remove = async () => {
    const agreed = await confirm({
      question: say("page.forget-question"),
      icon: "icon-remove",
      yes: say("page.forget"),
      no: say("page.keep"),
    });
    if (agreed) api("DELETE /api/home/tables/*", table.code).then(onRemoved, report);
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
