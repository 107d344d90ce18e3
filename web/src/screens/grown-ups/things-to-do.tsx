// One list of all that a grown-up can do. Whatever is done to a case first asks which.

import { useState } from "preact/hooks";
import { backend } from "../../host/backend.ts";
import { RELAYS } from "../../host/relay/status.ts";
import type { CaseCard, HomePage } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Control } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { KeepSafe } from "../../parts/keep-safe.tsx";
import { report } from "../../parts/notice.tsx";
import { letHomeNetworkIn } from "../../parts/owner.ts";
import { openShare } from "../../parts/share.tsx";
import { Picture } from "../../pictures/picture.tsx";

interface Thing {
  /** Its control's key. `grown-ups.KEY-about` describes it. */
  key: string;
  icon: string;
  title: string;
  /** Unless it has one, a tap opens the screen that is named by its key. */
  act?: (title: string) => unknown;
  offered?: boolean;
  class?: string;
}

export function ThingsToDo({ home, onRestored }: { home: HomePage; onRestored: () => unknown }) {
  const [isBackupOpen, setBackupOpen] = useState(false);
  const { cases, owner } = home;
  const own = cases.filter(({ mine }) => mine);
  const askFor =
    (screen: string, offered = cases) =>
    (title: string) =>
      openOverlay((close) => <WhichCase {...{ title, screen, offered, cases }} onClose={close} />);
  const things: Thing[] = [
    {
      key: "join",
      icon: "icon-devices",
      title: "page.join",
      offered: backend.isServer || RELAYS.length > 0,
      act: () => go(backend.isServer ? "/join" : "/invited"),
      class: "go",
    },
    { key: "lan", icon: "icon-tablet", title: "page.tablet", offered: owner, act: shareWithTablet },
    { key: "how", icon: "icon-book", title: "page.how", act: askFor("how") },
    { key: "make", icon: "icon-paint", title: "page.make-new" },
    {
      key: "change",
      icon: "icon-pencil",
      title: "grown-ups.change",
      offered: own.length > 0,
      act: askFor("make", own),
    },
    { key: "answer", icon: "icon-key", title: "hunt.answer", act: askFor("answer") },
    { key: "send", icon: "icon-envelope", title: "post.title", act: askFor("send") },
    { key: "hunt", icon: "footprint", title: "hunt.title", act: askFor("hunt") },
    { key: "paper", icon: "icon-printer", title: "page.paper", act: askFor("paper") },
    { key: "puzzles", icon: "icon-puzzle", title: "school.print" },
    { key: "notepad", icon: "icon-box", title: "page.boxed" },
    { key: "replay", icon: "icon-tv", title: "replay.title" },
    { key: "class", icon: "team", title: "class.title", offered: backend.isServer },
    {
      key: "keep-safe",
      icon: "icon-download",
      title: "device.keep-safe",
      act: () => setBackupOpen(true),
    },
    { key: "tables", icon: "icon-crown", title: "page.tables", offered: owner },
  ];
  return (
    <>
      <ul class="things-to-do">
        {things.map((thing) => thing.offered !== false && <Row key={thing.key} thing={thing} />)}
      </ul>
      {isBackupOpen && <KeepSafe onClose={() => setBackupOpen(false)} onRestored={onRestored} />}
    </>
  );
}

function Row({ thing: { key, icon, title, act, class: kind } }: { thing: Thing }) {
  const onTap = () => (act ? act(say(title)) : go(`/${key}`));
  return (
    <li>
      <Control class={classes("button rule", kind)} data-key={key} onTap={onTap}>
        <Picture name={icon} />
        <span>
          {say(title)}
          <small>{say(`grown-ups.${key}-about`)}</small>
        </span>
      </Control>
    </li>
  );
}

const shareWithTablet = (title: string) =>
  letHomeNetworkIn().then(
    () => openShare({ title, how: say("page.tablet-how"), path: "/" }),
    report,
  );

interface WhichCaseProps {
  title: string;
  /** The screen that the chosen case opens in. */
  screen: string;
  offered: CaseCard[];
  /** All of them, so that a cover looks as it does on the first page. */
  cases: CaseCard[];
  onClose: () => void;
}

const WhichCase = ({ title, screen, offered, cases, onClose }: WhichCaseProps) => (
  <Panel title={title} class="which-case" forGrownUps onClose={onClose}>
    <p>{say("grown-ups.which-mystery")}</p>
    <ul>
      {offered.map((card) => (
        <li key={card.ref} data-theme={card.display.theme ?? "plain"}>
          <Control
            class="book"
            data-key={`${screen} ${card.ref}`}
            onTap={() => go(`/${screen}/${card.ref}`)}
          >
            <CaseCover card={card} cards={cases} />
            <span>{titleOf(card)}</span>
          </Control>
        </li>
      ))}
    </ul>
  </Panel>
);
