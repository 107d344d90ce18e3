// Keeps the seats of this device's children in line with their records, however they came to sit.

import { useEffect } from "preact/hooks";
import { children } from "../../lib/children.ts";
import { offerNextStep } from "../../parts/ladder.tsx";
import { personOf } from "../../parts/play-case.ts";
import type { TableView } from "./view.ts";

export function useRecords({ shown, story, unfinished, session }: TableView) {
  const { game, seats, solo, round } = shown;
  const here = seats.flatMap(({ child, ...seat }) =>
    child && seat.mine && Object.hasOwn(children(), child) ? { ...seat, child } : [],
  );

  // A child who plays alone has had her offer before her table was made.
  const early = !!game && !game.outcome && game.turn <= seats.length;
  const begins = early && !solo && !story && !unfinished;
  useEffect(() => {
    if (!begins) return;
    const offerInTurn = async () => {
      for (const child of new Set(here.map((seat) => seat.child)))
        if (!(await offerNextStep(child))) return;
    };
    // If Python cannot be asked, the offer is made at the next game.
    offerInTurn().catch(() => {});
  }, [begins && round]);

  const outdated = here.flatMap(({ child, character, record_step, thinking }) => {
    const person = personOf(child);
    const { step = record_step, thinking: hers = thinking } = person;
    return step === record_step && hers === thinking ? [] : { character, to: { person } };
  });
  const online = session.link.value.is === "online";
  useEffect(() => {
    if (online) for (const change of outdated) session.command({ do: "change", ...change });
  }, [online, JSON.stringify(outdated)]);
}
