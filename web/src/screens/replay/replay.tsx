// Opens a record: from a file, or that of a table's finished game, as `/replay/CODE-ROUND`.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api, request } from "../../host/api.ts";
import type { ReplayedGame } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { renamePath } from "../../navigation.ts";
import { FileButton } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report } from "../../parts/notice.tsx";
import { Looks, named } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { Viewer } from "./viewer.tsx";
import "./replay.css";

export async function open(name: string) {
  if (!name) return <Replay />;
  const [code, round] = name.split("-");
  const record = await (round
    ? request("GET /api/tables/*/results/*/record", code, round)
    : request("GET /api/tables/*/record", code));
  return <Replay first={await api("POST /api/replay", await record.blob())} />;
}

function Replay({ first }: { first?: ReplayedGame }) {
  const [game, setGame] = useState(first);
  const looks = useMemo(() => game && new Looks(named(game)), [game]);
  // A file has no address, so a reload must not bring back the game before it.
  useLayoutEffect(() => {
    if (game !== first) renamePath("/replay");
  }, [game]);
  const opener = (
    <FileButton
      data-key="open-record"
      label={say("replay.open")}
      onFile={(file) => api("POST /api/replay", file).then(setGame, report)}
    />
  );
  if (!game || !looks) {
    return (
      <Screen name="open-record" title={say("replay.title")}>
        <TopBar title={say("replay.title")} />
        <div class="replay-empty">
          <Picture name="icon-book" />
          <p>{say("replay.about")}</p>
          {opener}
        </div>
      </Screen>
    );
  }
  return (
    <Screen name="replay" title={say("replay.title")} theme={looks.display.theme}>
      <TopBar title={looks.title} back={!!first}>
        {opener}
      </TopBar>
      <Viewer key={game} looks={looks} game={game} />
    </Screen>
  );
}
