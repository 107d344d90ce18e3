// Before a game: who plays, by which house rules, and who starts.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableMessage } from "../../host/types.ts";
import { say, utter } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { HouseRuleSwitches } from "../../parts/house-rules.tsx";
import { openHowToPlay } from "../../parts/how-to-play.tsx";
import { currentPerson } from "../../parts/play-case.ts";
import { SettingsButton } from "../../parts/settings.tsx";
import { ChosenNote } from "../../table/chosen-note.tsx";
import { Invite, InviteButton } from "../table/invite.tsx";
import { SeatCard } from "./seat-card.tsx";
import { SeatEditor } from "./seat-editor.tsx";
import type { LobbyProps } from "./seating.ts";
import { WhoStarts } from "./who-starts.tsx";
import "./lobby.css";

const FEWEST = 2;
/** What this device may do next, with the guide's picture for it. */
const PICTURES = {
  play: "icon-play",
  sit: "person",
  add: "icon-add",
  wait: "icon-hourglass",
  full: "icon-hourglass",
};

/** A seat's editor follows its place, as its character may change. It closes if a seat goes. */
type OpenPanel = "invite" | "who-starts" | { place: number; of: number } | null;

interface Props extends LobbyProps {
  canSend: boolean;
  /** More buttons for the settings panel. */
  menu?: (close: () => void) => ComponentChildren;
  /** More buttons for the top bar. */
  children?: ComponentChildren;
}

export function Lobby({ canSend, menu, children, ...props }: Props) {
  const { table, looks, command } = props;
  const { seats, host } = table;
  const [panel, open] = useState<OpenPanel>(null);
  const close = () => open(null);
  const edited = typeof panel === "object" && panel;
  const mayEdit = edited && seats.length >= edited.of && (host || seats[edited.place].mine);
  if (edited && !mayEdit) close();

  const isSeated = seats.some(({ mine }) => mine);
  // A further seat on this device is for someone who has no record here.
  const sit = () => command({ do: "sit", person: isSeated ? null : currentPerson() });
  const next = nextStep(table, isSeated);
  useGlow(canSend ? [next, ...seats.map(({ character }) => `first ${character}`)] : []);
  return (
    <Screen name="lobby" title={looks.title} theme={looks.display.theme}>
      <TopBar title={looks.title}>
        {children}
        <SettingsButton extras={menu} />
      </TopBar>
      <div class="page">
        {table.answer_chosen && (
          <div class="status">
            <ChosenNote />
          </div>
        )}
        <section>
          <div class="heading">
            <h2>{say("page.players")}</h2>
            <InviteButton onOpen={() => open("invite")} />
          </div>
          <div class="seats">
            {seats.map((seat, place) => (
              <SeatCard
                key={seat.character}
                {...props}
                seat={seat}
                onEdit={() => open({ place, of: seats.length })}
              />
            ))}
            {table.free_seats > 0 && (host || isSeated) && (
              <Button
                data-key="add"
                label={say("page.add-player")}
                icon="icon-add"
                class="add"
                onTap={sit}
              />
            )}
          </div>
        </section>
        <section>
          <h2>{say("page.house-rules")}</h2>
          <HouseRuleSwitches
            rules={table.house_rules}
            quickPeeks={table.quick_peeks}
            disabled={!host}
            onChange={(changes) => command({ do: "rules", ...changes, keep_own: true })}
          />
        </section>
        <div class="buttons">
          <Button
            data-key="how"
            label={say("page.how")}
            icon="icon-book"
            onTap={() => openHowToPlay(looks, table.house_rules)}
          />
        </div>
      </div>
      <footer class="bottom-bar">
        <Guide line={guideLine(table, next, isSeated)} nudge={next === "play" || next === "sit"} />
        <div class="start">
          {(next === "play" || next === "sit") && (
            <Button
              data-key={next}
              label={say(`page.${next}`)}
              icon={PICTURES[next]}
              class="big go"
              onTap={next === "play" ? () => open("who-starts") : () => canSend && sit()}
            />
          )}
        </div>
      </footer>
      {panel === "invite" && <Invite onClose={close} />}
      {panel === "who-starts" && <WhoStarts {...props} onClose={close} />}
      {mayEdit && <SeatEditor {...props} place={edited.place} onClose={close} />}
    </Screen>
  );
}

type NextStep = keyof typeof PICTURES;

function nextStep({ host, seats, free_seats }: TableMessage, isSeated: boolean): NextStep {
  if (host) return seats.length < FEWEST ? "add" : "play";
  return isSeated ? "wait" : free_seats ? "sit" : "full";
}

function guideLine({ host, watchers }: TableMessage, next: NextStep, isSeated: boolean): Line {
  const { text, phrases } = utter(`guide.lobby-${next}`);
  const unseated =
    host && isSeated && watchers ? ` ${say("page.watchers", { count: watchers })}` : "";
  return { text: text + unseated, phrases, pictures: [PICTURES[next]] };
}
