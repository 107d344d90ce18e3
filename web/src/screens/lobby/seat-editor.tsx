// Everything about one seat: its character, help, head start and place in the order.

import { say, utter } from "../../lib/text.ts";
import { Button, Choices, Control, Field } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import type { TableCommand } from "../../table/commands.ts";
import { HelpChoices } from "./help-choices.tsx";
import { changeSeat, type LobbyProps } from "./seating.ts";

const HEAD_STARTS = [0, 1, 2, 3, 4, 5, 6] as const;

interface Props extends LobbyProps {
  place: number;
  onClose: () => void;
}

export function SeatEditor({ table: { seats, host }, looks, command, place, onClose }: Props) {
  const seat = seats[place];
  const closeAnd = (last: TableCommand) => {
    onClose();
    command(last);
  };
  const shift = (key: string, icon: string, to: number) => {
    const characters = seats.filter((other) => other !== seat).map((other) => other.character);
    characters.splice(to, 0, seat.character);
    return (
      <Button
        data-key={key}
        label={say(`page.${key}`)}
        icon={icon}
        disabled={!seats[to]}
        onTap={() => closeAnd({ do: "order", characters })}
      />
    );
  };
  return (
    <Panel title={say("page.this-player")} spoken={utter("guide.for-grown-ups")} onClose={onClose}>
      <Choices
        name="character"
        label={say("word.characters")}
        class="round portrait-choice"
        chosen={seat.character}
        options={looks.rows.characters.map(({ id, name, picture }) => ({
          value: id,
          label: name,
          icon: picture,
          disabled: !host && seats.some(({ character, mine }) => character === id && !mine),
        }))}
        onChoose={(character) => changeSeat(command, seat, { character })}
      />
      {!seat.bot && <HelpChoices seat={seat} command={command} />}
      <Field label={say("page.peeks")}>
        <div class="choices" role="group" aria-label={say("page.peeks")}>
          {HEAD_STARTS.map((peeks) => (
            <Control
              class="button round"
              data-key={`head-start:${peeks}`}
              data-one-of="head-start"
              aria-pressed={peeks === seat.head_start}
              onTap={() => changeSeat(command, seat, { head_start: peeks })}
            >
              {peeks}
            </Control>
          ))}
        </div>
      </Field>
      <div class="buttons">
        {host && shift("earlier", "icon-up", place - 1)}
        {host && shift("later", "icon-down", place + 1)}
        <Button
          data-key="remove"
          label={say("page.remove")}
          icon="icon-remove"
          onTap={() => closeAnd({ do: "remove", character: seat.character })}
        />
      </div>
    </Panel>
  );
}
