// The first page: who is playing, a cover for each case, and this browser's games.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import { backend } from "../../host/backend.ts";
import type { CaseCard, HomePage, PlayRequest, TableCard } from "../../host/types.ts";
import { children, chosenChild } from "../../lib/children.ts";
import { drafts, hasDraft } from "../../lib/drafts.ts";
import { settings } from "../../lib/saved.ts";
import { say, titleOf, utter, wordsOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { ChildChoices } from "../../parts/children.tsx";
import { DoorButton } from "../../parts/door.tsx";
import { Screen } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide } from "../../parts/guide.tsx";
import { isStarting, playCase } from "../../parts/play-case.ts";
import { SettingsButton } from "../../parts/settings.tsx";
import { TableButton } from "../../parts/table-card.tsx";
import { useScanNames } from "../../scan/names.ts";
import { useEarlyStory } from "./early-story.tsx";
import { BackToClass } from "./in-class.tsx";
import "./home.css";

const RECENT_SECONDS = 3600;

type Start = (ref: string, way: PlayRequest["way"]) => unknown;

export async function open() {
  const page = await api("GET /api/home");
  return page.in_class ? <BackToClass place={page.in_class} /> : <Home page={page} />;
}

function Home({ page }: { page: HomePage }) {
  useEffect(() => backend.onFirstPage(), []);
  const { story, tell } = useEarlyStory(page.stories);
  const start: Start = (ref, way) => tell(ref, way) || playCase(ref, { way });
  return story ?? <FirstPage page={page} onStart={start} />;
}

function FirstPage({ page, onStart }: { page: HomePage; onStart: Start }) {
  const { tables, teaching } = page;
  const isNew = hasNeverPlayed();
  const isFirst = ({ ref }: CaseCard) => ref === page.first_case;
  // The family's own come first, and of those the latest.
  const own = page.cases.filter(({ mine }) => mine).reverse();
  const [first, rest] = [
    page.cases.filter(isFirst),
    page.cases.filter((it) => !it.mine && !isFirst(it)),
  ];
  const cases = isNew ? [...own, ...first, ...rest] : [...own, ...rest, ...first];
  const againstComputer = rest.filter(({ built_in }) => built_in);
  useGlow(isStarting.value ? [] : glowing(tables, [...own, ...(isNew ? first : againstComputer)]));
  useScanNames((key) => {
    const { display } = cases.find(({ ref }) => key === `case ${ref}`) ?? {};
    return display?.question ? wordsOf(display).sentence(display.question) : undefined;
  });
  // Not read again: the first tap on a cover adds a child, and the covers must not move under it.
  const [hasChildren] = useState(() => Boolean(chosenChild()));
  const link = (key: string, label: string, icon: string, path = `/${key}`) => (
    <Button data-key={key} label={label} icon={icon} onTap={() => go(path)} />
  );
  return (
    <Screen name="home" title={say("page.title")}>
      <header class="welcome">
        <h1>{say("page.title")}</h1>
        <Guide line={isNew ? utter("guide.welcome-new") : utter("guide.welcome")} nudge />
        <SettingsButton />
      </header>
      <div class="page">
        {teaching && (
          <div class="buttons">
            <Button
              data-key="your-class"
              label={say("page.your-class")}
              icon="team"
              class="big go"
              onTap={() => go("/class")}
            />
          </div>
        )}
        {hasChildren && (
          <div class="children">
            <ChildChoices />
          </div>
        )}
        {tables.length > 0 && (
          <ul class="unfinished" aria-label={say("page.unfinished")}>
            {tables.map((table) => (
              <li>
                <TableButton table={table} icon="icon-play" verb={say("page.carry-on")} />
              </li>
            ))}
          </ul>
        )}
        <ul class="cases">
          {cases.map((card) => (
            <Book
              key={card.ref}
              card={card}
              cards={cases}
              guided={isFirst(card)}
              onStart={onStart}
            />
          ))}
        </ul>
        <nav class="buttons">
          {link("minis", say("school.title"), "icon-puzzle", "/school")}
          {link("casebook", say("casebook.title"), "icon-casebook")}
          <DoorButton />
        </nav>
        {Object.keys(drafts.read()).length > 0 && (
          <p class="small-print">{say("maker.work-waits")}</p>
        )}
        <p class="small-print">{say("page.small-print")}</p>
      </div>
    </Screen>
  );
}

/** Before there were records, a browser noted only that it had seen a game to its end. */
function hasNeverPlayed() {
  const all = children();
  const games = all[chosenChild() ?? ""]?.games;
  return !games && !(settings().taught && Object.keys(all).length < 2);
}

/** A game that she has just left, and the covers that she is led to. */
function glowing(tables: TableCard[], cases: CaseCard[]) {
  const since = Date.now() / 1000 - RECENT_SECONDS;
  const justLeft = tables.find(({ stage, updated }) => stage === "game" && updated > since);
  const covers = cases.filter(({ display }) => !display.bedtime);
  return [
    ...(justLeft ? [`table ${justLeft.code}`] : []),
    ...covers.map(({ ref }) => `case ${ref}`),
  ];
}

interface BookProps {
  card: CaseCard;
  cards: CaseCard[];
  /** Whether its cover starts a game with the mouse. That is quick already. */
  guided: boolean;
  onStart: Start;
}

function Book({ card, cards, guided, onStart }: BookProps) {
  const { ref, display } = card;
  return (
    <li class="case" data-theme={display.theme ?? "plain"}>
      <Control
        class="book"
        data-key={`case ${ref}`}
        onTap={() => onStart(ref, guided ? "guided" : "alone")}
      >
        <CaseCover card={card} cards={cards} />
        <span>{titleOf(card)}</span>
        {hasDraft(ref) && <small class="older-version">{say("maker.older-version")}</small>}
      </Control>
      <div class="buttons" role="group" aria-label={titleOf(card)}>
        {!display.bedtime && !guided && (
          <Button
            data-key={`quick ${ref}`}
            label={say("page.quick")}
            icon="icon-rocket"
            class="round"
            onTap={() => onStart(ref, "quick")}
          />
        )}
        <Button
          data-key={`together ${ref}`}
          label={say("page.play-together")}
          icon="team"
          onTap={() => onStart(ref, "together")}
        />
      </div>
    </li>
  );
}
