// Asks who starts, in the case's own way.

import { useLayoutEffect } from "preact/hooks";
import { inTurn, say, utter } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { speak } from "../../speech/voice.ts";
import type { LobbyProps } from "./seating.ts";

export function WhoStarts({
  table,
  looks,
  command,
  onClose,
}: LobbyProps & { onClose: () => void }) {
  const question = looks.words.whoStarts(looks.display);
  useLayoutEffect(() => speak(inTurn(question, utter("page.they-start"))), []);
  return (
    <Panel title={question.text} onClose={onClose}>
      <p class="portrait-line">
        <Picture name={looks.display.who_starts_picture ?? "die:3"} />
        {say("page.they-start")}
      </p>
      <div class="choices">
        {table.seats.map(({ character, name, bot }) => {
          const item = looks.get("characters", character);
          return (
            <Button
              data-key={`first ${character}`}
              data-one-of="first"
              class="tile starter"
              label={name || item.name}
              icon={item.picture}
              onTap={() => command({ do: "start", first: character })}
            >
              {bot && <Picture name={bot} class="badge" />}
            </Button>
          );
        })}
      </div>
    </Panel>
  );
}
