// The first page: who is playing, a cover for each case, the school, the casebook and the door.

import { useState } from "preact/hooks";
import type { HomePage, OfferedCase } from "../../host/types.ts";
import { children, chosenChild } from "../../lib/children.ts";
import { drafts } from "../../lib/drafts.ts";
import { waitingEnvelopes } from "../../lib/envelopes.ts";
import { settings } from "../../lib/saved.ts";
import { say, utter, wordsOf } from "../../lib/text.ts";
import { addDialogEntry, go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { ChildChoices } from "../../parts/children.tsx";
import { DoorButton } from "../../parts/door.tsx";
import { Envelopes } from "../../parts/envelopes.tsx";
import { Screen } from "../../parts/frame.tsx";
import { Friends } from "../../parts/friends.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide } from "../../parts/guide.tsx";
import { isStarting } from "../../parts/play-case.ts";
import { SettingsButton } from "../../parts/settings.tsx";
import { useScanNames } from "../../scan/names.ts";
import { arrange } from "./arrange.ts";
import { Covers } from "./covers.tsx";
import { HowShallWePlay, type Way } from "./how-shall-we-play.tsx";

interface Props {
  page: HomePage;
  onStart: (ref: string, way: Way) => unknown;
}

export function FirstPage({ page, onStart }: Props) {
  const [chosen, setChosen] = useState<OfferedCase | null>(null);
  const isNew = hasNeverPlayed();
  const arranged = arrange(page, { child: chosenChild(), isNew });
  const envelopes = waitingEnvelopes().map(([id]) => `envelope ${id}`);
  useGlow(isStarting.value ? [] : envelopes.length ? envelopes : arranged.glowing);
  const welcome = isNew ? utter("guide.welcome-new") : utter("guide.welcome");
  useScanNames((key) => {
    const { display } = page.cases.find(({ ref }) => key === `case ${ref}`) ?? {};
    return display?.question ? wordsOf(display).sentence(display.question) : undefined;
  });
  // Not read again: starting a first game adds a child, and the covers must not move under the tap.
  const [hasChildren] = useState(() => Boolean(chosenChild()));
  const choose = (card: OfferedCase) => {
    if (isStarting.value) return;
    if (isNew && card.ref === page.first_case) return onStart(card.ref, card.ways[0]);
    // The question looks like a screen of its own, so Back must lead to the covers.
    addDialogEntry();
    setChosen(card);
  };
  const link = (key: string, label: string, icon: string, path = `/${key}`) => (
    <Button data-key={key} label={label} icon={icon} onTap={() => go(path)} />
  );
  return (
    <Screen name="home" title={say("page.title")} class="first-page">
      <header class="welcome">
        <h1>{say("page.title")}</h1>
        <Guide line={envelopes.length ? utter("post.say-arrived") : welcome} nudge />
        <SettingsButton />
        <div class="people">
          {hasChildren && <ChildChoices />}
          <Friends />
        </div>
      </header>
      <div class="page choosing">
        {page.teaching && (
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
        <Envelopes />
        <Covers arranged={arranged} onChoose={choose} />
        {Object.keys(drafts.read()).length > 0 && (
          <p class="small-print">{say("maker.work-waits")}</p>
        )}
        <p class="small-print">{say("page.small-print")}</p>
      </div>
      <nav class="places-bar">
        {link("minis", say("school.title"), "icon-puzzle", "/school")}
        {link("casebook", say("casebook.title"), "icon-casebook")}
        <DoorButton />
      </nav>
      {chosen && (
        <HowShallWePlay
          card={chosen}
          cards={page.cases}
          onChoose={(way) => {
            setChosen(null);
            onStart(chosen.ref, way);
          }}
          onClose={() => setChosen(null)}
        />
      )}
    </Screen>
  );
}

/** Before there were records, a browser noted only that it had seen a game to its end. */
function hasNeverPlayed() {
  const all = children();
  const games = all[chosenChild() ?? ""]?.games;
  return !games && !(settings().taught && Object.keys(all).length < 2);
}
