// A seat's step on the ladder. At the last, who marks the notepad is a choice of its own.
// Anyone may ask for more help, but only a grown-up for less.

import type { SeatView } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { Choices } from "../../parts/buttons.tsx";
import { behindTheDoor } from "../../parts/door.tsx";
import { Ladder } from "../../parts/ladder.tsx";
import { changeSeat, type SendCommand } from "./seating.ts";

export const HelpChoices = ({ seat, command }: { seat: SeatView; command: SendCommand }) => (
  <>
    <Ladder
      chosen={seat.step}
      onChoose={(step) => {
        const change = () => changeSeat(command, seat, { step });
        if (step > seat.step) behindTheDoor(change);
        else if (step < seat.step) change();
      }}
    />
    {seat.help === "low" && (
      <Choices<SeatView["marks"]>
        name="marks"
        label={say("page.marks")}
        chosen={seat.marks}
        options={[
          { value: "auto", label: say("page.marks-auto"), icon: "icon-magic" },
          { value: "hand", label: say("page.marks-hand"), icon: "icon-pencil" },
        ]}
        onChoose={(marks) => {
          const change = () => changeSeat(command, seat, { marks });
          if (marks === "auto") change();
          else if (seat.marks === "auto") behindTheDoor(change);
        }}
      />
    )}
  </>
);
