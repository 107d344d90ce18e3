// The notepad for a boxed game: first the choice of a case, then that case's notepad.

import { api, type Reply } from "../../host/api.ts";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Control } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide } from "../../parts/guide.tsx";
import { fetchCase } from "../../pictures/looks.ts";
import { Cover } from "../../pictures/picture.tsx";
import { sightingsOf, storedNotes } from "./entries.ts";
import { Pad } from "./pad.tsx";
import { followRenames, idsOf } from "./renames.ts";
import "./boxed.css";

export async function open(ref: string) {
  if (!ref) return <Boxes cases={(await api("GET /api/home")).cases} />;
  const [data, notes] = [await fetchCase(ref), storedNotes(ref)];
  notes.change({ entries: followRenames(ref, notes.read().entries, idsOf(data)) });
  return <Pad caseRef={ref} data={data} />;
}

function Boxes({ cases }: Pick<Reply<"GET /api/home">, "cases">) {
  useGlow(cases.filter((card) => card.built_in).map((card) => `box ${card.ref}`));
  return (
    <Screen name="boxes" title={say("page.boxed")}>
      <TopBar title={say("page.boxed")} />
      <div class="page">
        <Guide line={{ text: say("boxed.which-case"), pictures: ["icon-box"] }} />
        <ul class="boxes">
          {cases.map((card) => {
            const count = Object.keys(sightingsOf(storedNotes(card.ref).read().entries)).length;
            return (
              <li data-theme={card.display.theme ?? "plain"}>
                <Control
                  class="book"
                  data-key={`box ${card.ref}`}
                  onTap={() => go(`/notepad/${card.ref}`)}
                >
                  <Cover name={card.display.cover} />
                  <span>
                    {titleOf(card)}
                    {count > 0 && <small>{say("boxed.so-far", { count })}</small>}
                  </span>
                </Control>
              </li>
            );
          })}
        </ul>
      </div>
    </Screen>
  );
}
