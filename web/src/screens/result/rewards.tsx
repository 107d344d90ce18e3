// Beside the answer: the stickers that were earned, and detective school for a child on the first step.

import { useEffect } from "preact/hooks";
import type { TableMessage } from "../../host/types.ts";
import { chooseChild } from "../../lib/children.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { report } from "../../parts/notice.tsx";
import { NewSticker } from "../../parts/stickers.tsx";
import { loadArt } from "../../pictures/sheets.ts";
import { memoryOf } from "../../table/memory.ts";

export function Rewards({ table, bedtime }: { table: TableMessage; bedtime: boolean }) {
  useEffect(() => {
    loadArt(["stickers"]).catch(report);
  }, []);
  const { stickers } = memoryOf(table);
  const unasked = table.results.find(({ child, step }) => child in stickers && step === 1)?.child;
  return (
    <>
      {unasked && !bedtime && (
        <Button
          data-key="minis"
          label={say("school.title")}
          icon="icon-puzzle"
          class="round"
          onTap={() => {
            chooseChild(unasked);
            go("/school");
          }}
        />
      )}
      {Object.entries(stickers).map(([child, earned]) => (
        <NewSticker data-key={`stickers ${child}`} child={child} stickers={earned} />
      ))}
    </>
  );
}
