// The first page of a tablet that is in a class: only the way back to its table.

import { api } from "../../host/api.ts";
import type { ClassTableCard } from "../../host/types.ts";
import { usePoll } from "../../lib/poll.ts";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { DoorButton } from "../../parts/door.tsx";
import { Screen } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { TableButton } from "../../parts/table-card.tsx";
import { Picture } from "../../pictures/picture.tsx";

const ASK_EVERY_MS = 2000;

export function BackToClass({ place: { table, number } }: { place: ClassTableCard }) {
  useGlow([`table ${table.code}`], { point: true });
  usePoll(followClass, ASK_EVERY_MS);
  return (
    <Screen name="home" title={say("page.title")}>
      <div class="page back-to-class">
        <Picture name="guide" />
        <h1>{say("class.table", { number })}</h1>
        <ul class="unfinished">
          <li>
            <TableButton table={table} icon="icon-play" verb={say("page.carry-on")} />
          </li>
        </ul>
        <nav class="buttons">
          <DoorButton />
        </nav>
      </div>
    </Screen>
  );
}

/** A pause takes the tablet to its table, which shows it. */
async function followClass() {
  const home = await api("GET /api/home").catch(() => null);
  if (!home || currentPath() !== "/") return;
  if (!home.in_class) go("/", { replace: true });
  else if (home.in_class.paused) go(`/t/${home.in_class.table.code}`);
}
