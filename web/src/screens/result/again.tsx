// Leaving a game for the next one, or for the lobby. Whoever that would shut out is asked about first.

import { useState } from "preact/hooks";
import { chooseChild } from "../../lib/children.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { playCase } from "../../parts/play-case.ts";
import { finishingElsewhere } from "../../table/facts.ts";
import { characterAt, fullNameOf, type TableView } from "../table/view.ts";

type Props = { view: TableView; class: string };

const toLobby = ({ session }: TableView) => session.command({ do: "lobby", admit: true });

export const ChangePlayersButton = (props: Props) => (
  <LeaveButton
    {...props}
    name="lobby"
    label={say("page.change-players")}
    icon="team"
    onLeave={() => toLobby(props.view)}
  />
);

export function AgainButton(props: Props) {
  const { view } = props;
  const { waiting, seats, watchers, solo, free_seats } = view.shown;
  const [asking, setAsking] = useState(false);
  const gone = seats.findIndex(({ away, autopilot }) => away && !autopilot);
  const again = () => view.session.command({ do: "again" });
  const onLeave = () => {
    const [{ child, mine }] = seats;
    if (!solo || watchers || !child || !mine)
      return waiting || gone >= 0 ? setAsking(true) : again();
    // A new table, so that the computer's level can follow how she has done.
    chooseChild(child);
    return playCase(solo.ref, { way: solo.quick ? "quick" : "alone", again: true });
  };
  const closing = (act: () => unknown) => {
    setAsking(false);
    act();
  };
  const change = { icon: "team", yes: say("page.change-players") };
  const question = () => {
    if (!waiting) {
      const pictures = [characterAt(view, gone).picture, "icon-moon"];
      return {
        ...change,
        pictures,
        question: say("page.again-away", { name: fullNameOf(view, gone) }),
      };
    }
    const pictures = ["person", "icon-hourglass"];
    if (waiting > free_seats)
      return { ...change, pictures, question: say("page.table-is-full", { count: waiting }) };
    return {
      icon: "icon-add",
      yes: say("page.let-in"),
      pictures,
      question: say("page.again-waiting", { count: waiting }),
    };
  };
  return (
    <>
      <LeaveButton
        {...props}
        name="again"
        label={say("page.again")}
        icon="icon-again"
        onLeave={onLeave}
      />
      {asking && (waiting > 0 || gone >= 0) && (
        <Confirm
          {...question()}
          no={say("page.back")}
          onAnswer={(yes) => closing(() => yes && toLobby(view))}
        >
          <Button
            data-key="anyway"
            label={say("page.again-anyway")}
            icon="icon-again"
            class="big"
            onTap={() => closing(again)}
          />
        </Confirm>
      )}
    </>
  );
}

interface LeaveProps extends Props {
  name: string;
  label: string;
  icon: string;
  onLeave: () => unknown;
}

/** While someone elsewhere is still finishing, it asks first. */
function LeaveButton({ view, name, onLeave, ...button }: LeaveProps) {
  const [asking, setAsking] = useState(false);
  const finisher = finishingElsewhere(view.shown).at(0);
  if (asking && finisher === undefined) setAsking(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) onLeave();
  };
  return (
    <>
      <Button
        {...button}
        data-key={name}
        onTap={() => (finisher === undefined ? onLeave() : setAsking(true))}
      />
      {asking && finisher !== undefined && (
        <Confirm
          question={say("page.leave-finisher", { name: fullNameOf(view, finisher) })}
          pictures={[characterAt(view, finisher).picture, "icon-magnifier"]}
          icon={button.icon}
          yes={button.label}
          no={say("page.wait-for-finisher")}
          onAnswer={answer}
        />
      )}
    </>
  );
}
