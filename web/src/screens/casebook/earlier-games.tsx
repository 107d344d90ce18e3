// The back of the casebook: every game that this device played to its end, whoever played or won.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { FinishedCard, FinishedGames } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { report } from "../../parts/notice.tsx";
import { TableSummary } from "../../parts/table-card.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { Recap } from "../result/details.tsx";

export function EarlierGames() {
  const [list, setList] = useState<FinishedGames>({ games: [], next: 0 });
  const [isLoading, setLoading] = useState(true);
  const [open, setOpen] = useState<FinishedCard>();
  const { games, next } = list;
  useEffect(() => {
    if (!isLoading || next === null) return;
    api("GET /api/casebook/games/*", next)
      .then((older) => setList({ ...older, games: [...games, ...older.games] }), report)
      .finally(() => setLoading(false));
  }, [isLoading]);
  return (
    <div class="earlier-games">
      <h2>{say("page.past")}</h2>
      {next === null && !games.length && <p>{say("casebook.no-games")}</p>}
      <ul>
        {games.map((game) => (
          <li>
            <Control
              class="table-card"
              data-key={`game ${game.code} ${game.round}`}
              onTap={() => (game.finishing ? go(`/t/${game.code}`) : setOpen(game))}
            >
              <TableSummary table={game} />
              <Picture name={game.finishing ? "icon-play" : "icon-chart"} />
            </Control>
          </li>
        ))}
      </ul>
      {next !== null && (games.length > 0 || !isLoading) && (
        <Button
          data-key="older"
          label={say("casebook.older")}
          icon="icon-down"
          onTap={() => setLoading(true)}
        />
      )}
      {open && (
        <Recap code={open.code} round={open.round} onClose={() => setOpen(undefined)}>
          <Button
            data-key={`table ${open.code}`}
            label={say("casebook.to-table")}
            icon="team"
            onTap={() => go(`/t/${open.code}`)}
          />
        </Recap>
      )}
    </div>
  );
}
