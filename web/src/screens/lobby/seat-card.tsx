// A seat: its portrait, its name, and whether a person or a computer plays it.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { SeatView } from "../../host/types.ts";
import { useLatest } from "../../lib/latest.ts";
import { say } from "../../lib/text.ts";
import { Choices, Control } from "../../parts/buttons.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { changeSeat, type LobbyProps } from "./seating.ts";

const PLAYED_BY = ["person", "rookie", "detective", "master"];
const NAME_LENGTH = 20;

interface Props extends LobbyProps {
  seat: SeatView;
  onEdit: () => void;
}

export function SeatCard({ table: { host }, looks, command, seat, onEdit }: Props) {
  const { character, name, bot, mine, head_start } = seat;
  const item = looks.get("characters", character);
  const face = (
    <>
      <Picture name={item.picture} />
      {head_start > 0 && (
        <span class="head-start" data-peeks={head_start}>
          <Picture name="icon-rocket" />
        </span>
      )}
    </>
  );
  return (
    <div class="seat" role="group" aria-label={item.name} style={{ "--colour": item.colour }}>
      {mine || host ? (
        <>
          <Control
            class="face"
            data-key={`edit ${character}`}
            aria-label={say("page.edit-seat", { name: item.name })}
            onTap={onEdit}
          >
            {face}
            <Picture name="icon-settings" class="badge" />
          </Control>
          <NameField
            seat={seat}
            placeholder={item.name}
            onRename={(name) => changeSeat(command, seat, { name })}
          />
        </>
      ) : (
        <>
          <div class="face">{face}</div>
          <strong>{name || item.name}</strong>
        </>
      )}
      {host && (mine || bot) ? (
        <Choices
          name={`played-by ${character}`}
          label={say("page.played-by")}
          class="round"
          chosen={bot ?? "person"}
          options={PLAYED_BY.map((value) => ({ value, label: say(`page.${value}`), icon: value }))}
          onChoose={(it) => changeSeat(command, seat, { bot: it === "person" ? null : it })}
        />
      ) : (
        <Whereabouts seat={seat} />
      )}
    </div>
  );
}

function Whereabouts({ seat: { bot, mine, away, program } }: { seat: SeatView }) {
  const where = mine ? "here" : away ? "away" : program ? "program" : "elsewhere";
  const icon = away ? "icon-moon" : program ? "icon-program" : "icon-phone";
  return (
    <p class="where">
      <Picture name={bot ?? icon} />
      {say(bot ? `page.${bot}` : `page.is-${where}`)}
    </p>
  );
}

interface NameProps {
  seat: SeatView;
  placeholder: string;
  onRename: (name: string) => Promise<unknown>;
}

function NameField({ seat, placeholder, onRename }: NameProps) {
  /** What is on show in place of the seat's name, until the table has answered. */
  const typed = useSignal<{ text: string; sent: boolean } | null>(null);
  const send = async () => {
    if (!typed.value || typed.value.sent) return;
    const sending = { ...typed.value, sent: true };
    typed.value = sending;
    await onRename(sending.text);
    if (typed.value === sending) typed.value = null;
  };
  // The game may start while a name is being typed, and not every browser then reports a change.
  const latest = useLatest(send);
  useLayoutEffect(() => () => void latest.current(), []);
  return (
    <input
      data-key={`name ${seat.character}`}
      value={typed.value?.text ?? seat.name ?? ""}
      placeholder={placeholder}
      maxLength={NAME_LENGTH}
      autocomplete="off"
      enterkeyhint="done"
      aria-label={say("page.name-of", { name: placeholder })}
      onInput={({ currentTarget }) => {
        typed.value = { text: currentTarget.value, sent: false };
      }}
      onChange={send}
    />
  );
}
